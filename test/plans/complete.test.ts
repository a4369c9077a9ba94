// A rename is complete, or refused: every file of the repository counts.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { linesOf, type TestWorkspace, workspace } from '../support/pasgraph.ts';
import { printing, program, unit } from './small-programs.ts';

const textOf = ({ root }: TestWorkspace, name: string) => fs.readFileSync(path.join(root, name), 'utf8');
const git = ({ root }: TestWorkspace, ...words: string[]) =>
  execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...words], { cwd: root });

const BELLS = { 'app/App.dpr': program('App', 'Bells', 'Ring;'), 'app/Bells.pas': printing('Bells', 'Ring') };
const TOLL = { symbol: 'Bells.Ring', new_name: 'Toll' };
const CHECK = { 'tests/Check.dpr': program('Check', 'Bells', 'Ring;') };

describe('projects that are not members', () => {
  test.each([
    ['exclude', ['--exclude', 'tests']],
    ['include', ['--include', 'app']],
    ['a named project', ['--project', 'app/App.dpr']],
  ])('are bound for a rename under %s, and their namesakes left alone', (_, options) => {
    const other = {
      'tests/own/Own.dpr': program('Own', 'Phones', 'Ring;'),
      'tests/own/Phones.pas': printing('Phones', 'Ring'),
    };
    const shop = workspace({ ...BELLS, ...CHECK, ...other }, options);
    const [plan, change, renamed, after] = shop.askAll([
      ['rename_plan', TOLL],
      ['change_plan', { symbol: 'Bells.Ring' }],
      ['rename', TOLL],
      ['callers', { symbol: 'Bells.Toll' }],
    ]);
    expect(linesOf(plan)).toEqual(['app/App.dpr:5', 'app/Bells.pas:3', 'app/Bells.pas:5', 'tests/Check.dpr:5']);
    expect(linesOf(change)).toContain('tests/Check.dpr:5');
    expect(renamed.text).toContain('4 edits in 3 files, 0 to review');
    expect(textOf(shop, 'tests/Check.dpr')).toContain('Toll;');
    expect(textOf(shop, 'tests/own/Own.dpr')).toContain('Ring;');
    expect(linesOf(after)).toEqual(['app/App.dpr:5']);
  });

  test('refuse a new name that would capture there', () => {
    const check = {
      'tests/Check.dpr': program('Check', 'Roads, Bells', 'Toll;'),
      'tests/Roads.pas': printing('Roads', 'Toll'),
    };
    const { text, code } = workspace({ ...BELLS, ...check }, ['--exclude', 'tests']).ask('rename', TOLL);
    expect([code, text]).toEqual(['changes-meaning', expect.stringMatching(/tests\/Check.dpr:5:1 would mean .*Toll/)]);
  });

  test('count where they spell neither name, but use a unit that does', () => {
    const shop = workspace({
      'App.dpr': program('App', 'Bells', ''),
      'Bells.pas': unit(
        'Bells',
        'type TBell = class(TInterfacedObject) procedure Ring; end;\nIRinger = interface procedure Ring; end;',
        'procedure TBell.Ring; begin end;',
      ),
      'Backup/Old.dpr': program('Old', 'Bells', '{$I body.txt}', 'type TChime = class(TBell, IRinger) end;'),
      'Backup/body.txt': 'TChime.Create.Ring;',
    });
    const plan = shop.ask('rename_plan', { symbol: 'TBell.Ring', new_name: 'Toll' });
    expect(linesOf(plan)).toEqual(['Backup/body.txt:1', 'Bells.pas:3', 'Bells.pas:4', 'Bells.pas:6']);
    const diff =
      '--- a/Bells.pas\n+++ b/Bells.pas\n@@ -4 +4 @@\n-IRinger = interface procedure Ring; end;\n+IRinger = interface procedure Ring; procedure Mute; end;\n';
    expect(shop.ask('impact', { diff }).rows).toContainEqual(
      expect.objectContaining({ file: 'Backup/Old.dpr', role: 'review' }),
    );
  });

  test('take a form along', () => {
    const shop = workspace(
      {
        'App.dpr': program('App', 'Gauges', ''),
        'Gauges.pas': unit(
          'Gauges',
          'uses System.Classes;\ntype TGauge = class(TComponent) FTop: Integer; published property Peak: Integer read FTop write FTop; end;',
        ),
        'Backup/Panel.pas': unit(
          'Panel',
          'uses System.Classes, Gauges;\ntype TPanel = class(TDataModule) Gauge: TGauge; end;',
          '{$R *.dfm}',
        ),
        'Backup/Panel.dfm': 'object Panel: TPanel\n  object Gauge: TGauge\n    Peak = 3\n  end\nend\n',
      },
      [],
    );
    expect(shop.ask('rename', { symbol: 'TGauge.Peak', new_name: 'Crest' }).isError).toBe(false);
    expect(textOf(shop, 'Backup/Panel.dfm')).toContain('Crest = 3');
  });

  test('outside the workspace are planned, stop the rename, and stay as they are under force', () => {
    const shop = workspace({ ...BELLS, ...CHECK }, [], 'app');
    const [plan, refused, forced] = shop.askAll([
      ['rename_plan', TOLL],
      ['rename', TOLL],
      ['rename', { ...TOLL, force: true }],
    ]);
    expect(plan.rows).toContainEqual(expect.objectContaining({ file: 'tests/Check.dpr', role: 'edit' }));
    expect(refused.text).toContain(`start pasgraph with --project ${shop.root}`);
    expect(forced.rows).toContainEqual(expect.objectContaining({ file: 'tests/Check.dpr', role: 'review' }));
    expect([textOf(shop, 'app/App.dpr'), textOf(shop, 'tests/Check.dpr')]).toEqual([
      program('App', 'Bells', 'Toll;'),
      CHECK['tests/Check.dpr'],
    ]);
  });

  test('keep code from being plainly dead, and a change from being called safe', () => {
    const bells = unit(
      'Bells',
      'procedure Ring;\nprocedure Mute;',
      'procedure Ring; begin end;\nprocedure Mute; begin end;',
    );
    const shop = workspace({ ...CHECK, 'app/App.dpr': program('App', 'Bells', ''), 'app/Bells.pas': bells }, [
      '--exclude',
      'tests',
    ]);
    expect(shop.ask('lint', { rules: ['dead-code'] }).rows.map(({ line, caveat }) => [line, caveat])).toEqual([
      [4, undefined],
      [3, 'tests/Check.dpr, which is not indexed, spells it'],
    ]);
    for (const words of [
      ['init', '-q'],
      ['add', '.'],
      ['commit', '-qm', 'first'],
    ])
      git(shop, ...words);
    shop.write({ 'app/Bells.pas': printing('Bells', 'Ring') });
    expect(shop.ask('impact').text).toContain('nothing found broken');
    shop.write({ 'app/Bells.pas': printing('Bells', 'Mute') });
    const { text, rows } = shop.ask('impact');
    expect(text).not.toContain('nothing found broken');
    expect(rows).toContainEqual(expect.objectContaining({ file: 'tests/Check.dpr', line: 5, role: 'review' }));
  });
});

describe('files that cannot be bound', () => {
  test.each([
    ['an include that nothing reads', { 'app/Spare.inc': 'Ring;\n' }, /not indexed:\napp\/Spare.inc/],
    [
      'a unit that is no text',
      { 'app/Noise.pas': Buffer.from('uses Bells; Ring;', 'utf16le') },
      /cannot be read:\napp\/Noise.pas/,
    ],
  ])('stop a rename: %s', (_, files, cause) => {
    expect(workspace({ ...BELLS, ...files }).ask('rename', TOLL).text).toMatch(cause);
  });

  test('do not stop it where they spell neither name', () => {
    const files = { 'app/Spare.inc': '// Ring\nRinging;\n', 'app/Noise.pas': Buffer.alloc(100, 1) };
    expect(workspace({ ...BELLS, ...files }).ask('rename', TOLL).text).toContain('0 to review');
  });
});

describe('git', () => {
  test('a file counts from the moment that git tracks it, whatever .gitignore says', () => {
    const shop = workspace({
      ...BELLS,
      ...CHECK,
      '.gitignore': 'tests/\n',
      'tests/Scratch.dpr': program('Scratch', 'Bells', 'Ring;'),
    });
    const callers = () => linesOf(shop.ask('callers', { symbol: 'Bells.Ring' }));
    git(shop, 'init', '-q');
    expect(callers()).toEqual(['app/App.dpr:5']);
    git(shop, 'add', '-f', 'tests/Check.dpr');
    expect(callers()).toEqual(['app/App.dpr:5', 'tests/Check.dpr:5']);
    git(shop, 'rm', '-q', '--cached', 'tests/Check.dpr');
    expect(callers()).toEqual(['app/App.dpr:5']);
  });

  test('where git cannot tell, status says so and a rename takes the ignored files along', () => {
    const shop = workspace({ ...BELLS, ...CHECK, '.gitignore': 'tests/\n', '.git/index': 'damaged' });
    const [status, plan] = shop.askAll([['status'], ['rename_plan', TOLL]]);
    expect(status.text).toContain('git ls-files failed');
    expect(linesOf(plan)).toContain('tests/Check.dpr:5');
  });
});

describe.skipIf(process.platform === 'win32')('links', () => {
  const link = ({ root }: TestWorkspace, target: string, name: string) => {
    fs.rmSync(path.join(root, name), { force: true });
    fs.symlinkSync(target, path.join(root, name));
  };

  test('a linked file is one unit, takes the includes beside the link, and is not moved away from it', () => {
    const bells = unit('Bells', '{$I local.inc}\nprocedure Ring;', 'procedure Ring; begin end;');
    const shop = workspace({
      ...BELLS,
      'app/Bells.pas': bells,
      'app/local.inc': '',
      'tests/local.inc': 'const Loud = 1;',
      'tests/Check.dpr': program('Check', 'Bells', 'Ring; Writeln(Loud);'),
    });
    link(shop, '../app/Bells.pas', 'tests/Bells.pas');
    const [callers, problems, moved] = shop.askAll([
      ['callers', { symbol: 'Ring' }],
      ['diagnostics'],
      ['rename', { symbol: 'Bells', new_name: 'Chimes' }],
    ]);
    expect(linesOf(callers)).toEqual(['app/App.dpr:5', 'tests/Check.dpr:5']);
    expect(problems.rows).toEqual([]);
    expect(moved.text).toContain('the link tests/Bells.pas would lead nowhere');
  });

  test('a linked folder is followed when it is turned, and its project follows a unit that is renamed', () => {
    const shop = workspace({
      'app/App.dpr': program('App', "Bells in 'lib\\Bells.pas'", 'Ring;'),
      'v1/Bells.pas': printing('Bells', 'Ring'),
      'v2/Bells.pas': printing('Bells', 'Ring'),
    });
    const home = () => shop.ask('definition', { file: 'app/App.dpr', line: 5, column: 1 }).rows[0].file;
    link(shop, '../v1', 'app/lib');
    expect(home()).toBe('v1/Bells.pas');
    link(shop, '../v2', 'app/lib');
    expect(home()).toBe('v2/Bells.pas');
    expect(shop.ask('rename', { file: 'v2/Bells.pas', line: 1, column: 6, new_name: 'Chimes' }).isError).toBe(false);
    expect(textOf(shop, 'app/App.dpr')).toContain("Chimes in 'lib\\Chimes.pas'");
  });
});
