// The store's records. Each is keyed by its inputs, so two processes that write one key write the same value.

import type { Cause } from '../../base/messages/causes.ts';
import type { Diagnostic } from '../../base/messages/diagnostics.ts';
import type { ModuleFacts } from '../bind/symbols/module.ts';
import type { SectionNames } from '../bind/symbols/summary.ts';
import type { Declaration, Section } from '../syntax/tree.ts';
import type { Scan } from './scan.ts';

export type { Scan };

/** The part of a scan that queries see. The rest only serves to detect staleness. */
export type UnitScan = Omit<
  Scan,
  | 'profile'
  | 'options'
  | 'reads'
  | 'missingInclude'
  | 'codePage'
  | 'unreadFiles'
  | 'askedImports'
  | 'skippedUses'
  | 'interfaceText'
  | 'implementationText'
>;

export interface TextFacts {
  /** The key under which the text, and later its summary, are stored. */
  key: string;
  length: number;
  /** It mentions the compiler's version outside directives. */
  readsVersion: boolean;
  /** Why some of it is missing. */
  gap?: Cause | undefined;
}

export interface ImportRecord {
  name: string;
  implicit?: true;
  guessed?: true;
  /** The interface's key, or else why there is none. */
  key?: string;
  missing?: Cause;
}

/** All that is needed to bind one section. Its key hashes the keys of its imports, and so all that it can see. */
export interface SectionRecord extends Omit<ModuleFacts, 'imports'> {
  key: string;
  /** Hashes all but the keys of the interfaces that it sees. */
  stem: string;
  textKey: string;
  start: number;
  length: number;
  imports: ImportRecord[];
  /** For an implementation. */
  interfaceKey?: string;
  /** Its imports were not read, so it can only be parsed. It is never stored. */
  isShallow?: true;
}

/** The commonly needed fields of a section's record. `Modules.recordOf` gives the rest. */
export type SectionRef = Pick<
  SectionRecord,
  'key' | 'textKey' | 'idPrefix' | 'compiler' | 'switches' | 'gap' | 'start' | 'length' | 'interfaceKey'
>;

/** Enough to parse a section. */
export type SectionText = Pick<SectionRecord, 'textKey' | 'start' | 'length' | 'interfaceKey'>;

/** See trees.ts. */
export interface PackedTree {
  /** A JSON list. */
  constants: string;
  tree: Uint8Array;
}

/** A section's declarations. An interface has them in `parts`, and the rest in `outline`. */
export interface SummaryRecord extends SectionNames {
  outline: Section;
  parts: Declaration[][];
  directory: Int32Array | undefined;
}

export interface StoredFinding extends Diagnostic {
  file: number;
  line: number;
  column: number;
  /** Just past its last character. Only the checker's findings have a range. */
  endLine?: number;
  endColumn?: number;
  /** The routine or type that it is in. */
  container: string | undefined;
}

export interface BindingFacts {
  findings: StoredFinding[];
  identifiers: number;
  bound: number;
  /** The names that were looked up although the unit's text lacks them. */
  impliedNames?: string[];
  /** See bind/types/templates.ts. */
  lateParameters?: string[];
  typeArguments?: [string, string][];
  /** Why the unit could not be bound at all. */
  failure?: Cause;
}

export interface BindingState {
  /** Never reused for another binding. */
  id: number;
  buckets: number;
  /** It has `lateParameters`. */
  isTemplate: boolean;
  failure: Cause | undefined;
}

/** The occurrences of the symbols whose ids hash alike. See buckets.ts. */
export interface Bucket {
  symbols: string;
  data: Uint8Array;
}

export interface StoredOccurrences {
  /** The index of its binding among those requested. */
  place: number;
  symbol: string;
  /** The fields of each occurrence. */
  numbers: readonly number[];
}

export interface BindingOrigin {
  shape: string;
  /** The keys of the interfaces that it was bound against. */
  sees: readonly string[];
}

/** Makes `key` an alias for the binding stored under `earlierKey`. */
export interface SameBinding extends Pick<BindingOrigin, 'sees'> {
  key: string;
  earlierKey: string;
}

export interface PackedBinding extends BindingFacts {
  /** The string table that the occurrences refer to. */
  strings: string[];
  buckets: Bucket[];
}
