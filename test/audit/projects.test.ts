// The audit of project files passes a sound pasgraph, and fails one that is made faulty.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/folder.ts';
import { ENTRY, environment, PROJECT_ROOT } from '../support/pasgraph.ts';

const FAULTY = pathToFileURL(path.join(PROJECT_ROOT, 'test/audit/faulty-pasgraph.mjs'));
const PROJECT = `<Project><PropertyGroup><MainSource>App.dpr</MainSource>
  <Platform Condition="'$(Platform)'==''">Win32</Platform>
  <DCC_Define>TRIAL;ON_$(Platform.ToUpper());$(DCC_Define)</DCC_Define>
  <DCC_UnitSearchPath>$(BDS)\\lib;$([System.IO.Path]::Combine('..', $(Platform)))</DCC_UnitSearchPath>
</PropertyGroup><Import Project="$(BDS)\\Bin\\CodeGear.Delphi.Targets"/></Project>`;

test.for([
  ['passes a sound pasgraph', undefined, 0, '1 of 1 combinations agree'],
  ['finds a lost define', 'lost define', 1, 'FAULT DCC_Define'],
] as const)('projects %s', ([, fault, exitCode, told], { skip }) => {
  const hasSdk = spawnSync(process.env.DOTNET ?? 'dotnet', ['--list-sdks'], { encoding: 'utf8' }).stdout;
  skip(!hasSdk, 'The .NET SDK is absent: put dotnet on the PATH, or set DOTNET');
  const lab = tempFolder({
    'shop/App.dproj': PROJECT,
    'shop/App.dpr': 'program App; begin end.',
    'faulty/pasgraph.js': `import(${JSON.stringify(FAULTY.href)});`,
  });
  const faulty = fault && { PASGRAPH_DIST: path.join(lab, 'faulty'), FAULTS: fault, REAL_ENTRY: ENTRY };
  const words = [path.join(PROJECT_ROOT, 'audit/main.mjs'), 'projects', path.join(lab, 'shop'), '--count', '1'];
  const env = environment({ ...faulty, DOTNET_CLI_HOME: lab });
  const { status, stdout, stderr } = spawnSync(process.execPath, [...words, '--lab', lab], { encoding: 'utf8', env });
  expect(stdout + stderr).toContain(told);
  expect(status).toBe(exitCode);
});
