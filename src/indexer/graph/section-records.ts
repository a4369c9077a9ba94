// Builds the records of sections. Options that cannot affect the binder are left out, so that more projects share one.
import { cached } from '../../base/collections.ts';
import { hashOfBytes, keyOf } from '../../base/hash.ts';
import type { Cause } from '../../base/messages/causes.ts';
import { type Compiler, dialectOf } from '../language/dialect.ts';
import { foldName } from '../language/names.ts';
import type { UnitText } from '../preprocess/model.ts';
import type { ImportRecord, SectionRecord, TextFacts } from '../store/records.ts';

export type TextShape = Omit<UnitText, 'text'>;

const LIBRARY_MARKS = ['completeunit', 'completetypes', 'recalled'];
const BINDING_SWITCHES = new Set([
  ...LIBRARY_MARKS,
  'h',
  'scopedenums',
  'mode',
  'interfaces',
  'a',
  'z',
  'packset',
  'bitpacking',
  'j',
  'm',
  't',
  'pointermath',
  'varpropsetter',
  'calling',
  'zerobasedstrings',
]);
/** These decide what Free Pascal rejects in statements, so no interface depends on them. */
const STATEMENT_SWITCHES = new Set(['r', 'coperators']);
/** The first Delphi of each run of versions that bind and check alike, newest first. */
const DELPHI_GENERATIONS = [37, 36, 35, 34, 33, 28, 24, 21, 20, 17, 15];

function swaysBinding(name: string): boolean {
  return BINDING_SWITCHES.has(name) || name.startsWith('modeswitch:');
}

function generationOf(compiler: Compiler): Compiler {
  if (compiler.family !== 'delphi') return compiler;
  return { ...compiler, version: DELPHI_GENERATIONS.find((first) => compiler.version >= first) ?? compiler.version };
}

export function textFacts(text: string, gap: Cause | undefined, ...alsoKeyedBy: (string | Int32Array)[]): TextFacts {
  return {
    key: keyOf(text, ...alsoKeyedBy),
    length: text.length,
    readsVersion: /(compiler|rtl)version/i.test(text),
    gap,
  };
}

/** The units that a file uses without saying so. */
export function implicitUnitsOf(shape: TextShape, compiler: Compiler): string[] {
  const switches: Record<string, string> = { ...shape.initialSwitches };
  for (const { name, value } of shape.switchChanges)
    if (value !== null && name.startsWith('mode')) switches[name] = value;
  const units = dialectOf(compiler, switches).implicitUnits;
  const own = shape.header?.kind === 'unit' ? units.map(foldName).indexOf(foldName(shape.header.name)) : -1;
  return units.slice(0, own < 0 ? undefined : own);
}

/** A run of the binder that judges a unit: the checker's, or that of `lint`'s rules for bugs. */
export type Pass = 'check' | 'bugs';

/** A unit's check is stored as its binding is, under a key and a shape that are derived from the binding's. */
export function asChecked(keyOrShape: string, pass: Pass): string {
  return `${pass} ${keyOrShape}`;
}

/** The keys of the interfaces that a section sees directly. */
export function seenBy({ interfaceKey, imports }: Pick<SectionRecord, 'interfaceKey' | 'imports'>): string[] {
  const keys = interfaceKey === undefined ? [] : [interfaceKey];
  for (const { key } of imports) if (key !== undefined) keys.push(key);
  return keys;
}

/**
 * Equal for sections that differ only in the content of the interfaces they import; and, for interfaces, in their own
 * text.
 */
export function shapeOf(record: SectionRecord): string {
  if (record.interfaceKey !== undefined) return record.stem;
  const { idPrefix, unitName, compiler, switches, partial, gap, imports, switchChanges } = record;
  const own = switchChanges.map(({ name, value }) => [name, value]);
  const used = imports.map(({ name, guessed, missing }) => [name, guessed, missing]);
  return keyOf(JSON.stringify([idPrefix, unitName, compiler, switches, partial, gap, own, used]));
}

export interface SectionInput {
  idPrefix: string;
  unitName: string;
  compiler: Compiler;
  partial: boolean;
  shape: TextShape;
  text: TextFacts;
  imports: ImportRecord[];
  /** Given for an implementation. */
  interfaceKey?: string | undefined;
  isShallow?: true;
}

type Content = Omit<SectionRecord, 'key' | 'stem' | 'imports' | 'interfaceKey'>;

/** Interface records by key. */
export type Interfaces = Pick<ReadonlyMap<string, SectionRecord>, 'get'>;

/** Interns equal section records while a graph is built. An interface that the earlier graph has keeps its record. */
export class SectionRecords implements Interfaces {
  private readonly stems = new Map<string, string>();
  /** Those that were made here, by their stem. */
  private readonly made = new Map<string, SectionRecord[]>();
  private readonly byKey = new Map<string, SectionRecord>();

  constructor(private readonly earlier: Interfaces | undefined) {}

  get(key: string): SectionRecord | undefined {
    return this.byKey.get(key) ?? this.earlier?.get(key);
  }

  recordOf(input: SectionInput): SectionRecord {
    const { idPrefix, unitName, compiler, partial, shape, text, imports, interfaceKey, isShallow } = input;
    const start = interfaceKey === undefined ? 0 : shape.implementationAt;
    const hasStatements = interfaceKey !== undefined && compiler.family === 'fpc';
    const sways = (name: string): boolean => swaysBinding(name) || (hasStatements && STATEMENT_SWITCHES.has(name));
    const switches: Record<string, string> = {};
    for (const name of Object.keys(shape.initialSwitches).filter(sways).sort())
      switches[name] = shape.initialSwitches[name] as string;
    const content = {
      idPrefix,
      unitName,
      compiler: text.readsVersion ? compiler : generationOf(compiler),
      switches,
      switchChanges: shape.switchChanges.filter(({ at, name }) => sways(name) && at < start + Math.max(1, text.length)),
      partial,
      gap: text.gap,
      textKey: text.key,
      start,
      length: text.length,
    };
    const used = imports.map(({ name, implicit, guessed, missing }) => [name, implicit, guessed, missing]);
    const json = JSON.stringify([content, used, isShallow]);
    const stem = cached(this.stems, json, () => keyOf(json));
    const keys = imports.map(({ key }) => key);
    const record = this.known(stem, keys, interfaceKey) ?? this.add(stem, content, imports, interfaceKey);
    return isShallow ? Object.assign(record, { isShallow }) : record;
  }

  /** The same section, seeing other versions of the same interfaces. `keys` has an entry for each import. */
  relinked(record: SectionRecord, keys: readonly (string | undefined)[], interfaceKey?: string): SectionRecord {
    const known = isLinkedTo(record, keys, interfaceKey) ? record : this.known(record.stem, keys, interfaceKey);
    if (known) return known;
    const imports = record.imports.map((entry, i) => (entry.key === keys[i] ? entry : withKey(entry, keys[i])));
    return this.add(record.stem, record, imports, interfaceKey);
  }

  private known(stem: string, keys: readonly (string | undefined)[], interfaceKey?: string): SectionRecord | undefined {
    return this.made.get(stem)?.find((record) => isLinkedTo(record, keys, interfaceKey));
  }

  private add(stem: string, content: Content, imports: ImportRecord[], interfaceKey?: string): SectionRecord {
    const key = hashOfBytes(stem + seenBy({ interfaceKey, imports }).join(''));
    const { idPrefix, unitName, compiler, switches, switchChanges, partial, gap, textKey, start, length } = content;
    const record = this.earlier?.get(key) ?? {
      key,
      stem,
      idPrefix,
      unitName,
      compiler,
      switches,
      switchChanges,
      partial,
      gap,
      textKey,
      start,
      length,
      imports,
      interfaceKey,
    };
    this.made.set(stem, this.made.get(stem)?.concat(record) ?? [record]);
    if (interfaceKey === undefined) this.byKey.set(record.key, record);
    return record;
  }
}

function isLinkedTo(record: SectionRecord, keys: readonly (string | undefined)[], interfaceKey?: string): boolean {
  return record.interfaceKey === interfaceKey && record.imports.every(({ key }, i) => key === keys[i]);
}

function withKey({ name, implicit, guessed }: ImportRecord, key: string | undefined): ImportRecord {
  return implicit || guessed ? { name, key, implicit, guessed } : { name, key };
}
