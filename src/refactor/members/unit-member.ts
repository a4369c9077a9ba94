// Adds constants, types, variables and routines to a unit or a program.

import { bisect } from '../../base/collections.ts';
import { refused } from '../../edit/change.ts';
import type { TextEdit, WorkspaceEdit } from '../../edit/workspace-edit.ts';
import {
  bodiesOf,
  declarationsOf,
  foldName,
  type Index,
  type IndexedUnit,
  isCode,
  type Module,
  type Token,
} from '../../indexer/index.ts';
import { modulesOfUnit } from '../../query/targets/instances.ts';
import { checkParses, indented, UnitCode } from '../text/code.ts';
import { joined } from '../text/splices.ts';
import { branchesOf, closingOf } from '../text/tokens.ts';
import type { UsesSection } from '../uses/uses.ts';
import { clashesWith, refuseTaken, usesDelphiSyntax } from './collisions.ts';
import { type Declarations, type Routine, readDeclarations, SECTION_WORDS } from './declarations.ts';
import { type Header, nameKeyOf, needsBody, readBody } from './fragments.ts';
import { belowRoutines } from './member.ts';
import { bodyHeader } from './new-members.ts';

export interface UnitMemberRequest {
  text: string;
  section: UsesSection | undefined;
  body: string | undefined;
}

/** The places between the sections and routines of an interface or an implementation, outside any conditional. */
class Gaps {
  /** The tokens that start a section or a routine. */
  private readonly starts: number[];
  private readonly ranges: { first: number; last: number }[];

  /** `last` is the token to add below, to come after all else. */
  constructor(
    private readonly code: UnitCode,
    private readonly module: Module,
    private readonly first: number,
    readonly last: number,
  ) {
    const routines = [...module.symbols.filter(({ kind }) => kind === 'routine'), ...bodiesOf(module)];
    const routineStarts = new Set(routines.map(({ span }) => code.placeOf(span.start)));
    this.ranges = [...module.symbols, ...routines]
      .flatMap(({ span }) => code.rangeOf(span) ?? [])
      .sort((one, other) => one.first - other.first);
    const isStart = (token: Token, place: number): boolean =>
      token.branch === code.at(last).branch &&
      (routineStarts.has(place) || this.isKeyword(place)) &&
      /^(;|interface|implementation)$/.test(code.tokens[code.previous(place, isCode)]?.key ?? '');
    this.starts = code.tokens.flatMap((token, place) =>
      first < place && place <= last && isStart(token, place) ? place : [],
    );
  }

  private isKeyword(place: number): boolean {
    const holder = this.ranges[bisect(this.ranges, ({ last }) => place <= last)];
    return SECTION_WORDS.has(this.code.at(place).key) && !(holder && holder.first <= place);
  }

  /** The highest place from which all that the tokens name is in sight. */
  highestFor(tokens: readonly Token[], isRoutine = false): number {
    const { code } = this;
    const spelled = new Set(tokens.map(({ text }) => foldName(text)));
    const needed = declarationsOf(this.module).filter(
      ({ name, parent, kind }) => spelled.has(name.key) && (!parent || kind === 'enumValue'),
    );
    const lowest = Math.max(this.first, ...needed.map(({ span }) => code.placeOf(span.end - 1) ?? this.last));
    const start = this.starts.find((place) => place > lowest && !(isRoutine && this.isKeyword(place)));
    return start === undefined ? this.last : code.lastIn(code.at(this.last).branch, start);
  }

  /** The keyword of the section that is surely open at a place. */
  sectionAt(place: number): string | undefined {
    const start = this.starts.findLast((one) => one <= place);
    if (start === undefined) return undefined;
    const interrupts = ({ kind }: Token, at: number): boolean =>
      kind === 'include' || kind === 'if' || this.isKeyword(at);
    return this.code.next(start + 1, interrupts, place + 1) > place ? this.code.at(start).key : undefined;
  }

  /** The keyword that follows a place, unless it stands under a condition or shares its line. */
  keywordBelow(place: number): number | undefined {
    const next = this.code.next(place + 1, ({ kind }) => kind !== 'comment');
    const isAlone = this.code.tokens[next + 1]?.line !== this.code.tokens[next]?.line;
    return this.starts.includes(next) && isAlone ? next : undefined;
  }
}

function checkNames(
  index: Index,
  unit: IndexedUnit,
  modules: Module[],
  { text, sections, routines }: Declarations,
): void {
  const named = (key: string) => modules.flatMap((module) => module.named(key));
  refuseTaken(index, [
    ...sections
      .flatMap(({ names }) => names.flatMap((name) => named(foldName(name.text))))
      .filter((other) => other.kind !== 'type' || other.typeParameters.length === 0),
    ...routines.flatMap(({ header }) =>
      isMethod(header) ? [] : clashesWith(index, unit, text, header, named(nameKeyOf(header))),
    ),
  ]);
}

function isMethod({ nameAt, qualifierAt }: Header): boolean {
  return nameAt > qualifierAt;
}

/** Empty implementations for the methods of new types that the text does not implement. */
function missingMethods({ text, sections, routines }: Declarations, withParameters: boolean): string[] {
  const plain = (name: string): string => foldName(name.replace(/<[^>]*>/g, ''));
  const given = routines.map(({ header: { tokens, qualifierAt, nameAt } }) =>
    plain(tokens.slice(qualifierAt, nameAt + 1).reduce((name, token) => name + token.text, '')),
  );
  return sections
    .flatMap(({ methods }) => methods)
    .filter(({ owner, header }) => needsBody(header) && !given.includes(plain(`${owner}.${nameKeyOf(header)}`)))
    .map(
      ({ owner, header }) =>
        `${bodyHeader(text, header, withParameters ? owner : owner.replace(/<[^>]*>/g, ''))}\nbegin\nend;`,
    );
}

/** A routine's texts: its interface header, the body for that header, and the body where it has no such header. */
function textsOf(text: string, routine: Routine, block: string): Record<'declared' | 'implemented' | 'whole', string> {
  const { start, end, header, hasBody, code } = routine;
  const branches = branchesOf(code[0]?.branch);
  const opening = branches.map(({ directives }) => `${directives.join('')}\n`).join('');
  const closing = branches.reduceRight((inner, branch) => `${inner}\n${closingOf(branch)}`, '');
  const written = indented(text.slice(start, end), '');
  if (!needsBody(header)) return { declared: written, implemented: '', whole: written };
  const declared = hasBody || closing ? indented(text.slice(start, header.end), '') : written;
  const body = hasBody ? indented(text.slice(header.end, closing ? code.at(-1)?.end : end), '') : block;
  return {
    declared: declared + closing,
    implemented: `${opening}${bodyHeader(text, header)}\n${body}${closing}`,
    whole: `${declared}\n${body}${closing}`,
  };
}

function sectionSplice(code: UnitCode, gaps: Gaps, { text, sections }: Declarations, isInterface: boolean): TextEdit[] {
  const [first] = sections;
  if (!first) return [];
  const isVariable = ({ keyword }: { keyword: Token }): boolean => keyword.key.endsWith('var');
  const place =
    isInterface && sections.every(isVariable) ? gaps.last : gaps.highestFor(sections.flatMap((one) => one.code));
  const texts = sections.map(({ start, end }) => indented(text.slice(start, end), ''));
  const content = indented(text.slice(first.keyword.end, first.end), code.step);
  const isPlain = sections.length === 1 && text.slice(first.start, first.keyword.start).trim() === '';
  const below = gaps.keywordBelow(place);
  if (isPlain && gaps.sectionAt(place) === first.keyword.key)
    return [code.linesAfter(place, (first.keyword.key === 'type' ? '\n' : '') + content)];
  if (isPlain && below !== undefined && code.at(below).key === first.keyword.key)
    return [code.linesAfter(below, content + (first.keyword.key === 'type' ? '\n' : ''))];
  return [code.linesAfter(place, `\n${texts.join('\n\n')}`)];
}

/** Throws QueryError. */
export function addToUnit(index: Index, unit: IndexedUnit, request: UnitMemberRequest): WorkspaceEdit {
  if (unit.kind === 'package') throw refused('wrong-kind', `The package ${unit.name} can declare nothing itself.`);
  if (unit.kind !== 'unit' && request.section === 'interface')
    throw refused('bad-argument', `${unit.name} is no unit, so it has no interface.`);
  checkParses(index, unit, { start: 0, end: Number.POSITIVE_INFINITY }, unit.name);
  const code = new UnitCode(index, unit, unit.file);
  const declarations = readDeclarations(request.text, code.source.facts.nestedComments, code.step);
  const { text, sections, routines } = declarations;
  const modules = modulesOfUnit(index, unit);
  const [above, below] = modules;
  checkNames(index, unit, modules, declarations);
  const needy = routines.filter(({ header, hasBody }) => !hasBody && needsBody(header));
  if (request.body !== undefined && needy.length !== 1)
    throw refused('bad-argument', `A body needs just one routine that lacks one, and add_member has ${needy.length}.`);

  const divide = unit.kind === 'unit' ? code.placeOf(unit.implementation.start) : 0;
  if (divide === undefined)
    throw refused('uncertain-text', `The implementation of ${unit.name} starts in an include. Use old and new.`);
  const { branch } = code.at(divide);
  const hidden = new Gaps(code, below, divide, belowRoutines(index, unit, code, branch, 0));
  const isExported = unit.kind === 'unit' && request.section !== 'implementation';
  const gaps = isExported ? new Gaps(code, above, 0, code.lastIn(branch, divide)) : hidden;
  const splices = sectionSplice(code, gaps, declarations, isExported);
  const add = (place: number, texts: string[], between: string): void => {
    if (texts.some(Boolean)) splices.push(code.linesAfter(place, `\n${texts.filter(Boolean).join(between)}`));
  };
  const texts = routines.map((routine) => {
    const body = readBody(routine.hasBody ? '' : (request.body ?? ''), nameKeyOf(routine.header), code);
    if (body.from === 'header') throw refused('bad-argument', 'body repeats the header. Pass all of it as add_member.');
    return { ...textsOf(text, routine, body.text), isMethod: isMethod(routine.header), tokens: body.tokens };
  });
  const [free, methods] = [texts.filter((one) => !one.isMethod), texts.filter((one) => one.isMethod)];
  const partsOf = (part: 'declared' | 'implemented' | 'whole'): string[] => free.map((one) => one[part]);
  if (isExported) add(gaps.last, partsOf('declared'), '\n');
  else {
    // Above the other routines, so that they can call it.
    const named = [...sections, ...routines].flatMap((one) => one.code).concat(free.flatMap(({ tokens }) => tokens));
    add(hidden.highestFor(named, true), partsOf('whole'), '\n\n');
  }
  const bodies = [
    ...methods.map(({ whole }) => whole),
    ...missingMethods(declarations, usesDelphiSyntax(unit)),
    ...(isExported ? partsOf('implemented') : []),
  ];
  add(hidden.last, bodies, '\n\n');
  const names = [
    ...sections.flatMap((one) => one.names),
    ...routines.map(({ header }) => header.tokens[header.nameAt]),
  ];
  const summary = `addition of ${names.map((name) => name?.text).join(', ') || 'a declaration'} to ${unit.name}`;
  return { summary, files: [code.source.spliced(joined(splices)).edit], notes: [] };
}
