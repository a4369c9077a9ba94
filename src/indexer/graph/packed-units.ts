// The units of a graph, serialized for fast loading. Rarely needed data stays in the store until it is asked for.

import type { Encoding } from '../../base/encoding/encoding.ts';
import type { Origin, Project } from '../project/model.ts';
import type { Scan, SectionRef, UnitScan } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import type { IndexedUnit, UnitUse } from './unit-graph.ts';

/** Numbers stand for entries of `values`, and of the lists of projects and scans. */
type PackedScan = [
  key: string,
  files: number[],
  header: Scan['header'] | null,
  problems: Scan['problems'],
  hasUnreadUses: boolean,
];
type PackedSection = [key: string, textKey: string, options: number, length: number];
type PackedUnit = [
  name: string,
  file: number,
  originAndEncoding: number,
  idPrefix: string,
  scan: number,
  projectsAndScans: number[],
  above: PackedSection,
  below: PackedSection,
  start: number,
  useCount: number,
];
type Options = Pick<SectionRef, 'compiler' | 'switches' | 'gap'>;

export interface PackedUnits {
  /** Paths, unit names and options, each once. */
  values: unknown[];
  scans: PackedScan[];
  units: PackedUnit[];
}

const SECTIONS: readonly UnitUse['section'][] = ['implicit', 'interface', 'implementation'];
const GUESSED = 4;
const NO_FILE = -1;
const USE_LENGTH = 4;

/** Numbers the distinct values in the order in which they come. */
function numbering<T>(list: T[]): (key: string, value: () => T) => number {
  const numbers = new Map<string, number>();
  return (key, value) => {
    if (!numbers.has(key)) numbers.set(key, list.push(value()) - 1);
    return numbers.get(key) as number;
  };
}

export function packUnits(
  units: readonly IndexedUnit[],
  projects: readonly Project[],
): { packed: PackedUnits; uses: Int32Array } {
  const packed: PackedUnits = { values: [], scans: [], units: [] };
  const [valueNumber, scanNumber] = [numbering(packed.values), numbering(packed.scans)];
  const projectNumbers = new Map(projects.map((project, i) => [project, i]));
  const textOf = (text: string): number => valueNumber(` ${text}`, () => text);
  const dataOf = (data: object): number => valueNumber(JSON.stringify(data), () => data);
  const scanOf = ({ key, files, header, problems, hasUnreadUses }: UnitScan): number =>
    scanNumber(key, () => [key, files.map(textOf), header ?? null, problems, hasUnreadUses === true]);
  const sectionOf = ({ key, textKey, compiler, switches, gap, length }: SectionRef): PackedSection => [
    key,
    textKey,
    dataOf({ compiler, switches, gap }),
    length,
  ];
  const uses: number[] = [];
  for (const unit of units) {
    for (const { name, at, section, file, guessed } of unit.uses)
      uses.push(textOf(name), at, SECTIONS.indexOf(section) + (guessed ? GUESSED : 0), file ? textOf(file) : NO_FILE);
    packed.units.push([
      unit.name,
      textOf(unit.file),
      dataOf([unit.origin, unit.encoding, unit.codePage]),
      unit.interface.idPrefix,
      scanOf(unit.scan),
      [...unit.scansByProject].flatMap(([project, scan]) => [projectNumbers.get(project) as number, scanOf(scan)]),
      sectionOf(unit.interface),
      sectionOf(unit.implementation),
      unit.implementation.start,
      unit.uses.length,
    ]);
  }
  return { packed, uses: Int32Array.from(uses) };
}

class StoredScan implements UnitScan {
  readonly key: string;
  readonly files: string[];
  readonly header: Scan['header'];
  readonly problems: Scan['problems'];
  readonly hasUnreadUses: Scan['hasUnreadUses'];
  readonly #store: Store;
  #whole: Scan | undefined;

  constructor(packed: PackedScan, values: readonly unknown[], store: Store) {
    this.key = packed[0];
    this.files = packed[1].map((file) => values[file] as string);
    this.header = packed[2] ?? undefined;
    this.problems = packed[3];
    this.hasUnreadUses = packed[4] || undefined;
    this.#store = store;
  }

  #all(): Scan {
    this.#whole ??= this.#store.scans.get(this.key);
    return this.#whole;
  }

  get hashes(): Scan['hashes'] {
    return this.#all().hashes;
  }

  get implementationAt(): Scan['implementationAt'] {
    return this.#all().implementationAt;
  }

  get interfaceUses(): Scan['interfaceUses'] {
    return this.#all().interfaceUses;
  }

  get implementationUses(): Scan['implementationUses'] {
    return this.#all().implementationUses;
  }

  get requires(): Scan['requires'] {
    return this.#all().requires;
  }

  get initialSwitches(): Scan['initialSwitches'] {
    return this.#all().initialSwitches;
  }

  get switchChanges(): Scan['switchChanges'] {
    return this.#all().switchChanges;
  }

  get consultedDefines(): Scan['consultedDefines'] {
    return this.#all().consultedDefines;
  }

  get expandsMacros(): Scan['expandsMacros'] {
    return this.#all().expandsMacros;
  }

  get includeLookups(): Scan['includeLookups'] {
    return this.#all().includeLookups;
  }
}

/** What the units of one list share. */
interface Unpacking {
  values: readonly unknown[];
  uses: Int32Array;
  scans: readonly UnitScan[];
  projects: readonly Project[];
  interfaces: Map<string, SectionRef>;
}

function sectionOf(
  packed: PackedSection,
  { values }: Unpacking,
  idPrefix: string,
  start: number,
  interfaceKey?: string,
): SectionRef {
  const { compiler, switches, gap } = values[packed[2]] as Options;
  return {
    key: packed[0],
    textKey: packed[1],
    idPrefix,
    compiler,
    switches,
    gap,
    start,
    length: packed[3],
    interfaceKey,
  };
}

// This runs before V8 has optimized anything, when array destructuring is slow.
class StoredUnit implements IndexedUnit {
  declare file: string;
  declare name: string;
  declare kind: IndexedUnit['kind'];
  declare files: readonly string[];
  declare origin: Origin;
  declare standing: IndexedUnit['standing'];
  declare projects: Project[];
  declare encoding: Encoding;
  declare codePage: string | undefined;
  declare scan: UnitScan;
  declare interface: SectionRef;
  declare implementation: SectionRef;
  readonly #packed: PackedUnit;
  readonly #all: Unpacking;
  /** Where its uses start. */
  readonly #start: number;
  #uses: UnitUse[] | undefined;
  #scansByProject: Map<Project, UnitScan> | undefined;

  constructor(packed: PackedUnit, all: Unpacking, start: number) {
    const traits = all.values[packed[2]] as [Origin, Encoding, string | null];
    const scan = all.scans[packed[4]] as UnitScan;
    const pairs = packed[5];
    this.file = all.values[packed[1]] as string;
    this.name = packed[0];
    this.kind = scan.header?.kind ?? 'program';
    this.files = scan.files;
    this.origin = traits[0];
    this.standing = pairs.length > 0 ? 'chosen' : 'loose';
    this.projects = [];
    for (let i = 0; i < pairs.length; i += 2) this.projects.push(all.projects[pairs[i] as number] as Project);
    this.encoding = traits[1];
    this.codePage = traits[2] ?? undefined;
    this.scan = scan;
    this.interface = all.interfaces.get(packed[6][0]) ?? sectionOf(packed[6], all, packed[3], 0);
    all.interfaces.set(this.interface.key, this.interface);
    this.implementation = sectionOf(packed[7], all, packed[3], packed[8], this.interface.key);
    this.#packed = packed;
    this.#all = all;
    this.#start = start;
  }

  get scansByProject(): Map<Project, UnitScan> {
    const scanAt = (i: number): UnitScan => this.#all.scans[this.#packed[5][2 * i + 1] as number] as UnitScan;
    this.#scansByProject ??= new Map(this.projects.map((project, i) => [project, scanAt(i)]));
    return this.#scansByProject;
  }

  get uses(): UnitUse[] {
    this.#uses ??= Array.from({ length: this.#packed[9] }, (_, i) => this.#useAt(this.#start + i * USE_LENGTH));
    return this.#uses;
  }

  #useAt(at: number): UnitUse {
    const { values, uses } = this.#all;
    const flags = uses[at + 2] as number;
    return {
      name: values[uses[at] as number] as string,
      at: uses[at + 1] as number,
      section: SECTIONS[flags % GUESSED] as UnitUse['section'],
      file: values[uses[at + 3] as number] as string | undefined,
      guessed: flags >= GUESSED,
    };
  }
}

export function unpackUnits(
  { values, scans, units }: PackedUnits,
  uses: Int32Array,
  projects: readonly Project[],
  store: Store,
): IndexedUnit[] {
  const all = {
    values,
    uses,
    projects,
    scans: scans.map((scan) => new StoredScan(scan, values, store)),
    interfaces: new Map(),
  };
  let next = 0;
  return units.map((packed) => {
    const unit = new StoredUnit(packed, all, next);
    next += packed[9] * USE_LENGTH;
    return unit;
  });
}
