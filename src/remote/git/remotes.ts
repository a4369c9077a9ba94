// Pulling and pushing. The remote is one that the repository names, and each refspec is written here in full.
import { QueryError } from '../../base/errors.ts';
import { GitFailed } from '../../base/git.ts';
import { counted } from '../../base/words.ts';
import { refused } from '../../edit/change.ts';
import { short } from '../../query/git/repository.ts';
import type { Checkout } from './checkout.ts';
import { checkedMove } from './guards.ts';
import { type Changes, type GitInput, namesOf, type Scope, type Step } from './scope.ts';
import { entriesOf } from './status.ts';

export interface Pulled extends Changes {
  action: 'pull';
  source: string;
  commits: number;
  hash: string;
}

export interface Pushed {
  action: 'push';
  target: string;
  hash: string;
  outcome: 'new' | 'moved' | 'same';
}

/** A branch of a remote. */
interface Source {
  remote: string;
  branch: string;
}

const MAY_FETCH = { env: { GIT_NO_LAZY_FETCH: '0' } };

/** A refusal does not repeat what was given, which may be a URL with a password. */
function remoteOf(git: Checkout, given: string | undefined, keys: string[]): string {
  const { remotes } = git;
  const configured = keys.map((key) => git.valuesOf(key).at(-1)).find(Boolean);
  const remote = given ?? configured ?? (remotes.length === 1 ? remotes[0] : 'origin');
  if (remote && remotes.includes(remote)) return remote;
  const advice =
    remotes.length > 0 ? `Pass one of these as remote: ${remotes.join(', ')}.` : 'The repository has none.';
  throw new QueryError('not-found', `That needs a remote that the repository names. ${advice}`);
}

async function currentBranch(git: Checkout): Promise<string> {
  const branch = await git.branch();
  if (branch === undefined) throw refused('not-allowed', 'HEAD is on no branch. First switch to one.');
  return branch;
}

function trackingRef({ remote, branch }: Source): string {
  return `refs/remotes/${remote}/${branch}`;
}

/** It moves only the remote's own refs, whatever the settings would fetch into. */
export async function fetchForPull(git: Checkout, input: GitInput): Promise<Source> {
  git.checkSettingsAreOwners();
  const current = await currentBranch(git);
  const remote = remoteOf(git, input.remote, [`branch.${current}.remote`]);
  const follows = git.valuesOf(`branch.${current}.remote`).at(-1) === remote;
  const upstream = follows ? git.valuesOf(`branch.${current}.merge`)[0]?.replace(/^refs\/heads\//, '') : undefined;
  const source = { remote, branch: input.branch ?? upstream ?? current };
  await git.checkBranchName(source.branch);
  const usual = git
    .valuesOf(`remote.${remote}.fetch`)
    .filter((refspec) => refspec.includes(`:refs/remotes/${remote}/`));
  const options = ['--quiet', '--no-recurse-submodules', '--no-prune', '--refmap='];
  const wanted = `+refs/heads/${source.branch}:${trackingRef(source)}`;
  await git.bytes(['fetch', ...options, '--', remote, wanted, ...usual], MAY_FETCH);
  return source;
}

export async function fastForward(scope: Scope, from: Source): Promise<Step<Pulled>> {
  const { git } = scope;
  const source = `${from.remote}/${from.branch}`;
  const [commit, head] = await Promise.all([git.commitNamed(trackingRef(from)), git.lookUp('HEAD')]);
  const commits = await git.count(commit, ...(head ? [`^${head}`] : []));
  const result = { action: 'pull', source, commits, hash: short(commit) } as const;
  if (commits === 0) return { result: { ...result, shown: [], unseen: 0 } };
  const own = head ? await git.count(head, `^${commit}`) : 0;
  if (own > 0)
    throw refused(
      'not-allowed',
      `This branch has ${counted(own, 'commit')} that ${source} lacks, and is ${commits} behind it; pull only ` +
        'fast-forwards. To hand the work over, switch with create: true, and push that branch.',
    );
  const pairs = await checkedMove(scope, commit, await entriesOf(git));
  const merge = 'merge --quiet --ff-only --no-squash --no-autostash --no-overwrite-ignore --no-stat'.split(' ');
  return {
    result: { ...result, ...scope.changesOf(pairs) },
    touched: namesOf(pairs),
    perform: async () => void (await git.change([...merge, commit])),
  };
}

/** Git LFS sends its files from a hook, so without hooks the remote would get only pointers to them. */
async function checkNeedsNoHook(git: Checkout, remote: string, commit: string): Promise<void> {
  if (git.valuesOf('filter.lfs.clean').length + git.valuesOf('filter.lfs.process').length === 0) return;
  const listing = ['log', '-z', '--format=', '--name-only', '--no-renames', '--diff-filter=d'];
  const names = (await git.text(...listing, commit, '--not', `--remotes=${remote}`, '--')).split('\0').filter(Boolean);
  if ([...(await git.filtersOf(names, commit)).values()].includes('lfs'))
    throw refused(
      'not-allowed',
      'These commits hold files of Git LFS, which sends them from a hook. That needs a shell on the server.',
    );
}

/** To the branch of the same name. */
export async function push(git: Checkout, input: GitInput): Promise<Pushed> {
  git.checkSettingsAreOwners();
  const branch = input.branch ?? (await currentBranch(git));
  await git.checkBranchName(branch);
  const ref = `refs/heads/${branch}`;
  const commit = await git.tipOf(ref);
  if (!commit) throw new QueryError('not-found', `There is no branch ${branch} with a commit; branches lists them.`);
  const remote = remoteOf(git, input.remote, [
    `branch.${branch}.pushremote`,
    'remote.pushdefault',
    `branch.${branch}.remote`,
  ]);
  await checkNeedsNoHook(git, remote, commit);
  const options = [
    ...['--porcelain', '--no-verify', '--no-follow-tags', '--no-signed', '--recurse-submodules=no'],
    ...(input.dry_run ? ['--dry-run'] : git.valuesOf(`branch.${branch}.merge`).length === 0 ? ['--set-upstream'] : []),
  ];
  const target = `${remote}/${branch}`;
  const output = await git.bytes(['push', ...options, '--', remote, `${ref}:${ref}`], MAY_FETCH).catch((error) => {
    if (!(error instanceof GitFailed && /^!\t.*\t\[rejected\]/m.test(error.printed.output))) throw error;
    throw refused(
      'not-allowed',
      `${target} has commits that this branch lacks, and push never forces. Pull first, or push a new branch.`,
    );
  });
  const flag = /^(.)\t/m.exec(output.toString())?.[1];
  return {
    action: 'push',
    target,
    hash: short(commit),
    outcome: flag === '*' ? 'new' : flag === '=' ? 'same' : 'moved',
  };
}
