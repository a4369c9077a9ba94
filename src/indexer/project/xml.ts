// Reads XML project files into a plain tree that keeps the order of elements.

import { createRequire } from 'node:module';
import type * as FastXml from 'fast-xml-parser';
import { lazy } from '../../base/collections.ts';
import { FileRefused } from '../../base/errors.ts';
import type { Disk } from '../source/disk.ts';
import { ParseCache, readProjectText } from './reading.ts';

export interface XmlElement {
  name: string;
  attributes: ReadonlyMap<string, string>;
  children: XmlElement[];
  text: string;
  /** From its `<` to past its last `>`. Only `parseXmlWithOffsets` sets them. */
  start: number;
  end: number;
}

type ParsedNode = Record<string | symbol, unknown>;

const ATTRIBUTES = ':@';
const TEXT = '#text';
const CDATA = '#cdata';
const ENTITIES = new Map(Object.entries({ lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" }));
const LAST_CODE_POINT = 0x10ffff;

const documents = new ParseCache<XmlElement>();

const library = lazy(() => {
  const { XMLParser, XMLValidator } = createRequire(import.meta.url)('fast-xml-parser') as typeof FastXml;
  const options = {
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: '@',
    parseTagValue: false,
    trimValues: false,
    // Entities that a file declares itself can grow without bound, and project files have none.
    processEntities: false,
    ignoreDeclaration: true,
    ignorePiTags: true,
    cdataPropName: CDATA,
    jPath: false,
  };
  return { XMLParser, options, validate: XMLValidator.validate, offsets: XMLParser.getMetaDataSymbol() as symbol };
});

/**
 * The file's root element, which must have the given name, and must not be changed. The element `emptied` is not parsed: by
 * default the IDE's own section of a `.dproj`, which means nothing to MSBuild and is often most of the file. Throws
 * FileRefused.
 */
export function readXml(disk: Disk, file: string, rootName: string, emptied = 'ProjectExtensions'): XmlElement {
  const parse = (): XmlElement => parseXml(withEmpty(emptied, readProjectText(disk, file)).trimStart());
  const root = childAt(documents.get(disk, file, `${disk.hashOf(file)} ${emptied}`, parse), rootName);
  if (!root) throw new FileRefused('malformed-file', `its root element is not <${rootName}>`);
  return root;
}

/** The first element at a path such as `Other/CustomOptions`. */
export function childAt(element: XmlElement | undefined, names: string): XmlElement | undefined {
  return names.split('/').reduce((parent, name) => parent?.children.find((child) => child.name === name), element);
}

export function descendantsNamed(element: XmlElement, name: string): XmlElement[] {
  return element.children.flatMap((child) => [
    ...(child.name === name ? [child] : []),
    ...descendantsNamed(child, name),
  ]);
}

/**
 * For editing: parses the whole text, including the IDE's section, whose small faults are tolerated. Throws
 * FileRefused.
 */
export function parseXmlWithOffsets(document: string): XmlElement {
  return parseXml(document, true);
}

function parseXml(document: string, captureMetaData = false): XmlElement {
  const { XMLParser, options, validate } = library();
  try {
    const verdict = captureMetaData || validate(document);
    if (verdict !== true) throw new Error(`line ${verdict.err.line}: ${verdict.err.msg.replace(/\s+/g, ' ')}`);
    return toElement('', { '': new XMLParser({ captureMetaData, ...options }).parse(document) });
  } catch (error) {
    throw new FileRefused('malformed-file', `it is not well-formed XML (${(error as Error).message.slice(0, 160)})`);
  }
}

/** Line numbers are kept. */
function withEmpty(element: string, text: string): string {
  const start = text.search(`<${element}[ >]`);
  const end = text.indexOf(`</${element}>`, start);
  if (start < 0 || end < 0) return text;
  const lineBreaks = '\n'.repeat(text.slice(start, end).split('\n').length - 1);
  return `${text.slice(0, start)}<${element}>${lineBreaks}${text.slice(end)}`;
}

function toElement(name: string, parsed: ParsedNode): XmlElement {
  const attributes = (parsed[ATTRIBUTES] ?? {}) as Record<string, string>;
  const { startIndex = 0, endIndex = startIndex } = (parsed[library().offsets] ?? {}) as FastXml.XMLMetaData;
  const element: XmlElement = {
    name,
    attributes: new Map(Object.entries(attributes).map(([key, value]) => [key.slice(1), decodeEntities(value)])),
    children: [],
    text: '',
    start: startIndex,
    end: endIndex,
  };
  for (const node of parsed[name] as ParsedNode[]) {
    const key = Object.keys(node).find((candidate) => candidate !== ATTRIBUTES) ?? TEXT;
    if (key === TEXT) element.text += decodeEntities(String(node[TEXT] ?? ''));
    else if (key === CDATA) element.text += (node[CDATA] as ParsedNode[])[0]?.[TEXT] ?? '';
    else element.children.push(toElement(key, node));
  }
  return element;
}

export function decodeEntities(text: string): string {
  if (!text.includes('&')) return text;
  return text.replace(/&(#x[\da-f]+|#\d+|\w+);/gi, (entity, name: string) => {
    if (!name.startsWith('#')) return ENTITIES.get(name) ?? entity;
    const code = Number(name.replace('#', '0'));
    return code <= LAST_CODE_POINT ? String.fromCodePoint(code) : entity;
  });
}
