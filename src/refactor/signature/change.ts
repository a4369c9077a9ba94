// What a change of a routine's signature touches: the headers that must follow, the calls, and what needs a look.

import { flatMapInTurn } from '../../base/collections.ts';
import { QueryError } from '../../base/errors.ts';
import { type Location, onePerPlace } from '../../base/location.ts';
import {
  accessorOf,
  type Index,
  type IndexedUnit,
  lineageOf,
  type Module,
  type PascalSymbol,
  qualifiedName,
  type RoutineSymbol,
  type Use,
} from '../../indexer/index.ts';
import { inLeftOutFiles, type Sought, soughtFor } from '../../query/coverage/left-out.ts';
import { type Review, reviewAt } from '../../query/coverage/review.ts';
import { inWholeRepository } from '../../query/coverage/whole-repository.ts';
import { formUsesOf } from '../../query/forms/queries.ts';
import { isVariant } from '../../query/targets/instances.ts';
import { kindOf } from '../../query/targets/kinds.ts';
import { resolveTarget, type TargetInput } from '../../query/targets/resolve.ts';
import { type Target, targetOf, targetsIn } from '../../query/targets/target.ts';
import { whenCompiled } from '../../query/uses/inactive.ts';
import { isDoubtOfVariant } from '../../query/uses/mentions.ts';
import { searchUses } from '../../query/uses/use-search.ts';
import { inVariants, restartIfNeeded } from '../../query/variants/needs.ts';
import { familyOf, type Relative } from '../family.ts';
import { formReview, unreadReviews } from '../rename/form-sites.ts';
import { continuesUnseen } from '../rename/names.ts';
import { inactiveReviews, possibleReview } from '../rename/review.ts';
import { surelyBinds } from '../rename/sites.ts';
import { symbolText } from '../wording.ts';
import { isExternal, isRoutine, servedAt } from './obstacles.ts';

export const FALLS_TO_OVERLOAD = 'an overload that a call could fall to';

export interface ChangePlan {
  target: Target;
  /** `when` is set for those that only another configuration has. */
  signatures: (Location & { when?: string })[];
  calls: (Use & { when?: string })[];
  reviews: Review[];
}

function accessorsOf(property: PascalSymbol): RoutineSymbol[] {
  if (property.kind !== 'property') return [];
  return [accessorOf(property, 'read'), accessorOf(property, 'write')].filter((one) => one?.kind === 'routine');
}

function whyFixed(index: Index, { target, link, via }: Relative): Review[] {
  const { symbol, unit } = target;
  const at = (place: PascalSymbol, reason: string): Review[] => [
    reviewAt(index.semantics.declarationOf(place), reason),
  ];
  if (unit.origin !== 'own')
    return via ? at(via.symbol, `fixed by a library: ${symbolText(index, symbol)} ${link}`) : [];
  if (!isRoutine(target)) return [];
  if (continuesUnseen(target.symbol)) return at(symbol, 'fixed by an ancestor that is not indexed');
  if (target.symbol.handlesMessage) return at(symbol, 'a message handler takes one var parameter');
  return isExternal(index, target) ? at(symbol, 'fixed by the external library') : [];
}

/** The overloads that a call which no longer fits could silently resolve to instead. */
function overloadsOf(index: Index, { symbol, unit }: Target, callers: readonly IndexedUnit[]): PascalSymbol[] {
  if (symbol.kind !== 'routine') return [];
  const holders = symbol.owner
    ? lineageOf(symbol.owner).flatMap((step) => (step.kind === 'struct' ? step.body : []))
    : [unit, ...callers].flatMap((one) => index.semantics.moduleOf(one.implementation).visibleModules());
  const isOverload = (other: RoutineSymbol): boolean =>
    symbol.hasDirective('overload') ||
    (symbol.module.dialect.overloadsNeedNoDirective &&
      other.parent === symbol.parent &&
      other.module.facts.idPrefix === symbol.module.facts.idPrefix);
  return [...new Set<Pick<Module, 'named'>>(holders)]
    .flatMap((holder) => holder.named(symbol.name.key))
    .filter((other) => other.kind === 'routine' && isOverload(other));
}

function classify(index: Index, use: Use, plan: ChangePlan, changed: ReadonlySet<string>): void {
  const { role, way, unit, containerId } = use;
  const placed = Object.assign(use, isVariant(unit) && { when: whenCompiled(index, use, unit) });
  if (role === 'declaration' || role === 'implementation') plan.signatures.push(placed);
  else if (!surelyBinds(use)) plan.reviews.push(possibleReview(use));
  else if (way === 'for..in') plan.reviews.push(reviewAt(use, 'a for..in loop needs this signature'));
  else if (role === 'call') plan.calls.push(placed);
  else if (role === 'address' && way !== 'clause') plan.reviews.push(reviewAt(use, 'used as a callback'));
  else if (way === 'clause' && containerId === undefined) plan.reviews.push(reviewAt(use, 'exported'));
  const served = servedAt(index, use)?.symbol;
  if (!served) return;
  plan.signatures.push(index.semantics.declarationOf(served));
  for (const other of accessorsOf(served).filter(({ id }) => !changed.has(id)))
    plan.reviews.push(reviewAt(index.semantics.declarationOf(other), `also serves property ${qualifiedName(served)}`));
}

async function planFor(index: Index, target: Target): Promise<ChangePlan> {
  const { symbol } = target;
  if (symbol.kind !== 'routine' && symbol.kind !== 'property')
    throw new QueryError(
      'wrong-kind',
      `${symbolText(index, symbol)} is a ${kindOf(symbol)}, and has no signature. Use references.`,
    );
  if (target.unit.origin !== 'own')
    throw new QueryError('library-code', `${symbolText(index, symbol)} is library code.`);
  const routines = symbol.kind === 'routine' ? [target] : accessorsOf(symbol).map((one) => targetOf(index, one));
  const { relatives, unseen } = await familyOf(index, routines, false);
  const changed = new Set(relatives.map((relative) => relative.target.id));
  const own = relatives.map((relative) => relative.target).filter(({ unit }) => unit.origin === 'own');
  const plan: ChangePlan = { target, signatures: [index.semantics.declarationOf(symbol)], calls: [], reviews: [] };
  for (const one of own) {
    const { uses, unbound } = await searchUses(index, one);
    for (const use of [...uses, ...unbound]) if (!isDoubtOfVariant(index, use)) classify(index, use, plan, changed);
    const forms = await formUsesOf(index, one.symbol);
    const events = forms.uses.map((use) => formReview(use, 'bound to an event, whose type fixes the signature'));
    plan.reviews.push(...events, ...unreadReviews(forms));
  }
  plan.reviews.push(...relatives.flatMap((relative) => whyFixed(index, relative)));
  for (const { lister, upper } of unseen) {
    const reason = `implements ${qualifiedName(upper)} in code that is not indexed`;
    if (lister) plan.reviews.push(reviewAt(index.semantics.declarationOf(lister), reason));
  }
  const callers = [...new Set(plan.calls.map(({ unit }) => unit))];
  for (const other of own.flatMap((one) => overloadsOf(index, one, callers)).filter(({ id }) => !changed.has(id)))
    plan.reviews.push({ ...reviewAt(index.semantics.declarationOf(other), FALLS_TO_OVERLOAD), isOverload: true });
  plan.reviews.push(...inactiveReviews(index, [target, ...own]));
  return {
    target,
    signatures: onePerPlace(plan.signatures),
    calls: onePerPlace(plan.calls),
    reviews: onePerPlace(plan.reviews),
  };
}

/** One plan for each overload. Throws QueryError for what has no signature of its own to change. */
export async function planChange(narrow: Index, input: TargetInput): Promise<{ index: Index; plans: ChangePlan[] }> {
  const planAll = (index: Index, targets: readonly Target[]): Promise<ChangePlan[]> =>
    flatMapInTurn(targets, async (target) => [await planFor(index, target)]);
  const soughtBy = (plans: readonly ChangePlan[]): Sought[] => plans.map(({ target }) => soughtFor(target));
  const targets = await resolveTarget(narrow, input);
  const whole = await inWholeRepository(narrow, targets, planAll, soughtBy);
  restartIfNeeded(narrow);
  const { index, answer } =
    whole.index === narrow ? whole : await inVariants(whole.index, (one) => planAll(one, targetsIn(one, targets)));
  for (const plan of answer) plan.reviews.push(...inLeftOutFiles(index, soughtBy([plan])));
  return { index, plans: answer };
}
