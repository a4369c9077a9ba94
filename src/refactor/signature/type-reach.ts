// Finds where the values of a procedural type go: the declarations that hold them, the routines that are stored in
// them, and the places where they come from a pointer or another type, or turn into one.

import { cached, distinctBy, flatMapInTurn, reachableFrom, remembered } from '../../base/collections.ts';
import { type Location, placeKey } from '../../base/location.ts';
import {
  CALLING_CONVENTIONS,
  type DeclaredSymbol,
  declarationsOf,
  type InactiveCode,
  type Index,
  type IndexedUnit,
  qualifiedName,
  type Signature,
  type Spot,
  signatureOf,
  type Type,
  type TypeSymbol,
  typeOfSymbol,
  valueOfConstant,
} from '../../indexer/index.ts';
import { inactiveAt, type Review, reviewAt } from '../../query/coverage/review.ts';
import type { FormBinding } from '../../query/forms/model.ts';
import { isPublished } from '../../query/forms/published.ts';
import { formBindingsIn, formUsesOf } from '../../query/forms/queries.ts';
import { merged } from '../../query/targets/instances.ts';
import { distinctTargets, type Target, targetOf, targetWithId } from '../../query/targets/target.ts';
import { inactiveCodeBetween, inactiveNames } from '../../query/uses/inactive.ts';
import { isReference } from '../../query/uses/references.ts';
import { restartIfNeeded } from '../../query/variants/needs.ts';
import { needPlaces } from '../../query/variants/places.ts';
import type { Occurrences } from '../occurrences.ts';
import { openType } from '../text/extent.ts';
import { isExternal, isRoutine, isValue, relativesOf, stringsNaming } from './obstacles.ts';

export interface ProceduralType extends Target {
  symbol: TypeSymbol;
}

type Flows = ReturnType<Index['uses']['proceduralFlows']>;
export type Flow = Spot & Pick<Flows[number], 'kind'>;

export interface Reach {
  /** The declarations through which code comes by a value of the type, the type among them. */
  holders: Target[];
  /** Code that may use them, and that no instance compiles. */
  uncompiled: (Location & { condition: string })[];
  flows: Flow[];
  handlers: FormBinding[];
  routines: Target[];
}

const flowsByUnit = new WeakMap<IndexedUnit, Flows>();

/** The parameters of a generic one are other types in each specialization. */
export function isProceduralType(target: Target): target is ProceduralType {
  const { symbol } = target;
  return (
    symbol.kind === 'type' &&
    symbol.form === 'procedural' &&
    symbol.typeParameters.length + symbol.typeParametersInScope.length === 0
  );
}

/** The other half of a form's line `OnSave = SaveClick`. */
function besideInForm(index: Index, line: FormBinding, as: FormBinding['as']): FormBinding[] {
  const isBeside = (other: FormBinding): boolean =>
    other.component === line.component && other.property === line.property;
  return formBindingsIn(index, line.file).filter((other) => other.as === as && isBeside(other));
}

/** The one type of own code that the routines are stored in, wherever they are values. */
export function storingType({ index, certain, inForms }: Occurrences): ProceduralType | undefined {
  const inCode = merged(certain.filter(isValue), ({ unit }) => unit.implementation.key).flatMap(([{ unit }, uses]) => {
    const offsets = uses.flatMap((use) => index.units.offsetsOf(unit, use)).sort((a, b) => a - b);
    const flows = index.uses.proceduralFlows(unit, offsets).filter(({ kind }) => kind === 'routine');
    return offsets.map((at) => flows.find((flow) => flow.at === at)?.typeId);
  });
  const events = inForms.map((handler) => besideInForm(index, handler, 'property').at(-1)?.target);
  const [id, ...others] = new Set([
    ...inCode,
    ...events.map((event) => (event?.kind === 'property' ? signatureOf(event).result?.symbol?.id : undefined)),
  ]);
  const type = id !== undefined && others.length === 0 ? targetWithId(index, id) : undefined;
  return type && isProceduralType(type) && type.unit.origin === 'own' ? type : undefined;
}

function typesIn({ parameters, result }: Signature): Type[] {
  return [...parameters.map(({ type }) => type), ...(result ? [result] : [])];
}

function typesOf(symbol: DeclaredSymbol): Type[] {
  if (symbol.kind === 'routine' || symbol.kind === 'property') return typesIn(signatureOf(symbol));
  if (symbol.kind === 'constant') return symbol.isTyped ? [valueOfConstant(symbol).type] : [];
  return symbol.kind === 'type' || 'typeName' in symbol ? [typeOfSymbol(symbol)] : [];
}

/** A record or a class is left out, as code names the field. */
function holds(symbol: DeclaredSymbol, id: string): boolean {
  const partsOf = (type: Type): readonly Type[] => {
    if (type.generic) return type.generic.args;
    if (type.kind === 'procedural') return typesIn(type.signature());
    if (type.kind === 'array') return [type.element()];
    return type.kind === 'pointer' ? [type.target()] : [];
  };
  return reachableFrom(typesOf(symbol), partsOf).some((type) => type.symbol?.id === id);
}

/** In the bodies that may have a local of the type: by a type's name, or as the variable of a loop over an array. */
async function uncompiledNearLocals(
  index: Index,
  holders: readonly Target[],
  units: readonly IndexedUnit[],
): Promise<InactiveCode[]> {
  const givesLocals = ({ symbol }: Target): boolean =>
    symbol.kind === 'type' || ('parent' in symbol && typesOf(symbol).some(({ kind }) => kind === 'array'));
  const ids = holders.filter(givesLocals).map(({ id }) => id);
  const uses = (await index.uses.of(ids, units)).filter(isReference);
  return distinctBy(uses, ({ unit, containerId }) => `${containerId} ${unit.implementation.key}`).flatMap(
    ({ unit, containerId }) => {
      const container = containerId === undefined ? undefined : index.semantics.symbolIn(unit, containerId);
      const body = container?.kind === 'routine' ? index.semantics.bodyIn(unit, container) : undefined;
      const spans = container ? (body ? [body.span] : []) : index.semantics.moduleOf(unit.implementation).blocks;
      return spans.flatMap((span) => inactiveCodeBetween(index, unit, span));
    },
  );
}

async function holdersOf(index: Index, type: ProceduralType, viewers: readonly IndexedUnit[]): Promise<Target[]> {
  const holders = new Map<string, Target>([[type.id, type]]);
  const searched = new Set<IndexedUnit>();
  for (const { symbol } of holders.values()) {
    const spelling = symbol.kind === 'type' ? index.units.spelling([symbol.name.key], 'names', viewers) : [];
    const fresh = spelling.filter((unit) => !searched.has(unit) && searched.add(unit));
    for (const one of (await index.semantics.modulesOf(fresh)).flatMap(declarationsOf))
      if (holds(one, type.id)) cached(holders, one.id, () => targetOf(index, one));
  }
  return [...holders.values()];
}

export async function reachOf(index: Index, type: ProceduralType, given: readonly Target[]): Promise<Reach> {
  const viewers = index.units
    .dependentsOf(type.unit.file)
    .filter((unit) => unit.origin === 'own' && !index.variants.isAlone(unit));
  const holders = await holdersOf(index, type, viewers);
  const keys = holders.map(({ symbol }) => symbol.name.key);
  const units = index.units.spelling(keys, 'names', viewers);
  const uncompiled = [
    ...keys.flatMap((key) => inactiveNames(index, key, viewers)),
    ...(await uncompiledNearLocals(index, holders, units)),
  ];
  needPlaces(index, uncompiled);
  restartIfNeeded(index);
  const flows = units.flatMap((unit) =>
    remembered(flowsByUnit, unit, () => index.uses.proceduralFlows(unit))
      .filter(({ typeId }) => typeId === type.id)
      .map(({ kind, at }): Flow => ({ kind, unit, ...index.units.locate(unit, at) })),
  );
  const stored = await flatMapInTurn(flows, async ({ kind, unit, file, line, column }) => {
    const uses = kind === 'routine' ? await index.uses.onLine(unit, file, line) : [];
    return uses.flatMap(
      (use) => (use.column === column && isValue(use) && targetWithId(index, use.target, unit)) || [],
    );
  });
  const events = await flatMapInTurn(holders, async ({ symbol }) =>
    symbol.kind === 'property' ? (await formUsesOf(index, symbol)).uses : [],
  );
  const handlers = events.flatMap((event) => besideInForm(index, event, 'handler'));
  const bound = handlers.flatMap(({ target }) => (target ? targetOf(index, target) : []));
  const routines = await relativesOf(index, distinctTargets([...given, ...stored, ...bound]));
  return { holders, uncompiled, flows, handlers, routines };
}

function callsOfOtherTypes(index: Index, flows: readonly Flow[]): Flow[] {
  const calls = flows.filter(({ kind }) => kind === 'call' || kind === 'bare call');
  return merged(calls, placeKey).flatMap(([call, alike]) => {
    const others = index.units
      .of(call.file)
      .filter((unit) => !index.variants.isAlone(unit) && alike.every((one) => one.unit !== unit));
    return others.some((unit) => index.units.offsetsOf(unit, call).length > 0) ? call : [];
  });
}

/** Code comes by its value without naming it: through a default property, a loop, or a field at the same offset. */
function isUsedUnnamed(index: Index, target: Target): boolean {
  const { symbol } = target;
  if (symbol.kind === 'field') return symbol.owner?.body.hasVariantPart === true;
  if (symbol.kind === 'property') return symbol.isDefault || symbol.name.key === 'current';
  return isRoutine(target) && (target.symbol.isNameless || isExternal(index, target));
}

/**
 * At the name of a type: `type TEvent`, `^TEvent`, `TEvent absolute`, `interface(TEvent)`, `TList<TEvent>`, or one of the
 * types that a condition chooses among.
 */
function isBuiltOn(index: Index, use: Location): boolean {
  const [[before], [after]] = [index.files.tokensBeside(use, -1), index.files.tokensBeside(use, 1)];
  return (
    !!before?.directive ||
    /^(type|[<,^])$/.test(before?.key ?? '') ||
    /^(absolute|[>,])$/.test(after?.key ?? '') ||
    (before?.key === '(' && after?.key === ')')
  );
}

/** Where values of the type may come and go unseen. */
export function leaksOf(
  found: Occurrences,
  type: ProceduralType,
  { holders, uncompiled, flows, handlers }: Reach,
): Review[] {
  const { index } = found;
  const name = qualifiedName(type.symbol);
  const { code, range } = openType(index, type.unit, type.symbol);
  const isForeign = code.tokens
    .slice(range.first, range.last + 1)
    .some(({ key }) => CALLING_CONVENTIONS.has(key) && key !== 'register');
  const isUnnamed = (holder: Target): boolean => (holder === type ? isForeign : isUsedUnnamed(index, holder));
  const published = holders.filter(({ symbol }) => symbol.kind === 'property' && isPublished(symbol));
  const types = new Set(holders.flatMap(({ id, symbol }) => (symbol.kind === 'type' ? id : [])));
  return [
    ...flows.flatMap((flow) =>
      flow.kind === 'conversion' ? reviewAt(flow, `a ${name} is converted to or from something else`) : [],
    ),
    ...holders
      .filter(isUnnamed)
      .map(({ symbol }) =>
        reviewAt(index.semantics.declarationOf(symbol), `a ${name} may be used where no code shows it`),
      ),
    ...found.certain.flatMap((use) =>
      use.role === 'type' && types.has(use.target) && isBuiltOn(index, use)
        ? reviewAt(use, `a ${name} may be taken for something else here`)
        : [],
    ),
    ...published
      .flatMap((event) => stringsNaming(index, event))
      .map((place) => reviewAt(place, 'names a published event, to which RTTI can give any handler')),
    ...handlers.flatMap((handler) => (handler.target ? [] : reviewAt(handler, 'the handler is not indexed'))),
    ...uncompiled.map((spot) => inactiveAt(spot, `not compiled (${spot.condition})`)),
    ...callsOfOtherTypes(index, flows).map((call) => reviewAt(call, `this is no ${name} in another configuration`)),
  ];
}
