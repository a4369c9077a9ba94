// Diffs. Git only says which files differ: their lines are compared here, decoded, so that ANSI and UTF-16 files and
// binary forms read as text, and no diff driver runs.
import { QueryError } from '../../base/errors.ts';
import { MAX_DIFFERING_LINES } from '../../edit/diff.ts';
import { type EntryPair, rangeIn, short, type TreeEntry } from '../../query/git/repository.ts';
import { contentsOf, type Opaque, textOf } from './contents.ts';
import { type FileChange, type GitInput, namesOf, type Scope, sidesOf } from './scope.ts';
import { entriesOf, workOf } from './status.ts';

interface Hunk {
  oldStart: number;
  oldLines: number;
  newStart: number;
  newLines: number;
  /** Each starts with a blank, `-` or `+`. */
  lines: string[];
}

export interface FilePatch extends FileChange {
  /** A word says why there are no hunks. Undefined past the limit. */
  hunks: Hunk[] | Opaque | 'same' | 'same-text' | 'filtered' | 'rewritten' | undefined;
}

export interface Patch {
  files: FilePatch[];
  unseen: number;
  /** How many lines were asked for. */
  lines: number;
}

export interface Diff extends Patch {
  action: 'diff';
  /** Each is a commit's hash, `staged` or `work`. Before the first commit there is nothing to start from. */
  from: string | undefined;
  to: string;
  /** What a diff of the working tree leaves out. */
  staged: number;
  untracked: number;
}

const DIFF_LINES = 400;
const CONTEXT_LINES = 2;
const FILES_AT_ONCE = 16;

async function hunksOf(scope: Scope, pair: EntryPair, contentOf: (side: TreeEntry) => Buffer | Opaque) {
  const [old, now] = [pair.before, pair.after].map((side) => side && { name: side.name, content: contentOf(side) });
  if (
    old &&
    now &&
    typeof old.content !== 'string' &&
    typeof now.content !== 'string' &&
    old.content.equals(now.content)
  )
    return 'same';
  const [before = [], after = []] = [old, now].map((side) => side && textOf(scope, side.name, side.content));
  if (typeof after === 'string') return after;
  if (typeof before === 'string') return before;
  if (before.length === 0 || after.length === 0) {
    const lines = [...before.map((line) => `-${line}`), ...after.map((line) => `+${line}`)];
    const whole = { oldStart: 1, oldLines: before.length, newStart: 1, newLines: after.length };
    return lines.length > 0 ? [{ ...whole, lines: lines.map((line) => line.replace(/\n$/, '')) }] : [];
  }
  const { structuredPatch } = await import('diff');
  const options = { context: CONTEXT_LINES, maxEditLength: MAX_DIFFERING_LINES };
  const hunks = structuredPatch('', '', before.join(''), after.join(''), '', '', options)?.hunks;
  return hunks?.length === 0 ? 'same-text' : (hunks ?? 'rewritten');
}

/** It reads files only until it has `limit` lines. */
export async function patchOf(scope: Scope, all: readonly EntryPair[], limit = DIFF_LINES): Promise<Patch> {
  scope.checkNamedAmong(namesOf(all));
  const { pairs, unseen } = scope.screen(all);
  const filtered = await scope.git.filtersOf(pairs.flatMap(({ after }) => (after && !after.blob ? after.name : [])));
  const files: FilePatch[] = [];
  let room = limit;
  for (let at = 0; at < pairs.length; at += FILES_AT_ONCE) {
    const some = pairs.slice(at, at + FILES_AT_ONCE);
    const contentOf = await contentsOf(scope, room > 0 ? some.flatMap(sidesOf) : []);
    for (const pair of some) {
      const isFiltered = filtered.has(pair.after?.name ?? '');
      const hunks = room <= 0 ? undefined : isFiltered ? 'filtered' : await hunksOf(scope, pair, contentOf);
      room -= 1 + (Array.isArray(hunks) ? hunks.reduce((sum, { lines }) => sum + lines.length + 1, 0) : 0);
      files.push({ ...scope.describe(pair), hunks });
    }
  }
  return { files, unseen, lines: limit };
}

/** Two changes in a row, as one. The second renames nothing. */
function followedBy(first: readonly EntryPair[], second: readonly EntryPair[]): EntryPair[] {
  const nameOf = (pair: EntryPair): string | undefined => sidesOf(pair)[0]?.name;
  const pairs = new Map(first.map((pair) => [nameOf(pair), pair]));
  for (const pair of second)
    pairs.set(nameOf(pair), { before: (pairs.get(nameOf(pair)) ?? pair).before, after: pair.after });
  return [...pairs.values()].filter(({ before, after }) => before || after);
}

export async function diff(scope: Scope, { rev, staged, limit }: GitInput): Promise<Diff> {
  const { git } = scope;
  const whole = { action: 'diff', staged: 0, untracked: 0 } as const;
  const range = rev && rangeIn(rev);
  if (range) {
    if (staged) throw new QueryError('bad-argument', 'staged does not go with a range. Pass one of them.');
    const [from, to] = await git.endsOf(range);
    const patch = await patchOf(scope, await git.treeChanges(from, to), limit);
    return { ...whole, ...patch, from: short(from), to: short(to) };
  }
  const commit = rev ? await git.commitNamed(rev) : await git.lookUp('HEAD');
  const inIndex = await git.stagedSince(commit);
  const from = commit && short(commit);
  if (staged) return { ...whole, ...(await patchOf(scope, inIndex, limit)), from, to: 'staged' };
  const entries = await entriesOf(git);
  const work = workOf(entries, 'changed', 'conflicted');
  return {
    ...whole,
    ...(await patchOf(scope, rev ? followedBy(inIndex, work) : work, limit)),
    from: rev ? from : 'staged',
    to: 'work',
    staged: rev ? 0 : scope.screen(inIndex).pairs.length,
    untracked: scope.screen(workOf(entries, 'untracked')).pairs.length,
  };
}
