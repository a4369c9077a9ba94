// Long chains, deep nesting, garbage, and the shipped module.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { HASH_SECTION, hashOfInputs } from '../../grammar/inputs.js';
import table from '../../grammar/tokens.json' with { type: 'json' };
import { FileRefused } from '../../src/base/errors.ts';
import { diagnosticText } from '../../src/base/messages/diagnostics.ts';
import { MAX_ERRORS, MAX_NESTING, MAX_TOKENS, parseSection } from '../../src/indexer/syntax/parse.ts';

const parse = (text, options) => parseSection(text, 'implementation', { start: 0, end: text.length, ...options });
const stored = (section) => JSON.parse(JSON.stringify(section));

describe('long chains', () => {
  const evaluate = (node) =>
    node.kind === 'binary'
      ? evaluate(node.left) + (node.operator === '-' ? -1 : 1) * evaluate(node.right)
      : Number(node.value);

  it.each([['+'], ['-'], ['+', '-'], ['-', '-', '+']].map((signs) => [signs]))('keep their value: %j', (signs) => {
    const terms = Array.from({ length: 5000 }, (_, index) => `${signs[index % signs.length]}${index}`);
    const section = stored(parse(`const Sum = 7${terms.join('')}; end.`));
    expect(evaluate(section.declarations[0].value)).toBe(terms.reduce((sum, term) => sum + Number(term), 7));
  });

  it('of else-if stay flat', () => {
    const section = stored(parse(`begin ${'if A then B else '.repeat(5000)} C end.`));
    expect(section.blocks[0].body[0].branches).toHaveLength(5000);
  });
});

describe.each([
  ['blocks', 1, (depth) => `begin ${'begin '.repeat(depth)}${'end '.repeat(depth)} end.`],
  ['ifs', 1, (depth) => `begin ${'if A then '.repeat(depth)} end.`],
  ['calls', 1, (depth) => `const C = ${'F('.repeat(depth)}${')'.repeat(depth)}; end.`],
  ['records', 2, (depth) => `var ${'V: record '.repeat(depth)}${'end; '.repeat(depth)} end.`],
  ['routines', 1, (depth) => `${'procedure P; '.repeat(depth)}${'begin end; '.repeat(depth)} end.`],
  ['anonymous routines', 3, (depth) => `begin ${'A := procedure begin '.repeat(depth)}${'end '.repeat(depth)} end.`],
])('nested %s', (_, levelsEach, nest) => {
  it('can be stored up to the limit', () => {
    expect(stored(parse(nest(Math.floor(MAX_NESTING / levelsEach) - 1))).errors).toEqual([]);
  });

  it('are refused past it', () => {
    expect(() => parse(nest(MAX_NESTING * 5))).toThrow(
      new FileRefused('past-limit', `The code nests more than ${MAX_NESTING} levels deep`),
    );
  });
});

it('refuses a parse past its time limit, and stays usable', () => {
  expect(() => parse('begin A end.', { timeLimitMs: 0 })).toThrow(
    new FileRefused('past-limit', 'Parsing takes more than 0 ms'),
  );
  expect(parse('begin A end.').blocks[0].body).toHaveLength(1);
});

it('refuses too many tokens', () => {
  expect(() => parse(';'.repeat(MAX_TOKENS + 1))).toThrow(
    new FileRefused('past-limit', `The code has more than ${MAX_TOKENS} tokens`),
  );
});

it('counts the errors that it does not list', () => {
  const { errors, skipped } = parse(`begin ${'A := ;'.repeat(MAX_ERRORS + 50)} end.`);
  expect(errors).toHaveLength(MAX_ERRORS + 1);
  expect(diagnosticText(errors.at(-1))).toBe('50 more syntax errors from here on');
  expect(skipped).toHaveLength(MAX_ERRORS + 50);
});

it('parses any run of tokens, with errors inside the text', () => {
  const words = [...table.signs, ...table.reserved, ...table.soft, 'cdecl', 'name', 'private', '1', "'s'", '\n'];
  const token = fc.oneof(fc.constantFrom(...words), fc.constantFrom('A', ';', '\n', 'begin', 'end', '=', ':'));
  const property = fc.property(fc.array(token, { maxLength: 40, size: 'max' }), (tokens) => {
    const text = tokens.join(' ').replaceAll('\n ', '\n');
    const { errors } = parse(text, { columnOf: (offset) => offset % 5, timeLimitMs: 5000 });
    expect(errors.filter(({ at }) => !(at >= 0 && at <= text.length))).toEqual([]);
  });
  fc.assert(property, { seed: 11, numRuns: 2000 });
});

describe('pascal.wasm', () => {
  const read = (name, encoding) => readFileSync(new URL(`../../grammar/${name}`, import.meta.url), encoding);

  it('was built from the grammar as it is; if not, see grammar/README.md', () => {
    const [stamp] = WebAssembly.Module.customSections(new WebAssembly.Module(read('pascal.wasm')), HASH_SECTION);
    expect(Buffer.from(stamp).toString()).toBe(hashOfInputs());
  });

  it('has a hash that follows the content, and not the line ends', () => {
    expect(hashOfInputs((name) => read(name, 'utf8').replace(/\r?\n/g, '\r\n'))).toBe(hashOfInputs());
    expect(hashOfInputs((name) => read(name, 'utf8').replace('downto', 'upto'))).not.toBe(hashOfInputs());
  });
});
