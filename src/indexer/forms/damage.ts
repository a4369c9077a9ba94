// The refusal of a form file, with the place at which reading it stopped.
import { FileRefused } from '../../base/errors.ts';

export class FormDamaged extends FileRefused {
  /** The message without the file's name. */
  readonly reason: string;
  readonly line: number;

  constructor(file: string, place: string, cause: string, line = 1) {
    const reason = `damaged at ${place}: ${cause}`;
    super('malformed-file', `${file} is ${reason}`);
    this.reason = reason;
    this.line = line;
  }
}
