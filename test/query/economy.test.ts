// Answers repeat nothing, and point to where the rest is.
import { expect, test } from 'vitest';
import { workspace } from '../support/pasgraph.ts';
import { unit } from '../support/sources.ts';

const SHAPES = unit(
  'Shapes',
  `type
  TShape = class
    procedure Draw; virtual; abstract;
    procedure Move(X: Integer); overload;
    procedure Move(Path: string); overload;
  end;
  TDot = class(TShape)
    procedure Draw; override;
  end;`,
  `procedure TShape.Move(X: Integer); begin Draw; end;
procedure TShape.Move(Path: string); begin TDot(Self).Draw; end;
procedure TDot.Draw; begin end;`,
);

test('overloads share a heading, and a virtual method names its overrides', () => {
  const [overloads, abstract, callers, plan] = workspace({ 'Shapes.pas': SHAPES }).askAll([
    ['source', { symbol: 'Move' }],
    ['source', { symbol: 'TShape.Draw' }],
    ['callers', { symbol: 'TShape.Draw' }],
    ['change_plan', { symbol: 'Move' }],
  ]);
  expect(overloads.text.split('\n').map((line) => line.split(' ')[0])).toEqual(['TShape.Move', '13', '14']);
  expect(overloads.rows).toHaveLength(2);
  expect(abstract.text).toMatch(/It is abstract; see TDot\.Draw\.$/);
  expect(callers.text).toMatch(/^1 call .*\nCalls bound to an override are not listed: TDot\.Draw\./s);
  expect(plan.rows.filter(({ role }) => role === 'review').map(({ line }) => line)).toEqual([7, 6]);
  expect(plan.text.match(/^ +7: /gm)).toHaveLength(1);
});

test("one file's dead constants do not crowd out the others, and a limit shows them", () => {
  const constants = Array.from({ length: 300 }, (_, i) => `Code${i} = ${i};`).join('\n');
  const files = {
    'App.dpr': 'program App; uses Codes, Tools; begin end.',
    'Codes.pas': unit('Codes', `const\n${constants}`),
    'Tools.pas': unit('Tools', 'procedure Spare;', 'procedure Spare; begin end;'),
  };
  const rules = ['dead-code'];
  const [short, whole] = workspace(files).askAll([
    ['lint', { rules }],
    ['lint', { rules, limit: 400 }],
  ]);
  expect(short.text).toMatch(/Code7 and 292 more\n Tools\.pas: 3 Spare/);
  expect([short.total, whole.rows.length]).toEqual([301, 301]);
});
