// A large unit's check uses what its unchanged bodies gave before, and must say what a new index says.
import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Checker } from '../../src/indexer/check/checker.ts';
import type { Index } from '../../src/indexer/index.ts';
import { KeptModules } from '../../src/indexer/workspace/state/kept-modules.ts';
import { workspace } from '../support/pasgraph.ts';
import { seedCache } from '../support/seeded-cache.ts';
import { open } from './open.ts';

const FILLER = `procedure Filler; begin ${`Writeln('${'x'.repeat(200)}');`.repeat(300)} end;`;
/** Each changes something that another declaration's result could rest on, or its place. */
const STATEMENTS = [
  '',
  'Count := 1;',
  '\n\n  { moved }\n  Size := Count;',
  'Missing := 1;',
  'Count := "',
  'Self.Grow( Size Count Hidden Trim',
  'if then TLocal',
  'Free Free Free',
  'begin',
  'end;',
  'var Size := 2; Inc(Size);',
  'TShape.Create.Free;',
  '{$T+} Count := 2;',
  "{$I Part.inc} Count := 'text';",
];

function bigUnit([first, second, third]: readonly string[]) {
  return `unit Big;
interface
uses System.SysUtils;
type
  TShape = class procedure Draw; virtual; abstract; end;
  TBox = class Size: Integer; procedure Grow; procedure Shrink; function Name: string; end;
implementation
type TLocal = class(TBox) end;
var Count: Integer; Local: TLocal;
procedure TBox.Grow;
begin
  ${first}
end;
function TBox.Name: string;
var P: ^Byte;
begin
  P := @Count; Local.Free; Result := Trim(IntToStr(Size + Count));
end;
procedure TBox.Shrink;
  procedure Nested; begin ${second} end;
begin
  Nested; for var I := 1 to Size do Dec(Count, I);
end;
${FILLER}
procedure Lost; begin Hidden; end;
procedure Last;
begin
  ${third}
  Local.Grow;
end;
initialization
  Last;
end.`;
}

async function checked(index: Index) {
  const unit = index.units.all.find(({ name }) => name === 'Big');
  const { findings, identifiers, bound, impliedNames } = (await index.uses.check([unit]))[0].facts();
  // Ids start with a number that each cache gives its files for itself.
  const uses = (await index.uses.in(unit)).map((use) => {
    const ids = [use.target, use.containerId, use.receiverId].map((id) => id?.replace(/^[^:]*:/, ''));
    const { file, line, column, length, role, certainty, way, implicit, cause, containerName } = use;
    return JSON.stringify([file, line, column, length, role, certainty, way, implicit, cause, containerName, ids]);
  });
  return { findings, identifiers, bound, impliedNames: impliedNames?.sort(), uses: uses.sort() };
}

function big() {
  const files = workspace({
    'App.dpr': 'program App; uses Big; begin end.',
    'Big.pas': bigUnit(['', '', '']),
    'Part.inc': 'Inc(Count);',
  });
  return { files, warm: open(files) };
}

test('after an edit in one body, the others are not checked again, though the modules were dropped', async () => {
  const { files, warm } = big();
  vi.spyOn(KeptModules.prototype, 'trimAfterCall').mockImplementationOnce(function (this: KeptModules) {
    this.current.loadedText = Number.POSITIVE_INFINITY;
    this.trimAfterCall();
  });
  const body = vi.spyOn(Checker.prototype, 'body');
  await warm.ask(checked);
  expect(body).toHaveBeenCalledTimes(8);
  body.mockClear();
  files.write({ 'Big.pas': bigUnit(['Count := 1;', '', '']) });
  await warm.ask(checked);
  // The edited one, the one with an error, and the main block.
  expect(body).toHaveBeenCalledTimes(3);
});

test('whatever is typed into its bodies, its check and its binding are those of a new index', async () => {
  const { files, warm } = big();
  const statements = ['', '', ''];
  const random = fc.sample(fc.tuple(fc.nat(2), fc.constantFrom(...STATEMENTS)), { seed: 7, numRuns: 10 });
  for (const [slot, statement] of [...STATEMENTS.map((one) => [0, one] as const), ...random]) {
    statements[slot] = statement;
    files.write({ 'Big.pas': bigUnit(statements) });
    const cache = seedCache({ root: files.root });
    const fresh = open({ ...files, cache });
    expect([statements, await warm.ask(checked)]).toEqual([statements, await fresh.ask(checked)]);
    await fresh.close();
    fs.rmSync(cache, { recursive: true });
  }
});

test.each([
  ['a helper', 'type THelper = class helper for TBox procedure Shrunk; end;'],
  ['an operator', 'operator + (A, B: TBox): TBox; begin end;'],
])('%s that is declared in a body does not make the check depend on earlier ones', async (_, local) => {
  const text = (last: string) => `unit Big; {$mode objfpc}
interface
type TBox = class Size: Integer; procedure Shrink; end;
implementation
var Box: TBox;
procedure Early; begin Box.Size := Box.Size + 1; end;
procedure Holder; ${local} begin end;
${FILLER}
procedure Last; begin ${last} end;
end.`;
  const files = workspace({ 'App.lpr': 'program App; uses Big; begin end.', 'Big.pas': text('') });
  const warm = open(files);
  await warm.ask(checked);
  files.write({ 'Big.pas': text('Box.Shrunk; Box := Box + Box;') });
  expect(await warm.ask(checked)).toEqual(
    await open({ ...files, cache: seedCache({ root: files.root }) }).ask(checked),
  );
});
