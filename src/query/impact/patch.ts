// Reads a change from the text of a unified diff, and finds out for each file whether the disk holds it already.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { applyPatch, parsePatch, reversePatch, type StructuredPatch } from 'diff';
import { FileRefused, QueryError } from '../../base/errors.ts';
import { foldersUpFrom, withSlashes } from '../../base/paths.ts';
import type { Index } from '../../indexer/index.ts';
import { fileEndingIn } from '../navigate/read.ts';
import type { FileRange } from '../navigate/spans.ts';
import { displayPath } from '../targets/files.ts';
import { WITHHELD, withheldAmong } from '../targets/withheld.ts';
import { type ChangeSet, emptyChangeSet, existsIn, type FileChange, roleOfFile } from './change-set.ts';

type Spelling = (line: string) => string;

interface Placed extends FileChange {
  isApplied: boolean;
}

const NO_FILE = '/dev/null';
const HUNK = /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? @@.*\n((?:(?!--- .*\n\+\+\+ )(?:[-+ \\].*)?\n)*)/gm;
const asWritten: Spelling = (line) => line.replace('\ufeff', '').trimEnd();
/** A diff of a file in a code page reaches us with its other characters garbled. */
const asAscii: Spelling = (line) => line.replace(/[^ -~]|\?/g, '').trim();

/** A diff that was written by hand, or lost a blank last line, has wrong counts in its hunks' headers. */
function recounted(text: string): string {
  return text.replace(HUNK, (_, oldStart: string, newStart: string, body: string) => {
    const lines = body.trimEnd().split('\n');
    const count = (other: string): number => lines.filter((line) => line[0] !== other && line[0] !== '\\').length;
    return `@@ -${oldStart},${count('+')} +${newStart},${count('-')} @@\n${lines.join('\n')}\n`;
  });
}

function parse(diff: string): { patches: StructuredPatch[]; isMiscounted: boolean } {
  const text = `${diff.replace(/^\ufeff/, '').replace(/\r+\n/g, '\n')}\n`;
  try {
    return { patches: parsePatch(text), isMiscounted: false };
  } catch (error) {
    try {
      return { patches: parsePatch(recounted(text)), isMiscounted: true };
    } catch {
      const why = (error as Error).message.slice(0, 200);
      throw new QueryError('bad-argument', `The diff cannot be read: ${why}. Pass it unchanged.`);
    }
  }
}

class Paths {
  private readonly bases: string[];

  constructor(private readonly index: Index) {
    const { root } = index.projects;
    const top = foldersUpFrom(root).find((folder) => existsSync(path.join(folder, '.git')));
    this.bases = top ? [top, root] : [root];
  }

  /** With and without the first folder, which is usually the diff's own `a/` or `b/`. */
  private spellings(written: string): string[] {
    const name = withSlashes(written);
    const stripped = name.slice(name.indexOf('/') + 1);
    if (path.isAbsolute(name)) return [name];
    return /^[abciow]\//.test(name) ? [stripped, name] : [name, stripped];
  }

  existing(written: string | undefined, stripAnyFolder: boolean): string | undefined {
    if (written === undefined) return undefined;
    const names = this.spellings(written).slice(0, stripAnyFolder || /^[abciow]\//.test(written) ? 2 : 1);
    return names.flatMap((name) => this.bases.flatMap((base) => this.index.files.findFile(base, name) ?? []))[0];
  }

  /** The one indexed file whose path ends so, for a diff that was made in some subfolder. */
  bySuffix(written: string): string | undefined {
    const files = [...this.index.files.all(), ...this.index.forms.candidates().keys()];
    return fileEndingIn(this.spellings(written)[0] as string, files);
  }

  /** Where a file that the disk lacks would be. */
  expected(written: string): string {
    const files = this.bases.toReversed().map((base) => path.resolve(base, this.spellings(written)[0] as string));
    return files.find((file) => existsSync(path.dirname(file))) ?? (files.at(-1) as string);
  }

  /** Only git's diffs rename. In others, the two names are those of two copies of one file. */
  of(patch: StructuredPatch): { from: string | undefined; to: string | undefined } {
    const oldName = patch.isCreate || patch.oldFileName === NO_FILE ? undefined : patch.oldFileName;
    const newName = patch.isDelete || patch.newFileName === NO_FILE ? undefined : patch.newFileName;
    if (!oldName || !newName || patch.isRename || patch.isCopy) {
      const [from, to] = [oldName, newName].map((name) => name && (this.existing(name, false) ?? this.expected(name)));
      return { from, to };
    }
    const found = [newName, oldName].flatMap((name) => this.existing(name, !patch.isGit) ?? []);
    const file =
      found.find((one) => this.index.units.of(one).length > 0) ??
      found.find((one) => roleOfFile(this.index, one)) ??
      this.bySuffix(newName) ??
      this.expected(newName);
    return { from: file, to: file };
  }
}

interface Fit {
  text: string;
  /** Higher for a more convincing match. */
  weight: number;
}

/** Lines are compared without their ends, so a missing last line break does not matter. */
function fit(text: string | undefined, patch: StructuredPatch, deletes: boolean, spelling: Spelling): Fit | undefined {
  if (text === undefined) return undefined;
  const hunks = patch.hunks.map((hunk) => ({ ...hunk, lines: hunk.lines.filter((line) => line[0] !== '\\') }));
  const compareLine = (_number: number, line: string, _sign: string, wanted: string): boolean =>
    line === wanted || spelling(line) === spelling(wanted);
  const result = applyPatch(text, { ...patch, hunks }, { compareLine });
  if (result === false || (deletes && result.trim())) return undefined;
  const lines = text.split('\n');
  const inPlace = hunks.every((hunk) =>
    hunk.lines
      .filter((line) => line[0] !== '+')
      .every((line, i) => spelling(lines[hunk.oldStart - 1 + i] ?? '') === spelling(line.slice(1))),
  );
  const matched = hunks.reduce((sum, { oldLines }) => sum + oldLines, 0);
  // Hunks without old lines fit anywhere, which proves nothing.
  return { text: result, weight: matched + (inPlace && matched > 0 ? Number.MAX_SAFE_INTEGER / 2 : 0) };
}

function place(index: Index, patch: StructuredPatch, from?: string, to?: string): Placed | undefined {
  const textOf = (file: string | undefined): string | undefined =>
    file !== undefined && existsIn(index, file) ? index.files.lines(file).join('\n') : undefined;
  const [oldText, newText] = [textOf(from), textOf(to)];
  // A missing file is an empty one to a diff that makes or deletes it.
  const start = from === undefined || from === to ? (oldText ?? (newText === undefined ? '' : undefined)) : oldText;
  const end = to === undefined || from === to ? (newText ?? (oldText === undefined ? '' : undefined)) : newText;
  const reversed = reversePatch({ ...patch, isCopy: false });
  const former = patch.isCopy ? undefined : from;
  const onDisk = (file: string | undefined): FileChange['after'] =>
    file !== undefined && existsIn(index, file) ? { file } : undefined;
  const holding = (file: string | undefined, { text }: Fit): FileChange['after'] =>
    file !== undefined && text.trim() ? { file, content: text } : undefined;
  for (const spelling of [asWritten, asAscii]) {
    const forward = fit(start, patch, to === undefined, spelling);
    const backward = fit(end, reversed, from === undefined, spelling);
    if (backward && backward.weight >= (forward?.weight ?? 0))
      return { before: holding(former, backward), after: onDisk(to), isApplied: true };
    if (forward) return { before: onDisk(former), after: holding(to, forward), isApplied: false };
  }
  return undefined;
}

/** The lines that the hunks add or close up, without their context. */
function rangesOfHunks({ hunks }: StructuredPatch, file: string): FileRange[] {
  return hunks.flatMap(({ newStart, lines }) => {
    let line = newStart;
    return lines.flatMap(([sign]) => {
      const here = line;
      if (sign !== '-' && sign !== '\\') line++;
      return sign === '+' || sign === '-' ? { file, first: here, last: here } : [];
    });
  });
}

function titleOf(index: Index, placed: readonly Placed[], isMiscounted: boolean): string {
  const pending = placed.filter(({ isApplied }) => !isApplied);
  const names = pending.flatMap(({ before, after }) => displayPath(index, (after ?? before)?.file ?? ''));
  const partly = pending.length === placed.length ? 'not yet applied' : `on disk but for ${names.join(', ')}`;
  const state = pending.length === 0 ? 'already on disk' : partly;
  const notes = [placed.length > 0 ? state : [], isMiscounted ? 'its line counts are off: was it cut?' : []].flat();
  return notes.length > 0 ? `the diff (${notes.join('; ')})` : 'the diff';
}

/** Throws QueryError for a text that is no unified diff. */
export function changesInDiff(index: Index, diff: string): ChangeSet {
  const { patches, isMiscounted } = parse(diff);
  const named = patches.filter((patch) => patch.newFileName !== undefined);
  if (named.length === 0 || patches.some((patch) => patch.newFileName === undefined && patch.hunks.length > 0))
    throw new QueryError(
      'bad-argument',
      'diff takes a unified diff with its ---, +++ and @@ lines. For a git revision, pass rev.',
    );
  const paths = new Paths(index);
  const changes = emptyChangeSet('');
  const placed: Placed[] = [];
  const seen = new Set<string>();
  const located = named.map((patch) => ({ patch, ...paths.of(patch) }));
  const touched = located.flatMap(({ from, to }) => [from ?? [], to ?? []].flat());
  const withheld = withheldAmong(index, touched);
  for (const { patch, from, to } of located) {
    const file = to ?? from;
    if (file === undefined) continue;
    if (!roleOfFile(index, file)) {
      changes.others.push(file);
      continue;
    }
    // Even whether a diff applies would leak the file's content.
    if ([from, to].some((one) => one !== undefined && withheld.has(one))) {
      changes.unread.push({ file, reason: WITHHELD });
      continue;
    }
    if (seen.has(file))
      throw new QueryError(
        'bad-argument',
        `The diff changes ${displayPath(index, file)} twice. Pass one combined diff, or a rev range.`,
      );
    seen.add(file);
    try {
      const isBinary = patch.isBinary || (patch.hunks.length === 0 && from === to && !patch.newMode);
      const change = isBinary ? undefined : place(index, patch, from, to);
      const exists = existsIn(index, file);
      const misfit = exists ? 'the disk matches neither side of the diff' : 'no such file is in the workspace';
      if (!change) changes.unread.push({ file, reason: isBinary ? 'the diff has no text for it; pass rev' : misfit });
      else if (change.before || change.after) placed.push(change);
      if (!change && exists) changes.guessed.push(...rangesOfHunks(patch, file));
    } catch (error) {
      if (!(error instanceof FileRefused)) throw error;
      changes.unread.push({ file, reason: error.message });
    }
  }
  const isPending = placed.some(({ isApplied }) => !isApplied);
  return { ...changes, title: titleOf(index, placed, isMiscounted), files: placed, isPending };
}
