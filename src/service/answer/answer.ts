// A result as text for a reader, and as rows for scripts.
import type { Certainty } from '../../indexer/index.ts';

/** One result, for scripts. `line` and `column` start at 1; the column counts UTF-16 units. */
export interface Row {
  /** Absolute. */
  file: string;
  line: number;
  column: number;
  role: string;
  certainty?: Certainty;
  implicit?: true;
  /** The condition or the configuration under which it is compiled. */
  when?: string | undefined;
  rule?: string;
  /** Of a finding: what it says, the compiler's number for it, and where it ends, just past its last character. */
  message?: string;
  code?: string | undefined;
  endLine?: number;
  endColumn?: number;
  /** Of an edit: the text at the place, and what replaces it. */
  oldText?: string;
  newText?: string;
  /** Of the file that an edit was planned for: SHA-1, in base64url. */
  hash?: string;
  /** Where the file goes once it is edited. */
  newFile?: string;
  /** In a binary form: what to apply instead of the text. The file's first row has them all. `end` is exclusive. */
  patches?: { start: number; end: number; hex: string }[];
  /** Why acting on it could be wrong. */
  caveat?: string;
}

export type Style = 'heading' | 'file' | 'line-number' | 'tag';

/** What a stretch of an answer's text is, for a front end that can show it. `end` is exclusive. */
export interface Mark {
  style: Style;
  start: number;
  end: number;
}

export interface Answer {
  text: string;
  /** In order, and without overlap. */
  marks: Mark[];
  /** Cut to `limit`. */
  rows: Row[];
  /** The rows before `limit`. */
  total: number;
  /** Why the rows are no verdict on all that was asked for, as a sentence. */
  incomplete?: string | undefined;
}
