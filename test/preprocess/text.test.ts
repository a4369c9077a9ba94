import { expect, test } from 'vitest';
import { hashName, holdsHash } from '../../src/indexer/language/names.ts';
import { problemsOf, run, runFpc } from './run.ts';

test.each([
  ['comments and spaces', ' \r\n a{x}b\t(*y*) c // z\r\n d {\r} e ', 'a b c\nd\ne'],
  ['a directive over two lines', 'a{$R\n*.res}b', 'a\nb'],
  ['marks in strings', "'{ it''s  // (*' x", "'{ it''s  // (*' x"],
  ['directives in comments', '// {$IFDEF A}\n(* {$IFDEF B} *) { $IFDEF C} x', 'x'],
  ['comments that do not nest', '{ { } a (* (* *) b (*) *) c', 'a b c'],
  ['control characters and odd spaces', 'a\x1a\0b\u00a0c\u3000d\ufeff\fe', 'a b c d e'],
  ['control character constants', "A = ^'; B = ^{; C = ^[; {x}", "A = ^'; B = ^{; C = ^[;"],
  ['comments after a caret', 'P = ^{x}T; F(P^{, 1})', 'P = ^ T; F(P^ )'],
  [
    'a multiline string',
    "S := '''\r\n  {$IFDEF A} it's ''' \r\n  ''';  x",
    "S := '''\r\n  {$IFDEF A} it's ''' \r\n  '''; x",
  ],
  ['a multiline string of five quotes', "'''''\n'''\n//\n''''' {x}", "'''''\n'''\n//\n'''''"],
  ['strings of quotes', "'''' {x}\n'''a' {y}\n''''\n", "''''\n'''a'\n''''"],
  [
    'assembler',
    'asm cmp al,"\'" {x}\n@end: cmp al,"{"\n@@end: db "{" end; "{x}',
    'asm cmp al,"\'"\n@end: cmp al,"{"\n@@end: db "{" end; "',
  ],
  ['text after the end', "begin end {x} . it's {$I no} {", 'begin end .'],
  ['what is no end', 'X.end.Y; &end.Z; a[end..b]; end. c', 'X.end.Y; &end.Z; a[end..b]; end.'],
  ['an end after a real number', 'begin X := 1. end. c', 'begin X := 1. end.'],
  ['an end in a branch', '{$IFNDEF A} end. x {$ELSE} y end. {$ENDIF} z', 'end.'],
])('%s', (_, source, text) => {
  expect(run(source)).toMatchObject({ text, problems: [] });
});

test('comments nest by mode', () => {
  expect(runFpc('{ { } a } (* (* *) b *) { (* } (* (*) c {$mode delphi} { { } d').text).toBe('c d');
  expect(runFpc('{$mode delphi}{$modeswitch nestedcomments}{ { } a } b').text).toBe('b');
});

test('what is not closed is a problem and ends with its line', () => {
  const result = run("a 'open\nb (* open\nc { open\nd");
  expect(result.text).toBe("a 'open\nb\nc\nd");
  expect(problemsOf(result)).toEqual([
    'unterminated Main.pas:1:3 string',
    'unterminated Main.pas:2:3 comment',
    'unterminated Main.pas:3:3 comment',
  ]);
});

test('moving lines leaves the text as it is', () => {
  const lines = ['unit A;', '{$R+}', 'interface uses B;', 'implementation', 'end.'];
  const [dense, loose] = [run(lines.join('\n')), run(lines.join(' \r\n// remark\r\n\r\n  '))];
  for (const key of ['text', 'switchChanges', 'interfaceUses', 'implementationAt'])
    expect(loose[key]).toEqual(dense[key]);
});

test('names are those of the code; inactive names those of skipped code and directives', () => {
  const result = run("A.Größe &Type &&Op 1e5 $FF 'str' {remark} {$IFDEF Flag} Hidden {$ENDIF}{$IF Limit}{$IFEND}");
  const hashes = (...names) => Uint32Array.from(names, hashName).sort();
  expect(result.names).toEqual(hashes('a', 'größe', 'type', '&op'));
  expect(result.inactiveNames).toEqual(hashes('flag', 'hidden', 'limit'));
});

test('tokens of many megabytes pass', () => {
  const long = 'a'.repeat(9_000_000);
  expect(run(`{$IF '${long}' > ''}uses ${long} in '${long}'{$IFEND}`).implementationUses).toHaveLength(1);
});

test('every name of a large unit is kept', () => {
  const names = Array.from({ length: 5000 }, (_, i) => `n${i}`);
  const result = run(names.join(' '));
  expect(names.filter((name) => !holdsHash(result.names, hashName(name)))).toEqual([]);
});
