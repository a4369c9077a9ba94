// An inverted index from names to the scans that contain them. Scans are immutable, so snapshots share it.

import { Recent } from '../../../base/recent.ts';
import type { IndexedUnit } from '../../graph/unit-graph.ts';
import { hashName, holdsHash } from '../../language/names.ts';
import type { Postings, Store } from '../../store/store.ts';

const NAMES_KEPT = 128;
/** For fewer units than this, looking at each is quicker than finding all that spell a name. */
const FEW_UNITS = 32;
/** The share of outdated scans at which they are dropped. */
const MOST_OUTDATED = 0.1;

interface Spellers {
  scanKeys: Set<string>;
  /** How many scans have been looked at, in the order of reading. */
  searched: number;
}

export class SpelledNames {
  private readonly store: Store;
  private readonly postings = new Map<string, Postings>();
  private readonly inOrder: string[] = [];
  private readonly spellers = new Recent<Spellers>(NAMES_KEPT);

  constructor(store: Store) {
    this.store = store;
  }

  /** What a later snapshot should use. */
  forUnits(units: readonly IndexedUnit[]): SpelledNames {
    if (this.postings.size <= units.length * (1 + MOST_OUTDATED) + FEW_UNITS) return this;
    const current = new SpelledNames(this.store);
    for (const { scan } of units) {
      const postings = this.postings.get(scan.key);
      if (postings) current.add(scan.key, postings);
    }
    return current;
  }

  unitsSpelling(keys: readonly string[], where: keyof Postings, among: readonly IndexedUnit[]): IndexedUnit[] {
    this.read(among);
    if (among.length < FEW_UNITS || keys.length > NAMES_KEPT) {
      const hashes = keys.map(hashName);
      return among.filter(({ scan }) => {
        const spelled = (this.postings.get(scan.key) as Postings)[where];
        return hashes.some((hash) => holdsHash(spelled, hash));
      });
    }
    const spellers = keys.map((key) => this.spellersOf(key, where));
    return among.filter(({ scan }) => spellers.some((scanKeys) => scanKeys.has(scan.key)));
  }

  private spells(scanKey: string, where: keyof Postings, hash: number): boolean {
    return holdsHash((this.postings.get(scanKey) as Postings)[where], hash);
  }

  private spellersOf(key: string, where: keyof Postings): ReadonlySet<string> {
    const spellers = this.spellers.get(`${where} ${key}`, () => ({ scanKeys: new Set(), searched: 0 }));
    const hash = hashName(key);
    for (; spellers.searched < this.inOrder.length; spellers.searched++) {
      const scanKey = this.inOrder[spellers.searched] as string;
      if (this.spells(scanKey, where, hash)) spellers.scanKeys.add(scanKey);
    }
    return spellers.scanKeys;
  }

  private read(units: readonly IndexedUnit[]): void {
    const unread = units.filter(({ scan }) => !this.postings.has(scan.key)).map(({ scan }) => scan.key);
    if (unread.length === 0) return;
    for (const [i, postings] of this.store.postings(unread).entries()) this.add(unread[i] as string, postings);
  }

  private add(scanKey: string, postings: Postings): void {
    if (!this.postings.has(scanKey)) this.inOrder.push(scanKey);
    this.postings.set(scanKey, postings);
  }
}
