// Carries a change of an accessor's indexes over to its property, to the other accessor, and to the property's uses:
//
//     GetCell(Col, Row)    →    property Cell[Col, Row: Integer], SetCell(Col, Row, Value) and Grid.Cell[2, 1]

import { flatMapInTurn } from '../../base/collections.ts';
import { onePerPlace } from '../../base/location.ts';
import {
  accessorOf,
  type Index,
  type PropertySymbol,
  qualifiedName,
  signatureOf,
  tokenAt,
  type Use,
} from '../../indexer/index.ts';
import { inactiveAt, type Review, reviewAt } from '../../query/coverage/review.ts';
import { distinctTargets, type Target, targetOf } from '../../query/targets/target.ts';
import { isCompiled } from '../../query/uses/inactive.ts';
import { searchUses } from '../../query/uses/use-search.ts';
import { restartIfNeeded } from '../../query/variants/needs.ts';
import { narrowed, type Occurrences, withOccurrences } from '../occurrences.ts';
import { codeBeside, codeOf } from '../text/extent.ts';
import { argumentsFor, readBracketsAt } from './calls.ts';
import type { Carried } from './carrier.ts';
import { headerRewrites } from './headers.ts';
import { conditionalCalls, isRoutine, relativesOf, servedAt } from './obstacles.ts';
import { firstHeaderOf, headerAt, type Parameter, unreadable } from './parameters.ts';
import type { SignatureChange } from './request.ts';
import { Rewrites } from './rewrites.ts';

type Property = Target & { symbol: PropertySymbol };

/** A bracket after these opens a type's bounds, a set or an attribute. */
const NO_INDEX_AFTER = /^(array|string|in|:=|[(,;=+*-])$/;

const isProperty = (target: Target): target is Property => target.symbol.kind === 'property';
const isGetter = (target: Target): boolean => isRoutine(target) && target.symbol.hasResult;

/** The properties that the routines serve, with all their accessors, and the properties that those serve. */
async function withProperties(index: Index, given: readonly Target[]): Promise<Target[]> {
  const routines = await relativesOf(index, given);
  const clauses = await flatMapInTurn(routines, async (routine) => (await searchUses(index, routine)).uses);
  const properties = distinctTargets(clauses.flatMap((use) => servedAt(index, use) ?? []));
  const accessors = properties.flatMap(({ symbol }) =>
    (['read', 'write'] as const).flatMap((clause) => accessorOf(symbol, clause) ?? []),
  );
  const all = distinctTargets([...routines, ...accessors.map((one) => targetOf(index, one))]);
  return all.length > routines.length ? withProperties(index, all) : [...routines, ...properties];
}

/** Undefined if the change concerns a setter's value, leaves no index, or has a default value, which no index can. */
function ofIndexes(change: SignatureChange, isSetter: boolean): SignatureChange | undefined {
  const last = change.slots.at(-1);
  const keepsValue = last?.from === change.oldCount - 1 && Object.keys(last.changes).length === 0;
  const slots = isSetter ? change.slots.slice(0, -1) : change.slots;
  const isPlain = slots.length > 0 && slots.every(({ wanted }) => !wanted.value) && change.result === undefined;
  return isPlain && (keepsValue || !isSetter)
    ? { ...change, slots, oldCount: change.oldCount - Number(isSetter) }
    : undefined;
}

function ofSetter(index: Index, setter: Target, indexes: SignatureChange): SignatureChange {
  const wanted = firstHeaderOf(index, setter).parameters.at(-1) as Parameter;
  const value = { wanted, from: indexes.oldCount, changes: {}, isGrouped: undefined, argument: undefined };
  return { ...indexes, slots: [...indexes.slots, value], oldCount: indexes.oldCount + 1 };
}

/** A default property is used without its name, so nothing leads to a use in a branch that is not compiled. */
function uncompiledBrackets(index: Index, { symbol, unit }: Property): Review[] {
  const viewers = symbol.isDefault ? index.units.dependentsOf(unit.file).filter(({ origin }) => origin === 'own') : [];
  const files = new Set(viewers.flatMap((one) => index.units.inactiveCodeIn(one)).map(({ file }) => file));
  return [...files]
    .flatMap((file) =>
      index.files
        .tokens(file)
        .flatMap((token, i, all) =>
          token.key === '[' && token.branch && !NO_INDEX_AFTER.test(all[i - 1]?.key ?? '') ? { ...token, file } : [],
        ),
    )
    .flatMap((place) =>
      isCompiled(index, place) ? [] : inactiveAt(place, 'code that is not compiled may use the default property'),
    );
}

async function rewriteUse(use: Use, property: Property, change: SignatureChange, out: Rewrites): Promise<void> {
  const { index } = out;
  if (use.role === 'redeclaration') return void out.unbound.push(reviewAt(use, 'the property is declared again'));
  if (use.role === 'declaration') {
    const header = headerAt(index, use.unit, use);
    const rewrites = headerRewrites(header, change, true);
    if (!rewrites) throw unreadable(index, use);
    return out.add(header.code, ...rewrites);
  }
  const code = codeOf(index, use.unit, use.file);
  const token = tokenAt(code.tokens, use);
  const call = readBracketsAt(code, use.implicit ? token : codeBeside(code, token, 1));
  if (call?.list?.items.length !== change.oldCount) return out.unreadableCall(use);
  const passed = argumentsFor(change.oldCount, firstHeaderOf(index, property), change, false);
  await out.call(use, call, out.passing(use, passed, property.symbol), change, true);
}

/** Undefined where the routines are no accessors of indexed properties, or the change does not suit one. Throws QueryError. */
export async function carryToProperties(asked: Occurrences, change: SignatureChange): Promise<Carried | undefined> {
  const [target] = asked.targets as [Target];
  const indexes = ofIndexes(change, !isGetter(target));
  const fits = (symbol: PropertySymbol): boolean =>
    symbol.isIndexed && signatureOf(symbol).parameters.length === indexes?.oldCount;
  const served = asked.certain.flatMap((use) => servedAt(asked.index, use) ?? []);
  if (!indexes || served.length === 0 || !served.every(({ symbol }) => fits(symbol))) return undefined;
  return withOccurrences(asked.index, [target], withProperties, async (found) => {
    const { index, targets, certain } = found;
    const properties = targets.filter(isProperty);
    if (!properties.every(({ symbol }) => fits(symbol))) return undefined;
    const out = new Rewrites(index);
    for (const property of properties)
      out.unbound.push(
        ...(await conditionalCalls(narrowed(found, [property]))),
        ...uncompiledBrackets(index, property),
      );
    restartIfNeeded(index);
    const byId = new Map(properties.map((one) => [one.id, one]));
    for (const use of onePerPlace(certain.filter(({ target }) => byId.has(target))))
      await rewriteUse(use, byId.get(use.target) as Property, indexes, out);
    const [getters, setters] = [targets.filter(isGetter), targets.filter((one) => isRoutine(one) && !isGetter(one))];
    const routines = [
      { found: narrowed(found, getters), change: indexes },
      ...setters.slice(0, 1).map((one) => ({ found: narrowed(found, setters), change: ofSetter(index, one, indexes) })),
    ];
    const names = properties.map(({ symbol }) => qualifiedName(symbol));
    return { names, routines, places: certain.filter((use) => servedAt(index, use)), out };
  });
}
