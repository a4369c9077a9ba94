// Runs git with no optional locks, hooks, file monitor, prompts or lazy fetches.
import path from 'node:path';
import { QueryError } from './errors.ts';
import { type ProcessOptions, runProcess, runProcessSync } from './process.ts';

const MAX_OUTPUT_BYTES = 1 << 30;
/** A folder that merely looks like a repository is none, since its `config` could name programs. */
const SETTINGS = ['core.fsmonitor=false', 'core.hooksPath=/dev/null', 'safe.bareRepository=explicit'];

/** Git sets these for its hooks, from which pasgraph may be called. They would overrule the folder that it is given. */
const NO_REPOSITORY = Object.fromEntries(
  ['DIR', 'WORK_TREE', 'INDEX_FILE', 'COMMON_DIR', 'OBJECT_DIRECTORY'].map((name) => [`GIT_${name}`, undefined]),
);

export interface GitOptions extends Pick<ProcessOptions, 'input' | 'signal' | 'env' | 'limitMs' | 'finishes'> {
  /** As `key=value`. They outrank every file of settings. */
  settings?: readonly string[];
}

/** Git ran, and ended with an error. */
export class GitFailed extends Error {
  constructor(
    message: string,
    readonly status: number | undefined,
    readonly printed: { output: string; errors: string },
  ) {
    super(message);
  }
}

/** Git is not on the PATH. */
export class GitMissing extends Error {}

function commandFor(folder: string, words: readonly string[], given: GitOptions): Parameters<typeof runProcess> {
  const { settings = [], ...more } = given;
  const env = {
    ...process.env,
    ...NO_REPOSITORY,
    GIT_OPTIONAL_LOCKS: '0',
    GIT_NO_LAZY_FETCH: '1',
    GIT_TERMINAL_PROMPT: '0',
    ...more.env,
  };
  // Windows looks for a program in the working folder first, and a repository may hold a git.exe.
  const cwd = path.dirname(process.execPath);
  const options = { cwd, keptBytes: MAX_OUTPUT_BYTES, splitsErrors: true, ...more, env };
  return ['git', ['-C', folder, ...[...SETTINGS, ...settings].flatMap((one) => ['-c', one]), ...words], options];
}

function outputOf(words: readonly string[], { exitCode, head, errors }: ReturnType<typeof runProcessSync>): Buffer {
  if (exitCode === 0) return head;
  const cause = errors.toString().trim().split('\n')[0] || `exit code ${exitCode}`;
  throw new GitFailed(`git ${words[0]} failed (${cause})`, exitCode, {
    output: head.toString(),
    errors: errors.toString(),
  });
}

function rethrow(error: unknown): never {
  // Another refusal is the reason of a signal, such as a build's time-out.
  throw error instanceof QueryError && error.code === 'no-program' ? new GitMissing('git is not on the PATH') : error;
}

/** Its output. Rejects with GitFailed or GitMissing, or with QueryError once `limitMs` has passed. */
export async function git(folder: string, words: readonly string[], options: GitOptions): Promise<Buffer> {
  const result = await runProcess(...commandFor(folder, words, options)).catch(rethrow);
  if (result.timedOut)
    throw new QueryError('timed-out', `git ${words[0]} was stopped after ${(options.limitMs ?? 0) / 1000} s.`);
  return outputOf(words, result);
}

/** The synchronous form of `git`. */
export function gitSync(folder: string, words: readonly string[], input = ''): Buffer {
  try {
    return outputOf(words, runProcessSync(...commandFor(folder, words, { input })));
  } catch (error) {
    rethrow(error);
  }
}
