// The variants that questions have added to a snapshot, kept for the next question and the next process. Building one
// reads all that its units import, which takes several times as long as the rest of an answer.
import { remembered } from '../../../base/collections.ts';
import { hashOfBytes } from '../../../base/hash.ts';
import { Recent } from '../../../base/recent.ts';
import { type PackedUnits, packUnits, unpackUnits } from '../../graph/packed-units.ts';
import type { Users } from '../../graph/user-table.ts';
import { keyOfRequest, type VariantGraph, type VariantOf, type VariantRequest } from '../../graph/variant-graph.ts';
import type { Engine } from './engine.ts';
import type { Snapshot } from './snapshot.ts';

const MOST_IN_MEMORY = 6;
const MOST_SEARCHES = 256;
const MOST_STORED = 600;

/**
 * By the key of some requests, or of a search for them, that of the stored result. It is saved with the state of the disk,
 * which has the files that only those variants read, and holds only as long as that does.
 */
export type StoredVariants = [requests: string, result: string][];

interface Packed {
  /** Those that were asked for, and then those that they import. */
  units: PackedUnits;
  uses: number[];
  askedCount: number;
  variants: VariantOf[];
  /** The numbers are places in `variants`. */
  variantsByKey: [string, number[]][];
  users: [string, Users][];
}

interface Kept {
  inMemory: Recent<Snapshot>;
  stored: Map<string, string>;
  unsaved: Recent<VariantGraph>;
  searches: Recent<readonly VariantRequest[]>;
  unsavedSearches: Recent<readonly VariantRequest[]>;
}

const keysOfLists = new WeakMap<readonly VariantRequest[], string>();

function keyOfAll(requests: readonly VariantRequest[]): string {
  return remembered(keysOfLists, requests, () => hashOfBytes(requests.map(keyOfRequest).join('')));
}

function keyOfSearch({ variants }: Snapshot, key: string): string {
  return variants ? `${keyOfAll(variants.requests)} ${key}` : key;
}

function pack({ units, imported, variantsByKey, users }: VariantGraph, { projects }: Snapshot): Packed {
  const { packed, uses } = packUnits([...units, ...imported], projects.all);
  const variants = [...new Set([...variantsByKey.values()].flat())];
  return {
    units: packed,
    uses: [...uses],
    askedCount: units.length,
    users: [...users],
    variants,
    variantsByKey: [...variantsByKey].map(([key, some]) => [key, some.map((one) => variants.indexOf(one))]),
  };
}

export class KeptVariants {
  private bySnapshot = new WeakMap<Snapshot, Kept>();
  /** Incremented whenever `save` would give something else. */
  revision = 0;

  constructor(private readonly engine: Engine) {}

  private keptFor(chosen: Snapshot): Kept {
    return remembered(this.bySnapshot, chosen, () => ({
      inMemory: new Recent(MOST_IN_MEMORY),
      stored: new Map(),
      unsaved: new Recent(MOST_IN_MEMORY),
      searches: new Recent(MOST_SEARCHES),
      unsavedSearches: new Recent(MOST_SEARCHES),
    }));
  }

  /** `over` lays a graph of variants over `chosen`. */
  async get(
    chosen: Snapshot,
    requests: readonly VariantRequest[],
    build: () => Promise<VariantGraph>,
    over: (variants: VariantGraph) => Snapshot,
  ): Promise<Snapshot> {
    const { inMemory, stored, unsaved } = this.keptFor(chosen);
    const key = keyOfAll(requests);
    const known = inMemory.peek(key);
    if (known) return inMemory.get(key, () => known);
    const restored = this.read(stored.get(key), chosen, requests);
    const variants = restored ?? (await build());
    if (!restored) {
      unsaved.get(key, () => variants);
      this.revision++;
    }
    return inMemory.get(key, () => over(variants));
  }

  private read(
    key: string | undefined,
    chosen: Snapshot,
    requests: readonly VariantRequest[],
  ): VariantGraph | undefined {
    const { store } = this.engine;
    const packed = key === undefined ? undefined : store.result<Packed>(key);
    if (!packed) return undefined;
    const all = unpackUnits(packed.units, Int32Array.from(packed.uses), chosen.projects.all, store);
    for (const unit of all) unit.standing = 'variant';
    const variantsAt = (places: number[]): VariantOf[] => places.map((place) => packed.variants[place] as VariantOf);
    return {
      requests,
      users: new Map(packed.users),
      units: all.slice(0, packed.askedCount),
      imported: all.slice(packed.askedCount),
      variantsByKey: new Map(packed.variantsByKey.map(([unit, places]) => [unit, variantsAt(places)])),
    };
  }

  /** The further variants that a search in this snapshot has found to be needed. */
  neededFor(snapshot: Snapshot, search: string): readonly VariantRequest[] | undefined {
    const { searches, stored } = this.keptFor(snapshot.chosen);
    const key = keyOfSearch(snapshot, search);
    const resultKey = stored.get(key);
    const found = searches.peek(key) ?? (resultKey ? this.engine.store.result<VariantRequest[]>(resultKey) : undefined);
    return found && searches.get(key, () => found);
  }

  noteNeededFor(snapshot: Snapshot, search: string, requests: readonly VariantRequest[]): void {
    const { searches, unsavedSearches } = this.keptFor(snapshot.chosen);
    const key = keyOfSearch(snapshot, search);
    searches.get(key, () => requests);
    // Most names stand in no branch. That is quicker to find out again than the snapshot is to save.
    if (requests.length === 0 && !snapshot.variants) return;
    unsavedSearches.get(key, () => requests);
    this.revision++;
  }

  restore(chosen: Snapshot, stored: StoredVariants): void {
    this.keptFor(chosen).stored = new Map(stored);
  }

  save(chosen: Snapshot): StoredVariants {
    const { engine } = this;
    const { stored, unsaved, unsavedSearches } = this.keptFor(chosen);
    const store = (key: string, value: object): void => {
      const resultKey = hashOfBytes(JSON.stringify(value));
      engine.store.saveResult(resultKey, value);
      stored.set(key, resultKey);
    };
    for (const [key, variants] of unsaved.drain()) {
      engine.saveSections(
        [...variants.units, ...variants.imported].flatMap((one) => [one.interface, one.implementation]),
      );
      store(key, pack(variants, chosen));
    }
    for (const [key, requests] of unsavedSearches.drain()) store(key, requests);
    return [...stored].slice(-MOST_STORED);
  }

  /** For when the rows that they rest on may have been pruned. */
  forget(): void {
    this.bySnapshot = new WeakMap();
    this.revision++;
  }
}
