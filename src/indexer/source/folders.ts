// Cached folder listings, and path lookup through them in any letter case.
import { type Dirent, readdirSync, type Stats } from 'node:fs';
import { parse, resolve, sep } from 'node:path';
import { isRacy, stampOf, statOf } from './stamps.ts';

export interface FolderEntry {
  name: string;
  isFolder: boolean;
}

export interface FolderChanges {
  added: Set<string>;
  removed: Set<string>;
}

/** Changes what a folder appears to hold. */
type Adjustment = (folder: string, entries: FolderEntry[]) => FolderEntry[];

const NO_ENTRIES: readonly FolderEntry[] = [];
const PLAIN_NAME = /^[^\\/:]*[^\\/:.]$/;
const DRIVE = /^[a-z]:/i;

function foldFileName(name: string): string {
  return name.toLowerCase().normalize();
}

/** One folder as it was last seen. */
class Listing {
  exists = false;
  entries = NO_ENTRIES;
  /**
   * The folded names that lookups passed through, or `all` once the content itself was asked for. Only these are
   * reported, so that what happens in a home or temporary folder above a project disturbs nobody.
   */
  interest: Set<string> | 'all' = new Set();
  private readonly prefix: string;
  private byFoldedName = new Map<string, FolderEntry[]>();
  private stamp = '';
  private racy = false;
  private readable = true;
  /** What each link led to. That can change while the folder's stamp stays. */
  private links = new Map<string, boolean | undefined>();

  readonly path: string;

  private readonly adjust: Adjustment | undefined;

  constructor(path: string, adjust: Adjustment | undefined) {
    this.path = path;
    this.adjust = adjust;
    this.prefix = path.endsWith(sep) ? path : path + sep;
    this.read(statOf(path));
  }

  pathOf(name: string): string {
    return this.prefix + name;
  }

  /** The entries that a name may mean, the exact spelling first. */
  matches(name: string): readonly FolderEntry[] {
    const folded = foldFileName(name);
    if (this.interest !== 'all') this.interest.add(folded);
    if (!this.readable) {
      // A folder can allow passage and still refuse to be listed.
      const isFolder = this.leadsToFolder(name);
      return isFolder === undefined ? NO_ENTRIES : [{ name, isFolder }];
    }
    const found = this.byFoldedName.get(folded) ?? NO_ENTRIES;
    return found.length < 2 ? found : found.toSorted((a, b) => Number(b.name === name) - Number(a.name === name));
  }

  refresh(changes: FolderChanges): void {
    const stats = statOf(this.path);
    if (!this.racy && stampOf(stats) === this.stamp && this.linksHold()) return;
    const { exists, entries } = this;
    this.read(stats);
    if (exists !== this.exists) (exists ? changes.removed : changes.added).add(this.path);
    this.reportMissing(entries, this.entries, changes.removed);
    this.reportMissing(this.entries, entries, changes.added);
  }

  private reportMissing(entries: readonly FolderEntry[], from: readonly FolderEntry[], report: Set<string>): void {
    const kinds = new Map(from.map((entry) => [entry.name, entry.isFolder]));
    for (const { name, isFolder } of entries) {
      if (kinds.get(name) === isFolder) continue;
      if (this.interest === 'all' || this.interest.has(foldFileName(name))) report.add(this.pathOf(name));
    }
  }

  private linksHold(): boolean {
    for (const [name, isFolder] of this.links) if (this.leadsToFolder(name) !== isFolder) return false;
    return true;
  }

  private leadsToFolder(name: string): boolean | undefined {
    return statOf(this.pathOf(name))?.isDirectory();
  }

  private read(stats: Stats | undefined): void {
    this.stamp = stampOf(stats);
    this.racy = isRacy(stats);
    this.exists = stats?.isDirectory() ?? false;
    this.links = new Map();
    this.byFoldedName = new Map();
    const entries: FolderEntry[] = [];
    for (const child of this.children()) {
      const isFolder = child.isSymbolicLink() ? this.leadsToFolder(child.name) : child.isDirectory();
      if (child.isSymbolicLink()) this.links.set(child.name, isFolder);
      if (isFolder !== undefined) entries.push({ name: child.name, isFolder });
    }
    this.entries = (this.adjust?.(this.path, entries) ?? entries).sort((a, b) => (a.name < b.name ? -1 : 1));
    this.exists ||= this.entries.length > 0;
    for (const entry of this.entries) {
      const folded = foldFileName(entry.name);
      this.byFoldedName.set(folded, [...(this.byFoldedName.get(folded) ?? NO_ENTRIES), entry]);
    }
  }

  private children(): Dirent[] {
    this.readable = true;
    try {
      return this.exists ? readdirSync(this.path, { withFileTypes: true }) : [];
    } catch {
      this.readable = false;
      // The cause may pass without a new stamp, so the next check tries again.
      this.racy = true;
      return [];
    }
  }
}

export class Folders {
  private readonly listings = new Map<string, Listing>();
  private readonly adjust: Adjustment | undefined;

  constructor(adjust?: Adjustment) {
    this.adjust = adjust;
  }

  list(folder: string): readonly FolderEntry[] {
    const listing = this.listingOf(folder);
    listing.interest = 'all';
    return listing.entries;
  }

  /** `base` is taken to be spelled as on the disk. `..` is resolved in the text, as Windows does it. */
  find(base: string, written: string, wantFolder: boolean): string | undefined {
    if (PLAIN_NAME.test(written)) return this.walk(this.listingOf(base), [written], wantFolder);
    if (sep === '/' && (DRIVE.test(written) || written.startsWith('\\\\'))) return undefined;
    const target = resolve(base, written.replaceAll('\\', '/'));
    const { root } = parse(target);
    const names = target.slice(root.length).split(sep).filter(Boolean);
    const { folder, depth } = sharedFolder(resolve(base), root, names);
    return this.walk(this.listingOf(folder), names.slice(depth), wantFolder);
  }

  check(): FolderChanges {
    const changes: FolderChanges = { added: new Set(), removed: new Set() };
    for (const listing of this.listings.values()) listing.refresh(changes);
    return changes;
  }

  /** Those whose content was asked for, less the missing ones. */
  listed(): string[] {
    return [...this.listings.values()].filter((it) => it.exists && it.interest === 'all').map((it) => it.path);
  }

  private walk(listing: Listing, names: readonly string[], wantFolder: boolean): string | undefined {
    const name = names[0];
    if (name === undefined) return wantFolder && listing.exists ? listing.path : undefined;
    const last = names.length === 1;
    if (last && !wantFolder) listing.interest = 'all';
    for (const entry of listing.matches(name)) {
      if (entry.isFolder !== (wantFolder || !last)) continue;
      const path = listing.pathOf(entry.name);
      const found = last ? path : this.walk(this.listingOf(path), names.slice(1), wantFolder);
      if (found !== undefined) return found;
    }
    return undefined;
  }

  private listingOf(folder: string): Listing {
    const known = this.listings.get(folder);
    if (known) return known;
    const path = resolve(folder);
    const listing = this.listings.get(path) ?? new Listing(path, this.adjust);
    this.listings.set(path, listing);
    return listing;
  }
}

/** The deepest folder that a path has in common with `base`. Its spelling needs no lookup. */
function sharedFolder(base: string, root: string, names: readonly string[]): { folder: string; depth: number } {
  const baseRoot = parse(base).root;
  if (baseRoot.toLowerCase() !== root.toLowerCase()) {
    return { folder: DRIVE.test(root) ? root.toUpperCase() : root, depth: 0 };
  }
  const own = base.slice(baseRoot.length).split(sep);
  let depth = 0;
  while (depth < own.length && own[depth] === names[depth]) depth++;
  return { folder: baseRoot + own.slice(0, depth).join(sep), depth };
}
