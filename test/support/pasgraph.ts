// Drives the built program on a temporary workspace, as a user does.
//
//   const shop = workspace({ 'App.dpr': '...', 'Orders.pas': '...' });
//   const { text, rows } = shop.ask('callers', { symbol: 'TOrder.Save' });
import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Files, tempFolder, writeFiles } from './folder.ts';

export const PROJECT_ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const ENTRY = path.join(PROJECT_ROOT, process.env.PASGRAPH_DIST ?? 'dist', 'pasgraph.js');

export interface Row {
  /** Relative to the workspace, with forward slashes. */
  file: string;
  line: number;
  column: number;
  role: string;
  [field: string]: unknown;
}

export interface Answer {
  tool: string;
  isError: boolean;
  text: string;
  total: number;
  rows: Row[];
}

export type Call = [tool: string, input?: object];

/** An installed Delphi, or the agent that runs the tests, must not change the answers. */
export function environment(extra: Record<string, string> = {}) {
  const {
    BDS: _studio,
    CLAUDE_PROJECT_DIR: _project,
    PASGRAPH_TOKEN: _full,
    PASGRAPH_READONLY_TOKEN: _readonly,
    ...rest
  } = process.env;
  return { ...rest, ...extra } as Record<string, string>;
}

export function pasgraph(words: string[], options: SpawnSyncOptions = {}) {
  if (!fs.existsSync(ENTRY)) throw new Error(`${ENTRY} is missing: run npm run build`);
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [ENTRY, ...words], {
    env: environment(),
    timeout: 110_000,
    maxBuffer: 1 << 29,
    ...options,
    encoding: 'utf8',
  });
  if (error) throw error;
  return { status, stdout, stderr };
}

export function jsonLines(stdout: string) {
  return stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** Call it inside a test. The folder is a repository's root, and its cache lasts from one run to the next. */
export function workspace(files: Files, options: string[] = [], startFolder = '.') {
  const scratch = tempFolder();
  const root = path.join(scratch, 'work');
  const cache = path.join(scratch, 'cache');
  const data = path.join(scratch, 'data');
  fs.mkdirSync(path.join(root, '.git'), { recursive: true });
  writeFiles(root, files);
  const words = ['--cache-dir', cache, '--data-dir', data, ...options];

  const run = (more: string[], spawn: SpawnSyncOptions = {}) =>
    pasgraph([...words, ...more], { cwd: path.join(root, startFolder), ...spawn });
  const askAll = (calls: Call[]): Answer[] => {
    const input = calls.map(([tool, given = {}]) => `${tool} ${JSON.stringify(given)}\n`).join('');
    const { stdout, stderr } = run(['--json', '--script', '-'], { input });
    const answers: Answer[] = jsonLines(stdout);
    if (answers.length !== calls.length)
      throw new Error(`${answers.length} answers to ${calls.length} calls: ${stderr}`);
    const relative = (row: Row) => ({ ...row, file: path.relative(root, row.file).replaceAll('\\', '/') });
    return answers.map((answer) => ({ ...answer, rows: answer.rows.map(relative) }));
  };
  return {
    root,
    cache,
    data,
    words,
    run,
    /** Several calls in one process, which is much quicker than one each. */
    askAll,
    ask: (tool: string, input: object = {}) => askAll([[tool, input]])[0] as Answer,
    write: (changed: Files) => writeFiles(root, changed),
    remove: (name: string) => fs.rmSync(path.join(root, name), { recursive: true }),
  };
}

export type TestWorkspace = ReturnType<typeof workspace>;

/** `file:line` of each row. */
export function linesOf({ rows }: Pick<Answer, 'rows'>) {
  return rows.map(({ file, line }) => `${file}:${line}`);
}
