// Staging and committing. Git is given the names of single files, so a folder brings in nothing that the client cannot see.
import { QueryError } from '../../base/errors.ts';
import { refused } from '../../edit/change.ts';
import { shownPath } from '../../edit/write/bounds.ts';
import { type EntryPair, short } from '../../query/git/repository.ts';
import { type Checkout, nulEnded } from './checkout.ts';
import { checkNoConflicts, checkUnfiltered, listOf } from './guards.ts';
import { type Changes, type GitInput, type Scope, type Step, sidesOf } from './scope.ts';
import { type Entry, entriesOf, SUBMODULE, workOf } from './status.ts';

export interface Added extends Changes {
  action: 'add';
}

export interface Committed extends Changes {
  action: 'commit';
  branch: string;
  hash?: string;
  /** Git is set up to sign, which would run a program that may prompt. */
  lacksSignature: boolean;
  /** How many changes stay uncommitted. */
  left: number;
}

function holdsAny(git: Checkout, place: string, names: readonly string[]): boolean {
  const name = git.nameOf(place);
  return names.some((one) => one === name || one.startsWith(`${name}/`));
}

/** The named entries that the client may see, and how many it may not. Throws QueryError for a name without effect. */
export async function namedEntries(scope: Scope, all: readonly Entry[]): Promise<{ entries: Entry[]; unseen: number }> {
  const { git, named, root } = scope;
  const names = all.map(({ name }) => name);
  scope.checkNamedAmong(names);
  const idle = named.filter((place) => place !== root && !holdsAny(git, place, names));
  if (idle.length > 0) {
    const tracked = (await git.text('ls-files', '-z', '--', ...idle.map(git.nameOf, git))).split('\0').filter(Boolean);
    const stray = idle.find((place) => !holdsAny(git, place, tracked));
    if (stray)
      throw refused('withheld', `${shownPath(root, stray)} is ignored by git, or holds nothing that git would take.`);
  }
  const wanted = all.filter(({ name }) => scope.isNamed(name));
  const readable = scope.readable(wanted.map(({ name }) => name));
  // A repository inside this one would be stored as a link to a commit that nobody else has.
  const entries = wanted.filter(
    ({ name, work, onDisk }) => readable.has(name) && !(work === 'untracked' && onDisk?.mode === SUBMODULE),
  );
  return { entries, unseen: wanted.length - entries.length };
}

/** Stages files as they are on the disk, or their removal. */
export async function stage(git: Checkout, names: readonly string[], env = {}): Promise<undefined> {
  const words = ['update-index', '--add', '--remove', '--replace', '-z', '--stdin'];
  if (names.length > 0) await git.change(words, { env, input: nulEnded(names) });
}

/** Puts what is staged of these entries into another index. */
export async function copyStaged(git: Checkout, entries: readonly Entry[], env: Record<string, string>): Promise<void> {
  const records = entries
    .filter(({ isStaged }) => isStaged)
    .map(({ name, staged, committed }) => `${staged?.mode ?? 0} ${(staged ?? committed)?.blob}\t${name}`);
  await git.change(['update-index', '-z', '--index-info'], { env, input: nulEnded(records) });
}

export function identityOf(name: string, email: string, roles = ['AUTHOR', 'COMMITTER']): Record<string, string> {
  return Object.fromEntries(
    roles.flatMap((role) => [
      [`GIT_${role}_NAME`, name],
      [`GIT_${role}_EMAIL`, email],
    ]),
  );
}

function unstagedNames(entries: readonly Entry[]): string[] {
  return entries.filter(({ work }) => work).map(({ name }) => name);
}

export async function add(scope: Scope): Promise<Step<Added>> {
  const { git, named } = scope;
  if (named.length === 0) throw new QueryError('bad-argument', 'add needs files. Pass ["."] for all.');
  const { entries, unseen } = await namedEntries(scope, await entriesOf(git));
  const names = unstagedNames(entries);
  await checkUnfiltered(scope, names);
  const shown = workOf(entries, 'changed', 'untracked', 'conflicted').map((pair) => scope.describe(pair));
  return { result: { action: 'add', shown, unseen }, perform: () => stage(git, names) };
}

async function identityFor(git: Checkout, author: string | undefined): Promise<Record<string, string>> {
  const hasOwn = await git.hasIdentity();
  if (hasOwn && author === undefined) return {};
  const [, name, email] = /^\s*([^<>\s][^<>\p{Cc}]*)<([^<>\s]+)>\s*$/u.exec(author ?? '') ?? [];
  if (name && email) return identityOf(name.trim(), email, hasOwn ? ['AUTHOR'] : undefined);
  const cause = author === undefined ? 'git on the server has no user.name and user.email. ' : '';
  throw new QueryError('bad-argument', `${cause}Pass author as "Name <email>".`);
}

/** What a commit of these would hold: for a named file, its state on the disk. */
function pairsOf(entries: readonly Entry[], takesWork: boolean): EntryPair[] {
  const pairs = new Map<string, EntryPair>();
  for (const { name, committed, staged, onDisk, work } of entries)
    pairs.set(name, { before: pairs.get(name)?.before ?? committed, after: takesWork && work ? onDisk : staged });
  return [...pairs.values()].filter(({ before, after }) => before || after);
}

function isAmong(names: readonly string[], pair: EntryPair): boolean {
  return sidesOf(pair).every(({ name }) => names.includes(name));
}

export async function commit(scope: Scope, { message = '', author }: GitInput): Promise<Step<Committed>> {
  const { git } = scope;
  if (!message.trim()) throw new QueryError('bad-argument', 'commit needs a message.');
  const [all, branch, head, merging, env] = await Promise.all([
    entriesOf(git),
    git.branch(),
    git.lookUp('HEAD'),
    git.lookUp('MERGE_HEAD'),
    identityFor(git, author),
  ]);
  if (branch === undefined)
    throw refused('not-allowed', 'HEAD is on no branch, so the commit could get lost. First switch with create: true.');
  checkNoConflicts(scope, all);
  const isNamed = scope.named.length > 0;
  const { entries, unseen } = await namedEntries(scope, isNamed ? all : all.filter(({ isStaged }) => isStaged));
  const chosen = new Set(entries);
  const others = all.filter((entry) => entry.isStaged && !chosen.has(entry)).map(({ name }) => name);
  if (others.length > 0 && (!isNamed || merging))
    throw refused(
      'withheld',
      `Also staged: ${listOf(scope, others)}. ${merging ? 'A merge is committed whole.' : 'Pass files to commit only those.'}`,
    );
  const pairs = pairsOf(entries, isNamed);
  if (pairs.length === 0 && !merging)
    throw refused(
      'nothing-to-do',
      isNamed ? 'Those files have no changes.' : 'Nothing is staged. Pass files, or add first.',
    );
  const unstaged = isNamed ? unstagedNames(entries) : [];
  await checkUnfiltered(scope, unstaged);

  const write = (index = {}): Promise<string> =>
    git.change(['commit', '--quiet', '--no-verify', '--cleanup=whitespace', '--file=-'], {
      input: message,
      env: { ...env, ...index },
    });
  const perform = async (): Promise<Partial<Committed>> => {
    await stage(git, unstaged);
    // The disk may have taken back what was staged.
    if (!merging && unstaged.length > 0 && (await git.stagedSince(head)).every((pair) => isAmong(others, pair)))
      throw new QueryError('nothing-to-do', 'Those files are as in the last commit, so nothing was committed.');
    // `commit --only` would take a file from the disk whose removal from git is staged.
    const alone = async (index: Record<string, string>): Promise<string> => {
      await copyStaged(git, entries, index);
      await stage(git, unstaged, index);
      return write(index);
    };
    await (others.length === 0 ? write() : git.withOwnIndex(head, alone));
    return { hash: short(await git.change(['rev-parse', 'HEAD'])) };
  };
  const rest = all.filter((entry) => !chosen.has(entry) || (!isNamed && entry.work)).map(({ name }) => name);
  const lacksSignature = /^(true|yes|on|1|)$/i.test(git.valuesOf('commit.gpgsign').at(-1) ?? 'false');
  const shown = pairs.map((pair) => scope.describe(pair));
  return {
    result: { action: 'commit', branch, shown, unseen, lacksSignature, left: scope.readable(rest).size },
    perform,
  };
}
