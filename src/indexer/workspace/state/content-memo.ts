// Caches that outlive a query. They are keyed by content, so edits of other files do not invalidate them.

import { lazy } from '../../../base/collections.ts';
import type { FileRefused } from '../../../base/errors.ts';
import type { LineFinder } from '../../../base/lines.ts';
import { Recent } from '../../../base/recent.ts';
import type { Form } from '../../forms/tree.ts';
import type { DirectiveLog, InactiveWords } from '../../preprocess/model.ts';
import { PositionMap } from '../../preprocess/position-map.ts';
import type { BindingState } from '../../store/records.ts';
import type { Postings } from '../../store/scans.ts';
import type { Store } from '../../store/store.ts';
import type { Token } from '../../tokens/tokens.ts';

export class ContentMemo {
  /** The names that form files spell. They are stored, or a new process would read every form for its first answer. */
  readonly formNames = lazy(() => this.store.formNames());
  readonly formTrees = new Recent<Form | FileRefused>(2048);
  readonly directives = new Recent<DirectiveLog>(512);
  readonly inactiveWords = new Recent<InactiveWords>(512);
  readonly lines = new Recent<LineFinder>(64);
  readonly tokens = new Recent<Token[]>(16);
  private readonly postingsByScan = new Map<string, Postings>();
  private readonly positionMaps = new Recent<PositionMap>(128);
  private readonly stringTables = new Recent<(index: number) => string>(512);
  private readonly summaryFacts = new Recent<Map<string, boolean>>(16);

  constructor(private readonly store: Store) {}

  /** What the store's method of that name says of each text. A question asks it again in each of its rounds. */
  summariesThat(test: 'declare' | 'haveBase', textKeys: readonly string[], name: string): boolean[] {
    const known = this.summaryFacts.get(`${test} ${name}`, () => new Map());
    const unknown = textKeys.filter((key) => !known.has(key));
    if (unknown.length > 0)
      for (const [i, holds] of this.store[test](unknown, name).entries()) known.set(unknown[i] as string, holds);
    return textKeys.map((key) => known.get(key) === true);
  }

  /** In the order of the keys. */
  postings(scanKeys: readonly string[]): Postings[] {
    const known = this.postingsByScan;
    const found = scanKeys.map((key) => known.get(key));
    if (!found.includes(undefined)) return found as Postings[];
    const unread = scanKeys.filter((_, i) => !found[i]);
    for (const [i, postings] of this.store.scans.postings(unread).entries()) known.set(unread[i] as string, postings);
    return scanKeys.map((key) => known.get(key) as Postings);
  }

  /** Drops the postings of outdated scans. */
  prune(inUse: ReadonlySet<string>): void {
    for (const key of this.postingsByScan.keys()) if (!inUse.has(key)) this.postingsByScan.delete(key);
  }

  /** Typing would fill these with versions of one file. */
  clearRecent(): void {
    const { lines, tokens, directives, inactiveWords, positionMaps, stringTables } = this;
    for (const recent of [lines, tokens, directives, inactiveWords, positionMaps, stringTables]) recent.drain();
  }

  positions(textKey: string): PositionMap {
    return this.positionMaps.get(textKey, () => new PositionMap(this.store.texts.positions(textKey)));
  }

  strings(binding: BindingState): (index: number) => string {
    return this.stringTables.get(`${binding.id}`, () => this.store.bindings.strings(binding));
  }
}
