// The form files of units: which ones a unit links, and what they hold. All reads go through the engine's disk.

import path from 'node:path';
import { cached, groupBy, remembered } from '../../base/collections.ts';
import { asFallback, type Encoding, encodingBeside } from '../../base/encoding/encoding.ts';
import { type FileRefused, orRefusal, unlessRefused } from '../../base/errors.ts';
import { isFormFile } from '../../base/file-kinds.ts';
import { keyOf } from '../../base/hash.ts';
import { type ByteEdit, binaryFormEdits, type NameReplacement } from '../forms/binary-edits.ts';
import { withBinaryText } from '../forms/binary-writer.ts';
import { type FormSource, formText, readForm } from '../forms/read.ts';
import { maySpell, type Spelling, spellingOf } from '../forms/spelling.ts';
import type { Form } from '../forms/tree.ts';
import type { IndexedUnit } from '../graph/unit-graph.ts';
import type { FilePoint } from '../preprocess/model.ts';
import type { Disk, FolderEntry } from '../source/disk.ts';
import type { UnitScan } from '../store/records.ts';
import { isDirective } from '../tokens/tokens.ts';
import type { Engine } from '../workspace/state/engine.ts';
import type { Index } from './index.ts';

export interface FormFile {
  file: string;
  /** The first instance that links it. */
  unit: IndexedUnit;
  /** One of FireMonkey's variants for a device, such as `Main.iPad.fmx`. It is loaded on top of the unit's form. */
  isView: boolean;
}

/** By each lower-case unit name that a file could belong to. */
type FormsByStem = Map<string, { stem: string; file: string }[]>;

/** Caches that are valid until any file changes. */
interface BySnapshot {
  linked: Map<IndexedUnit, FormFile[]>;
  keys: Map<string, string>;
  ownUnitsByForm?: Map<string, IndexedUnit[]>;
}

const bySnapshot = new WeakMap<object, BySnapshot>();
/** A folder's listing is the same object until it changes. */
const byListing = new WeakMap<readonly FolderEntry[], FormsByStem>();
const resourcesByScan = new WeakMap<UnitScan, string[]>();

function stemOf(file: string): string {
  const [start, dot] = [file.lastIndexOf(path.sep) + 1, file.lastIndexOf('.')];
  return file.slice(start, dot > start ? dot : undefined).toLowerCase();
}

function formsByStem(folder: string, listing: readonly FolderEntry[]): FormsByStem {
  const entries = listing
    .filter(({ name }) => isFormFile(name))
    .flatMap(({ name }) => {
      const stems = /\.fmx$/i.test(name) ? [stemOf(name), stemOf(stemOf(name))] : [stemOf(name)];
      return [...new Set(stems)].map((stem) => ({ stem, file: path.join(folder, name) }));
    });
  return groupBy(entries, ({ stem }) => stem);
}

export class Forms {
  private readonly memo: BySnapshot;

  constructor(
    private readonly index: Index,
    private readonly disk: Disk,
    private readonly engine: Engine,
  ) {
    this.memo = remembered(bySnapshot, index.revision, () => ({ linked: new Map(), keys: new Map() }));
  }

  // ---- Which files ----

  /** The form files that lie beside a unit under its name, whether or not it links them. */
  beside(unit: IndexedUnit): string[] {
    if (unit.origin === 'builtin') return [];
    const folder = path.dirname(unit.file);
    const listing = this.disk.list(folder);
    const byStem = remembered(byListing, listing, () => formsByStem(folder, listing));
    return (byStem.size > 0 && byStem.get(stemOf(unit.file))?.map(({ file }) => file)) || [];
  }

  /** The form files that a compiled `{$R}` of this instance links, its views last. */
  of(unit: IndexedUnit): FormFile[] {
    return cached(this.memo.linked, unit, () => {
      const beside = this.beside(unit);
      const named = beside.length > 0 ? this.resourcesOf(unit) : undefined;
      return beside
        .filter((file) => named?.includes(path.basename(file).toLowerCase()))
        .map((file) => ({ file, unit, isView: stemOf(file) !== stemOf(unit.file) }))
        .sort((first, second) => Number(first.isView) - Number(second.isView));
    });
  }

  /** Every form file beside an own unit, with the instances of that unit. */
  candidates(): ReadonlyMap<string, readonly IndexedUnit[]> {
    if (!this.memo.ownUnitsByForm) {
      const found = new Map<string, IndexedUnit[]>();
      for (const unit of this.index.units.all.filter(({ origin }) => origin === 'own')) {
        for (const file of this.beside(unit)) found.set(file, [...(found.get(file) ?? []), unit]);
      }
      this.memo.ownUnitsByForm = found;
    }
    return this.memo.ownUnitsByForm;
  }

  /** Undefined unless an own unit links the file. */
  linking(file: string): FormFile | undefined {
    const units = this.candidates().get(file) ?? [];
    return units.flatMap((unit) => this.of(unit)).find((form) => form.file === file);
  }

  /** The forms of own units. */
  all(): FormFile[] {
    return [...this.candidates().keys()].flatMap((file) => this.linking(file) ?? []);
  }

  /**
   * The own forms that contain a folded name, or cannot be read. False positives are rare, false negatives impossible.
   */
  spelling(key: string, isWanted: (unit: IndexedUnit) => boolean = () => true): FormFile[] {
    return [...this.candidates()]
      .filter(([file, units]) => !this.isKnownToLack(file, key) && units.some(isWanted))
      .filter(([file]) => maySpell(this.spellingOf(file), key))
      .flatMap(([file]) => this.linking(file) ?? []);
  }

  /** Hashes what a unit's file declares and sees, and the forms that it links. Variants do not count. */
  keyOfForms(unitFile: string): string {
    const inputsOf = ({ file }: FormFile): string =>
      JSON.stringify([file, this.disk.hashOf(file), this.encodingOf(file)]);
    return cached(this.memo.keys, unitFile, () => {
      const units = this.index.units.of(unitFile).filter(({ standing }) => standing !== 'variant');
      return keyOf(...units.flatMap((unit) => [unit.implementation.key, ...this.of(unit).map(inputsOf)]));
    });
  }

  /** The lower-case names of the files that the unit's compiled `{$R}` and `{$I}` directives name. */
  private resourcesOf(unit: IndexedUnit): string[] {
    const { scan } = unit;
    const key = `resources ${scan.key}`;
    const { store } = this.engine;
    const known = resourcesByScan.get(scan) ?? store.result<string[]>(key);
    const names = known ?? this.readResources(unit);
    // A read may find newer content than the scan's.
    if (!known && scan.files.some((file, i) => this.disk.hashOf(file) !== scan.hashes[i])) return names;
    if (!known) store.saveResult(key, names);
    resourcesByScan.set(scan, names);
    return names;
  }

  private readResources(unit: IndexedUnit): string[] {
    const skipped = this.index.units.directivesOf(unit.scan).branches.filter(({ active }) => !active);
    const names = new Set<string>();
    for (const [number, file] of unit.scan.files.entries()) {
      for (const token of this.index.files.tokens(file, ['directive'])) {
        const written = token.directive?.operand?.value.toLowerCase() ?? '';
        if (!isDirective(token, 'r', 'resource', 'i', 'include') || !/\.(dfm|fmx|lfm|lrs)$/.test(written)) continue;
        const point = { file: number, line: token.line, column: token.column };
        if (skipped.some(({ from, to }) => precedes(from, point) && precedes(point, to))) continue;
        // Lazarus once turned each form into an include file.
        const name = path.win32.basename(written).replace(/\.lrs$/, '.lfm');
        names.add(name.replace('*', () => stemOf(unit.file)));
      }
    }
    return [...names];
  }

  // ---- What they hold ----

  /** Throws FileRefused. */
  source(file: string): FormSource {
    return { file, bytes: this.disk.readBytes(file), encoding: this.encodingOf(file) };
  }

  /** The byte edits that give names in a binary form other spellings. Throws FileRefused. */
  binaryEdits(file: string, replacements: readonly NameReplacement[]): ByteEdit[] {
    return binaryFormEdits(this.source(file), replacements);
  }

  /** The bytes of a binary form whose text is to be this. Throws FileRefused. */
  binaryWith(file: string, text: string): Buffer {
    return withBinaryText(this.source(file), text);
  }

  /** A binary form comes as text. Throws FileRefused. */
  text(file: string): string {
    return formText(this.source(file));
  }

  /** The tree, or why there is none. */
  read(file: string): Form | FileRefused {
    const hash = this.disk.hashOf(file);
    const parse = (): Form | FileRefused => orRefusal(() => readForm(this.source(file)));
    const { name, basis } = this.encodingOf(file);
    return hash === undefined ? parse() : this.engine.memo.formTrees.get(`${hash} ${basis} ${name} ${file}`, parse);
  }

  /** A form beside no own unit may be a library's. */
  encodingOf(file: string): Encoding {
    const [unit] = this.candidates().get(file) ?? [];
    const encoding = encodingBeside(file, (unit ?? this.index.units.all[0])?.encoding);
    return unit ? encoding : asFallback(encoding);
  }

  /** It reads no form. */
  private isKnownToLack(file: string, key: string): boolean {
    const known = this.engine.memo.formNames().get(file);
    return known !== undefined && !maySpell(known.names, key) && known.hash === this.disk.hashOf(file);
  }

  private spellingOf(file: string): Spelling | undefined {
    const hash = this.disk.hashOf(file);
    if (hash === undefined) return undefined;
    const { memo, store } = this.engine;
    const known = memo.formNames().get(file);
    if (known?.hash === hash) return known.names;
    const names = unlessRefused(() => spellingOf(this.source(file)));
    if (names && this.disk.hashOf(file) === hash) {
      memo.formNames().set(file, { hash, names });
      store.saveFormNames(file, { hash, names });
    }
    return names;
  }
}

function precedes(first: FilePoint, second: FilePoint): boolean {
  return first.file === second.file && (first.line - second.line || first.column - second.column) < 0;
}
