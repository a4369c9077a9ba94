// All that a front end may use. Only options.ts stands apart, so that reading the command line loads nothing else.
export type { JsonFile } from '../edit/json-file.ts';
export type { CallOptions, Progress } from '../indexer/index.ts';
export type { Answer, Row, Style } from './answer/answer.ts';
export { callTool, failed, type Outcome, queryTool } from './call.ts';
export type { Access, Caller } from './clients/gate.ts';
export { describeProgress, throttled } from './clients/progress.ts';
export { decodeLines } from './clients/script-lines.ts';
export { type Level, TOKEN_VARIABLES, takeTokens } from './clients/tokens.ts';
export { type ListedTool, listTools, offeredTools } from './schema/listing.ts';
export { Session } from './session.ts';
export { describeDiscovery, indexEverything, openJsonFile } from './setup.ts';
export { chooseAmongRoots } from './workspace/roots.ts';
export type { Settings } from './workspace/settings.ts';
