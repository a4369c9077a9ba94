// A disk for one question that reads the same sources more than once. It answers with the text that it read first.
import { type Encoding, sameEncoding } from '../../base/encoding/encoding.ts';
import { ConfinedDisk } from './confined-disk.ts';
import type { SourceText } from './disk.ts';

/** In characters. */
export const MOST_KEPT = 100_000_000;

export class KeepingDisk extends ConfinedDisk {
  private readonly kept = new Map<string, { unmarked: Encoding; source: SourceText }>();
  private keptLength = 0;

  override readText(file: string, unmarked: Encoding): SourceText {
    const known = this.kept.get(file);
    if (known && sameEncoding(known.unmarked, unmarked)) return known.source;
    const source = super.readText(file, unmarked);
    this.keptLength += source.text.length;
    if (this.keptLength < MOST_KEPT) this.kept.set(file, { unmarked, source });
    return source;
  }
}
