// Which folder is indexed when the client offers roots.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { CLIENT_KINDS, connect } from '../support/client.ts';
import { tempFolder, writeFiles } from '../support/folder.ts';
import { workspace } from '../support/pasgraph.ts';
import { unit } from '../support/sources.ts';

/** A project that tells by its one constant which it is. */
const project = (name: string) => ({ 'src/App.dpr': `program App; const Home${name} = 1; begin end.` });

async function homeOf({ ask }: Awaited<ReturnType<typeof connect>>) {
  return (await ask('find', { query: 'Home*' })).text.match(/Home[A-Z]\w+/)?.[0];
}

function addWorktree(main: string) {
  const [tree, gitFolder] = [path.join(main, '.trees', 'fix'), path.join(main, '.git', 'worktrees', 'fix')];
  fs.mkdirSync(gitFolder, { recursive: true });
  writeFiles(tree, { ...project('Tree'), '.git': `gitdir: ${gitFolder}\n` });
  return tree;
}

test('the first root with a Pascal project is taken, whatever its name', async () => {
  const other = path.join(tempFolder(), 'my café #1');
  writeFiles(other, project('Other'));
  const [notes, later] = [tempFolder({ 'notes.md': '' }), tempFolder(project('Later'))];
  const roots = () => [path.join(other, 'gone'), notes, other, later];
  expect(await homeOf(await connect(workspace(project('Start')), { roots }))).toBe('HomeOther');
});

test('the root that holds the working folder or CLAUDE_PROJECT_DIR comes first', async () => {
  const [start, added, claude] = [
    workspace(project('Start')),
    tempFolder(project('Added')),
    tempFolder(project('Claude')),
  ];
  const below = { ...start, root: path.join(start.root, 'src') };
  expect(await homeOf(await connect(below, { roots: () => [added, start.root] }))).toBe('HomeStart');
  const env = { CLAUDE_PROJECT_DIR: claude };
  expect(await homeOf(await connect(start, { roots: () => [added, claude], env }))).toBe('HomeClaude');
});

test('--project wins over roots', async () => {
  const other = tempFolder(project('Other'));
  const start = workspace(project('Start'), ['--project', 'src/App.dpr']);
  expect(await homeOf(await connect(start, { roots: () => [other] }))).toBe('HomeStart');
});

test.each(CLIENT_KINDS)(
  'a client of %s is followed into a worktree and back, each with its own index',
  async (kind) => {
    const main = workspace(project('Main'));
    const tree = addWorktree(main.root);
    let roots = [main.root];
    const server = await connect(main, { kind, roots: () => roots });
    const homeWith = async (changed: string[]) => {
      roots = changed;
      if (kind !== '2026-07-28') await server.client.sendRootsListChanged();
      return homeOf(server);
    };
    expect(await homeOf(server)).toBe('HomeMain');
    expect(await homeWith([tree, main.root])).toBe('HomeTree');
    expect(await homeWith([main.root, tree])).toBe('HomeMain');
    expect(fs.readdirSync(main.cache).filter((name) => name.endsWith('.sqlite'))).toHaveLength(2);
  },
);

test('a relative --library that the root lacks stays where the server started', async () => {
  const other = tempFolder({ 'App.dpr': 'program App; uses Kit; begin end.' });
  const start = workspace({ 'kits/Kit.pas': unit('Kit', 'const Spanner = 1;') }, ['--library', 'kits']);
  const { ask } = await connect(start, { roots: () => [other] });
  expect((await ask('definition', { symbol: 'Spanner' })).text).toContain('kits/Kit.pas');
});

test.each([
  ['are none', () => []],
  ['cannot be listed', () => Promise.reject(new Error('no'))],
])('the working folder serves when the roots %s', async (_, roots) => {
  expect(await homeOf(await connect(workspace(project('Start')), { roots }))).toBe('HomeStart');
});

test('without initialize, calls at once all wait for the roots, and a client that cannot list them loses one call', async () => {
  const kind = '2026-07-28';
  const other = tempFolder(project('Other'));
  const server = await connect(workspace(project('Start')), { kind, roots: () => [other] });
  expect(await Promise.all([homeOf(server), homeOf(server)])).toEqual(['HomeOther', 'HomeOther']);
  const broken = await connect(workspace(project('Start')), {
    kind,
    roots: () => Promise.reject(new Error('no roots')),
  });
  await expect(homeOf(broken)).rejects.toThrow('no roots');
  expect(await homeOf(broken)).toBe('HomeStart');
});

test('roots that come late hold no call up for good, and still count', async () => {
  const other = tempFolder(project('Other'));
  let release = (_: string[]) => {};
  const late = new Promise<string[]>((resolve) => {
    release = resolve;
  });
  const server = await connect(workspace(project('Start')), { roots: () => late });
  expect(await homeOf(server)).toBe('HomeStart');
  release([other]);
  await expect.poll(() => homeOf(server), { timeout: 60_000 }).toBe('HomeOther');
});
