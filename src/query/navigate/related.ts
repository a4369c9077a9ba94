// The declarations above and below a type or a method, and the statements that assign, create and free.

import { QueryError } from '../../base/errors.ts';
import { because, type Cause, causeText } from '../../base/messages/causes.ts';
import {
  type DeclaredSymbol,
  describeType,
  type Index,
  isInterface,
  lineageOf,
  overrideChain,
  qualifiedName,
  type RoutineSymbol,
  type StructType,
  type TypeSymbol,
} from '../../indexer/index.ts';
import { typeBehind } from '../targets/declarations.ts';
import { kindOf } from '../targets/kinds.ts';
import { distinctTargets, type Target, targetOf } from '../targets/target.ts';
import { type InactiveName, inactiveNames } from '../uses/inactive.ts';
import {
  type Doubtful,
  elsewhereAmong,
  formMentionOf,
  isFirm,
  isSetInForm,
  type Mention,
  mentionOf,
  onePerSpot,
  possibleAmong,
  type Unseen,
} from '../uses/mentions.ts';
import { type OtherWays, otherWaysTo } from '../uses/other-ways.ts';
import { fieldWritesOf, type UsesOfTarget } from '../uses/references.ts';
import { inactiveMatches, searchUses, unseenBy, unseenFor } from '../uses/use-search.ts';
import { needLeftOutUnits, needPlaces } from '../variants/places.ts';
import { implementationsOf, overridersOf, structsFrom, subtypesOf } from './hierarchy.ts';

export const RELATIONS = [
  'ancestors',
  'descendants',
  'overrides',
  'implementations',
  'assignments',
  'creations',
  'destructions',
] as const;
export type Relation = (typeof RELATIONS)[number];

export interface RelatedDeclarations {
  /** Nearest first. */
  declarations: DeclaredSymbol[];
  /** Why the line of ancestors ends early. */
  lostBecause?: Cause | undefined;
  /** For `overrides`, the methods that it overrides itself. */
  above?: RoutineSymbol[];
  /** Where a type that is not compiled may be based on it. */
  inactive: InactiveName[];
  gaps: Unseen['gaps'];
}

export interface RelatedStatements extends Doubtful {
  statements: Mention[];
  otherWays?: OtherWays | undefined;
  fieldWrites?: UsesOfTarget['fieldWrites'];
  /** Why the class may have constructors and destructors whose calls are not bound. */
  lostBecause?: Cause | undefined;
}

const FREEING_NAMES = ['free', 'disposeof', 'freeandnil', 'destroy'];

function misfit({ symbol }: Target, relation: Relation, wanted: string): QueryError {
  return new QueryError('wrong-kind', `${relation} needs ${wanted}, not ${kindOf(symbol)} ${qualifiedName(symbol)}.`);
}

/** An alias stands for the type that it names. */
function structOf(target: Target, relation: Relation): { type: StructType; symbol: TypeSymbol } {
  const type = target.symbol.kind === 'type' ? typeBehind(target.symbol) : undefined;
  if (type?.kind === 'unknown')
    throw new QueryError('not-bound', `${target.symbol.name.text} is an unknown type: ${causeText(type.cause)}.`);
  if (type?.kind !== 'struct' || !type.symbol) throw misfit(target, relation, 'a class or an interface');
  return { type, symbol: type.symbol };
}

function ancestorsOf(target: Target): RelatedDeclarations {
  const { symbol } = target;
  const isMethod = symbol.kind === 'routine' && symbol.owner;
  const lineage = lineageOf(isMethod || structOf(target, 'ancestors').type);
  const last = lineage.at(-1);
  return {
    declarations: isMethod ? overrideChain(symbol) : lineage.slice(1).flatMap((step) => step.symbol ?? []),
    lostBecause: last?.kind === 'unknown' ? last.cause : undefined,
    inactive: [],
    gaps: [],
  };
}

async function declarationsBelow(index: Index, target: Target, relation: Relation): Promise<DeclaredSymbol[]> {
  const { symbol } = target;
  if (symbol.kind === 'routine' && symbol.owner)
    return isInterface(symbol.owner) ? implementationsOf(index, symbol) : overridersOf(index, symbol);
  if (relation === 'overrides') throw misfit(target, relation, 'a method');
  const base = structOf(target, relation);
  if (relation === 'implementations' && !isInterface(base.type))
    throw misfit(target, relation, 'an interface or a method (for a class, use descendants)');
  const wantsInterfaces = relation === 'descendants' && isInterface(base.type);
  const subtypes = (await subtypesOf(index, base.symbol)).filter(({ type }) => isInterface(type) === wantsInterfaces);
  return distinctTargets(subtypes.map((subtype) => subtype.symbol));
}

/** Likely descendants and overrides in inactive branches, judged only by the tokens beside the name. */
function inactiveDeclarations(index: Index, bases: readonly Target[]): InactiveName[] {
  const leads =
    bases[0]?.symbol.kind === 'routine' ? ['procedure', 'function', 'constructor', 'destructor'] : ['(', ',', '=', '.'];
  return inactiveMatches(index, bases).filter((spot) => {
    const [[before], [after]] = [index.files.tokensBeside(spot, -1), index.files.tokensBeside(spot, 1)];
    const isQualifier = bases[0]?.symbol.kind !== 'routine' && ['.', '('].includes(after?.key ?? '');
    return (!!before?.directive || leads.includes(before?.key ?? '')) && !isQualifier;
  });
}

async function below(index: Index, target: Target, relation: Relation): Promise<RelatedDeclarations> {
  const { symbol } = target;
  const declarations = await declarationsBelow(index, target, relation);
  const types = declarations.filter(({ kind }) => kind === 'type').map((type) => targetOf(index, type));
  const isFinal = symbol.kind === 'routine' && !symbol.isVirtual && symbol.owner && !isInterface(symbol.owner);
  const inactive = isFinal ? [] : inactiveDeclarations(index, [target, ...types]);
  needPlaces(index, inactive);
  needLeftOutUnits(
    index,
    [target, ...types].map((one) => one.symbol.name.key),
  );
  return {
    declarations,
    above: symbol.kind === 'routine' ? overrideChain(symbol) : [],
    inactive,
    gaps: unseenFor(index, [target], []).gaps,
  };
}

async function assignmentsTo(index: Index, target: Target): Promise<RelatedStatements> {
  const { symbol } = target;
  if (!['variable', 'field', 'parameter', 'property', 'constant', 'routine'].includes(symbol.kind))
    throw misfit(target, 'assignments', 'a variable, field or property');
  const own = await searchUses(index, target);
  const searches = [own];
  const setProperties = own.serves.filter(({ clause }) => clause === 'write' && symbol.kind !== 'routine');
  for (const { property } of setProperties) searches.push(await searchUses(index, property));
  const mentions = searches.flatMap((search) =>
    [...search.uses, ...search.unbound]
      .filter(({ role, way }) => role === 'write' && way !== 'clause')
      .map((use) => mentionOf(use, search === own ? undefined : `property ${search.target.symbol.name.text}`)),
  );
  for (const { forms } of searches) for (const use of forms.uses.filter(isSetInForm)) mentions.push(formMentionOf(use));
  const targets = searches.map((search) => search.target);
  const addressed = own.uses.filter(
    ({ role, way }) => role === 'address' && way !== 'clause' && symbol.kind !== 'routine',
  );
  const throughPointers = addressed.map(
    (use): Mention => ({ ...mentionOf(use, undefined), certainty: 'possible', cause: because('address-taken') }),
  );
  return {
    statements: onePerSpot(index, mentions).filter(isFirm),
    possible: possibleAmong(index, [...mentions, ...throughPointers]),
    elsewhere: elsewhereAmong(index, mentions),
    inactive: inactiveMatches(index, targets),
    unseen: unseenBy(index, searches),
    otherWays: await otherWaysTo(index, own),
    fieldWrites: await fieldWritesOf(index, target),
  };
}

async function lifetimeOf(
  index: Index,
  target: Target,
  relation: 'creations' | 'destructions',
): Promise<RelatedStatements> {
  const { type, symbol } = structOf(target, relation);
  if (isInterface(type))
    throw new QueryError(
      'wrong-kind',
      `${describeType(type)} is an interface. Ask for its implementations, then for their ${relation}.`,
    );
  const creates = relation === 'creations';
  const declared = structsFrom(type)
    .flatMap(({ body }) => body.members)
    .filter((member) => member.kind === 'routine' && member.routineKind === (creates ? 'constructor' : 'destructor'));
  // A helper's constructor may have any name, but its call spells the class.
  const keys = [...declared.map(({ name }) => name.key), ...(creates ? [symbol.name.key] : FREEING_NAMES)];
  const struct = targetOf(index, symbol);
  const dependents = index.units.dependentsOf(struct.unit.file).filter(({ origin }) => origin !== 'builtin');
  const units = index.units.spelling(keys, 'names', dependents);
  const uses = await index.uses.of([symbol.id], units);
  const role = creates ? 'creation' : 'destruction';
  const mentions = uses
    .filter((use) => use.role === role)
    .map((use): Mention => ({ ...mentionOf(use, undefined), role, implicit: undefined }));
  const beforeDot = (spot: InactiveName): boolean =>
    ['.', '<'].includes(index.files.tokensBeside(spot, 1).next().value?.key ?? '');
  const inactive = inactiveMatches(index, [struct]);
  // An object is freed through a variable of its class, which a branch may name anywhere.
  if (creates) needPlaces(index, inactive.filter(beforeDot));
  else
    needPlaces(
      index,
      keys.flatMap((key) => inactiveNames(index, key, dependents)),
    );
  needLeftOutUnits(index, [symbol.name.key]);
  return {
    statements: onePerSpot(index, mentions).filter(isFirm),
    possible: possibleAmong(index, mentions),
    elsewhere: elsewhereAmong(index, mentions),
    inactive: creates ? inactive.filter(beforeDot) : [],
    unseen: unseenFor(index, [struct], await index.uses.bind(units)),
    lostBecause: ancestorsOf(struct).lostBecause,
  };
}

/** Throws QueryError where the relation does not fit the target. */
export async function relatedTo(
  index: Index,
  target: Target,
  relation: Relation,
): Promise<RelatedDeclarations | RelatedStatements> {
  switch (relation) {
    case 'ancestors':
      return ancestorsOf(target);
    case 'assignments':
      return assignmentsTo(index, target);
    case 'creations':
    case 'destructions':
      return lifetimeOf(index, target, relation);
    default:
      return below(index, target, relation);
  }
}
