// A temporary workspace. `ask` goes to the service and `command` to the command line, both in this process, and `run`
// starts the built program.
//
//   const shop = workspace({ 'App.dpr': '...', 'Orders.pas': '...' });
//   const { text, rows } = shop.ask('callers', { symbol: 'TOrder.Save' });
import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { CALL_LIMIT_MS, DIST } from './build.ts';
import { type Files, tempFolder, writeFiles } from './folder.ts';
import { seedCache } from './seeded-cache.ts';
import { inService } from './warm-service.ts';

export { PROJECT_ROOT } from './build.ts';
export const ENTRY = path.join(DIST, 'pasgraph.js');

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
  /** Why it was refused. Only `ask` gives it: the command line and MCP have just the text. */
  code?: string;
  text: string;
  total: number;
  rows: Row[];
}

export type Call = [tool: string, input?: object];

export function environment(extra: Record<string, string> = {}) {
  return { ...process.env, ...extra } as Record<string, string>;
}

export function pasgraph(words: string[], options: SpawnSyncOptions = {}) {
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [ENTRY, ...words], {
    timeout: CALL_LIMIT_MS,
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

function inFolder<T>(folder: string, work: () => T) {
  const before = process.cwd();
  process.chdir(folder);
  try {
    return work();
  } finally {
    process.chdir(before);
  }
}

/** One session of the service, as if the program had been started in that folder with those words. */
export function askIn(folder: string, words: string[], calls: Call[]): Answer[] {
  return inFolder(folder, () => inService('answer', words, calls));
}

interface CommandOptions {
  cwd?: string;
  input?: string;
  env?: NodeJS.ProcessEnv;
}

function setEnvironment(variables: NodeJS.ProcessEnv) {
  for (const name of Object.keys(process.env)) if (!(name in variables)) delete process.env[name];
  Object.assign(process.env, variables);
}

/** As `pasgraph`, at a fraction of the cost: the command line runs in this process. Not for a server or the hook. */
export function command(words: string[], { cwd = '.', input = '', env = environment() }: CommandOptions = {}) {
  const before = environment();
  setEnvironment(env);
  try {
    return inFolder(cwd, () => inService('command', ENTRY, words, input));
  } finally {
    setEnvironment(before);
  }
}

/** Asks as a new client each time, of an index that stays open until the test ends or `close` is called. */
function openIndex(folder: string, words: string[]) {
  let open: { session: number; variables: string } | undefined;
  const close = () => {
    if (open) inService('closeSession', open.session);
    open = undefined;
  };
  onTestFinished(() => void (open && inService('discardSession', open.session)));
  const askAll = (calls: Call[]): Answer[] => {
    // A process does not expect its environment to change.
    const variables = JSON.stringify(process.env);
    if (open?.variables !== variables) close();
    const { session } = open ?? { session: inService('openSession', folder, words) };
    open = { session, variables };
    return inFolder(folder, () => inService('askAsNewClient', session, calls));
  };
  return { askAll, close };
}

/** Call it inside a test. The folder is a repository's root, and its cache lasts from one run to the next. */
export function workspace(files: Files, options: string[] = [], startFolder = '.') {
  const made = coldWorkspace(files, options, startFolder);
  seedCache(made, Object.keys(files));
  return made;
}

/** A workspace without a cache, for tests of the cache itself. */
export function coldWorkspace(files: Files, options: string[] = [], startFolder = '.') {
  const scratch = tempFolder();
  const root = path.join(scratch, 'work');
  const cache = path.join(scratch, 'cache');
  const data = path.join(scratch, 'data');
  fs.mkdirSync(path.join(root, '.git'), { recursive: true });
  writeFiles(root, files);
  const words = ['--cache-dir', cache, '--data-dir', data, ...options];
  const cwd = path.join(root, startFolder);
  const index = openIndex(cwd, words);

  const relative = (answer: Answer): Answer => ({
    ...answer,
    rows: answer.rows.map((row) => ({ ...row, file: path.relative(root, row.file).replaceAll('\\', '/') })),
  });
  const askAll = (calls: Call[]) => index.askAll(calls).map(relative);
  return {
    root,
    cache,
    data,
    words,
    relative,
    /** Several calls of one client, as in a script. Each `askAll` or `ask` is a new client of the same index. */
    askAll,
    ask: (tool: string, input: object = {}) => askAll([[tool, input]])[0] as Answer,
    /** Stores and closes that index, so that the next call starts from the cache as a new process would. */
    restart: index.close,
    /** One client for the rest of the test, with an index of its own, which sees each change on the disk. */
    session() {
      index.close();
      const number = inService('openSession', cwd, words);
      onTestFinished(() => void inService('discardSession', number));
      return { ask: (tool: string, input: object = {}) => relative(inService('askSession', number, [tool, input])) };
    },
    command(more: string[], how: CommandOptions = {}) {
      index.close();
      return command([...words, ...more], { cwd, ...how });
    },
    run(more: string[], spawn: SpawnSyncOptions = {}) {
      index.close();
      return pasgraph([...words, ...more], { cwd, ...spawn });
    },
    write: (changed: Files) => writeFiles(root, changed),
    remove: (name: string) => fs.rmSync(path.join(root, name), { recursive: true }),
  };
}

export type TestWorkspace = ReturnType<typeof workspace>;

/** `file:line` of each row. */
export function linesOf({ rows }: Pick<Answer, 'rows'>) {
  return rows.map(({ file, line }) => `${file}:${line}`);
}
