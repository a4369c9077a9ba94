// Runs the rules of `lint`'s `bugs`. Like the checker it follows the binder through a unit, but in a run of its own, so
// that no other question pays for it.

import { moved, type Site } from '../../bind/bodies/values.ts';
import type { Observer } from '../../bind/observer.ts';
import type { DeclaredSymbol } from '../../bind/symbols/symbols.ts';
import { descendantsOf } from '../../syntax/children.ts';
import type { AnonymousRoutine, Declaration, Span, Statement } from '../../syntax/tree.ts';
import { Evidence } from '../evidence.ts';
import { TooComplex } from '../flow/graph.ts';
import { Meanings } from '../flow/meanings.ts';
import { Body } from './body.ts';
import { checkConstructorCalls } from './constructor-on-instance.ts';
import { checkFormats } from './format-arguments.ts';
import { checkIndexes } from './index-past-end.ts';
import { checkLeaks, checkUnheldObjects, FieldLeaks } from './leak.ts';
import { checkInherited } from './missing-inherited.ts';
import { checkHiddenVirtual } from './missing-override.ts';
import { checkRaises } from './missing-raise.ts';
import { checkTruncations } from './pointer-truncation.ts';
import { checkResult } from './result-unassigned.ts';
import { checkUninitialized } from './uninitialized.ts';
import { checkUsesAfterFree } from './use-after-free.ts';
import { checkWithNames } from './with-hides-name.ts';

type Rule = (body: Body) => void;

/** These see the anonymous methods as part of the body around them. */
const OF_TEXT: readonly Rule[] = [
  checkRaises,
  checkFormats,
  checkIndexes,
  checkConstructorCalls,
  checkUnheldObjects,
  checkTruncations,
  checkWithNames,
];
const OF_FLOW: readonly Rule[] = [checkLeaks, checkUsesAfterFree, checkUninitialized, checkResult, checkInherited];

const isWithin = (inner: Span, outer: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

export class BugFinder implements Observer {
  readonly table = new Evidence();
  private readonly fields = new FieldLeaks();
  /** Some body was not followed, and may free any field. */
  private hasGap = false;
  /** Of the top-level routine so far. The binder comes to a nested routine before the one around it. */
  private bodies: Body[] = [];
  private meanings = new Meanings(this.table);

  private finish(): void {
    this.table.clear();
    this.bodies = [];
    this.meanings = new Meanings(this.table);
  }

  private add(statements: readonly Statement[], holder: Span, site: Site, parents?: Body['parents']): Body {
    const inner = this.bodies.filter((body) => isWithin(body.holder, holder));
    const body = new Body(statements, holder, site, this.meanings, inner, parents);
    this.bodies.push(body);
    return body;
  }

  private judge(statements: readonly Statement[], holder: Span, site: Site): void {
    const parents = descendantsOf(statements);
    const anonymous = [...parents.keys()].filter((one): one is AnonymousRoutine => one.kind === 'anonymous');
    const inner = anonymous.reverse().map((node) => this.add(node.body.statements, node, site));
    const own = this.add(statements, holder, site, () => parents);
    for (const rule of OF_TEXT) rule(own);
    for (const body of [own, ...inner]) {
      this.fields.note(body);
      if (!body.hasAssembler) for (const rule of OF_FLOW) rule(body);
    }
  }

  body(statements: readonly Statement[], holder: Span, site: Site): void {
    const { module } = site.scope;
    // The repair of a syntax error is only a guess at what was meant.
    const isBroken = module.outline.errors.some(({ at }) => holder.start <= at && at <= holder.end);
    this.hasGap ||= isBroken;
    try {
      if (!isBroken) this.judge(statements, holder, site);
    } catch (error) {
      if (!(error instanceof TooComplex)) throw error;
      this.hasGap = true;
      site.recorder?.findings.push({
        at: holder.start,
        end: holder.end,
        code: 'too-complex',
        args: [],
        container: site.container,
      });
    }
    if (site.scope === module.scope) this.finish();
  }

  declaration(_node: Declaration, [symbol]: readonly DeclaredSymbol[], site: Site): void {
    if (symbol?.kind === 'routine') checkHiddenVirtual(symbol, moved(site, site.scope, symbol));
    if (site.scope === site.scope.module.scope) this.finish();
  }

  declarationList(): void {}

  unit(_sections: unknown, { scope: { module } }: Site): void {
    if (!this.hasGap && module.outline.errors.length === 0) this.fields.report();
  }
}
