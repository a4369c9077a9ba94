// The answer of `outline`. A large unit gets names instead of signatures, and then its largest types lose members.

import path from 'node:path';
import { runsOf } from '../../base/collections.ts';
import { clipped, counted, someOf } from '../../base/words.ts';
import { qualifiedName } from '../../indexer/index.ts';
import { type Outline, type OutlineEntry, SECTIONS } from '../../query/navigate/outline.ts';
import type { FileRange } from '../../query/navigate/spans.ts';
import { kindOf } from '../../query/targets/kinds.ts';
import { BUILTIN_NOTE, LOOSE_NOTE, onlyInNote, withNotes, writePacked } from '../answer/lists.ts';
import { type AnswerWriter, MAX_ANSWER_LENGTH } from '../answer/writer.ts';

/** With more entries than this, signatures cost more than they tell. */
const MAX_ENTRIES_WITH_SIGNATURES = 120;
/** Names and numbers take more tokens for their length than code does. */
const MAX_NAMES_LENGTH = MAX_ANSWER_LENGTH * 0.7;
const MAX_HEADLINE_LENGTH = 160;
const NAMES_IN_NOTES = 5;
const MAX_USES = 100;
/** More declarations than these from an include that several units share are only counted. */
const MAX_SHARED_ENTRIES = 20;
/** Which visibilities stay listed in each round of collapsing the outline. */
const KEPT_WHEN_FOLDING: ((visibility: string) => boolean)[] = [
  (visibility) => !visibility.endsWith('private'),
  (visibility) => !visibility.endsWith('protected'),
  () => false,
];

function flattened(entries: readonly OutlineEntry[]): OutlineEntry[] {
  return entries.flatMap((entry) => [entry, ...flattened(entry.children)]);
}

function isEnum({ symbol }: OutlineEntry): boolean {
  return kindOf(symbol) === 'enum';
}

/** A method of a type that is not declared has the type's name only in its header. */
function nameOf({ symbol }: OutlineEntry): string {
  const owners = symbol.kind === 'routine' ? symbol.qualifiers : [];
  return [...owners, symbol.name].map(({ text }) => text).join('.');
}

class OutlineWriter {
  /** The collapsed entries, each with the members that are still shown. */
  readonly folded = new Map<OutlineEntry, OutlineEntry[]>();
  readonly hasSignatures: boolean;

  constructor(
    private readonly writer: AnswerWriter,
    /** The file that bare line numbers are in. */
    private file: string,
    entries: readonly OutlineEntry[],
  ) {
    const all = flattened(entries);
    this.hasSignatures = all.filter(({ symbol }) => symbol.kind !== 'enumValue').length <= MAX_ENTRIES_WITH_SIGNATURES;
    if (writer.limit === undefined) this.foldLargest(entries);
  }

  private foldLargest(entries: readonly OutlineEntry[]): void {
    const lengthOf = (some: readonly OutlineEntry[]): number =>
      flattened(some).reduce((sum, entry) => sum + this.briefText(entry).length + 2, 0);
    const headings = entries.filter(({ children }) => children.length > 0).length;
    let length = lengthOf(entries) + headings * 30;
    const largest = entries
      .map((entry) => ({ entry, size: lengthOf(entry.children) }))
      .sort((first, second) => second.size - first.size);
    for (const keeps of KEPT_WHEN_FOLDING) {
      for (const { entry } of largest) {
        if (length <= MAX_NAMES_LENGTH) return;
        const before = this.folded.get(entry) ?? entry.children;
        const kept = before.filter(({ symbol }) => keeps(symbol.visibility));
        if (kept.length < before.length) this.folded.set(entry, kept);
        length -= lengthOf(before) - lengthOf(kept);
      }
    }
  }

  rangeText({ file, first, last }: FileRange): string {
    return `${file === this.file ? '' : `${path.basename(file)}:`}${first}${last > first ? `-${last}` : ''}`;
  }

  private withBody(text: string, { body, onlyIn, when }: OutlineEntry): string {
    return withNotes(body ? `${text} >${this.rangeText(body)}` : text, when ?? onlyInNote(onlyIn));
  }

  private briefText(entry: OutlineEntry): string {
    const name = nameOf(entry);
    return this.withBody(entry.symbol.kind === 'enumValue' ? name : `${entry.line} ${name}`, entry);
  }

  private fullText(entry: OutlineEntry): string {
    const { symbol, children, line } = entry;
    const headline = isEnum(entry) ? `${nameOf(entry)} = enum` : this.writer.headline(symbol);
    const named = symbol.parent ? headline : headline.replace(` ${symbol.name.text}`, () => ` ${nameOf(entry)}`);
    const text = this.withBody(`${line} ${clipped(named, MAX_HEADLINE_LENGTH)}`, entry);
    const kept = this.folded.get(entry);
    return kept ? `${text} (${kept.length} of ${counted(children.length, 'member')} shown)` : text;
  }

  /** The word before a run of entries that share a line; undefined for one that gets its own. */
  private runOf(entry: OutlineEntry): string | undefined {
    const { symbol, children } = entry;
    if (symbol.kind === 'enumValue') return 'values';
    if (this.hasSignatures || children.length > 0) return undefined;
    return symbol.kind === 'routine' ? (symbol.owner ? 'method' : 'routine') : kindOf(symbol);
  }

  /** `home` is the file that was asked about. */
  writeSection(entries: readonly OutlineEntry[], home: string): void {
    const { writer } = this;
    for (const run of runsOf(entries, ({ file }) => file)) {
      const [{ file }, all] = [run[0], flattened(run)];
      const isLong = writer.limit === undefined && file !== home && all.length > MAX_SHARED_ENTRIES;
      if (isLong && writer.isSharedInclude(file)) {
        for (const entry of all) writer.row({ ...entry, role: 'declaration' });
        const names = someOf(run.map(nameOf), NAMES_IN_NOTES);
        writer.line(
          `${counted(all.length, 'declaration')} from ${writer.path(file)}, which has its own outline: ${names}`,
        );
      } else this.write(run, '');
    }
  }

  private write(entries: readonly OutlineEntry[], indent: string): void {
    let visibility = 'public';
    for (const run of runsOf(entries, (one) => `${this.runOf(one)}:${one.symbol.visibility}:${one.file}`)) {
      const [first] = run;
      const { hasRoom } = this.writer;
      if (hasRoom && first.file !== this.file) this.writer.line(`In ${this.writer.path(first.file)}:`);
      this.file = first.file;
      if (hasRoom && first.symbol.visibility !== visibility) this.writer.line(indent + first.symbol.visibility);
      visibility = first.symbol.visibility;
      const word = this.runOf(first);
      const items = run.map((entry) => ({ row: { ...entry, role: 'declaration' }, text: this.briefText(entry) }));
      if (word) writePacked(this.writer, `${indent}${word}:`, items);
      for (const entry of word ? [] : run) {
        if (this.writer.row({ ...entry, role: 'declaration' })) this.writer.line(indent + this.fullText(entry));
        this.write(this.folded.get(entry) ?? entry.children, `${indent} `);
      }
    }
  }
}

function writeNotes(writer: AnswerWriter, { syntaxErrors, missingIncludes }: Outline): void {
  const spots = syntaxErrors.map((spot) => writer.spot(spot));
  const gaps = [
    ...(spots.length > 0 ? [`syntax errors at ${someOf(spots, NAMES_IN_NOTES)}`] : []),
    ...(missingIncludes.length > 0 ? [`missing includes ${someOf(missingIncludes, NAMES_IN_NOTES)}`] : []),
  ];
  if (gaps.length > 0) writer.line(`Declarations may be missing: ${gaps.join('; ')}.`);
}

function headerOf(writer: AnswerWriter, { file, kind, unitNames, entries }: Outline): string {
  const all = flattened(entries);
  const names = someOf(unitNames, NAMES_IN_NOTES);
  const size = `${writer.path(file)}, ${counted(writer.lines(file).length, 'line')}`;
  const legend = all.some(({ body }) => body) ? "; > gives the body's lines" : '';
  return withNotes(
    `${kind === 'include' ? 'include of' : kind} ${names} (${size}): ${counted(all.length, 'declaration')}${legend}`,
    writer.isBuiltin(file) && BUILTIN_NOTE,
    writer.isLoose(file) && LOOSE_NOTE,
  );
}

export function renderOutline(writer: AnswerWriter, found: Outline): void {
  const entryWriter = new OutlineWriter(writer, found.file, found.entries);
  writer.line(headerOf(writer, found));
  for (const section of SECTIONS) {
    const uses = found.uses[section];
    const entries = found.entries.filter((entry) => entry.section === section);
    if (writer.hasRoom && found.kind === 'unit' && uses.length + entries.length > 0) writer.line(section);
    if (writer.hasRoom && uses.length > 0) writer.line(`uses ${someOf(uses, MAX_USES)}`);
    entryWriter.writeSection(entries, found.file);
  }
  for (const block of found.blocks) writer.line(`${entryWriter.rangeText(block)} ${block.kind} block`);
  writeNotes(writer, found);
  const folded = [...entryWriter.folded.keys()];
  const example = folded[0] ? `members ${qualifiedName(folded[0].symbol)}` : 'members of a type';
  const what = folded.length > 0 ? 'Signatures and the other members' : 'Signatures';
  const isAbridged = writer.limit !== 0 && (!entryWriter.hasSignatures || folded.length > 0);
  if (isAbridged) writer.footer = `${what}: pass lines, or ask ${example}.`;
  writer.total = flattened(found.entries).length;
}
