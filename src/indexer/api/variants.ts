// The configurations beside the chosen one: which there are, and which of them compiles a place. `Index.withVariants`
// then gives the units as they compile them.

import { cached, distinctBy, firstOf, remembered, sameName } from '../../base/collections.ts';
import { isBefore, type Location } from '../../base/location.ts';
import { someOf } from '../../base/words.ts';
import type { LeftOutUnit } from '../graph/left-out-units.ts';
import { type Goal, VariantSearch } from '../graph/nearest-variant.ts';
import type { IndexedUnit } from '../graph/unit-graph.ts';
import {
  keyOfRequest,
  keyOfVariant,
  keysOfRequests,
  projectOf,
  type VariantOf,
  type VariantRequest,
  variantsReading,
} from '../graph/variant-graph.ts';
import type { Compiler } from '../language/dialect.ts';
import type { Branch } from '../preprocess/model.ts';
import { Replay } from '../preprocess/replay.ts';
import type { Project, Variant } from '../project/model.ts';
import { compilerNameOf } from '../project/toolsets.ts';
import { variantKey } from '../project/variants.ts';
import type { KeptVariants } from '../workspace/state/kept-variants.ts';
import type { Snapshot } from '../workspace/state/snapshot.ts';
import type { Units } from './units.ts';

/** Why no variant compiles a place. */
export type Unreached = 'no-setting' | 'stops-compiler';

/** A place in the text of one instance, compiled there or not. */
export interface Spot extends Location {
  unit: IndexedUnit;
}

interface Searched {
  from: VariantOf;
  files: readonly string[];
  search: VariantSearch;
}

const MOST_NAMED = 4;
const NO_REQUESTS: readonly VariantRequest[] = [];

const searches = new WeakMap<object, Map<string, Searched>>();

function holdsPlace({ from, to }: Branch, place: Location): boolean {
  // Free Pascal lets a conditional end in another file.
  return isBefore(from, place) && (to.file !== from.file || isBefore(place, to));
}

function opensAt({ from }: Branch, files: readonly string[], { file, line, column }: Location): boolean {
  return from.line === line && from.column === column && files[from.file] === file;
}

export class Variants {
  /** What this index was asked to hold beside the chosen configuration. */
  readonly requests: readonly VariantRequest[];
  /** The own units that only inactive branches name, and that the chosen configuration so lacks. */
  readonly leftOutUnits: readonly LeftOutUnit[];
  private readonly goals = new WeakMap<Spot, Goal[]>();

  constructor(
    private readonly snapshot: Snapshot,
    private readonly units: Units,
    private readonly kept: KeptVariants,
  ) {
    this.requests = snapshot.variants?.requests ?? NO_REQUESTS;
    this.leftOutUnits = snapshot.leftOut;
  }

  /** Whether asking for it would add nothing. */
  has(request: VariantRequest): boolean {
    return variantKey(request.variant) === '' || keysOfRequests(this.requests).has(keyOfRequest(request));
  }

  /** What `noteNeededFor` was told about the same files and variants, by this process or an earlier one. */
  neededFor(key: string): readonly VariantRequest[] | undefined {
    return this.kept.neededFor(this.snapshot, key);
  }

  noteNeededFor(key: string, requests: readonly VariantRequest[]): void {
    this.kept.noteNeededFor(this.snapshot, key, distinctBy(requests, keyOfRequest));
  }

  /** The instance that a request for a file has given, which may be one of the chosen configuration. */
  instanceFor(request: VariantRequest): IndexedUnit | undefined {
    const key = keyOfVariant(request);
    const isCompiled = (unit: IndexedUnit): boolean => this.of(unit).some((one) => keyOfVariant(one) === key);
    return this.units.of(request.file ?? '').find((unit) => unit.file === request.file && isCompiled(unit));
  }

  private isIn(variant: VariantOf, unit: IndexedUnit): boolean {
    const key = keyOfVariant(variant);
    return variantsReading(this.snapshot.variants, unit).some((one) => keyOfVariant(one) === key);
  }

  /** Whether the preprocessor bears out what `otherWay` has worked out, once the index has that variant. */
  goesOtherWay(variant: VariantOf, fork: Spot): boolean {
    const isActiveIn = ({ scan }: IndexedUnit): boolean =>
      this.units.directivesOf(scan).branches.some((branch) => branch.active && opensAt(branch, scan.files, fork));
    const other = this.units.withImported(fork.unit.interface.idPrefix).find((unit) => this.isIn(variant, unit));
    return !other || isActiveIn(other) !== isActiveIn(fork.unit);
  }

  /** Those of the requested variants that compile a unit just as this instance has it. */
  of(unit: IndexedUnit): readonly VariantOf[] {
    return this.snapshot.variants?.variantsByKey.get(unit.implementation.key) ?? [];
  }

  /** The instances that a unit's `uses` entries lead to in a variant. */
  importsOf({ uses }: IndexedUnit, variant: VariantOf): IndexedUnit[] {
    const files = new Set(uses.map(({ file }) => file));
    return [...this.units.all, ...(this.snapshot.variants?.imported ?? [])].filter(
      (unit) => files.has(unit.file) && this.isIn(variant, unit),
    );
  }

  /** The units of the same name that variants of the unit's projects find on their search paths instead. */
  standInsFor({ file, name, projects }: IndexedUnit): IndexedUnit[] {
    const isOfProject = (one: VariantOf): boolean =>
      projects.some((project) => project === projectOf(this.snapshot.projects, one));
    const { variants } = this.snapshot;
    const isNamesake = (other: IndexedUnit): boolean =>
      other.name.length === name.length && other.origin === 'own' && other.file !== file && sameName(other.name, name);
    return [...this.units.all.filter(isNamesake), ...(variants?.imported.filter(isNamesake) ?? [])].filter((other) =>
      variantsReading(variants, other).some(isOfProject),
    );
  }

  /** Whether it was read without its imports, and so cannot be bound. */
  isAlone(unit: IndexedUnit): boolean {
    return unit.standing === 'variant' && this.of(unit).every(({ variant }) => variant.isAlone);
  }

  /** Equal for the places of a unit that the same variants compile. */
  branchKeyOf(spot: Spot): string {
    return `${spot.unit.implementation.key} ${this.goalsAt(spot).map(({ branch }) => branch)}`;
  }

  /** Whether it stands in a branch that no other unit can see. */
  isInImplementation(spot: Spot): boolean {
    const { branches } = this.searchIn(spot.unit).search.replay;
    const goals = this.goalsAt(spot);
    return (
      goals.length > 0 && goals.every(({ branch }) => (branches[branch]?.at ?? 0) > spot.unit.implementation.start)
    );
  }

  projectOf(variant: VariantOf): Project | undefined {
    return projectOf(this.snapshot.projects, variant);
  }

  /** Those that a project file lists, beside its chosen configuration. */
  declaredIn({ projectFile }: Pick<Project, 'projectFile'>): readonly Variant[] {
    return this.snapshot.projects.variantsOf({ projectFile }).declared();
  }

  /** Whether a project file lists it. */
  isDeclared({ owner, variant }: VariantOf): boolean {
    const declared = 'projectFile' in owner ? this.declaredIn(owner) : [];
    return declared.some((one) => variantKey(one) === variantKey(variant));
  }

  /**
   * The declared variants of the projects that compile these units. Of those that give an instance the same options,
   * only the first is listed.
   */
  declaredFor(units: readonly IndexedUnit[]): VariantOf[] {
    const perUnit = units.flatMap(({ file, projects }) => {
      const all = projects.flatMap(({ projectFile }) => {
        const space = this.snapshot.projects.variantsOf({ projectFile });
        return space.declared().map((variant) => ({ owner: { projectFile }, variant, space }));
      });
      if (projects.length === 1) return all;
      return distinctBy(all, ({ space, variant }) => {
        const { compiler, defines = [] } = space.optionsOf(file).in(variant) ?? {};
        return JSON.stringify([compiler, [...defines].sort()]);
      });
    });
    return distinctBy(perUnit, keyOfVariant).map(({ owner, variant }) => ({ owner, variant }));
  }

  /** The unit in a declared variant for each other size that pointers and `Extended` have. */
  withOtherSizes(unit: IndexedUnit): VariantRequest[] {
    const sizesOf = ({ pointerSize, extendedSize }: Compiler): string => `${pointerSize} ${extendedSize}`;
    const own = sizesOf(unit.implementation.compiler);
    const others = this.declaredFor([unit]).flatMap((one) => {
      const options = this.snapshot.projects.variantsOf(one.owner).optionsOf(unit.file).in(one.variant);
      const sizes = options ? sizesOf(options.compiler) : own;
      return sizes === own ? [] : { sizes, request: { ...one, file: unit.file } };
    });
    return distinctBy(others, ({ sizes }) => sizes).map(({ request }) => request);
  }

  /** For people, what differs from the chosen configuration: `Win64 Release`, `Delphi XE2`, `TRACE defined`. */
  nameOf({ variant }: VariantOf): string {
    const { compiler, platform, configuration, defines, assumed } = variant;
    const flips = Object.entries({ ...defines, ...assumed }).map(([name, holds]) =>
      name.includes(' ') ? `${holds ? '' : 'not '}${name}` : `${name} ${holds ? 'defined' : 'undefined'}`,
    );
    const setting = [compiler && compilerNameOf(compiler), platform, configuration].filter(Boolean).join(' ');
    return [setting, someOf(flips, MOST_NAMED)].filter(Boolean).join(', ');
  }

  /** The nearest variant that compiles a place, as a request for its unit, or for a `user` of that. */
  reaching(spot: Spot, user = spot.unit): VariantRequest | Unreached {
    const from = this.originOf(user);
    const { search } = this.searchIn(spot.unit, from);
    const all = this.goalsAt(spot);
    const goals = all.filter((goal) => !search.stops(goal));
    // Outside any branch, a place is compiled wherever its instance is.
    const start = all.length === 0 && user.standing !== 'variant' ? this.originOf(spot.unit) : from;
    const variant = all.length === 0 ? start.variant : firstOf(goals, (goal) => search.nearest(goal, start.variant));
    if (variant) return { owner: from.owner, variant, file: user.file };
    return goals.length === 0 ? 'stops-compiler' : 'no-setting';
  }

  /** Whether a variant of the instance's project would compile a place, as far as its directives tell. */
  reaches(variant: Variant, spot: Spot): boolean {
    const goals = this.goalsAt(spot);
    return goals.length === 0 || goals.some((goal) => this.searchIn(spot.unit).search.holds(goal, variant));
  }

  /**
   * The nearest variant that still compiles `use`, and takes the other way at the branch whose directive is at `fork`.
   * `apart` if only variants that do not compile `use` take that way, if it stops the compiler, or if an outer
   * conditional has decided it.
   */
  otherWay(use: Spot, fork: Spot): VariantRequest | 'apart' | 'no-setting' {
    const { from } = this.searchIn(use.unit);
    const { search, files } = this.searchIn(fork.unit, from);
    const { branches } = search.replay;
    const branch = branches.findIndex((one) => opensAt(one, files, fork));
    if (branch < 0) return 'no-setting';
    const goal = { branch, active: !branches[branch]?.active };
    if ((goal.active && search.stops(goal)) || search.isDecidedOutside(goal)) return 'apart';
    const keeps = (variant: Variant): boolean => this.reaches(variant, use);
    const isReal = search.nearest(goal, from.variant, { isReal: true }) !== undefined;
    const variant = search.nearest(goal, from.variant, { keeps, isReal });
    if (variant) return { owner: from.owner, variant, file: use.unit.file };
    return isReal || search.nearest(goal, from.variant) ? 'apart' : 'no-setting';
  }

  /** The innermost branch around a place, for each time that its file is read. */
  private goalsAt(spot: Spot): Goal[] {
    return remembered(this.goals, spot, () => this.findGoals(spot));
  }

  private findGoals({ unit, ...place }: Spot): Goal[] {
    const { search, files } = this.searchIn(unit);
    const file = files.indexOf(place.file);
    const { branches, branchesIn } = search.replay;
    const around = branchesIn[file]?.filter((index) => holdsPlace(branches[index] as Branch, place)) ?? [];
    const parents = new Set(around.map((index) => branches[index]?.parent));
    return around.flatMap((branch) => (parents.has(branch) ? [] : { branch, active: true }));
  }

  /** The project and variant that an instance stands for. */
  private originOf(unit: IndexedUnit): VariantOf {
    const [first] = unit.standing === 'variant' ? this.of(unit) : [];
    const [project] = unit.projects;
    return first ?? { owner: project ? { projectFile: project.projectFile } : { looseFile: unit.file }, variant: {} };
  }

  private searchIn(unit: IndexedUnit, from = this.originOf(unit)): Searched {
    const { projects, chosen } = this.snapshot;
    const project = projectOf(projects, from);
    const scan = (project && unit.scansByProject.get(project)) ?? unit.scan;
    const known = remembered(searches, chosen, () => new Map<string, Searched>());
    const searched = cached(known, `${scan.key} ${Object.values(from.owner)}`, () => {
      const replay = new Replay(this.units.directivesOf(scan));
      return {
        from,
        files: scan.files,
        search: new VariantSearch(replay, projects.variantsOf(from.owner).optionsOf(unit.file)),
      };
    });
    return { ...searched, from };
  }
}
