// What a new signature cannot take along: whatever calls the routine by another way than its name, and code that was
// not bound.

import { flatMapInTurn, groupBy } from '../../base/collections.ts';
import { isBefore, type Location, placeKey } from '../../base/location.ts';
import { refused } from '../../edit/change.ts';
import {
  type Index,
  lineageOf,
  type PropertySymbol,
  qualifiedName,
  type RoutineSymbol,
  tokenAt,
  type Use,
} from '../../indexer/index.ts';
import { Alternatives } from '../../query/coverage/alternatives.ts';
import { widestSeen } from '../../query/coverage/branches.ts';
import { dispatchAlternatives } from '../../query/coverage/dispatch-alternatives.ts';
import { inactiveAt, type Review, reviewAt } from '../../query/coverage/review.ts';
import { isPublishedByDefault } from '../../query/forms/published.ts';
import { bindableInstances } from '../../query/targets/instances.ts';
import { distinctTargets, inEachInstance, type Target, targetWithId } from '../../query/targets/target.ts';
import { inactiveNames } from '../../query/uses/inactive.ts';
import { isReference } from '../../query/uses/references.ts';
import { needPlaces } from '../../query/variants/places.ts';
import { type Family, familyOf } from '../family.ts';
import type { Occurrences } from '../occurrences.ts';
import { formReview } from '../rename/form-sites.ts';
import { continuesUnseen } from '../rename/names.ts';
import { mentionsOf } from '../rename/review.ts';
import { surelyBinds } from '../rename/sites.ts';
import { codeBeside, codeOf } from '../text/extent.ts';
import { symbolText } from '../wording.ts';
import type { SignatureChange } from './request.ts';

export interface Routine extends Target {
  symbol: RoutineSymbol;
}

export function isRoutine(target: Target): target is Routine {
  return target.symbol.kind === 'routine';
}

export function isValue({ role, way }: Use): boolean {
  return role === 'address' && way !== 'clause';
}

/** The property whose `read`, `write` or `stored` names a routine here. */
export function servedAt(
  index: Index,
  { way, unit, containerId }: Use,
): (Target & { symbol: PropertySymbol }) | undefined {
  const symbol =
    way === 'clause' && containerId !== undefined ? index.semantics.symbolIn(unit, containerId) : undefined;
  return symbol?.kind === 'property' ? { id: symbol.id, symbol, unit } : undefined;
}

function checkFree(index: Index, { relatives, unseen }: Family): void {
  const fixed = (cause: string): never => {
    throw refused('library-code', `${cause}, so the signature cannot change.`);
  };
  for (const { target, link } of relatives) {
    const name = symbolText(index, target.symbol);
    if (target.unit.origin !== 'own') fixed(`${name}${link ? `, which ${link},` : ''} is library code`);
    if (isRoutine(target) && continuesUnseen(target.symbol)) fixed(`${name} overrides a method that is not indexed`);
  }
  for (const { lister, upper } of unseen)
    if (lister) fixed(`${symbolText(index, lister)} implements ${qualifiedName(upper)} in code that is not indexed`);
}

/** A header in an include declares a routine in each unit that takes it in. */
async function sharersOf(index: Index, { unit, symbol }: Target): Promise<Target[]> {
  const { file, line, column } = index.semantics.declarationOf(symbol);
  const others = index.units.of(file).filter((other) => other.file !== unit.file && !index.variants.isAlone(other));
  const uses = await flatMapInTurn(others, (other) => index.uses.onLine(other, file, line));
  return uses.flatMap(
    (use) => (use.role === 'declaration' && use.column === column && targetWithId(index, use.target, use.unit)) || [],
  );
}

/** The routines that must have one signature. Throws QueryError if one of them cannot be changed. */
export async function relativesOf(index: Index, targets: readonly Target[]): Promise<Target[]> {
  const family = await familyOf(index, targets, false, true);
  checkFree(index, family);
  const relatives = family.relatives.map(({ target }) => target);
  const all = distinctTargets([...relatives, ...(await flatMapInTurn(relatives, (one) => sharersOf(index, one)))]);
  return all.length > relatives.length ? relativesOf(index, all) : relatives;
}

function whyUseIsFixed(index: Index, use: Use, change: SignatureChange): string | undefined {
  if (use.way === 'for..in') return change.movesParameters ? 'a for..in loop needs the old signature' : undefined;
  if (isValue(use)) return 'used as a value, which is called with the old signature';
  if (use.way === 'clause' && use.containerId === undefined)
    return 'exported, so other programs call it with the old signature';
  return servedAt(index, use) && 'an accessor, whose property fixes the signature';
}

/** Its declaration or its body says `external`. */
export function isExternal(index: Index, { symbol, unit }: Routine): boolean {
  return symbol.hasDirective('external') || !!index.semantics.bodyIn(unit, symbol)?.isExternal;
}

export function whyRoutineIsFixed(index: Index, routine: Routine): string | undefined {
  const { symbol } = routine;
  if (symbol.handlesMessage) return 'a message handler, which takes one var parameter';
  if (isExternal(index, routine)) return 'implemented outside, with the old signature';
  const isLinked = ['public', 'alias', 'export'].some((word) => symbol.hasDirective(word));
  return isLinked ? 'exported, so other programs call it with the old signature' : undefined;
}

export function isKnownToRtti(symbol: RoutineSymbol): boolean {
  return symbol.visibility === 'published' || isPublishedByDefault(symbol);
}

/** The strings that hold nothing but its name. */
export function stringsNaming(index: Index, target: Target): Location[] {
  const { text } = target.symbol.name;
  const isWhole = ({ file, line, column }: Location): boolean =>
    index.files
      .line(file, line)
      .toLowerCase()
      .startsWith(`'${text.toLowerCase()}'`, column - 2);
  return mentionsOf(index, target).reviews.filter(isWhole);
}

/** A string names it for `MethodAddress`; or nothing names it, as with a test. */
function foundByRtti({ index, targets, certain, inForms }: Occurrences): Review[] {
  const isNamed = inForms.length > 0 || certain.some(({ role }) => role === 'call' || role === 'address');
  return targets.filter(isRoutine).flatMap((target) => {
    const { symbol } = target;
    if (!isKnownToRtti(symbol)) return [];
    if (!isNamed && symbol.hasVisibilityWord)
      return reviewAt(
        index.semantics.declarationOf(symbol),
        'published and never named, so RTTI calls it with the old signature',
      );
    return stringsNaming(index, target).map((place) =>
      reviewAt(place, 'names a published method, which RTTI then calls with the old signature'),
    );
  });
}

/** The callers that no edit of a call can reach. */
export function fixedUses(found: Occurrences, change: SignatureChange): Review[] {
  const { index, targets, certain, inForms } = found;
  const at = (place: Location, reason: string | undefined): Review[] => (reason ? [reviewAt(place, reason)] : []);
  return [
    ...certain.flatMap((use) => at(use, whyUseIsFixed(index, use, change))),
    ...inForms.map((use) => formReview(use, 'bound to an event, whose type fixes the signature')),
    ...targets
      .filter(isRoutine)
      .flatMap((one) => at(index.semantics.declarationOf(one.symbol), whyRoutineIsFixed(index, one))),
    ...foundByRtti(found),
  ];
}

/** The calls and values that another configuration binds to another routine, and the other way round. */
export async function conditionalCalls({ index, targets, certain }: Occurrences): Promise<Review[]> {
  const ids = new Set(targets.map(({ id }) => id));
  const isOfProperty = !targets.some(isRoutine);
  const calls = certain.filter(
    (use) => !use.implicit && (use.role === 'call' || isValue(use) || (isOfProperty && isReference(use))),
  );
  const shared = await flatMapInTurn(groupBy(calls, placeKey).values(), async (alike) => {
    const [call] = alike as [Use];
    const agreeing = new Set(alike.map(({ unit }) => unit));
    const others = index.units.of(call.file).filter((unit) => !agreeing.has(unit) && !index.variants.isAlone(unit));
    const uses = await flatMapInTurn(others, (unit) => index.uses.onLine(unit, call.file, call.line));
    const other = uses.find(
      (use) => use.column === call.column && !use.implicit && surelyBinds(use) && !ids.has(use.target),
    );
    const meant = other && targetWithId(index, other.target, other.unit)?.symbol;
    const verb = call.role === 'call' ? 'calls' : 'means';
    return meant ? [reviewAt(call, `another configuration ${verb} ${symbolText(index, meant)} here`)] : [];
  });
  const search = new Alternatives(index);
  if (!search.exist) return shared;
  const callsOf = groupBy(calls, ({ target }) => target);
  const away = await flatMapInTurn(targets, (target) =>
    search.awayFrom(target, callsOf.get(target.id) ?? [], target.symbol.name.key),
  );
  const towards = await flatMapInTurn(widestSeen(targets.map((target) => ({ target }))), ({ target }) =>
    search.towards(target, target.symbol.name.key, ids),
  );
  return [...shared, ...away, ...towards, ...(await dispatchAlternatives(index, search, targets))];
}

/** Each body of the routines, in each instance. */
export function bodiesIn({ index, targets }: Occurrences): (Routine & { from: Location; to: Location })[] {
  const instances = targets.flatMap((target) => inEachInstance(index, target, bindableInstances(index, target.id)));
  return instances.filter(isRoutine).flatMap((routine) => {
    const body = index.semantics.bodyIn(routine.unit, routine.symbol);
    if (!body) return [];
    const [from, to] = [body.name.at, body.span.end - 1].map((at) => index.units.locate(routine.unit, at));
    return from && to ? { ...routine, from, to } : [];
  });
}

/** Where inactive branches of the bodies spell an added or dropped parameter. Asks for their variants. */
export function uncompiledNames(found: Occurrences, keys: readonly string[]): Review[] {
  const { index } = found;
  const names = bodiesIn(found).flatMap(({ unit, from, to }) =>
    keys
      .flatMap((key) => inactiveNames(index, key, [unit]))
      .filter(
        (spot) => spot.file === from.file && isBefore(from, spot) && (to.file !== from.file || isBefore(spot, to)),
      ),
  );
  needPlaces(index, names);
  return names.map((spot) => inactiveAt(spot, `not compiled (${spot.condition})`));
}

/** Assembler code, and a bare `inherited` that leads out of the index, take the parameters by their positions. */
export function positionalCode(found: Occurrences): Review[] {
  const { index } = found;
  return bodiesIn(found).flatMap(({ unit, symbol, from, to }) => {
    const code = codeOf(index, unit, from.file);
    const isKnown = (symbol.owner ? lineageOf(symbol.owner) : []).every(
      (step) => step.kind === 'struct' && (!step.symbol || index.semantics.isReliable(step.symbol)),
    );
    const mayLeadOut = !isKnown && !symbol.hasDirective('override');
    const first = tokenAt(code.tokens, from);
    const tokens = code.tokens.slice(first, to.file === from.file ? tokenAt(code.tokens, to) : undefined);
    return tokens.flatMap((token, i) => {
      if (token.key !== 'asm' && token.key !== 'inherited') return [];
      const spot = { ...token, file: from.file };
      if (token.key === 'asm') return reviewAt(spot, 'assembler code may take the parameters by position');
      const isBare = /^(;|end|else|until|except|finally)$/.test(code.at(codeBeside(code, first + i, 1)).key);
      return isBare && mayLeadOut ? reviewAt(spot, 'hands the parameters on to a method that is not indexed') : [];
    });
  });
}
