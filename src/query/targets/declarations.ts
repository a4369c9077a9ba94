// Finds declarations by dotted name. Locals are not among them, but nested routines are.

import {
  childrenOf,
  type DeclaredSymbol,
  describeType,
  foldName,
  heritageOf,
  type Index,
  type IndexedUnit,
  lineageOf,
  type PascalSymbol,
  signatureOf,
  type Type,
  typeOfSymbol,
} from '../../indexer/index.ts';
import { kindFilter } from './kinds.ts';
import { distinctTargets, type Target, targetOf } from './target.ts';

export interface MatchOptions {
  kind?: string | undefined;
  among?: readonly IndexedUnit[] | undefined;
}

interface Segment {
  /** Folded. */
  key: string;
  isWild: boolean;
  /** How many generic arguments were written, if any. */
  arity: number | undefined;
  matches(key: string): boolean;
}

export function ownUnits(index: Index): IndexedUnit[] {
  return index.units.all.filter(({ origin }) => origin === 'own');
}

export function wildcardTest(pattern: string): (key: string) => boolean {
  const [first = '', ...rest] = pattern.split('*');
  const last = rest.pop() ?? '';
  return (key) => {
    let at = key.startsWith(first) ? first.length : -1;
    for (const part of rest) {
      const found = at < 0 ? -1 : key.indexOf(part, at);
      at = found < 0 ? -1 : found + part.length;
    }
    return at >= 0 && at <= key.length - last.length && key.endsWith(last);
  };
}

function parsePattern(pattern: string): Segment[] {
  const written = [{ text: '', arity: 0 }];
  let depth = 0;
  for (const character of pattern.replace(/\(.*$/s, '')) {
    const current = written.at(-1) as (typeof written)[number];
    if (character === '<') depth++;
    if (depth === 1 && (character === '<' || character === ',')) current.arity++;
    if (depth === 0 && character === '.') written.push({ text: '', arity: 0 });
    else if (depth === 0) current.text += character;
    else if (character === '>') depth--;
  }
  return written.map(({ text, arity }) => {
    const key = foldName(text.trim());
    const isWild = key.includes('*');
    return { key, isWild, arity: arity || undefined, matches: isWild ? wildcardTest(key) : (other) => other === key };
  });
}

/** The folded last name of a dotted pattern, without generic arguments and parameters. */
export function lastSegmentOf(pattern: string): string {
  return parsePattern(pattern).at(-1)?.key ?? '';
}

function fits(segment: Segment, symbol: DeclaredSymbol): boolean {
  const arity = 'typeParameters' in symbol ? symbol.typeParameters.length : 0;
  return segment.matches(symbol.name.key) && (segment.arity ?? arity) === arity;
}

function endsUnitName(segments: readonly Segment[], unitName: string): boolean {
  const folded = foldName(unitName);
  if (!folded.includes('.')) return segments.length === 1 && segments[0]?.matches(folded) === true;
  const parts = folded.split('.').slice(-segments.length);
  return parts.length === segments.length && segments.every((segment, i) => segment.matches(parts[i] ?? ''));
}

/** Whether the segments are the end of the symbol's full name. An enum's name may be left out before its value. */
function isNamedBy(segments: readonly Segment[], symbol: DeclaredSymbol): boolean {
  const last = segments.at(-1);
  if (!last || !fits(last, symbol)) return false;
  const qualifiers = segments.slice(0, -1);
  const isIn = (parent: DeclaredSymbol | undefined): boolean =>
    parent ? isNamedBy(qualifiers, parent) : endsUnitName(qualifiers, symbol.module.facts.unitName);
  return qualifiers.length === 0 || isIn(symbol.parent) || (symbol.kind === 'enumValue' && isIn(symbol.parent?.parent));
}

/** A declaration's qualifier is either declared in the same unit, or the end of that unit's name. */
async function unitsWithHolder(index: Index, holder: Segment, among: readonly IndexedUnit[]): Promise<IndexedUnit[]> {
  const declaring = new Set(await index.semantics.unitsDeclaringName(holder.key, among));
  return among.filter((unit) => declaring.has(unit) || endsUnitName([holder], unit.name));
}

async function declaredAs(
  index: Index,
  segments: readonly Segment[],
  among: readonly IndexedUnit[],
): Promise<DeclaredSymbol[]> {
  const units = segments
    .filter(({ key }) => /^\w+$/.test(key))
    .reduce((rest, { key }) => index.units.spelling([key], 'names', rest), among);
  const last = segments.at(-1);
  if (!last) return [];
  const qualifier = segments.at(-2);
  const named = await index.semantics.symbolsNamed(
    last.key,
    last.matches,
    qualifier && !qualifier.isWild ? await unitsWithHolder(index, qualifier, units) : units,
  );
  return named.filter((symbol) => isNamedBy(segments, symbol));
}

/** The type whose members follow the symbol's name and a dot. */
export function typeBehind(symbol: PascalSymbol): Type | undefined {
  if (symbol.kind === 'property' || symbol.kind === 'routine') return signatureOf(symbol).result;
  if (symbol.kind === 'type' || 'typeName' in symbol) return typeOfSymbol(symbol);
  return symbol.kind === 'builtin' ? symbol.value?.type : undefined;
}

/** For each name that fits, the members of the nearest type that declares it. */
function nearestMembers(type: Type, segment: Segment): DeclaredSymbol[] {
  const found: DeclaredSymbol[] = [];
  const suffices = (step: Type): boolean => {
    const hidden = new Set(found.map(({ name }) => name.key));
    const members = step.kind === 'struct' ? step.body.members : step.symbol ? childrenOf(step.symbol) : [];
    found.push(...members.filter((member) => fits(segment, member) && !hidden.has(member.name.key)));
    return found.length > 0 && !segment.isWild;
  };
  const start = type.kind === 'pointer' || type.kind === 'classReference' ? type.target() : type;
  // Resolving ancestors loads the unit's imports, so it is done only if needed.
  if (!suffices(start)) lineageOf(start).slice(1).some(suffices);
  return found;
}

async function helperMembers(
  index: Index,
  typeNames: readonly string[],
  segment: Segment,
  among: readonly IndexedUnit[],
): Promise<DeclaredSymbol[]> {
  return (await declaredAs(index, [segment], among)).filter(({ owner }) => {
    const extended = owner?.structKind === 'helper' && heritageOf(owner).helperFor;
    return extended && typeNames.includes(foldName(describeType(extended)));
  });
}

async function symbolsMatching(
  index: Index,
  segments: readonly Segment[],
  among: readonly IndexedUnit[],
): Promise<DeclaredSymbol[]> {
  const declared = await declaredAs(index, segments, among);
  const [qualifier, last] = segments.slice(-2);
  if (!qualifier || !last || qualifier.isWild) return declared;
  const holders = await symbolsMatching(index, segments.slice(0, -1), among);
  if (declared.length === 0 && !holders.some(({ kind }) => kind === 'type')) index.units.expectAll();
  // The members of a variable's or a function's type count only where the name means nothing else.
  const types = holders
    .filter(({ kind }) => kind === 'type' || (declared.length === 0 && !holders.some((one) => one.kind === 'type')))
    .flatMap((holder) => typeBehind(holder) ?? []);
  const searched = new Set(among);
  const inherited = types
    .flatMap((type) => nearestMembers(type, last))
    .filter((member) => !last.isWild || searched.has(index.semantics.unitOf(member)));
  if (declared.length + inherited.length > 0) return [...declared, ...inherited];
  const typeNames = types.flatMap(lineageOf).map((type) => foldName(describeType(type)));
  return helperMembers(index, [qualifier.key, ...typeNames], last, among);
}

/**
 * The declarations and units whose full names end in the pattern, own code first. `*` may stand in any segment, and
 * an inherited member is found through a descendant's name. Throws QueryError for an unknown kind.
 */
export async function declarationsMatching(
  index: Index,
  pattern: string,
  { kind, among = index.units.all }: MatchOptions = {},
): Promise<Target[]> {
  const isOfKind = kindFilter(kind);
  const segments = parsePattern(pattern);
  if (segments.some(({ key }) => key === '')) return [];
  const symbols = (await symbolsMatching(index, segments, among)).filter(isOfKind);
  // The end of a unit's name, such as `Types`, means the unit only where nothing is called just that.
  const named = among.filter(({ name }) => endsUnitName(segments, name));
  const inFull = named.filter(({ name }) => name.split('.').length === segments.length);
  const unitSymbols = (inFull.length + symbols.length > 0 ? inFull : named)
    .map((unit) => index.semantics.moduleOf(unit.kind === 'unit' ? unit.interface : unit.implementation).unitSymbol)
    .filter(isOfKind);
  const targets = distinctTargets([...unitSymbols, ...symbols].map((symbol) => targetOf(index, symbol)));
  return [
    ...targets.filter(({ unit }) => unit.origin === 'own'),
    ...targets.filter(({ unit }) => unit.origin !== 'own'),
  ];
}
