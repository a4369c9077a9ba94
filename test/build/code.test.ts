// `code`, `file`, `run` and `compare`, with the real Free Pascal.
import fs from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { dproj, unit } from '../support/sources.ts';
import { lpi, lpk, needFpc, printed, project, xml } from './support.ts';

beforeEach(needFpc);

const APP = {
  'app.lpi': lpi(
    'app.lpr',
    `<SearchPaths>${xml({ IncludeFiles: 'inc' })}</SearchPaths><Other>${xml({ CustomOptions: '-dOURS' })}</Other>`,
  ),
  'app.lpr': "program app;\nuses tax in 'far/tax.pas';\nbegin\n  Writeln(Rate);\nend.\n",
  'far/tax.pas': unit('tax', 'const Rate = 19;'),
  'inc/seven.inc': '7',
};

test('statements run with whatever is written before them', () => {
  const fragments = [
    'Writeln(IntToStr(7)) // no end',
    'begin Writeln(7); end;',
    'begin\r\n  Writeln(7)\r\nend.',
    '\ufeff{ first }\nprogram Own.Name; begin Writeln(7) end.',
    'uses Math, SysUtils; Writeln(Max(7, 1));',
    'var I, J: Integer; K: Byte;\nI := 7; Writeln(I)',
    'const A = 3; B: Integer = 4;\ntype T = record case Boolean of True: (X: Byte); end; E = class(Exception);\nWriteln(A + B);',
    'function F: Integer; forward;\nfunction F: Integer; var X: Byte;\n procedure G; begin X := 7 end;\nbegin G; case X of 7: F := X end end;\nWriteln(F)',
    '{$mode delphi}\ntype TBox<T> = class Value: T; procedure Show; end;\nprocedure TBox<T>.Show; begin Writeln(7) end;\nTBox<Byte>.Create.Show',
    'uses tax;\nWriteln(Rate - 12)',
    "var C: Char; N: Byte = 0;\nfor C in 'app.lpr' do Inc(N);\nfor C in '/usr' do; Writeln(N)",
    'Writeln({$IFDEF OURS}{$I seven.inc}{$ENDIF})',
  ];
  const answers = project(APP).compileAll(fragments.map((code) => ({ code, run: true })));
  expect(answers.map(printed)).toEqual(fragments.map(() => '7'));
});

test("a program's output may be in ANSI and in UTF-8", () => {
  const code = "Writeln(#$C4'rger'); Writeln('Zo'#$C3#$AB); Write('Caf'#$E9)";
  expect(project(APP).compile({ code, run: true }).text).toContain('Ärger\nZoë\nCafé');
});

test('errors are numbered by the lines and columns given', () => {
  const answers = project(APP).compileAll([
    { code: 'Gone;\n\n  Writeln(Lost)' },
    { code: 'uses Math; var I: Byte; I := Gone' },
    { code: 'unit Draft;\ninterface\nconst A = Gone;\nimplementation\nend.' },
    { code: 'if True then begin\n\n' },
  ]);
  expect(answers.map(({ rows }) => rows.map(({ line, column }) => `${line}:${column}`))).toEqual([
    ['1:1', '3:11'],
    ['1:30'],
    ['3:11', '3:15'],
    ['1:19'],
  ]);
  expect(answers[0].text).toContain('code\n 1: error 5000: Identifier not found "Gone"\n   Gone;');
});

test("a draft of a member's unit leaves no trace in later builds", () => {
  const [draft, after, member] = project(APP).compileAll([
    { code: unit('tax', 'const Rate = 1;') },
    { code: 'uses tax; Writeln(Rate)', run: true },
    { run: true },
  ]);
  expect(draft.text).toContain('built, 0 errors');
  expect([after, member].map(printed)).toEqual(['19', '19']);
});

test("code has no member's settings if told so, or if the member has no compiler here", () => {
  const code = "Writeln({$IFDEF OURS}'ours'{$ELSE}'none'{$ENDIF})";
  expect(printed(project(APP).compile({ code, member: 'none', run: true }))).toBe('none');
  if (process.platform === 'win32') return;
  const delphi = project({
    'App.dproj': dproj('App.dpr'),
    'App.dpr': 'program App; uses Own; begin end.',
    'Own.pas': unit('Own'),
  });
  const [plain, needy] = delphi.compileAll([
    { code: 'type TBox<T> = class end;\nWriteln(TBox<Byte>.InstanceSize > 0)', run: true },
    { code: 'uses Own; Writeln' },
  ]);
  expect(plain.text).toMatch(/no member's settings.*Free Pascal.*TRUE/s);
  expect(needy).toMatchObject({ code: 'no-program', text: expect.stringContaining('no RAD Studio') });
});

test('a file may be a program, a unit or statements that no project has', () => {
  const app = project(
    {
      ...APP,
      'try/demo.lpr': 'program demo; uses helper, tax; begin Writeln(Rate + Two) end.',
      'try/helper.pas': unit('helper', 'const Two = 2;'),
      'try/notes.pas': Buffer.from("Writeln('\xe9');\r\nWriteln('\xe9', Gone);\r\n", 'latin1'),
    },
    { words: ['--project', 'app.lpi'] },
  );
  const [demo, helper, notes, main, both] = app.compileAll([
    { file: 'try\\demo.lpr', run: true },
    { file: 'try/helper.pas', run: true },
    { file: 'try/notes.pas' },
    { file: 'app.lpr', run: true },
    { file: 'app.lpr', code: '' },
  ]);
  expect([demo, main].map(printed)).toEqual(['21', '19']);
  expect(helper.text).toContain('Not run: it is a unit');
  expect(notes.rows).toMatchObject([{ file: path.join(app.root, 'try/notes.pas'), line: 2, column: 14 }]);
  expect(both.code).toBe('bad-argument');
});

test('the units beside a file are compiled with it, with their errors, and are not there for other code', () => {
  const app = project({
    ...APP,
    'try/demo.pas': 'program demo; uses tax, helper; begin Writeln(Rate + Two) end.',
    'try/tax.pas': unit('tax', 'const Rate = 1;'),
    'try/helper.pas': unit('helper', 'const Two = 2;'),
  });
  const answers = app.compileAll([
    { code: 'uses tax; Writeln(Rate)', member: 'app', run: true },
    { file: 'try/demo.pas', member: 'none', run: true },
    { code: 'uses helper;', member: 'none' },
  ]);
  expect(answers.map(printed)).toEqual(['19', '3', expect.stringContaining("Can't find unit helper")]);
  app.write({ 'try/helper.pas': unit('helper', '', 'procedure P; begin Gone end;') });
  expect(app.compile({ file: 'try/demo.pas', member: 'none' }).text).toMatch(/try\/helper.pas\n P 5: error.*Gone/);
});

test('a run gives its exit code, is cut and stopped, and writes nothing into the project', () => {
  const [halts, writes, reads, endless] = project(APP).compileAll(
    [
      "Writeln(StdErr, 'grüße'); Halt(3)",
      "with TStringList.Create do SaveToFile('made.txt')",
      'Readln; Writeln(Eof)',
      "Writeln('start'); while True do begin Writeln(StringOfChar('é'[1], 0), 'éééééééé'); if Random(50) = 0 then Sleep(1) end",
    ].map((code) => ({ code, run: true })),
  );
  expect(halts.text).toContain('exit code 3. It printed:\ngrüße');
  expect(writes.text).toContain('exit code 0, no output');
  expect(printed(reads)).toBe('TRUE');
  expect(endless.text).toMatch(/stopped after 10 s. It printed:\nstart\néééééééé\n.*\[\d+ bytes cut\]/s);
  expect(endless.text.length).toBeLessThan(4500);
});

test('code cannot lead the compiler out of the workspace', () => {
  const app = project(APP);
  const secret = path.join(app.scratch, 'secret.pas');
  fs.writeFileSync(secret, 'Password');
  const answers = app.compileAll([
    { code: `{$I '${secret}'}` },
    { code: '(*$include ../secret.pas*)' },
    { code: "uses secret in '..\\secret.pas';" },
    { code: "library l; {$LIBPREFIX '../../'} end." },
    { file: '../secret.pas' },
    { file: secret },
  ]);
  expect(answers.map(({ code }) => code)).toEqual([...Array(4).fill('outside-workspace'), 'not-found', 'not-found']);
  for (const { text } of answers) expect(text).not.toContain('Password');
});

test('a message about a file outside the workspace is withheld', () => {
  const app = project({ ...APP, 'app.lpr': 'program app; begin {$I ../secret.inc} end.' });
  fs.writeFileSync(path.join(app.scratch, 'secret.inc'), 'Password;');
  const { text } = app.compile();
  expect(text).toMatch(/failed.*withheld/s);
  expect(text).not.toContain('Password');
});

test('compare shows what both find, and what only one does', () => {
  const body = 'procedure P;\nvar I: Integer;\nbegin\n  Gone;\n  {$ALIGN 3}\nend;';
  const app = project({
    ...APP,
    'app.lpr': 'program app;\nuses tax;\nbegin\n  Lost;\nend.\n',
    'tax.pas': unit('tax', '', body),
    'pack/Pack.lpk': lpk('Pack', ['one.pas']),
    'pack/one.pas': unit('one', 'const Two = 2;'),
  });
  const [member, code, inPackage] = app.compileAll([
    { member: 'app', compare: true },
    { code: unit('draft', '', body), member: 'app', compare: true },
    { code: 'uses one;\nWriteln(Two, Three)', compare: true },
  ]);
  expect(member.text).toMatch(
    /differs.*\nBoth: tax.pas:8 \S+\nOnly the compiler: tax.pas:9\nOnly diagnostics.*\napp.lpr\n.*4: /,
  );
  expect(app.rows(member)).toEqual(['error tax.pas:8', 'error tax.pas:9', 'diagnostic app.lpr:4']);
  expect(code.text).toMatch(/Both: code:8 \S+\nOnly the compiler: code:9$/);
  expect(inPackage.text).toMatch(/settings of Pack.*agrees with the compiler.\nBoth: code:2/s);
});
