// The units of a workspace at one moment, and the quick ways to pick among them. A snapshot never changes.
import { cached, lazy, reachableFrom } from '../../../base/collections.ts';
import { Recent } from '../../../base/recent.ts';
import type { LeftOutUnit } from '../../graph/left-out-units.ts';
import type { Scope } from '../../graph/scope.ts';
import {
  byOriginAndFile,
  type IndexedUnit,
  type RefusedFile,
  type StoredGraph,
  type UnitGraph,
  type UnitUse,
} from '../../graph/unit-graph.ts';
import type { VariantGraph } from '../../graph/variant-graph.ts';
import { hashName, holdsHash } from '../../language/names.ts';
import type { Projects, Widening } from '../../project/model.ts';
import type { Disk } from '../../source/disk.ts';
import type { Postings } from '../../store/scans.ts';
import type { ContentMemo } from './content-memo.ts';

function groupUnits(
  units: readonly IndexedUnit[],
  keysOf: (unit: IndexedUnit) => readonly string[],
): Map<string, IndexedUnit[]> {
  const groups = new Map<string, IndexedUnit[]>();
  for (const unit of units) {
    for (const key of keysOf(unit)) {
      const group = groups.get(key);
      if (!group) groups.set(key, [unit]);
      else if (group.at(-1) !== unit) group.push(unit);
    }
  }
  return groups;
}

function sameUses(unit: IndexedUnit, other: IndexedUnit | undefined): boolean {
  if (unit === other) return true;
  if (unit.file !== other?.file || unit.uses.length !== other.uses.length) return false;
  if (unit.uses === other.uses) return true;
  return unit.uses.every(({ file, section }, i) => file === other.uses[i]?.file && section === other.uses[i]?.section);
}

type Scanned = Pick<LeftOutUnit, 'scan'>;

/** The units that use one file. */
interface Users {
  /** Their indexes among the units. */
  all: number[];
  /** The files of those that use it in their interface. */
  handingOn: string[];
}

interface SnapshotParts {
  projects: Projects;
  disk: Disk;
  graph: UnitGraph | StoredGraph;
  widening?: Widening | undefined;
  scope?: Scope | undefined;
  /** Laid over `graph`, which is then the snapshot of the chosen configuration. */
  variants?: VariantGraph;
}

export class Snapshot {
  readonly projects: Projects;
  readonly disk: Disk;
  /** Undefined for one that an earlier process stored: only its units are kept. */
  readonly graph: UnitGraph | undefined;
  /** Set where it holds the whole repository. */
  readonly widening: Widening | undefined;
  /** Set where it holds only what a first question needs. */
  readonly scope: Scope | undefined;
  readonly units: readonly IndexedUnit[];
  readonly refused: readonly RefusedFile[];
  readonly leftOut: readonly LeftOutUnit[];
  readonly variants: VariantGraph | undefined;
  /** The same without its variants. */
  readonly chosen: Snapshot;
  /** The units, and then those that only the variants' units import. */
  private readonly linked: readonly IndexedUnit[];
  private readonly postings = lazy(() => this.postingsOf(this.units));
  private readonly byFile: Map<string, IndexedUnit[]>;
  private readonly byKey: Map<string, IndexedUnit[]>;
  private users: Map<string, Users> | undefined;
  private readonly dependents = new Recent<readonly IndexedUnit[]>(32);

  constructor(
    { projects, disk, graph, widening, scope, variants }: SnapshotParts,
    private readonly memo: ContentMemo,
    previous?: Snapshot,
  ) {
    const units = variants ? [...graph.units, ...variants.units].sort(byOriginAndFile) : graph.units;
    this.projects = projects;
    this.disk = disk;
    this.graph = 'nodes' in graph ? graph : undefined;
    this.widening = widening;
    this.scope = scope;
    this.units = units;
    this.refused = graph.refused;
    this.leftOut = graph.leftOut;
    this.variants = variants;
    this.chosen = variants && graph instanceof Snapshot ? graph : this;
    this.linked = variants ? [...units, ...variants.imported] : units;
    this.byFile = groupUnits(units, ({ scan }) => scan.files);
    // A variant's libraries hold what its uses are bound to.
    for (const unit of variants?.imported ?? [])
      for (const file of unit.origin === 'own' ? [] : unit.files) cached(this.byFile, file, () => [unit]);
    this.byKey = groupUnits(this.linked, (unit) => [
      unit.interface.key,
      unit.implementation.key,
      unit.interface.idPrefix,
    ]);
    // An edit mostly changes neither a unit's index nor what it uses.
    const isAlike = (unit: IndexedUnit, place: number): boolean => sameUses(unit, previous?.units[place]);
    if (previous?.units.length === units.length && units.every(isAlike)) this.users = previous.users;
  }

  /** Every unit's file and every include. */
  files(): string[] {
    return [...this.byFile.keys()];
  }

  /** The instances of a unit's file, or those that include the file. */
  unitsOf(file: string): readonly IndexedUnit[] {
    return this.byFile.get(file) ?? [];
  }

  /** By a section's key, or by the prefix of their symbols' ids. Those that a variant only imports come last. */
  unitsByKey(key: string): readonly IndexedUnit[] {
    return this.byKey.get(key) ?? [];
  }

  /** The units whose `uses` clauses name the file's unit, or imply it. */
  usersOf(file: string): readonly IndexedUnit[] {
    const users: IndexedUnit[] = [];
    for (const place of this.usersByFile().get(file)?.all ?? []) {
      const unit = this.units[place];
      if (unit) users.push(unit);
    }
    return users;
  }

  private usersByFile(): Map<string, Users> {
    if (this.users) return this.users;
    const byFile = new Map<string, Users>();
    // This runs before V8 has optimized anything, when iterators and closures are slow.
    this.linked.forEach((unit, place) => {
      for (let i = 0; i < unit.uses.length; i++) {
        const { file, section } = unit.uses[i] as UnitUse;
        if (file === undefined) continue;
        const users = byFile.get(file);
        const handsOn = section !== 'implementation';
        if (!users) byFile.set(file, { all: [place], handingOn: handsOn ? [unit.file] : [] });
        else if (users.all[users.all.length - 1] !== place) users.all.push(place);
        if (users && handsOn) users.handingOn.push(unit.file);
      }
    });
    this.users = byFile;
    return byFile;
  }

  /** The file's own instances, and all that can see one of its types, directly or through other units' interfaces. */
  dependentsOf(file: string): readonly IndexedUnit[] {
    return this.dependents.get(file, () => {
      const byFile = this.usersByFile();
      const isDependent = new Uint8Array(this.linked.length);
      // A unit whose uses clause could not be read may use any other.
      const open = this.units.filter(({ scan }) => scan.hasUnreadUses);
      const starts = [file, ...open.map((unit) => unit.file)];
      for (const used of reachableFrom(starts, (one) => byFile.get(one)?.handingOn ?? []))
        for (const place of byFile.get(used)?.all ?? []) isDependent[place] = 1;
      const own = new Set([...this.unitsOf(file), ...open]);
      return this.units.filter((unit, place) => isDependent[place] === 1 || own.has(unit));
    });
  }

  /** The units that contain any of the folded names. False positives are rare, false negatives impossible. */
  unitsSpelling<T extends Scanned>(keys: readonly string[], where: keyof Postings, among: readonly T[]): T[] {
    const hashes = [...new Set(keys)].map(hashName);
    const postings = among === (this.units as readonly Scanned[]) ? this.postings() : this.postingsOf(among);
    const wanted = lazy(() => new Set(hashes));
    const holdsAny = (names: Uint32Array): boolean =>
      names.length < hashes.length
        ? names.some((name) => wanted().has(name))
        : hashes.some((hash) => holdsHash(names, hash));
    return among.filter((_, i) => holdsAny((postings[i] as Postings)[where]));
  }

  /** `unitsSpelling` for one unit's compiled text, and names that are hashed already. */
  spellsAny(unit: Scanned, hashes: readonly number[]): boolean {
    const [{ names }] = this.postingsOf([unit]) as [Postings];
    return hashes.some((hash) => holdsHash(names, hash));
  }

  private postingsOf(units: readonly Scanned[]): Postings[] {
    return this.memo.postings(units.map(({ scan }) => scan.key));
  }
}
