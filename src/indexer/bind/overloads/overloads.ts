// Chooses among overloads, with a generic routine's type arguments inferred.
import { groupBy } from '../../../base/collections.ts';
import { because } from '../../../base/messages/causes.ts';
import type { Dialect } from '../../language/dialect.ts';
import type { Value } from '../bodies/values.ts';
import { FEW, type Found, memoizeForLongLists } from '../lookup/scopes.ts';
import type { Module } from '../symbols/module.ts';
import { parametersKey, sameParameters, sameShape } from '../types/compatibility.ts';
import { breaksConstraints } from '../types/constraints.ts';
import { inferFromValue, inferredType } from '../types/inference.ts';
import { signatureOf } from '../types/resolve-types.ts';
import {
  type ArrayType,
  combine,
  isUntypedPointer,
  NO_SIGNATURE,
  type ParameterType,
  type Signature,
  type Substitution,
  substituteSignature,
  type Type,
  type TypeParameterType,
  unknown,
} from '../types/types.ts';
import { fitArgument, rankingOf } from './conversions.ts';
import { compareTotals, DOUBTFUL, EQUAL, EXACT, type Fit, isAccepted, OPERATOR_LEVEL } from './fits.ts';
import { isSubrangeOf } from './fpc/scalars.ts';
import { shortlist } from './shortlist.ts';

export interface Candidate {
  found: Found;
  /** With every type argument substituted. */
  signature: Signature;
  inferred: boolean;
}

export interface Choice {
  /** The best, or all that an unknown argument leaves possible, likeliest first. Empty only if there were none. */
  candidates: Candidate[];
  failure?: 'argument-count' | 'no-fitting-overload';
  /** Even the best may not fit. */
  isDoubtful?: boolean;
}

interface Scored extends Candidate {
  fits: Fit[];
}

export function signatureOfFound({ symbol, owner }: Found): Signature {
  if (symbol.kind !== 'routine' && symbol.kind !== 'property') return NO_SIGNATURE;
  return substituteSignature(signatureOf(symbol), owner?.generic);
}

export function takesCount({ symbol }: Found, { parameters }: Signature, count: number): boolean {
  if (count > parameters.length) return symbol.kind === 'routine' && symbol.node.directives.includes('varargs');
  return parameters[count]?.optional !== false;
}

export function argumentCounts({ parameters }: Signature): [least: number, most: number] {
  return [parameters.filter(({ optional }) => !optional).length, parameters.length];
}

export interface ChoiceOptions {
  typeArguments?: readonly Type[] | undefined;
  /** Check the parameter types even of a single candidate. That is wasted work where no other symbol could be meant. */
  provesFit?: boolean;
}

export function choose(
  found: readonly Found[],
  args: readonly Value[],
  module: Module,
  options: ChoiceOptions = {},
): Choice {
  if (found.length <= FEW || options.typeArguments) return chooseAmong(found, args, module, options);
  const choice = chooseAmong(shortlist(found, args, module), args, module, { provesFit: true });
  // A failure lists all overloads, and the shortlist lacks some that fit as doubtfully as its best.
  return choice.failure || choice.isDoubtful ? chooseAmong(found, args, module, options) : choice;
}

function chooseAmong(found: readonly Found[], args: readonly Value[], module: Module, options: ChoiceOptions): Choice {
  const { typeArguments, provesFit } = options;
  const instances = found.map((one) => instantiate(one, args, module, typeArguments));
  const dropsGenerics = instances.length > 1 && !module.dialect.infersTypeArguments && instances.some(isWritten);
  const all = dropsGenerics ? instances.filter(isWritten) : instances;
  const countFits = ({ found, signature }: Candidate): boolean => takesCount(found, signature, args.length);
  const byCount = withoutHidden(all.filter(countFits), module);
  if (byCount.length === 0) return { candidates: withoutHidden(all, module), failure: 'argument-count' };
  if (all.length === 1 && !provesFit) return { candidates: byCount };
  const viable = byCount.flatMap((candidate): Scored[] => {
    const fits = args.map((argument, i) => {
      const parameter = candidate.signature.parameters[i];
      const fit = parameter ? fitArgument(argument, parameter, module) : EXACT;
      return fit && candidate.inferred && infersAnother(candidate, i, argument, module) ? DOUBTFUL : fit;
    });
    return fits.every((fit) => fit !== undefined) ? [{ fits, ...candidate }] : [];
  });
  const allowed = viable.filter(
    ({ found }) =>
      found.symbol.kind !== 'routine' ||
      found.symbol.typeParameters.length === 0 ||
      !breaksConstraints(found.symbol, substitutionFor(found, args, module, typeArguments)),
  );
  const likeliest = (allowed.length > 0 ? allowed : viable).sort(
    (a, b) => compareTotals(a.fits, b.fits) || breakTie(a, b),
  );
  if (likeliest.length === 0) return { candidates: byCount, failure: 'no-fitting-overload' };
  const best = likeliest.reduce((leader, rival) => (beats(rival, leader, module) ? rival : leader));
  const isDoubtful = best.fits.some((fit) => !isAccepted(fit) || fit.unsure);
  const isOpen = (rival: Scored): boolean =>
    !beats(best, rival, module) || ((isDoubtful || rival.fits.every(isAccepted)) && mayBeatOnceKnown(rival, best));
  return { candidates: [best, ...likeliest.filter((rival) => rival !== best && isOpen(rival))], isDoubtful };
}

/** Delphi does not unify the types of two scalars that stand for one type parameter. */
function infersAnother(
  { found: { symbol }, signature }: Candidate,
  i: number,
  argument: Value,
  module: Module,
): boolean {
  const declared = symbol.kind === 'routine' ? signatureOf(symbol).parameters[i]?.type : undefined;
  if (declared?.kind !== 'typeParameter' || declared.declaration.parent !== symbol) return false;
  const given = inferredType(argument, module);
  return ['integer', 'float'].includes(given.kind) && given !== signature.parameters[i]?.type;
}

export const firstWithoutArguments = memoizeForLongLists((all: readonly Found[]) =>
  all.find((found) => takesCount(found, signatureOfFound(found), 0)),
);

function isWritten({ inferred }: Candidate): boolean {
  return !inferred;
}

/** A nearer routine hides a further one with the same parameters, as an override does. */
export function withoutHidden(candidates: Candidate[], module: Module): Candidate[] {
  if (candidates.length <= FEW) return unhiddenAmong(candidates, module);
  const numbers = new Map<Type, number>();
  const alike = groupBy(candidates, ({ signature }) => parametersKey(signature, numbers));
  const kept = new Set([...alike.values()].flatMap((group) => unhiddenAmong(group, module)));
  return candidates.filter((one) => kept.has(one));
}

function unhiddenAmong(candidates: Candidate[], { dialect }: Module): Candidate[] {
  const isOneScope = candidates.every(({ found }) => found.distance === candidates[0]?.found.distance);
  if (candidates.length < 2 || (isOneScope && dialect.typeRules !== 'fpc')) return candidates;
  const hides = (near: Candidate, far: Candidate): boolean =>
    near.found.distance < far.found.distance &&
    near.inferred === far.inferred &&
    sameParameters(near.signature, far.signature);
  const isShadow = (far: Candidate, i: number): boolean =>
    dialect.typeRules === 'fpc' && candidates.some((near, j) => j < i && haveEqualParameters(near, far, dialect));
  return candidates.filter((far, i) => !candidates.some((near) => hides(near, far)) && !isShadow(far, i));
}

/** Of two overloads whose parameter types it considers equal, Free Pascal only ever sees the first. */
function haveEqualParameters(first: Candidate, second: Candidate, dialect: Dialect): boolean {
  const [own, others] = [first.signature.parameters, second.signature.parameters];
  if (own.length !== others.length || first.found.owner?.generic || first.inferred || second.inferred) return false;
  return own.every(({ type, modifier }, i) => {
    const other = others[i] as ParameterType;
    const isPointer = (one: ArrayType): boolean =>
      one.flavor === 'dynamic' && dialect.pointersAreReferences && isUntypedPointer(other.type);
    const isSameArray = type.kind === 'array' && (sameShape(type, other.type) || isPointer(type));
    const alike = type === other.type || isSameArray || isSubrangeOf(type, other.type);
    return alike && type.kind !== 'unknown' && modifier === other.modifier;
  });
}

function beats(first: Scored, second: Scored, module: Module): boolean {
  // A plain routine that needs no conversion is as good as any generic one.
  const isPlainMatch = ({ inferred, fits }: Scored): boolean =>
    !inferred && fits.every(({ level, unsure }) => level <= EQUAL.level && !unsure);
  if (first.inferred !== second.inferred && (isPlainMatch(first) || isPlainMatch(second))) return second.inferred;
  const order = rankingOf(module).compare(first.fits, second.fits);
  return order !== undefined && (order || breakTie(first, second)) < 0;
}

/** A routine that is not generic, and then the nearer scope. */
function breakTie(first: Scored, second: Scored): number {
  return (
    Number(first.inferred) - Number(second.inferred) ||
    first.found.distance - second.found.distance ||
    genericity(first) - genericity(second)
  );
}

/** Where type arguments make two overloads identical, the less generic one wins. */
function genericity({ found: { symbol } }: Scored): number {
  if (symbol.kind !== 'routine') return 0;
  return signatureOf(symbol).parameters.filter(({ type }) => type.kind === 'typeParameter').length;
}

/** Whether the rival could win once the unknown types were known. */
function mayBeatOnceKnown(rival: Scored, best: Scored): boolean {
  return best.fits.some((fit, i) => {
    const differ = best.signature.parameters[i]?.type !== rival.signature.parameters[i]?.type;
    const rivalMayBeBetter =
      rival.fits[i]?.unsure && fit.level > 0 && (rival.fits[i].level < OPERATOR_LEVEL || fit.level >= OPERATOR_LEVEL);
    return differ && (fit.unsure || rivalMayBeBetter);
  });
}

export function instantiate(
  found: Found,
  args: readonly Value[],
  module: Module,
  typeArguments?: readonly Type[],
): Candidate {
  const { symbol } = found;
  if (symbol.kind !== 'routine' || symbol.typeParameters.length === 0) {
    return { found, signature: signatureOfFound(found), inferred: false };
  }
  const substitution = substitutionFor(found, args, module, typeArguments);
  return { found, signature: substituteSignature(signatureOf(symbol), substitution), inferred: !typeArguments };
}

/** The type arguments of its owner, and a generic routine's own, as given or as the arguments imply them. */
export function substitutionFor(
  { symbol, owner }: Found,
  args: readonly Value[],
  module: Module,
  typeArguments?: readonly Type[],
): Substitution | undefined {
  if (symbol.kind !== 'routine' || symbol.typeParameters.length === 0) return owner?.generic;
  const parameters = symbol.typeParameters.map(({ type }) => type);
  const open = signatureOf(symbol);
  const bindings = new Map<Type, Type | undefined>(parameters.map((parameter, i) => [parameter, typeArguments?.[i]]));
  for (const [i, argument] of args.entries()) {
    const parameter = open.parameters[i];
    if (parameter && !typeArguments) inferFromValue(parameter.type, argument, bindings, module);
  }
  const bound = (parameter: TypeParameterType): Type =>
    bindings.get(parameter) ?? unknown(because('type-argument-not-inferred', parameter.declaration.name.text));
  return combine(owner?.generic, { parameters, args: parameters.map(bound) });
}
