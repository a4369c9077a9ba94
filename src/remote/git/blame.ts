// Who last changed each line. Git ends a line at each byte 10, so its lines are mapped to those of the decoded text.
import { decode, encodeAs } from '../../base/encoding/decode.ts';
import { isWide } from '../../base/encoding/encoding.ts';
import { QueryError } from '../../base/errors.ts';
import { isFormFile } from '../../base/file-kinds.ts';
import { encodingFor } from '../../edit/text/open.ts';
import { isBinaryForm } from '../../indexer/index.ts';
import { short } from '../../query/git/repository.ts';
import type { LineRange } from '../../query/navigate/spans.ts';
import { type Commit, namedText } from './history.ts';
import type { GitInput, Scope } from './scope.ts';

interface Origin extends Commit {
  /** In seconds. */
  time: number;
}

export interface Blame {
  action: 'blame';
  path: string;
  lineCount: number;
  range: LineRange;
  /** From the start of the range. A line without a commit is uncommitted work. */
  lines: { text: string; commit: Commit | undefined }[];
  /** Git takes lines that end in a CR alone for one. */
  hasLoneCr: boolean;
}

const BLAME_LINES = 200;
const LINE_FEED = 10;
const GROUP = /^([\da-f]{40,}) \d+ (\d+) (\d+)\n((?:[^\n]*\n)*?)filename [^\n]*\n/gm;

function originOf(hash: string, headers: string): Origin {
  const field = (name: string): string => new RegExp(`(?:^|\n)${name} ([^\n]*)`).exec(headers)?.[1] ?? '';
  const zone = Number(field('author-tz'));
  const local = Number(field('author-time')) + Math.trunc(zone / 100) * 3600 + (zone % 100) * 60;
  const date = new Date(local * 1000).toJSON()?.slice(0, 10) ?? '';
  const time = /^0+$/.test(hash) ? Number.POSITIVE_INFINITY : Number(field('committer-time'));
  return { hash: short(hash), date, author: field('author'), message: field('summary'), time };
}

/** By git's line, from 0. */
function originsIn(output: string): Origin[] {
  const commits = new Map<string, Origin>();
  const origins: Origin[] = [];
  for (const [, hash = '', first, count, headers = ''] of output.matchAll(GROUP)) {
    const origin = commits.get(hash) ?? originOf(hash, headers);
    commits.set(hash, origin);
    for (let line = 0; line < Number(count); line++) origins[Number(first) - 1 + line] = origin;
  }
  return origins;
}

function feedsIn(bytes: Buffer): number {
  return bytes.reduce((count, byte) => count + Number(byte === LINE_FEED), 0);
}

/** For each line of a text: the first of git's lines that it covers, from 0, and the one after its last. */
function spansOf(text: string, encoding: string): [number, number][] {
  let next = 0;
  return text.split(/(?<=\n|\r(?!\n))/).map((line) => {
    const [first, isEnded] = [next, line.endsWith('\n')];
    next += isWide(encoding) ? feedsIn(encodeAs(line, encoding)) : Number(isEnded);
    return [first, isEnded ? next : next + 1];
  });
}

export async function blame(scope: Scope, { rev, lines: written, limit = BLAME_LINES }: GitInput): Promise<Blame> {
  const { git, index } = scope;
  const commit = rev ? await git.commitNamed(rev) : undefined;
  const { file, path, range, bytes, lines } = await namedText(scope, commit, written);
  const name = git.nameOf(file);
  if (isFormFile(file) && isBinaryForm(bytes))
    throw new QueryError('not-text', `${path} is a binary form, so git knows no lines of it. Use log and show.`);
  if (!commit && !(await git.text('ls-files', '--', name)))
    throw new QueryError('not-found', `${path} is not tracked by git, so it has no history.`);
  if (!commit && (await git.filtersOf([name])).size > 0)
    throw new QueryError('not-allowed', `git passes ${path} through a filter, which is not run. Pass rev.`);
  const { text, encoding } = decode(bytes, encodingFor(index, file, bytes));
  const wanted = lines.slice(range.first - 1, Math.min(range.last, range.first - 1 + limit));
  const wantedOf = (all: [number, number][]) => all.slice(range.first - 1, range.first - 1 + wanted.length);
  let spans = wantedOf(spansOf(text, encoding));
  const only = isWide(encoding) ? [] : [`-L${(spans[0]?.[0] ?? 0) + 1},${spans.at(-1)?.[1]}`];
  const words = ['blame', '--incremental', '--no-textconv', ...only, ...(commit ? [commit] : []), '--', name];
  const origins = wanted.length > 0 ? originsIn(await git.text(...words)) : [];
  // With the attribute `working-tree-encoding`, git has the file as UTF-8.
  if (isWide(encoding) && origins.length !== feedsIn(bytes) + Number(bytes.at(-1) !== LINE_FEED))
    spans = wantedOf(spansOf(text, 'utf-8'));
  const blamed = wanted.map((line, at) => {
    const [newest] = origins.slice(...(spans[at] ?? [])).sort((first, second) => second.time - first.time || 0);
    return { text: line, commit: Number.isFinite(newest?.time) ? newest : undefined };
  });
  return { action: 'blame', path, lineCount: lines.length, range, lines: blamed, hasLoneCr: /\r(?!\n)/.test(text) };
}
