// Maps a position from one state of the files to another, as long as its line is unchanged but for indentation.

import { diffArrays } from 'diff';
import { cached, groupBy } from '../../base/collections.ts';
import type { Location } from '../../base/location.ts';
import type { Index } from '../../indexer/index.ts';
import { existsIn } from './change-set.ts';

/** Past this, the diff takes seconds, and lines are paired by their text alone. */
const MAX_CHANGED_LINES = 5000;

interface KeptLines {
  file: string;
  /** Old number to new. Unset where the file is the same. */
  numbers?: Map<number, number>;
}

function indentOf(line = ''): number {
  return line.length - line.trimStart().length;
}

function pairedByDiff(first: string[], second: string[]): Map<number, number> | undefined {
  const changes = diffArrays(first, second, { maxEditLength: MAX_CHANGED_LINES });
  const kept = new Map<number, number>();
  let [oldLine, newLine] = [1, 1];
  for (const { added, removed, count } of changes ?? []) {
    if (!added && !removed) for (let i = 0; i < count; i++) kept.set(oldLine + i, newLine + i);
    if (!added) oldLine += count;
    if (!removed) newLine += count;
  }
  return changes && kept;
}

/** The nth line with some text is taken to have become the nth line with that text. */
function pairedByText(first: readonly string[], second: readonly string[]): Map<number, number> {
  const lastFirst = groupBy([...second.keys()].reverse(), (i) => second[i] ?? '');
  const kept = new Map<number, number>();
  for (const [i, text] of first.entries()) {
    const match = lastFirst.get(text)?.pop();
    if (match !== undefined) kept.set(i + 1, match + 1);
  }
  return kept;
}

export class LineMap {
  private readonly byFile = new Map<string, KeptLines>();

  constructor(
    readonly from: Index,
    readonly to: Index,
    private readonly renamed: ReadonlyMap<string, string>,
  ) {}

  /** From the later state back to the earlier one, or to another that has the earlier file names. */
  reversed(to = this.from): LineMap {
    return new LineMap(this.to, to, new Map([...this.renamed].map(([old, file]) => [file, old])));
  }

  fileFor(file: string): string {
    return existsIn(this.to, file) ? file : (this.renamed.get(file) ?? file);
  }

  private keptLines(file: string): KeptLines {
    if (this.from.files.hashOf(file) === this.to.files.hashOf(file)) return { file };
    const trimmed = (index: Index, name: string): string[] =>
      existsIn(index, name) ? index.files.lines(name).map((line) => line.trim()) : [];
    const [first, second] = [trimmed(this.from, file), trimmed(this.to, this.fileFor(file))];
    return { file: this.fileFor(file), numbers: pairedByDiff(first, second) ?? pairedByText(first, second) };
  }

  keepsLine(file: string, line: number): boolean {
    return cached(this.byFile, file, () => this.keptLines(file)).numbers?.has(line) ?? true;
  }

  follow({ file, line, column }: Location): Location | undefined {
    const kept = cached(this.byFile, file, () => this.keptLines(file));
    if (!kept.numbers) return { file, line, column };
    const [newFile, newLine] = [kept.file, kept.numbers.get(line)];
    if (newLine === undefined) return undefined;
    const shift = indentOf(this.to.files.lines(newFile)[newLine - 1]) - indentOf(this.from.files.lines(file)[line - 1]);
    return { file: newFile, line: newLine, column: column + shift };
  }
}
