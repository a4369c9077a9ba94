// Carries out one action of the git tool. It holds no lock while it waits for the network.
import { QueryError } from '../../base/errors.ts';
import { GitFailed, GitMissing } from '../../base/git.ts';
import { clipped } from '../../base/words.ts';
import { asOnlyWriter } from '../../edit/write/writer.ts';
import type { CallOptions, Workspace } from '../../indexer/index.ts';
import { type Blame, blame } from './blame.ts';
import { Checkout } from './checkout.ts';
import { type Added, add, type Committed, commit } from './commit.ts';
import { type Diff, diff } from './diff.ts';
import { type Branches, branches, type Log, log, type OldFile, type ShownCommit, show } from './history.ts';
import { fastForward, fetchForPull, type Pulled, type Pushed, push } from './remotes.ts';
import { type GitInput, Scope, type Step } from './scope.ts';
import { withoutSecretsOf } from './secrets.ts';
import { type Popped, type Stashed, stash } from './stash.ts';
import { type Status, status } from './status.ts';
import { type Switched, switchBranch } from './switch.ts';

type Written = Added | Committed | Switched | Stashed | Popped | Pulled;
export type GitResult = Status | Diff | Log | ShownCommit | OldFile | Blame | Branches | Written | Pushed;

interface Context {
  workspace: Workspace;
  dataFolder: string;
  call: CallOptions;
  mayRun: boolean;
  notes: string[];
  written: Set<string>;
  withLock<T>(kind: 'writes', work: () => Promise<T>): Promise<T>;
}

const READING = { status, diff, log, show, blame, branches };
const WRITING = { add, commit, switch: switchBranch, stash };
const LINES_OF_A_FAILURE = 8;
const MAX_LINE_LENGTH = 300;

export type GitAction = keyof typeof READING | keyof typeof WRITING | 'pull' | 'push';

async function perform(git: Checkout, action: GitAction, input: GitInput, context: Context): Promise<GitResult> {
  const { workspace, call } = context;
  const ask = <T>(question: (scope: Scope, input: GitInput) => Promise<T>): Promise<T> =>
    workspace.ask(async (index) => question(await Scope.of(git, index, context, input), input), call);
  const write = (plan: (scope: Scope, input: GitInput) => Promise<Step<Written>>): Promise<Written> =>
    context.withLock('writes', async () => {
      if (input.dry_run) return (await ask(plan)).result;
      return asOnlyWriter(context, context.notes, async () => {
        const { result, touched = [], perform } = await ask(plan);
        call.signal?.throwIfAborted();
        const found = await perform?.();
        for (const name of touched) context.written.add(git.fileOf(name));
        return { ...result, ...found } as Written;
      });
    });
  if (action === 'push') return push(git, input);
  if (action === 'pull') {
    const source = await fetchForPull(git, input);
    return write((scope) => fastForward(scope, source));
  }
  return action in WRITING
    ? write(WRITING[action as keyof typeof WRITING])
    : ask<GitResult>(READING[action as keyof typeof READING]);
}

function explained(error: unknown, action: GitAction, git: Checkout | undefined): unknown {
  if (error instanceof GitMissing) return new QueryError('no-program', "git is not on the server's PATH.");
  if (!(error instanceof GitFailed)) return error;
  const { errors, output } = error.printed;
  // Of its output, only a push's refused refs: the rest may name files that the client is not shown.
  const said = [...(output.match(/^!\t.*/gm) ?? []), errors].join('\n');
  const lines = withoutSecretsOf(git?.settingTexts ?? [], said)
    .split(/[\r\n]+/)
    .filter((line) => line.trim() && !line.startsWith('hint:'));
  const cause = lines.slice(0, LINES_OF_A_FAILURE).map((line) => clipped(line.trim(), MAX_LINE_LENGTH));
  return new QueryError('program-failed', `git ${action} failed: ${cause.join('\n') || `exit code ${error.status}`}`);
}

/** Throws QueryError. */
export async function runGit(action: GitAction, input: GitInput, context: Context): Promise<GitResult> {
  let git: Checkout | undefined;
  try {
    git = await Checkout.around(context.workspace.root, context.call.signal);
    return await perform(git, action, input, context);
  } catch (error) {
    throw explained(error, action, git);
  }
}
