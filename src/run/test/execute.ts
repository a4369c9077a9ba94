// Starts a test program, and reads what it leaves.

import { rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { type ProcessResult, runProcess } from '../../base/process.ts';
import { emptyFolder } from '../build/folder.ts';
import { outputOf } from '../build/output.ts';
import type { Launch } from '../build/run.ts';
import type { Report, Runner, Task } from './model.ts';
import { placeProgram } from './surroundings.ts';

export interface Execution extends Pick<ProcessResult, 'exitCode' | 'endedBy' | 'timedOut'> {
  report: Report;
  output: string;
  /** The file that holds the output. */
  log: string;
  seconds: number;
  /** For how many seconds the report had not grown when the program ended. */
  silence: number | undefined;
}

/** Of the output's start, and as many of its end, where a console runner's report is. */
const KEPT_BYTES = 2 << 20;

function hasSeenTests({ results, unnamed, notRun }: Report): boolean {
  return results.length + (unnamed?.passed ?? 0) + (unnamed?.ignored ?? 0) + (notRun ?? 0) > 0;
}

/** The build folder must be locked. Throws QueryError if the program cannot be started. */
export async function execute(
  { index, project }: Task,
  runner: Runner,
  launch: Launch,
  limits: { limitMs: number; signal: AbortSignal | undefined },
): Promise<Execution> {
  const scratch = path.join(launch.folder.top, 'results');
  const [report, log] = [path.join(scratch, 'report'), path.join(scratch, 'output.log')];
  emptyFolder(scratch);
  const { program, cwd } = placeProgram(launch, index, project);
  const files = { report, scratch, program };
  const env = { ...launch.environment, ...runner.variables?.(files) };
  let chosen: Execution | undefined;
  for (const args of runner.attempts(files)) {
    rmSync(report, { force: true });
    const start = performance.now();
    const ended = await runProcess(program, args, { cwd, env, keptBytes: KEPT_BYTES, isWatched: true, ...limits });
    const seconds = (performance.now() - start) / 1000;
    const { head, cutBytes, tail } = outputOf(ended);
    const text = cutBytes > 0 ? `${head}\n[${cutBytes} bytes cut]\n${tail}` : head;
    const output = stripVTControlCharacters(text).replace(/\r+\n/g, '\n');
    const written = statSync(report, { throwIfNoEntry: false })?.mtimeMs;
    const silence = written && (Date.now() - written) / 1000;
    const execution = { ...ended, report: runner.read(files, output), output, log, seconds, silence };
    const isFinal =
      hasSeenTests(execution.report) || execution.report.state !== 'whole' || ended.exitCode === undefined;
    // If no attempt runs a test, the first is the one to report.
    if (isFinal || !chosen) chosen = execution;
    if (isFinal) break;
  }
  writeFileSync(log, chosen?.output ?? '');
  return chosen as Execution;
}
