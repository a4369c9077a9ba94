// Runs a console program that has just been built.

import path from 'node:path';
import { type Environment, setVariable, variableIn } from '../../base/environment.ts';
import { QueryError } from '../../base/errors.ts';
import { type ProcessResult, runProcess } from '../../base/process.ts';
import { type Recipe, tokensOf } from '../../indexer/index.ts';
import { type BuildFolder, emptyFolder } from './folder.ts';
import { complete } from './fragment.ts';
import type { Job } from './model.ts';
import { type Output, outputOf } from './output.ts';
import { readSource } from './staged-source.ts';

const RUN_SECONDS = 10;
const KEPT_BYTES = 2000;

interface Run extends Output, Pick<ProcessResult, 'exitCode' | 'endedBy'> {
  /** The timeout in seconds, if the program was killed for exceeding it. */
  stoppedAfter: number | undefined;
}

/** What it takes to start a program that was built. */
export interface Launch extends Pick<Recipe, 'outputFolder' | 'runFolder'> {
  program: string;
  /** Its PATH leads to the packages that were built for the program. */
  environment: Environment;
  folder: BuildFolder;
}

/** What it did, or else why it is not run. A refusal ends in a full stop. */
export type RunOutcome = Run | { refusal: string };

function hasWindows({ index, subject }: Pick<Job, 'index' | 'subject'>): boolean {
  const text = subject.staged?.text ?? readSource(index, subject.file as string).text;
  const declared = tokensOf(text, false, ['directive']).map(
    ({ directive }) => directive?.name === 'apptype' && directive.operand?.value.toLowerCase(),
  );
  if (declared.includes('console')) return false;
  return declared.includes('gui') || complete(text).uses.includes('forms');
}

export function launchOf(
  program: string | undefined,
  { subject, folder, dependencies }: Pick<Job, 'subject' | 'folder' | 'dependencies'>,
  compilers: Environment,
  { outputFolder, runFolder }: Recipe,
): Launch | undefined {
  if (!program || subject.kind !== 'program') return undefined;
  const environment = { ...compilers };
  const folders = [...dependencies.map(({ bin }) => bin), variableIn(environment, 'PATH') ?? ''];
  setVariable(environment, 'PATH', folders.join(path.delimiter));
  return { program, environment, folder, outputFolder, runFolder };
}

export async function runProduct(
  launch: Launch | undefined,
  job: Pick<Job, 'index' | 'subject' | 'folder' | 'signal'>,
): Promise<RunOutcome> {
  const { subject, folder, signal } = job;
  if (subject.kind !== 'program') return { refusal: `it is a ${subject.kind}.` };
  if (!launch) return { refusal: "the project's options say not to link it." };
  if (hasWindows(job)) return { refusal: 'it is no console program.' };
  // Files that the program writes to its working folder must not land among the sources.
  const cwd = path.join(folder.top, 'run');
  emptyFolder(cwd);
  try {
    const limits = { limitMs: RUN_SECONDS * 1000, keptBytes: KEPT_BYTES, isWatched: true };
    const result = await runProcess(launch.program, [], { cwd, env: launch.environment, signal, ...limits });
    const stoppedAfter = result.timedOut ? RUN_SECONDS : undefined;
    return { ...result, stoppedAfter, ...outputOf(result) };
  } catch (error) {
    if (!(error instanceof QueryError) || signal.aborted) throw error;
    return { refusal: error.message };
  }
}
