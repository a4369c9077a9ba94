// How the checks of declarations compare types and headers, and show them. Each test holds only on firm evidence.

import { sameName } from '../../../base/collections.ts';
import { unseenMembersOf } from '../../bind/lookup/members.ts';
import type { DeclaredSymbol, RoutineSymbol } from '../../bind/symbols/symbols.ts';
import { describeType } from '../../bind/types/describe.ts';
import { knownLineageOf, lineageOf } from '../../bind/types/heritage.ts';
import { signatureOf, typeOfSymbol } from '../../bind/types/resolve-types.ts';
import type { ParameterType, Signature, StructType, Type } from '../../bind/types/types.ts';
import { isInterface } from '../../bind/types/types.ts';
import { CALLING_CONVENTIONS } from '../../language/conventions.ts';
import type { RoutineDeclaration, Span, TypeNamePart, TypeNode } from '../../syntax/tree.ts';
import { isOpen, sameTypes } from '../answers.ts';
import type { Check } from '../context.ts';

/** Free Pascal's development version, which has many of Delphi's newer constructs. */
export function isFreePascalTrunk({ isDelphi, module }: Check): boolean {
  return !isDelphi && module.facts.compiler.version >= 30300;
}

/** No compiler takes one for the other in a signature. Types of one name may be aliases, via a unit without source. */
export function typesDiffer(first: Type, second: Type): boolean {
  return sameTypes(first, second) === 'no' && !sameName(describeType(first), describeType(second));
}

/** In their number, their types, or their `const`, `var` and `out`. */
export function parametersDiffer(first: readonly ParameterType[], second: readonly ParameterType[]): boolean {
  const differs = ({ type, modifier }: ParameterType, other: ParameterType): boolean =>
    modifier !== other.modifier || typesDiffer(type, other.type);
  return first.length !== second.length || first.some((one, i) => differs(one, second[i] as ParameterType));
}

export function resultsDiffer({ result }: Signature, { result: other }: Signature): boolean {
  return result && other ? typesDiffer(result, other) : result !== other;
}

/** Undefined where none is written. */
export function conventionIn({ directives }: RoutineDeclaration): string | undefined {
  return directives.findLast((word) => CALLING_CONVENTIONS.has(word));
}

/** Delphi tells conventions apart only on Win32. Free Pascal tells `cdecl` from the usual ones on every target. */
export function conventionsDiffer(
  node: RoutineDeclaration,
  other: RoutineSymbol,
  { module, isDelphi }: Check,
): boolean {
  const { windows, pointerSize } = module.facts.compiler;
  const both = [conventionIn(node), conventionIn(other.node)];
  if (both[0] === both[1]) return false;
  if (isDelphi)
    return (
      windows &&
      pointerSize === 4 &&
      new Set(both.map((word) => word?.replace('winapi', 'stdcall') ?? 'register')).size > 1
    );
  const hasDefault = module.switchesAt(node.start).calling ?? other.module.switchesAt(other.name.at).calling;
  return (
    !hasDefault && both.includes('cdecl') && both.some((word) => !word || word === 'stdcall' || word === 'register')
  );
}

/** The type of a node, unless a unit without full source could give its name another meaning. */
export function firmType(node: TypeNode, check: Check): Type | undefined {
  const type = check.type(node);
  const isSure = ({ name }: TypeNamePart): boolean => {
    const { found: [first] = [], doubt } = check.search(name) ?? {};
    if (!first || !doubt || first.symbol.kind === 'builtin') return first !== undefined;
    // No built-in unit hides a type of System. One without source may, as Ole2 does with its class IUnknown.
    return first.symbol.module.isSystem() && !check.module.usesUnitWithoutSource;
  };
  return isOpen(type, check) || (node.kind === 'named' && !isSure(node.parts.at(-1) as TypeNamePart))
    ? undefined
    : type;
}

/** A record can hold itself by mistake. */
const MAX_DEPTH = 8;

/** Its values are initialized and finalized by the compiler. */
export function isManaged(type: Type, depth = 0): boolean {
  if (depth > MAX_DEPTH) return false;
  if (type.kind === 'string') return type.format !== 'short';
  if (type.kind === 'array') return type.flavor === 'dynamic' || isManaged(type.element(), depth + 1);
  if (type.kind !== 'struct' || type.body.module.facts.partial) return type.kind === 'variant';
  const { module, node, members } = type.body;
  if (isInterface(type)) return !node.isForeign && module.switchesAt(node.start).interfaces !== 'corba';
  const isHeld = (field: DeclaredSymbol): boolean =>
    field.kind === 'field' &&
    !field.isClass &&
    typeOfSymbol(field) !== type &&
    isManaged(typeOfSymbol(field), depth + 1);
  return type.structKind === 'record' && members.some(isHeld);
}

/** The type and its ancestors, if each is known to have no member of this name beside those that the index holds. */
export function wholeLineage(type: Type, key: string): StructType[] | undefined {
  const isWhole = lineageOf(type).every((step) => step.kind === 'struct' && !unseenMembersOf(step, key));
  return isWhole ? knownLineageOf(type) : undefined;
}

/** As it is written, if that is a name which no type argument has replaced. */
function typeText(type: Type, node: TypeNode | undefined, declared: Type | undefined): string {
  const last = node?.kind === 'named' && type === declared ? node.parts.at(-1) : undefined;
  return last && (!last.typeArguments || type.kind === 'unknown') ? last.name.text : describeType(type);
}

/** `(const Name: string; Size: Integer): Boolean`. `routine` is the one that declares it. */
export function signatureText({ parameters, result }: Signature, routine?: RoutineSymbol): string {
  const nodes = routine?.node.parameters?.flatMap(({ names, type }) => names.map(() => type));
  const declared = routine && signatureOf(routine);
  const list = parameters.map(({ modifier, name, type }, i) => {
    const named = modifier ? `${modifier} ${name}` : name;
    return type.kind === 'untyped' ? named : `${named}: ${typeText(type, nodes?.[i], declared?.parameters[i]?.type)}`;
  });
  const end = result ? `: ${typeText(result, routine?.node.result, declared?.result)}` : '';
  return list.length > 0 ? `(${list.join('; ')})${end}` : end;
}

/** From a routine's name to the end of its directives, where a compiler notices what is wrong with them. */
export function headerSpan({ name, headerEnd }: RoutineDeclaration): Span {
  return { start: name.at, end: headerEnd };
}

/** Its declaration on one line, with only those directives that another header must repeat. */
export function headerText(routine: RoutineSymbol, signature: Signature): string {
  const convention = conventionIn(routine.node);
  const kind = routine.isClass ? `class ${routine.routineKind}` : routine.routineKind;
  return `${kind} ${routine.name.text}${signatureText(signature, routine)}${convention ? `; ${convention}` : ''}`;
}
