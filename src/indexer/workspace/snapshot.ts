// The units of a workspace at one moment, and the quick ways to pick among them.
import type { SectionRecords } from '../graph/section-records.ts';
import type { IndexedUnit, RefusedFile, UnitGraph } from '../graph/unit-graph.ts';
import { hashName, holdsHash } from '../language/names.ts';
import type { Projects } from '../project/model.ts';
import type { Disk } from '../source/disk.ts';
import type { Postings, Store } from '../store/store.ts';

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

export interface SnapshotParts extends UnitGraph {
  projects: Projects;
  disk: Disk;
  records: SectionRecords;
}

export class Snapshot {
  readonly projects: Projects;
  readonly disk: Disk;
  readonly parts: SnapshotParts;
  readonly units: readonly IndexedUnit[];
  readonly refused: readonly RefusedFile[];
  private readonly store: Store;
  private readonly postings = new Map<string, Postings>();
  private readonly byFile: Map<string, IndexedUnit[]>;
  private readonly byKey: Map<string, IndexedUnit[]>;
  private users: Map<string, IndexedUnit[]> | undefined;

  constructor(parts: SnapshotParts, store: Store, previous: Snapshot | undefined) {
    const { projects, disk, units, refused } = parts;
    this.projects = projects;
    this.disk = disk;
    this.parts = parts;
    this.units = units;
    this.refused = refused;
    this.store = store;
    this.byFile = groupUnits(units, ({ scan }) => scan.files);
    this.byKey = groupUnits(units, (unit) => [unit.interface.key, unit.implementation.key, unit.interface.idPrefix]);
    for (const { scan } of units) {
      const known = previous?.postings.get(scan.key);
      if (known) this.postings.set(scan.key, known);
    }
  }

  /** Every unit's file and every include. */
  files(): string[] {
    return [...this.byFile.keys()];
  }

  /** The instances of a unit's file, or those that include the file. */
  unitsOf(file: string): readonly IndexedUnit[] {
    return this.byFile.get(file) ?? [];
  }

  /** By a section's key, or by the prefix of their symbols' ids. */
  unitsByKey(key: string): readonly IndexedUnit[] {
    return this.byKey.get(key) ?? [];
  }

  /** Those whose `uses` clauses name the file's unit, or imply it. */
  usersOf(file: string): readonly IndexedUnit[] {
    this.users ??= groupUnits(this.units, ({ uses }) => uses.flatMap((use) => use.file ?? []));
    return this.users.get(file) ?? [];
  }

  /** The file's own instances, and all that can see a type of it, however far it was handed on. */
  dependentsOf(file: string): IndexedUnit[] {
    const dependents = new Set(this.unitsOf(file));
    const visible = new Set([file]);
    for (const used of visible) {
      for (const unit of this.usersOf(used)) {
        dependents.add(unit);
        if (unit.uses.some((use) => use.file === used && use.section !== 'implementation')) visible.add(unit.file);
      }
    }
    return this.units.filter((unit) => dependents.has(unit));
  }

  /** Those that spell any of the folded names; rarely one more, never one less. */
  unitsSpelling(keys: readonly string[], where: keyof Postings = 'names', among = this.units): IndexedUnit[] {
    const hashes = keys.map(hashName);
    return among.filter(({ scan }) => {
      let postings = this.postings.get(scan.key);
      if (!postings) {
        postings = this.store.postings(scan.key);
        this.postings.set(scan.key, postings);
      }
      const names = postings[where];
      return hashes.some((hash) => holdsHash(names, hash));
    });
  }
}
