// Setting work aside, and bringing it back. A stash is put together here and then stored as git's own: `git stash push`
// would record all that is staged, whatever files it is given.
import fs from 'node:fs';
import { QueryError } from '../../base/errors.ts';
import { GitFailed } from '../../base/git.ts';
import { ifPossible } from '../../base/if-possible.ts';
import { refused } from '../../edit/change.ts';
import { placeToWrite } from '../../edit/write/bounds.ts';
import { short } from '../../query/git/repository.ts';
import { type Checkout, nulEnded } from './checkout.ts';
import { copyStaged, identityOf, namedEntries, stage } from './commit.ts';
import { arrivingIn, checkNoConflicts, checkRoomFor, checkUnchanged, checkUnfiltered, listOf } from './guards.ts';
import { type Changes, entryAt, type GitInput, namesOf, type Scope, type Step } from './scope.ts';
import { type Entry, entriesOf, SUBMODULE } from './status.ts';

export interface Stashed extends Changes {
  action: 'stash';
  /** How many untracked files stay. */
  untracked: number;
}

export interface Popped extends Changes {
  action: 'pop';
  name: string;
  hash: string;
  /** With any, git keeps the stash. */
  conflicts: string[];
}

function isWritable({ git, site, index }: Scope, name: string): boolean {
  return ifPossible(() => placeToWrite(site, git.fileOf(name), index)) !== undefined;
}

async function store(git: Checkout, head: string, title: string, tracked: Entry[], untracked: string[]): Promise<void> {
  const identity = (await git.hasIdentity()) ? {} : identityOf('git stash', 'git@stash');
  const commitOf = async (env: Record<string, string>, message: string, parents: string[]): Promise<string> => {
    const tree = await git.change(['write-tree'], { env });
    const words = ['commit-tree', '--no-gpg-sign', ...parents.flatMap((parent) => ['-p', parent]), tree];
    return git.change(words, { env: identity, input: `${message}\n` });
  };
  const loose = (env: Record<string, string>): Promise<string> =>
    stage(git, untracked, env).then(() => commitOf(env, 'untracked files', []));
  const third = untracked.length > 0 ? [await git.withOwnIndex(undefined, loose)] : [];
  const whole = await git.withOwnIndex(head, async (env) => {
    await copyStaged(git, tracked, env);
    const staged = await commitOf(env, 'index', [head]);
    await stage(
      git,
      tracked.map(({ name }) => name),
      env,
    );
    return commitOf(env, title, [head, staged, ...third]);
  });
  await git.change(['stash', 'store', '--quiet', `--message=${title}`, whole]);
}

async function save(scope: Scope, { message: words = '', untracked: takesAll }: GitInput): Promise<Step<Stashed>> {
  const { git, named } = scope;
  const [all, head, branch] = await Promise.all([entriesOf(git), git.lookUp('HEAD'), git.branch()]);
  if (!head) throw refused('nothing-to-do', 'The repository has no commit yet, so git cannot stash.');
  checkNoConflicts(scope, all);
  // The next commit would record the merge without the other side's changes.
  if (await git.lookUp('MERGE_HEAD')) throw refused('not-allowed', 'A merge is under way. Commit it first.');
  const { entries: visible, unseen } = await namedEntries(scope, all);
  const entries = visible.filter(
    ({ name, committed, staged }) => isWritable(scope, name) && (committed ?? staged)?.mode !== SUBMODULE,
  );
  const tracked = entries.filter(({ work }) => work !== 'untracked');
  const trackedNames = new Set(tracked.map(({ name }) => name));
  const loose = entries.map(({ name }) => name).filter((name) => !trackedNames.has(name));
  const untracked = loose.filter((name) => takesAll || named.includes(git.fileOf(name)));
  const names = [...trackedNames, ...untracked];
  if (names.length === 0)
    throw refused(
      'nothing-to-do',
      `There are no changes to stash.${loose.length > 0 ? ' For untracked files, pass untracked: true.' : ''}`,
    );
  await checkUnfiltered(scope, names);
  checkRoomFor(scope, [...trackedNames], names);

  const title = `On ${branch ?? short(head)}: ${words.replace(/\s+/g, ' ').trim() || `work after ${short(head)}`}`;
  const perform = async (): Promise<undefined> => {
    await store(git, head, title, tracked, untracked);
    for (const name of untracked) fs.unlinkSync(git.fileOf(name));
    const restore = 'restore --quiet --source=HEAD --staged --worktree --pathspec-from-file=- --pathspec-file-nul';
    if (tracked.length > 0) await git.change(restore.split(' '), { input: nulEnded([...trackedNames]) });
  };
  const committed = new Map(tracked.map(({ name, committed }) => [name, committed]));
  const shown = names.map((name) =>
    scope.describe({
      before: committed.get(name),
      after: entryAt(git.fileOf(name))?.isDirectory() === false || !committed.get(name) ? { name } : undefined,
    }),
  );
  const left = { unseen: unseen + visible.length - entries.length, untracked: loose.length - untracked.length };
  return { result: { action: 'stash', shown, ...left }, touched: names, perform };
}

async function pop(scope: Scope, { rev = '0' }: GitInput): Promise<Step<Popped>> {
  const { git } = scope;
  const [, number] = /^(?:stash@\{(?=\d+\}$))?(\d{1,6})\}?$/.exec(rev) ?? [];
  if (number === undefined) throw new QueryError('bad-argument', 'With pop, rev names a stash, such as stash@{1}.');
  const name = `stash@{${Number(number)}}`;
  const [hash, entries] = await Promise.all([git.lookUp(`refs/${name}`), entriesOf(git)]);
  if (!hash) throw new QueryError('not-found', `There is no ${name}; status lists the stashes.`);
  checkNoConflicts(scope, entries);
  const [base = '', staged = '', loose] = (await git.commitAt(hash)).parents;
  const [work, inIndex, untracked, sinceBase] = await Promise.all([
    git.treeChanges(base, hash),
    git.treeChanges(base, staged),
    loose ? git.treeChanges(loose) : [],
    git.treeChanges(base, await git.commitNamed('HEAD')),
  ]);
  const stashed = new Set(namesOf([...work, ...inIndex, ...untracked]));
  const overlap = sinceBase.filter((pair) => namesOf([pair]).some((one) => stashed.has(one)));
  // Git carries a change over to the name that its file has now.
  const names = [...new Set([...stashed, ...namesOf(overlap)])];
  const closed = names.filter((one) => !isWritable(scope, one));
  if (closed.length > 0)
    throw refused('protected-file', `${name} holds ${listOf(scope, closed)}, which pasgraph does not write.`);
  checkUnchanged(scope, names, entries);
  const nowTracked = new Set(arrivingIn(overlap));
  const nowGone = overlap.flatMap(({ before, after }) => (before && before.name !== after?.name ? before.name : []));
  const arriving = [...arrivingIn([...work, ...inIndex]).filter((one) => !nowTracked.has(one)), ...nowGone];
  const leaving = work.flatMap(({ before, after }) => (before && before.name !== after?.name ? before.name : []));
  checkRoomFor(
    scope,
    [...arriving, ...namesOf(untracked)],
    leaving.filter((one) => !nowGone.includes(one)),
  );
  await checkUnfiltered(scope, names);

  // `--index` fails where the files have moved on, and unstages whatever else is staged.
  const restoresIndex = overlap.length === 0 && !entries.some(({ isStaged }) => isStaged);
  const perform = async (): Promise<Partial<Popped> | undefined> => {
    try {
      await git.change(['stash', 'pop', '--quiet', ...(restoresIndex ? ['--index'] : []), name]);
    } catch (error) {
      const conflicts = (await entriesOf(git)).filter((entry) => entry.work === 'conflicted');
      if (!(error instanceof GitFailed) || conflicts.length === 0) throw error;
      return { conflicts: conflicts.map((entry) => scope.pathOf(entry.name)) };
    }
  };
  const changes = scope.changesOf([...work, ...untracked]);
  return { result: { action: 'pop', name, hash: short(hash), conflicts: [], ...changes }, touched: names, perform };
}

export function stash(scope: Scope, input: GitInput): Promise<Step<Stashed> | Step<Popped>> {
  const stray = (input.pop ? (['file', 'files', 'message', 'untracked'] as const) : (['rev'] as const)).filter(
    (key) => input[key],
  );
  if (stray.length > 0)
    throw new QueryError('bad-argument', `${stray.join(', ')}: not for stash ${input.pop ? 'with' : 'without'} pop.`);
  return input.pop ? pop(scope, input) : save(scope, input);
}
