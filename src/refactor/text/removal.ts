// Takes declarations out of a file, and with them what they leave empty: a `var`, a visibility section, a conditional.

import { groupBy } from '../../base/collections.ts';
import type { FileEdit, TextEdit } from '../../edit/workspace-edit.ts';
import { isCode, isConditional, isDirective, type Token, type TokenBranch } from '../../indexer/index.ts';
import type { Code } from './code.ts';
import { codeBeside, DESIGNER_REMARK, type Extent, SECTION_WORDS, startsDeclaration } from './extent.ts';
import { branchesOf } from './tokens.ts';

const VISIBILITY_WORDS = new Set(['private', 'protected', 'public', 'published', 'automated']);

class Removal {
  private readonly gone = new Set<number>();
  private readonly additions: TextEdit[] = [];

  constructor(private readonly code: Code) {}

  drop(first: number, last = first): void {
    for (let place = first; place <= last; place++) this.gone.add(place);
  }

  /** The nearest token that stays and fits. */
  private kept(place: number, step: 1 | -1, fits: (token: Token) => boolean = isCode): number {
    const stays = (token: Token, at: number): boolean => !this.gone.has(at) && fits(token);
    return step > 0 ? this.code.next(place + 1, stays) : this.code.previous(place, stays);
  }

  private keyAt(place: number): string {
    return this.code.tokens[place]?.key ?? '';
  }

  /** An item of a list goes with a comma, of its own branch if it can. */
  dropItem(head: number, tail: number): void {
    this.drop(head, tail);
    const commas = [this.kept(tail, 1), this.kept(head, -1)].filter((place) => this.keyAt(place) === ',');
    const comma = commas.find((place) => this.code.at(place).branch === this.code.at(head).branch) ?? commas[0];
    if (comma !== undefined) this.drop(comma);
  }

  /** Drops the keyword above a removed declaration, where no other follows it in every configuration. */
  dropKeyword(head: number): void {
    const { code } = this;
    const { branch } = code.at(head);
    // Other declarations may stand between the two, under conditions that this one did not have.
    const keyword = this.kept(head, -1, (token) => isCode(token) && isAround(token.branch, branch));
    if (!SECTION_WORDS.has(this.keyAt(keyword))) return;
    const home = code.at(keyword).branch;
    const covered = new Set<TokenBranch | undefined>();
    const starts: Token[] = [];
    for (let place = keyword; ; ) {
      place = this.kept(place, 1, (token) => isCode(token) || token.kind === 'include');
      const token = code.tokens[place];
      if (!token || token.kind === 'include') return;
      if (branchesOf(token.branch).some((outer) => covered.has(outer))) continue;
      const isCertain = isAround(token.branch, home);
      if (startsDeclaration(code, place)) {
        if (isCertain) return;
        starts.push(token);
      }
      if (isCertain) break;
      covered.add(token.branch);
    }
    const before = codeBeside(code, keyword, -1);
    const first =
      this.keyAt(before) === 'class' && this.keyAt(keyword).endsWith('var') && this.startsMember(before)
        ? before
        : keyword;
    const { text } = code.source;
    this.drop(first, keyword);
    for (const { start } of starts)
      this.additions.push({ start, end: start, text: `${text.slice(code.at(first).start, code.at(keyword).end)} ` });
  }

  /** In `T = class var X: Y;`, the word `class` is the type's. */
  private startsMember(place: number): boolean {
    return !['=', 'packed'].includes(this.keyAt(codeBeside(this.code, place, -1)));
  }

  dropVisibility(head: number): void {
    const { code } = this;
    const counts = (token: Token): boolean => token.kind !== 'comment' || !DESIGNER_REMARK.test(token.text);
    const [word, next] = [this.kept(head, -1, counts), this.kept(head, 1, counts)];
    const ends = [...VISIBILITY_WORDS, 'strict', 'end'].includes(this.keyAt(next)) && !startsDeclaration(code, next);
    // The IDE's remark says that the section is meant to be there.
    if (!VISIBILITY_WORDS.has(this.keyAt(word)) || !ends || this.kept(word, 1, () => true) !== next) return;
    const before = codeBeside(code, word, -1);
    if (this.keyAt(before) !== 'strict') this.drop(word);
    else if (before === word - 1) this.drop(before, word);
  }

  /** Drops the conditionals and regions around a place that hold nothing now. */
  dropEnclosures(head: number): void {
    const { code } = this;
    const isBound = ({ kind }: Token): boolean => kind !== 'else';
    for (;;) {
      const [open, close] = [this.kept(head, -1, isBound), this.kept(head, 1, isBound)];
      const [opener, closer] = [code.tokens[open], code.tokens[close]];
      if (!opener || !closer) return;
      const isRegion = isDirective(opener, 'region') && isDirective(closer, 'endregion');
      if (!isRegion && !(opener.kind === 'if' && closer.kind === 'endif')) return;
      const remark = code.tokens[close + 1];
      this.drop(open, remark?.kind === 'comment' && remark.line === closer.line ? close + 1 : close);
    }
  }

  private cutOf(first: number, last: number): TextEdit {
    const { source, tokens } = this.code;
    const { text } = source;
    const [{ start }, { end }] = [this.code.at(first), this.code.at(last)];
    const [previous, following] = [tokens[first - 1], tokens[last + 1]];
    if (following && following.start <= source.lineEnd(end)) {
      const isClosing = /^[,;:)\]]$/.test(following.key) && !source.startsLine(start);
      return { start: isClosing ? (previous?.end ?? start) : start, end: following.start, text: '' };
    }
    if (previous && !source.startsLine(start)) return { start: previous.end, end, text: '' };
    const from = source.lineStart(start);
    const below = following ? source.lineStart(following.start) : text.length;
    const nextLine = Math.min(below, source.nextLineStart(end));
    // Of the blank lines on both sides, those above stay.
    const isBlankAbove = source.hasBlankLine(previous?.end ?? 0, from);
    const opensSection = !!previous && (SECTION_WORDS.has(previous.key) || VISIBILITY_WORDS.has(previous.key));
    const takesBlanks = isBlankAbove || (opensSection && startsDeclaration(this.code, this.kept(last, 1)));
    return { start: from, end: takesBlanks ? below : nextLine, text: '' };
  }

  edits(): TextEdit[] {
    const places = [...this.gone].sort((a, b) => a - b);
    const firsts = places.filter((place) => !this.gone.has(place - 1));
    const lasts = places.filter((place) => !this.gone.has(place + 1));
    return [...firsts.map((first, i) => this.cutOf(first, lasts[i] as number)), ...this.additions];
  }
}

function isAround(outer: TokenBranch | undefined, inner: TokenBranch | undefined): boolean {
  return !outer || branchesOf(inner).includes(outer);
}

function isEnumValue({ code, head, tail }: Extent): boolean {
  const keyBeside = (place: number, step: 1 | -1): string => code.tokens[codeBeside(code, place, step)]?.key ?? '';
  const isLastField = code.tokens.slice(head, tail + 1).some(({ key }) => key === ':');
  return !isLastField && !isConditional(code.at(tail)) && /^[,)]$/.test(keyBeside(tail, 1));
}

/** The extents must be of one file. The edits are for `TextFile.spliced`, so that others can be added to them. */
export function removalEdits(extents: readonly Extent[]): TextEdit[] {
  const [{ code } = {}] = extents;
  if (!code) return [];
  const removal = new Removal(code);
  const names = new Set(extents.map(({ listed }) => listed?.name));
  const staysInPart = ({ listed }: Extent): boolean => !!listed && !listed.names.every((name) => names.has(name));
  const wholes = extents.filter((extent) => !staysInPart(extent) && !isEnumValue(extent));
  for (const { first, last } of wholes) removal.drop(first, last);
  for (const extent of extents) {
    const { listed, first, tail } = extent;
    if (listed && staysInPart(extent)) removal.dropItem(listed.name, listed.name);
    else if (isEnumValue(extent)) removal.dropItem(first, tail);
  }
  for (const { head, listed } of extents) removal.dropEnclosures(listed?.name ?? head);
  for (const { head } of wholes) {
    removal.dropKeyword(head);
    removal.dropEnclosures(head);
    removal.dropVisibility(head);
  }
  return removal.edits();
}

/** One edit for each file that the extents lie in. */
export function removalOf(extents: readonly Extent[]): FileEdit[] {
  return [...groupBy(extents, ({ code }) => code.source.facts.file).values()].flatMap(
    (inFile) => inFile[0]?.code.source.spliced(removalEdits(inFile)).edit ?? [],
  );
}
