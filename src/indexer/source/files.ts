// Reads and hashes files, and remembers enough of each to tell when its content has changed.

import { closeSync, openSync, readFileSync, readSync, type Stats } from 'node:fs';
import { checkIsText, decode, HEAD_BYTES, type SourceText } from '../../base/encoding/decode.ts';
import { type Encoding, sameEncoding } from '../../base/encoding/encoding.ts';
import { FileRefused, unlessRefused } from '../../base/errors.ts';
import { hashOfBytes } from '../../base/hash.ts';
import type { SharedStamps } from './shared-stamps.ts';
import { StampHelper } from './stamp-helper.ts';
import { isRacy, type Stamp, sameStamp, stampOf, statOf } from './stamps.ts';

export interface FileStamp {
  stamp: Stamp;
  hash: string;
}

const MEGABYTE = 1024 * 1024;
export const MAX_FILE_BYTES = 64 * MEGABYTE;
const CACHE_BYTES = 8 * MEGABYTE;
/** From this size on, a look at the start of a file comes before reading it as text. */
const LARGE_FILE_BYTES = MEGABYTE;

interface Sighting {
  stamp: Stamp;
  /** Undefined for a file that was refused. */
  hash: string | undefined;
  /** The stamp alone does not prove that the content is the same. */
  racy: boolean;
}

/** The known files as plain arrays, which are quick to deserialize. */
export interface FilesState {
  paths: string[];
  stamps: Stamp[];
  hashes: (string | null)[];
  racy: string[];
}

interface Content {
  hash: string;
  bytes: Buffer;
  decoded?: { unmarked: Encoding; source: SourceText };
}

export class Files {
  private readonly seen = new Map<string, Sighting>();
  private readonly changed = new Set<string>();
  private readonly appeared = new Set<string>();
  private newStamps = new Map<string, FileStamp>();
  /** The least recently used first. */
  private readonly cache = new Map<string, Content>();
  private cachedBytes = 0;
  private readonly helper = new StampHelper();

  /** Incremented for each observation that is worth persisting for a later process. */
  revision = 0;
  /** The last file that was requested and missing; a new object each time. `check` does not set it. */
  missed: { file: string } | undefined;

  constructor(private readonly known: () => ReadonlyMap<string, FileStamp>) {}

  /** Undefined while a change is waiting for the next check. */
  state(): FilesState | undefined {
    if (this.changed.size > 0) return undefined;
    const sightings = [...this.seen.values()];
    const paths = [...this.seen.keys()];
    return {
      paths,
      stamps: sightings.map(({ stamp }) => stamp),
      hashes: sightings.map(({ hash }) => hash ?? null),
      racy: paths.filter((_, i) => sightings[i]?.racy),
    };
  }

  restore({ paths, stamps, hashes, racy }: FilesState): void {
    const areRacy = new Set(racy);
    paths.forEach((path, i) => {
      this.seen.set(path, { stamp: stamps[i] as Stamp, hash: hashes[i] ?? undefined, racy: areRacy.has(path) });
    });
  }

  forget(): void {
    for (const seen of [this.seen, this.changed, this.appeared]) seen.clear();
    this.helper.stop();
  }

  hashOf(file: string): string | undefined {
    const seen = this.seen.get(file);
    if (seen?.hash !== undefined) return seen.hash;
    const stats = statOf(file);
    const known = this.known().get(file);
    if (!known || !sameStamp(known.stamp, stampOf(stats))) return unlessRefused(() => this.load(file, stats))?.hash;
    this.note(file, { stamp: known.stamp, hash: known.hash, racy: false });
    return known.hash;
  }

  readBytes(file: string): Buffer {
    const stats = statOf(file);
    return (this.cached(file, stats) ?? this.load(file, stats)).bytes;
  }

  readText(file: string, unmarked: Encoding): SourceText {
    const stats = statOf(file);
    const content = this.cached(file, stats) ?? this.load(file, stats, true);
    if (!content.decoded || !sameEncoding(content.decoded.unmarked, unmarked)) {
      checkIsText(file, content.bytes);
      content.decoded = { unmarked, source: decode(content.bytes, unmarked) };
    }
    return content.decoded.source;
  }

  /** Sets a second thread going on the files, if that pays. No file may be read before `check` has the result. */
  startCheck(): SharedStamps | undefined {
    return this.helper.start(this.seen);
  }

  /** `appeared` are those among `changed` that were missing. */
  check(shared: SharedStamps | undefined): { changed: string[]; appeared: string[] } {
    const { missed } = this;
    let place = 0;
    this.seen.forEach((seen, file) => {
      if (shared?.confirms(place++, seen.stamp) && !seen.racy) return;
      const stats = statOf(file);
      if (seen.racy || !sameStamp(stampOf(stats), seen.stamp)) unlessRefused(() => this.load(file, stats));
    });
    this.missed = missed;
    const result = { changed: [...this.changed], appeared: [...this.appeared] };
    this.changed.clear();
    this.appeared.clear();
    return result;
  }

  takeNewStamps(): Map<string, FileStamp> {
    const stamps = this.newStamps;
    this.newStamps = new Map();
    return stamps;
  }

  /** `stats` is taken before the read, so that a write in between leaves a stamp that the next check finds stale. */
  private load(file: string, stats: Stats | undefined, asText = false): Content {
    const stamp = stampOf(stats);
    const racy = isRacy(stats);
    let bytes: Buffer;
    try {
      bytes = readRegularFile(file, stats, asText && this.seen.get(file)?.hash === undefined);
    } catch (error) {
      const refused = error instanceof FileRefused;
      if (!stats || (error as NodeJS.ErrnoException).code === 'ENOENT') this.missed = { file };
      // Another program's lock can be released without the stamp changing.
      this.note(file, { stamp, hash: undefined, racy: !refused });
      throw refused ? error : new FileRefused('unreadable-file', `cannot be read: ${(error as Error).message}`, file);
    }
    const hash = hashOfBytes(bytes);
    this.note(file, { stamp, hash, racy });
    if (!racy) this.newStamps.set(file, { stamp, hash });
    const earlier = this.cache.get(file);
    return this.keep(file, earlier?.hash === hash ? earlier : { hash, bytes });
  }

  private note(file: string, now: Sighting): void {
    const before = this.seen.get(file);
    this.seen.set(file, now);
    this.newStamps.delete(file);
    const isRestamped = !before || !sameStamp(before.stamp, now.stamp);
    if (isRestamped || before.racy !== now.racy) this.revision++;
    if (!before) return;
    const differs =
      before.hash === undefined ? isRestamped || (before.racy && now.hash !== undefined) : before.hash !== now.hash;
    if (differs) this.changed.add(file);
    if (differs && before.stamp.length === 0) this.appeared.add(file);
  }

  private cached(file: string, stats: Stats | undefined): Content | undefined {
    const content = this.cache.get(file);
    const seen = this.seen.get(file);
    return content && seen?.hash === content.hash && sameStamp(seen.stamp, stampOf(stats))
      ? this.keep(file, content)
      : undefined;
  }

  /** The newest entry is kept whatever its size, since a read usually follows a hash. */
  private keep(file: string, content: Content): Content {
    this.evict(file);
    for (const oldest of this.cache.keys()) {
      if (this.cachedBytes + content.bytes.length <= CACHE_BYTES) break;
      this.evict(oldest);
    }
    this.cache.set(file, content);
    this.cachedBytes += content.bytes.length;
    return content;
  }

  private evict(file: string): void {
    this.cachedBytes -= this.cache.get(file)?.bytes.length ?? 0;
    this.cache.delete(file);
  }
}

function readRegularFile(file: string, stats: Stats | undefined, textOnly: boolean): Buffer {
  if (!stats) throw new FileRefused('not-found', 'does not exist or cannot be reached', file);
  if (!stats.isFile())
    throw new FileRefused('unreadable-file', `is ${stats.isDirectory() ? 'a folder' : 'not a regular file'}`, file);
  if (stats.size > MAX_FILE_BYTES) {
    const sizes = `${Math.ceil(stats.size / MEGABYTE)} MB, and the limit is ${MAX_FILE_BYTES / MEGABYTE} MB`;
    throw new FileRefused('past-limit', `is too large: ${sizes}`, file);
  }
  if (textOnly && stats.size > LARGE_FILE_BYTES) checkIsText(file, readHead(file));
  return readFileSync(file);
}

function readHead(file: string): Buffer {
  const descriptor = openSync(file, 'r');
  try {
    const head = Buffer.alloc(HEAD_BYTES);
    return head.subarray(0, readSync(descriptor, head));
  } finally {
    closeSync(descriptor);
  }
}
