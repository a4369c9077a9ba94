// The layout of answers about uses: limits, the size cap, and text that comes from users' files.
import { expect, test } from 'vitest';
import { linesOf, workspace } from '../support/pasgraph.ts';

const program = (declarations: string, body: string) => `program App;\n${declarations}\nbegin\n${body}\nend.\n`;
const TICK = 'procedure Tick(N: Integer); begin end;';

test('a limit cuts rows, and the counts stay whole', () => {
  const app = workspace({ 'App.dpr': program(TICK, 'Tick(1);\nTick(2); Tick(3);\nTick(4);') });
  const [cut, counts, files] = app.askAll([
    ['callers', { symbol: 'Tick', limit: 3 }],
    ['references', { symbol: 'Tick', limit: 0 }],
    ['references', { symbol: 'Tick', mode: 'files' }],
  ]);
  expect(cut.text.split('\n')).toEqual([
    '4 calls of Tick',
    'App.dpr',
    ' 4: Tick(1);',
    ' 5: Tick(2); Tick(3);',
    '1 more cut (App.dpr 1); raise limit to see them.',
  ]);
  expect([cut.total, linesOf(cut)]).toEqual([4, ['App.dpr:4', 'App.dpr:5', 'App.dpr:5']]);
  expect(counts).toMatchObject({ text: '4 references to Tick', total: 4, rows: [] });
  expect(files.text).toBe('4 references to Tick\nApp.dpr 4');
});

test('an answer stays under the size cap unless a limit asks for more', () => {
  const calls = Array.from({ length: 3000 }, (_, i) => `Tick(${i} + ${i} + ${i});`).join('\n');
  const app = workspace({ 'App.dpr': program(TICK, calls) });
  const [capped, whole] = app.askAll([
    ['references', { symbol: 'Tick' }],
    ['references', { symbol: 'Tick', limit: 3000 }],
  ]);
  expect(capped.text.length).toBeLessThan(25_000);
  expect(capped.text).toContain(`${3000 - capped.rows.length} more cut`);
  expect([capped.total, whole.rows.length]).toEqual([3000, 3000]);
});

test('a long line is cut around the name, and control characters do not pass', () => {
  const filler = 'Sleep; '.repeat(200);
  const body = `${filler}Tick(7); ${filler}\nTick(8); // \u001b[2J\u2028\u202eOther.pas`;
  const { text } = workspace({ 'App.dpr': program(`${TICK} procedure Sleep; begin end;`, body) }).ask('callers', {
    symbol: 'Tick',
  });
  const [, , long, odd] = text.split('\n');
  expect(long).toMatch(/^ 4: ….*Tick\(7\).*…$/);
  expect(long.length).toBeLessThan(160);
  expect(odd).toBe(' 5: Tick(8); // \ufffd[2J\ufffd\ufffdOther.pas');
});

test('a signature is joined, without comments and inactive branches', () => {
  const header = `function Mix(A: Integer; // first
    {$IFDEF WIDE} B: Int64 {$ELSE} B: Byte {$ENDIF}
  ): Boolean;`;
  const app = workspace({ 'App.dpr': program(`${header} begin end;\nvar X, Y: Word;`, '') });
  const [mix, x, parameter] = app.askAll([
    ['definition', { symbol: 'Mix' }],
    ['definition', { symbol: 'X' }],
    ['definition', { file: 'App.dpr', line: 3, column: 36 }],
  ]);
  expect(mix.text).toBe('function Mix\nApp.dpr:2: function Mix(A: Integer; B: Byte): Boolean');
  expect(x.text).toBe('variable X\nApp.dpr:5: X: Word');
  expect(parameter.text).toBe('parameter Mix.B\nApp.dpr:3: B: Byte');
});

test('overloads are answered apart, and an include that is spliced twice counts once', () => {
  const overloads = 'procedure Put(N: Integer); overload; begin end;\nprocedure Put(S: string); overload; begin end;';
  const app = workspace({
    'App.dpr': program(overloads, "{$I twice.inc}\n{$I twice.inc}\nPut('a');"),
    'twice.inc': 'Put(1);',
  });
  expect(app.ask('references', { symbol: 'Put' }).text.split('\n')).toEqual([
    '1 reference to Put(Integer) (App.dpr:2)',
    'twice.inc',
    ' 1: Put(1);',
    '1 reference to Put(string) (App.dpr:3)',
    'App.dpr',
    " 7: Put('a');",
  ]);
});

test('each candidate of an ambiguous name is a target that the next call can use', () => {
  const unit = (name: string) =>
    `unit ${name}; interface type TBox = class Run: Integer; end; procedure Run; implementation procedure Run; begin end; end.`;
  const app = workspace({
    'a/A.dpr': 'program A; uses Unit1, Run; begin end.',
    'a/Unit1.pas': unit('Unit1'),
    'a/Run.pas': 'unit Run; interface type TCar = class Run: Integer; end; implementation end.',
    'b/B.dpr': 'program B; uses Unit1, Unit2; begin end.',
    'b/Unit1.pas': unit('Unit1'),
    'b/Unit2.pas': unit('Unit2'),
  });
  const { code, text } = app.ask('definition', { symbol: 'Run' });
  const candidates = text
    .split('\n')
    .slice(1)
    .map((line) => line.trim().split(' (')[0]);
  const answers = app.askAll(
    candidates.map((one) => ['definition', one.startsWith('{') ? JSON.parse(one) : { symbol: one }]),
  );
  const spots = answers.flatMap(({ rows }) => rows.filter(({ role }) => role === 'declaration'));
  expect([code, candidates.length]).toEqual(['ambiguous', 8]);
  expect(spots).toHaveLength(8);
  expect(new Set(spots.map(({ file, line, column }) => `${file}:${line}:${column}`)).size).toBe(8);
});

test('a doubtful row in a unit that cannot see the declaration is counted, and listed on request', () => {
  const caller = (name: string, used: string) =>
    `unit ${name}; interface uses ${used}; implementation var X: TAbsent;\nbegin X.Ring; end.`;
  const app = workspace({
    'App.dpr': 'program App; uses Bells, Near, Far; begin end.',
    'Bells.pas': 'unit Bells; interface type TBell = class procedure Ring; virtual; abstract; end; implementation end.',
    'Near.pas': caller('Near', 'Absent, Bells'),
    'Far.pas': caller('Far', 'Absent'),
  });
  const [plain, all] = app.askAll([
    ['callers', { symbol: 'Ring' }],
    ['callers', { symbol: 'Ring', limit: 10 }],
  ]);
  expect([plain.total, linesOf(plain)]).toEqual([2, ['Near.pas:2']]);
  expect(plain.text).toContain('1 more cut (Far.pas 1)');
  expect(linesOf(all)).toEqual(['Near.pas:2', 'Far.pas:2']);
});

test('an answer that cannot fit gives a sample and the counts, unless more is asked for', () => {
  const { askAll } = workspace({
    'Many.dpr': `program Many;\nprocedure Tick; begin end;\nbegin\n${'Tick;\n'.repeat(500)}end.\n`,
  });
  const [sample, whole] = askAll([
    ['references', { symbol: 'Tick' }],
    ['references', { symbol: 'Tick', limit: 500 }],
  ]);
  expect([sample.rows.length, sample.total, whole.rows.length]).toEqual([40, 500, 500]);
  expect(sample.text).toContain('460 more cut');
});
