// Declarations as an editor lists them: in a file, in the workspace, and as the items of a hierarchy.
import { groupBy } from '../../base/collections.ts';
import { FileRefused } from '../../base/errors.ts';
import { isFormFile } from '../../base/file-kinds.ts';
import { lineStartsOf, pointAt } from '../../base/lines.ts';
import { onePerPlace } from '../../base/location.ts';
import {
  bodiesOf,
  childrenOf,
  type DeclaredSymbol,
  type FormObject,
  type Index,
  type IndexedUnit,
  qualifiedName,
  type RoutineBody,
} from '../../indexer/index.ts';
import { briefOf } from '../assist/signatures.ts';
import { declarationsMatching, ownUnits } from '../targets/declarations.ts';
import { resolveFile } from '../targets/files.ts';
import { instancesOfFile, modulesOfUnit } from '../targets/instances.ts';
import type { Target } from '../targets/target.ts';
import { type Extent, extentAround, fineKindOf, nameExtent } from './extents.ts';

/** Its own extent is that of its name. */
export interface Entry extends Extent {
  name: string;
  kind: string;
  detail: string | undefined;
  whole: Extent;
  /** The symbol's, if it is one. */
  id?: string;
  children?: Entry[];
}

/** An include may be in thousands of units. */
const MOST_INSTANCES = 8;
const MOST_FOUND = 300;

/** The instances that stand for a file in what an editor shows of it. */
export function shownInstances(index: Index, file: string): IndexedUnit[] {
  return instancesOfFile(index, file).slice(0, MOST_INSTANCES);
}

/** Of its declaration, or of a routine's body. */
export function entryOf(index: Index, { id, symbol, unit }: Target, body?: RoutineBody): Entry {
  const { at, text } = (body ?? symbol).name;
  const name = nameExtent(index, index.units.locate(unit, at), symbol.kind === 'unit' ? text.length : undefined);
  const span = body?.span ?? ('span' in symbol ? symbol.span : undefined);
  const whole = span ? extentAround(index, unit, span, name) : name;
  return { ...name, name: symbol.name.text, kind: fineKindOf(symbol), detail: undefined, whole, id };
}

function entriesIn(index: Index, unit: IndexedUnit): Entry[] {
  const modules = modulesOfUnit(index, unit);
  const bodies = modules.flatMap((module) => bodiesOf(module, true));
  const nestedIn = groupBy(bodies, ({ routine: { parent } }) => (parent?.kind === 'routine' ? parent.id : ''));
  const described = (symbol: DeclaredSymbol, body?: RoutineBody): Entry => {
    const entry = entryOf(index, { id: symbol.id, symbol, unit }, body);
    const brief = briefOf(index, symbol, undefined);
    const detail = brief.slice(brief.indexOf(entry.name) + entry.name.length).replace(/^:? /, '');
    return { ...entry, detail: detail || undefined };
  };
  const declared = (symbol: DeclaredSymbol): Entry => ({
    ...described(symbol),
    children: childrenOf(symbol).map(declared),
  });
  const implemented = (body: RoutineBody): Entry => ({
    ...described(body.routine, body),
    name: body.routine.owner ? qualifiedName(body.routine) : body.name.text,
    children: nestedIn.get(body.routine.id)?.map(implemented) ?? [],
  });
  return [...(nestedIn.get('') ?? []).map(implemented), ...modules.flatMap(({ symbols }) => symbols).map(declared)];
}

/** Where only members of a type are in the file, they take its place. */
function within(file: string, entries: readonly Entry[]): Entry[] {
  const kept = entries.flatMap((entry) => {
    const children = within(file, entry.children ?? []);
    return entry.file === file ? { ...entry, children } : children;
  });
  return onePerPlace(kept);
}

function componentsOf(index: Index, file: string): Entry[] {
  const form = index.forms.read(file);
  if (form instanceof FileRefused || form.binary) return [];
  const starts = lineStartsOf(index.forms.text(file));
  const entry = ({ name, className, start, end, children }: FormObject): Entry => {
    const { line: endLine, column: endColumn } = pointAt(starts, end);
    const { text, line, column } = name ?? className;
    const whole = { file, ...pointAt(starts, start), endLine, endColumn };
    const facts = { name: text, kind: 'component', detail: className.text, whole, children: children.map(entry) };
    return { ...nameExtent(index, { file, line, column }), ...facts };
  };
  return [entry(form.root)];
}

/** A routine has one entry for its declaration and one for its body. A form has its components. */
export function entriesOfFile(index: Index, written: string): Entry[] {
  if (isFormFile(written)) return componentsOf(index, written);
  const file = resolveFile(index, written);
  const entries = shownInstances(index, file).flatMap((unit) => entriesIn(index, unit));
  return within(file, entries);
}

/** The own declarations whose names hold the text, the closest first. `Order.Sa` finds `TOrder.Save`. */
export async function entriesMatching(index: Index, text: string): Promise<Entry[]> {
  const parts = text.split('.').map((part) => part.replace(/[^\p{L}\p{N}_*]/gu, '').toLowerCase());
  const pattern = parts.map((part) => (part ? `*${part}*` : '*')).join('.');
  const last = parts.at(-1) ?? '';
  const rankOf = ({ symbol: { name } }: Target): number => (name.key === last ? 0 : name.key.startsWith(last) ? 1 : 2);
  const found = await declarationsMatching(index, pattern, { among: ownUnits(index) });
  return found
    .sort((first, second) => rankOf(first) - rankOf(second))
    .slice(0, MOST_FOUND)
    .map((target) => ({ ...entryOf(index, target), detail: holderOf(target) }));
}

/** The type or routine that holds it, or else its unit. */
export function holderOf({ symbol, unit }: Target): string {
  return 'parent' in symbol && symbol.parent ? qualifiedName(symbol.parent) : unit.name;
}
