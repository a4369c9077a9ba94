// Finds the text that decides what a name means: its qualifiers, its arguments, and the enclosing `with`s. It works on
// a unit's compiled text, as statements are not kept once they are bound.
import { bisect, lazy } from '../../base/collections.ts';
import { isReservedWord } from '../../indexer/index.ts';

export interface Stretch {
  start: number;
  end: number;
}

const OPENING: Readonly<Record<string, string>> = { ')': '(', ']': '[', '>': '<' };
const NAME_CHARACTER = /[\p{L}\p{N}_&]/u;

export class Designators {
  /** Strings are blanked, so that no bracket or word in one counts. */
  readonly text: string;
  private readonly withs = lazy(() => this.findWiths());
  private readonly headers = lazy(() =>
    [...this.text.matchAll(/\b(?:procedure|function)\s&?([\p{L}\w]+)/giu)].reverse(),
  );

  constructor(compiledText: string) {
    this.text = compiledText.replace(/'[^'\n]*'/g, (string) => "'".repeat(string.length));
  }

  /** The start of `A.B(1)[2].Name`, from that of `Name`. */
  startOf(name: number): number {
    const { text } = this;
    let start = name;
    for (let at = this.back(start); text[at - 1] === '.' && text[at - 2] !== '.'; at = this.back(start)) {
      start = at - 1;
      for (at = this.back(start); text[at - 1] === '^' || OPENING[text[at - 1] ?? '']; at = this.back(start))
        start = text[at - 1] === '^' ? at - 1 : this.openingOf(at - 1);
      let word = at;
      while (NAME_CHARACTER.test(text[word - 1] ?? '')) word--;
      if (word < at && !isReservedWord(text.slice(word, at).toLowerCase())) start = word;
    }
    return start;
  }

  /** The end of the brackets that open at an offset, if any do. */
  endOfBrackets(offset: number): number {
    const start = /\s/.test(this.text[offset] ?? '') ? offset + 1 : offset;
    if (this.text[start] !== '(') return offset;
    let at = start;
    for (let depth = 0; at < this.text.length && (at === start || depth > 0); at++)
      depth += Number(this.text[at] === '(') - Number(this.text[at] === ')');
    return at;
  }

  /** The heads of the `with` statements around an offset. */
  withsAround(offset: number): Stretch[] {
    return this.withs().filter(({ end, bodyEnd }) => end <= offset && offset < bodyEnd);
  }

  /** The folded name in the last routine header before an offset. */
  routineBefore(offset: number): string | undefined {
    const headers = this.headers();
    return headers[bisect(headers, ({ index }) => index < offset)]?.[1]?.toLowerCase();
  }

  private back(offset: number): number {
    return /\s/.test(this.text[offset - 1] ?? '') ? offset - 1 : offset;
  }

  private openingOf(closing: number): number {
    const closer = this.text[closing] as string;
    let at = closing;
    for (let depth = 1; depth > 0 && at > 0; ) {
      at--;
      depth += Number(this.text[at] === closer) - Number(this.text[at] === OPENING[closer]);
    }
    return at;
  }

  private findWiths(): (Stretch & { bodyEnd: number })[] {
    return Array.from(this.text.matchAll(/\bwith\b[^;]*?\bdo\b/gi), ({ 0: head, index: start }) => {
      const blocks = /\b(begin|case|try|asm|repeat)\b|\b(end|until)\b|;/gi;
      blocks.lastIndex = start + head.length;
      let depth = 0;
      let match = blocks.exec(this.text);
      for (; match && (match[1] || depth > 0); match = blocks.exec(this.text))
        depth += Number(Boolean(match[1])) - Number(Boolean(match[2]));
      return { start, end: start + head.length, bodyEnd: match?.index ?? this.text.length };
    });
  }
}
