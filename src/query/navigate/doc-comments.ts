// The comment that documents a declaration: the one directly above it, or else the one at the end of its line.
import { isBefore, type Location } from '../../base/location.ts';
import {
  type DeclaredSymbol,
  decodeEntities,
  endOfToken,
  type Index,
  type IndexedUnit,
  overrideChain,
  qualifiedName,
  type Token,
} from '../../indexer/index.ts';
import { commentedRangesOf, type Span } from './spans.ts';

export interface Documentation {
  lines: string[];
  /** Set where it is the comment of a method that this one overrides. */
  from?: string;
}

/** Boilerplate: what the IDE generates, and rules of dashes or stars. */
const SAYS_NOTHING = /^(?:[^\p{L}\p{N}]*|(?:private|protected|public|published) declarations)$/iu;
const PLAIN_TAGS =
  /<\/?(?:summary|remarks|para|c|code|b|i|u|p|br|list|item|term|description|value|see|seealso|param|typeparam|returns|exception|example|permission)\b[^<>]*>/gi;

function withoutMarks({ text }: Token): string {
  const inner = text.startsWith('//')
    ? text.replace(/^\/+[<!:]?/, '')
    : text.replace(/^(\{|\(\*)[*<!:]*|\**(\}|\*\))$/g, '');
  return inner.replace(/^[ \t]*\*(?=\s)/gm, '');
}

/** XML documentation, as lines of prose. Anything else in angle brackets, such as `TList<T>`, stays. */
function withoutXml(text: string): string {
  if (text.search(PLAIN_TAGS) < 0) return text;
  return text
    .replace(/\s+/g, ' ')
    .replace(/<(?:see|seealso|paramref|typeparamref) \w+="([^"]*)" ?\/>/gi, '$1')
    .replace(/<(?:param|typeparam) name="([^"]*)" ?>/gi, '\n$1: ')
    .replace(/<exception cref="([^"]*)" ?>/gi, '\nRaises $1: ')
    .replace(/<returns>/gi, '\nReturns: ')
    .replace(/<(?:summary|remarks|para|item|example)>/gi, '\n')
    .replace(PLAIN_TAGS, '')
    .replace(/&\w+;/g, decodeEntities);
}

function linesOf(comments: readonly Token[]): string[] {
  return withoutXml(comments.map(withoutMarks).join('\n'))
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter((line) => !SAYS_NOTHING.test(line) && !/^(\S+|Raises \S+):$/.test(line));
}

function commentsAround(index: Index, unit: IndexedUnit, span: Span, nameAt: number): string[] {
  const name = index.units.locate(unit, nameAt);
  const end = index.units.locate(unit, span.end);
  const [range] = commentedRangesOf(index, unit, span);
  if (range?.file !== name.file) return [];
  const lines = index.files.lines(name.file);
  const comments = index.files.tokens(name.file, ['comment']);
  const startsLine = ({ line, column }: Token): boolean => !lines[line - 1]?.slice(0, column - 1).trim();
  const above = linesOf(
    comments.filter(
      (one) => one.line >= range.first && one.line < name.line && endOfToken(one).line < name.line && startsLine(one),
    ),
  );
  if (above.length > 0 || end.file !== name.file) return above;
  const follows = (place: Location, comment: Token): boolean =>
    comment.line === place.line &&
    !isBefore(comment, place) &&
    /^[\s;,)]*$/.test(lines[place.line - 1]?.slice(place.column - 1, comment.column - 1) ?? '');
  return linesOf(comments.filter((one) => follows(end, one)));
}

/** The stretch that a comment stands above or after: a header without its body, a type's head without its members. */
function documentedSpan(index: Index, unit: IndexedUnit, symbol: DeclaredSymbol): Span {
  const { span, name } = symbol;
  if (symbol.kind === 'routine') return symbol.header;
  const opens = symbol.kind === 'type' && (symbol.form === 'struct' || symbol.form === 'enum');
  const isListed = symbol.kind === 'parameter' || symbol.kind === 'enumValue' || ('inline' in symbol && symbol.inline);
  if (!opens && !isListed) return span;
  const text = index.units.compiledText(unit);
  const rest = text.slice(name.at, name.at + 1000);
  const length = rest.search(opens ? /\n|$/ : symbol.kind === 'enumValue' ? /[,)\n]|$/ : /[;\n]|$/);
  // The comment after a whole header or a whole enumeration is not its last entry's.
  const closesList =
    isListed && rest[length] !== ',' && /\(/.test(text.slice(text.lastIndexOf('\n', name.at) + 1, name.at));
  return { start: opens ? span.start : name.at, end: name.at + (closesList ? 0 : length) };
}

function ownDocumentation(index: Index, unit: IndexedUnit, symbol: DeclaredSymbol): string[] {
  const declared = commentsAround(index, unit, documentedSpan(index, unit, symbol), symbol.name.at);
  const body = declared.length === 0 && symbol.kind === 'routine' ? index.semantics.bodyIn(unit, symbol) : undefined;
  if (!body) return declared;
  const implemented = commentsAround(index, unit, body.header, body.name.at);
  // Class completion writes `{ TOrder }` above the first method.
  return implemented.filter((line) => line.replace(/<.*>/, '').toLowerCase() !== symbol.parent?.name.key);
}

export function documentationOf(index: Index, unit: IndexedUnit, symbol: DeclaredSymbol): Documentation | undefined {
  if (symbol.module.facts.partial || ('implied' in symbol && symbol.implied)) return undefined;
  const lines = ownDocumentation(index, unit, symbol);
  if (lines.length > 0) return { lines };
  if (symbol.kind === 'parameter' && symbol.parent && !symbol.inline) {
    const lead = `${symbol.name.key}: `;
    const told = ownDocumentation(index, unit, symbol.parent).find((line) => line.toLowerCase().startsWith(lead));
    return told === undefined ? undefined : { lines: [told.slice(lead.length)] };
  }
  for (const replaced of symbol.kind === 'routine' ? overrideChain(symbol) : []) {
    const inherited = replaced.module.facts.partial
      ? []
      : ownDocumentation(index, index.semantics.unitOf(replaced), replaced);
    if (inherited.length > 0) return { lines: inherited, from: qualifiedName(replaced) };
  }
  return undefined;
}
