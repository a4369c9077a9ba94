// Runs git so that it reads only: it takes no lock, starts no monitor, asks nothing and fetches nothing.
import path from 'node:path';

const MAX_OUTPUT_BYTES = 1 << 30;

/** Git ran, and ended with an error. */
export class GitFailed extends Error {
  /** Its exit status, where `gitSync` ran it. */
  status: number | null = null;
}

/** Git is not on the PATH. */
export class GitMissing extends Error {}

export interface GitOptions {
  input?: string;
  signal?: AbortSignal | undefined;
}

/** Most runs of pasgraph start no process, and the module takes a while to load. */
function childProcess(): typeof import('node:child_process') {
  return process.getBuiltinModule('node:child_process');
}

function wordsFor(folder: string, words: readonly string[]): string[] {
  return ['-C', folder, '-c', 'core.fsmonitor=false', ...words];
}

function processOptions(): { cwd: string; env: NodeJS.ProcessEnv; maxBuffer: number; windowsHide: true } {
  const env = { ...process.env, GIT_OPTIONAL_LOCKS: '0', GIT_NO_LAZY_FETCH: '1', GIT_TERMINAL_PROMPT: '0' };
  // Windows looks for a program in the working folder first, and a repository may hold a git.exe.
  return { cwd: path.dirname(process.execPath), env, maxBuffer: MAX_OUTPUT_BYTES, windowsHide: true };
}

function failure(words: readonly string[], error: (Error & { code?: unknown }) | undefined, stderr?: Buffer): Error {
  if (error?.code === 'ENOENT') return new GitMissing('git is not on the PATH');
  return new GitFailed(`git ${words[0]} failed (${stderr?.toString().trim().split('\n')[0] || error?.message})`);
}

/** Its output. Rejects with GitFailed or GitMissing. */
export function git(
  folder: string,
  words: readonly string[],
  { input = '', signal }: GitOptions = {},
): Promise<Buffer> {
  const options = { ...processOptions(), signal, encoding: 'buffer' as const };
  return new Promise((resolve, reject) => {
    const child = childProcess().execFile('git', wordsFor(folder, words), options, (error, stdout, stderr) => {
      if (error) reject(signal?.aborted ? error : failure(words, error, stderr));
      else resolve(stdout);
    });
    // Git's exit status tells why it stopped reading.
    child.stdin?.on('error', () => undefined).end(input);
  });
}

/** The same, for code that cannot wait. */
export function gitSync(folder: string, words: readonly string[], input = ''): Buffer {
  const run = childProcess().spawnSync('git', wordsFor(folder, words), { ...processOptions(), input });
  if (run.status !== 0) throw Object.assign(failure(words, run.error, run.stderr), { status: run.status });
  return run.stdout;
}
