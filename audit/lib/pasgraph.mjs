// Asks the built command line one call at a time, and starts it again after a crash or a hang.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

/** A `limit` that cuts nothing. */
export const ALL = 10_000_000;

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const STDERR_KEPT = 500;

function entryPoint() {
  const entry = path.resolve(ROOT, process.env.PASGRAPH_DIST ?? 'dist', 'pasgraph.js');
  if (!fs.existsSync(entry)) throw new Error(`${entry} does not exist. Run npm run build.`);
  return entry;
}

class Pasgraph {
  #arguments;
  #timeoutSeconds;
  #environment;
  #running;

  constructor(project, cache, { timeout, words = [], environment }) {
    this.#arguments = [entryPoint(), '--project', project, '--cache-dir', cache, ...words, '--json', '--script', '-'];
    this.#timeoutSeconds = timeout;
    this.#environment = environment;
  }

  #start() {
    const child = spawn(process.execPath, this.#arguments, { env: this.#environment });
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    const running = { child, lines, stderr: '', closed: new Promise((resolve) => child.on('close', resolve)) };
    child.stderr.on('data', (chunk) => {
      running.stderr = (running.stderr + chunk).slice(-STDERR_KEPT);
    });
    // A write to a process that has died shows as the end of its output.
    child.stdin.on('error', () => {});
    return running;
  }

  /** The call's JSON line. Where none came, an error answer whose `died` is `crash` or `hang`. */
  async ask(tool, input) {
    this.#running ??= this.#start();
    const running = this.#running;
    let died = 'crash';
    const timer = setTimeout(() => {
      died = 'hang';
      running.child.kill('SIGKILL');
    }, this.#timeoutSeconds * 1000);
    running.child.stdin.write(`${tool} ${JSON.stringify(input)}\n`);
    const { value } = await running.lines.next();
    clearTimeout(timer);
    try {
      return JSON.parse(value);
    } catch {
      await this.stop();
      const cause = died === 'hang' ? `no answer in ${this.#timeoutSeconds} s` : (value ?? running.stderr).trim();
      return { tool, isError: true, died, text: `${died}: ${cause}`, total: 0, rows: [] };
    }
  }

  async stop() {
    const running = this.#running;
    this.#running = undefined;
    running?.child.kill('SIGKILL');
    await running?.closed;
  }
}

export async function withScratchFolder(work) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'pasgraph-audit-')));
  const remove = () => fs.rmSync(folder, { recursive: true, force: true });
  // Neither a signal nor an uncaught error gets as far as `finally`.
  const stop = (signal) => process.exit(128 + os.constants.signals[signal]);
  process.on('exit', remove).on('SIGINT', stop).on('SIGTERM', stop);
  try {
    return await work(folder);
  } finally {
    process.off('exit', remove).off('SIGINT', stop).off('SIGTERM', stop);
    remove();
  }
}

/** The cache is new, so that no earlier build's results are judged. */
export function withPasgraph(project, options, work) {
  return withScratchFolder(async (cache) => {
    const pasgraph = new Pasgraph(project, cache, options);
    try {
      return await work(pasgraph);
    } finally {
      await pasgraph.stop();
    }
  });
}

/** Whether pasgraph itself failed, rather than refused. */
export function isBroken({ died, isError, text }) {
  return died !== undefined || (isError && text.includes('fault in pasgraph'));
}

/** Rows that the audit cannot go on without. */
export async function rowsOf(pasgraph, tool, input) {
  const { isError, text, rows } = await pasgraph.ask(tool, { ...input, limit: ALL });
  if (isError) throw new Error(`${tool} ${JSON.stringify(input)} failed: ${text}`);
  return rows;
}

export function isFirm({ role, certainty }) {
  return role !== 'inactive' && certainty !== 'possible';
}

/** The arguments that target the name at a row. */
export function spotOf({ file, line, column }) {
  return { file, line, column };
}

export function spotKey({ file, line, column }) {
  return `${file}:${line}:${column}`;
}
