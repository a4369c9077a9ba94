// The `git` tool.
import * as v from 'valibot';
import { findProgram } from '../../base/process.ts';
import type { GitAction } from '../../remote/git/actions.ts';
import { renderGit } from '../render/git.ts';
import { checkTakes } from '../schema/actions.ts';
import { described, flag, fromZero } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';
import { dryRun } from '../writing.ts';

const MAX_WORD_LENGTH = 4096;
const MAX_MESSAGE_LENGTH = 16_000;
const MAX_FILES = 200;
const MAX_LINES = 20_000;

const READING = {
  status: 'file files limit',
  diff: 'file files rev staged limit',
  log: 'file files rev message author limit',
  show: 'file files rev lines limit',
  blame: 'file files rev lines limit',
  branches: 'limit',
};
const TAKES: Record<GitAction, string> = {
  ...READING,
  add: 'file files dry_run limit',
  commit: 'message file files author dry_run limit',
  switch: 'branch create rev dry_run limit',
  stash: 'file files message untracked pop rev dry_run limit',
  pull: 'remote branch dry_run limit',
  push: 'remote branch dry_run limit',
};

const words = (most = MAX_WORD_LENGTH) => v.pipe(v.string(), v.maxLength(most), v.excludes('\0'));

export const git = defineTool({
  name: 'git',
  description:
    "Git in the server's working copy. Diffs show ANSI and UTF-16 as text. It runs no hooks and discards no work: pull " +
    'only fast-forwards. undo does not take its actions back.',
  reading: {
    actions: Object.keys(READING),
    description: "Git's status and history in the server's working copy. Diffs show ANSI and UTF-16 as text.",
    parameters: Object.values(READING).flatMap((names) => names.split(' ')),
  },
  effect: 'writes',
  locksItself: true,
  remoteOnly: true,
  usesNetwork: true,
  lacks: () => (findProgram('git', process.env) ? undefined : "git is not on the server's PATH. Install it there."),
  parameters: {
    action: v.picklist(Object.keys(TAKES) as GitAction[]),
    files: described(v.pipe(v.array(words()), v.maxLength(MAX_FILES)), 'Only these files or folders; "." for all'),
    file: described(words(), 'One path. With show: its text at rev'),
    rev: described(words(), 'Commit, branch or range A..B'),
    staged: flag('diff: what is staged'),
    lines: described(words(), 'blame, show: 40-80'),
    message: described(words(MAX_MESSAGE_LENGTH), 'With log: text to find'),
    author: described(words(), 'Name <email>. With log: text to find'),
    branch: v.optional(words()),
    create: flag('switch: a new branch, at rev or here'),
    remote: v.optional(words()),
    pop: flag('stash: bring back the last, or rev'),
    untracked: flag('stash: new files too'),
    dry_run: dryRun,
    limit: described(v.pipe(fromZero, v.maxValue(MAX_LINES)), 'Max lines'),
  },
  run: async (input, context, deliver) => {
    const { action, ...given } = input;
    checkTakes('git', input, TAKES[action].split(' '));
    // Git's own way to name a file in a commit. A colon inside braces belongs to the revision.
    const [, rev, file] =
      (action === 'show' && !given.file && /^((?:[^:{]|\{[^{}]*\})+):(.+)$/s.exec(given.rev ?? '')) || [];
    const { runGit } = await import('../../remote/git/actions.ts');
    return deliver(await runGit(action, file ? { ...given, rev, file } : given, context));
  },
  render: renderGit,
});
