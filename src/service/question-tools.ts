// The tools of the bundle in `src/questions.ts`. `src/main.ts` has their names.
import type { Tool } from './tool.ts';
import { definition, find, members, outline, read, related, source, unitDeps } from './tools/navigate.ts';
import { callees, callers, references } from './tools/uses.ts';

export const QUESTION_TOOLS: readonly Tool[] = [
  find,
  definition,
  source,
  read,
  outline,
  members,
  references,
  callers,
  callees,
  related,
  unitDeps,
];
