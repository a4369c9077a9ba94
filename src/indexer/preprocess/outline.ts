// Finds a module's header, uses clauses, `implementation` and final `end.` without parsing it.
import { DOT, type Lexer, NAME_PART_PATTERN, NAME_PATTERN, type TokenKind, wordHash } from './lexer.ts';
import { type MergeMarker, mergeMarkersIn } from './merge-markers.ts';
import type { UnitText, UsedUnit } from './model.ts';

export const ASM = wordHash('asm');
export const END = wordHash('end');
export const USES = wordHash('uses');
export const IMPLEMENTATION = wordHash('implementation');
const SEMICOLON = 59;

/** Words that start whatever follows a list that was left half-typed. */
export const SECTION_WORDS = [
  'asm begin class const constructor destructor end exports finalization function implementation initialization',
  'interface label procedure resourcestring threadvar type uses var',
]
  .join(' ')
  .replaceAll(' ', '|');
const SECTION_WORD = `(?:${SECTION_WORDS})(?!${NAME_PART_PATTERN})`;
const PART = `&*${NAME_PATTERN}`;
// Groups repeat a bounded number of times, since each repetition uses the regex engine's stack.
const DOTTED_NAME = String.raw`(?!${SECTION_WORD})${PART}(?:\s?\.(?: |\n(?!${SECTION_WORD}))?${PART}){0,99}`;

const HEADER = new RegExp(String.raw`^(unit|program|library|package)(?!${NAME_PART_PATTERN})\s?(${DOTTED_NAME})?`, 'i');
/** A stray word above the header must not turn a unit into a program, which would hide all that it exports. */
const LATE_UNIT_HEADER = new RegExp(String.raw`(?<=\s)(unit)\s(${DOTTED_NAME})`, 'i');
const LIST_ITEM = new RegExp(
  String.raw`([\s,]*)(${DOTTED_NAME})\.?(?:\sin(?!${NAME_PART_PATTERN})\s?(?:'([^'\n]*(?:''[^'\n]*){0,99})'?)?)?`,
  'iy',
);
/** A semicolon that no further entry follows, or whatever comes after the clause. */
const LIST_END = new RegExp(
  String.raw`[\s,]*(?:;(?![\s;]*(?:,|${DOTTED_NAME}\s?(?:[,;]|in\s?')))|${SECTION_WORD}(?![,;]|\.\w)|$)`,
  'iy',
);
const PACKAGE_CLAUSE = /(?<=[\s;])(?:requires|contains)(?=[\s&])/gi;

type Outline = Pick<
  UnitText,
  'header' | 'implementationAt' | 'interfaceUses' | 'implementationUses' | 'requires' | 'hasUnreadUses'
>;

export class OutlineTracker {
  inAsm = false;
  inUses = false;
  /** The final `end.` has been seen. */
  finished = false;
  previous: 'dot' | 'end' | 'other' = 'other';
  implementationAt: number | undefined;
  private readonly usesEnds: number[] = [];

  /** Changes with whatever `see` notes, but for the previous token. */
  get landmarks(): string {
    return `${this.usesEnds.length} ${this.implementationAt} ${this.inAsm} ${this.finished}`;
  }

  /** Takes each compiled token. `end` is the offset just past it in the output. */
  see(kind: TokenKind, lexer: Lexer, end: number, startsLine: boolean): void {
    const previous = this.previous;
    this.previous = 'other';
    if (kind === 'word') {
      const isMember = previous === 'dot' && !(startsLine && this.inUses);
      if (!isMember) this.seeWord(lexer, end);
    } else if (kind === 'symbol') {
      const code = lexer.codes[lexer.start];
      if (code === SEMICOLON) this.inUses = false;
      if (code !== DOT) return;
      this.finished = previous === 'end' && lexer.codes[lexer.end] !== DOT;
      this.previous = 'dot';
    }
  }

  private seeWord(lexer: Lexer, end: number): void {
    if (lexer.isWord(END, 3)) {
      if (this.inAsm && lexer.isAsmLabel()) return;
      this.inAsm = false;
      this.previous = 'end';
    } else if (this.inAsm) {
      return;
    } else if (lexer.isWord(ASM, 3)) {
      this.inAsm = true;
    } else if (lexer.isWord(USES, 4)) {
      this.inUses = true;
      this.usesEnds.push(end);
    } else if (lexer.isWord(IMPLEMENTATION, 14)) {
      this.inUses = false;
      this.implementationAt ??= end - 14;
    }
  }

  /** `text` is the output so far. */
  read(text: string): Outline {
    const match = HEADER.exec(text) ?? (this.implementationAt === undefined ? null : LATE_UNIT_HEADER.exec(text));
    const kind = match?.[1]?.toLowerCase() as NonNullable<UnitText['header']>['kind'] | undefined;
    const implementationAt = kind === 'unit' ? (this.implementationAt ?? text.length) : 0;
    const outline: Outline = { implementationAt, interfaceUses: [], implementationUses: [], requires: [] };
    if (kind) outline.header = { kind, name: plainName(match?.[2] ?? '') };
    if (kind === 'package') readPackageClauses(text, match?.[0].length ?? 0, outline);
    for (const end of this.usesEnds) {
      readList(text, end, end <= implementationAt ? outline.interfaceUses : outline.implementationUses);
    }
    // None below the end of the last clause can matter.
    const markers = mergeMarkersIn(text, 0, text.indexOf(';', this.usesEnds.at(-1)) + 1 || text.length);
    if (this.usesEnds.some((end) => faultOfUses(text, end, markers))) outline.hasUnreadUses = true;
    return outline;
  }
}

function readPackageClauses(text: string, from: number, outline: Outline): void {
  PACKAGE_CLAUSE.lastIndex = from;
  for (let clause = PACKAGE_CLAUSE.exec(text); clause; clause = PACKAGE_CLAUSE.exec(text)) {
    const requires = clause[0].toLowerCase() === 'requires';
    const list = requires ? outline.requires : outline.implementationUses;
    PACKAGE_CLAUSE.lastIndex = readList(text, PACKAGE_CLAUSE.lastIndex, list, requires ? 'contains' : undefined);
  }
}

/** Goes on past missing and doubled commas. Returns where the list ends. */
export function readList(text: string, from: number, list: UsedUnit[], stopWord?: string): number {
  let end = from;
  LIST_ITEM.lastIndex = from;
  for (let item = LIST_ITEM.exec(text); item; item = LIST_ITEM.exec(text)) {
    const [, lead = '', written = '', path] = item;
    if (written.toLowerCase() === stopWord) break;
    const used: UsedUnit = { name: plainName(written), at: item.index + lead.length };
    if (path !== undefined) used.path = path.replaceAll("''", "'");
    list.push(used);
    end = LIST_ITEM.lastIndex;
  }
  return end;
}

export type UsesFault = 'uses-clause-broken' | 'uses-clause-in-conflict';

/**
 * What is wrong with the uses clause whose list starts at `from`, if its units are uncertain. An unfinished list is no
 * fault, as all its entries were read.
 */
export function faultOfUses(text: string, from: number, markers: readonly MergeMarker[]): UsesFault | undefined {
  LIST_END.lastIndex = readList(text, from, []);
  const isWhole = LIST_END.test(text);
  const above = markers.findLast(({ at }) => at < from);
  const below = markers.find(({ at }) => at > from);
  const holdsMarker = !isWhole && below !== undefined && !text.slice(from, below.at).includes(';');
  if (holdsMarker || (above && above.sign !== '>')) return 'uses-clause-in-conflict';
  return isWhole ? undefined : 'uses-clause-broken';
}

function plainName(written: string): string {
  return written.replace(/[\s&]/g, '');
}
