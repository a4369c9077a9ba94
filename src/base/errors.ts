// Failures that are the input's fault. The code is for programs; the message is for the user and names the cause.

export type RefusalCode =
  // The call
  | 'bad-argument'
  | 'bad-name'
  | 'bad-setting'
  | 'not-allowed'
  // What it asks about
  | 'not-found'
  | 'ambiguous'
  | 'wrong-kind'
  | 'out-of-range'
  | 'not-indexed'
  | 'not-compiled'
  | 'not-bound'
  | 'no-source'
  | 'withheld'
  // Reading a file
  | 'outside-workspace'
  | 'unreadable-file'
  | 'not-text'
  | 'malformed-file'
  | 'past-limit'
  // Planning a change
  | 'nothing-to-do'
  | 'library-code'
  | 'name-collision'
  | 'changes-meaning'
  | 'causes-errors'
  | 'still-used'
  | 'unbound-places'
  | 'uncertain-text'
  | 'shared-include'
  // Writing it
  | 'changed-since-read'
  | 'read-only'
  | 'protected-file'
  | 'encoding-doubt'
  | 'cannot-encode'
  | 'busy'
  | 'other-client'
  | 'journal-unusable'
  | 'write-failed'
  // Running a program
  | 'no-program'
  | 'program-failed'
  | 'timed-out';

export abstract class Refused extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }
}

/** One file cannot be indexed; everything else goes on. */
export class FileRefused extends Refused {
  /** With a `file`, the detail is the text after its name, so that an answer can show the file under another path. */
  constructor(
    code: RefusalCode,
    readonly detail: string,
    readonly file = '',
  ) {
    super(code, file ? `${file} ${detail}` : detail);
  }
}

/** An option or a key of `pasgraph.json` is wrong. */
export class SettingsError extends Refused {
  /** `value` is the wrong one, as it was written. */
  constructor(
    message: string,
    readonly value?: string,
  ) {
    super('bad-setting', message);
  }
}

/** A question that cannot be answered as asked. The message says what to ask instead. */
export class QueryError extends Refused {}

/** For a call all of whose parts were refused. It has the code of the first. */
export function asOneRefusal(refusals: readonly Refused[]): QueryError {
  return new QueryError((refusals[0] as Refused).code, [...new Set(refusals.map(({ message }) => message))].join('\n'));
}

/** What a reader of a file gives, or its refusal. */
export function orRefusal<T>(read: () => T): T | FileRefused {
  try {
    return read();
  } catch (error) {
    if (error instanceof FileRefused) return error;
    throw error;
  }
}

/** Undefined where the file is refused. */
export function unlessRefused<T>(read: () => T): T | undefined {
  const result = orRefusal(read);
  return result instanceof FileRefused ? undefined : result;
}
