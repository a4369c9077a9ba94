import type { Location } from '../../base/location.ts';
import type { LeftOutUnit } from '../graph/left-out-units.ts';
import type { IndexedUnit, RefusedFile } from '../graph/unit-graph.ts';
import { findInactiveWord, type InactiveStretch, stretchesOf } from '../preprocess/inactive-words.ts';
import type { DirectiveLog, InactiveWords } from '../preprocess/model.ts';
import type { PositionMap } from '../preprocess/position-map.ts';
import type { UnitScan } from '../store/records.ts';
import type { Postings } from '../store/scans.ts';
import type { Span } from '../syntax/tree.ts';
import type { Engine } from '../workspace/state/engine.ts';
import type { Snapshot } from '../workspace/state/snapshot.ts';

export type InactiveCode = Location & Omit<InactiveStretch, 'file'>;

export class Units {
  /** Own units first, then libraries, then the built-in declarations; each by file. */
  readonly all: readonly IndexedUnit[];
  readonly refused: readonly RefusedFile[];

  constructor(
    private readonly engine: Engine,
    private readonly snapshot: Snapshot,
  ) {
    this.all = snapshot.units;
    this.refused = snapshot.refused;
  }

  /** The own units that only inactive branches name. */
  get leftOut(): readonly LeftOutUnit[] {
    return this.snapshot.leftOut;
  }

  /**
   * To be called before a search for the uses of what a unit declares, by these folded names. A first question sees only
   * some of the units, and is asked again if those are not enough.
   */
  expectUsersOf(unit: IndexedUnit, keys: readonly string[]): void {
    if (unit.origin === 'own') this.snapshot.scope?.cover(keys);
    else this.expectAll();
  }

  /** The same, before a step that must see every unit. */
  expectAll(): void {
    this.snapshot.scope?.leave();
  }

  /** The instances of a unit's file, or those that include the file. */
  of(file: string): readonly IndexedUnit[] {
    return this.snapshot.unitsOf(file);
  }

  /** The instances of the unit that declares the symbol with this id. */
  declaring(id: string): readonly IndexedUnit[] {
    const all = this.withImported(id);
    return this.snapshot.variants ? all.filter((unit) => this.of(unit.file).includes(unit)) : all;
  }

  /** The same, and then the instances that a variant's units only import. */
  withImported(id: string): readonly IndexedUnit[] {
    return this.snapshot.unitsByKey(id.slice(0, id.indexOf(':') + 1));
  }

  /** The units whose `uses` clauses name the file's unit, or imply it. */
  usersOf(file: string): readonly IndexedUnit[] {
    return this.snapshot.usersOf(file);
  }

  /** The file's own instances, and all that can see one of its types, directly or through other units' interfaces. */
  dependentsOf(file: string): readonly IndexedUnit[] {
    return this.snapshot.dependentsOf(file);
  }

  /** The units that contain any of the folded names. False positives are rare, false negatives impossible. */
  spelling(keys: readonly string[], where: keyof Postings = 'names', among = this.all): IndexedUnit[] {
    return this.snapshot.unitsSpelling(keys, where, among);
  }

  /** The own units that only inactive branches name, if they contain any of the folded names in any branch. */
  leftOutSpelling(keys: readonly string[]): LeftOutUnit[] {
    const { snapshot } = this;
    const places = ['names', 'inactiveNames'] as const;
    return [...new Set(places.flatMap((where) => snapshot.unitsSpelling(keys, where, snapshot.leftOut)))];
  }

  /** The preprocessed text that a unit's offsets count in. */
  compiledText({ interface: above, implementation: below }: IndexedUnit): string {
    return this.engine.store.texts.text(above.textKey) + this.engine.store.texts.text(below.textKey);
  }

  positionsOf({ implementation: { textKey } }: IndexedUnit): PositionMap {
    return this.engine.memo.positions(textKey);
  }

  locate(unit: IndexedUnit, offset: number): Location {
    const { file, line, column } = this.positionsOf(unit).locate(offset);
    return { file: unit.files[file] ?? unit.file, line, column };
  }

  /** Where a spot stands in the unit's text: nowhere if it is not compiled, several times if it is included so. */
  offsetsOf(unit: IndexedUnit, { file, line, column }: Location): number[] {
    return this.positionsOf(unit).offsetsOf({ file: unit.files.indexOf(file), line, column });
  }

  /** The compiled text of a line. */
  spansOfLine(unit: IndexedUnit, file: string, line: number): Span[] {
    return this.positionsOf(unit).offsetsOfLine(unit.files.indexOf(file), line);
  }

  directivesOf(scan: UnitScan): DirectiveLog {
    return this.engine.memo.directives.get(scan.key, () => this.engine.store.scans.directives(scan.key));
  }

  /** Whether only inactive branches of this instance include one of its files. */
  skips({ scan }: IndexedUnit, file: string): boolean {
    return file !== scan.files[0] && this.directivesOf(scan).skippedFiles.includes(scan.files.indexOf(file));
  }

  private inactiveWordsOf({ key }: UnitScan): InactiveWords {
    return this.engine.memo.inactiveWords.get(key, () => this.engine.store.scans.inactiveWords(key));
  }

  /** The code that this instance leaves out, cut at each directive. */
  inactiveCodeIn({ scan }: IndexedUnit): InactiveCode[] {
    const stretches = stretchesOf(this.inactiveWordsOf(scan));
    return stretches.map((stretch) => ({ ...stretch, file: scan.files[stretch.file] as string }));
  }

  /** Where the branches that this instance leaves out spell a folded name, and what would have them compiled. */
  inactiveWordsIn({ scan }: IndexedUnit, key: string): (Location & { condition: string })[] {
    const words = findInactiveWord(this.inactiveWordsOf(scan), key);
    return words.map((word) => ({ ...word, file: scan.files[word.file] as string }));
  }
}
