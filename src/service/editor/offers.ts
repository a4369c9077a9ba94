// The refactorings that fit a selection, each as the arguments of a `refactor` call. None is planned until it is chosen.
import { isFormFile } from '../../base/file-kinds.ts';
import type { Location } from '../../base/location.ts';
import { bodiesOf, foldName, type Index, type IndexedUnit, type RoutineSymbol } from '../../indexer/index.ts';
import { type Extent, extentAround, holds, nameExtent, onName, selectedLines } from '../../query/editor/extents.ts';
import { targetsAt } from '../../query/editor/navigation.ts';
import { parametersIn } from '../../query/editor/parameters.ts';
import { ownUnits } from '../../query/targets/declarations.ts';
import { resolveFile } from '../../query/targets/files.ts';
import { instancesOfFile } from '../../query/targets/instances.ts';
import type { Target } from '../../query/targets/target.ts';
import type { RefactorInput } from '../tools/refactor.ts';

export interface Offer {
  title: string;
  input: RefactorInput;
}

const NEW_ROUTINE = 'Extracted';
const MOST_DESTINATIONS = 20;

function ownUnitOf(index: Index, file: string): IndexedUnit | undefined {
  const [unit] = isFormFile(file) ? [] : instancesOfFile(index, resolveFile(index, file));
  return unit?.origin === 'own' ? unit : undefined;
}

function extraction(index: Index, unit: IndexedUnit, selection: Extent): Offer[] {
  const { file, line, column, endLine, endColumn } = selection;
  if (line === endLine && column === endColumn) return [];
  const [at] = index.units.spansOfLine(unit, file, line);
  const module = index.semantics.moduleOf(unit.implementation);
  const blocks = [
    ...bodiesOf(module).map(({ header, span }) => ({ start: header.end, end: span.end })),
    ...module.blocks,
  ];
  if (at && !blocks.some(({ start, end }) => start < at.end && at.start < end)) return [];
  const isTaken = (name: string): boolean => index.units.spelling([foldName(name)], 'names', [unit]).length > 0;
  let name = NEW_ROUTINE;
  for (let number = 2; isTaken(name); number++) name = NEW_ROUTINE + number;
  const lines = selectedLines(selection);
  return [{ title: 'Extract to a routine', input: { action: 'extract', file, lines, new_name: name } }];
}

function completion(index: Index, unit: IndexedUnit, cursor: Location): Offer[] {
  const symbols = [unit.interface, unit.implementation].flatMap((section) => index.semantics.moduleOf(section).symbols);
  return symbols.flatMap((symbol): Offer[] => {
    const struct = symbol.kind === 'type' ? symbol.struct : undefined;
    if (!struct || struct.body.isForward) return [];
    const place = index.units.locate(unit, symbol.name.at);
    if (!holds(extentAround(index, unit, symbol.span, nameExtent(index, place)), cursor)) return [];
    return [{ title: `Complete ${symbol.name.text}`, input: { action: 'complete', ...place } }];
  });
}

function newSignatures(index: Index, { unit, symbol }: Target, routine: RoutineSymbol): Offer[] {
  const all = parametersIn(index.units.compiledText(unit).slice(routine.name.at, routine.header.end));
  const at = all.findIndex(({ name }) => foldName(name) === symbol.name.key);
  const [before, parameter, after] = [all[at - 1], all[at], all[at + 1]];
  if (!parameter) return [];
  const offer = (title: string, list: typeof all): Offer => ({
    title,
    input: {
      action: 'signature',
      ...index.units.locate(unit, routine.name.at),
      parameters: list.map(({ alone }) => alone).join('; '),
    },
  });
  return [
    offer(`Remove parameter ${parameter.name}`, all.toSpliced(at, 1)),
    ...(before ? [offer(`Move parameter ${parameter.name} left`, all.toSpliced(at - 1, 2, parameter, before))] : []),
    ...(after ? [offer(`Move parameter ${parameter.name} right`, all.toSpliced(at, 2, after, parameter))] : []),
  ];
}

function ofDeclaration(index: Index, target: Target, place: Location): Offer[] {
  const { symbol, via } = target;
  if (!('parent' in symbol) || !['declaration', 'implementation'].includes(via?.role ?? '')) return [];
  if (symbol.kind === 'parameter')
    return symbol.parent?.kind === 'routine' ? newSignatures(index, target, symbol.parent) : [];
  if (symbol.kind === 'typeParameter') return [];
  const { text } = symbol.name;
  const move: Offer = { title: `Move ${text} to another unit`, input: { action: 'move', ...place } };
  return [...(symbol.parent ? [] : [move]), { title: `Delete ${text}`, input: { action: 'delete', ...place } }];
}

/** Those for the selected lines, and for the type around the cursor. */
export function offersForSelection(index: Index, selection: Extent): Offer[] {
  const unit = ownUnitOf(index, selection.file);
  return unit ? [...extraction(index, unit, selection), ...completion(index, unit, selection)] : [];
}

/** Those for the declaration whose name is at the cursor. Throws QueryError where no name is. */
export async function offersForName(index: Index, { file, line, column }: Location): Promise<Offer[]> {
  const place = onName(index, { file, line, column });
  const [target] = ownUnitOf(index, file) ? await targetsAt(index, place) : [];
  return target ? ofDeclaration(index, target, place) : [];
}

/** The fixes of a whole unit. */
export function offersForFile(index: Index, file: string): Offer[] {
  const fix = (title: string, ...rules: string[]): Offer => ({ title, input: { action: 'fix', file, rules } });
  if (ownUnitOf(index, file)?.file !== file) return [];
  return [
    fix('Add missing units and remove unused ones', 'missing-uses', 'unused-uses'),
    fix("Move units to the implementation's uses", 'uses-to-implementation'),
    fix('Remove dead code', 'dead-code'),
  ];
}

/** Own units of the file's projects to move a declaration to: first those that it uses, then those that use it. */
export function destinationsFor(index: Index, file: string): string[] {
  const unit = ownUnitOf(index, file);
  if (!unit) return [];
  const kin = ownUnits(index).filter(({ projects }) => projects.some((one) => unit.projects.includes(one)));
  const near = [
    ...unit.uses.flatMap((use) => index.units.of(use.file ?? '')),
    ...index.units.usersOf(unit.file),
    ...kin,
  ];
  const names = near.filter((one) => one.origin === 'own' && one.kind === 'unit' && one.file !== unit.file);
  return [...new Set(names.map(({ name }) => name))].slice(0, MOST_DESTINATIONS);
}
