// pasgraph.json is kept in users' repositories. The files in frozen/ are never edited: a new key gets a new file.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { OPTIONS } from '../../src/service/options.ts';
import { resolveSettings } from '../../src/service/workspace/settings.ts';
import { coldWorkspace, command, jsonLines } from '../support/pasgraph.ts';
import { unit } from '../support/sources.ts';

const FROZEN = path.join(import.meta.dirname, 'frozen');
const frozen = fs.readdirSync(FROZEN).map((name) => [name, fs.readFileSync(path.join(FROZEN, name), 'utf8')]);

const SHOP = {
  'src/app/App.dproj': `<Project><PropertyGroup><MainSource>App.dpr</MainSource></PropertyGroup>
    <ItemGroup><BuildConfiguration Include="Debug"/><BuildConfiguration Include="Release"/></ItemGroup></Project>`,
  'src/app/App.dpr': Buffer.from(
    'program App; uses Bell, Kit; begin {$IFDEF TRIAL}Ring;{$ENDIF} { \xe4\xe0 } end.',
    'latin1',
  ),
  'src/app/kit/Kit.pas': unit('Kit'),
  'src/app/Door_old.pas': unit('Door_old', 'uses Bell;', 'initialization Ring;'),
  'src/demo/Demo.dpr': 'program Demo; begin end.',
  'tools/Tool.dpr': 'program Tool; begin end.',
  'vendor/Bell.pas': unit('Bell', 'procedure Ring;'),
};

test.each(frozen)('%s still means what it meant', (_, text) => {
  const { root } = coldWorkspace({ ...SHOP, 'pasgraph.json': text });
  const input = 'status {}\nreferences {"symbol":"Ring"}';
  const [status, references] = jsonLines(command(['--json', '--script', '-'], { cwd: root, input }).stdout);
  for (const told of ['2 members', 'Delphi 11, Win64, Release: App', 'Win64, default: Tool']) {
    expect(status.text).toContain(told);
  }
  expect(status.text).toContain('Units: 2 own, 2 library');
  expect(references.rows.map(({ role }) => role)).toEqual(['call']);
  expect(references.text).toContain('да');
  expect(fs.readdirSync(path.join(root, 'out')).sort()).toEqual(['cache', 'my.log']);
  expect(resolveSettings({}, root, undefined)).toMatchObject({
    buildFolder: path.join(root, 'out', 'build'),
    dataFolder: path.join(root, 'out', 'data'),
    readonly: true,
    workspace: { noLight: true },
  });
});

test('every spelling of every key is in a frozen file', () => {
  const kept = frozen.flatMap(([, text]) => Object.keys(JSON.parse(text)));
  const spellings = OPTIONS.filter(({ isFlagOnly }) => !isFlagOnly).flatMap(({ key, flag, plural }) => [
    key,
    flag,
    plural ?? key,
  ]);
  expect(spellings.filter((name) => !kept.includes(name))).toEqual([]);
});
