import { expect, test } from 'vitest';
import { run } from './run.ts';

const namesOf = (list) => list.map(({ name }) => name);

test('a unit', () => {
  const result = run(`{x} UNIT My . &Unit platform; interface
    uses A.Interface.B, {$IFDEF X} No, {$ENDIF} &Type;
    const &implementation = X.implementation; S = 'implementation uses Z;';
    Implementation uses Größe; end.`);
  expect(result.header).toEqual({ kind: 'unit', name: 'My.Unit' });
  expect(namesOf(result.interfaceUses)).toEqual(['A.Interface.B', 'Type']);
  expect(result.implementationUses).toEqual([{ name: 'Größe', at: result.text.indexOf('Größe') }]);
  expect(result.implementationAt).toBe(result.text.indexOf('Implementation'));
});

test('a program', () => {
  const result = run("program P(input); uses A in '..\\it''s a.pas' {Form}, Index in'b.pas', Inner; begin end.");
  expect(result).toMatchObject({ header: { kind: 'program', name: 'P' }, implementationAt: 0, interfaceUses: [] });
  expect(result.implementationUses.map(({ name, path }) => [name, path])).toEqual([
    ['A', "..\\it's a.pas"],
    ['Index', 'b.pas'],
    ['Inner', undefined],
  ]);
});

test('a package', () => {
  const result = run("package P; requires rtl, vcl; contains A in 'x requires y.pas', B; end.");
  expect([namesOf(result.requires), namesOf(result.implementationUses)]).toEqual([
    ['rtl', 'vcl'],
    ['A', 'B'],
  ]);
});

test('a file without a header, and a unit without an implementation', () => {
  expect(run('uses A; begin end.')).toMatchObject({ implementationAt: 0, implementationUses: [{ name: 'A' }] });
  expect(run('units := 1').header).toBeUndefined();
  expect(run('unit A; interface').implementationAt).toBe(17);
});

test.each([
  ['A,', ['A']],
  ['A,, B C;', ['A', 'B', 'C']],
  ['A, Vcl.', ['A', 'Vcl']],
  ['A type T = B;', ['A']],
  ['Types, Constants in', ['Types', 'Constants']],
  ['', []],
])('the half-typed list "%s"', (list, names) => {
  const result = run(`unit U; interface uses ${list}\nimplementation uses Z; end.`);
  expect([namesOf(result.interfaceUses), namesOf(result.implementationUses)]).toEqual([names, ['Z']]);
});
