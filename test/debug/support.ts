// What the tests of `debug` share.
import fs from 'node:fs';
import path from 'node:path';
import { expect, type TestContext } from 'vitest';
import { adapterFor } from '../../src/run/debug/adapters.ts';
import { needFreePascal, needFreePascalSources } from '../support/free-pascal.ts';
import { workspace } from '../support/pasgraph.ts';
import { placeIn } from './programs.ts';

export const MOCK_ADAPTER = path.join(import.meta.dirname, 'mock-adapter.mjs');

function hasGdb() {
  try {
    return Boolean(adapterFor('fpc', undefined, process.env));
  } catch {
    return false;
  }
}

export function needGdb(context: TestContext) {
  needFreePascal(context);
  needFreePascalSources(context);
  context.skip(!hasGdb(), 'gdb 14 or later is absent: put one on the PATH, such as that of conda-forge');
}

/** One client of a workspace with these files. */
export function debuggerOf(files: Record<string, string>, options: string[] = []) {
  const space = workspace(files, options);
  const { ask } = space.session();
  const at = (marker: string) => placeIn(files, marker);
  const debug = (action: string, input: object = {}) => ask('debug', { action, ...input });
  /** Gives the answer's text. */
  const expectStop = (action: string, input: object, marker: string) => {
    const { rows, text } = debug(action, input);
    expect(
      rows.filter(({ role }) => role === 'stop'),
      text,
    ).toMatchObject([at(marker)]);
    return text;
  };
  /** Each expression must have this value. */
  const expectValues = (values: Record<string, string>, input: object = {}) => {
    const { text } = debug('inspect', { expressions: Object.keys(values), ...input });
    expect(text.split('\n')).toEqual(Object.entries(values).map(([name, value]) => `${name} = ${value}`));
  };
  return { ...space, ask, at, debug, expectStop, expectValues };
}

/** A process that nobody has waited for counts as ended. Only Linux has /proc, as only it runs these tests. */
export function stateOf(pid: number) {
  const stat = fs.existsSync(`/proc/${pid}`) ? fs.readFileSync(`/proc/${pid}/stat`, 'utf8') : '';
  const letter = /\) (\w)/.exec(stat)?.[1] ?? 'Z';
  return 'ZX'.includes(letter) ? 'ended' : 'tT'.includes(letter) ? 'stopped' : 'alive';
}
