// The text of a file as a planner works on it, with the edits that it has had since it was opened.
import { lineStartsOf } from '../../base/lines.ts';
import { editedText, type FileEdit, followedBy, inOrder, type TextEdit } from '../workspace-edit.ts';

export interface TextFileFacts {
  file: string;
  /** Its name in messages. */
  shown: string;
  /** Undefined for a file that is yet to be created. */
  hash: string | undefined;
  nestedComments: boolean;
  /** For a file that has none yet. */
  lineBreak(): string;
}

const LINE_END = /\r\n|\n|\r/g;

export function withLineFeeds(text: string): string {
  return text.replace(LINE_END, '\n');
}

export class TextFile {
  constructor(
    readonly facts: TextFileFacts,
    /** Without the BOM. */
    readonly text: string,
    private readonly edits: readonly TextEdit[] = [],
  ) {}

  /** The edit that turns the file as it was opened into this text. */
  get edit(): FileEdit {
    return { file: this.facts.file, hash: this.facts.hash, edits: this.edits };
  }

  /** `Orders.pas:12` */
  placeOf(offset: number): string {
    return `${this.facts.shown}:${lineStartsOf(this.text.slice(0, offset)).length}`;
  }

  lineStart(offset: number): number {
    let start = offset;
    while (start > 0 && this.text[start - 1] !== '\n' && this.text[start - 1] !== '\r') start--;
    return start;
  }

  /** Where the line's break starts. */
  lineEnd(offset: number): number {
    LINE_END.lastIndex = offset;
    return LINE_END.exec(this.text)?.index ?? this.text.length;
  }

  /** The text's length, on the last line. */
  nextLineStart(offset: number): number {
    const end = this.lineEnd(offset);
    return Math.min(this.text.length, end + (this.text.startsWith('\r\n', end) ? 2 : 1));
  }

  /** Whether a blank line lies between two offsets. */
  hasBlankLine(start: number, end: number): boolean {
    return /\n[ \t]*\n/.test(withLineFeeds(this.text.slice(start, end)));
  }

  /** The white space that the line starts with. */
  indentAt(offset: number): string {
    return /^[ \t]*/.exec(this.text.slice(this.lineStart(offset), this.lineEnd(offset)))?.[0] ?? '';
  }

  startsLine(offset: number): boolean {
    return this.text.slice(this.lineStart(offset), offset).trim() === '';
  }

  /** That of the line itself, or else of the one above. */
  private lineBreakAt(offset: number): string {
    LINE_END.lastIndex = offset;
    const own = LINE_END.exec(this.text)?.[0];
    return own ?? this.text.slice(0, offset).match(LINE_END)?.at(-1) ?? this.facts.lineBreak();
  }

  /**
   * The edits' offsets refer to this text, and must not overlap. Each `\n` in them becomes the line end in use there.
   */
  spliced(wanted: readonly TextEdit[]): TextFile {
    const edits = inOrder(wanted)?.map((edit) =>
      edit.text.includes('\n') ? { ...edit, text: edit.text.replaceAll('\n', this.lineBreakAt(edit.start)) } : edit,
    );
    if (!edits) throw new Error(`two edits overlap in ${this.facts.shown}`);
    const all = this.edits.length === 0 ? edits : edits.reduceRight(followedBy, this.edits);
    return new TextFile(this.facts, editedText(this.text, edits), all);
  }
}
