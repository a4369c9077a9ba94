import { expect, test } from 'vitest';
import { FileRefused } from '../../src/base/errors.ts';
import { diagnosticText } from '../../src/base/messages/diagnostics.ts';
import { problemsOf, run, runFpc } from './run.ts';

const numbered = (count, text) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}.inc`, text(i)]));

test.each([
  ['{$I a.inc}', 'a.inc'],
  ['(*$INCLUDE a.inc remark*)', 'a.inc'],
  ["{$i 'my dir\\a b.inc'}", 'my dir\\a b.inc'],
  ['{$I a b.inc }', 'a b.inc'],
  ['{$I ..\\v1.0\\a}', '..\\v1.0\\a.pas'],
  ['{$I a}', 'a.inc'],
  ['{$I *.inc}', 'Main.inc'],
])('%s', (directive, name) => {
  expect(run(`x${directive}z`, { files: { [name]: 'y' } })).toMatchObject({ text: 'x y z', files: ['Main.pas', name] });
});

test('defines pass in and out, and an include may be read twice', () => {
  const result = run('{$I a.inc}{$I a.inc}', { files: { 'a.inc': '{$IFDEF A}again{$ELSE}first{$DEFINE A}{$ENDIF}' } });
  expect(result).toMatchObject({ text: 'first again', files: ['Main.pas', 'a.inc'] });
  expect(result.includeLookups).toEqual([{ written: 'a.inc', from: 'Main.pas', found: 'a.inc' }]);
});

test('an include is read as it is now, and in the dialect of its reader', () => {
  const files = { 'a.inc': '{$DEFINE A {} b }' };
  expect(run('{$I a.inc}', { files }).text).toBe('b }');
  expect(runFpc('{$I a.inc}', { files }).text).toBe('');
  expect(run('{$I a.inc}', { files: { 'a.inc': '{$IFDEF A  {} b }' } }).text).toBe('');
});

test('a missing or unreadable include is a problem, and the rest goes on', () => {
  const result = run('a {$I no.inc} b\n{$I bin.inc} c', { files: { 'bin.inc': null } });
  expect(result.text).toBe('a b\nc');
  expect(problemsOf(result)).toEqual(['include-not-found Main.pas:1:3 no.inc', 'include-refused Main.pas:2:1 bin.inc']);
  expect(diagnosticText(result.problems[1])).toMatch(/binary/);
  expect(result.includeLookups[0].found).toBeNull();
});

test('a conditional ends with its file in Delphi, and not in Free Pascal', () => {
  const files = { 'a.inc': '{$IFDEF X}' };
  expect(problemsOf(run('{$I a.inc}b', { files }))).toEqual(['unclosed-conditional a.inc:1:1 IFDEF X']);
  expect(runFpc('{$I a.inc}b{$ENDIF}c', { files })).toMatchObject({ text: 'c', problems: [] });
});

test('a guarded file may include itself', () => {
  const files = { 'a.inc': '{$IFNDEF A}{$DEFINE A} 1 {$I a.inc} 3 {$ELSE} 2 {$ENDIF}' };
  expect(run('{$I a.inc}', { files }).text).toBe('1 2 3');
});

test.each(['', '{$DEFINE A}{$UNDEF A}'])('a cycle is refused with its chain %s', (churn) => {
  const cyclic = () => run('\n{$I a.inc}', { files: { 'a.inc': `${churn}{$I b.inc}`, 'b.inc': '{$I a.inc}' } });
  expect(cyclic).toThrow(FileRefused);
  expect(cyclic).toThrow(/^include cycle: Main.pas:2 -> a.inc:1 -> b.inc:1 -> a.inc$/);
});

test('depth and size have limits', () => {
  expect(() => run('{$I 0.inc}', { files: numbered(70, (i) => `{$I ${i + 1}.inc}`) })).toThrow(/more than 64 deep/);
  const doubling = numbered(40, (i) => `{$I ${i + 1}.inc}`.repeat(2));
  expect(() => run('{$I 0.inc}', { files: doubling })).toThrow(/expand to more than 96 MB: Main.pas:1 -> 0.inc:1/);
});

test('build information becomes a literal of the right type', () => {
  expect(runFpc('F({$I %DATE%}, {$I %LINENUM%})').text).toBe("F( '%DATE%' , 0 )");
});

test.each([
  ['{$macro on}{$define Call:=cdecl; external}{$define None:=} f; CALL; None;', 'f; cdecl; external; ;'],
  ['{$macro on}{$define A:=B A}{$define B:=A 1}A', 'A 1 A'],
  ['{$macro on}{$define A:={$ifdef X}1{$else}2{$endif}}A {$undef A} A', '2 A'],
  ["{$macro on}{$define A:=1}{$macro off}A {$macro on}'A' Given Bare", "A 'A' 7 Bare"],
  ['{$define A:=1}{$macro on}A', 'A'],
])('macros: %s', (source, text) => {
  expect(runFpc(source, { defines: { GIVEN: '7', BARE: '' } })).toMatchObject({ text, expandsMacros: true });
});

test('Delphi has no macros', () => {
  expect(run('{$macro on}{$define A:=1}A').text).toBe('A');
});

test('macros that multiply are refused', () => {
  const macros = Array.from({ length: 15 }, (_, i) => `{$define M${i}:=${`M${i + 1} `.repeat(9)}}`).join('');
  expect(() => runFpc(`{$macro on}${macros}M0`)).toThrow(/expand to more than/);
});
