// What the name at a position is bound to.

import { QueryError } from '../../base/errors.ts';
import { isFormFile } from '../../base/file-kinds.ts';
import type { Location } from '../../base/location.ts';
import { causeText } from '../../base/messages/causes.ts';
import { foldName, type Index, isUnboundId, qualifiedName, type Use, unboundId } from '../../indexer/index.ts';
import { formTargetsAt } from '../forms/position.ts';
import { conditionAt } from '../uses/inactive.ts';
import { needPlaces } from '../variants/places.ts';
import { displayPath, listCandidates, placeText } from './files.ts';
import { isVariant } from './instances.ts';
import { kindFilter, kindOf } from './kinds.ts';
import { distinctTargets, type Target, targetWithId } from './target.ts';

export interface Position {
  /** A file of the index. */
  file: string;
  line: number;
  column?: number | undefined;
  name?: string | undefined;
  kind?: string | undefined;
}

export interface Binding {
  /** Several where instances of the unit differ, or where overloads are undecided. */
  targets: Target[];
  /** Set where the name may mean something else, or nothing that is indexed. */
  unbound: Use | undefined;
}

/** As written, less a leading `&`. */
export function spellingOf(index: Index, { file, line, column, length }: Use): string {
  const text = index.files.lines(file)[line - 1] ?? '';
  const start = text[column - 1] === '&' ? column : column - 1;
  return text.slice(start, start + length);
}

export function followsDot(index: Index, place: Location): boolean {
  const [first, second] = index.files.tokensBeside(place, -1);
  return first?.key === '.' && second?.key !== '.';
}

/** No indexed declaration can be what it means. */
export function meansNothingIndexed({ target }: Use): boolean {
  return isUnboundId(target) && target === unboundId(target.slice(1), 'nothing');
}

function chooseUses(index: Index, uses: readonly Use[], { file, line, column, name }: Position): Use[] {
  const text = index.files.lines(file)[line - 1] ?? '';
  const endOf = (use: Use): number => use.column + Math.max(use.length, 1) + Number(text[use.column - 1] === '&');
  const spelled = uses.filter(({ implicit, way }) => !implicit || way === 'inherited');
  const atColumn = (some: readonly Use[]): Use[] =>
    some.filter((use) => column !== undefined && use.column <= column && column < endOf(use));
  const withKey = (key: string): Use[] => spelled.filter((use) => spellingOf(index, use).toLowerCase() === key);
  const key = name === undefined ? undefined : foldName(name.trim().replace(/<.*>/, ''));
  const choices =
    key !== undefined
      ? [withKey(key), withKey(foldName(key.split('.').at(-1) ?? ''))].flatMap((named) => [atColumn(named), named])
      : column !== undefined
        ? [atColumn(spelled), atColumn(uses)]
        : [outermostDeclared(spelled), spelled];
  return choices.find((some) => some.length > 0) ?? [];
}

/** The thing that a line declares, without its parameters. */
function outermostDeclared(uses: readonly Use[]): Use[] {
  const declared = uses.filter(({ role }) => role === 'declaration' || role === 'implementation');
  return declared.filter(({ target }) => !declared.some((other) => target.startsWith(`${other.target}/`)));
}

function bindingOf(index: Index, uses: readonly Use[]): Binding {
  const firm = uses.filter(({ certainty }) => certainty !== 'possible');
  const likeliest = firm.length > 0 ? firm : uses;
  const targets = likeliest.flatMap((via) => {
    const target = isUnboundId(via.target) ? undefined : targetWithId(index, via.target, via.unit);
    return target ? { via, ...target } : [];
  });
  return { targets, unbound: likeliest.find(({ target }) => isUnboundId(target)) };
}

async function nothingThere(index: Index, position: Position, uses: readonly Use[]): Promise<QueryError> {
  const { file, line, column, name } = position;
  const lines = index.files.lines(file);
  const shown = displayPath(index, file);
  if (line > lines.length) return new QueryError('out-of-range', `${shown} has only ${lines.length} lines.`);
  const failure = (await index.uses.bind(index.units.of(file))).find((one) => one.failure)?.failure;
  if (failure) return new QueryError('not-bound', `${shown} could not be bound: ${causeText(failure)}`);
  const text = lines[line - 1] ?? '';
  const written = name ? text.toLowerCase().indexOf(name.toLowerCase()) : text.search(/\S/);
  const place = { file, line, column: column ?? Math.max(written, 0) + 1 };
  const condition = conditionAt(index, place);
  if (condition) needPlaces(index, [place]);
  if (condition)
    return new QueryError(
      'not-compiled',
      `${shown}:${line} is compiled in no configuration (${condition}). Ask by symbol instead.`,
    );
  const names = new Set(
    uses
      .filter(({ length }) => length > 0)
      .toSorted((first, second) => first.column - second.column)
      .map((use) => spellingOf(index, use)),
  );
  const what = name === undefined ? 'No name' : `No ${name}`;
  const where = `${shown}:${line}${column === undefined ? '' : `:${column}`}`;
  const hint = names.size > 0 ? `Pass as name one of: ${[...names].slice(0, 20).join(', ')}` : 'Check the line number';
  return new QueryError('not-found', `${what} in the code at ${where}. ${hint}.`);
}

function describe({ targets: [target], unbound }: Binding): string {
  return target
    ? `${kindOf(target.symbol)} ${qualifiedName(target.symbol)}`
    : `not bound: ${causeText(unbound?.cause)}`;
}

/** Throws QueryError where no name is, and where the line has several that fit and differ in meaning. */
export async function bindingAt(index: Index, position: Position): Promise<Binding> {
  const { file, line, kind } = position;
  if (isFormFile(file)) return { targets: formTargetsAt(index, position), unbound: undefined };
  const units = index.units.of(file).filter((unit) => !index.variants.isAlone(unit));
  if (units.length > 1) await index.uses.bind(units);
  const onLine: Use[] = [];
  for (const unit of units) onLine.push(...(await index.uses.onLine(unit, file, line)));
  const compiled = chooseUses(
    index,
    onLine.filter(({ unit }) => !isVariant(unit)),
    position,
  );
  const chosen = compiled.length > 0 ? compiled : chooseUses(index, onLine, position);
  if (chosen.length === 0) throw await nothingThere(index, position, onLine);
  const isOfKind = kindFilter(kind);
  const byColumn = [...new Set(chosen.map(({ column }) => column))]
    .sort((first, second) => first - second)
    .map((column) => {
      const here = chosen.filter((use) => use.column === column);
      return { column, ...bindingOf(index, here) };
    });
  const fitting = byColumn.filter(
    ({ targets }) => kind === undefined || targets.some(({ symbol }) => isOfKind(symbol)),
  );
  const meaningOf = ({ targets, unbound }: Binding): string =>
    [...distinctTargets(targets).map(({ id }) => id), unbound?.target].join();
  const [first] = fitting;
  if (first && fitting.every((other) => other === first || meaningOf(other) === meaningOf(first))) return first;
  const candidates = (first ? fitting : byColumn).map((one) => `column ${one.column}: ${describe(one)}`);
  const problem = first ? 'is ambiguous. Pass a column' : `names no ${kind}. It has`;
  throw new QueryError(
    first ? 'ambiguous' : 'not-found',
    `${placeText(index, position)} ${problem}:${listCandidates(candidates)}`,
  );
}
