// Takes apart the text of `add_member`, and writes the implementations that its methods need.

import { refused } from '../../edit/change.ts';
import { type DeclaredSymbol, isCode, type Token, tokensOf } from '../../indexer/index.ts';
import { type Code, indented } from '../text/code.ts';
import {
  depthsOf,
  type Header,
  nameKeyOf,
  needsBody,
  pastAttributes,
  readBody,
  readHeader,
  terminated,
} from './fragments.ts';

export interface NewMembers {
  /** As they go into the type. */
  text: string;
  /** Where the text starts with a visibility word. */
  visibility: string | undefined;
  /** Plain fields must come before a section's other members. */
  startsWithField: boolean;
  /** Of the fields and properties. */
  names: string[];
  methods: Header[];
  /** Each with its end in the text, and the plain fields or the method that it declares. */
  declarations: { end: number; fields: string[]; header: Header | undefined }[];
  /** What follows the last method's header, if that is its body. */
  body: string | undefined;
}

/** These start a member that is no plain field. */
export const MEMBER_WORDS = new Set([
  ...'procedure function constructor destructor operator property class generic const type threadvar'.split(' '),
]);
const VISIBILITY = /^\s*((?:strict\s+)?(?:private|protected)|public|published)(?=\s+[^\s:,])/i;

/** Callers often write a method as its implementation does, with the type's name. */
function withoutQualifier(text: string, nestedComments: boolean): string {
  const header = readHeader(tokensOf(text, nestedComments).filter(isCode));
  return header
    ? text.slice(0, header.tokens[header.qualifierAt]?.start) +
        text.slice(header.tokens[header.nameAt]?.start ?? text.length)
    : text;
}

function namesDeclared(declaration: readonly Token[]): string[] {
  const words = declaration.filter(({ key }) => !MEMBER_WORDS.has(key) && key !== 'var');
  const end = words.findIndex(({ key, kind }) => kind !== 'word' && key !== ',');
  const isProperty = declaration.some(({ key }) => key === 'property');
  if (!isProperty && !/^[:=]$/.test(words[end]?.key ?? '')) return [];
  return words.slice(0, isProperty ? 1 : end).flatMap(({ kind, text }) => (kind === 'word' ? text : []));
}

/** Throws QueryError. */
export function readMembers(written: string, nestedComments: boolean): NewMembers {
  const [lead = '', visibility] = VISIBILITY.exec(written) ?? [];
  const text = terminated(withoutQualifier(indented(written.slice(lead.length), ''), nestedComments), nestedComments);
  const all = tokensOf(text, nestedComments);
  if (all.at(-1)?.branch)
    throw refused('bad-argument', 'add_member opens a conditional directive that it does not close.');
  let code = all.filter(isCode);
  if (code.length === 0)
    throw refused('bad-argument', 'add_member takes a declaration, such as procedure Save(Force: Boolean);');
  const members: NewMembers = {
    text,
    visibility: visibility?.toLowerCase().replace(/\s+/, ' '),
    startsWithField: false,
    names: [],
    methods: [],
    declarations: [],
    body: undefined,
  };
  for (let isFirst = true; code.length > 0; isFirst = false) {
    const depths = depthsOf(code);
    const rest = pastAttributes(code);
    const opening = rest[0]?.key ?? '';
    if (isFirst) members.startsWithField = !MEMBER_WORDS.has(opening) && opening !== 'var';
    // The members of a nested type are not this type's.
    if (opening === 'type') break;
    const header = readHeader(rest);
    const semicolon = code.findIndex(({ key }, at) => key === ';' && depths[at] === 0);
    const end = header?.end ?? code[semicolon]?.end ?? text.length;
    // `procedure IFoo.Bar = Baz;` declares no method.
    const isResolution = header?.tokens.at(-3)?.key === '=';
    if (header && !isResolution) members.methods.push(header);
    const names = header ? [] : namesDeclared(rest.filter(({ start }) => start < end));
    members.names.push(...names);
    const fields = MEMBER_WORDS.has(opening) ? [] : names;
    members.declarations.push({ end, fields, header: (!isResolution && header) || undefined });
    code = code.filter(({ start }) => start >= end);
    if (header && /^(begin|asm|var|const|label|type)$/.test(code[0]?.key ?? '')) {
      if (code.some(({ key }) => key === 'begin' || key === 'asm'))
        return { ...members, text: text.slice(0, end), body: text.slice(end).replace(/^[ \t]+/, '') };
    }
  }
  if (members.names.length + members.methods.length === 0 && members.startsWithField)
    throw refused(
      'bad-argument',
      'add_member takes a declaration, such as FCount: Integer; or procedure Save(Force: Boolean);',
    );
  return members;
}

/** `TOuter<T>.TInner`. Free Pascal's own modes leave the type parameters out. */
export function qualifierOf(type: DeclaredSymbol, withParameters: boolean): string {
  const parameters = withParameters && type.kind === 'type' ? type.typeParameters.map(({ name }) => name.text) : [];
  const own = type.name.text + (parameters.length > 0 ? `<${parameters.join(', ')}>` : '');
  return type.parent ? `${qualifierOf(type.parent, withParameters)}.${own}` : own;
}

/** An implementation repeats neither default values nor the constraints of type parameters. */
export function signatureText(text: string, { tokens, nameAt }: Header): string {
  const rest = tokens.slice(nameAt);
  const listAt = rest.findIndex(({ key }) => key === '(');
  const depths = depthsOf(rest);
  const hasTypeParameters = rest[0]?.kind === 'word' && rest[1]?.key === '<';
  const generic = hasTypeParameters ? depthsOf(rest, '<', '>') : [];
  const genericEnd = generic.findIndex((depth, at) => at > 1 && depth === 0);
  let signature = '';
  let skipping = false;
  for (const [at, { key, start, text: written }] of rest.entries()) {
    const inParameters = listAt >= 0 && at > listAt;
    const depth = at <= genericEnd ? generic[at] : depths[at];
    if (depth === 0 || (depth === 1 && key === ';')) skipping = false;
    if (depth === 1 && key === (at <= genericEnd ? ':' : inParameters && '=')) skipping = true;
    if (!skipping) signature += text.slice(rest[at - 1]?.end ?? start, start) + written;
  }
  return signature;
}

/** The header as its body repeats it. `header` lies in `text`. */
export function bodyHeader(text: string, header: Header, owner?: string): string {
  const keywords = header.tokens.slice(0, header.qualifierAt).map((token) => token.text);
  const conventions = header.conventions.map((word) => ` ${word};`);
  return `${keywords.join(' ')} ${owner ? `${owner}.` : ''}${signatureText(text, header)}${conventions.join('')}`;
}

/** Throws QueryError. */
export function implementationsOf(
  members: NewMembers,
  qualifier: string,
  body: string | undefined,
  code: Code,
): string[] {
  const needy = members.methods.filter(needsBody);
  if (body !== undefined && members.body !== undefined)
    throw refused('bad-argument', 'add_member holds a body already. Pass only one.');
  const isLastNeedy = needy.at(-1) === members.methods.at(-1);
  if ((body !== undefined && needy.length !== 1) || (members.body !== undefined && !isLastNeedy))
    throw refused(
      'bad-argument',
      `A body needs just one method that is not abstract, and add_member has ${needy.length}.`,
    );
  return needy.map((header) => {
    const given = header === needy.at(-1) ? (body ?? members.body) : undefined;
    const { text, from } = readBody(given ?? '', nameKeyOf(header), code);
    const own = bodyHeader(members.text, header, qualifier);
    const repeated = from === 'header' && readHeader(tokensOf(text, code.source.facts.nestedComments).filter(isCode));
    return `${own}\n${repeated ? indented(text.slice(repeated.end), '') : text}`;
  });
}
