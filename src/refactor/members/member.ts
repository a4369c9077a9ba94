// Adds members to a class, record or interface, and their implementations to its unit.

import { placeKey } from '../../base/location.ts';
import { refused } from '../../edit/change.ts';
import type { TextEdit, WorkspaceEdit } from '../../edit/workspace-edit.ts';
import {
  bodiesOf,
  foldName,
  type Index,
  type IndexedUnit,
  qualifiedName,
  type StructType,
  type TokenBranch,
  type TypeSymbol,
} from '../../indexer/index.ts';
import { kindOf } from '../../query/targets/kinds.ts';
import { inEachInstance, type Target } from '../../query/targets/target.ts';
import type { UnitCode } from '../text/code.ts';
import { codeOf, openType } from '../text/extent.ts';
import { Splices } from '../text/splices.ts';
import { branchesOf, conditionsOf, underConditions } from '../text/tokens.ts';
import { clashesWith, refuseTaken, usesDelphiSyntax } from './collisions.ts';
import { namesInForms, splitByForm } from './designer-part.ts';
import { nameKeyOf } from './fragments.ts';
import { implementationsOf, type NewMembers, qualifierOf, readMembers } from './new-members.ts';
import { TypeText } from './type-sections.ts';

export interface MemberRequest {
  text: string;
  visibility: string | undefined;
  body: string | undefined;
}

function checkNames(index: Index, unit: IndexedUnit, { body }: StructType, members: NewMembers): void {
  refuseTaken(index, [
    ...members.names.flatMap((name) => body.named(foldName(name))),
    ...members.methods.flatMap((header) => {
      const keywords = header.tokens.slice(0, header.qualifierAt).map(({ key }) => key);
      // Operators and class constructors are not called by name.
      if (keywords.includes('operator') || /^class (con|de)structor$/.test(keywords.join(' '))) return [];
      return clashesWith(index, unit, members.text, header, body.named(nameKeyOf(header)));
    }),
  ]);
}

/** Empty for the part before any visibility word. */
function visibilityFor(
  { structKind }: StructType,
  type: TypeText,
  members: NewMembers,
  asked: string | undefined,
  hasForm: boolean,
): string {
  if (structKind === 'interface' || structKind === 'dispinterface') {
    if (asked && asked !== 'public') throw refused('bad-argument', 'The members of an interface have no visibility.');
    return '';
  }
  const isClass = structKind === 'class';
  const wanted = asked ?? (isClass && members.startsWithField ? 'private' : 'public');
  if (type.has(wanted)) return wanted;
  if (!asked && wanted === 'private' && type.has('strict private')) return 'strict private';
  // The designer keeps components and handlers there; and a record of an old Delphi can have no sections.
  if (wanted === (hasForm ? 'published' : !isClass && type.sections.length === 1 && 'public')) return '';
  return wanted;
}

function isWithin(inner: TokenBranch | undefined, outer: TokenBranch | undefined): boolean {
  const conditions = conditionsOf(inner);
  return conditionsOf(outer).every((condition, depth) => conditions[depth] === condition);
}

/** Below the type's last method, or else below all routines; in a place that is compiled whenever the type is. */
function implementationPlace(
  index: Index,
  unit: IndexedUnit,
  code: UnitCode,
  type: TypeSymbol,
  branch: TokenBranch | undefined,
): number {
  const module = index.semantics.moduleOf(unit.implementation);
  const siblings = bodiesOf(module).filter(({ routine }) => routine.parent?.id === type.id);
  const ends = siblings.flatMap(({ span }) => code.placeOf(span.end - 1) ?? []);
  const sibling = ends.findLast((place) => isWithin(branch, code.at(place).branch));
  return sibling ?? belowRoutines(index, unit, code, branch, code.placeOf(type.span.end - 1) ?? 0);
}

/** The token to add a routine below, after all others and after `lowest`; it is compiled whenever the branch is. */
export function belowRoutines(
  index: Index,
  unit: IndexedUnit,
  code: UnitCode,
  branch: TokenBranch | undefined,
  lowest: number,
): number {
  const module = index.semantics.moduleOf(unit.implementation);
  const { start, length } = unit.implementation;
  const text = index.units.compiledText(unit).slice(start, start + length);
  const finalEnd = start + text.search(/\bend\s?\.\s?$/i);
  const block = code.placeOf(module.blocks[0]?.start ?? finalEnd) ?? code.tokens.length;
  const above = Math.max(code.placeOf(start) ?? 0, lowest);
  const end = code.next(above, ({ key }) => key === 'initialization' || key === 'finalization', block);
  const shared = branchesOf(code.tokens[end - 1]?.branch).findLast((outer) => isWithin(branch, outer));
  const place = code.lastIn(shared, end);
  if (place < above || finalEnd < start)
    throw refused(
      'uncertain-text',
      `${code.source.facts.shown} has no certain place for the implementation. Use old and new.`,
    );
  return place;
}

/** Adds bodies for a type's methods, each under the conditions of its branch. Throws QueryError. */
export function bodiesEdit(
  index: Index,
  unit: IndexedUnit,
  type: TypeSymbol,
  bodies: readonly { text: string; branch: TokenBranch | undefined }[],
): { code: UnitCode; edit: TextEdit } | undefined {
  if (bodies.length === 0) return undefined;
  if (type.parent?.kind === 'routine')
    throw refused('wrong-kind', `${qualifiedName(type)} is declared in a routine, so it can have no methods.`);
  const sibling = bodiesOf(index.semantics.moduleOf(unit.implementation)).findLast(
    ({ routine }) => routine.parent?.id === type.id,
  );
  const home = openType(index, unit, type);
  const code = codeOf(index, unit, sibling ? index.units.locate(unit, sibling.span.end - 1).file : unit.file);
  const place = implementationPlace(index, unit, code, type, home.code.at(home.range.last).branch);
  const texts = bodies.map(({ text, branch }) => underConditions(text, branch, code.at(place).branch));
  return { code, edit: code.linesAfter(place, `\n${texts.join('\n\n')}`) };
}

export function checkOneDeclaration(index: Index, target: Target): void {
  const { symbol, via } = target;
  const places = inEachInstance(index, target).map((one) => placeKey(index.units.locate(one.unit, one.symbol.name.at)));
  if (new Set(places).size > 1 && !(via && places.includes(placeKey(via))))
    throw refused(
      'ambiguous',
      `Members compile different declarations of ${qualifiedName(symbol)}. Pass the file and line of one.`,
    );
}

/** Throws QueryError. */
export function addMember(index: Index, target: Target, request: MemberRequest): WorkspaceEdit {
  const { symbol, unit } = target;
  const name = qualifiedName(symbol);
  const type = symbol.kind === 'type' ? symbol.struct : undefined;
  if (symbol.kind !== 'type' || !type || type.body.isForward)
    throw refused(
      'wrong-kind',
      `add_member needs a class, record, interface, enumeration or unit, and the ${kindOf(symbol)} ${name} declares none.`,
    );
  checkOneDeclaration(index, target);
  const { code, range } = openType(index, unit, symbol);

  const members = readMembers(request.text, code.source.facts.nestedComments);
  checkNames(index, unit, type, members);
  const typeText = new TypeText(code, type, range.first, range.last);
  const asked = request.visibility ?? members.visibility;
  const inForms = namesInForms(index, unit, symbol.name.key);
  const split =
    inForms && (asked ?? 'published') === 'published'
      ? splitByForm(members, inForms, code.source.facts.nestedComments)
      : { named: [], others: [members] };
  // `class(TForm);` gets its `end` from the first insertion, so there can be only one.
  const { named, others } = typeText.lacksEnd && split.named.length > 0 ? { named: [members], others: [] } : split;
  const splices = new Splices();
  for (const part of named) splices.add(code, ...typeText.splicesAdding(part, ''));
  for (const part of others)
    splices.add(code, ...typeText.splicesAdding(part, visibilityFor(type, typeText, part, asked, !!inForms)));

  const isInterface = type.structKind.endsWith('interface');
  if (isInterface && (request.body ?? members.body) !== undefined)
    throw refused('bad-argument', 'The methods of an interface have no body.');
  const bodies = isInterface
    ? []
    : implementationsOf(members, qualifierOf(symbol, usesDelphiSyntax(unit)), request.body, code);
  const { branch } = code.at(range.last);
  const below = bodiesEdit(index, unit, symbol, bodies.length > 0 ? [{ text: bodies.join('\n\n'), branch }] : []);
  if (below) splices.add(below.code, below.edit);
  const added = [...members.names, ...members.methods.map(({ tokens, nameAt }) => tokens[nameAt]?.text)];
  return { summary: `addition of ${added.join(', ') || 'a member'} to ${name}`, files: splices.files(), notes: [] };
}
