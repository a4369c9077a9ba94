// The answers of `git`.
import { clipped, counted, someOf } from '../../base/words.ts';
import type { GitResult } from '../../remote/git/actions.ts';
import type { Blame } from '../../remote/git/blame.ts';
import type { Diff, FilePatch, Patch } from '../../remote/git/diff.ts';
import type { Branches, Commit, Log, OldFile, ShownCommit } from '../../remote/git/history.ts';
import type { Changes, FileChange } from '../../remote/git/scope.ts';
import { withoutCredentials } from '../../remote/git/secrets.ts';
import type { Status } from '../../remote/git/status.ts';
import { type AnswerWriter, MAX_ANSWER_LENGTH } from '../answer/writer.ts';

const FILES = 40;
const STASHES = 5;
const NAMED = 5;
const MESSAGE_LINES = 30;
const MAX_SUBJECT_LENGTH = 120;
const MAX_LINE_LENGTH = 400;

const NO_HUNKS: Record<Extract<FilePatch['hunks'], string>, string> = {
  binary: 'binary',
  'too-large': 'too large to compare',
  submodule: 'submodule',
  absent: 'its content is not at hand',
  same: 'same content',
  'same-text': 'same text; the line ends or the encoding differ',
  filtered: "not compared, as git's filter for it is not run",
  rewritten: 'too many lines differ; show and read give both versions',
};

/** Writes as many as the limit allows, or else as fit an answer. Gives their number. */
function writeSome(writer: AnswerWriter, lines: readonly string[], most = Number.POSITIVE_INFINITY): number {
  const { limit } = writer;
  let [count, room] = [0, limit === undefined ? MAX_ANSWER_LENGTH : Number.POSITIVE_INFINITY];
  for (const line of lines.slice(0, limit ?? most)) {
    const text = limit === undefined ? clipped(line, MAX_LINE_LENGTH) : line;
    room -= text.length + 1;
    if (room < 0) break;
    writer.verbatim(text);
    count++;
  }
  return count;
}

function writeList(writer: AnswerWriter, lines: readonly string[], most = FILES): void {
  const cut = lines.length - writeSome(writer, lines, most);
  if (cut > 0 && writer.limit !== 0) writer.line(`${cut} more cut; raise limit to see them.`);
}

function nameOf({ letter, path, from }: FileChange): string {
  return `${letter} ${from ? `${from} → ` : ''}${path}`;
}

function writeUnseen(writer: AnswerWriter, unseen: number, lead = 'Not shown'): void {
  if (unseen > 0) writer.line(`${lead}: ${counted(unseen, 'file')} hidden, protected or outside the workspace.`);
}

function commitLine({ hash, date, author, message }: Commit): string {
  const subject = clipped(withoutCredentials(message.split('\n', 1)[0] ?? ''), MAX_SUBJECT_LENGTH);
  return `${hash} ${date} ${clipped(author, MAX_SUBJECT_LENGTH)}${subject && `: ${subject}`}`;
}

function renderStatus(writer: AnswerWriter, status: Status): void {
  const { branch, commit, upstream, conflicted, staged, unstaged, untracked, filtered, stashes } = status;
  const groups = { Conflicts: conflicted, Staged: staged, 'Not staged': unstaged, Untracked: untracked };
  const unseen = Object.values(groups).reduce((sum, group) => sum + group.unseen, 0);
  const isClean = Object.values(groups).every(({ shown }) => shown.length === 0);
  const place = `${branch ? `On ${branch}` : 'Detached'}${commit ? ` at ${commit}` : ', no commit yet'}`;
  const distance = upstream && `${upstream.ahead} ahead of ${upstream.name}, ${upstream.behind} behind as last fetched`;
  const state = [
    status.isMerging && 'a merge is under way',
    isClean && (unseen > 0 ? 'no changes to show' : 'no changes'),
  ];
  writer.line([place, distance, ...state].filter(Boolean).join('; '));
  for (const [title, group] of Object.entries(groups).filter(([, { shown }]) => shown.length > 0)) {
    writer.line(`${title} (${group.shown.length}):`);
    writeList(
      writer,
      group.shown.map((one) => ` ${group === staged || group === unstaged ? nameOf(one) : one.path}`),
    );
  }
  writeUnseen(writer, unseen);
  if (filtered.length > 0) writer.line(`May only seem changed, as git's filter is not run: ${someOf(filtered, NAMED)}`);
  if (stashes.length > 0) writer.line(`Stashes (${stashes.length}):`);
  writeList(
    writer,
    stashes.map((one) => ` ${clipped(one, MAX_SUBJECT_LENGTH)}`),
    STASHES,
  );
}

function linesOfPatch({ hunks, ...file }: FilePatch): string[] {
  if (typeof hunks === 'string') return [`${nameOf(file)} (${NO_HUNKS[hunks]})`];
  const range = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`;
  return [
    nameOf(file),
    ...(hunks ?? []).flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`,
      ...lines,
    ]),
  ];
}

function writePatch(writer: AnswerWriter, { files, unseen, lines: most }: Patch): void {
  const parts = files.filter(({ hunks }) => hunks).map(linesOfPatch);
  let shown = writeSome(writer, parts.flat(), most);
  const cut = files.filter((_, at) => {
    shown -= parts[at]?.length ?? Number.POSITIVE_INFINITY;
    return shown < 0;
  });
  if (cut.length > 0 && writer.limit !== 0)
    writer.line(`Cut; pass files, or raise limit, for the rest of: ${someOf(cut.map(nameOf), FILES)}`);
  writeUnseen(writer, unseen);
}

function renderDiff(writer: AnswerWriter, diff: Diff): void {
  const side = (name = 'nothing'): string => ({ staged: 'what is staged', work: 'the working tree' })[name] ?? name;
  writer.line(
    `${counted(diff.files.length, 'file differs', 'files differ')} from ${side(diff.from)} to ${side(diff.to)}`,
  );
  writePatch(writer, diff);
  const others = [
    diff.staged > 0 && `${counted(diff.staged, 'staged change')} (pass staged: true, or rev: "HEAD")`,
    diff.untracked > 0 && counted(diff.untracked, 'untracked file'),
  ].filter(Boolean);
  if (others.length > 0) writer.line(`Not in this diff: ${others.join(', ')}.`);
}

function renderLog(writer: AnswerWriter, { paths, commits, more }: Log): void {
  const isCount = writer.limit === 0;
  const about = paths.length > 0 ? ` of ${someOf(paths, NAMED)}` : '';
  const rest = more > 0 && !isCount ? '; raise limit for earlier ones' : '';
  writer.line(`${counted(isCount ? more : commits.length, 'commit')}${about}${rest}`);
  writeSome(
    writer,
    commits.map((one) => `${commitLine(one)}${one.refs && ` (${clipped(one.refs, MAX_SUBJECT_LENGTH)})`}`),
  );
}

function renderCommit(writer: AnswerWriter, shown: ShownCommit): void {
  writer.line(commitLine(shown.commit));
  const body = withoutCredentials(shown.commit.message).split('\n').slice(1).filter(Boolean);
  for (const line of body.slice(0, MESSAGE_LINES)) writer.line(`  ${clipped(line, MAX_LINE_LENGTH)}`);
  if (body.length > MESSAGE_LINES) writer.line(`  … ${counted(body.length - MESSAGE_LINES, 'more line')}`);
  writer.line(
    `${counted(shown.files.length, 'file')} changed${shown.isMerge ? ' (a merge, against its first parent)' : ''}`,
  );
  writePatch(writer, shown);
}

function writeRest(writer: AnswerWriter, next: number, last: number): void {
  if (next <= last && writer.limit !== 0)
    writer.line(`Cut; go on with ${JSON.stringify({ lines: `${next}-${last}` })}`);
}

function renderOldFile(writer: AnswerWriter, { path, commit, lines, range: { first, last } }: OldFile): void {
  writer.line(`${path} at ${commit}, ${counted(lines.length, 'line')}`);
  const numbered = lines.slice(first - 1, last).map((text, at) => `${first + at}${text && ' '}${text}`);
  writeRest(writer, first + writeSome(writer, numbered), Math.min(last, lines.length));
}

/** Each line names its commit, and each commit is described once, below. */
function renderBlame(writer: AnswerWriter, { path, lineCount, range, lines, hasLoneCr }: Blame): void {
  writer.line(`${path}, ${counted(lineCount, 'line')}`);
  const numbered = lines.map(({ text, commit }, at) =>
    `${commit?.hash ?? 'uncommitted'} ${range.first + at} ${text}`.trimEnd(),
  );
  const count = writeSome(writer, numbered);
  for (const commit of new Set(lines.slice(0, count).map((line) => line.commit)))
    if (commit) writer.line(commitLine(commit));
  writeRest(writer, range.first + count, Math.min(range.last, lineCount));
  if (hasLoneCr) writer.line('Lines that end in a CR alone are one line to git, and share its commit.');
}

function renderBranches(writer: AnswerWriter, { branches }: Branches): void {
  const remote = branches.filter(({ isRemote }) => isRemote).length;
  writer.line(
    `${counted(branches.length - remote, 'branch', 'branches')}${remote > 0 ? `, and ${remote} only on a remote` : ''}`,
  );
  const lines = branches.map(
    ({ isCurrent, name, hash, date, upstream }) =>
      `${isCurrent ? '*' : ' '}${name} ${hash} ${date}${upstream && ` [${upstream}]`}`,
  );
  writeList(writer, lines);
}

type Written = Extract<GitResult, Changes>;

/** What was done or would be, and notes. */
function wordsOf(result: Written): [done: string, planned: string, what: string, ...notes: (string | false)[]] {
  const files = counted(result.shown.length, 'file');
  const changed = counted(result.shown.length + result.unseen, 'file changes', 'files change');
  switch (result.action) {
    case 'add':
      return ['Staged', 'stage', files];
    case 'commit':
      return [
        'Committed',
        'commit',
        `${files} on ${result.branch}${result.hash ? ` as ${result.hash}` : ''}`,
        result.left > 0 && `Still uncommitted: ${counted(result.left, 'file')}.`,
        result.lacksSignature && 'It is not signed, although git is set up to sign.',
      ];
    case 'switch':
      return [
        'Switched',
        'switch',
        `from ${result.from ?? 'no branch'} to ${result.isNew ? 'the new branch ' : ''}${result.branch}; ${changed}`,
      ];
    case 'stash':
      return [
        'Stashed',
        'stash',
        `${files} as stash@{0}`,
        result.untracked > 0 &&
          `Left: ${counted(result.untracked, 'untracked file')}; untracked: true takes those too.`,
      ];
    case 'pop': {
      const { name, hash, conflicts } = result;
      const advice = `Conflicts in ${someOf(conflicts, FILES)}: edit them, then add them. The stash is kept.`;
      return [
        conflicts.length > 0 ? 'Applied' : 'Popped',
        'pop',
        `${name} (${hash}), ${files}`,
        conflicts.length > 0 && advice,
      ];
    }
    case 'pull':
      return [
        'Pulled',
        'pull',
        `${counted(result.commits, 'commit')} from ${result.source}, up to ${result.hash}; ${changed}`,
      ];
  }
}

function renderWritten(writer: AnswerWriter, result: Written, isDryRun: boolean): void {
  const [done, planned, what, ...notes] = wordsOf(result);
  if (result.action === 'pull' && result.commits === 0) writer.line(`Already up to date with ${result.source}.`);
  else writer.line(`${isDryRun ? `Dry run, nothing written: would ${planned}` : done} ${what}`);
  writeList(
    writer,
    result.shown.map((one) => ` ${nameOf(one)}`),
  );
  writeUnseen(writer, result.unseen, ['add', 'commit', 'stash'].includes(result.action) ? 'Left out' : 'Not shown');
  for (const note of notes) if (note) writer.line(note);
}

export function renderGit(writer: AnswerWriter, result: GitResult, { dry_run: isDryRun = false }): void {
  if (result.action === 'status') renderStatus(writer, result);
  else if (result.action === 'diff') renderDiff(writer, result);
  else if (result.action === 'log') renderLog(writer, result);
  else if (result.action === 'show') renderCommit(writer, result);
  else if (result.action === 'old-file') renderOldFile(writer, result);
  else if (result.action === 'blame') renderBlame(writer, result);
  else if (result.action === 'branches') renderBranches(writer, result);
  else if (result.action !== 'push') renderWritten(writer, result, isDryRun);
  else if (result.outcome === 'same') writer.line(`${result.target} is already at ${result.hash}.`);
  else {
    const target = `${result.outcome === 'new' ? 'the new branch ' : ''}${result.target}`;
    writer.line(`${isDryRun ? 'Dry run, nothing written: would push' : 'Pushed'} ${result.hash} to ${target}`);
  }
}
