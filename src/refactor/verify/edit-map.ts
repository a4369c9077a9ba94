// Follows places through a WorkspaceEdit, exactly: a diff would only guess.
import { bisect } from '../../base/collections.ts';
import { lineStartsOf, pointAt } from '../../base/lines.ts';
import { type Location, offsetOf } from '../../base/location.ts';
import { decodedText } from '../../edit/text/open.ts';
import { editedText, type FileEdit } from '../../edit/workspace-edit.ts';
import type { Index } from '../../indexer/index.ts';

/** A file in one of the two states, with the ranges that the other lacks. */
interface Side {
  file: string;
  lineStarts: readonly number[];
  ranges: readonly { start: number; end: number }[];
}

function placeIn({ file, lineStarts }: Side, offset: number): Location {
  return { file, ...pointAt(lineStarts, offset) };
}

export class EditMap {
  private constructor(private readonly sides: ReadonlyMap<string, readonly [from: Side, to: Side]>) {}

  /** From the files as they are to the files after the edit. */
  static of(index: Index, files: readonly FileEdit[]): EditMap {
    const pairs = files.map(({ file, newFile = file, hash, edits }): [string, [Side, Side]] => {
      const text = hash === undefined || edits.length === 0 ? '' : decodedText(index, file, index.files.bytes(file));
      let shift = 0;
      const written = edits.map((edit) => {
        const start = edit.start + shift;
        shift += edit.text.length - (edit.end - edit.start);
        return { start, end: start + edit.text.length };
      });
      const from = { file, lineStarts: lineStartsOf(text), ranges: edits };
      return [file, [from, { file: newFile, lineStarts: lineStartsOf(editedText(text, edits)), ranges: written }]];
    });
    return new EditMap(new Map(pairs));
  }

  reversed(): EditMap {
    return new EditMap(new Map([...this.sides.values()].map(([from, to]) => [to.file, [to, from]])));
  }

  fileFor(file: string): string {
    return this.sides.get(file)?.[1].file ?? file;
  }

  /** Undefined for a place in text that the other state lacks. */
  follow(place: Location): Location | undefined {
    const { spot, isKept } = this.trace(place);
    return isKept ? spot : undefined;
  }

  /** Text that the other state lacks leads to what stands in its place. */
  nearest(place: Location): Location {
    return this.trace(place).spot;
  }

  private trace(place: Location): { spot: Location; isKept: boolean } {
    const [from, to] = this.sides.get(place.file) ?? [];
    if (!from || !to || from.ranges.length === 0)
      return { spot: { file: this.fileFor(place.file), line: place.line, column: place.column }, isKept: true };
    const offset = offsetOf(from.lineStarts, place);
    const above = bisect(from.ranges, ({ start }) => start > offset) - 1;
    const [own, other] = [from.ranges[above], to.ranges[above]];
    if (own && other && offset < own.end) return { spot: placeIn(to, other.start), isKept: false };
    return { spot: placeIn(to, own && other ? other.end + offset - own.end : offset), isKept: true };
  }
}
