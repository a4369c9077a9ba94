// Moves top-level declarations to another unit, with their bodies and comments and the private declarations that they
// need, and mends every `uses` clause and qualifier.

import { distinctBy, flatMapInTurn } from '../../base/collections.ts';
import { QueryError } from '../../base/errors.ts';
import type { Location } from '../../base/location.ts';
import { someOf } from '../../base/words.ts';
import { causeOfRefusal, libraryRefusal, refused } from '../../edit/change.ts';
import { EditSequence } from '../../edit/sequence.ts';
import { clauseEntriesOf, type Index, type IndexedUnit, isCode, qualifiedName, type Use } from '../../indexer/index.ts';
import { resolveUnitFile } from '../../query/targets/files.ts';
import { modulesOfUnit } from '../../query/targets/instances.ts';
import { kindOf } from '../../query/targets/kinds.ts';
import { type Target, targetsIn } from '../../query/targets/target.ts';
import { inactiveNames, isCompiled } from '../../query/uses/inactive.ts';
import { inactiveMatches } from '../../query/uses/use-search.ts';
import { restartIfNeeded } from '../../query/variants/needs.ts';
import { needPlaces } from '../../query/variants/places.ts';
import { twinsOf } from '../../query/variants/twins.ts';
import { withNamedParts } from '../delete/delete.ts';
import { namesInForms } from '../members/designer-part.ts';
import { type Occurrences, occurrencesOf } from '../occurrences.ts';
import type { Refactoring } from '../refactoring.ts';
import { checkParses } from '../text/code.ts';
import { symbolText } from '../wording.ts';
import { qualifyCaptured } from './captures.ts';
import { Cargo, type Fate } from './cargo.ts';
import { Clauses } from './clauses.ts';
import { initializationChanges, movedStartupCode } from './initialization.ts';
import { needsOf, surplusOf } from './needs.ts';
import { checkSettings } from './settings.ts';
import { type Item, instancesOf, Source } from './source.ts';
import { relocationOf } from './text.ts';

const MOST_NAMED = 5;

const namesOf = (items: readonly { symbol: Target['symbol'] }[]): string =>
  someOf([...new Set(items.map(({ symbol }) => qualifiedName(symbol)))], MOST_NAMED);

function checkTargets(index: Index, targets: readonly Target[]): void {
  for (const { symbol, unit } of targets) {
    const text = symbolText(index, symbol);
    if (!('parent' in symbol) || symbol.kind === 'label' || (symbol.kind === 'property' && !symbol.parent))
      throw refused('wrong-kind', `${text} is no type, routine, constant or variable, so it cannot move.`);
    if (unit.origin !== 'own') throw libraryRefusal(text);
    if (symbol.parent)
      throw refused(
        'wrong-kind',
        `The ${kindOf(symbol)} ${qualifiedName(symbol)} is a part of ${qualifiedName(symbol.parent)}, and moves only with that.`,
      );
    if (unit.file !== targets[0]?.unit.file)
      throw refused('bad-argument', 'The targets are in several units. Move those of each in a call of its own.');
  }
}

function fileOf(index: Index, written: string): string {
  try {
    return resolveUnitFile(index, written);
  } catch (error) {
    if (!(error instanceof QueryError) || error.code !== 'not-found') throw error;
    throw refused(
      'not-found',
      `No unit ${written} is indexed. For a new one, call edit with file and create: true first.`,
    );
  }
}

function destinationOf(index: Index, written: string, from: IndexedUnit): IndexedUnit {
  const [unit] = instancesOf(index, fileOf(index, written));
  if (unit?.kind !== 'unit')
    throw refused('wrong-kind', `${written} is no unit, and only a unit can take declarations.`);
  if (unit.origin !== 'own') throw libraryRefusal(unit.name);
  if (unit.file === from.file) throw refused('nothing-to-do', `The declarations are in ${unit.name} already.`);
  checkParses(index, unit, { start: 0, end: Number.POSITIVE_INFINITY }, unit.name);
  return unit;
}

/** Throws one QueryError with the causes of all that fail, and the first one's code. */
function checkAll(checks: readonly (() => void)[]): void {
  const failures = checks.flatMap((check) => {
    try {
      check();
      return [];
    } catch (error) {
      if (error instanceof QueryError) return error;
      throw error;
    }
  });
  if (failures[0]) throw refused(failures[0].code, [...new Set(failures.map(causeOfRefusal))].join('\n'));
}

function checkCargo(cargo: Cargo, to: IndexedUnit): void {
  const { index, unit: from } = cargo.source;
  const modules = instancesOf(index, to.file).flatMap((unit) => modulesOfUnit(index, unit));
  const checkItem = ({ symbol }: Item): void => {
    if (symbol.kind === 'type' && namesInForms(index, from, symbol.name.key))
      throw refused(
        'wrong-kind',
        `${symbol.name.text} is the class of a form, which belongs to its unit. To give the unit another name, use rename.`,
      );
    const rival = modules
      .flatMap((module) => module.named(symbol.name.key))
      .find((other) =>
        other.kind === 'routine' && symbol.kind === 'routine'
          ? !(other.hasDirective('overload') && symbol.hasDirective('overload')) && symbol.routineKind !== 'operator'
          : other.kind !== 'type' ||
            symbol.kind !== 'type' ||
            other.typeParameters.length === symbol.typeParameters.length,
      );
    if (rival)
      throw refused('name-collision', `${symbolText(index, rival)} exists already. Rename one of the two first.`);
  };
  checkAll([...cargo.leaving.map((item) => () => checkItem(item)), () => checkSettings(cargo, to)]);
}

/** Asks for the variants that compile the rest of the moving text, and of the clauses that it relies on. */
async function cargoOf(index: Index, asked: readonly Target[]): Promise<Cargo> {
  const targets = targetsIn(index, asked).flatMap((target) => [target, ...twinsOf(index, target)]);
  const source = await Source.of(index, (targets[0] as Target).unit);
  const items = await flatMapInTurn(targets, async ({ id }) => [await source.itemOf(id)]);
  const cargo = await Cargo.of(
    source,
    [...new Set(items)].filter((item) => item !== undefined),
  );
  const { code, unit, instances } = source;
  const entries = clauseEntriesOf(code.tokens).map(({ first }) => code.at(first));
  const inside = cargo.pieces.flatMap(({ first, last }) => code.tokens.slice(first, last + 1)).filter(isCode);
  const places = distinctBy([...entries, ...inside], ({ branch }) => branch).map(({ line, column }) => ({
    file: unit.file,
    line,
    column,
  }));
  const spelled = [...cargo.fates.keys()].flatMap(({ symbol }) => inactiveNames(index, symbol.name.key, instances));
  needPlaces(index, [...places.filter((place) => !isCompiled(index, place)), ...spelled]);
  restartIfNeeded(index);
  return cargo;
}

function notesOf(cargo: Cargo, asked: readonly Target[]): string[] {
  const having = (...fates: Fate[]): Item[] =>
    [...cargo.fates].flatMap(([item, fate]) =>
      fates.includes(fate) && !asked.some(({ symbol }) => symbol.name.key === item.symbol.name.key) ? item : [],
    );
  const [along, exported] = [having('hidden', 'published'), having('exported')];
  const texts = cargo.leaving.filter(
    ({ symbol }) => symbol.kind === 'constant' && symbol.sectionWord === 'resourcestring',
  );
  return [
    ...(along.length > 0 ? [`Moved along: ${namesOf(along)}.`] : []),
    ...(exported.length > 0
      ? [`Now in the interface of ${cargo.source.unit.name}, as both units need them: ${namesOf(exported)}.`]
      : []),
    ...(texts.length > 0 ? [`Translations know a resource string by its unit: ${namesOf(texts)}.`] : []),
  ];
}

/** The uses of all that leaves, and the places in own code that may be more. */
function mentionsOf(
  { source, leaving }: Cargo,
  { index, targets, certain, possible }: Occurrences,
): { uses: Use[]; doubtful: (Location & { unit: IndexedUnit })[] } {
  const along = leaving.map(({ id, symbol }) => ({ id, symbol, unit: source.unit }));
  const ids = new Set(withNamedParts(index, along).map(({ id }) => id));
  const readersOf = ({ file }: Location): IndexedUnit[] =>
    distinctBy(index.units.of(file), (unit) => unit.file).filter(({ origin }) => origin === 'own');
  return {
    uses: [
      ...certain.filter(({ unit }) => unit.file !== source.unit.file && unit.origin === 'own'),
      ...source.uses.filter(({ target }) => ids.has(target)),
    ],
    doubtful: [...possible, ...inactiveMatches(index, targets)].flatMap((place) =>
      readersOf(place).map((unit) => ({ ...place, unit })),
    ),
  };
}

/** Throws QueryError. */
export async function planMove(narrow: Index, asked: readonly Target[], written: string): Promise<Refactoring> {
  checkTargets(narrow, asked);
  const first = await cargoOf(narrow, asked);
  // These refusals need no search of the repository.
  const destination = destinationOf(narrow, written, first.source.unit);
  checkCargo(first, destination);
  const occurrences = await occurrencesOf(narrow, asked, withNamedParts);
  const { index } = occurrences;
  const cargo = index === narrow ? first : await cargoOf(index, asked);
  const to = destinationOf(index, destination.file, cargo.source.unit);
  if (cargo !== first) checkSettings(cargo, to);

  // Where it is not certain what a name means, its unit is made to see the declarations as before.
  const { uses, doubtful } = mentionsOf(cargo, occurrences);
  const places = [...uses, ...doubtful];
  const needs = needsOf(cargo, to, places);
  const clauses = new Clauses(index, needs);
  const users = places.map(({ unit }) => unit.file);
  for (const surplus of await surplusOf(cargo, needs, users)) await clauses.drop(surplus);
  clauses.checkNoCircle();

  const sequence = new EditSequence(index);
  const files = relocationOf(cargo, to, uses, doubtful).files();
  await sequence.add(() => ({ files, notes: notesOf(cargo, asked) }));
  await clauses.write(sequence);
  await qualifyCaptured(cargo, to, needs, sequence);
  const after = await sequence.index();
  const startup = [movedStartupCode(cargo, to, after), await initializationChanges(index, after)];
  return {
    ...sequence.edit(`move of ${namesOf(asked)} to ${to.name}`),
    index,
    reviews: startup.flatMap(({ reviews }) => reviews),
    objections: startup.flatMap(({ objections }) => objections),
    carriesText: true,
  };
}
