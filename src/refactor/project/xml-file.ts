// Edits a project's XML file as text, so that all else in it stays. The parser tells where each element is.
import { FileRefused } from '../../base/errors.ts';
import { refused } from '../../edit/change.ts';
import type { TextFile } from '../../edit/text/text-file.ts';
import { insertion, type TextEdit } from '../../edit/workspace-edit.ts';
import { decodeEntities, type Operand, parseXmlWithOffsets, type XmlElement } from '../../indexer/index.ts';

const ATTRIBUTE = /\s+([^\s=]+)\s*=\s*(["'])(.*?)\2/sy;
/** Semicolons separate a list's items, and quotes the words of a command. */
const LIST_ITEM = /(?:&#?\w+;|[^;"<>\r\n])+/g;

export function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
}

/** Replaces comments with blanks, so that offsets are preserved. */
function withoutComments(content: string): string {
  return content.replace(/<!--.*?-->/gs, (comment) => ' '.repeat(comment.length));
}

function descendantsOf(element: XmlElement): XmlElement[] {
  return element.children.flatMap((child) => [child, ...descendantsOf(child)]);
}

export class XmlFile {
  /** In the order of the text. */
  readonly elements: readonly XmlElement[];

  /** Throws QueryError. */
  constructor(readonly source: TextFile) {
    try {
      this.elements = descendantsOf(parseXmlWithOffsets(source.text));
    } catch (error) {
      if (!(error instanceof FileRefused)) throw error;
      throw refused(error.code, `${source.facts.shown} cannot be edited: ${error.message}.`);
    }
  }

  named(name: string): XmlElement[] {
    return this.elements.filter((element) => element.name === name);
  }

  private valueAt(start: number, end: number): Operand {
    return { value: decodeEntities(this.source.text.slice(start, end)), start, end };
  }

  /** The parser gives no offsets within a tag. */
  private startTag({ name, start }: XmlElement): { attributes: Map<string, Operand>; end: number } {
    const { text } = this.source;
    const attributes = new Map<string, Operand>();
    let end = start + 1 + name.length;
    ATTRIBUTE.lastIndex = end;
    for (let match = ATTRIBUTE.exec(text); match; match = ATTRIBUTE.exec(text)) {
      const [, key = '', , value = ''] = match;
      end = ATTRIBUTE.lastIndex;
      attributes.set(key, this.valueAt(end - 1 - value.length, end - 1));
    }
    return { attributes, end: text.indexOf('>', end) + 1 };
  }

  attribute(element: XmlElement, name: string): Operand | undefined {
    return this.startTag(element).attributes.get(name);
  }

  /** The items of the lists in an element's attributes and text. Most are lists of one. */
  itemsOf(element: XmlElement): Operand[] {
    const { text } = this.source;
    const tag = this.startTag(element);
    const content = { start: tag.end, end: element.children[0]?.start ?? text.lastIndexOf('<', element.end - 1) };
    return [...tag.attributes.values(), content].flatMap(({ start, end }) =>
      Array.from(withoutComments(text.slice(start, end)).matchAll(LIST_ITEM), ({ 0: item, index: at }) =>
        this.valueAt(start + at + item.length - item.trimStart().length, start + at + item.trimEnd().length),
      ),
    );
  }

  /** Adds lines below an element, at its indent. */
  after(element: XmlElement, lines: readonly string[]): TextEdit {
    return this.linesAt(element.end, this.source.indentAt(element.start), lines);
  }

  /** Adds lines as the last content of an element, at its indent. Undefined for one that is written `<Name/>`. */
  append(element: XmlElement, lines: readonly string[]): TextEdit | undefined {
    const { end } = this.startTag(element);
    if (end === element.end) return undefined;
    return this.linesAt(element.children.at(-1)?.end ?? end, this.source.indentAt(element.start), lines);
  }

  private linesAt(offset: number, indent: string, lines: readonly string[]): TextEdit {
    return insertion(offset, lines.map((line) => `\n${indent}${line}`).join(''));
  }
}
