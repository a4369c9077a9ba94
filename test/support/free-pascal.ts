// For tests that need Free Pascal or its sources, which not every machine has.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import type { TestContext } from 'vitest';
import { findProgram } from '../../src/base/process.ts';
import { tempFolder } from './folder.ts';

export function needFreePascalSources({ skip }: TestContext) {
  const isInstalled = [process.env.FPCDIR, '/usr/share/fpcsrc'].some((folder) => folder && fs.existsSync(folder));
  skip(!isInstalled, "Free Pascal's sources are absent: install fpc-source, or set FPCDIR");
}

export function needFreePascal({ skip }: TestContext) {
  skip(!findProgram('fpc', process.env), 'fpc is absent: install fp-compiler and fp-units-rtl');
}

/** Builds in Delphi mode and runs. Gives what it prints, with line ends as blanks, or else the compiler's error. */
export function outputOfProgram(folder: string, words: string[]) {
  const out = tempFolder();
  const program = path.join(out, 'program.exe');
  const build = spawnSync('fpc', ['-Mdelphi', '-B', `-FU${out}`, `-o${program}`, ...words], { cwd: folder });
  if (build.status !== 0) return /.*(Error|Fatal):.*/.exec(String(build.stdout))?.[0] ?? 'no program';
  const { stdout, status } = spawnSync(program, { cwd: out, encoding: 'utf8', timeout: 60_000 });
  return stdout.trim().replace(/\s+/g, ' ') + (status === 0 ? '' : ` and exit code ${status}`);
}
