// Gives a compiler's message its real file, its column, its source line and the routine that it is in.

import { existsSync } from 'node:fs';
import path from 'node:path';
import { decodeAs, encodeAs } from '../../base/encoding/decode.ts';
import { unlessRefused } from '../../base/errors.ts';
import { splitLines } from '../../base/lines.ts';
import type { Location } from '../../base/location.ts';
import { byFileName, foldedPath, withSlashes } from '../../base/paths.ts';
import { OUTSIDE_ROOTS } from '../../indexer/index.ts';
import { passagesAround } from '../../query/navigate/source.ts';
import type { Compilation, Job, RawMessage } from './model.ts';
import { readSource } from './staged-source.ts';

export interface Message extends Location, Pick<RawMessage, 'severity' | 'code' | 'text'> {
  /** False if the compiler gave no line; the message is then put on the first. */
  hasLine: boolean;
  /** It is in the `code` of the call, and `file` is where that was written. */
  isInCode: boolean;
  container: string | undefined;
  source: string | undefined;
}

/** dcc truncates `file(line)` at this length. */
const DCC_PLACE_LENGTH = 128;
/** The prefix of a generic's source file name where Free Pascal has only its compiled unit. */
const IN_COMPILED_UNIT = /^.*\.ppu:/;

/** If the compiler gives no column, that of the name that the message quotes. */
function columnIn(source: string, { column, text }: RawMessage, encoding: string): number {
  if (column !== undefined)
    return decodeAs(encodeAs(source, encoding).subarray(0, Math.max(0, column - 1)), encoding).length + 1;
  const names = [...text.matchAll(/['"\u201e\xab] ?(?:\w+\.)*(\w+)/g)].map((match) => match[1]);
  const found = names.map((name) => source.search(new RegExp(`\\b${name}\\b`, 'i'))).find((at) => at >= 0);
  return (found ?? Math.max(0, source.search(/\S/))) + 1;
}

export class MessagePlacer {
  private readonly filesByName: Map<string, string[]>;

  constructor(
    private readonly job: Job,
    private readonly compilation: Compilation,
  ) {
    const files = [
      compilation.staged?.file,
      job.subject.file,
      ...(job.subject.isAlone ? [...job.units, ...job.index.units.all] : job.units).flatMap((unit) => unit.files),
    ];
    this.filesByName = byFileName(files.flatMap((file) => file || []));
  }

  /** Undefined for a warning about text that the build itself added. */
  place(raw: RawMessage): Message | undefined {
    const { severity, code, text } = raw;
    const { subject, project, folder } = this.job;
    const { staged } = this.compilation;
    const file = raw.file === undefined ? undefined : this.fileOf(raw.file.replace(IN_COMPILED_UNIT, ''));
    const isStaged = staged !== undefined && file === staged.file;
    const isInCode = subject.file === undefined && (isStaged || file === undefined);
    const bare = { severity, code, text, line: 1, column: 1, hasLine: false, container: undefined, source: undefined };
    if (file === undefined || /\.(targets|\w*proj)$/i.test(file) || (!isStaged && file.startsWith(folder.source))) {
      if (severity !== 'error' && file?.startsWith(folder.source)) return undefined;
      const whole = subject.isAlone ? (subject.file ?? staged?.file) : undefined;
      return { ...bare, file: whole ?? project.projectFile, isInCode: subject.file === undefined };
    }
    if (!isStaged && !this.job.index.projects.roots.holds(file) && existsSync(file)) {
      // The compiler follows any path, and its messages quote what it reads.
      const withheld = `the message is withheld, as this file is ${OUTSIDE_ROOTS}; status gives the remedy`;
      return { ...bare, text: withheld, file, line: raw.line ?? 1, hasLine: raw.line !== undefined, isInCode };
    }
    const real = isStaged ? (subject.file ?? file) : file;
    if (raw.line === undefined) return { ...bare, file: real, isInCode };
    if (!isStaged) {
      const source = this.linesOf(file)[raw.line - 1];
      const { line, column: given = 1 } = raw;
      const column = source === undefined ? given : columnIn(source, raw, readSource(this.job.index, file).encoding);
      return { ...bare, file, line, column, hasLine: true, isInCode, source, container: this.routineAt(file, line) };
    }
    const stagedColumn = columnIn(staged.lineAt(raw.line), raw, staged.encoding);
    const { line, column, isAdded } = staged.givenPlace(raw.line, stagedColumn);
    if (isAdded && severity !== 'error' && raw.column !== undefined) return undefined;
    const [source, container] = [staged.givenLines[line - 1], this.routineAt(real, line)];
    return { ...bare, file: real, line, column, hasLine: true, isInCode, source, container };
  }

  /** A compiler spells a file as the source did, and may give only its name, or only the start of its path. */
  private fileOf(written: string): string {
    const whole = path.resolve(this.compilation.workingFolder, withSlashes(written));
    const namesakes = this.filesByName.get(path.basename(whole).toLowerCase()) ?? [];
    const same =
      namesakes.find((file) => file === whole) ?? namesakes.find((file) => foldedPath(file) === foldedPath(whole));
    if (same) return same;
    if (!/[\\/]/.test(written) && namesakes[0]) return namesakes[0];
    if (written.length < DCC_PLACE_LENGTH - 8) return whole;
    const cut = withSlashes(written.slice(0, DCC_PLACE_LENGTH).replace(/\(\d*$/, ''));
    const start = foldedPath(path.resolve(this.compilation.workingFolder, cut));
    const [only, another] = [...this.filesByName.values()].flat().filter((file) => foldedPath(file).startsWith(start));
    return only && !another ? only : whole;
  }

  /** Only files that the index holds are quoted: the code may have led the compiler anywhere. */
  private linesOf(file: string): readonly string[] {
    const { index, subject } = this.job;
    if (index.units.of(file).length > 0) return unlessRefused(() => index.files.lines(file)) ?? [];
    return file === subject.file ? splitLines(readSource(index, file).text) : [];
  }

  private routineAt(file: string, line: number): string | undefined {
    const { index } = this.job;
    if (index.units.of(file).length === 0 || line > this.linesOf(file).length) return undefined;
    const [passage] = passagesAround(index, file, line, undefined);
    return passage?.block ?? passage?.title;
  }
}
