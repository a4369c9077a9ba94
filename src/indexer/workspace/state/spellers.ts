// Which units spell a name. One question asks that of the same name many times, among different units.
import { lazy } from '../../../base/collections.ts';
import { Recent } from '../../../base/recent.ts';
import type { LeftOutUnit } from '../../graph/left-out-units.ts';
import { hashName, holdsHash } from '../../language/names.ts';
import type { Postings } from '../../store/scans.ts';
import type { ContentMemo } from './content-memo.ts';

export type Scanned = Pick<LeftOutUnit, 'scan'>;

enum Answer {
  Unknown,
  No,
  Yes,
}

const MOST_SEARCHES = 32;

function testFor(keys: readonly string[]): (names: Uint32Array) => boolean {
  const hashes = [...new Set(keys)].map(hashName);
  if (hashes.length === 1) return (names) => holdsHash(names, hashes[0] as number);
  const wanted = lazy(() => new Set(hashes));
  return (names) =>
    names.length < hashes.length
      ? names.some((name) => wanted().has(name))
      : hashes.some((hash) => holdsHash(names, hash));
}

/** It remembers the answers about one list of units. Any others are looked at each time. */
export class Spellers {
  private readonly places = lazy(() => {
    const places = new Map<Scanned, number>();
    for (let place = 0; place < this.units.length; place++) places.set(this.units[place] as Scanned, place);
    return places;
  });
  /** By place, as far as they have been read. */
  private readonly postings: (Postings | undefined)[];
  private readonly postingsOfOthers = new WeakMap<Scanned, Postings>();
  private readonly answers = new Recent<Uint8Array>(MOST_SEARCHES);

  constructor(
    private readonly units: readonly Scanned[],
    private readonly memo: ContentMemo,
  ) {
    this.postings = new Array(units.length);
  }

  among<T extends Scanned>(keys: readonly string[], where: keyof Postings, among: readonly T[]): T[] {
    const answers = this.answers.get(`${where} ${keys}`, () => new Uint8Array(this.units.length));
    const [places, holds] = [this.places(), testFor(keys)];
    const unread: T[] = [];
    const found = among.filter((unit) => {
      const place = places.get(unit);
      const postings = place === undefined ? this.postingsOfOthers.get(unit) : this.postings[place];
      if (!postings) return unread.push(unit);
      if (place === undefined) return holds(postings[where]);
      answers[place] ||= holds(postings[where]) ? Answer.Yes : Answer.No;
      return answers[place] === Answer.Yes;
    });
    if (unread.length === 0) return found;
    const lacking = new Set<T>();
    this.memo.postings(unread.map(({ scan }) => scan.key)).forEach((postings, i) => {
      const place = places.get(unread[i] as T);
      if (place === undefined) this.postingsOfOthers.set(unread[i] as T, postings);
      else this.postings[place] = postings;
      if (!holds(postings[where])) lacking.add(unread[i] as T);
    });
    return found.filter((unit) => !lacking.has(unit));
  }
}
