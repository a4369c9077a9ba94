// The audit of project files passes a sound pasgraph, and fails one that is made faulty.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/folder.ts';
import { runAudit } from './stand-in.ts';

const PROJECT = `<Project><PropertyGroup><MainSource>App.dpr</MainSource>
  <Platform Condition="'$(Platform)'==''">Win32</Platform>
  <DCC_Define>TRIAL;ON_$(Platform.ToUpper());$(DCC_Define)</DCC_Define>
  <DCC_UnitSearchPath>$(BDS)\\lib;$([System.IO.Path]::Combine('..', $(Platform)))</DCC_UnitSearchPath>
</PropertyGroup><Import Project="$(BDS)\\Bin\\CodeGear.Delphi.Targets"/></Project>`;

test.for([
  ['passes a sound pasgraph', undefined, 0, '1 of 1 combinations agree'],
  ['finds a lost define', 'lost define', 1, 'FAULT DCC_Define'],
] as const)('projects %s', async ([, faults, exitCode, told], { skip }) => {
  const hasSdk = spawnSync(process.env.DOTNET ?? 'dotnet', ['--list-sdks'], { encoding: 'utf8' }).stdout;
  skip(!hasSdk, 'The .NET SDK is absent: put dotnet on the PATH, or set DOTNET');
  const lab = tempFolder({
    'shop/App.dproj': PROJECT,
    'shop/App.dpr': 'program App; begin end.',
  });
  const words = ['projects', path.join(lab, 'shop'), '--count', '1', '--lab', lab];
  const { status, stdout, stderr } = await runAudit(words, { faults, env: { DOTNET_CLI_HOME: lab } });
  expect(stdout + stderr).toContain(told);
  expect(status).toBe(exitCode);
});
