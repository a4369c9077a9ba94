// The checker: what a compiler would reject in code whose names are bound. It follows the binder through a unit, and
// judges each declaration and each body as soon as that is bound, so that its table never holds more than one routine.

import { diagnostic } from '../../base/messages/diagnostics.ts';
import { moved, type Site } from '../bind/bodies/values.ts';
import type { Observer } from '../bind/observer.ts';
import type { Module } from '../bind/symbols/module.ts';
import type { DeclaredSymbol } from '../bind/symbols/symbols.ts';
import type { Declaration, Span, Statement } from '../syntax/tree.ts';
import { checkInitialValues } from './bodies/initial-values.ts';
import { checkBody } from './bodies/statements.ts';
import { Check } from './context.ts';
import { checkDeclaration, checkDeclarationList, checkUnit, checkWhole } from './declarations/declarations.ts';
import { Evidence } from './evidence.ts';

/** Free Pascal's modes for other Pascals, whose rules the checker does not know. */
const FOREIGN_MODES = ['macpas', 'iso', 'extendedpascal'];

export class Checker implements Observer {
  readonly table = new Evidence();

  /** Undefined around a syntax error, since the repair is only a guess at what was meant. */
  private checkOf({ start, end }: Span, site: Site): Check | undefined {
    const check = new Check(site, this.table);
    const isBroken = check.module.outline.errors.some(({ at }) => start <= at && at <= end);
    return isBroken || FOREIGN_MODES.includes(check.mode) ? undefined : check;
  }

  /** At the end of a top-level declaration or a main block. */
  private finish(span: Span, site: Site): void {
    const check = this.checkOf(span, site);
    if (check) checkWhole(check);
    this.table.clear();
  }

  /** A finding that rests on an `assumed` name is a warning. Only a body with findings is checked a second time. */
  private judge(statements: readonly Statement[], check: Check): void {
    const findings = check.site.recorder?.findings ?? [];
    const trial = this.table.tryOut(() => checkBody(statements, check));
    if (trial.hasAssumed && trial.findings.length > 0) checkBody(statements, check);
    const certain = this.table.reportedIn(findings);
    for (const finding of trial.findings) {
      const { code, args, at } = finding;
      if (!trial.hasAssumed) findings.push(finding);
      else if (!certain.has(at)) findings.push({ ...finding, ...diagnostic('probably', { code, args }) });
    }
  }

  declaration(node: Declaration, symbols: readonly DeclaredSymbol[], site: Site): void {
    const check = this.checkOf(node, site);
    if (check) checkInitialValues(node, check);

    const header = node.kind === 'routine' ? this.checkOf({ start: node.start, end: node.headerEnd }, site) : check;
    if (header) checkDeclaration(node, symbols, header);
    if (site.scope !== site.scope.module.scope) return;
    const container = symbols[0] ?? (node.kind === 'routine' ? site.scope.module.implemented.get(node) : undefined);
    this.finish(node, moved(site, site.scope, container));
  }

  declarationList(nodes: readonly Declaration[], symbols: readonly DeclaredSymbol[], site: Site): void {
    const check = this.checkOf({ start: nodes[0]?.start ?? 0, end: nodes.at(-1)?.end ?? 0 }, site);
    if (check) checkDeclarationList(nodes, symbols, check);
  }

  body(statements: readonly Statement[], holder: Span, site: Site): void {
    const check = this.checkOf(holder, site);
    if (check) this.judge(statements, check);
    if (site.scope === site.scope.module.scope) this.finish(holder, site);
  }

  unit(sections: readonly Module[], site: Site): void {
    checkUnit(sections, new Check(site, this.table));
  }
}
