// Text from outside the workspace and its libraries reaches no answer, and what projects name out there still does.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { needFpc } from '../build/support.ts';
import { connect } from '../support/client.ts';
import { type Files, writeFiles } from '../support/folder.ts';
import { type Answer, type Call, workspace } from '../support/pasgraph.ts';
import { dproj, unit } from '../support/sources.ts';

/** The root is `work`, so this folder's path begins like the root's. */
const PRIVATE = {
  'work-private/Keys.inc': "const VaultCode = 'hush';",
  'work-private/Vault.pas': unit('Vault', "const VaultCode = 'hush';"),
  'work-private/Vault.dfm': 'object Shop: TShop\n  object hush: TButton\n  end\nend\n',
  'work-private/Teller.dpr': 'program Teller; uses Vault; const hush = 1; begin end.',
};
const QUESTIONS: Call[] = [
  ['status'],
  ['find', { query: 'Vault*', scope: 'all' }],
  ['find', { query: 'hus*', scope: 'all' }],
  ['source', { symbol: 'VaultCode' }],
  ['outline', { file: 'Shop.pas' }],
  ['diagnostics'],
  ['defines', { file: 'Shop.pas' }],
  ['references', { symbol: 'Sell' }],
  ['rename_plan', { symbol: 'Sell', new_name: 'Vend' }],
  ['rename_plan', { symbol: 'Shop', kind: 'unit', new_name: 'Store' }],
  ['lint'],
];
// Windows lets only administrators make a link to a file.
const testWithFileLinks = test.skipIf(process.platform === 'win32');

const shopWith = (declarations: string) =>
  unit('Shop', `${declarations}\nprocedure Sell;`, 'procedure Sell; begin end;');

function shop(files: Files, beside: Files = {}, options: string[] = []) {
  const main = { 'App.dpr': 'program App; uses Shop; begin Sell; end.', 'Shop.pas': shopWith('') };
  const made = workspace({ ...main, ...files }, options);
  const outside = (name: string) => path.join(made.root, '..', name);
  writeFiles(outside('.'), { ...PRIVATE, ...beside });
  const link = (name: string, target: string) =>
    fs.symlinkSync(outside(target), path.join(made.root, name), 'junction');
  return { ...made, outside, link };
}

const textOf = (answers: Answer[]) => answers.map(({ text }) => text).join('\n');

test('an include outside is refused, and status names it with the remedy', () => {
  const app = shop({});
  const absolute = app.outside('work-private/Keys.inc');
  app.link('linked', 'work-private');
  app.write({ 'Shop.pas': shopWith(`{$I ..\\work-private\\Keys.inc}\n{$I '${absolute}'}\n{$I linked/Keys.inc}`) });
  const answers = app.askAll(QUESTIONS);
  expect(textOf(answers)).not.toContain('hush');
  expect(answers.filter(({ isError }) => isError)).toMatchObject([{ tool: 'source', code: 'not-found' }]);
  expect(answers[0].text).toMatch(/Includes refused.* \(3\): .*Keys\.inc at Shop\.pas:\d.*\n Remedy: .*--library/);
  expect(answers[0].text).not.toContain('Missing includes');
});

test("a compiler's messages do not quote an include outside", (context) => {
  needFpc(context);
  const app = shop(
    { 'Free.lpr': 'program Free; {$I ../other/Bad.inc} begin end.' },
    { 'other/Bad.inc': 'const X = hush;' },
  );
  const { text } = app.ask('compile', { member: 'Free' });
  expect(text).toMatch(/failed.*Bad\.inc\n.*withheld/s);
  expect(text).not.toContain('hush');
});

test('the remedy works, and what it let in goes when it is taken back', () => {
  const { run } = shop({ 'Shop.pas': shopWith('{$I ../work-private/Keys.inc}') });
  const answerWith = (...words: string[]) => run([...words, '--call', 'source', 'symbol=VaultCode']).stdout;
  const refusal = answerWith();
  expect(refusal).toContain('No declaration of VaultCode');
  expect(refusal).not.toContain('hush');
  expect(answerWith('--library', '../work-private')).toContain('hush');
  expect(answerWith()).toBe(refusal);
});

test('a linked folder gives no unit and no project', () => {
  const app = shop({ 'Shop.pas': shopWith("uses Vault in 'linked/Vault.pas';") });
  app.link('linked', 'work-private');
  const answers = app.askAll([...QUESTIONS, ['read', { file: 'linked/Vault.pas' }]]);
  expect(textOf(answers)).not.toMatch(/hush|Teller/);
  expect(answers[0].text).toMatch(/linked is a link that leads outside.*\n Remedy: /);
});

testWithFileLinks('a unit, form or project that is a link is not read', () => {
  const app = shop({ 'Shop.pas': unit('Shop', 'uses Vault; type TShop = class end; procedure Sell;', '{$R *.dfm}') });
  app.link('Vault.pas', 'work-private/Vault.pas');
  app.link('Shop.dfm', 'work-private/Vault.dfm');
  app.link('Teller.dpr', 'work-private/Teller.dpr');
  const reads = ['Vault.pas', 'Shop.dfm', 'Teller.dpr'].map((file): Call => ['read', { file }]);
  const answers = app.askAll([...QUESTIONS, ...reads, ['form', { file: 'Shop.dfm' }]]);
  expect(textOf(answers)).not.toContain('hush');
  expect(answers[0].text).toMatch(/Files refused \(1\): Vault\.pas .*outside the workspace/);
});

testWithFileLinks('a server sees a file turn into a link, and back', async () => {
  const app = shop({ 'Shop.pas': shopWith('{$I Keys.inc}'), 'Keys.inc': "const VaultCode = 'open';" });
  const { ask } = await connect(app);
  const code = async () => (await ask('source', { symbol: 'VaultCode' })).text;
  expect(await code()).toContain('open');
  app.remove('Keys.inc');
  app.link('Keys.inc', 'work-private/Keys.inc');
  const refusal = await code();
  expect(refusal).toContain('No declaration of VaultCode');
  expect(refusal).not.toMatch(/hush|'open'/);
  app.remove('Keys.inc');
  app.write({ 'Keys.inc': "const VaultCode = 'ajar';" });
  expect(await code()).toContain('ajar');
});

testWithFileLinks('a later run sees that a copy has replaced a link', () => {
  const app = shop({ 'Shop.pas': shopWith('{$I Keys.inc}') });
  app.link('Keys.inc', 'work-private/Keys.inc');
  expect(app.ask('source', { symbol: 'VaultCode' }).code).toBe('not-found');
  app.remove('Keys.inc');
  app.write({ 'Keys.inc': PRIVATE['work-private/Keys.inc'] });
  expect(app.ask('source', { symbol: 'VaultCode' }).text).toContain('hush');
});

test('a path that a caller names outside gets one refusal, whether or not the file exists', () => {
  const app = shop({});
  const calls = (name: string) =>
    [`../work-private/${name}`, `..\\work-private\\${name}`, app.outside(`work-private/${name}`)].flatMap((file) =>
      ['read', 'outline', 'diagnostics', 'defines'].map((tool): Call => [tool, { file }]),
    );
  const [there, notThere] = [app.askAll(calls('Vault.pas')), app.askAll(calls('Absent.pas'))];
  expect(there.map(({ code }) => code)).toEqual(there.map(() => 'not-found'));
  expect(textOf(there)).toBe(textOf(notThere).replaceAll('Absent', 'Vault'));
});

test('a diff leads nowhere outside, not even by changing a project', () => {
  const app = shop({ 'Shop.pas': 'unit Shop;\ninterface\nprocedure Sell;\nimplementation\nend.\n' });
  const vault = PRIVATE['work-private/Vault.pas'].split('\n')[0];
  const program = '-program App; uses Shop; begin Sell; end.';
  const include = '--- a/Shop.pas\n+++ b/Shop.pas\n@@ -2,1 +2,2 @@\n interface\n+{$I ../work-private/Keys.inc}\n';
  const answers = app.askAll(
    [
      `--- a/../work-private/Vault.pas\n+++ b/../work-private/Vault.pas\n@@ -1,1 +1,2 @@\n ${vault}\n+// more\n`,
      '--- a/../work-private/Keys.inc\n+++ b/Keys.inc\n@@ -0,0 +1,1 @@\n+const Added = 1;\n',
      include,
      `--- a/App.dpr\n+++ b/App.dpr\n@@ -1 +1 @@\n${program}\n+program App; uses Shop, Vault in '../work-private/Vault.pas'; begin end.\n${include}`,
    ].map((diff) => ['impact', { diff }]),
  );
  expect(answers.map(({ isError }) => isError)).toEqual([false, false, false, false]);
  expect(answers[0].text).toContain('Not compared');
  expect(textOf(answers)).not.toMatch(/hush|VaultCode/);
});

test('a revision is never taken for an option', () => {
  const app = shop({});
  const git = (...words: string[]) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.org', ...words], { cwd: app.root });
  git('init', '-q');
  git('add', '.');
  git('commit', '-qm', 'first');
  const option = `--output=${app.outside('written')}`;
  const revisions = [option, ` ${option}`, `HEAD..${option}`, `${option}...HEAD`, `HEAD ${option}`, '--all', '-h'];
  const [known, ...others] = app.askAll(['HEAD', ...revisions].map((rev) => ['impact', { rev }]));
  expect(known.text).toContain('"first"');
  for (const { code, text } of others)
    expect([code, text]).toEqual(['not-found', expect.stringContaining('no commit')]);
  expect(fs.existsSync(app.outside('written'))).toBe(false);
});

test('search paths, members and `in` paths outside are read, with their includes and forms', () => {
  const constant = (name: string) => `const ${name} = 1;`;
  const app = shop(
    {
      'All.groupproj':
        '<Project><ItemGroup><Projects Include="App.dproj"/><Projects Include="..\\tool\\Tool.dpr"/></ItemGroup></Project>',
      'App.dproj': dproj('App.dpr', { DCC_UnitSearchPath: '..\\suite\\src;linked', DCC_IncludePath: '..\\includes' }),
      'App.dpr': "program App; uses Shop, Suite, Vendor, Pinned in '..\\pinned\\Pinned.pas'; begin end.",
      'Shop.pas': shopWith('{$I Common.inc}'),
      'Free.lpr': "program Free; uses Lone in '../lone/lone.pas'; begin end.",
    },
    {
      'includes/Common.inc': constant('FromIncludePath'),
      'lone/lone.pas': unit('Lone', constant('FromFreePascal')),
      'pinned/Pinned.pas': unit('Pinned', 'type TPinned = class end; {$I sub\\More.inc}', '{$R *.dfm}'),
      'pinned/Pinned.dfm': 'object PinnedForm: TPinned\nend\n',
      'pinned/sub/More.inc': constant('FromInPath'),
      'suite/src/Suite.pas': unit('Suite', '{$I ..\\Suite.inc}'),
      'suite/Suite.inc': constant('FromAboveLibrary'),
      'tool/Tool.dpr': `program Tool; ${constant('FromMember')} begin end.`,
      'vendor/Vendor.pas': unit('Vendor', constant('FromNamedLink')),
    },
  );
  app.link('linked', 'vendor');
  const calls: Call[] = [['find', { query: 'From*' }], ['read', { file: 'Pinned.dfm' }], ['status']];
  // The second time, from the cache.
  for (const [found, form, status] of [app.askAll(calls), app.askAll(calls)]) {
    expect(found.text.match(/From[A-Z]\w+(?= =)/g)?.sort()).toEqual(
      ['AboveLibrary', 'FreePascal', 'InPath', 'IncludePath', 'Member', 'NamedLink'].map((name) => `From${name}`),
    );
    expect(form.text).toContain('PinnedForm');
    expect(status.text).not.toContain('outside the workspace');
  }
});

test("an include elsewhere in the root's repository is read", () => {
  const { root, run } = workspace({
    'app/App.dpr': 'program App; {$I ../common/Defaults.inc} begin end.',
    'common/Defaults.inc': 'const Retries = 3;',
  });
  expect(run(['--call', 'source', 'symbol=Retries'], { cwd: path.join(root, 'app') }).stdout).toContain('Retries = 3');
});
