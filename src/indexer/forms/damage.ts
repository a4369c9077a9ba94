// The error for a damaged form file, with the position at which reading stopped.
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
