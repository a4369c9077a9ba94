import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineStartsOf } from '../../src/base/lines.ts';
import { clauseEntriesOf } from '../../src/indexer/tokens/clauses.ts';
import { endOfToken, tokenAt, tokensOf, withoutComments } from '../../src/indexer/tokens/tokens.ts';

const PIECES = [
  ...`{ } (* *) // ' ''' " ^ & # $ . ; , 1e5 $F a é 😀 asm end @ uses in {$IFDEF {$ELSE} {$ENDIF} {$I {$R (*$`.split(
    ' ',
  ),
  ...[' ', '\t', '\n', '\r', '\r\n', '\0', '\u00a0', '\ufeff'],
];
const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 40, size: 'max' }).map((pieces) => pieces.join(''));

test('every character is in one token or in the white space between two, and each token knows its place', () => {
  const property = fc.property(texts, fc.boolean(), (text, nested) => {
    const tokens = tokensOf(text, nested);
    const offsetOf = ({ line, column }) => lineStartsOf(text)[line - 1] + column - 1;
    const gaps = [...tokens, { start: text.length }].map(({ start }, i) => text.slice(tokens[i - 1]?.end ?? 0, start));
    expect(gaps.map((gap, i) => gap + (tokens[i]?.text ?? '')).join('')).toBe(text);
    expect(gaps.join('').replaceAll('\0', '').trim()).toBe('');
    expect(tokens.map((token) => [offsetOf(token), offsetOf(endOfToken(token)), tokenAt(tokens, token)])).toEqual(
      tokens.map(({ start, end }, i) => [start, end, i]),
    );
    expect(tokensOf(text, nested, ['directive'])).toEqual(tokens.filter(({ directive }) => directive));
    expect(withoutComments(text, nested)).toHaveLength(text.length);
    for (const { last } of clauseEntriesOf(tokens)) expect(last).toBeLessThan(tokens.length);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a directive has a name and an operand, and none stands in a comment or a string', () => {
  const text = `{$I a.inc} (*$r 'it''s.res' x.rc*) {$R+} {$I -} {$i %DATE%} {$I'b c'} // {$L no}
    '{$L no}' (* {$L no} *) {$IFDEF X} {$codepage utf8} {$ENDIF}`;
  const shown = tokensOf(text, false, ['directive']).map(({ kind, directive: { name, operand } }) =>
    [kind, name, ...(operand ? [operand.value, text.slice(operand.start, operand.end)] : [])].join('|'),
  );
  expect(shown).toEqual([
    'include|i|a.inc|a.inc',
    "directive|r|it's.res|'it''s.res'",
    'directive|r',
    'directive|i',
    'directive|i|%DATE%|%DATE%',
    "include|i|b c|'b c'",
    'if|ifdef|X|X',
    'directive|codepage|utf8|utf8',
    'endif|endif',
  ]);
});

test('a token knows the branch that it is in', () => {
  const words = tokensOf('a {$IF X} b {$IFDEF Y} c {$ELSE} d {$ENDIF} {$IFEND} e', false, ['word']);
  expect(words.map(({ branch }) => branch?.directives.join(''))).toEqual([
    undefined,
    '{$IF X}',
    '{$IFDEF Y}',
    '{$IFDEF Y}{$ELSE}',
    undefined,
  ]);
  expect(words[3].branch.parent).toBe(words[1].branch);
});

test.each([
  [
    `program P; uses A.{x}B in 'a.pas' {Form}, // C in 'c.pas',\n &D; begin for C in 'xy' do X.Uses(E) end.`,
    'a.b=a.pas d',
  ],
  ['unit U; interface {$IFDEF X} uses A, {$ELSE} uses B, {$ENDIF} C; implementation uses D; end.', 'a b c d'],
  ['uses A {$IFDEF X}, B; {$ELSE}, C; {$ENDIF} var D: E;', 'a b c'],
  [`uses A {$IFDEF X} in 'x' {$ELSE} in 'y' {$ENDIF}, B in {$IF X} 'z' {$ELSE} 'it''s' {$IFEND};`, "a=x=y b=z=it's"],
  [`package P; requires rtl; contains A in 'a.pas'; end.`, 'rtl a=a.pas'],
  ['{$IFDEF X} program P; uses A; {$ELSE} package P; contains B; {$ENDIF} end.', 'a b'],
  ['unit U; interface function Contains(A: B): C; implementation uses D.', 'd'],
])('the entries of %s', (text, expected) => {
  const entries = clauseEntriesOf(tokensOf(text, false));
  expect(entries.map(({ key, paths }) => [key, ...paths.map(({ value }) => value)].join('=')).join(' ')).toBe(expected);
});
