// In these tests' sources, «old¦new» marks what an edit must change. All else must stay.
import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { type Call, type TestWorkspace, workspace } from '../support/pasgraph.ts';

const CHANGE = /«([^¦]*)¦([^»]*)»/g;

export const before = (marked: string) => marked.replace(CHANGE, '$1');
export const after = (marked: string) => marked.replace(CHANGE, '$2');

export function mapped<T, R>(files: Record<string, T>, change: (content: T) => R) {
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [name, change(content)]));
}

/** Every file below the root, hidden ones too. Latin-1 shows each byte as one character. */
export function contents({ root }: Pick<TestWorkspace, 'root'>, encoding: BufferEncoding = 'latin1') {
  const names = fs.readdirSync(root, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => fs.statSync(path.join(root, name)).isFile());
  return Object.fromEntries(
    files.map((name) => [name.replaceAll('\\', '/'), fs.readFileSync(path.join(root, name), encoding)]),
  );
}

/** Makes the calls, which must all succeed and leave just the marked changes. */
export function expectEdited(files: Record<string, string>, calls: Call[], options: string[] = []) {
  const space = workspace(mapped(files, before), options);
  const answers = space.askAll(calls);
  expect(answers.filter(({ isError }) => isError).map(({ text }) => text)).toEqual([]);
  expect(contents(space, 'utf8')).toEqual(mapped(files, after));
  return { space, answers };
}

/** Each row is a unit of its own, and all go through one process. A row gives the unit's text below its header. */
export function expectUnitsEdited(
  rows: Record<string, [text: string, input: object]>,
  others: Record<string, string> = {},
) {
  const entries = Object.entries(rows);
  const files = Object.fromEntries(entries.map(([name, [text]]) => [`${name}.pas`, `unit ${name};\n${text}`]));
  const calls = entries.map(([name, [, input]]): Call => ['edit', { file: `${name}.pas`, ...input }]);
  return expectEdited({ ...files, ...others }, calls);
}

/** Each call must be refused with this code and these words, and nothing may change. */
export function expectRefused(
  space: TestWorkspace,
  refusals: [input: object, code: string, words: string, tool?: string][],
) {
  const original = contents(space);
  const answers = space.askAll(refusals.map(([input, , , tool = 'edit']) => [tool, input]));
  expect(answers.map(({ code, text }) => [code, text])).toEqual(
    refusals.map(([, code, words]) => [code, expect.stringContaining(words)]),
  );
  expect(contents(space)).toEqual(original);
}
