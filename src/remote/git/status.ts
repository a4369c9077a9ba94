// The uncommitted work, and where the branch stands.
import { type EntryPair, short, stored, type TreeEntry } from '../../query/git/repository.ts';
import type { Checkout } from './checkout.ts';
import { type Changes, namesOf, type Scope } from './scope.ts';

/** A changed file. After `git rm --cached`, one file has two entries: a staged one and an untracked one. */
export interface Entry {
  name: string;
  isStaged: boolean;
  /** What the working tree has that is not staged. */
  work: 'changed' | 'untracked' | 'conflicted' | undefined;
  committed: TreeEntry | undefined;
  /** With a conflict: our side. */
  staged: TreeEntry | undefined;
  onDisk: TreeEntry | undefined;
}

export interface Status {
  action: 'status';
  branch: string | undefined;
  commit: string | undefined;
  upstream: { name: string; ahead: number; behind: number } | undefined;
  isMerging: boolean;
  staged: Changes;
  unstaged: Changes;
  untracked: Changes;
  conflicted: Changes;
  /** Those that may only seem changed, as git's filter for them is not run. */
  filtered: string[];
  stashes: string[];
}

export const SUBMODULE = '160000';
const NO_MODE = '000000';
// With anything but `dirty` or `all`, git would start itself in each submodule, under that one's settings.
const STATUS = 'status --porcelain=v2 -z --untracked-files=all --no-renames --ignore-submodules=dirty'.split(' ');

function entryOf(record: string): Entry[] {
  const fields = record.split(' ');
  const [kind, letters = ''] = fields;
  if (kind === '?') {
    // A repository of its own is listed as a folder.
    const name = record.slice(2).replace(/\/$/, '');
    const onDisk = { name, mode: record.endsWith('/') ? SUBMODULE : undefined };
    return [{ name, isStaged: false, work: 'untracked', committed: undefined, staged: undefined, onDisk }];
  }
  if (kind !== '1' && kind !== 'u') return [];
  const name = fields.slice(kind === '1' ? 8 : 10).join(' ');
  const mode = fields[kind === '1' ? 5 : 6];
  const onDisk = mode === NO_MODE ? undefined : { name, mode };
  const staged = stored(name, fields[kind === '1' ? 7 : 8], fields[4]);
  if (kind === 'u') return [{ name, isStaged: false, work: 'conflicted', committed: staged, staged, onDisk }];
  const work = letters[1] === '.' ? undefined : 'changed';
  return [{ name, isStaged: letters[0] !== '.', work, committed: stored(name, fields[6], fields[3]), staged, onDisk }];
}

/** Of the whole repository. */
export async function entriesOf(git: Checkout): Promise<Entry[]> {
  return (await git.text(...STATUS)).split('\0').flatMap(entryOf);
}

/** From what is staged to the working tree. */
export function workOf(entries: readonly Entry[], ...kinds: Entry['work'][]): EntryPair[] {
  return entries
    .filter(({ work }) => kinds.includes(work))
    .map(({ name, staged, onDisk }) => ({ before: staged ?? (onDisk ? undefined : { name }), after: onDisk }));
}

async function upstreamOf(git: Checkout): Promise<Status['upstream']> {
  const counts = await git.attempt('rev-list', '--left-right', '--count', 'HEAD...@{upstream}', '--');
  if (!counts) return undefined;
  const [ahead = 0, behind = 0] = counts.trim().split('\t').map(Number);
  return { name: (await git.text('rev-parse', '--abbrev-ref', '@{upstream}')).trim(), ahead, behind };
}

export async function status(scope: Scope): Promise<Status> {
  const { git } = scope;
  const [entries, branch, commit, upstream, merging, stashes] = await Promise.all([
    entriesOf(git),
    git.branch(),
    git.lookUp('HEAD'),
    upstreamOf(git),
    git.lookUp('MERGE_HEAD'),
    git.attempt('log', '--walk-reflogs', '--format=%gd %gs', 'refs/stash', '--'),
  ]);
  scope.checkNamedAmong(entries.map(({ name }) => name));
  const changed = workOf(entries, 'changed');
  const filters = await git.filtersOf(namesOf(scope.screen(changed).pairs));
  return {
    action: 'status',
    branch,
    commit: commit && short(commit),
    upstream,
    isMerging: merging !== undefined,
    staged: scope.changesOf(entries.some(({ isStaged }) => isStaged) ? await git.stagedSince(commit) : []),
    unstaged: scope.changesOf(changed),
    untracked: scope.changesOf(workOf(entries, 'untracked')),
    conflicted: scope.changesOf(workOf(entries, 'conflicted')),
    filtered: [...filters.keys()].map((name) => scope.pathOf(name)),
    stashes: stashes?.split('\n').filter(Boolean) ?? [],
  };
}
