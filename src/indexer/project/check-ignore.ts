// Which of some files git ignores, or `exclude` hides. They need not exist.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { cached, groupBy } from '../../base/collections.ts';
import { GitFailed, GitMissing, gitSync } from '../../base/git.ts';
import { foldersUpFrom, isInside, partsBelow } from '../../base/paths.ts';
import { realPathOf } from '../../base/real-path.ts';
import { Disk } from '../source/disk.ts';
import { Globs } from './globs.ts';
import { Ignores } from './ignore-rules.ts';

/** The exit code of `git check-ignore` when no file is ignored. */
const NONE_IGNORED = 1;

/** Where git cannot answer, as outside a repository, the ignore files decide, and nothing counts as tracked. */
function byIgnoreFiles(top: string, files: readonly string[]): string[] {
  if (files.length === 0) return [];
  const atTop = new Ignores(new Disk(), () => true).in(top);
  return files.filter((file) => {
    let [ignores, entry] = [atTop, top];
    for (const name of partsBelow(top, file)) {
      entry = path.join(entry, name);
      if (ignores.match(entry, entry !== file)) return true;
      if (entry !== file) ignores = ignores.in(entry);
    }
    return false;
  });
}

function ignoredIn(repository: string, files: readonly string[]): string[] {
  // Without the dot, a name that starts with a colon would be a pathspec's magic.
  const byName = new Map(files.map((file) => [['.', ...partsBelow(repository, file)].join('/'), file]));
  try {
    const output = gitSync(repository, ['check-ignore', '-z', '--stdin'], [...byName.keys()].join('\0'));
    return output
      .toString()
      .split('\0')
      .flatMap((name) => byName.get(name) ?? []);
  } catch (error) {
    if (error instanceof GitFailed && error.status === NONE_IGNORED) return [];
    if (error instanceof GitFailed || error instanceof GitMissing) return byIgnoreFiles(repository, files);
    throw error;
  }
}

/** The paths must not lead through a linked folder. A nested repository is ignored along with its folder. */
function ignoredByGit(root: string, files: readonly string[]): Set<string> {
  const tops = new Map<string, string | undefined>();
  const repositoryAt = (folder: string): string | undefined =>
    cached(tops, folder, () => foldersUpFrom(folder).find((one) => existsSync(path.join(one, '.git'))));
  const own = repositoryAt(root);
  // A root that its repository ignores is still indexed, since the user asked for it.
  const isRootUntracked = own === undefined || (own !== root && ignoredIn(own, [root]).length > 0);
  const ignoredAmong = (entries: readonly string[]): Set<string> => {
    const ignored = new Set<string>();
    for (const [top, some] of groupBy(entries, (entry) => repositoryAt(path.dirname(entry)) ?? '')) {
      const isLoose = (entry: string): boolean => isRootUntracked && (top === own || !top) && isInside(root, entry);
      const asked = some.filter((entry) => !isLoose(entry));
      const isNested = top !== '' && !isInside(top, root) && top !== path.dirname(top);
      const inGit = !top || asked.length === 0 ? [] : ignoredIn(top, asked);
      const found = isNested && ignoredAmong([top]).size > 0 ? some : inGit;
      for (const entry of [...found, ...byIgnoreFiles(root, some.filter(isLoose))]) ignored.add(entry);
    }
    return ignored;
  };
  return ignoredAmong(files);
}

/** A link is checked under its own name and under its target's. */
export function ignoredOrExcluded(root: string, exclude: readonly string[], files: readonly string[]): Set<string> {
  if (files.length === 0) return new Set();
  const real = (file: string): string => realPathOf(file) ?? file;
  const places = new Map(
    files.map((file) => [file, [path.join(real(path.dirname(file)), path.basename(file)), real(file)]]),
  );
  const realRoot = real(root);
  const ignored = ignoredByGit(realRoot, [...new Set([...places.values()].flat())]);
  const excluded = new Globs(root, exclude);
  const isHidden = (place: string): boolean =>
    ignored.has(place) || excluded.cover(path.join(root, path.relative(realRoot, place)));
  return new Set(files.filter((file) => excluded.cover(file) || places.get(file)?.some(isHidden)));
}
