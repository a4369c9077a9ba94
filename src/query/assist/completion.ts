// Completion candidates at a cursor, and the call that it is in, merged over the projects that compile it.

import path from 'node:path';
import { groupBy } from '../../base/collections.ts';
import { isKind } from '../../base/file-kinds.ts';
import { causeText } from '../../base/messages/causes.ts';
import {
  type Callable,
  type Choices,
  type EnclosingCall,
  type Found,
  foldName,
  type Index,
  type IndexedUnit,
  isLocal,
  isReservedWord,
  type Offer,
  type Type,
  type UnitUse,
} from '../../indexer/index.ts';
import { originOf } from '../targets/files.ts';
import { merged, onlyIn, shareProject } from '../targets/instances.ts';
import { unindexedFiles } from '../targets/withheld.ts';
import type { Cursor } from './cursor.ts';
import { holderText, nameOf, signatureText, specializedHeadline, typeText, withoutDirectives } from './signatures.ts';

/** An include may be in thousands of units. */
const MOST_INSTANCES = 8;

export interface Item {
  /** As it would be written. */
  name: string;
  /** The type, routine or unit that it comes from. */
  group: string;
  isOwn: boolean;
  /** A routine's overloads; none for a unit. */
  found: Found[];
  /** Of a unit that a `uses` clause may name. */
  file?: string;
  onlyIn: string[] | undefined;
}

interface CallSignature {
  symbol: Callable['symbol'];
  text: string;
  /** The one that the cursor is at. */
  parameter: string | undefined;
  fits: boolean;
  onlyIn: string[] | undefined;
}

export interface Completion {
  /** What stands at the cursor. `none`: no name can. */
  place: Choices['place'] | 'uses' | 'none';
  qualifier: string | undefined;
  /** Nearest first. */
  items: Item[];
  /** No name starts with the prefix, so these only contain it. */
  isLoose: boolean;
  /** The expected types at the cursor. */
  wanted: string[];
  call: (Pick<EnclosingCall, 'name' | 'argument' | 'gap'> & { signatures: CallSignature[] }) | undefined;
  gaps: string[];
}

type Offered = Omit<Item, 'onlyIn'> & { unit: IndexedUnit };
type Matches = (key: string) => boolean;

function groupOf({ symbol, owner }: Found, { wanted }: Choices): { group: string; rank: number } {
  if (symbol.kind === 'builtin' || symbol.kind === 'unit') return { group: 'compiler', rank: 3 };
  const holder = holderText(symbol, owner?.generic);
  if (symbol.kind === 'enumValue' && wanted.includes(symbol.type)) return { group: holder ?? 'values', rank: 0 };
  if (owner && holder) return { group: holder, rank: 1 };
  return isLocal(symbol) || ('inline' in symbol && symbol.inline) || symbol.kind === 'typeParameter'
    ? { group: 'local', rank: 1 }
    : { group: symbol.module.facts.unitName, rank: 2 };
}

function namesOffered(index: Index, unit: IndexedUnit, choices: Choices): Offered[] {
  const isOwn = ({ symbol }: Found): boolean =>
    symbol.kind !== 'builtin' && index.units.declaring(symbol.id)[0]?.origin === 'own';
  const spelled = ({ symbol }: Found): string =>
    choices.place === 'attribute' ? symbol.name.text.replace(/(?<=.)attribute$/i, '') : nameOf(symbol);
  const items = merged(choices.found, (found) => spelled(found).toLowerCase()).map(([first, found]) => {
    const { group, rank } = groupOf(first, choices);
    // Among used units, the project's own come before the libraries'.
    const ownFirst = rank === 2 && !isOwn(first) ? 2.5 : rank;
    return { name: spelled(first), group, isOwn: isOwn(first), found, unit, rank: ownFirst };
  });
  const units = choices.units.map((name) => ({ name, group: 'units', isOwn: false, found: [], unit }));
  return [...items.sort((first, second) => first.rank - second.rank), ...units];
}

function unitsOffered(index: Index, unit: IndexedUnit, offer: Offer & { kind: 'uses' }, matches: Matches): Offered[] {
  const start = offer.written.map((part) => `${foldName(part)}.`).join('');
  const used = new Set([unit.name, ...offer.used].map(foldName));
  // The entry at the cursor may be there already, and is still to be offered.
  const isAbove = ({ name, section }: UnitUse): boolean =>
    used.has(foldName(name)) || (section !== offer.section && section !== 'implementation');
  const usedFiles = new Set(unit.uses.filter(isAbove).map(({ file }) => file));
  const family = unit.implementation.compiler.family;
  const indexed = index.units.all.filter(
    ({ kind, origin, implementation }) =>
      kind === 'unit' && (origin === 'own' || implementation.compiler.family === family),
  );
  const unindexed = unindexedFiles(index).filter((file) => !isKind(file, 'include'));
  const isInProject = new Set(indexed.filter((one) => shareProject(one, unit)).map(({ file }) => file));
  const all = [...indexed, ...unindexed.map((file) => ({ file, name: path.parse(file).name }))];
  const items = all.flatMap(({ file, name }) => {
    const key = foldName(name);
    const rest = key.slice(start.length);
    // A scope prefix may be left out, so `SysU` finds System.SysUtils.
    const isMatch = key.startsWith(start) && (matches(rest) || (!start && matches(rest.split('.').at(-1) ?? '')));
    if (!isMatch || used.has(key) || usedFiles.has(file)) return [];
    const isOwn = originOf(index, file) === 'own';
    const rank = !isOwn ? 2 : isInProject.has(file) || unit.projects.length === 0 ? 0 : 1;
    const group = ['project', 'not used by the project yet', 'libraries'][rank] as string;
    return { name: name.slice(start.length), group, isOwn, found: [], file, unit, rank };
  });
  return items.sort((first, second) => first.rank - second.rank);
}

function callOf(
  index: Index,
  cursor: Cursor,
  offers: readonly { unit: IndexedUnit; offer: Offer }[],
): Completion['call'] {
  const calls = offers.flatMap(({ unit, offer }) => ('call' in offer && offer.call ? { unit, ...offer.call } : []));
  const signatures = calls.flatMap(({ unit, argument, callables }) =>
    callables.map(({ symbol, signature, substitution, fits }) => ({
      unit,
      symbol,
      fits,
      parameter: signature.parameters[argument]?.name,
      text: symbol
        ? withoutDirectives(specializedHeadline(index, symbol, substitution))
        : signatureText(signature, index.semantics.moduleOf(unit.implementation)),
    })),
  );
  const distinct = merged(signatures, ({ text }) => text).map(([first, all]) => ({
    ...first,
    onlyIn: offeredOnlyIn(index, cursor, all),
  }));
  return calls[0] && { ...calls[0], signatures: distinct };
}

/** Undefined where all instances that compile the cursor's place agree. */
function offeredOnlyIn(
  index: Index,
  { file, places }: Cursor,
  holders: readonly { unit: IndexedUnit }[],
): string[] | undefined {
  const units = [...new Set(holders.map(({ unit }) => unit))];
  if (units.length === Math.min(places.length, MOST_INSTANCES)) return undefined;
  return onlyIn(index, file, units) ?? [...new Set(units.map(({ name }) => name))];
}

function gapsOf(index: Index, unit: IndexedUnit, offer: Offer): string[] {
  if (offer.kind === 'names') return offer.gaps.map(causeText);
  if (offer.kind === 'uses') return ['a library unit is listed only if it is indexed'];
  if (offer.kind === 'operator' || offer.errorAt === undefined) return [];
  return [`line ${index.units.locate(unit, offer.errorAt).line} has a syntax error`];
}

function typeTexts(index: Index, unit: IndexedUnit, types: readonly Type[]): string[] {
  const known = types.filter(({ kind }) => kind !== 'unknown' && kind !== 'untyped');
  return known.map((type) => typeText(type, index.semantics.moduleOf(unit.implementation)));
}

function completionMatching(index: Index, cursor: Cursor, matches: Matches): Omit<Completion, 'isLoose'> {
  const places = cursor.places.slice(0, MOST_INSTANCES);
  const offers = places.map(({ unit, offset, typed }) => ({
    unit,
    offer: index.semantics.offerAt(unit, offset, typed, matches),
  }));
  const offered = offers.flatMap(({ unit, offer }) => {
    if (offer.kind === 'uses') return unitsOffered(index, unit, offer, matches);
    return offer.kind === 'names' ? namesOffered(index, unit, offer) : [];
  });
  const items = merged(offered, ({ name, found }) => `${found.length > 0} ${name.toLowerCase()}`).map(
    ([first, all]) => ({ ...first, onlyIn: offeredOnlyIn(index, cursor, all) }),
  );
  const named = offers.flatMap(({ unit, offer }) => (offer.kind === 'names' ? { unit, ...offer } : []));
  const wanted = named.flatMap(({ unit, wanted: types }) => typeTexts(index, unit, types));
  const qualifiers = named.flatMap(({ unit, qualifier }) =>
    typeof qualifier === 'object' ? typeTexts(index, unit, [qualifier]) : (qualifier ?? []),
  );
  const skipped = cursor.places.length - places.length;
  const gaps = offers.flatMap(({ unit, offer }) => gapsOf(index, unit, offer));
  const isUses = offers.some(({ offer }) => offer.kind === 'uses');
  return {
    place: cursor.inLiteral ? 'none' : (named[0]?.place ?? (isUses ? 'uses' : 'none')),
    qualifier: [...new Set(qualifiers)].join(' or ') || undefined,
    items: [...groupBy(items, ({ group }) => group).values()].flat(),
    wanted: [...new Set(wanted)],
    call: callOf(index, cursor, offers),
    gaps: cursor.inLiteral
      ? []
      : [...new Set(gaps), ...(skipped > 0 ? [`${skipped} more units or variants compile this place`] : [])],
  };
}

export function completionAt(index: Index, cursor: Cursor): Completion {
  const prefix = foldName(cursor.prefix);
  const strict = completionMatching(index, cursor, (key) => !cursor.inLiteral && key.startsWith(prefix));
  if (strict.items.length > 0 || prefix === '' || strict.place === 'none') return { ...strict, isLoose: false };
  const loose = completionMatching(index, cursor, (key) => key.includes(prefix));
  return { ...loose, isLoose: loose.items.length > 0 };
}

/** After a dot, a reserved word needs no escape. */
export function spellingOf({ name, found: [first] }: Item, { qualifier }: Completion): string {
  return !qualifier && first?.symbol.kind !== 'builtin' && isReservedWord(name.toLowerCase()) ? `&${name}` : name;
}
