// Where to go from the name at a cursor, and where else it stands.
import path from 'node:path';
import { flatMapInTurn } from '../../base/collections.ts';
import { QueryError } from '../../base/errors.ts';
import { isFormFile } from '../../base/file-kinds.ts';
import { isBefore, type Location } from '../../base/location.ts';
import { lastPartOf, stemOf } from '../../base/paths.ts';
import { endOfToken, type Index, isDirective, type Token, type Type, tokenAt } from '../../indexer/index.ts';
import { hoverOf } from '../assist/hover.ts';
import { formBindingsIn } from '../forms/queries.ts';
import { relatedTo } from '../navigate/related.ts';
import { typeBehind } from '../targets/declarations.ts';
import { resolveFile } from '../targets/files.ts';
import { instancesOfFile } from '../targets/instances.ts';
import { resolveTarget } from '../targets/resolve.ts';
import { distinctTargets, inEachInstance, originalOf, type Target, targetWithId } from '../targets/target.ts';
import { isFirm, type Mention } from '../uses/mentions.ts';
import { findReferences } from '../uses/references.ts';
import { type Extent, holds, nameExtent, onePerStart, onName, topOf } from './extents.ts';

export type Destination = 'definition' | 'declaration' | 'implementation' | 'type';

export interface Occurrences {
  confirmed: Extent[];
  /** The places that may mean it too, and the files that could not be searched. */
  doubtful: Location[];
  gaps: string[];
}

/** It also answers on a half-typed line. Throws QueryError where no name is. */
export async function targetsAt(index: Index, cursor: Location): Promise<Target[]> {
  const place = onName(index, cursor);
  try {
    return await resolveTarget(index, place);
  } catch (error) {
    if (!(error instanceof QueryError && error.code === 'not-bound')) throw error;
    const { hovers } = await hoverOf(index, place);
    return distinctTargets(hovers.flatMap(({ symbol }) => targetWithId(index, symbol.id) ?? []));
  }
}

/** Where its declarations and bodies spell its name, in the instances that the cursor's unit sees. */
function homesOf(index: Index, target: Target): { declarations: Extent[]; bodies: Extent[] } {
  const { id, via } = target;
  const instances = via ? index.semantics.instancesSeenFrom(via.unit, id) : index.units.declaring(id);
  const all = target.symbol.kind === 'builtin' ? [] : inEachInstance(index, target, instances);
  return {
    declarations: all.map(({ unit, symbol: { kind, name } }) =>
      nameExtent(index, index.units.locate(unit, name.at), kind === 'unit' ? name.text.length : undefined),
    ),
    bodies: all.flatMap(({ unit, symbol }) => {
      const body = symbol.kind === 'routine' && index.semantics.bodyIn(unit, symbol);
      return body ? nameExtent(index, index.units.locate(unit, body.name.at)) : [];
    }),
  };
}

function codeOf(index: Index, target: Target): Extent[] {
  const { declarations, bodies } = homesOf(index, target);
  return bodies.length > 0 ? bodies : declarations;
}

async function implementationsOf(index: Index, target: Target): Promise<Extent[]> {
  const { symbol } = target;
  const struct = symbol.kind === 'type' ? typeBehind(symbol) : undefined;
  const hasLower = struct?.kind === 'struct' || (symbol.kind === 'routine' && symbol.owner);
  const relation =
    struct?.kind === 'struct' && !struct.structKind.endsWith('interface') ? 'descendants' : 'implementations';
  const found = hasLower ? await relatedTo(index, target, relation) : undefined;
  const lower = found && 'declarations' in found ? found.declarations : [];
  const targets = lower.flatMap(({ id }) => targetWithId(index, id) ?? []);
  return [...homesOf(index, target).bodies, ...targets.flatMap((one) => codeOf(index, one))];
}

/** The type's own name, or else that of what it points to or holds. */
function namedIn(type: Type | undefined): string | undefined {
  if (!type || type.symbol) return type?.symbol?.id;
  if (type.kind === 'pointer' || type.kind === 'classReference') return namedIn(type.target());
  return type.kind === 'array' || type.kind === 'set' ? namedIn(type.element()) : undefined;
}

function typeOf(index: Index, { symbol, unit }: Target): Extent[] {
  const isConstructor = symbol.kind === 'routine' && symbol.routineKind === 'constructor';
  const id = namedIn(symbol.kind === 'enumValue' ? symbol.type : isConstructor ? symbol.owner : typeBehind(symbol));
  const target = id && targetWithId(index, id, unit);
  return target ? homesOf(index, target).declarations : [];
}

/** The includes and forms that a directive in one of a unit's files names. */
export function filesNamedBy(index: Index, file: string, token: Token): string[] {
  const written = isDirective(token, 'i', 'include', 'r', 'resource') && token.directive?.operand?.value;
  if (!written) return [];
  const named = instancesOfFile(index, file).flatMap((unit) => {
    const name = lastPartOf(written)
      .replace('*', () => stemOf(unit.file))
      .toLowerCase();
    const files = [...unit.files.slice(1), ...index.forms.of(unit).map((form) => form.file)];
    return files.filter((one) => [path.basename(one), stemOf(one)].some((other) => other.toLowerCase() === name));
  });
  return [...new Set(named)];
}

function filesAt(index: Index, cursor: Location): Extent[] {
  if (isFormFile(cursor.file)) return [];
  const file = resolveFile(index, cursor.file);
  const directives = index.files.tokens(file, ['directive']);
  const token = directives[tokenAt(directives, cursor)];
  const files = token && isBefore(cursor, endOfToken(token)) ? filesNamedBy(index, file, token) : [];
  return files.map(topOf);
}

/** A routine's definition is its body; from there, it is its declaration. Throws QueryError where no name is. */
export async function destinationsFrom(index: Index, cursor: Location, wanted: Destination): Promise<Extent[]> {
  const files = wanted === 'definition' ? filesAt(index, cursor) : [];
  if (files.length > 0) return files;
  const found = await flatMapInTurn(await targetsAt(index, cursor), async (target) => {
    if (wanted === 'implementation') return implementationsOf(index, target);
    if (wanted === 'type') return typeOf(index, target);
    const { declarations, bodies } = homesOf(index, target);
    const isAtBody = bodies.some((body) => holds(body, cursor));
    return wanted === 'declaration' || bodies.length === 0 || isAtBody ? declarations : bodies;
  });
  return onePerStart(found);
}

export function mentionExtent(index: Index, mention: Mention): Extent {
  return nameExtent(index, mention, mention.use?.length);
}

/** In every configuration. Throws QueryError where no name is. */
export async function occurrencesFrom(index: Index, cursor: Location, withHomes: boolean): Promise<Occurrences> {
  const found = await findReferences(index, onName(index, cursor));
  if ('define' in found)
    return { confirmed: found.sites.map((site) => nameExtent(index, site)), doubtful: [], gaps: [] };
  const { groups, elsewhere, possible, inactive, unseen } = found;
  const homes = withHomes ? groups.flatMap(({ target }) => Object.values(homesOf(index, target)).flat()) : [];
  const mentions = [...groups.flatMap((group) => group.mentions), ...elsewhere.filter(isFirm)];
  return {
    confirmed: onePerStart([...homes, ...mentions.map((one) => mentionExtent(index, one))]),
    doubtful: [...possible, ...elsewhere.filter((one) => !isFirm(one)), ...inactive],
    gaps: unseen.gaps.map(({ name }) => name),
  };
}

/** The spelled occurrences in the cursor's own file, each with its role. Throws QueryError where no name is. */
export async function highlightsFrom(index: Index, cursor: Location): Promise<(Extent & { role: string })[]> {
  const targets = await targetsAt(index, cursor);
  const ids = new Set(targets.flatMap((target) => [target.id, originalOf(index, target).id]));
  if (isFormFile(cursor.file)) {
    const bindings = formBindingsIn(index, cursor.file).filter(({ target }) => target && ids.has(target.id));
    return onePerStart(bindings.map((one) => ({ ...nameExtent(index, one), role: 'read' })));
  }
  const file = resolveFile(index, cursor.file);
  const uses = await index.uses.of([...ids], instancesOfFile(index, file));
  const spelled = uses.filter((use) => use.file === file && !use.implicit && use.length > 0 && isFirm(use));
  return onePerStart(spelled.map((use) => ({ ...nameExtent(index, use, use.length), role: use.role })));
}
