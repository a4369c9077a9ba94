// `impact` of uncommitted work, commits and ranges.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { environment, workspace } from '../support/pasgraph.ts';
import { linesIn, PRICES, repository, SHOP, TILL } from './support.ts';

const CHEAPER = PRICES.replace('Gross - Tax', 'Gross - 1 - Tax');
const WITHOUT_NET = PRICES.replace(/function Net.*\n(begin\n.*\nend;\n)?/g, '');

test('uncommitted work holds staged, unstaged and untracked files', () => {
  const repo = repository(SHOP);
  repo.commit();
  expect(repo.ask('impact').text).toContain('No file is changed');
  repo.write({ 'Prices.pas': CHEAPER });
  repo.git('add', 'Prices.pas');
  repo.write({
    'Till.pas': TILL.replace('100', '200'),
    'new land/Bägs.pas': 'unit Bägs;\ninterface\nconst Handles = 2;\nimplementation\nend.\n',
    'notes.txt': 'x',
  });
  const { text } = repo.ask('impact');
  for (const part of ['body: Net:13', 'body: Ring:12', 'new land/Bägs.pas [new]', 'added: Handles', '1 other file'])
    expect(text).toContain(part);
});

test("the variables that git gives a hook do not move the repository's top", () => {
  const repo = repository({ 'src/pasgraph.json': '{}', 'src/Prices.pas': PRICES });
  repo.commit();
  const env = environment({ GIT_DIR: path.join(repo.root, '.git') });
  const { stdout } = repo.command(['--project', path.join(repo.root, 'src'), '--call', 'impact'], { env });
  expect(stdout).toContain('No file is changed');
});

test("a commit is its own change, with today's callers; a range spans commits", () => {
  const repo = repository(SHOP);
  const first = repo.commit();
  const second = repo.commit({ 'Prices.pas': CHEAPER });
  repo.commit({ 'Till.pas': TILL.replace('begin', 'begin\n  Net(1);') });
  repo.git('switch', '-qc', 'side', first);
  repo.commit({ 'Prices.pas': PRICES.replace('20', '25') });
  repo.git('switch', '-q', 'main');
  const revs = [second, `${first}..`, 'main...side', 'main..side', first];
  const [own, range, sinceFork, direct, root] = repo.askAll(revs.map((rev) => ['impact', { rev }]));
  expect(linesIn(own, 'changed')).toEqual(['Prices.pas:13']);
  expect(linesIn(own, 'call')).toEqual(['Till.pas:14', 'Till.pas:15']);
  expect(linesIn(range, 'changed')).toEqual(['Prices.pas:13', 'Till.pas:12']);
  expect(linesIn(sinceFork, 'changed')).toEqual(['Prices.pas:6']);
  expect(linesIn(direct, 'changed')).toEqual(['Prices.pas:6', 'Prices.pas:13', 'Till.pas:12']);
  expect(root.text).toMatch(/the first.*\n[\s\S]*added: Rate:6, Net:8, Tax:9/);
});

test('what a past commit broke is reported only while it is still broken', () => {
  const repo = repository(SHOP);
  repo.commit();
  const rev = repo.commit({ 'Prices.pas': WITHOUT_NET });
  repo.commit({ 'Till.pas': `\n${TILL}` });
  expect(linesIn(repo.ask('impact', { rev }), 'broken')).toEqual(['Till.pas:15']);
  repo.commit({ 'Prices.pas': PRICES });
  expect(linesIn(repo.ask('impact', { rev }), 'broken')).toEqual([]);
});

test('a deleted unit leaves its users behind, and a moved one does not', () => {
  const repo = repository(SHOP);
  repo.commit();
  fs.mkdirSync(path.join(repo.root, 'lib'));
  repo.git('mv', 'Prices.pas', 'lib/Prices.pas');
  const moved = repo.ask('impact');
  expect(moved.text).toContain('lib/Prices.pas [was Prices.pas]');
  expect(moved.rows).toEqual([]);
  repo.remove('lib');
  const deleted = repo.ask('impact');
  expect(deleted.text).toContain('Prices.pas [deleted]');
  expect(linesIn(deleted, 'broken')).toEqual(['Till.pas:10', 'Till.pas:14']);
});

test('old contents are read as bytes, so a code page and CRLF make no change', () => {
  const ansi = (text: string) =>
    Buffer.from(text.replace('div Rate', "div Length('é')").replaceAll('\n', '\r\n'), 'latin1');
  const repo = repository({ ...SHOP, 'Prices.pas': ansi(PRICES) });
  repo.commit();
  repo.write({ 'Prices.pas': ansi(CHEAPER) });
  expect(linesIn(repo.ask('impact'), 'changed')).toEqual(['Prices.pas:13']);
});

test('a revision never passes as an option, and no diff driver runs', () => {
  const repo = repository({ ...SHOP, '.gitattributes': '*.pas diff=noisy\n' });
  for (const key of ['diff.external', 'diff.noisy.textconv', 'diff.noisy.command'])
    repo.git('config', key, 'touch ran; cat');
  repo.commit();
  repo.commit({ 'Prices.pas': CHEAPER });
  const revs = ['--output=ran', 'HEAD..--output=ran', 'HEAD; touch ran', 'nowhere', 'HEAD:Prices.pas'];
  for (const { code, text } of repo.askAll(revs.map((rev) => ['impact', { rev }])))
    expect([code, text]).toEqual(['not-found', expect.stringContaining('git knows no commit')]);
  expect(repo.ask('impact', { rev: 'HEAD' }).text).toContain('body: Net');
  expect(repo.git('status', '--porcelain')).toBe('');
});

test('no commit, no repository and no git each get their own answer', () => {
  const repo = repository(SHOP);
  const [work, head] = repo.askAll([['impact'], ['impact', { rev: 'HEAD' }]]);
  expect(work.text).toMatch(/no commit yet[\s\S]*Prices.pas \[new\]/);
  expect([head.code, head.text]).toEqual(['not-found', expect.stringContaining('no commit yet')]);
  expect(workspace(SHOP).ask('impact').text).toMatch(/git rev-parse failed.*Pass diff or targets/);
  const { status, stdout, stderr } = repo.run(['--call', 'impact'], { env: environment({ PATH: repo.cache }) });
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining('git is not on the PATH')]);
});

test('a workspace may be a folder of its repository', () => {
  const files = Object.fromEntries(Object.entries(SHOP).map(([name, text]) => [`app/${name}`, text]));
  const repo = repository(files, ['--project', 'app']);
  repo.commit();
  repo.write({ 'app/Prices.pas': CHEAPER });
  const diffs = [repo.git('diff'), repo.git('diff', '--relative=app')];
  for (const answer of repo.askAll([['impact'], ...diffs.map((diff) => ['impact', { diff }] as [string, object])]))
    expect(linesIn(answer, 'changed')).toEqual(['app/Prices.pas:13']);
});
