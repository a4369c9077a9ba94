// Finds the units that compile differently in two states of the files, and says how. Instances are compared project by
// project, so a change inside a condition, an include or a project's defines counts where it takes effect.
import path from 'node:path';
import { distinctBy, groupBy } from '../../base/collections.ts';
import { type DeclaredSymbol, foldName, type Index, type IndexedUnit, type VariantOf } from '../../indexer/index.ts';
import { isVariant, merged, preferCompiled } from '../targets/instances.ts';
import { existsIn } from './change-set.ts';
import { codeOf, directivesText } from './code-text.ts';
import { compareDeclarations, type DeclarationChange, Version } from './compare-declarations.ts';

export interface UnitChange {
  /** Its name after the change, if it has one. */
  file: string;
  oldFile: string;
  state: 'new' | 'deleted' | 'kept';
  declarations: DeclarationChange[];
  /** What changed outside declarations, for people: `uses +Orders`, `initialization`. */
  parts: string[];
  /** Its names may now be found in other units. */
  usesChanged: boolean;
  /** The names of the projects whose build it changes. */
  projectNames: string[];
}

interface Pair {
  before: IndexedUnit | undefined;
  after: IndexedUnit | undefined;
  projectNames: string[];
  /** It stands for a variant that no project declares. */
  isUndeclared?: boolean;
}

export interface States {
  before: Index;
  after: Index;
  /** Old name to new. */
  renamed: ReadonlyMap<string, string>;
  /** Under both names. */
  changedFiles: ReadonlySet<string>;
  /** Units of `after` that are known to bind as before wherever they spell a changed name. */
  alike?: ReadonlySet<IndexedUnit>;
}

const MOST_LISTED = 10;
const UNCOMPILED = 'code that is not compiled';

function projectNamesOf(unit: IndexedUnit | undefined): string[] {
  return unit?.projects.map(({ name }) => name) ?? [];
}

function chosenAmong(units: readonly IndexedUnit[]): IndexedUnit[] {
  return preferCompiled(units.filter((unit) => !isVariant(unit)));
}

function pairsOf(before: readonly IndexedUnit[], after: readonly IndexedUnit[]): Pair[] {
  if (after.length === 0)
    return before.map((unit) => ({ before: unit, after: undefined, projectNames: projectNamesOf(unit) }));
  return after.flatMap((unit): Pair[] => {
    if (unit.projects.length === 0) return [{ before: before[0], after: unit, projectNames: [] }];
    const formerOf = (name: string): IndexedUnit | undefined =>
      before.find((old) => projectNamesOf(old).includes(name)) ?? before[0];
    const groups = merged(projectNamesOf(unit), (name) => formerOf(name)?.implementation.key ?? '');
    return groups.map(([name, projectNames]) => ({ before: formerOf(name), after: unit, projectNames }));
  });
}

/** A file's instances in each variant that the states hold, unless both are those of the chosen configuration. */
function pairsInVariants(states: States, before: readonly IndexedUnit[], after: readonly IndexedUnit[]): Pair[] {
  const pairFor = (variant: VariantOf, old: IndexedUnit | undefined, now: IndexedUnit | undefined): Pair[] => {
    const index = now ? states.after : states.before;
    const isUndeclared = !index.variants.isDeclared(variant);
    const projectNames = isUndeclared ? [] : [index.variants.projectOf(variant)?.name ?? []].flat();
    return [old, now].some((unit) => unit && isVariant(unit))
      ? [{ before: old, after: now, projectNames, isUndeclared }]
      : [];
  };
  const formerIn = (variant: VariantOf): IndexedUnit | undefined =>
    states.before.variants.instanceFor({ ...variant, file: before[0]?.file });
  if (after.length === 0)
    return before.flatMap((unit) => states.before.variants.of(unit).flatMap((one) => pairFor(one, unit, undefined)));
  const pairs = after.flatMap((unit) =>
    states.after.variants.of(unit).flatMap((one) => pairFor(one, formerIn(one), unit)),
  );
  return distinctBy(
    pairs.filter((pair) => pair.before || before.length === 0),
    (pair) => `${pair.before?.implementation.key} ${pair.after?.implementation.key} ${pair.projectNames}`,
  );
}

/** `uses +A -B`, or that the same things stand in another order. */
function listChange(label: string, before: readonly string[], after: readonly string[]): string[] {
  const [oldKeys, newKeys] = [before.map(foldName), after.map(foldName)];
  if (oldKeys.join() === newKeys.join()) return [];
  const added = after.filter((name) => !oldKeys.includes(foldName(name))).map((name) => `+${name}`);
  const removed = before.filter((name) => !newKeys.includes(foldName(name))).map((name) => `-${name}`);
  const all = [...removed, ...added];
  const more = all.length > MOST_LISTED ? ` and ${all.length - MOST_LISTED} more` : '';
  return [`${label} ${all.slice(0, MOST_LISTED).join(' ') || 'reordered'}${more}`];
}

function usesChanges({ scan: old }: IndexedUnit, { scan: now }: IndexedUnit): string[] {
  const lists = [
    ['interfaceUses', 'interface uses'],
    ['implementationUses', 'uses'],
    ['requires', 'requires'],
  ] as const;
  const names = (entries: typeof old.requires): string[] => entries.map(({ name }) => name);
  return lists.flatMap(([list, label]) => listChange(label, names(old[list]), names(now[list])));
}

/** The code that belongs to no declaration, by what it is called. */
function blocksOf(version: Version): Map<string, string> {
  const { blocks, exportsClauses } = version.index.semantics.moduleOf(version.unit.implementation);
  const all = [...blocks, ...exportsClauses.map(({ start, end }) => ({ kind: 'exports', start, end }))];
  const byName = groupBy(all, ({ kind }) => (kind === 'main' ? 'main block' : kind));
  return new Map([...byName].map(([name, spans]) => [name, spans.map((span) => version.code(span)).join()]));
}

function directivesOf({ index, unit }: Version, among: ReadonlySet<string>): string {
  const files = unit.files.filter((file) => among.has(file) && existsIn(index, file));
  return directivesText(files.flatMap((file) => index.files.tokens(file, ['directive'])));
}

function uncompiledCode({ index, unit }: Version): string {
  const texts = index.units.directivesOf(unit.scan).branches.flatMap(({ active, from, to }) => {
    if (active || from.file !== to.file) return [];
    const lines = index.files.lines(unit.files[from.file] ?? unit.file).slice(from.line - 1, to.line);
    lines.push((lines.pop() ?? '').slice(0, to.column - 1));
    return lines.join('\n').slice(from.column - 1);
  });
  return codeOf(texts.join('\n'), index.files.nestsComments(unit.file));
}

function partsChanged(old: Version, now: Version, { changedFiles }: States, isExplained: boolean): string[] {
  const [oldBlocks, newBlocks] = [blocksOf(old), blocksOf(now)];
  const includesOf = ({ unit }: Version): string[] => unit.files.slice(1).map((file) => path.basename(file));
  const parts = [
    ...(foldName(old.unit.name) === foldName(now.unit.name) ? [] : [`renamed from ${old.unit.name}`]),
    ...usesChanges(old.unit, now.unit),
    ...listChange('includes', includesOf(old), includesOf(now)),
    ...[...new Set([...oldBlocks.keys(), ...newBlocks.keys()])].filter(
      (key) => oldBlocks.get(key) !== newBlocks.get(key),
    ),
  ];
  if (directivesOf(old, changedFiles) !== directivesOf(now, changedFiles)) parts.push('directives');
  if (!isExplained && parts.length === 0 && codeOf(old.text) !== codeOf(now.text))
    parts.push('the order of declarations, or text outside them');
  const isEdited = now.unit.files.some((file) => changedFiles.has(file));
  if (isEdited && !parts.includes('directives') && uncompiledCode(old) !== uncompiledCode(now)) parts.push(UNCOMPILED);
  return parts;
}

export function keyOfChange({ kind, before, after }: DeclarationChange): string {
  return `${kind} ${(after ?? before)?.id}`;
}

function compareFile(states: States, pairs: readonly Pair[]): UnitChange {
  const results = pairs.map(({ before, after, projectNames }) => {
    const [old, now] = [before && new Version(states.before, before), after && new Version(states.after, after)];
    const declarations = before?.implementation.key === after?.implementation.key ? [] : compareDeclarations(old, now);
    const parts = old && now ? partsChanged(old, now, states, declarations.length > 0) : [];
    const isRebuilt =
      declarations.length > 0 || parts.some((part) => part !== UNCOMPILED) || before?.file !== after?.file;
    return { declarations, parts, projectNames: isRebuilt ? projectNames : [] };
  });
  const { before, after } = pairs[0] as Pair;
  const all = results.flatMap((result) => result.declarations);
  const declarations = distinctBy(all, keyOfChange);
  // What one project leaves out, another may compile.
  const isIdleEverywhere = results.every(({ parts }, i) => parts.includes(UNCOMPILED) || pairs[i]?.isUndeclared);
  const parts = results.flatMap((result) => result.parts).filter((part) => part !== UNCOMPILED || isIdleEverywhere);
  return {
    file: (after ?? (before as IndexedUnit)).file,
    oldFile: (before ?? (after as IndexedUnit)).file,
    state: before && after ? 'kept' : after ? 'new' : 'deleted',
    declarations,
    parts: [...new Set(parts)],
    usesChanged: pairs.some((pair) => pair.before && pair.after && usesChanges(pair.before, pair.after).length > 0),
    projectNames: [...new Set(results.flatMap(({ projectNames }) => projectNames))],
  };
}

function instancesByFile(index: Index, renamed: ReadonlyMap<string, string>): Map<string, IndexedUnit[]> {
  const units = index.units.all.filter(({ origin }) => origin !== 'builtin');
  return groupBy(units, ({ file }) => renamed.get(file) ?? file);
}

/** A unit in which only comments and layout changed is given too, with nothing in it. */
export async function compareUnits(states: States): Promise<UnitChange[]> {
  const { changedFiles } = states;
  const [old, now] = [instancesByFile(states.before, states.renamed), instancesByFile(states.after, new Map())];
  const differs = ({ before, after }: Pair): boolean =>
    before && after
      ? before.implementation.textKey !== after.implementation.textKey ||
        after.files.some((file) => changedFiles.has(file))
      : changedFiles.has((before ?? after)?.file ?? '');
  // Most files have one instance, with the same text.
  const isPlainlySame = (file: string): boolean => {
    const before = old.get(file);
    const after = now.get(file);
    if (before?.length !== 1 || after?.length !== 1 || states.before.variants.requests.length > 0) return false;
    return !differs({ before: before[0], after: after[0], projectNames: [] });
  };
  const files = [...new Set([...now.keys(), ...old.keys()])]
    .filter((file) => !isPlainlySame(file))
    .map((file) => {
      const [before, after] = [old.get(file) ?? [], now.get(file) ?? []];
      return [...pairsOf(chosenAmong(before), chosenAmong(after)), ...pairsInVariants(states, before, after)].filter(
        differs,
      );
    })
    .filter((pairs) => pairs.length > 0);
  for (const side of ['before', 'after'] as const) {
    const units = files.flat().flatMap((pair) => pair[side] ?? []);
    await states[side].semantics.parse(units);
  }
  return files.map((pairs) => compareFile(states, pairs));
}

/** The old declarations that were removed, or differ in more than their bodies. */
export function alteredIn({ declarations }: UnitChange): DeclaredSymbol[] {
  return declarations.flatMap(({ kind, before }) => (kind !== 'body' && before) || []);
}

/** Only its comments or layout differ. */
export function isUnchanged({ declarations, parts, state, file, oldFile }: UnitChange): boolean {
  return declarations.length + parts.length === 0 && state === 'kept' && file === oldFile;
}

export interface ProjectChange {
  name: string;
  /** Files that it compiles only after the change, and only before it. */
  gained: string[];
  lost: string[];
}

/** The projects whose set of compiled files changed. */
export function compareProjects({ before, after }: States): ProjectChange[] {
  const filesOf = (index: Index): Map<string, Set<string>> => {
    const byProject = new Map(index.projects.all.map(({ name }) => [name, new Set<string>()]));
    for (const { file, origin, projects } of index.units.all)
      if (origin === 'own') for (const { name } of projects) byProject.get(name)?.add(file);
    return byProject;
  };
  const [old, now] = [filesOf(before), filesOf(after)];
  const onlyIn = (first = new Set<string>(), second = new Set<string>()): string[] =>
    [...first].filter((file) => !second.has(file));
  return [...new Set([...now.keys(), ...old.keys()])]
    .map((name) => ({ name, gained: onlyIn(now.get(name), old.get(name)), lost: onlyIn(old.get(name), now.get(name)) }))
    .filter(({ gained, lost }) => gained.length + lost.length > 0);
}
