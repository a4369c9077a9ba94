// The log, one commit, a file as it was, and the branches.
import { QueryError } from '../../base/errors.ts';
import { shownPath } from '../../edit/write/bounds.ts';
import { rangeIn, short, stored, type TreeEntry } from '../../query/git/repository.ts';
import { type LineRange, parseLineRange } from '../../query/navigate/spans.ts';
import { contentsOf, MAX_TEXT_MEGABYTES, type Opaque, textOf } from './contents.ts';
import { type Patch, patchOf } from './diff.ts';
import { entryAt, type GitInput, namesOf, type Scope } from './scope.ts';

export interface Commit {
  hash: string;
  date: string;
  author: string;
  /** The subject, or all of it. */
  message: string;
}

export interface Log {
  action: 'log';
  /** The files and folders that it is about, if the call names any. */
  paths: string[];
  commits: (Commit & { refs: string })[];
  /** How many more there are; at least so many, unless only the count was asked for. */
  more: number;
}

export interface ShownCommit extends Patch {
  action: 'show';
  commit: Commit;
  isMerge: boolean;
}

export interface OldFile {
  action: 'old-file';
  path: string;
  commit: string;
  lines: string[];
  range: LineRange;
}

export interface Branches {
  action: 'branches';
  branches: { name: string; isCurrent: boolean; isRemote: boolean; hash: string; date: string; upstream: string }[];
}

const COMMITS = 20;
const OPAQUE: Record<Opaque, [code: QueryError['code'], cause: string]> = {
  binary: ['not-text', 'is a binary file'],
  'too-large': ['past-limit', `is larger than ${MAX_TEXT_MEGABYTES} MB`],
  submodule: ['wrong-kind', 'is a submodule'],
  absent: ['not-found', 'has no content here'],
};

async function commitsOf({ git }: Scope, message: '%s' | '%B', words: string[]): Promise<Log['commits']> {
  const records = (await git.text('log', '-z', `--format=%H%n%as%n%aN%n%D%n${message}`, ...words)).split('\0');
  return records.filter(Boolean).map((record) => {
    const [hash = '', date = '', author = '', refs = '', ...lines] = record.split('\n');
    return { hash: short(hash), date, author, refs, message: lines.join('\n').trimEnd() };
  });
}

export async function log(scope: Scope, { rev, message, author, limit = COMMITS }: GitInput): Promise<Log> {
  const { git, named, root } = scope;
  if (!rev && !(await git.lookUp('HEAD'))) return { action: 'log', paths: [], commits: [], more: 0 };
  const { from, dots = '', to = rev ?? '' } = rangeIn(rev ?? '') ?? {};
  const revisions = (from === undefined ? '' : await git.commitNamed(from)) + dots + (await git.commitNamed(to));
  const [only] = named.length === 1 ? named : [];
  const places = named.length > 0 ? named : [root];
  const paths = places.includes(git.base) ? [] : places.map(git.nameOf, git);
  const commits = await commitsOf(scope, '%s', [
    ...(limit > 0 ? [`--max-count=${limit + 1}`] : []),
    only && entryAt(only)?.isFile() ? '--follow' : '--no-follow',
    ...['--fixed-strings', '--regexp-ignore-case'],
    ...(message ? [`--grep=${message}`] : []),
    ...(author ? [`--author=${author}`] : []),
    ...[revisions, '--', ...paths],
  ]);
  for (const place of named.filter((one) => !entryAt(one)))
    if (!(await git.text('rev-list', '--max-count=1', '--all', '--', git.nameOf(place)))) throw scope.noSuchFile(place);
  const shown = named.map((place) => shownPath(root, place) || '.');
  return { action: 'log', paths: shown, commits: commits.slice(0, limit), more: Math.max(0, commits.length - limit) };
}

/** The one file that the call names, in a commit or else in the working tree. Throws QueryError. */
export async function namedText(scope: Scope, commit: string | undefined, written = '1-') {
  const { git, named, root } = scope;
  const [file] = named;
  if (!file || named.length > 1) throw new QueryError('bad-argument', 'Pass one file.');
  const range = parseLineRange(written);
  const [name, path] = [git.nameOf(file), shownPath(root, file)];
  let entry: TreeEntry | undefined = entryAt(file)?.isDirectory() === false ? { name } : undefined;
  if (commit) {
    const [, mode, blob] =
      /^(\d+) blob (\w+)\t([^\0]*)/.exec(await git.text('ls-tree', '-z', commit, '--', name)) ?? [];
    entry = file === git.base ? undefined : stored(name, blob, mode);
  }
  if (!entry)
    throw new QueryError('not-found', `${commit ? short(commit) : 'The workspace'} has no file ${path || '.'}.`);
  const content = (await contentsOf(scope, [entry]))(entry);
  const text = textOf(scope, name, content);
  if (typeof text === 'string') throw new QueryError(OPAQUE[text][0], `${path} ${OPAQUE[text][1]}.`);
  if (range.first > Math.max(text.length, 1))
    throw new QueryError('out-of-range', `${path} ends at line ${text.length} there.`);
  return { file, path, range, bytes: content as Buffer, lines: text.map((line) => line.replace(/\n$/, '')) };
}

export async function show(scope: Scope, { rev = '', file, lines, limit }: GitInput): Promise<ShownCommit | OldFile> {
  const { git, root } = scope;
  if (rangeIn(rev)) throw new QueryError('bad-argument', 'show takes one commit. For a range, use diff or log.');
  const hash = await git.commitNamed(rev);
  if (file !== undefined || lines !== undefined) {
    const { path, range, lines: text } = await namedText(scope, hash, lines);
    return { action: 'old-file', path, range, lines: text, commit: short(hash) };
  }
  const { parents } = await git.commitAt(hash);
  const pairs = await git.treeChanges(...parents.slice(0, 1), hash);
  const patch = await patchOf(scope, pairs, limit);
  const [commit] = (await commitsOf(scope, '%B', ['--max-count=1', hash, '--'])) as [Log['commits'][number]];
  // The repository can be a home folder, of which the workspace is a small part.
  const isOthers = root !== git.base && pairs.length > 0 && scope.readable(namesOf(pairs)).size === 0;
  return {
    action: 'show',
    ...patch,
    commit: isOthers ? { ...commit, message: '' } : commit,
    isMerge: parents.length > 1,
  };
}

export async function branches({ git }: Scope): Promise<Branches> {
  const fields = 'HEAD refname objectname committerdate:short upstream upstream:track,nobracket symref'.split(' ');
  const format = `--format=${fields.map((field) => `%(${field})`).join('%00')}`;
  const listed = await git.text('for-each-ref', '--sort=-committerdate', format, 'refs/heads', 'refs/remotes');
  const rows = listed.split('\n').flatMap((line) => (line ? [line.split('\0')] : []));
  const followed = new Set(rows.map((row) => row[4]));
  const plain = (ref: string): string => ref.replace(/^refs\/(heads|remotes)\//, '');
  const all = rows.flatMap(([mark, ref = '', hash = '', date = '', upstream = '', distance, symbolic]) => {
    const isRemote = ref.startsWith('refs/remotes/');
    if (symbolic || (isRemote && followed.has(ref))) return [];
    const following = [plain(upstream), distance].filter(Boolean).join(', ');
    return { name: plain(ref), isCurrent: mark === '*', isRemote, hash: short(hash), date, upstream: following };
  });
  const rank = ({ isCurrent, isRemote }: (typeof all)[number]): number => Number(isRemote) - Number(isCurrent);
  return { action: 'branches', branches: all.sort((first, second) => rank(first) - rank(second)) };
}
