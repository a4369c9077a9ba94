// Asks the .NET SDK's MSBuild what a project file evaluates to. No target runs.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const DOTNET = process.env.DOTNET ?? 'dotnet';
/** Delphi 2007 keeps its targets in MSBuild's own folder, where no stand-in can be put. */
const OLD_IMPORT = /<Import Project="\$\(MSBuildBinPath\)[^>]*\/>/i;

export function msbuildVersion() {
  try {
    return execFileSync(DOTNET, ['msbuild', '-version', '-nologo'], { encoding: 'utf8', stdio: 'pipe' }).trim();
  } catch {
    throw new Error(`${DOTNET} msbuild does not run. Install the .NET SDK 8 or later, or name dotnet in DOTNET.`);
  }
}

/** The environment for both sides: a RAD Studio whose targets are empty, and a user who has set nothing. */
export function standInStudio(scratch) {
  const root = path.join(scratch, 'studio');
  for (const folder of ['Bin', 'bin']) {
    fs.mkdirSync(path.join(root, folder), { recursive: true });
    fs.writeFileSync(path.join(root, folder, 'CodeGear.Delphi.Targets'), '<Project/>');
  }
  const below = (name) => path.join(root, name);
  const studio = { BDS: root, DELPHI: root, BDSLIB: below('lib'), BDSBIN: below('bin'), BDSINCLUDE: below('include') };
  const quiet = { DOTNET_CLI_TELEMETRY_OPTOUT: '1', DOTNET_NOLOGO: '1', TMPDIR: scratch };
  return { ...process.env, ...quiet, ...studio, BDSCOMMONDIR: below('common'), APPDATA: below('user') };
}

/** `{ values }` by property, or `{ refusal }`. */
export function evaluate(file, globals, properties, { scratch, environment, timeout }) {
  const text = fs.readFileSync(file, 'latin1');
  const evaluated = OLD_IMPORT.test(text) ? path.join(scratch, path.basename(file)) : file;
  if (evaluated !== file) fs.writeFileSync(evaluated, text.replace(OLD_IMPORT, ''), 'latin1');
  const given = Object.entries(globals).map(([name, value]) => `-p:${name}=${value}`);
  const words = ['msbuild', evaluated, '-noAutoResponse', `-getProperty:${properties.join(',')}`, ...given];
  const options = { cwd: scratch, env: environment, encoding: 'utf8', timeout: timeout * 1000 };
  const { status, stdout, stderr, error } = spawnSync(DOTNET, words, options);
  if (error) throw error;
  if (status === 0) return { values: JSON.parse(stdout).Properties };
  return { refusal: /MSB\d+/.exec(stdout + stderr)?.[0] ?? `exit ${status}`, output: (stdout + stderr).trim() };
}
