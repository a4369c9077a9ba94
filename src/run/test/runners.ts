// The frameworks that can be run, by the names that `testProjectsAmong` gives them.
import type { TestProject } from '../../query/impact/tests.ts';
import { dUnitRunner } from './dunit.ts';
import { dUnitXRunner } from './dunitx.ts';
import { fpcUnitRunner } from './fpcunit.ts';
import type { Runner, Task } from './model.ts';

export const RUNNERS = new Map<string | undefined, (task: Task) => Runner>([
  ['DUnitX', dUnitXRunner],
  ['DUnit', dUnitRunner],
  ['FPCUnit', fpcUnitRunner],
]);

export function canRun({ framework }: TestProject): boolean {
  return RUNNERS.has(framework);
}
