// The git tool, through a real client over HTTP, on real repositories.
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { unit } from '../support/sources.ts';
import { gitIn, served } from './support.ts';

const APP = 'program App; uses Menu, Wide; begin end.';
const menu = (...lines: string[]) =>
  Buffer.from(['unit Menu;', 'interface', ...lines, 'implementation', 'end.', ''].join('\r\n'), 'latin1');
// In UTF-16, 上 holds a byte that git takes for the end of a line.
const wide = (line: string) =>
  Buffer.from(`\ufeffunit Wide;\r\n// 上上\r\ninterface\r\n${line}\r\nimplementation\r\nend.\r\n`, 'utf16le');
const SOURCES = { 'App.dpr': APP, 'Menu.pas': menu("const A = 'café';"), 'Wide.pas': wide('// один') };
const TEN_LINES = Array.from({ length: 10 }, (_, line) => `line ${line}\n`).join('');

test('history reads as text in any encoding, is bounded, and takes words as words', async () => {
  const { full, reader, git, commit, write, root, ask } = await served({ ...SOURCES, 'notes.txt': TEN_LINES });
  const asked = (action: string, input?: object) => reader.done('git', action, input);
  const first = git('rev-parse', '--short=8', 'HEAD');
  expect(await asked('status')).toBe(`On main at ${first}; no changes`);
  git('mv', 'notes.txt', 'memo.txt');
  commit('Serve thé\n\nSee https://ann:hunter2@example.com/x', {
    'Menu.pas': menu("const A = 'thé';"),
    'Wide.pas': wide('// два'),
  });
  const second = git('rev-parse', '--short=8', 'HEAD');

  const shown = await asked('show');
  for (const part of [
    'Ann: Serve thé',
    "-const A = 'café';\n+const A = 'thé';",
    '-// один\n+// два',
    'R notes.txt → memo.txt',
  ])
    expect(shown).toContain(part);
  expect(shown).not.toContain('hunter2');
  expect(await asked('diff', { rev: 'HEAD~1..HEAD', file: 'menu.PAS' })).toBe(
    `1 file differs from ${first} to ${second}\nM Menu.pas\n@@ -1,5 +1,5 @@\n unit Menu;\n interface\n-const A = 'café';\n+const A = 'thé';\n implementation\n end.`,
  );
  expect(await asked('show', { rev: 'HEAD~1:Wide.pas', lines: '4' })).toBe(`Wide.pas at ${first}, 6 lines\n4 // один`);
  expect(await asked('show', { rev: first, file: 'notes.txt', limit: 1 })).toContain(
    '1 line 0\nCut; go on with {"lines":"2-10"}',
  );
  expect(await asked('show', { limit: 2 })).toMatch(/Cut; .*: M Menu.pas, M Wide.pas, R notes.txt → memo.txt$/);
  expect(await asked('blame', { file: 'Wide.pas', lines: '2-5' })).toContain(
    `${first} 2 // 上上\n${first} 3 interface\n${second} 4 // два\n${first} 5 implementation\n`,
  );
  expect(await asked('log', { file: 'memo.txt' })).toMatch(
    /^2 commits of memo.txt\n.*Serve thé \(HEAD -> main\)\n.*First$/,
  );
  expect(await asked('log', { limit: 1 })).toMatch(/^1 commit; raise limit/);
  expect(await asked('log', { limit: 0 })).toBe('2 commits');
  expect(await asked('log', { message: 'FIRST' })).toContain('1 commit\n');
  expect(await asked('log', { message: '--all' })).toBe('0 commits');
  expect(await asked('branches')).toMatch(new RegExp(`^1 branch\n\\*main ${second} `));

  write({ 'Menu.pas': menu("const A = 'thé';", "const B = 'crème';"), 'memo.txt': TEN_LINES.replaceAll('\n', '\r\n') });
  write({ 'logo.png': Buffer.alloc(64, 1), 'new.txt': 'new' });
  git('add', 'logo.png');
  expect(await asked('status')).toContain(
    'Staged (1):\n A logo.png\nNot staged (2):\n M Menu.pas\n M memo.txt\nUntracked (1):\n new.txt',
  );
  const work = await asked('diff');
  for (const part of [
    "+const B = 'crème';",
    'M memo.txt (same text; the line ends',
    '1 staged change',
    '1 untracked file',
  ])
    expect(work).toContain(part);
  expect(await asked('diff', { staged: true })).toMatch(/^1 file differs.*\nA logo.png \(binary\)$/);
  expect(await asked('diff', { rev: first, files: ['Menu.pas'] })).toContain(
    "-const A = 'café';\n+const A = 'thé';\n+const B",
  );
  expect(await asked('blame', { file: 'Menu.pas', lines: '3-4' })).toContain(
    `${second} 3 const A = 'thé';\nuncommitted 4 const B = 'crème';`,
  );

  const written = path.join(root, 'written');
  for (const [action, input, cause] of [
    ['diff', { rev: `--output=${written}` }, 'knows no commit'],
    ['log', { rev: `HEAD..--output=${written}` }, 'knows no commit'],
    ['log', { file: `--output=${written}` }, 'There is no'],
    ['diff', { files: ['*.pas'] }, 'There is no'],
    ['status', { files: [':(glob)**'] }, 'There is no'],
    ['blame', { file: 'new.txt' }, 'not tracked'],
    ['blame', { file: 'logo.png' }, 'binary'],
    ['blame', { file: 'Menu.pas', lines: '99' }, 'ends at line 6'],
    ['show', { file: 'notes.txt' }, 'has no file'],
    ['status', { rev: 'HEAD' }, 'does not take rev'],
    ['commit', { message: 'x', files: ['.'] }, 'read-only'],
    ['pull', {}, 'read-only'],
  ] as const)
    expect(await reader.refused('git', action, input)).toContain(cause);
  expect(fs.existsSync(written)).toBe(false);

  const listed = async ({ client }: typeof full) => (await client.listTools()).tools.find(({ name }) => name === 'git');
  expect(await listed(reader)).toMatchObject({
    annotations: { readOnlyHint: true },
    inputSchema: { properties: { action: { enum: ['status', 'diff', 'log', 'show', 'blame', 'branches'] } } },
  });
  expect((await listed(reader))?.inputSchema.properties).not.toHaveProperty('branch');
  expect(await listed(full)).toMatchObject({ annotations: { readOnlyHint: false, openWorldHint: true } });
  expect(ask('git', { action: 'status' })).toMatchObject({
    code: 'not-allowed',
    text: expect.stringContaining('HTTP'),
  });
});

test('what read refuses is neither shown, staged, committed nor stashed', async () => {
  const secret = `${TEN_LINES}SECRET\n`;
  const { full, reader, git, commit, write, root, textOf } = await served(
    {
      'shop/pasgraph.json': '{}',
      'shop/App.dpr': 'program App; begin end.',
      'shop/.env': secret,
      'shop/keys.ini': 'SECRET of old\n',
      'other/plans.txt': 'SECRET plans\n',
    },
    { inner: 'shop' },
  );
  git('rm', '-q', 'shop/keys.ini');
  git('mv', 'shop/.env', 'shop/env.txt');
  commit('Tidy', { 'shop/env.txt': TEN_LINES, 'shop/.gitignore': 'keys.ini\n' });
  commit('SECRET work', { 'other/plans.txt': 'SECRET plans, revised\n' });
  write({
    'shop/.env': secret,
    'other/plans.txt': 'SECRET again\n',
    'shop/-n.txt': 'a',
    'shop/keys.ini': 'SECRET now',
  });
  write({ 'shop/pasgraph.json': '{ }', 'shop/App.dpr': 'program App; begin ; end.' });
  fs.symlinkSync('../other/plans.txt', path.join(root, 'shop/link.txt'));
  git('add', 'other');

  for (const [action, input] of [
    ['status', {}],
    ['log', {}],
    ['show', { files: ['App.dpr'] }],
    ['diff', { rev: 'HEAD~2' }],
    ['diff', { rev: 'HEAD~2..HEAD' }],
    ['diff', { staged: true }],
    ...['HEAD', 'HEAD~1', 'HEAD~2'].map((rev) => ['show', { rev }]),
  ] as [string, object][])
    expect(await reader.done('git', action, input)).not.toMatch(/SECRET|\.env|plans|keys|link/);
  expect(await reader.done('git', 'show', { rev: 'HEAD~1' })).toContain('A env.txt');
  expect(await reader.refused('git', 'show', { rev: 'HEAD~2:keys.ini' })).toContain('read-only client');
  expect(await full.done('git', 'show', { rev: 'HEAD~2:keys.ini' })).toContain('SECRET of old');
  for (const rev of [
    'HEAD~2:.env',
    'HEAD:../other/plans.txt',
    'HEAD:other/plans.txt',
    ':0:other/plans.txt',
    git('rev-parse', 'HEAD~2:shop/.env'),
  ])
    expect(await full.refused('git', 'show', { rev })).not.toContain('SECRET');
  for (const file of ['.env', '../other/plans.txt', 'link.txt', 'keys.ini'])
    for (const action of ['blame', 'add']) await full.refused('git', action, { file });

  expect(await full.done('git', 'add', { files: ['.'], dry_run: true })).toContain('would stage 3 files');
  expect(git('diff', '--cached', '--name-only')).toBe('other/plans.txt');
  expect(await full.done('git', 'add', { files: ['.'] })).toContain('Left out: 2 files');
  expect(git('diff', '--cached', '--name-only')).toBe('other/plans.txt\nshop/-n.txt\nshop/App.dpr\nshop/pasgraph.json');
  const staged = git('status', '--porcelain');
  expect(await full.done('git', 'stash', { untracked: true })).toContain('Stashed 2 files');
  expect(git('diff', '--name-only', 'HEAD', 'stash')).toBe('shop/-n.txt\nshop/App.dpr');
  expect([textOf('shop/.env'), textOf('shop/pasgraph.json')]).toEqual([secret, '{ }']);
  await full.done('git', 'stash', { pop: true });
  await full.done('git', 'add', { file: 'App.dpr' });
  expect(git('status', '--porcelain')).toBe(staged);

  const author = 'Bo Li <bo@example.com>';
  expect(await full.refused('git', 'commit', { message: 'All', author })).toContain(
    'Also staged: 1 file hidden or outside',
  );
  await full.done('git', 'commit', { message: '--amend\n\n# kept é', files: ['.'], author });
  expect(git('show', '--name-only', '--format=%an: %B')).toBe(
    'Bo Li: --amend\n\n# kept é\n\n\nshop/-n.txt\nshop/App.dpr\nshop/pasgraph.json',
  );
  expect(git('status', '--porcelain')).toBe('M  other/plans.txt\n?? shop/.env\n?? shop/link.txt');
});

test('switch, stash, pull and push lose no work, and other clients follow', async () => {
  const { full, reader, git, commit, write, remove, root, bytesOf, textOf, has } = await served({
    ...SOURCES,
    '.gitignore': '*.ini\ncache\n',
    'notes.txt': TEN_LINES,
  });
  const done = (action: string, input?: object) => full.done('git', action, input);
  const refused = (action: string, input?: object) => full.refused('git', action, input);
  const [bare, other] = [`${root}.git`, `${root}-other`];
  git('config', 'user.name', 'Server');
  git('config', 'user.email', 'server@example.com');
  expect(await refused('push')).toContain('has none');
  write({ 'notes.txt': 'staged' });
  git('add', 'notes.txt');
  write({ 'notes.txt': TEN_LINES });
  expect(await refused('commit', { message: 'Same', file: 'notes.txt' })).toContain('as in the last commit');
  git('init', '-q', '--bare', '-b', 'main', bare);
  git('remote', 'add', 'origin', bare);
  expect(await done('push', { dry_run: true })).toContain('would push');
  expect(git('ls-remote', bare)).toBe('');
  expect(await done('push')).toContain('new branch origin/main');
  expect(await done('push')).toContain('already at');
  git('clone', '-q', bare, other);
  const colleague = gitIn(other);

  for (const branch of ['-f', '--discard-changes', ':main', 'main:x', '@{-1}', 'HEAD', 'a..b'])
    for (const action of ['switch', 'push', 'pull'])
      expect(await refused(action, { branch })).toContain('no valid name');
  expect(await refused('push', { branch: '+main' })).toContain('no branch +main');
  expect(await refused('push', { remote: bare })).toContain('remote: origin');

  await done('switch', { branch: 'tea', create: true });
  await full.ask('edit', { file: 'Menu.pas', old: 'const A', new: 'const Tea' });
  const tea = bytesOf('Menu.pas');
  expect(await refused('commit', { message: 'Tea' })).toContain('Nothing is staged');
  await done('add', { file: 'Menu.pas' });
  expect(await done('commit', { message: 'Tea' })).toMatch(/^Committed 1 file on tea as \w{8}\n M Menu.pas$/);
  expect((await reader.ask('definition', { symbol: 'Tea' })).isError).toBe(false);
  expect(await done('switch', { branch: 'main' })).toBe('Switched from tea to main; 1 file changes\n M Menu.pas');
  expect(await reader.ask('definition', { symbol: 'Tea' })).toEqual({
    isError: true,
    text: expect.stringMatching(/^Changed: Menu.pas\n/),
  });

  // The journal's entry is of the other branch.
  write({ 'Menu.pas': menu("const Coffee = '';") });
  expect((await full.ask('undo')).text).toContain('would overwrite later work');
  expect(await refused('switch', { branch: 'tea' })).toContain('uncommitted work in Menu.pas');
  write({ 'new.txt': 'new' });
  remove('notes.txt');
  expect(await done('stash', { message: '--all' })).toContain(
    'Stashed 2 files as stash@{0}\n M Menu.pas\n D notes.txt\nLeft: 1 untracked',
  );
  expect(await done('status')).toContain('stash@{0} On main: --all');
  await done('switch', { branch: 'tea' });
  expect(bytesOf('Menu.pas')).toEqual(tea);
  expect(await done('stash', { pop: true })).toContain('Conflicts in Menu.pas');
  expect(textOf('Menu.pas')).toMatch(/Tea.*Coffee/s);
  expect(git('stash', 'list')).toContain('--all');
  expect(await refused('commit', { message: 'x', files: ['.'] })).toContain('conflicts in Menu.pas');
  git('reset', '-q', '--hard');
  await done('switch', { branch: 'main' });
  await done('stash', { pop: true });
  expect([git('status', '--porcelain'), git('stash', 'list')]).toEqual([' M Menu.pas\n D notes.txt\n?? new.txt', '']);
  await done('stash', { untracked: true });
  write({ 'new.txt': 'newer' });
  expect(await refused('stash', { pop: true })).toContain('overwrite new.txt');
  expect([textOf('new.txt'), has('notes.txt')]).toEqual(['newer', true]);

  colleague.commit('Settings', { 'local.ini': 'theirs', cache: 'a file', 'Extra.pas': unit('Extra', '', '') });
  colleague.git('push', '-q', 'origin', 'main', 'main:shared');
  write({ 'local.ini': 'mine', 'cache/mine.txt': 'mine' });
  expect(await refused('pull')).toContain('overwrite cache/mine.txt, local.ini');
  expect(await refused('switch', { branch: 'shared' })).toContain('overwrite cache/mine.txt, local.ini');
  expect(textOf('local.ini')).toBe('mine');
  for (const name of ['local.ini', 'cache']) remove(name);
  expect(await done('pull', { dry_run: true })).toContain('would pull 1 commit');
  expect(has('Extra.pas')).toBe(false);
  expect(await done('pull')).toMatch(/^Pulled 1 commit from origin\/main.*\n A Extra.pas/);
  expect(await done('pull')).toContain('Already up to date');
  expect(await done('branches')).toMatch(
    /^2 branches, and 1 only on a remote\n\*main .*\[origin\/main\]\n tea .*\n origin\/shared /,
  );

  colleague.commit('Log', { 'pasgraph.json': '{"log":"elsewhere"}' });
  colleague.git('push', '-q');
  expect(await refused('pull')).toContain('would change pasgraph.json');
  commit('Mine', { 'mine.txt': '' });
  git('config', 'remote.origin.push', '+refs/heads/*:refs/heads/*');
  expect(await refused('push')).toContain('never forces');
  expect(await refused('pull')).toContain('only fast-forwards');
  expect(colleague.git('ls-remote', 'origin', 'main')).toContain(colleague.git('rev-parse', 'HEAD'));

  // A name is a unique end of a path, unless git knows it as it stands.
  write({ 'lib/Extra.pas': unit('Extra', '', '') });
  remove('Extra.pas');
  expect(await done('commit', { message: 'Out', file: 'Extra.pas' })).toContain('\n D Extra.pas');
  expect(await done('commit', { message: 'In', file: 'extra.pas' })).toContain('\n A lib/Extra.pas');

  git('merge', '-q', '--no-commit', '--no-ff', 'tea');
  expect(await refused('stash')).toContain('merge is under way');
  await done('commit', { message: 'Merge' });
  expect(bytesOf('Menu.pas')).toEqual(tea);

  git('switch', '-q', '--detach');
  commit('Loose', { 'loose.txt': '' });
  expect(await refused('switch', { branch: 'main' })).toContain('leave 1 commit on no branch');
  await done('switch', { branch: 'saved', create: true });
  await done('switch', { branch: 'shared' });
  expect(git('rev-parse', '--abbrev-ref', '@{upstream}')).toBe('origin/shared');
});

test.skipIf(process.platform === 'win32')(
  'it runs no program that a repository names, and shows no credentials',
  async () => {
    const { full, git, write, root, has } = await served({
      ...SOURCES,
      '.gitattributes': '*.pas diff=own merge=own\n*.bin filter=own\n',
      'data.bin': 'one',
    });
    const done = (action: string, input?: object) => full.done('git', action, input);
    const refused = (action: string, input?: object) => full.refused('git', action, input);
    git('init', '-q', '--bare', `${root}.git`);
    git('remote', 'add', 'origin', `${root}.git`);
    const program = `${root}-program`;
    const hooks =
      'pre-commit prepare-commit-msg post-commit post-checkout post-merge pre-push reference-transaction post-index-change';
    for (const file of [program, ...hooks.split(' ').map((name) => path.join(root, '.git/hooks', name))]) {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, `#!/bin/sh\ntouch "${root}/ran"\n`, { mode: 0o755 });
    }
    // A submodule has settings of its own.
    write({ 'sub/.gitattributes': '* filter=inner\n', 'sub/data.txt': 'one' });
    const sub = gitIn(path.join(root, 'sub'));
    for (const words of ['init -q', 'add .', 'commit -qm First']) sub.git(...words.split(' '));
    git('-c', 'core.hooksPath=/dev/null', 'add', 'sub');
    sub.git('config', 'filter.inner.clean', program);
    write({ 'sub/data.txt': 'two' });
    const settings = [
      `[user]\nname=Server\nemail=server@example.com`,
      `[core]\nfsmonitor=${program}\npager=${program}\neditor=${program}\naskPass=${program}`,
      `[diff]\nexternal=${program}\n[diff "own"]\ntextconv=${program}\ncommand=${program}\n[merge "own"]\ndriver=${program}`,
      `[filter "own"]\nclean=${program}\nsmudge=${program}\nrequired=true`,
      `[commit]\ngpgSign=true\n[gpg]\nprogram=${program}\n`,
    ];
    fs.appendFileSync(path.join(root, '.git/config'), settings.join('\n'));

    write({ 'Menu.pas': menu('// one'), 'data.bin': 'two' });
    expect(await done('status')).toContain("git's filter is not run: data.bin");
    expect(await done('diff')).toContain('+// one');
    await done('blame', { file: 'Menu.pas' });
    expect((await full.ask('impact')).text).toContain('Menu.pas');
    expect(has('ran')).toBe(false);
    expect(await refused('add', { files: ['.'] })).toContain('data.bin through the filter own');
    await done('stash', { file: 'Menu.pas' });
    await done('switch', { branch: 'next', create: true });
    write({ 'Menu.pas': menu('// two') });
    expect(await done('commit', { message: 'Two', file: 'Menu.pas' })).toContain('not signed');
    for (const action of ['push', 'show', 'log']) await done(action);
    await done('switch', { branch: 'main' });
    await done('pull', { branch: 'next' });
    expect(await done('stash', { pop: true })).toContain('The stash is kept');

    // It answers only once an edit has gone through, so a push that held a lock would never end.
    const guard = createServer(async (_, response) => {
      await full.ask('edit', { file: 'App.dpr', old: 'begin', new: 'begin ' });
      response.writeHead(401, { 'WWW-Authenticate': 'Basic' }).end();
    });
    onTestFinished(() => void guard.close());
    await once(guard.listen(0, '127.0.0.1'), 'listening');
    const host = `127.0.0.1:${(guard.address() as AddressInfo).port}`;
    const remotes = [
      `[remote "token"]\nurl=http://hunter2@${host}/x`,
      `[remote "password"]\nurl=http://ann:hunter2@${host}/x?key=hunter2\n`,
    ];
    fs.appendFileSync(path.join(root, '.git/config'), remotes.join('\n'));
    for (const remote of ['token', 'password']) {
      const text = await refused('push', { remote });
      expect(text).toContain(host);
      expect(text).not.toContain('hunter2');
    }

    write({ 'team.txt': `[remote "origin"]\nreceivepack=${program}\n` });
    fs.appendFileSync(path.join(root, '.git/config'), '[include]\npath=../team.txt\n');
    expect(await refused('push')).toContain('team.txt');
    expect(has('ran')).toBe(false);
  },
);
