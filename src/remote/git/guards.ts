// What must hold before git may change files. Each throws QueryError.
import fs from 'node:fs';
import path from 'node:path';
import { SETTINGS_FILE } from '../../base/file-kinds.ts';
import { foldedPath, foldersUpFrom, isInside, lastPartOf } from '../../base/paths.ts';
import { counted, someOf } from '../../base/words.ts';
import { refused } from '../../edit/change.ts';
import type { EntryPair } from '../../query/git/repository.ts';
import { entryAt, namesOf, type Scope } from './scope.ts';
import { type Entry, SUBMODULE } from './status.ts';

const FILES_NAMED = 8;

/** Those that the client may not see are only counted. */
export function listOf(scope: Scope, names: readonly string[]): string {
  const all = [...new Set(names)];
  const shown = [...scope.readable(all)].map((name) => scope.pathOf(name));
  const unseen = all.length - shown.length;
  const others = unseen > 0 && `${counted(unseen, 'file')} hidden or outside the workspace`;
  return [someOf(shown, FILES_NAMED), others].filter(Boolean).join(' and ');
}

export function checkNoConflicts(scope: Scope, entries: readonly Entry[]): void {
  const names = entries.filter(({ work }) => work === 'conflicted').map(({ name }) => name);
  if (names.length > 0)
    throw refused('uncertain-text', `Resolve the conflicts in ${listOf(scope, names)}, and add them.`);
}

/** Without its filter, git would store a file that Git LFS or git-crypt should have changed, or write one unchanged. */
export async function checkUnfiltered(scope: Scope, names: readonly string[], commit?: string): Promise<void> {
  const filters = new Map([
    ...(await scope.git.filtersOf(names)),
    ...(commit ? await scope.git.filtersOf(names, commit) : []),
  ]);
  if (filters.size === 0) return;
  throw refused(
    'not-allowed',
    `git passes ${listOf(scope, [...filters.keys()])} through the filter ${[...new Set(filters.values())].join(', ')}, ` +
      'and pasgraph runs none. That needs a shell on the server.',
  );
}

/** What git would remove to put a file there: a file of that name, one in the place of its folder, or a folder's files. */
function occupantsOf(base: string, file: string): string[] {
  const above = foldersUpFrom(path.dirname(file)).filter((folder) => folder !== base && isInside(base, folder));
  const blocker = above.findLast((folder) => entryAt(folder)?.isDirectory() === false);
  if (blocker) return [blocker];
  const within = (place: string): string[] =>
    entryAt(place)?.isDirectory() ? fs.readdirSync(place).flatMap((name) => within(path.join(place, name))) : [place];
  return entryAt(file) ? within(file) : [];
}

/** Git itself takes ignored files to be expendable. `leaving` are tracked, and go in the same change. */
export function checkRoomFor(scope: Scope, arriving: readonly string[], leaving: readonly string[]): void {
  const { git } = scope;
  const fold = (name: string): string => (git.valuesOf('core.ignorecase').at(-1) === 'true' ? foldedPath(name) : name);
  const gone = new Set(leaving.map(fold));
  const occupants = arriving.flatMap((name) => occupantsOf(git.base, git.fileOf(name))).map(git.nameOf, git);
  const lost = occupants.filter((name) => !gone.has(fold(name)));
  if (lost.length > 0)
    throw refused(
      'name-collision',
      `It would overwrite ${listOf(scope, lost)}, which git does not track or ignores. Stash or commit that first, ` +
        'or have it moved away.',
    );
}

export function checkUnchanged(scope: Scope, names: readonly string[], entries: readonly Entry[]): void {
  const touched = new Set(names);
  const changed = entries.filter(({ name, work }) => work !== 'untracked' && touched.has(name)).map(({ name }) => name);
  if (changed.length > 0)
    throw refused(
      'changed-since-read',
      `It would overwrite uncommitted work in ${listOf(scope, changed)}. Commit or stash that first.`,
    );
}

export function arrivingIn(pairs: readonly EntryPair[]): string[] {
  return pairs.flatMap(({ before, after }) =>
    after && after.name !== before?.name && after.mode !== SUBMODULE ? after.name : [],
  );
}

/** The changes that going from HEAD to a commit makes to the working tree, once it is known that they lose nothing. */
export async function checkedMove(scope: Scope, commit: string, entries: readonly Entry[]): Promise<EntryPair[]> {
  const { git, site } = scope;
  checkNoConflicts(scope, entries);
  const pairs = await git.treeChanges((await git.lookUp('HEAD')) ?? (await git.emptyTree()), commit);
  const names = namesOf(pairs);
  // It chooses where the log is written, so changing it is as good as running code.
  if (!site.mayRun && names.some((name) => isSettingsFile(scope, name)))
    throw refused(
      'protected-file',
      `It would change ${SETTINGS_FILE}, which needs a shell on the server, or a server started with --allow-run.`,
    );
  checkUnchanged(scope, names, entries);
  checkRoomFor(
    scope,
    arrivingIn(pairs),
    pairs.flatMap(({ before }) => before?.name ?? []),
  );
  await checkUnfiltered(scope, names, commit);
  return pairs;
}

function isSettingsFile({ git, root }: Scope, name: string): boolean {
  const folder = path.dirname(git.fileOf(name));
  return lastPartOf(name).toLowerCase() === SETTINGS_FILE && (isInside(root, folder) || isInside(folder, root));
}
