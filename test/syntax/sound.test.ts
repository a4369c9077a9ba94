// Tokens without an error take a path of their own through the grammar's tables. It must give tree-sitter's tree.
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classify } from '../../src/indexer/syntax/classify.ts';
import { tokenize } from '../../src/indexer/syntax/lexer.ts';
import { Parser } from '../../src/indexer/syntax/parser.ts';
import { readCase } from '../support/case-file.ts';

const CASES = path.join(import.meta.dirname, '..', 'cases');

const sections = fs
  .readdirSync(CASES, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.case'))
  .flatMap((name) => readCase(path.join(CASES, name)).files)
  .filter(({ name, text }) => /\.(pas|pp|dpr|lpr|dpk)$/.test(name) && text.length < 20_000)
  .flatMap(({ text }) => text.replace(/\{[^}]*\}|\/\/.*/g, '').split(/(?=\bimplementation\b)/))
  .map((written) => {
    const text = written.trim().replace(/\s+/g, ' ');
    const tokens = tokenize(text, 0, text.length);
    classify(tokens);
    return [...tokens.codes.subarray(0, tokens.count)];
  });

/** Whether the tokens parse. */
function expectSameTree(codes: number[]) {
  const runtime = new Parser();
  const expected = runtime.feed(codes) === codes.length ? runtime.finish().nodes.join() : undefined;
  // A parse that is left unfinished costs its WebAssembly instance, so this one goes on.
  if (expected === undefined) runtime.rewind(0);
  const nodes = (expected === undefined ? runtime : new Parser()).parseErrorFree(codes)?.nodes;
  expect(nodes?.join()).toBe(expected);
  return expected !== undefined;
}

test("every section of the cases gives the runtime's tree", () => {
  expect(sections.filter(expectSameTree).length).toBeGreaterThan(sections.length / 2);
});

test('with a token dropped or replaced, both refuse it or both give one tree', () => {
  const edit = fc.tuple(fc.constantFrom(...sections), fc.nat(), fc.option(fc.nat(), { freq: 2 }));
  const verdicts = fc.sample(edit, { seed: 5, numRuns: 1000 }).map(([codes, at, from]) => {
    const written = codes.length - 1;
    return expectSameTree(codes.toSpliced(at % written, 1, ...(from === null ? [] : [codes[from % written]])));
  });
  expect(new Set(verdicts)).toEqual(new Set([true, false]));
});
