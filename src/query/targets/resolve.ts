// From the way a caller names a symbol, by name or by position, to the symbol.

import { distinctBy, flatMapInTurn } from '../../base/collections.ts';
import { QueryError } from '../../base/errors.ts';
import { isFormFile } from '../../base/file-kinds.ts';
import { causeText } from '../../base/messages/causes.ts';
import {
  BUILTIN_ID_PREFIX,
  type Compiler,
  foldName,
  type Index,
  type IndexedUnit,
  qualifiedName,
} from '../../indexer/index.ts';
import { withoutReexports } from '../uses/aliases.ts';
import { inactiveNames } from '../uses/inactive.ts';
import { needSpellings } from '../variants/places.ts';
import { declarationsMatching, lastSegmentOf, ownUnits } from './declarations.ts';
import {
  displayPath,
  listCandidates,
  looksLikeFile,
  placeText,
  resolveFile,
  resolveFormFile,
  resolveUnitFile,
} from './files.ts';
import { isVariant } from './instances.ts';
import { kindFilter, kindOf } from './kinds.ts';
import { bindingAt, type Position, spellingOf } from './position.ts';
import { distinctTargets, fullNameOf, originalOf, type Target, targetWithId } from './target.ts';

/** Beyond this, the list of candidates serves better than all their answers. */
const MAX_NAMESAKES = 40;

export interface TargetInput {
  symbol?: string | undefined;
  file?: string | undefined;
  line?: number | undefined;
  column?: number | undefined;
  name?: string | undefined;
  kind?: string | undefined;
  /** An ambiguous name stands for each of its declarations. */
  namesakes?: boolean | undefined;
}

/** Undefined where the input names no line. */
export function positionOf(
  index: Index,
  { symbol, file, line, column, name, kind }: TargetInput,
): Position | undefined {
  if (line === undefined && column === undefined) return undefined;
  if (file === undefined || line === undefined)
    throw new QueryError('bad-argument', 'A position needs both file and line.');
  const resolved = isFormFile(file) ? resolveFormFile(index, file) : resolveFile(index, file);
  return { file: resolved, line, column, name: name ?? symbol, kind };
}

/** A key that the overloads of one routine share. */
function familyOf({ id, symbol, unit }: Target): string {
  return symbol.kind === 'routine' ? `${unit.file}\n${symbol.parent?.id}\n${symbol.name.key}` : id;
}

/** Each in the shortest form that tells it from the others: a name, or failing that a position. */
function describeCandidates(index: Index, targets: readonly Target[]): string {
  const families = distinctBy(targets, familyOf);
  const fullNames = families.map(({ symbol }) => `.${fullNameOf(symbol).toLowerCase()}`);
  const isUnique = (name: string): boolean =>
    fullNames.filter((full) => full.endsWith(`.${name.toLowerCase()}`)).length === 1;
  return listCandidates(
    families.map(({ symbol }) => {
      const { file, line, column } = index.semantics.declarationOf(symbol);
      const name = [qualifiedName(symbol), fullNameOf(symbol)].find(isUnique);
      const path = displayPath(index, file);
      return name
        ? `${name} (${kindOf(symbol)}, ${path}:${line})`
        : `${JSON.stringify({ file: path, line, column })} (${kindOf(symbol)} ${qualifiedName(symbol)})`;
    }),
  );
}

function builtinTarget(index: Index, name: string, kind: string | undefined): Target[] {
  const key = foldName(name.trim()).replace(/^system\./, '');
  const [user = index.units.all[0]] = index.units.spelling([key]);
  const target = user && targetWithId(index, BUILTIN_ID_PREFIX + key, user);
  return target && kindFilter(kind)(target.symbol) ? [target] : [];
}

async function notFound(
  index: Index,
  name: string,
  kind: string | undefined,
  among: readonly IndexedUnit[],
): Promise<QueryError> {
  const last = name.split('.').at(-1) ?? name;
  const searchedAll = last === name && kind === undefined && among === index.units.all;
  const namesakes = searchedAll ? [] : await declarationsMatching(index, last, { among: ownUnits(index) });
  const problem = `No ${kind ?? 'declaration of'} ${name} is ${among === index.units.all ? 'indexed' : 'in that file'}.`;
  if (namesakes.length > 0)
    return new QueryError('not-found', `${problem} Named ${last}:${describeCandidates(index, namesakes)}`);
  const [inactive] = inactiveNames(index, foldName(last), ownUnits(index));
  const hint = inactive
    ? `${placeText(index, inactive)} spells it, but is not compiled (${inactive.condition}).`
    : 'Search with find; for a local, pass file, line and name.';
  return new QueryError('not-found', `${problem} ${hint}`);
}

/** One stray Lazarus demo must not make `TObject` ambiguous in a Delphi repository, nor the other way round. */
function familiesByUse(index: Index): Compiler['family'][] {
  const own = ownUnits(index);
  const inFreePascal = own.filter(({ implementation }) => implementation.compiler.family === 'fpc').length;
  return inFreePascal * 2 > own.length ? ['fpc', 'delphi'] : ['delphi', 'fpc'];
}

async function declaredInVariants(
  index: Index,
  name: string,
  kind: string | undefined,
  among: readonly IndexedUnit[],
): Promise<Target[]> {
  needSpellings(index, [lastSegmentOf(name)], [...among]);
  return declarationsMatching(index, name, { kind, among: among.filter(isVariant) });
}

/** Own code wins over the compiler's names, those over a library's, and those over another configuration's. */
async function targetsNamed(index: Index, name: string, input: TargetInput): Promise<Target[]> {
  const { file, kind, namesakes } = input;
  const among = file === undefined ? index.units.all : index.units.of(resolveUnitFile(index, file));
  const own = among.filter(({ origin }) => origin === 'own');
  let found = await declarationsMatching(index, name, { kind, among: own.filter((unit) => !isVariant(unit)) });
  if (found.length === 0 || found.some(({ unit }) => unit.origin !== 'own')) index.units.expectAll();
  if (found.length === 0 && file === undefined) found = builtinTarget(index, name, kind);
  for (const family of familiesByUse(index)) {
    const libraries = among.filter(
      ({ origin, implementation }) => origin !== 'own' && implementation.compiler.family === family,
    );
    if (found.length === 0) found = await declarationsMatching(index, name, { kind, among: libraries });
  }
  if (found.length === 0) found = await declaredInVariants(index, name, kind, own);
  if (found.length === 0) throw await notFound(index, name, kind, among);
  const targets = await withoutReexports(index, distinctTargets(found.map((target) => originalOf(index, target))));
  const families = new Set(targets.map(familyOf));
  if (families.size === 1 || (namesakes && families.size <= MAX_NAMESAKES)) return targets;
  throw new QueryError(
    'ambiguous',
    `${name} is ambiguous. Pass one of these ${families.size}:${describeCandidates(index, targets)}`,
  );
}

function unitTarget(index: Index, nameOrFile: string): Target[] {
  const file = resolveUnitFile(index, nameOrFile);
  const unit = index.units.of(file).find((instance) => instance.file === file);
  const target = unit && targetWithId(index, unit.interface.idPrefix, unit);
  if (!target) throw new QueryError('wrong-kind', `${nameOrFile} is an include file. Add line and name, or symbol.`);
  return [target];
}

/** One target, or several for overloads. Throws QueryError, with candidates that the next call can use. */
export async function resolveTarget(index: Index, input: TargetInput): Promise<Target[]> {
  const position = positionOf(index, input);
  if (position) {
    const { targets, unbound } = await bindingAt(index, position);
    if (targets.length > 0 || !unbound) return distinctTargets(targets);
    throw new QueryError(
      'not-bound',
      `${spellingOf(index, unbound)} is not bound there: ${causeText(unbound.cause)}. Ask by symbol instead.`,
    );
  }
  const name = input.symbol ?? input.name;
  if (name === undefined) {
    if (input.file === undefined) throw new QueryError('bad-argument', 'Pass symbol, or file with line and name.');
    return unitTarget(index, input.file);
  }
  if (!looksLikeFile(name)) return targetsNamed(index, name, input);
  // `TCounter.Inc` looks like a file too.
  const isDeclared = !/[\\/]/.test(name) && (await declarationsMatching(index, name)).length > 0;
  if (!isDeclared) index.units.expectAll();
  return isDeclared || /^system\.inc$/i.test(name) ? targetsNamed(index, name, input) : unitTarget(index, name);
}

/** Resolves the target, and asks about each of its overloads. */
export async function forEachOverload<T>(
  index: Index,
  input: TargetInput,
  query: (target: Target) => Promise<T>,
): Promise<[Target, T][]> {
  return flatMapInTurn(await resolveTarget(index, input), async (target) => [[target, await query(target)]]);
}
