// The units of a workspace at one moment, and the quick ways to pick among them. A snapshot never changes.
import { Recent } from '../../../base/recent.ts';
import type { LeftOutUnit } from '../../graph/left-out-units.ts';
import type { Scope } from '../../graph/scope.ts';
import {
  byOriginAndFile,
  type IndexedUnit,
  type RefusedFile,
  type StoredGraph,
  type UnitGraph,
} from '../../graph/unit-graph.ts';
import { haveSameUses, seeing, type UserTable, type UsingUnits, userTableOf } from '../../graph/user-table.ts';
import type { VariantGraph } from '../../graph/variant-graph.ts';
import { holdsHash } from '../../language/names.ts';
import type { Projects, Widening } from '../../project/model.ts';
import type { Disk } from '../../source/disk.ts';
import type { Postings } from '../../store/scans.ts';
import type { ContentMemo } from './content-memo.ts';
import { type Scanned, Spellers } from './spellers.ts';

function groupUnits(
  units: readonly IndexedUnit[],
  groupsOf: (unit: IndexedUnit) => readonly string[],
): Map<string, IndexedUnit[]> {
  const groups = new Map<string, IndexedUnit[]>();
  // This runs before V8 has optimized anything, when iterators are slow.
  units.forEach((unit) => {
    for (let i = 0, keys = groupsOf(unit); i < keys.length; i++) {
      const group = groups.get(keys[i] as string);
      if (!group) groups.set(keys[i] as string, [unit]);
      else if (group[group.length - 1] !== unit) group.push(unit);
    }
  });
  return groups;
}

const filesOf = ({ scan }: IndexedUnit): readonly string[] => scan.files;
const keysOf = (unit: IndexedUnit): string[] => [unit.interface.key, unit.implementation.key, unit.interface.idPrefix];

interface SnapshotParts {
  projects: Projects;
  disk: Disk;
  graph: UnitGraph | StoredGraph;
  widening?: Widening | undefined;
  scope?: Scope | undefined;
  /** Laid over `graph`, which is then the snapshot of the chosen configuration. */
  variants?: VariantGraph;
  /** Of the graph's units, if it is known. */
  users?: UserTable;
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
  /** The snapshot that the variants lie over. The groups and the table below hold only what they add to it. */
  private readonly base: Snapshot | undefined;
  private readonly byFile: Map<string, IndexedUnit[]>;
  private readonly byKey: Map<string, IndexedUnit[]>;
  private readonly spellers: Spellers;
  private users: UsingUnits | undefined;
  private readonly dependents = new Recent<readonly IndexedUnit[]>(32);

  constructor(
    { projects, disk, graph, widening, scope, variants, users }: SnapshotParts,
    private readonly memo: ContentMemo,
    previous?: Snapshot,
  ) {
    const base = variants && graph instanceof Snapshot ? graph : undefined;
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
    this.base = base;
    this.chosen = base ?? this;
    this.spellers = base?.spellers ?? new Spellers(units, memo);
    this.byFile = groupUnits(variants?.units ?? units, filesOf);
    this.byKey = groupUnits(variants?.units ?? units, keysOf);
    if (base && variants) this.layOver(base, variants.imported);
    const earlier = previous?.base ? undefined : previous?.users;
    const table = users ?? (earlier && haveSameUses(units, earlier.units) ? earlier.table : undefined);
    this.users = table && { units, table };
    if (variants) this.users = { units: [...variants.units, ...variants.imported], table: variants.users };
  }

  private layOver(base: Snapshot, imported: readonly IndexedUnit[]): void {
    const { byFile, byKey } = this;
    for (const [file, units] of byFile) byFile.set(file, [...base.unitsOf(file), ...units].sort(byOriginAndFile));
    for (const [key, units] of byKey) byKey.set(key, [...base.unitsByKey(key), ...units].sort(byOriginAndFile));
    for (const [key, units] of groupUnits(imported, keysOf)) byKey.set(key, [...this.unitsByKey(key), ...units]);
    // A variant's libraries hold what its uses are bound to.
    for (const unit of imported)
      for (const file of unit.origin === 'own' ? [] : unit.files)
        if (this.unitsOf(file).length === 0) byFile.set(file, [unit]);
  }

  /** Every unit's file and every include. */
  files(): string[] {
    return this.base ? [...new Set([...this.base.files(), ...this.byFile.keys()])] : [...this.byFile.keys()];
  }

  /** The instances of a unit's file, or those that include the file. */
  unitsOf(file: string): readonly IndexedUnit[] {
    return this.byFile.get(file) ?? this.base?.unitsOf(file) ?? [];
  }

  /** By a section's key, or by the prefix of their symbols' ids. Those that a variant only imports come last. */
  unitsByKey(key: string): readonly IndexedUnit[] {
    return this.byKey.get(key) ?? this.base?.unitsByKey(key) ?? [];
  }

  /** The units whose `uses` clauses name the file's unit, or imply it. */
  usersOf(file: string): readonly IndexedUnit[] {
    const { base, variants } = this;
    const { units, table } = this.usingUnits();
    const searched = variants?.units ?? units;
    const users = (table.get(file)?.[0] ?? []).flatMap((place) => searched[place] ?? []);
    return base ? [...base.usersOf(file), ...users].sort(byOriginAndFile) : users;
  }

  /** With variants: their units, and then those that they only import. */
  usingUnits(): UsingUnits {
    this.users ??= { units: this.units, table: userTableOf(this.units) };
    return this.users;
  }

  /** The file's own instances, and all that can see one of its types, directly or through other units' interfaces. */
  dependentsOf(file: string): readonly IndexedUnit[] {
    return this.dependents.get(file, () => {
      // A unit whose uses clause could not be read may use any other.
      const open = this.units.filter(({ scan }) => scan.hasUnreadUses);
      const layers = [...new Set([this.chosen, this])].map((snapshot) => snapshot.usingUnits());
      const found = seeing([file, ...open.map((unit) => unit.file)], layers);
      for (const unit of [...this.unitsOf(file), ...open]) found.add(unit);
      return this.units.filter((unit) => found.has(unit));
    });
  }

  /** The units that contain any of the folded names. False positives are rare, false negatives impossible. */
  unitsSpelling<T extends Scanned>(keys: readonly string[], where: keyof Postings, among: readonly T[]): T[] {
    return this.spellers.among(keys, where, among);
  }

  /** `unitsSpelling` for one unit's compiled text, and names that are hashed already. */
  spellsAny({ scan }: Scanned, hashes: readonly number[]): boolean {
    const [{ names }] = this.memo.postings([scan.key]) as [Postings];
    return hashes.some((hash) => holdsHash(names, hash));
  }
}
