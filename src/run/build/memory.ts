// A build folder's saved state: from which sources its units were compiled, and which warnings have been reported.
// Compilers compare time stamps in whole seconds, and miss changed options, forms, and inline or generic bodies.
import { readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { groupBy, reachableFrom } from '../../base/collections.ts';
import { keyOf } from '../../base/hash.ts';
import { ifPossible } from '../../base/if-possible.ts';
import { stemOf } from '../../base/paths.ts';
import { foldName, type Index, type IndexedUnit } from '../../indexer/index.ts';
import { type BuildFolder, emptyFolder, namesIn } from './folder.ts';
import type { Message } from './place.ts';

/** A hash of each unit's files, by the unit's main file. */
export type Stamps = Record<string, string>;

/** `key` identifies the warning and its routine; `source` tells two warnings with one key apart. */
type Known = [key: string, source: string];

interface Stored {
  format: typeof FORMAT;
  fingerprint: string;
  stamps: Stamps;
  /** The compiled units that existed at the start of a build that has not finished. */
  startedWith?: Record<string, number> | undefined;
  /** Absent until a build has come to its end. */
  last?: 'succeeded' | 'failed';
  /** By file, with the hash that it had. */
  warnings: Record<string, { hash: string | undefined; known: Known[] }>;
}

const FORMAT = 1;
const COMPILED_UNIT = /\.(ppu|dcu)$/i;
/** Units that use such code compile in copies of it. A false positive only costs time. */
const INLINE_OR_GENERIC = /\b(inline|generic)\b|\w ?<[\w ,:;.]+> ?[=(:;.]/i;

export function stampsOf(index: Index, units: readonly IndexedUnit[]): Stamps {
  const forms = new Map<string, string>();
  for (const [form, holders] of index.forms.candidates())
    for (const { file } of holders) forms.set(file, `${forms.get(file)}${index.files.hashOf(form)}`);
  return Object.fromEntries(
    units.map(({ file, scan }) => [file, keyOf(...scan.hashes.map(String), forms.get(file) ?? '')]),
  );
}

function unitKey(file: string): string {
  return foldName(stemOf(file));
}

export class BuildMemory {
  readonly isFirst: boolean;
  private readonly file: string;
  private readonly stored: Stored;

  /** A file that is damaged, or of another format, costs one full build. */
  constructor(private readonly folder: BuildFolder) {
    this.file = path.join(folder.top, 'memory.json');
    const stored = this.read();
    this.isFirst = stored?.last === undefined;
    this.stored = stored ?? { format: FORMAT, fingerprint: '', stamps: {}, warnings: {} };
  }

  /** Whether an earlier build failed, was cut off, or had other sources. */
  isOutOfDate(stamps: () => Stamps): boolean {
    return (
      !this.isFirst &&
      (this.stored.last === 'failed' || this.stored.startedWith !== undefined || this.changedFiles(stamps()).length > 0)
    );
  }

  /** Deletes the compiled units that must not be used again. */
  start(index: Index, units: readonly IndexedUnit[], stamps: Stamps, compilerFingerprint: string): void {
    const { stored, folder } = this;
    const fingerprint = keyOf(compilerFingerprint);
    if (stored.fingerprint !== fingerprint) for (const each of [folder.units, folder.packages]) emptyFolder(each);
    const changed = this.changedFiles(stamps);
    const stale = new Set(changed.map(unitKey));
    const compiled = Object.entries(this.compiledUnits());
    const holdCopies = compiled.some(([file]) => /\.ppu$/i.test(file))
      ? usersOfExpanded(index, units, changed)
      : new Set();
    for (const [file, time] of compiled) {
      // A cancelled build's output may be truncated, and its warnings were never reported.
      const isUnfinished = stored.startedWith !== undefined && stored.startedWith[file] !== time;
      if (isUnfinished || stale.has(unitKey(file)) || holdCopies.has(unitKey(file))) rmSync(file, { force: true });
    }
    Object.assign(stored, { fingerprint, stamps, startedWith: this.compiledUnits() });
    this.write();
  }

  /** Returns the warnings and hints that the build before did not have, and how many others there are. */
  finish(index: Index, warnings: readonly Message[], succeeded: boolean): { fresh: Message[]; known: number } {
    const { stored } = this;
    const recompiled = new Set(this.written().map(unitKey));
    const hashOf = (file: string): string | undefined =>
      index.units.of(file).length > 0 ? index.files.hashOf(file) : undefined;
    const fresh: Message[] = [];
    for (const file of new Set([...Object.keys(stored.warnings), ...warnings.map((each) => each.file)])) {
      const before = stored.warnings[file] ?? { hash: hashOf(file), known: [] };
      const now = warnings.filter((each) => each.file === file);
      const { added, unmatched } = match(now, before.known);
      fresh.push(...added);
      // A compiler does not repeat the warnings of a unit that it did not recompile, or did not finish.
      const holders = index.units.of(file);
      const wasCompiled = holders.some((unit) => recompiled.has(unitKey(unit.file)));
      const isMain = holders.some(({ kind }) => kind !== 'unit');
      const isSettled = wasCompiled || (succeeded && (now.length > 0 || isMain || before.hash !== hashOf(file)));
      const known = [...now.map(knownOf), ...(isSettled ? [] : unmatched)];
      if (known.length === 0) delete stored.warnings[file];
      else stored.warnings[file] = { hash: isSettled ? hashOf(file) : before.hash, known };
    }
    Object.assign(stored, { last: succeeded ? 'succeeded' : 'failed', startedWith: undefined });
    this.write();
    const total = Object.values(stored.warnings).reduce((count, { known }) => count + known.length, 0);
    return { fresh, known: total - fresh.length };
  }

  /** Deletes all compiled units but these. A compiler would reuse a stray one even without its source. */
  keepOnly(units: readonly IndexedUnit[]): void {
    const kept = new Set(units.map(({ file }) => unitKey(file)));
    for (const file of this.written())
      if (path.dirname(file) === this.folder.units && !kept.has(unitKey(file))) rmSync(file, { force: true });
  }

  private written(): string[] {
    const { startedWith = {} } = this.stored;
    return Object.entries(this.compiledUnits()).flatMap(([file, time]) => (startedWith[file] === time ? [] : file));
  }

  private changedFiles(stamps: Stamps): string[] {
    const before = this.stored.stamps;
    return [...new Set([...Object.keys(before), ...Object.keys(stamps)])].filter(
      (file) => before[file] !== stamps[file],
    );
  }

  /** With the times at which they were written. */
  private compiledUnits(): Record<string, number> {
    const { units, packages } = this.folder;
    const folders = [units, ...namesIn(packages).map((name) => path.join(packages, name))];
    const files = folders.flatMap((each) =>
      namesIn(each).flatMap((name) => (COMPILED_UNIT.test(name) ? path.join(each, name) : [])),
    );
    return Object.fromEntries(files.map((file) => [file, statSync(file).mtimeMs]));
  }

  private read(): Stored | undefined {
    const stored: Stored | undefined = ifPossible(() => JSON.parse(readFileSync(this.file, 'utf8')));
    return stored?.format === FORMAT && stored.stamps && stored.warnings ? stored : undefined;
  }

  private write(): void {
    writeFileSync(`${this.file}.new`, JSON.stringify(this.stored));
    renameSync(`${this.file}.new`, this.file);
  }
}

/** The keys of the units that use, however indirectly, a changed unit with inline or generic code. */
function usersOfExpanded(index: Index, units: readonly IndexedUnit[], changed: readonly string[]): Set<string> {
  const files = new Set(changed);
  const expanded = units.filter(
    (unit) => files.has(unit.file) && INLINE_OR_GENERIC.test(index.units.compiledText(unit)),
  );
  if (expanded.length === 0) return new Set();
  const entries = units.flatMap(({ file, uses }) => uses.map((use) => ({ user: file, used: use.file ?? '' })));
  const users = groupBy(entries, ({ used }) => used);
  const starts = expanded.map(({ file }) => file);
  return new Set(reachableFrom(starts, (file) => (users.get(file) ?? []).map(({ user }) => user)).map(unitKey));
}

function knownOf({ code, text, container, source }: Message): Known {
  return [[code, text, container].join('\n'), source?.replace(/\s+/g, '') ?? ''];
}

/** Lines move and are edited, so warnings are matched first with their line's text, and then without. */
function match(now: readonly Message[], known: readonly Known[]): { added: Message[]; unmatched: Known[] } {
  const unmatched = [...known];
  const take = (message: Message, needsSource: boolean): boolean => {
    const [key, source] = knownOf(message);
    const at = unmatched.findIndex((each) => each[0] === key && (!needsSource || each[1] === source));
    return at >= 0 && unmatched.splice(at, 1).length > 0;
  };
  const added = now.filter((message) => !take(message, true)).filter((message) => !take(message, false));
  return { added, unmatched };
}
