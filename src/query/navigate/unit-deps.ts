// What a unit uses and what uses it, a level at a time.

import path from 'node:path';
import { QueryError } from '../../base/errors.ts';
import type { Location } from '../../base/location.ts';
import { someOf } from '../../base/words.ts';
import { foldName, type Index, type IndexedUnit, type Origin, type UnitUse } from '../../indexer/index.ts';
import { instancesOfFile, isLoose, merged, onlyIn, preferCompiled, writtenUses } from '../targets/instances.ts';

const INCLUDERS_NAMED = 10;

export interface UnitNode {
  name: string;
  /** Undefined for a unit without source. */
  file: string | undefined;
  /** `refused`: the file is there, but could not be indexed. */
  origin: Origin | 'missing' | 'refused';
  loose: boolean;
}

/** One entry of a `uses` clause. */
export interface Dependency extends Location {
  user: UnitNode;
  used: UnitNode;
  /** As the entry spells it. */
  written: string;
  /** A program's and a package's list is `main`. */
  section: 'interface' | 'implementation' | 'main';
  /** No project finds it on its search path. */
  guessed: boolean;
  onlyIn: string[] | undefined;
  /** 1 for the entries in the unit itself, or that name it. */
  level: number;
}

export interface UnitDependencies {
  file: string;
  /** It is no program, library or package, so others could use it. */
  isUnit: boolean;
  unit: UnitNode;
  uses: Dependency[];
  users: Dependency[];
  /** The units that use it without naming it, as all do System. */
  implicitUsers: number;
  /** A package's. */
  requires: string[];
}

function nodeOf(index: Index, file: string | undefined, written: string): UnitNode {
  if (file === undefined) return { name: written, file, origin: 'missing', loose: false };
  const [unit] = instancesOfFile(index, file);
  if (!unit) return { name: written, file, origin: 'refused', loose: false };
  return { name: unit.name, file, origin: unit.origin, loose: isLoose(index, file) };
}

function entriesOf(
  index: Index,
  units: readonly IndexedUnit[],
  level: number,
  wanted: (use: UnitUse) => boolean = () => true,
): Dependency[] {
  const entries = units.flatMap((unit) =>
    writtenUses(unit)
      .filter(wanted)
      .map((use) => ({ unit, use })),
  );
  const keyOf = ({ unit, use }: (typeof entries)[number]): string =>
    [unit.file, use.section, use.file ?? foldName(use.name)].join('\0');
  return merged(entries, keyOf).map(([{ unit, use }, all]) => ({
    ...index.units.locate(unit, use.at),
    user: nodeOf(index, unit.file, unit.name),
    used: nodeOf(index, use.file, use.name),
    written: use.name,
    section: unit.kind !== 'unit' ? 'main' : use.section === 'interface' ? 'interface' : 'implementation',
    guessed: all.every((entry) => entry.use.guessed),
    onlyIn: onlyIn(index, unit.file, all),
    level,
  }));
}

function walk(
  start: string,
  depth: number,
  step: (file: string, level: number) => Dependency[],
  next: (dependency: Dependency) => string | undefined,
): Dependency[] {
  const levels = new Map([[start, 1]]);
  const found: Dependency[] = [];
  for (const [file, level] of levels) {
    if (level > depth) break;
    for (const dependency of step(file, level)) {
      found.push(dependency);
      const reached = next(dependency);
      if (reached !== undefined && !levels.has(reached)) levels.set(reached, level + 1);
    }
  }
  return found;
}

/** From own code, what the libraries use in turn is not followed. */
export function dependenciesOf(index: Index, file: string, depth: number): UnitDependencies {
  refuseInclude(index, file);
  const unit = nodeOf(index, file, file);
  const usersOf = (used: string): IndexedUnit[] => preferCompiled(index.units.usersOf(used));
  const implicit = usersOf(file).filter(({ uses }) =>
    uses.some((use) => use.file === file && use.section === 'implicit'),
  );
  const requires = instancesOfFile(index, file).flatMap(({ scan }) => scan.requires.map(({ name }) => name));
  return {
    file,
    isUnit: index.units.of(file)[0]?.kind === 'unit',
    unit,
    uses: walk(
      file,
      depth,
      (user, level) => entriesOf(index, instancesOfFile(index, user), level),
      ({ used }) => (used.origin === 'own' || unit.origin !== 'own' ? used.file : undefined),
    ),
    users: walk(
      file,
      depth,
      (used, level) => entriesOf(index, usersOf(used), level, (use) => use.file === used),
      ({ user }) => user.file,
    ),
    implicitUsers: new Set(implicit.map((user) => user.file)).size,
    requires: [...new Set(requires)],
  };
}

function refuseInclude(index: Index, file: string): void {
  const units = index.units.of(file);
  if (units.some((unit) => unit.file === file)) return;
  const names = someOf([...new Set(units.map(({ name }) => name))], INCLUDERS_NAMED);
  throw new QueryError(
    'wrong-kind',
    `${path.basename(file)} is an include file. Pass a unit that takes it in: ${names}.`,
  );
}
