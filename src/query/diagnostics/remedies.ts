// Adds to findings what only an answer needs: where each ends, and what would mend it.

import { distinctBy, groupBy } from '../../base/collections.ts';
import { unlessRefused } from '../../base/errors.ts';
import { isFormFile } from '../../base/file-kinds.ts';
import { splitLines } from '../../base/lines.ts';
import type { Location } from '../../base/location.ts';
import {
  type Diagnostic,
  type DiagnosticArgs,
  type DiagnosticCode,
  diagnosticKey,
  withoutReservation,
} from '../../base/messages/diagnostics.ts';
import { type Remedy, remedy } from '../../base/messages/remedies.ts';
import { nearNames } from '../../base/near-names.ts';
import {
  type DeclaredSymbol,
  foldName,
  type Index,
  type IndexedUnit,
  isUnboundId,
  type PascalSymbol,
  qualifiedName,
  type Token,
  tokensOf,
} from '../../indexer/index.ts';
import { withoutDirectives } from '../assist/signatures.ts';
import { headlineOf } from '../navigate/headline.ts';
import { instancesOfFile, modulesOfUnit, shareProject } from '../targets/instances.ts';
import { followsDot, spellingOf } from '../targets/position.ts';
import { targetWithId } from '../targets/target.ts';

/** `endColumn` is just past the last character. */
export interface Ending {
  endLine: number;
  endColumn: number;
}

export interface Explanation extends Ending {
  remedy?: Remedy | undefined;
}

/** Each costs a parse of its section. */
const MOST_REMEDIES = 40;
const MOST_UNITS = 3;
const MOST_HEADERS = 3;
/** A shorter name is near to all others of its length. */
const LEAST_NEAR_LENGTH = 3;
const IMPLIED_BY = new Map([
  ['result', 'a function'],
  ['self', 'a method that is not static'],
]);

function tokenStartingAt(index: Index, { file, line, column }: Location): Token | undefined {
  const lines = unlessRefused(() => (isFormFile(file) ? splitLines(index.forms.text(file)) : index.files.lines(file)));
  return tokensOf(lines?.[line - 1]?.slice(column - 1) ?? '', false)[0];
}

/** The units that could be added to a unit's uses, and whose interface declares the name. Own units come first. */
export async function unitsOffering(index: Index, user: IndexedUnit, key: string): Promise<IndexedUnit[]> {
  const { family } = user.implementation.compiler;
  const candidates = index.units
    .spelling([key])
    .filter(
      ({ kind, file, origin, implementation }) =>
        kind === 'unit' && file !== user.file && (origin === 'own' || implementation.compiler.family === family),
    );
  const declaring = await index.semantics.unitsDeclaringName(key, candidates);
  // The complete built-in units are the common ones: System.StrUtils goes before System.AnsiStrings.
  const isRare = (unit: IndexedUnit): number =>
    Number(unit.origin === 'builtin' && !index.semantics.isCompleteUnit(unit));
  return distinctBy(declaring, ({ file }) => file)
    .filter((unit) => index.semantics.moduleOf(unit.interface).declares(key))
    .sort((first, second) => isRare(first) - isRare(second));
}

/** A VCL unit is of no use to a FireMonkey one, and a project's own units come before those of others. */
function likeliest(user: IndexedUnit, units: readonly IndexedUnit[]): string[] {
  const scopes = new Set(user.uses.map(({ name }) => name.toLowerCase().split('.')[0]));
  const foreign = scopes.has('fmx') && !scopes.has('vcl') ? /^vcl\./i : /^fmx\./i;
  const rankOf = (unit: IndexedUnit): number =>
    foreign.test(unit.name) ? 2 : Number(unit.origin === 'own' && !shareProject(unit, user));
  const best = Math.min(...units.map(rankOf));
  return [...new Set(units.filter((unit) => rankOf(unit) === best).map(({ name }) => name))].slice(0, MOST_UNITS);
}

/** The symbols that share the name which is most like a folded one. */
export function namedNearest<T extends PascalSymbol>(key: string, symbols: readonly T[]): T[] {
  const [near] = nearNames(key, new Set(symbols.map(({ name }) => name.key)));
  return symbols.filter(({ name }) => name.key === near);
}

/** What can be named at a place and is spelled most like the folded name. */
export function nearestVisible(index: Index, unit: IndexedUnit, at: number, key: string): PascalSymbol | undefined {
  const offer = index.semantics.offerAt(unit, at, '', (other) => nearNames(key, [other]).length > 0);
  const symbols = offer.kind === 'names' ? offer.found.map(({ symbol }) => symbol) : [];
  return namedNearest(key, symbols)[0];
}

/** Finds where a unit has a name that is out of reach at a place: below it, in a type, or in another routine. */
export async function homeFinder(
  index: Index,
  unit: IndexedUnit,
): Promise<(key: string, at: number) => Remedy | undefined> {
  const { units } = index;
  const bound = (await index.uses.in(unit)).filter(({ target, implicit }) => !implicit && !isUnboundId(target));
  const byName = groupBy(bound, (use) => foldName(spellingOf(index, use)));
  return (key, at) => {
    const holder = IMPLIED_BY.get(key);
    if (holder) return remedy('only-in', holder);
    const own = modulesOfUnit(index, unit).flatMap((module) => module.named(key));
    const below = own.find(({ name }) => name.at > at) as DeclaredSymbol | undefined;
    if (below) return remedy('declared-below', units.locate(unit, below.name.at).line);
    const use = byName.get(key)?.find((one) => !followsDot(index, one));
    const symbol = use && targetWithId(index, use.target, unit)?.symbol;
    if (!symbol || !('parent' in symbol) || !symbol.parent) return undefined;
    if (symbol.owner) return remedy('member-of', qualifiedName(symbol.parent));
    return symbol.parent.kind === 'routine' ? remedy('local-of', qualifiedName(symbol.parent)) : undefined;
  };
}

async function inOtherUnit(
  index: Index,
  unit: IndexedUnit,
  at: number,
  key: string,
  fits: (symbol: PascalSymbol) => boolean = () => true,
): Promise<Remedy | undefined> {
  const { semantics, units } = index;
  const offering = (await unitsOffering(index, unit, key)).filter((one) =>
    semantics.moduleOf(one.interface).named(key).some(fits),
  );
  const used = unit.uses.find(({ file }) => offering.some((one) => one.file === file));
  if (used) return used.section === 'implementation' && at < used.at ? remedy('move-unit', used.name) : undefined;
  if (offering.length > 0) return remedy('add-unit', likeliest(unit, offering));
  const imported = unit.uses.flatMap(({ file }) => units.of(file ?? ''));
  const hiding = units
    .spelling([key], 'names', imported)
    .find(({ implementation }) => semantics.moduleOf(implementation).named(key).some(fits));
  return hiding && remedy('not-exported', hiding.name);
}

function nameAt(index: Index, place: Location): { unit: IndexedUnit; at: number; key: string } | undefined {
  const key = tokenStartingAt(index, place)?.key;
  const [unit] = instancesOfFile(index, place.file).filter((one) => index.units.offsetsOf(one, place).length > 0);
  const [at] = unit ? index.units.offsetsOf(unit, place) : [];
  return unit && key && at !== undefined ? { unit, at, key } : undefined;
}

async function elsewhere(index: Index, unit: IndexedUnit, at: number, key: string): Promise<Remedy | undefined> {
  const home = (await homeFinder(index, unit))(key, at);
  // A namesake in a type or in another routine may be chance.
  if (home?.code === 'declared-below' || home?.code === 'only-in') return home;
  return (await inOtherUnit(index, unit, at, key)) ?? home;
}

export function isLoopVariable(index: Index, place: Location): boolean {
  const [[before], [after]] = [index.files.tokensBeside(place, -1), index.files.tokensBeside(place, 1)];
  return before?.key === 'for' && (after?.key === ':' || after?.key === 'in');
}

/** For a name that is not found where it stands. */
export async function remedyAt(index: Index, place: Location): Promise<Remedy | undefined> {
  const name = nameAt(index, place);
  if (!name) return undefined;
  const { unit, at, key } = name;
  const declared = followsDot(index, place) ? undefined : await elsewhere(index, unit, at, key);
  const near = declared || key.length < LEAST_NEAR_LENGTH ? undefined : nearestVisible(index, unit, at, key);
  if (!declared && !near && isLoopVariable(index, place)) return remedy('loop-variable');
  return declared ?? (near && remedy('near-name', near.name.text));
}

/** For `TList<T>` where only `TList` is in reach: the units that have it with that many type parameters. */
async function genericAt(index: Index, place: Location & Diagnostic): Promise<Remedy | undefined> {
  const name = nameAt(index, place);
  if (!name) return undefined;
  const [, given] = place.args as DiagnosticArgs<'type-argument-count'>;
  const fits = (symbol: PascalSymbol): boolean => symbol.kind === 'type' && symbol.typeParameters.length === given;
  return inOtherUnit(index, name.unit, name.at, name.key, fits);
}

function declaredAs(index: Index, routines: readonly PascalSymbol[]): Remedy | undefined {
  const headers = routines
    .filter(({ kind }) => kind === 'routine')
    .map((one) => withoutDirectives(headlineOf(index, one)));
  return headers.length > 0 && headers.length <= MOST_HEADERS ? remedy('declared-as', headers) : undefined;
}

async function symbolAt(index: Index, place: Location): Promise<PascalSymbol | undefined> {
  const [unit] = instancesOfFile(index, place.file);
  const uses = unit ? await index.uses.onLine(unit, place.file, place.line) : [];
  const use = uses.find(({ column, implicit }) => column === place.column && !implicit);
  return use && targetWithId(index, use.target, unit)?.symbol;
}

/** For a call that fits no declaration: all that have its name in that type or unit. */
async function overloadsAt(index: Index, place: Location): Promise<Remedy | undefined> {
  const symbol = await symbolAt(index, place);
  if (symbol?.kind !== 'routine') return undefined;
  const namesakes = (symbol.owner?.body ?? symbol.module).named(symbol.name.key);
  return declaredAs(index, namesakes.includes(symbol) ? namesakes : [symbol]);
}

/** For the body of a method that its type lacks: how the type declares that name, or one like it. */
async function methodsAt(index: Index, place: Location): Promise<Remedy | undefined> {
  const [, last] = index.files.tokensBeside(place, -1);
  const type = last && (await symbolAt(index, { file: place.file, line: last.line, column: last.column }));
  const methods =
    type?.kind === 'type' ? (type.struct?.body.members ?? []).filter(({ kind }) => kind === 'routine') : [];
  const key = tokenStartingAt(index, place)?.key ?? '';
  const namesakes = methods.filter(({ name }) => name.key === key);
  return declaredAs(index, namesakes) ?? declaredAs(index, namedNearest(key, methods));
}

const REMEDIES: Partial<Record<DiagnosticCode, typeof genericAt>> = {
  'undeclared-name': remedyAt,
  'undeclared-member': remedyAt,
  'undeclared-as-far-as-known': remedyAt,
  'undeclared-method': methodsAt,
  'type-argument-count': genericAt,
  'argument-count': overloadsAt,
  'no-fitting-overload': overloadsAt,
};

type Explainable = Location & Diagnostic & Partial<Explanation> & { container?: string | undefined };

export function withEnding<T extends Location & Partial<Ending>>(index: Index, finding: T): T & Ending {
  const { line, column, endLine = line } = finding;
  return { ...finding, endLine, endColumn: finding.endColumn ?? column + (tokenStartingAt(index, finding)?.end ?? 0) };
}

export async function explained<T extends Explainable>(
  index: Index,
  findings: readonly T[],
): Promise<(T & Explanation)[]> {
  const remedies = new Map<string, Remedy | undefined>();
  const all: (T & Explanation)[] = [];
  for (const finding of findings) {
    const key = [finding.file, finding.container, diagnosticKey(finding)].join('\n');
    const remedyFor = finding.remedy ? undefined : REMEDIES[withoutReservation(finding).code];
    if (remedyFor && !remedies.has(key) && remedies.size < MOST_REMEDIES)
      remedies.set(key, await remedyFor(index, finding));
    all.push({ ...withEnding(index, finding), remedy: finding.remedy ?? remedies.get(key) });
  }
  return all;
}
