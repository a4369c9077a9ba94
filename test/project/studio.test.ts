// Finding RAD Studio, on the documented shapes of its registry keys and files. No real installation is involved.

import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { findStudios } from '../../src/indexer/index.ts';
import { chooseStudio } from '../../src/indexer/project/delphi/installations.ts';
import { tempFolder, writeFiles } from '../support/folder.ts';
import { isolate } from '../support/isolation.ts';
import { jsonLines, workspace } from '../support/pasgraph.ts';
import { dproj, unit } from '../support/sources.ts';

const quoted = (text: string) => `"${text.replace(/["\\]/g, '\\$&')}"`;
const key = (name: string, values: Record<string, string> = {}, ...more: string[]) =>
  [`[${name}]`, ...Object.entries(values).map((pair) => pair.map(quoted).join('=')), ...more, ''].join('\r\n');
const regFile = (...keys: string[]) =>
  Buffer.from(`\ufeffWindows Registry Editor Version 5.00\r\n\r\n${keys.join('\r\n')}`, 'utf16le');
const expandable = (name: string, value: string) => {
  const bytes = Buffer.from(`${value}\0`, 'utf16le')
    .toString('hex')
    .replace(/..(?!$)/g, '$&,');
  return `${quoted(name)}=hex(2):${bytes.replace(/.{60}/g, '$&\\\r\n  ')}`;
};
const properties = (body: string, condition = '') =>
  `<Project><PropertyGroup Condition="${condition}">${body}</PropertyGroup></Project>`;

/** Takes `export KEY FILE`, and notes each call. */
const REG = `#!/bin/sh
cd "\${0%/*}" && echo "$2" >> calls && cp "$(printf %s "$2" | tr '\\\\' -).reg" "$3"
`;

function machine() {
  const top = tempFolder();
  const at = (name: string) => path.join(top, name);
  const USER = 'HKEY_CURRENT_USER\\Software\\Embarcadero\\BDS';
  const MACHINE = 'HKEY_LOCAL_MACHINE\\SOFTWARE\\WOW6432Node\\Embarcadero\\BDS';
  const userKeys = (searchPath: string) =>
    regFile(
      key(USER),
      key(`${USER}\\21.0`, { RootDir: at('uninstalled') }),
      key(`${USER}\\22.0`, { RootDir: `${at('Eleven')}\\` }, '"Count"=dword:00000001'),
      key(`${USER}\\23.0`, { App: 'bds.exe', RootDir: `${at('Стýdio (x86)')}\\` }),
      key(`${USER}\\23.0\\Editor`, { RootDir: 'not this', Note: 'two\r\nlines "quoted"' }),
      key(
        `${USER}\\23.0\\Environment Variables`,
        { KIT: '$(Vendor)\\kit', Platform: 'HPD' },
        expandable('Vendor', at('vendör')),
      ),
      key(`${USER}\\23.0\\Library\\Win32`, { 'Search Path': searchPath, 'Browsing Path': '$(Vendor)\\browsed' }),
      key(`${USER}\\23.0\\Library\\Win64`, { 'Search Path': '$(KIT)\\$(Platform)' }),
    );
  writeFiles(top, {
    'Windows/System32/reg.exe': REG,
    'Windows/System32/HKCU-Software-Embarcadero-BDS.reg': userKeys(
      '$(BDSLIB)\\$(Platform)\\release;$(KIT)\\$(Platform);$(GONE)\\..',
    ),
    'Windows/System32/HKLM-Software-Embarcadero-BDS.reg': regFile(
      key(`${MACHINE}\\22.0`, { Edition: 'Professional' }),
      key(`${MACHINE}\\23.0\\CatalogRepository\\Elements\\Core_Common_Files_Community-23.0`),
    ),
    'Windows/System32/HKCU-Software-Borland-BDS.reg': regFile(
      key('HKEY_CURRENT_USER\\Software\\Borland\\BDS\\5.0', { RootDir: at('Old') }),
      key('HKEY_CURRENT_USER\\Software\\Borland\\BDS\\5.0\\Library', { 'Search Path': '$(BDS)\\extras' }),
    ),
    'uninstalled/bin/left.txt': '',
    'Eleven/bin/dcc32.exe': '',
    'Old/bin/dcc32.exe': '',
    'Old/bin/rsvars.bat': `@SET FrameworkDir=${at('net')}\\\r\n@SET FrameworkVersion=v2.0.50727\r\n`,
    'Old/extras/Kit.pas': unit('Kit', 'const KitSize = 2007;'),
    'net/v2.0.50727/MSBuild.exe': '',
    'net/v4/MSBuild.exe': '',
    'Стýdio (x86)/source/rtl/sys/System.SysUtils.pas': unit('System.SysUtils', 'procedure Beep;'),
    'Стýdio (x86)/bin/rsvars.bat': [
      '@SET BDS=C:\\Where\\It\\Was\\23.0',
      '@SET BDSCOMMONDIR=%PUBLIC%\\Studio\\23.0',
      `@SET FrameworkDir=${at('net')}\\v4`,
      '@SET FrameworkVersion=v4.5',
      '@REM SET LANGDIR=DE',
      'set "LANGDIR=EN"',
      '@SET PLATFORM=',
    ].join('\r\n'),
    'vendör/kit/Win32/Kit.pas': unit('Kit', 'const KitSize = 32;'),
    'vendör/kit/Win64/Kit.pas': unit('Kit', 'const KitSize = 64;'),
    'vendör/kit/own/Mine.pas': unit('Mine', 'const Near = 1;'),
    'vendör/browsed/Seen.pas': unit('Seen', 'const Far = 1;'),
    'data/Embarcadero/BDS/23.0/EnvOptions.proj': properties(
      `<DelphiLibraryPath>${at('Old/extras')}</DelphiLibraryPath>`,
    ),
  });
  fs.chmodSync(at('Windows/System32/reg.exe'), 0o755);
  const env = { PATH: process.env.PATH, SystemRoot: at('Windows'), APPDATA: at('data'), PUBLIC: 'P:', Platform: 'BPC' };
  return {
    top,
    at,
    env,
    userKeys,
    calls: () => fs.readFileSync(at('Windows/System32/calls'), 'utf8').split('\n').length,
  };
}

function ask(env: NodeJS.ProcessEnv, words: string[] = [], shop = application()) {
  const symbols = ['KitSize', 'Near', 'Far'].map((symbol) => `definition {"symbol":"${symbol}"}`);
  const { stdout } = shop.command([...words, '--json', '--script', '-'], {
    env,
    input: ['status {}', ...symbols].join('\n'),
  });
  const [status, ...answers] = jsonLines(stdout);
  return { status: status.text as string, files: answers.map(({ rows }) => rows[0]?.file) };
}

const application = () =>
  workspace({
    'App.dproj': dproj('App.dpr', { ProjectVersion: '18.4', DCC_UnitSearchPath: '$(KIT)\\own' }),
    'App.dpr': 'program App; uses SysUtils, Kit, Mine, Seen; begin end.',
  });

describe.skipIf(process.platform === 'win32')('with a shell script in the place of reg.exe', () => {
  test('the tests see no installed Delphi, wherever it shows', () => {
    const { top, at, env } = machine();
    writeFiles(top, { 'Programs/Embarcadero/Studio/37.0/bin/dcc32.exe': '' });
    const installed = { ...env, ProgramFiles: at('Programs'), Bds: at('Old') };
    expect(findStudios(installed).map(({ version }) => version)).toEqual(
      expect.arrayContaining(['5.0', '23.0', '37.0']),
    );
    expect(findStudios(isolate(installed))).toEqual([]);
    expect(process.env).toEqual(isolate({ ...process.env }));
  });

  test('every installation is listed, the newest first, with its edition and its MSBuild', () => {
    const { at, env } = machine();
    expect(findStudios(env).map(({ version, root, edition, msbuild }) => [version, root, edition, msbuild])).toEqual([
      ['23.0', at('Стýdio (x86)'), 'Community', at('net/v4/MSBuild.exe')],
      ['22.0', at('Eleven'), 'Professional', undefined],
      ['5.0', at('Old'), undefined, at('net/v2.0.50727/MSBuild.exe')],
    ]);
  });

  test("the environment is that of rsvars.bat, with the user's macros and no platform", () => {
    const { at, env } = machine();
    const { environment } = findStudios(env)[0];
    expect(environment).toMatchObject({
      BDS: at('Стýdio (x86)'),
      BDSCOMMONDIR: 'P:\\Studio\\23.0',
      LANGDIR: 'EN',
      KIT: `${at('vendör')}\\kit`,
    });
    expect(Object.keys(environment).filter((name) => /^platform$/i.test(name))).toEqual([]);
  });

  test("Delphi reads and writes in the system's code page, unless the project declares one", () => {
    const { top, env } = machine();
    const codePages = key('HKEY_LOCAL_MACHINE\\SYSTEM\\CurrentControlSet\\Control\\Nls\\CodePage', {
      OEMCP: '866',
      ACP: '1251',
    });
    writeFiles(top, { 'Windows/System32/HKLM-SYSTEM-CurrentControlSet-Control-Nls-CodePage.reg': regFile(codePages) });
    const source = (name: string, bytes: string) => Buffer.from(unit(name, `const S = '${bytes}?';`), 'latin1');
    const space = workspace({
      'a/A.dproj': dproj('A.dpr'),
      'a/A.dpr': 'program A; uses Ansi, Unmarked; begin end.',
      'a/Ansi.pas': source('Ansi', '\xdf'),
      'a/Unmarked.pas': source('Unmarked', '\xd0\xaf'),
      'b/B.dproj': dproj('B.dpr', { DCC_CodePage: '1252' }),
      'b/B.dpr': 'program B; uses Western; begin end.',
      'b/Western.pas': source('Western', '\xdf'),
    });
    const calls = [
      ...['Ansi', 'Unmarked'].map((file) => `edit {"file":"${file}","old":"?","new":"ю"}`),
      ...['Ansi', 'Unmarked', 'Western'].map((file) => `read {"file":"${file}"}`),
    ];
    const answers = jsonLines(space.command(['--json', '--script', '-'], { env, input: calls.join('\n') }).stdout);
    const phrases = ['Written', 'Save it with a BOM', "'Яю'", "'РЇ?'", "'ß?'"];
    expect(answers.map(({ text }) => text)).toEqual(phrases.map((phrase) => expect.stringContaining(phrase)));
  });

  test('$BDS comes first, and its variables do not reach another version', () => {
    const { at, env } = machine();
    const studios = findStudios({ ...env, BDS: `${at('eleven')}/`, BDSCOMMONDIR: 'of 22' });
    const chosen = [undefined, '5', '21.0', 'none'].map((asked) => chooseStudio(studios, asked));
    expect(chosen.map((each) => [each?.version, each?.environment.BDSCOMMONDIR])).toEqual([
      ['22.0', 'of 22'],
      ['5.0', undefined],
      [undefined, undefined],
      [undefined, undefined],
    ]);
  });

  test("the newest compiles, and its registry's library path, browsing path and macros feed the index", () => {
    const { at, env } = machine();
    const { status, files } = ask(env);
    expect(files).toEqual(
      ['kit/Win32/Kit.pas', 'kit/own/Mine.pas', 'browsed/Seen.pas'].map((name) => at(`vendör/${name}`)),
    );
    expect(status).toContain('Delphi 12, Win32');
    expect(status).toContain(`RAD Studio 23.0 (Delphi 12) Community in ${at('Стýdio (x86)')}, with sources`);
    expect(status).toMatch(/Also installed.*RAD Studio 22\.0 \(Delphi 11\) Professional.*RAD Studio 5\.0/);
    expect(ask(env, ['--platform', 'Win64']).files[0]).toBe(at('vendör/kit/Win64/Kit.pas'));
  });

  test.each([
    ['5.0', /Delphi 2007, Win32[\s\S]*it has no sources/, 'Old/extras/Kit.pas'],
    ['21.0', /Delphi 10\.4, Win32[\s\S]*RAD Studio 21\.0 is not installed/, undefined],
    ['none', /Delphi 10\.2, Win32[\s\S]*declarations\nAlso installed/, undefined],
  ])('--studio %s', (version, told, kit) => {
    const { at, env } = machine();
    const { status, files } = ask(env, ['--studio', version]);
    expect(status).toMatch(told);
    expect(files[0]).toBe(kit && at(kit));
  });

  test('the registry is read again only once the IDE has saved its options, or the record is old or damaged', () => {
    const { top, at, env, userKeys, calls } = machine();
    const shop = application();
    const readsAgain = () => {
      const before = calls();
      const [kit] = ask(env, [], shop).files;
      return [calls() > before, kit];
    };
    ask(env, [], shop);
    expect(readsAgain()).toEqual([false, at('vendör/kit/Win32/Kit.pas')]);
    writeFiles(top, {
      'Windows/System32/HKCU-Software-Embarcadero-BDS.reg': userKeys('$(KIT)\\Win64'),
      'data/Embarcadero/BDS/23.0/EnvOptions.proj': '<Project/>',
    });
    const changed = [true, at('vendör/kit/Win64/Kit.pas')];
    expect(readsAgain()).toEqual(changed);
    const record = path.join(shop.cache, 'studio-registry-2.json');
    for (const spoil of [(text: string) => text.replace(/"time":\d+/, '"time":0'), (text: string) => text.slice(9)]) {
      fs.writeFileSync(record, spoil(fs.readFileSync(record, 'utf8')));
      expect(readsAgain()).toEqual(changed);
    }
  });
});

test("without the registry, the IDE's files give the root, the macros and the library path", () => {
  const top = tempFolder({
    'D/Any/source/readme': '',
    'kit/Kit.pas': unit('Kit', 'const KitSize = 1;'),
    'kit/own/Mine.pas': unit('Mine', 'const Near = 1;'),
  });
  const ifUnset = (name: string, value: string) =>
    `<${name} Condition="'$(${name})'==''">${path.join(top, value)}</${name}>`;
  writeFiles(top, {
    'CodeGear/BDS/7.0/environment.proj': properties(ifUnset('BDS', 'D/Any') + ifUnset('KIT', 'kit')),
    'CodeGear/BDS/7.0/EnvOptions.proj': properties('<Win32LibraryPath>$(KIT)</Win32LibraryPath>'),
  });
  const shop = application();
  const { SystemRoot } = process.env;
  const { status, files } = ask({ ...isolate({ SystemRoot }), APPDATA: top }, ['--studio', '7.0'], shop);
  expect(status).toContain('RAD Studio 7.0 (Delphi 2010)');
  expect(files).toEqual([path.join(top, 'kit/Kit.pas'), path.join(top, 'kit/own/Mine.pas'), undefined]);
});

test('a copy of RAD Studio under another name tells its version by rsvars.bat', () => {
  const BDS = tempFolder({ 'bin/RsVars.bat': '@SET BDS=C:\\Embarcadero\\Studio\\22.0\\\r\n' });
  expect(findStudios({ BDS }).map(({ name }) => name)).toEqual(['RAD Studio 22.0 (Delphi 11)']);
});

test('status lists Free Pascal and Lazarus in a Delphi workspace too', () => {
  const FPCDIR = tempFolder({
    'rtl/inc/systemh.inc': '',
    'compiler/version.pas': "version_nr='3';release_nr='3';patch_nr='1';",
  });
  const LAZARUSDIR = tempFolder({ 'lcl/lclbase.lpk': '' });
  const { status } = ask(isolate({ FPCDIR, LAZARUSDIR, SystemRoot: process.env.SystemRoot }));
  expect(status).toContain(`Free Pascal 3.3.1 in ${FPCDIR}; Lazarus in ${LAZARUSDIR}`);
});
