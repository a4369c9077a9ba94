// The files tool, through a real client over HTTP.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { needFpc } from '../build/support.ts';
import { FULL } from '../mcp/http-server.ts';
import { writeFiles } from '../support/folder.ts';
import { DOORBELL, unit } from '../support/sources.ts';
import { served } from './support.ts';

type Client = Awaited<ReturnType<typeof served>>['full'];

const LOGO = Buffer.from(Array.from({ length: 40_000 }, (_, at) => (at * at + (at >> 8)) % 251));
const WINDOWS_PROGRAM = Buffer.concat([
  Buffer.from('MZ'),
  Buffer.alloc(58),
  Buffer.from([64, 0, 0, 0]),
  Buffer.from('PE\0\0'),
]);

const sha256 = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex');

function whole(file: string, content: Buffer | string, more: object = {}) {
  const bytes = Buffer.from(content);
  return { file, content: bytes.toString('base64'), sha256: sha256(bytes), ...more };
}

async function download({ done }: Client, file: string, length?: number) {
  const chunks: Buffer[] = [];
  for (let next: object | undefined = { length }; ; ) {
    const [header, content = '', rest] = (await done('files', 'download', { file, ...next })).split('\n');
    if (rest && length) expect(Buffer.from(content, 'base64')).toHaveLength(length);
    chunks.push(Buffer.from(content, 'base64'));
    next = rest ? JSON.parse(rest.replace('Go on with ', '')) : undefined;
    if (next) continue;
    expect(header).toContain(sha256(Buffer.concat(chunks)));
    return Buffer.concat(chunks);
  }
}

test('list and download give what read would, byte for byte', async () => {
  const { full, reader, write, root, ask } = await served({
    ...DOORBELL,
    'Art/Logo.png': LOGO,
    'empty.dat': '',
    '.env': 'SECRET',
    '.gitignore': 'keys.ini\ndumps/\n',
    'keys.ini': 'SECRET',
    'dumps/all.sql': 'SECRET',
  });
  writeFiles(`${root}-beside`, { 'plans.txt': 'SECRET' });
  fs.symlinkSync(`${root}-beside`, path.join(root, 'beside'), 'junction');
  fs.symlinkSync('.env', path.join(root, 'env.txt'));

  expect(await reader.done('files', 'list')).toMatch(/^\.: 2 folders, 4 files.*\n Art\/\n lib\/\n App.dpr /);
  expect(await reader.done('files', 'list')).not.toMatch(/env|git|keys|dumps|beside/);
  expect(await full.done('files', 'list')).toMatch(/ dumps\/\n.* keys.ini 6 /s);
  expect(await full.done('files', 'list')).not.toMatch(/env|git|beside/);
  expect(await reader.done('files', 'list', { file: 'art' })).toContain('Logo.png 40000 ');
  expect(await download(reader, 'art\\logo.png')).toEqual(LOGO);
  expect(await download(reader, 'empty.dat')).toEqual(Buffer.alloc(0));
  expect((await download(full, 'keys.ini')).toString()).toBe('SECRET');

  for (const action of ['list', 'download']) {
    for (const file of ['.env', 'env.txt', '.git/config', '.git/none'])
      expect(await full.refused('files', action, { file })).toContain('hidden');
    for (const file of ['beside/plans.txt', 'BESIDE/plans.txt', '../work-beside/plans.txt', `${root}-beside`])
      expect(await full.refused('files', action, { file })).toContain('outside');
    for (const file of ['keys.ini', 'dumps', 'dumps/all.sql'])
      expect(await reader.refused('files', action, { file })).toContain('read-only');
  }
  expect(await reader.refused('files', 'download', { file: 'Art' })).toContain('use list');
  expect(await reader.refused('files', 'download', { file: 'empty.dat', offset: 1 })).toContain('only 0 bytes');
  write({ 'Art/Logo.png': Buffer.from(LOGO).reverse() });
  expect(
    await reader.refused('files', 'download', { file: 'Art/Logo.png', offset: 9, sha256: sha256(LOGO) }),
  ).toContain('has changed');

  expect(await reader.refused('files', 'upload', whole('a.txt', 'a'))).toContain('read-only');
  const listed = (await reader.client.listTools()).tools.find(({ name }) => name === 'files');
  expect(listed?.inputSchema.properties?.action).toMatchObject({ enum: ['list', 'download'] });
  expect(ask('files', { action: 'list' }).code).toBe('not-allowed');
});

test('an upload is written whole or not at all, can be undone, and changes no settings', async () => {
  const { full, client, root, bytesOf, textOf, has, git } = await served({
    ...DOORBELL,
    'Tool.dpr': 'program Tool; {$I units.txt} begin end.',
    'Art/old.png': 'old',
  });
  const done = (input: object) => full.done('files', 'upload', input);
  const refused = (input: object) => full.refused('files', 'upload', input);
  const chunk = (offset: number, end?: number, file = 'art/New/Logo.png') => ({
    ...whole(file, LOGO, { offset, size: LOGO.length }),
    content: LOGO.subarray(offset, end).toString('base64'),
  });

  expect(await done({ ...chunk(0, 10), dry_run: true })).toContain('would create Art/New/Logo.png');
  expect(await refused(chunk(10))).toContain('Start at offset 0');
  expect(await done(chunk(0, 10_000))).toContain('{"offset":10000}');
  expect(await refused(chunk(20_000))).toContain('has 10000 bytes');
  for (const _ of ['sent', 'sent again']) expect(await done(chunk(10_000, 30_001))).toContain('{"offset":30001}');
  expect(has('Art/New')).toBe(false);
  // A client without a session finishes it.
  expect(await (await client(FULL, '2026-07-28')).done('files', 'upload', chunk(30_001))).toContain(
    'Uploaded Art/New/Logo.png (new)',
  );
  expect(bytesOf('Art/New/Logo.png')).toEqual(LOGO);
  expect(await done(chunk(30_001))).toContain('already holds');
  expect((await full.ask('undo', { force: true })).text).toContain('Undid the upload of Art/New/Logo.png');
  expect(has('Art/New')).toBe(false);

  await done(chunk(0, 10));
  expect(await refused({ ...chunk(10), content: Buffer.alloc(LOGO.length - 10).toString('base64') })).toContain(
    'SHA-256',
  );
  // The oldest of the abandoned ones makes room.
  for (let number = 0; number < 9; number++) await done(chunk(0, 10, `${number}.png`));
  expect(await refused(chunk(10, 20, '0.png'))).toContain('Start at offset 0');
  await done(chunk(10, 20, '1.png'));

  expect(await refused(whole('art/OLD.png', LOGO))).toContain('overwrite: true');
  await done(whole('Art/old.png', LOGO, { overwrite: true, dry_run: true }));
  expect(textOf('Art/old.png')).toBe('old');
  await done(whole('Art/old.png', LOGO, { overwrite: true }));
  expect(bytesOf('Art/old.png')).toEqual(LOGO);
  await full.ask('undo');
  expect(await done(whole('Door.pas', unit('Door', '', 'initialization Knock;'), { overwrite: true }))).toContain(
    'Knock',
  );
  expect((await full.ask('diagnostics', { file: 'Door.pas' })).text).toContain('Knock');
  await full.ask('undo');

  await done(whole('help.md', 'Write <Project><PropertyGroup/></Project>', { dry_run: true }));
  writeFiles(`${root}-beside`, { 'plans.txt': '' });
  fs.symlinkSync(`${root}-beside`, path.join(root, 'beside'), 'junction');
  fs.symlinkSync('Tool.dpr', path.join(root, 'tool.txt'));
  git('config', 'include.path', '../team.ini');
  const imported = Buffer.from('\ufeff<?xml version="1.0"?>\n<Project><PropertyGroup/></Project>', 'utf16le');
  for (const [input, cause] of [
    [whole('a.png', 'a', { size: 2 ** 40 }), '16 MB'],
    [whole('a.png', 'a', { content: 'no base64!' }), 'not base64'],
    [whole('a.png', 'abc', { size: 2 }), 'past the size'],
    [whole('a.png', 'a', { sha256: undefined }), 'sha256'],
    [whole('Art', 'a'), 'program'],
    [whole('a.png/', 'a'), 'folder'],
    [whole('nul.png', 'a'), 'Windows'],
    ...['../a.png', 'beside/a.png'].map((file) => [whole(file, 'a'), 'outside']),
    [whole('.git/hooks/pre-commit', 'a'), 'version control'],
    [whole('team.ini', '[core]'), "git's settings"],
    [whole('.gitattributes', 'a'), 'hidden'],
    [whole('PasGraph.json', '{}'), "pasgraph's own"],
    ...['New.dproj', 'New.LPR', 'fpc.cfg', 'a.targets', 'tool.txt', 'units.txt'].map((file) => [
      whole(file, 'a', { overwrite: true }),
      'Use project or edit',
    ]),
    [whole('common.xml', imported), 'Use project or edit'],
    ...['HEAD', 'build.BAT', 'a.dll'].map((file) => [whole(file, 'a'), '--allow-run']),
    ...['#!/bin/sh', '\x7fELF', WINDOWS_PROGRAM].map((content) => [whole('a.png', content), '--allow-run']),
  ] as [object, string][])
    expect(await refused(input)).toContain(cause);
  expect(git('status', '--porcelain')).toBe('?? beside\n?? tool.txt');
});

test("a build's output can be downloaded, and with --allow-run a library uploaded", async (context) => {
  needFpc(context);
  const { full, reader, cache, bytesOf } = await served(
    { 'Hello.lpr': 'program Hello; begin end.' },
    { flags: ['--allow-run'] },
  );
  const [, output = ''] = /^Output: (.*)$/m.exec((await full.ask('compile')).text) ?? [];
  expect((await download(full, output, 2 ** 20)).equals(fs.readFileSync(output))).toBe(true);
  expect(await full.done('files', 'list')).toContain(`Built:\n ${output} `);
  expect(await reader.done('files', 'list')).not.toContain('Built');
  expect(await reader.refused('files', 'download', { file: output })).toContain('read-only');

  writeFiles(cache, { 'build/Other-01234567/Debug-01234567/bin/Other': '' });
  fs.symlinkSync(path.join(cache, 'pasgraph.log'), `${output}.log`);
  for (const file of [
    path.join(cache, 'build/Other-01234567/Debug-01234567/bin/Other'),
    `${output}.log`,
    path.join(cache, 'pasgraph.log'),
  ])
    await full.refused('files', 'download', { file });

  await full.done('files', 'upload', whole('sqlite3.dll', WINDOWS_PROGRAM));
  expect(bytesOf('sqlite3.dll')).toEqual(WINDOWS_PROGRAM);
  await full.refused('files', 'upload', whole('Hello.lpi', ''));
});
