// The indexer's view of the file system. It records every lookup, misses too, so that `check` can tell what changed.
import type { SourceText } from '../../base/encoding/decode.ts';
import type { Encoding } from '../../base/encoding/encoding.ts';
import { type FileStamp, Files, type FilesState } from './files.ts';
import { type FolderEntry, Folders, type ListingState } from './folders.ts';
import { type Tracked, TrackedFiles, type TrackedState } from './tracked.ts';

export type { FileStamp, FolderEntry, SourceText };

export interface DiskChanges {
  /** Read or hashed before, and now different or gone. */
  files: string[];
  /** Entries that came or went in folders that were listed or searched, such folders themselves, and git's index. */
  added: string[];
  removed: string[];
}

export interface DiskState {
  files: FilesState;
  listings: ListingState[];
  tracked: TrackedState[];
}

export class Disk {
  private readonly files: Files;
  private readonly tracked: TrackedFiles;

  /**
   * `known` holds the stamps from an earlier process, so that unchanged files need not be read to be hashed. A view of
   * a `base` disk shares its listings and what git tracks.
   */
  constructor(
    known: () => ReadonlyMap<string, FileStamp> = () => new Map(),
    base?: Disk,
    private readonly listings: Folders = base?.listings ?? new Folders(),
  ) {
    this.files = new Files(known);
    this.tracked = base?.tracked ?? new TrackedFiles();
  }

  /** Sorted; empty for a folder that is missing or unreadable. Cached and watched by `check`. */
  list(folder: string): readonly FolderEntry[] {
    return this.listings.list(folder);
  }

  /** A path as a Windows user wrote it (either slash, any letter case), as it is spelled on the disk. */
  findFile(base: string, written: string): string | undefined {
    return this.listings.find(base, written, false);
  }

  findFolder(base: string, written: string): string | undefined {
    return this.listings.find(base, written, true);
  }

  /** What git tracks in the folder that holds `.git`. Cached and watched by `check`. */
  trackedIn(repository: string): Tracked {
    return this.tracked.in(repository);
  }

  /** Of the content as last read; undefined for a file that cannot be read. */
  hashOf(file: string): string | undefined {
    return this.files.hashOf(file);
  }

  /** Throws FileRefused. */
  readText(file: string, unmarked: Encoding): SourceText {
    return this.files.readText(file, unmarked);
  }

  /** For files that may be binary. The buffer is shared and must not be changed. Throws FileRefused. */
  readBytes(file: string): Buffer {
    return this.files.readBytes(file);
  }

  /**
   * The same disk without a ConfinedDisk's limits. Project files define those limits, so they are read through this.
   */
  unconfined(): Disk {
    return this;
  }

  /** Tells a ConfinedDisk that a file, as it is on the disk, includes another. */
  noteInclude(_includingFile: string, _file: string): void {}

  /** Rechecks everything seen so far, and invalidates what is stale. */
  check(): DiskChanges {
    const shared = this.files.startCheck();
    const { added, removed } = this.listings.check();
    const { changed, appeared } = this.files.check(shared);
    return {
      files: changed,
      added: [...new Set([...added, ...appeared, ...this.tracked.check()])],
      removed: [...removed],
    };
  }

  /** Stamps learnt since the last call that are safe to hand to a later process. */
  takeNewStamps(): Map<string, FileStamp> {
    return this.files.takeNewStamps();
  }

  /** Incremented whenever `state` gains information about files. */
  get revision(): number {
    return this.files.revision + this.tracked.revision;
  }

  /** A new object each time that a file to be read or hashed is missing. */
  get missed(): { file: string } | undefined {
    return this.files.missed;
  }

  /** Everything seen so far; undefined while a change is pending until the next `check`. */
  state(): DiskState | undefined {
    const files = this.files.state();
    const tracked = this.tracked.state();
    return files && tracked && { files, listings: this.listings.state(), tracked };
  }

  /** Restores what another process saw. The next `check` tells what has changed since. */
  restore({ files, listings, tracked }: DiskState): void {
    this.files.restore(files);
    this.listings.restore(listings);
    this.tracked.restore(tracked);
  }

  forget(): void {
    this.files.forget();
    this.listings.forget();
    this.tracked.forget();
  }
}
