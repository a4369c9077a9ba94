// The refusal of a form file, with the place at which reading it stopped.
import { FileRefused } from '../../base/errors.ts';
import { type Diagnostic, damageText, diagnostic } from '../../base/messages/diagnostics.ts';

export class FormDamaged extends FileRefused {
  readonly problem: Diagnostic;
  readonly line: number;

  constructor(file: string, ...[unit, at, fault]: Parameters<typeof damageText>) {
    super('malformed-file', `is ${damageText(unit, at, fault)}`, file);
    this.problem = diagnostic('damaged-form', unit, at, fault);
    this.line = unit === 'line' ? at : 1;
  }
}
