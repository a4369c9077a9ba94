// Finds the debug adapter for a program. It is asked for each list of tools, so it loads little and rarely starts a process.
import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { cached } from '../../base/collections.ts';
import { type Environment, variableIn } from '../../base/environment.ts';
import { QueryError } from '../../base/errors.ts';
import { ifPossible } from '../../base/if-possible.ts';
import { newestFirst } from '../../base/paths.ts';
import { findProgram, runProcessSync } from '../../base/process.ts';
import { namesIn } from '../build/folder.ts';

export type Family = 'fpc' | 'delphi';

export interface AdapterCommand {
  program: string;
  args: string[];
}

const OLDEST_GDB = 14;
const DELPHI_ADAPTER = 'VisualStudioCodeDelphiDebugger';
/** No start-up file is read, no script that a program names is run, and no symbols are downloaded. */
const GDB_ARGUMENTS = ['-q', '-nx', '-iex', 'set auto-load off', '-i=dap'];
const INSTALL: Record<Family, string> = {
  fpc: `For Free Pascal, install gdb ${OLDEST_GDB} or later, with Python (apt install gdb, or micromamba install -c conda-forge gdb), and put it on the PATH.`,
  delphi: 'For Delphi on Windows, install github.com/csm101/delphi-visual-studio-code-debugger.',
};
const OR_ANOTHER = 'Or pass --debugger with the path of a debug adapter.';

const versions = new Map<string, number>();

/** gdb's DAP is a Python package in its data folder. Where that folder is not in the usual place, its version decides. */
function speaksDap(gdb: string): boolean {
  const scripts = path.join(path.dirname(realpathSync(gdb)), '..', 'share', 'gdb', 'python', 'gdb');
  if (existsSync(scripts)) return existsSync(path.join(scripts, 'dap'));
  const version = (): number => {
    const banner = ifPossible(() => runProcessSync(gdb, ['-nx', '--version'], { limitMs: 5000 }).head.toString());
    return Number(/ (\d+)\.\d/.exec(banner?.replace(/\(.*?\)/, '') ?? '')?.[1] ?? 0);
  };
  return cached(versions, gdb, version) >= OLDEST_GDB;
}

function findInstalled(family: Family, environment: Environment): string | undefined {
  if (family === 'fpc') return findProgram('gdb', environment, [], speaksDap);
  const extensions = path.join(variableIn(environment, 'USERPROFILE') ?? '', '.vscode', 'extensions');
  const names = namesIn(extensions).filter((name) => /^[\w-]+\.delphi-(win64-)?debug/i.test(name));
  const folders = names.sort(newestFirst).map((name) => path.join(extensions, name));
  return findProgram(DELPHI_ADAPTER, environment, folders);
}

function tooOld(environment: Environment): string {
  const gdb = findProgram('gdb', environment);
  return gdb && !speaksDap(gdb) ? ` ${gdb} does not speak the Debug Adapter Protocol.` : '';
}

/** What to install, if there is no adapter at all. */
export function lackOfAdapter(given: string | undefined, environment: Environment): string | undefined {
  if (given ?? findInstalled('fpc', environment) ?? findInstalled('delphi', environment)) return undefined;
  return `No debugger is installed.${tooOld(environment)} ${INSTALL.fpc} ${INSTALL.delphi} ${OR_ANOTHER}`;
}

/** `given` is the option's. Throws QueryError. */
export function adapterFor(family: Family, given: string | undefined, environment: Environment): AdapterCommand {
  // A bare name has been made a path in the start folder.
  const named = given && (existsSync(given) ? given : findProgram(path.basename(given), environment));
  if (given && !named) throw new QueryError('no-program', `--debugger names ${given}, which does not exist.`);
  const program = named || findInstalled(family, environment);
  if (!program) {
    const found = family === 'fpc' ? tooOld(environment) : '';
    throw new QueryError(
      'no-program',
      `No debugger is installed for this program.${found} ${INSTALL[family]} ${OR_ANOTHER}`,
    );
  }
  if (/\.[cm]?js$/i.test(program)) return { program: process.execPath, args: [program] };
  if (!/^(.+-)?gdb(-multiarch|-[\d.]+)?(\.exe)?$/i.test(path.basename(program))) return { program, args: [] };
  if (speaksDap(program)) return { program, args: GDB_ARGUMENTS };
  throw new QueryError('no-program', `${program} does not speak the Debug Adapter Protocol. ${INSTALL.fpc}`);
}
