// Changes the parameters and the result of a routine, in its overrides and interfaces, and in every call. Where it is
// a value or an accessor, its procedural type or its property changes too, or else a forwarding routine takes its place.

import { distinctBy, flatMapInTurn } from '../../base/collections.ts';
import { QueryError } from '../../base/errors.ts';
import { placeKey } from '../../base/location.ts';
import { someOf } from '../../base/words.ts';
import { causeOfRefusal, refused } from '../../edit/change.ts';
import { EditSequence } from '../../edit/sequence.ts';
import { foldName, type Index, type PascalSymbol, qualifiedName, signatureOf } from '../../indexer/index.ts';
import { handBuiltTables } from '../../query/coverage/method-tables.ts';
import { reviewAt } from '../../query/coverage/review.ts';
import { headlineOf } from '../../query/navigate/headline.ts';
import { placeText } from '../../query/targets/files.ts';
import { kindOf } from '../../query/targets/kinds.ts';
import type { Target } from '../../query/targets/target.ts';
import { restartIfNeeded } from '../../query/variants/needs.ts';
import { type Occurrences, withOccurrences } from '../occurrences.ts';
import type { Refactoring } from '../refactoring.ts';
import { checkParses } from '../text/code.ts';
import { symbolText } from '../wording.ts';
import type { Carried } from './carrier.ts';
import { headerReviews } from './effects.ts';
import { addForwarders } from './forwarders.ts';
import { carryToProperties } from './indexed-property.ts';
import { keepAsLocals, type StillUsed, stillUsed } from './locals.ts';
import { addNeededUnits } from './needed-units.ts';
import {
  conditionalCalls,
  fixedUses,
  isRoutine,
  isValue,
  positionalCode,
  type Routine,
  relativesOf,
  uncompiledNames,
} from './obstacles.ts';
import { firstHeaderOf, readHeaderText, unreadable } from './parameters.ts';
import { carryToType } from './procedural-type.ts';
import { readRequest, type SignatureChange, type SignatureRequest } from './request.ts';
import { Rewriter } from './rewriter.ts';
import { Rewrites } from './rewrites.ts';
import { isProceduralType, type ProceduralType, storingType } from './type-reach.ts';

const MOST_NAMED = 8;

/** A call may move to another overload of a library's routine: that is taken to be the same operation. */
function areLibraryOverloads(index: Index, before: PascalSymbol | undefined, after: PascalSymbol | undefined): boolean {
  if (before?.kind !== 'routine' || after?.kind !== 'routine' || before.name.key !== after.name.key) return false;
  return [before, after].every(({ id }) => index.units.withImported(id).every(({ origin }) => origin !== 'own'));
}

/** Rewrites the routines' headers and calls. Gives the dropped parameters that bodies still use. */
async function changeRoutines(found: Occurrences, change: SignatureChange, out: Rewrites): Promise<StillUsed[]> {
  const { index, targets } = found;
  const keys = targets
    .filter(isRoutine)
    .flatMap(({ symbol }) =>
      change.dropped.map(({ from }) => foldName(signatureOf(symbol).parameters[from]?.name ?? '')),
    );
  const added = change.slots.flatMap(({ from, wanted }) => (from === undefined ? wanted.key : []));
  const results = change.result === undefined ? [] : ['result'];
  const editsUses = change.movesParameters || (change.changesType && found.certain.some(isValue));
  out.unbound.push(
    ...uncompiledNames(found, [...new Set([...keys, ...added, ...results])]),
    ...(editsUses ? await conditionalCalls(found) : []),
  );
  restartIfNeeded(index);

  const rewriter = new Rewriter(found, change, out);
  rewriter.headers();
  rewriter.resolutions();
  await rewriter.calls();
  if (change.changesType) out.unbound.push(...found.possible, ...handBuiltTables(index, targets));
  if (change.movesParameters)
    out.unbound.push(...positionalCode(found).filter((one) => !rewriter.bareWords.has(placeKey(one))));
  out.reviews.push(...headerReviews(index, targets, change));
  const used = await stillUsed(found, change, out);
  // The override may have assigned to the parameter first.
  for (const { routine, value } of used)
    for (const word of rewriter.handingOn)
      if (value !== undefined && word.containerId === routine.id) out.passedOtherThan(word, value);
  return used;
}

async function finished(out: Rewrites, summary: string, used: readonly StillUsed[]): Promise<Refactoring> {
  keepAsLocals(used, out);
  const { index, files, reviews, unbound, newNames } = out;
  const sequence = new EditSequence(index);
  await sequence.add(() => ({ files, notes: [] }));
  const linked = await addNeededUnits(index, sequence, newNames);
  const [lacking] = used.filter(({ value }) => value === undefined);
  return {
    ...sequence.edit(summary),
    index,
    reviews: distinctBy([...reviews, ...linked], (one) => `${one.reason} ${one.text} ${placeKey(one)}`),
    unbound,
    advice: lacking && `To keep ${lacking.parameter.name} as a local variable, give it a value in values.`,
    carriesText: true,
    newNames,
    mayRebind: (before, after) => areLibraryOverloads(index, before, after),
  };
}

async function changeCarried({ routines, places, out }: Carried): Promise<StillUsed[]> {
  const following = new Set(places.map(placeKey));
  return flatMapInTurn(routines, async ({ found, change }) => {
    const fixed = change.changesType ? fixedUses(found, change) : [];
    out.unbound.push(...fixed.filter((one) => !following.has(placeKey(one))));
    return changeRoutines(found, change, out);
  });
}

function summaryOf(name: string, { names, routines }: Carried): string {
  const others = routines.flatMap(({ found }) => found.targets.map(({ symbol }) => qualifiedName(symbol)));
  const along = [...new Set([...names, ...others])].filter((other) => other !== name);
  return `new signature of ${name}${along.length > 0 ? `, and so of ${someOf(along, MOST_NAMED)}` : ''}`;
}

/** The plan that takes a procedural type or a property along; or else why that cannot be done, if there is one. */
async function planCarried(found: Occurrences, name: string, change: SignatureChange): Promise<Refactoring | string[]> {
  const type = storingType(found);
  try {
    const carried = await (type
      ? carryToType(found.index, type, found.targets, change)
      : carryToProperties(found, change));
    if (!carried) return [];
    const { out, names } = carried;
    const used = out.unbound.length > 0 ? [] : await changeCarried(carried);
    const [obstacle] = [...out.unbound, ...used.map((one) => reviewAt(one, 'uses a parameter that would go'))];
    if (!obstacle) return await finished(out, summaryOf(name, carried), []);
    return [
      `${someOf(names, MOST_NAMED)} cannot change with it. ${placeText(out.index, obstacle)}: ${obstacle.reason}.`,
    ];
  } catch (error) {
    if (!(error instanceof QueryError)) throw error;
    return [`${type ? qualifiedName(type.symbol) : 'Its property'} cannot change with it: ${causeOfRefusal(error)}`];
  }
}

async function planFor(found: Occurrences, name: string, change: SignatureChange): Promise<Refactoring> {
  const carried = change.changesType ? await planCarried(found, name, change) : [];
  if (!Array.isArray(carried)) return carried;
  const out = new Rewrites(found.index);
  const used = await changeRoutines(found, change, out);
  if (out.files.length === 0) throw refused('nothing-to-do', `${name} has that signature already.`);
  if (!change.changesType) return finished(out, `new signature of ${name}`, used);

  const { forwarders, served, whyNot } = await addForwarders(found, change, out);
  for (const use of fixedUses(found, change).filter((one) => !served.has(placeKey(one)))) {
    const why = whyNot.get(placeKey(use));
    out.unbound.push(why ? { ...use, reason: `${use.reason}; no routine can forward the call, as ${why}` } : use);
  }
  const plan = await finished(out, `new signature of ${name}`, used);
  const isForwarder = (symbol: PascalSymbol | undefined): boolean =>
    !!symbol && forwarders.has(qualifiedName(symbol).toLowerCase());
  return {
    ...plan,
    notes: [...carried, ...plan.notes],
    advice: [...carried, plan.advice ?? []].flat().join(' '),
    forwarders,
    mayRebind: (before, after) => isForwarder(after) || plan.mayRebind?.(before, after) === true,
  };
}

async function planForType(narrow: Index, type: ProceduralType, change: SignatureChange): Promise<Refactoring> {
  const name = qualifiedName(type.symbol);
  const carried = await carryToType(narrow, type, [], change);
  const used = await changeCarried(carried);
  if (carried.out.files.length === 0) throw refused('nothing-to-do', `${name} has that signature already.`);
  return finished(carried.out, summaryOf(name, carried), used);
}

function checkTarget(index: Index, targets: readonly Target[], request: SignatureRequest): Routine | ProceduralType {
  const [target] = targets as [Target];
  const { symbol } = target;
  const name = symbolText(index, symbol);
  if (!isRoutine(target) && !isProceduralType(target))
    throw refused(
      'wrong-kind',
      `${name} is a ${kindOf(symbol)}. Only the signature of a routine, or of a procedural type that is not generic, can be changed.`,
    );
  if (target.unit.origin !== 'own') throw refused('library-code', `${name} is library code.`);
  if (distinctBy(targets, (one) => placeKey(index.semantics.declarationOf(one.symbol))).length > 1) {
    const overloads = targets.map(
      (one) => `${placeText(index, index.semantics.declarationOf(one.symbol))} ${headlineOf(index, one.symbol)}`,
    );
    throw refused(
      'ambiguous',
      `${qualifiedName(symbol)} is overloaded. Pass the file, line and name of one: ${someOf(overloads, MOST_NAMED)}`,
    );
  }
  if (!isRoutine(target)) return target;
  if (target.symbol.isNameless) throw refused('wrong-kind', `${name} is never called by name. Use edit.`);
  if (request.result?.trim() && /structor$/.test(target.symbol.routineKind))
    throw refused('wrong-kind', `${name} is a ${target.symbol.routineKind}, which has no result.`);
  checkParses(index, target.unit, target.symbol.header, qualifiedName(symbol));
  return target;
}

/** Throws QueryError. */
export function planSignature(
  narrow: Index,
  targets: readonly Target[],
  request: SignatureRequest,
): Promise<Refactoring> {
  const target = checkTarget(narrow, targets, request);
  const { unit, symbol } = target;
  const written = firstHeaderOf(narrow, target);
  const text = narrow.units
    .compiledText(unit)
    .slice(symbol.name.at, (isRoutine(target) ? target.symbol.header : symbol.span).end);
  const start = isRoutine(target) ? 0 : text.search(/\b(procedure|function)\b/i);
  const compiled = readHeaderText(text.slice(start), written.code);
  if (compiled?.parameters.length !== written.parameters.length)
    throw unreadable(narrow, narrow.semantics.declarationOf(symbol));
  const change = readRequest(request, written, compiled);
  if (!isRoutine(target)) return planForType(narrow, target, change);
  return withOccurrences(narrow, targets, relativesOf, (found) => planFor(found, qualifiedName(symbol), change));
}
