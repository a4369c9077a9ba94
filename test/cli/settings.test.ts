// Options, pasgraph.json, and where the cache and the log go.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../support/folder.ts';
import { environment, pasgraph, type TestWorkspace, workspace } from '../support/pasgraph.ts';
import { DOORBELL, dproj, unit } from '../support/sources.ts';

const isLoud = ({ ask }: TestWorkspace) =>
  ask('references', { symbol: 'Ring' }).rows.some(({ file, role }) => file === 'App.dpr' && role === 'call');
const withSettings = (settings: string | Buffer, options: string[] = []) =>
  workspace({ ...DOORBELL, 'pasgraph.json': settings }, options);

test('--define repeats, and the other options are accepted beside it', () => {
  const others = ['--groups', 'strict', '--readonly', '--build-dir', 'out', '--light', 'lib', '--no-light'];
  expect(isLoud(workspace(DOORBELL))).toBe(false);
  expect(isLoud(workspace(DOORBELL, ['--define', 'LOUD', '--define', 'OTHER', ...others]))).toBe(true);
});

test('blanks around a define do not count, wherever it is given', () => {
  const spaces = [
    workspace(DOORBELL, ['--define', ' LOUD\t']),
    withSettings('{"define":[" ", " LOUD "]}'),
    workspace({ ...DOORBELL, 'App.dproj': dproj('App.dpr', { DCC_UnitSearchPath: 'lib', DCC_Define: 'A; LOUD ;B' }) }),
  ];
  expect(spaces.map(isLoud)).toEqual([true, true, true]);
  const answers = spaces[0].askAll([
    ['defines', { name: ' LOUD ' }],
    ['references', { symbol: ' LOUD ', kind: 'define' }],
  ]);
  expect(answers.map(({ rows }) => rows.map(({ line }) => line))).toEqual([[5], [5]]);
});

test('--light leaves a tree unbound, unless --no-light is given too', () => {
  expect(workspace(DOORBELL, ['--light', 'lib']).command(['index']).stdout).toContain('Bound 2 units');
  expect(workspace(DOORBELL, ['--light', 'lib', '--no-light']).command(['index']).stdout).toContain('Bound 3 units');
});

describe('pasgraph.json', () => {
  test.each([
    ['a list', '{"define":["OTHER","LOUD"]}'],
    ['a string for a list, under the plural', '{"defines":"LOUD"}'],
    ['a BOM, a schema and a null', '\uFEFF{"$schema":"x","platform":null,"define":"LOUD","no-light":true}\r\n'],
    ['UTF-16', Buffer.from('\uFEFF{"define":"LOUD","noLight":false}', 'utf16le')],
  ])('takes %s', (_, settings) => {
    expect(isLoud(withSettings(settings))).toBe(true);
  });

  test('a flag replaces the same setting and no other', () => {
    expect(isLoud(withSettings('{"define":"LOUD"}', ['--define', 'OTHER']))).toBe(false);
    expect(isLoud(withSettings('{"define":"LOUD","platform":"Amiga500"}', ['--platform', 'Win64']))).toBe(true);
  });

  test('its paths are relative to it, with either slash', () => {
    const { root } = workspace({
      'pasgraph.json': JSON.stringify({ project: 'src\\app.dpr', libraries: ['third/party'], 'cache-dir': 'kept' }),
      'src/App.dpr': 'program App; uses Bell; begin Ring; end.',
      'src/Unused.pas': unit('Unused', 'procedure Ring;'),
      'third/party/Bell.pas': DOORBELL['lib/Bell.pas'],
    });
    const { stdout } = pasgraph(['--call', 'definition', 'symbol=Ring'], { cwd: path.join(root, 'src') });
    expect(stdout).toContain('third/party/Bell.pas');
    expect(stdout).not.toContain('Unused');
    expect(fs.readdirSync(path.join(root, 'kept'))).toContain('pasgraph.log');
  });

  test.each([
    ['{"define":', 'not valid JSON'],
    ['["App.dproj"]', 'must hold an object'],
    ['{"defnie":"A"}', 'unknown key "defnie". Keys: project, also'],
    ['{"__proto__":{}}', 'unknown key "__proto__"'],
    ['{"libraries":[1]}', '"libraries" must be a string or a list of strings'],
    ['{"studio":23.0}', '"studio" must be a string'],
    ['{"readonly":"yes"}', '"readonly" must be true or false'],
    ['{"groups":"loose"}', '"groups" must be shared or strict'],
    ['{"library":"src\\new"}', '"library" must be written with /'],
    ['{"cacheDir":"a","cache-dir":"b"}', '"cache-dir" sets cache-dir a second time'],
    ['{"platform":"Amiga500"}', 'key "platform": Unknown platform Amiga500'],
    ['{"project":".","library":"gone"}', 'key "library"'],
  ])('%s is refused', (settings, cause) => {
    const { status, stderr } = withSettings(settings).command(['--call', 'status']);
    expect(stderr).toContain(cause);
    expect(stderr).toContain('pasgraph.json');
    expect(status).toBe(2);
  });
});

describe('cache and log', () => {
  const listing = (folder: string) => fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();

  test("they go to the user's cache folder, and nothing into the repository", () => {
    const { root } = workspace(DOORBELL);
    const [home, before] = [tempFolder(), listing(root)];
    const env = environment({ HOME: home, XDG_CACHE_HOME: home, LOCALAPPDATA: home });
    expect(pasgraph(['index'], { cwd: root, env }).status).toBe(0);
    expect(listing(home).join(' ')).toMatch(/index-.*\.sqlite .*pasgraph\.log/);
    expect(listing(root)).toEqual(before);
  });

  test('--log none writes none', () => {
    const { command, root, cache } = workspace(DOORBELL, ['--log', 'none']);
    expect(command(['index']).status).toBe(0);
    expect([...listing(cache), ...listing(root)].filter((name) => /log|none/.test(name))).toEqual([]);
  });

  test('a long log is set aside', () => {
    const { command, root } = workspace({ ...DOORBELL, 'my.log': 'x'.repeat(2 << 20) }, ['--log', 'my.log']);
    command(['--call', 'status']);
    expect(fs.readFileSync(path.join(root, 'my.log'), 'utf8')).toMatch(/^\S+ \[\d+\] pasgraph \S+ opened /);
    expect(fs.statSync(path.join(root, 'my.log.old')).size).toBe(2 << 20);
  });

  test('a log and a cache that cannot be written harm no answer', () => {
    expect(
      isLoud(workspace(DOORBELL, ['--define', 'LOUD', '--log', 'App.dpr/log', '--cache-dir', 'App.dpr/cache'])),
    ).toBe(true);
  });
});
