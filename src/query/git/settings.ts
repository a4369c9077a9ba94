// Git's settings, and how to turn off the programs among them that a repository's content can choose.
import fs from 'node:fs';
import path from 'node:path';
import { flatMapInTurn } from '../../base/collections.ts';
import { QueryError } from '../../base/errors.ts';
import { isInside, partsBelow } from '../../base/paths.ts';
import { realPathOf } from '../../base/real-path.ts';
import { Repository } from './repository.ts';

export interface Setting {
  key: string;
  value: string;
  /** The file that sets it. */
  file: string;
  /** That file is in the working tree, and `include.path` brings it in. */
  isContent: boolean;
}

/** By section: what turns off a program that has a name. `.gitattributes` chooses filters and merge drivers. */
const TURNED_OFF: Record<string, string[]> = {
  filter: ['clean=', 'smudge=', 'process=', 'required=false'],
  merge: ['driver=exit 1'],
  hook: ['enabled=false'],
};
const NAMED_PROGRAM = /^(filter|merge|hook)\.(.+)\.(?:clean|smudge|process|driver|command)$/s;

export async function settingsOf(top: string, signal: AbortSignal | undefined): Promise<Setting[]> {
  const listed = await new Repository(top, { signal }).text('config', '--list', '-z', '--show-scope', '--show-origin');
  return Array.from(listed.matchAll(/([^\0]*)\0([^\0]*)\0([^\n\0]*)\n?([^\0]*)\0/g), (match) => {
    const [, scope, origin = '', key = '', value = ''] = match;
    const file = path.resolve(top, origin.replace(/^file:/, ''));
    const isInTree = isInside(top, file) && !partsBelow(top, file).includes('.git');
    return { key, value, file, isContent: isInTree && (scope === 'local' || scope === 'worktree') };
  });
}

function turningOff({ key }: Setting): string[] {
  const [, section = '', name] = NAMED_PROGRAM.exec(key) ?? [];
  if (name?.includes('='))
    throw new QueryError('bad-setting', `git's setting ${key} has an = in its name, so it cannot be turned off.`);
  return TURNED_OFF[section]?.map((rest) => `${section}.${name}.${rest}`) ?? [];
}

/** As `key=value`. */
export function programsOff(settings: readonly Setting[]): string[] {
  return [...new Set(settings.flatMap(turningOff))];
}

/** Of the repository and of its submodules, which `git status` enters. */
export async function settingsWithin(top: string, signal: AbortSignal | undefined): Promise<Setting[]> {
  const [own, entries] = await Promise.all([
    settingsOf(top, signal),
    new Repository(top, { signal }).text('ls-files', '--stage', '-z'),
  ]);
  const real = realPathOf(top) ?? top;
  const folders = Array.from(entries.matchAll(/(?:^|\0)160000 \w+ \d\t([^\0]+)/g), ([, name = '']) =>
    path.join(real, name),
  );
  // Git follows no link, and one could lead in a circle.
  const submodules = folders.filter(
    (folder) => realPathOf(folder) === folder && fs.existsSync(path.join(folder, '.git')),
  );
  return [...own, ...(await flatMapInTurn(submodules, (folder) => settingsWithin(folder, signal)))];
}
