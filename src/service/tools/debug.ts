// The `debug` tool.

import * as v from 'valibot';
import { QueryError } from '../../base/errors.ts';
import { splitArguments } from '../../indexer/index.ts';
import { lackOfAdapter } from '../../run/debug/adapters.ts';
import type { Request } from '../../run/debug/debugging.ts';
import { renderDebug } from '../render/debug.ts';
import { checkTakes } from '../schema/actions.ts';
import { fromOne, fromZero, listedAs, MAX_TIMEOUT, word } from '../schema/parameters.ts';
import { defineTool, type Input } from '../tool.ts';

const MAX_EXPRESSIONS = 50;
const ASPECTS = ['stack', 'threads', 'locals', 'registers', 'disassembly'] as const;
const WHILE_RUNNING = ['breakpoints', 'remove', 'expressions', 'timeout'];
const STEP = [...WHILE_RUNNING, 'thread'];
/** What each action takes. */
const ACTIONS = {
  start: ['member', 'args', 'stdin', 'pid', 'launch', 'breakpoints', 'expressions', 'timeout'],
  break: ['breakpoints', 'remove', 'file', 'line', 'frame', 'thread', 'timeout'],
  continue: [...STEP, 'file', 'line'],
  over: STEP,
  into: STEP,
  out: STEP,
  pause: ['expressions', 'thread', 'timeout'],
  inspect: ['expressions', 'show', 'frame', 'thread', 'timeout'],
  set: ['variable', 'value', 'frame', 'thread', 'timeout'],
  stop: ['detach', 'timeout'],
};

/** The listing shows the usual form alone, as each word of it costs tokens on every turn. */
function optional<Schema extends v.GenericSchema>(
  schema: Schema,
  listed: v.GenericSchema,
): v.OptionalSchema<Schema, undefined> {
  const wrapped = v.optional(schema);
  listedAs.set(wrapped, listed);
  return wrapped;
}

const number = (schema: typeof fromZero | typeof fromOne) => optional(schema, v.number());
const pascal = v.pipe(v.union([v.string(), v.number(), v.boolean()]), v.transform(String));

const breakpoint = v.strictObject({
  file: word,
  line: v.optional(fromOne),
  symbol: word,
  watch: word,
  condition: v.optional(pascal),
  hits: v.optional(fromOne),
});
const texts = v.array(v.string());

const parameters = {
  action: v.picklist(Object.keys(ACTIONS) as (keyof typeof ACTIONS)[]),
  member: word,
  args: optional(v.union([v.array(pascal), v.string()]), texts),
  stdin: word,
  pid: number(fromOne),
  launch: v.optional(v.pipe(v.string(), v.description('Name in launch.json'))),
  breakpoints: optional(
    v.array(breakpoint),
    v.pipe(
      v.array(v.looseObject({})),
      v.description('{file,line}, {symbol} or {watch: variable}; each may add condition, hits'),
    ),
  ),
  remove: optional(
    v.union([v.boolean(), fromOne, v.array(v.union([fromOne, breakpoint]))]),
    v.pipe(v.boolean(), v.description('Those breakpoints, or all')),
  ),
  file: v.optional(v.pipe(v.string(), v.description('continue to file and line'))),
  line: number(fromOne),
  expressions: optional(
    v.union([v.pipe(v.array(pascal), v.maxLength(MAX_EXPRESSIONS)), v.string()]),
    v.pipe(texts, v.description('To inspect, or to show at the stop')),
  ),
  show: optional(v.union([v.picklist(ASPECTS), v.array(v.picklist(ASPECTS))]), v.picklist(ASPECTS)),
  frame: number(fromZero),
  thread: number(fromZero),
  variable: word,
  value: optional(pascal, v.string()),
  detach: v.optional(v.boolean()),
  timeout: optional(v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_TIMEOUT)), v.number()),
};

/** A list may have come as the text of one. */
function listOf(given: string[] | string | undefined, split: (text: string) => string[]): string[] | undefined {
  if (typeof given !== 'string') return given;
  const list = v.safeParse(v.pipe(v.string(), v.parseJson(), v.array(v.string())), given);
  return list.success ? list.output : split(given);
}

/** Throws QueryError. */
function requestOf(input: Input<typeof parameters>): Request {
  const { action, args, remove, expressions, show, file, line, variable, value } = input;
  checkTakes('debug', input, ACTIONS[action]);
  if (action === 'set' && (variable === undefined || value === undefined))
    throw new QueryError('bad-argument', 'set needs variable and value.');
  if (file !== undefined && line === undefined) throw new QueryError('bad-argument', 'Pass line with file.');
  const isOneBreakpoint = action === 'break' && line !== undefined;
  return {
    ...input,
    args: listOf(args, splitArguments),
    breakpoints: isOneBreakpoint ? [{ file, line }, ...(input.breakpoints ?? [])] : input.breakpoints,
    remove: typeof remove === 'number' ? [remove] : remove,
    expressions: listOf(expressions, (one) => [one]),
    show: show && [show].flat(),
  };
}

export const debug = defineTool({
  name: 'debug',
  description:
    'Run a program in a debugger. start builds member and, like continue and the steps, waits for a breakpoint, ' +
    'unhandled exception or exit, then shows line, stack, locals and output. Expressions are Pascal.',
  effect: 'runs',
  locksItself: true,
  lacks: ({ debuggerPath }) => lackOfAdapter(debuggerPath, process.env),
  parameters,
  run: async (input, context, deliver) => {
    const { workspace, call, kept, disk, withLock, settings } = context;
    const request = requestOf(input);
    const { Debugging } = await import('../../run/debug/debugging.ts');
    const answer = await kept.of(Debugging).act(request, { ...context, debuggerPath: settings.debuggerPath });
    const delivered = await withLock('asks', () => workspace.ask((index) => deliver(answer(index), index), call));
    disk.isChecked = true;
    return delivered;
  },
  render: renderDebug,
});
