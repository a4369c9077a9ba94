// Going to another branch, or a new one.
import { QueryError } from '../../base/errors.ts';
import { counted } from '../../base/words.ts';
import { refused } from '../../edit/change.ts';
import type { Checkout } from './checkout.ts';
import { checkedMove } from './guards.ts';
import { type Changes, type GitInput, namesOf, type Scope, type Step } from './scope.ts';
import { entriesOf } from './status.ts';

export interface Switched extends Changes {
  action: 'switch';
  branch: string;
  /** Undefined on a detached HEAD. */
  from: string | undefined;
  isNew: boolean;
}

interface Destination {
  /** Undefined before the first commit. */
  commit: string | undefined;
  words: string[];
  isNew: boolean;
}

async function destinationOf(git: Checkout, branch: string, { create, rev }: GitInput): Promise<Destination> {
  const existing = await git.tipOf(`refs/heads/${branch}`);
  if (create) {
    if (existing) throw refused('name-collision', `The branch ${branch} exists. Leave create out to switch to it.`);
    const commit = rev ? await git.commitNamed(rev) : await git.lookUp('HEAD');
    return { commit, words: ['--no-track', `--create=${branch}`, ...(commit ? [commit] : [])], isNew: true };
  }
  if (rev) throw new QueryError('bad-argument', 'rev is where a new branch starts, so it needs create: true.');
  if (existing) return { commit: existing, words: [branch], isNew: false };
  const refs = git.remotes.map((remote) => `refs/remotes/${remote}/${branch}`);
  const tips = await Promise.all(refs.map((ref) => git.tipOf(ref)));
  const [ref, ...others] = refs.filter((_, at) => tips[at]);
  if (ref && others.length === 0)
    return { commit: tips.find(Boolean), words: ['--track', `--create=${branch}`, ref], isNew: true };
  throw ref
    ? new QueryError('ambiguous', `Several remotes have a branch ${branch}. Pass create: true, and one of them as rev.`)
    : new QueryError(
        'not-found',
        `There is no branch ${branch}. Pass create: true for a new one; branches lists the others.`,
      );
}

export async function switchBranch(scope: Scope, input: GitInput): Promise<Step<Switched>> {
  const { git } = scope;
  const { branch } = input;
  if (branch === undefined) throw new QueryError('bad-argument', 'switch needs a branch.');
  await git.checkBranchName(branch);
  const [{ commit, words, isNew }, from] = await Promise.all([destinationOf(git, branch, input), git.branch()]);
  const stray = from ? 0 : await git.count('HEAD', '--not', '--branches', '--tags', '--remotes', commit ?? 'HEAD');
  if (stray > 0)
    throw refused(
      'not-allowed',
      `It would leave ${counted(stray, 'commit')} on no branch. First switch with create: true.`,
    );
  const pairs = commit ? await checkedMove(scope, commit, await entriesOf(git)) : [];
  return {
    result: { action: 'switch', branch, from, isNew, ...scope.changesOf(pairs) },
    touched: namesOf(pairs),
    perform: async () =>
      void (await git.change(['switch', '--quiet', '--no-guess', '--no-overwrite-ignore', ...words])),
  };
}
