// Whether this machine may have a compiler, judged without loading a project or starting a process.
import { existsSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { variableIn } from '../../base/environment.ts';
import { findProgram } from '../../base/process.ts';
import { findStudios, type WorkspaceSettings } from '../../indexer/index.ts';

/** Installations that keep their compiler off the PATH. Only a project's recipe finds it there. */
function hasPrivateFpc(): boolean {
  const folders = process.platform === 'win32' ? ['C:/lazarus', 'C:/fpcupdeluxe', 'C:/FPC'] : [];
  return (
    ['LAZARUSDIR', 'FPCDIR'].some((name) => variableIn(process.env, name)) ||
    [...folders, path.join(os.homedir(), 'fpcupdeluxe')].some((folder) => existsSync(folder))
  );
}

/** What to install, if it has none. */
export function lackedCompiler({ registry = [] }: Pick<WorkspaceSettings, 'registry'>): string | undefined {
  if (findProgram('fpc', process.env) || hasPrivateFpc() || findStudios(process.env, registry).length > 0)
    return undefined;
  return 'No compiler is installed. Install Free Pascal or RAD Studio, or set BDS or LAZARUSDIR.';
}
