// What one call of the git tool works on: the repository, and the part of it that the client named and may see.
import fs from 'node:fs';
import { QueryError } from '../../base/errors.ts';
import { ifPossible } from '../../base/if-possible.ts';
import { foldersUpFrom, isInside } from '../../base/paths.ts';
import { type Site, shownPath } from '../../edit/write/bounds.ts';
import type { Index } from '../../indexer/index.ts';
import { type EntryPair, rangeIn, type TreeEntry } from '../../query/git/repository.ts';
import { fileEndingIn } from '../../query/navigate/read.ts';
import { readableAmong, readablePlaces } from '../paths.ts';
import type { Checkout } from './checkout.ts';

export interface GitInput {
  file?: string | undefined;
  files?: string[] | undefined;
  rev?: string | undefined;
  staged?: boolean | undefined;
  lines?: string | undefined;
  message?: string | undefined;
  author?: string | undefined;
  branch?: string | undefined;
  create?: boolean | undefined;
  remote?: string | undefined;
  pop?: boolean | undefined;
  untracked?: boolean | undefined;
  dry_run?: boolean | undefined;
  limit?: number | undefined;
}

/** A changed file, with paths from the workspace's root. */
export interface FileChange {
  letter: 'A' | 'M' | 'D' | 'R';
  path: string;
  from?: string | undefined;
}

export interface Changes {
  shown: FileChange[];
  /** How many more the client may not see. */
  unseen: number;
}

/** An action that writes is planned on the index, which may happen twice, and then performed. */
export interface Step<Result> {
  /** What a dry run answers. */
  result: Result;
  /** The files of the working tree that it changes. */
  touched?: string[];
  /** Makes the change, and gives the parts of the result that are known only then. Absent if there is nothing to do. */
  perform?(): Promise<Partial<Result> | undefined>;
}

export function sidesOf({ before, after }: EntryPair): TreeEntry[] {
  return [after ?? [], before ?? []].flat();
}

export function namesOf(pairs: readonly EntryPair[]): string[] {
  return [...new Set(pairs.flatMap(sidesOf).map(({ name }) => name))];
}

/** It does not follow a link. */
export function entryAt(file: string): fs.Stats | undefined {
  return ifPossible(() => fs.lstatSync(file));
}

/** As in other tools, a name may be a unique end of an indexed file's path; but not one that git knows as it stands. */
async function completed(git: Checkout, index: Index, written: readonly string[], rev = ''): Promise<string[]> {
  const places = readablePlaces(index, written);
  const missing = places.filter((place) => !entryAt(place) && isInside(git.base, place));
  if (missing.length === 0) return places;
  const { from = rev, to = '' } = rangeIn(rev) ?? {};
  const names = missing.map(git.nameOf, git);
  const listings = [...new Set(['', from, to])].map(async (revision) => {
    const commit = await git.lookUp(revision || 'HEAD');
    return git.text('ls-files', '-z', ...(commit ? [`--with-tree=${commit}`] : []), '--', ...names);
  });
  const known = (await Promise.all(listings)).flatMap((listing) => listing.split('\0').filter(Boolean));
  const indexed = [...index.files.all(), ...index.forms.candidates().keys()].filter((file) => isInside(git.base, file));
  return places.map((place, at) => {
    const isKnown = !missing.includes(place) || known.some((name) => isInside(place, git.fileOf(name)));
    return (!isKnown && fileEndingIn(written[at] ?? '', indexed)) || place;
  });
}

export class Scope {
  private readonly wanted: Set<string>;

  private constructor(
    readonly git: Checkout,
    readonly index: Index,
    readonly site: Site & { mayRun: boolean },
    /** The files and folders that the call names. */
    readonly named: readonly string[],
  ) {
    this.wanted = new Set(named);
  }

  /** Throws QueryError. */
  static async of(
    git: Checkout,
    index: Index,
    site: Scope['site'],
    { file, files = [], rev }: GitInput,
  ): Promise<Scope> {
    const written = [...(file === undefined ? [] : [file]), ...files];
    if (written.some((one) => one.trim() === ''))
      throw new QueryError('bad-argument', 'A file\'s name is empty. Pass "." for the whole workspace.');
    const named = await completed(git, index, written, rev);
    const outside = named.find((place) => !isInside(git.base, place));
    if (outside) throw new QueryError('outside-workspace', `${outside} is not in the workspace's repository.`);
    return new Scope(git, index, site, named);
  }

  get root(): string {
    return this.index.projects.root;
  }

  pathOf(name: string): string {
    return shownPath(this.root, this.git.fileOf(name));
  }

  isNamed(name: string): boolean {
    return this.wanted.size === 0 || foldersUpFrom(this.git.fileOf(name)).some((place) => this.wanted.has(place));
  }

  readable(names: readonly string[]): Set<string> {
    const files = readableAmong(this.index, names.map(this.git.fileOf, this.git));
    return new Set(names.filter((name) => files.has(this.git.fileOf(name))));
  }

  /** A name that is neither on the disk nor among these is a mistake, and must not pass as "no changes". */
  checkNamedAmong(names: readonly string[]): void {
    const files = names.map(this.git.fileOf, this.git);
    const stray = this.named.find((place) => !entryAt(place) && !files.some((file) => isInside(place, file)));
    if (stray) throw this.noSuchFile(stray);
  }

  noSuchFile(place: string): QueryError {
    return new QueryError('not-found', `There is no ${shownPath(this.root, place)}. Pass a path from the root.`);
  }

  /** The named ones that the client may see. A file that moves out of sight is deleted, and one that moves in is new. */
  screen(all: readonly EntryPair[]): { pairs: EntryPair[]; unseen: number } {
    const readable = this.readable(namesOf(all));
    const seen = (side: TreeEntry | undefined): TreeEntry | undefined =>
      side && readable.has(side.name) ? side : undefined;
    const isWanted = (pair: EntryPair): boolean => sidesOf(pair).some(({ name }) => this.isNamed(name));
    const wanted = all.filter(isWanted);
    const pairs = wanted.map(({ before, after }) => ({ before: seen(before), after: seen(after) })).filter(isWanted);
    return { pairs, unseen: wanted.length - pairs.length };
  }

  describe({ before, after }: EntryPair): FileChange {
    const path = this.pathOf((after ?? before)?.name ?? '');
    if (!before || !after) return { letter: after ? 'A' : 'D', path };
    return before.name === after.name ? { letter: 'M', path } : { letter: 'R', path, from: this.pathOf(before.name) };
  }

  changesOf(all: readonly EntryPair[]): Changes {
    const { pairs, unseen } = this.screen(all);
    return { shown: pairs.map((pair) => this.describe(pair)), unseen };
  }
}
