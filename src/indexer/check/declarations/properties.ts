// Properties: each accessor is a field or method that stands above the property, and has the shape that it needs.

import { rivalsOfIndexes } from '../../bind/lookup/collisions.ts';
import { isAccessible } from '../../bind/lookup/members.ts';
import { accessorScopeOf, type Clause, redeclarationChain } from '../../bind/lookup/properties.ts';
import { type Found, lookUp } from '../../bind/lookup/scopes.ts';
import { BOOLEAN, INTEGER } from '../../bind/symbols/builtins.ts';
import { isReliable } from '../../bind/symbols/completeness.ts';
import type { PropertySymbol, RoutineSymbol, VariableSymbol } from '../../bind/symbols/symbols.ts';
import { qualifiedName } from '../../bind/symbols/symbols.ts';
import { describeType } from '../../bind/types/describe.ts';
import { heritageOf } from '../../bind/types/heritage.ts';
import { signatureOf, typeOfSymbol } from '../../bind/types/resolve-types.ts';
import {
  isClass,
  isInterface,
  isOrdinal,
  isRecord,
  type ParameterType,
  type Signature,
  type StructType,
  substitute,
  substituteSignature,
  type Type,
} from '../../bind/types/types.ts';
import type { Expression, Name } from '../../syntax/tree.ts';
import { isOpen } from '../answers.ts';
import { descends } from '../assignability.ts';
import { checkConstantValue } from '../bodies/initial-values.ts';
import type { Check } from '../context.ts';
import { isFreePascalTrunk, signatureText, typesDiffer, wholeLineage } from './comparisons.ts';
import { nearMember } from './overrides.ts';

function parameter(name: string, type: Type): ParameterType {
  return { name, type, modifier: undefined, optional: false };
}

/** The value after `index` may be of any ordinal type. */
const INDEX = parameter('Index', INTEGER);

/** What a property declares, with what it takes over from the one that it redeclares. */
interface Shape {
  indexes: readonly ParameterType[];
  hasIndex: boolean;
  type: Type;
}

function wantedBy({ indexes, hasIndex, type }: Shape, clause: Clause): Signature {
  const parameters = [...(clause === 'stored' ? [] : indexes), ...(hasIndex ? [INDEX] : [])];
  if (clause === 'write') return { parameters: [...parameters, parameter('Value', type)], result: undefined };
  return { parameters, result: clause === 'stored' ? BOOLEAN : type };
}

function valuesDiffer(first: Type, second: Type, check: Check): boolean {
  // Delphi lets related classes stand for each other here.
  const hasAncestors = (type: Type): boolean => isClass(type) || isInterface(type);
  if (!check.isDelphi || !hasAncestors(first) || !hasAncestors(second)) return typesDiffer(first, second);
  return descends(first, second, check) === 'no' && descends(second, first, check) === 'no';
}

function methodFits({ parameters, result }: Signature, wanted: Signature, check: Check): boolean {
  if (parameters.length < wanted.parameters.length || !result !== !wanted.result) return false;
  const fits = ({ type, optional }: ParameterType, i: number): boolean => {
    const other = wanted.parameters[i];
    if (other === INDEX) return isOrdinal(type) || isOpen(type, check) || type.kind === 'typeParameter';
    return other ? !typesDiffer(type, other.type) : optional;
  };
  return parameters.every(fits) && !(result && wanted.result && valuesDiffer(result, wanted.result, check));
}

function accessorFits({ symbol, owner }: Found, shape: Shape, clause: Clause, check: Check): boolean {
  const wanted = wantedBy(shape, clause);
  if (symbol.kind === 'routine')
    return methodFits(substituteSignature(signatureOf(symbol), owner?.generic), wanted, check);
  const type = substitute(typeOfSymbol(symbol as VariableSymbol), owner?.generic);
  if (clause === 'stored') return type.kind === 'boolean' || !typesDiffer(type, BOOLEAN);
  return shape.indexes.length === 0 && !valuesDiffer(type, shape.type, check);
}

function checkAccessorKind(
  property: PropertySymbol,
  accessor: RoutineSymbol | VariableSymbol,
  name: Name,
  clause: Clause,
  check: Check,
): void {
  const { module } = check;
  const isStatic = accessor.kind === 'routine' ? accessor.hasDirective('static') : accessor.isClass === true;
  const byReference = accessor.kind === 'routine' && signatureOf(accessor).parameters.at(-1)?.modifier === 'var';
  if (property.isClass && !isStatic) check.report(name, 'accessor-not-static', name.text);
  else if (
    !property.isClass &&
    property.owner &&
    isStatic &&
    (accessor.kind === 'routine' || !check.isDelphi) &&
    clause !== 'stored'
  )
    check.report(name, 'accessor-of-class', name.text);
  else if (clause === 'write' && byReference && module.switchesAt(name.at).varpropsetter !== 'on')
    check.report(name, 'setter-with-var', name.text);
}

/** A field of a record, or an element of an array. */
function checkPath(path: Expression, { type }: Shape, check: Check): void {
  const holder = path.kind === 'member' ? check.value(path.object) : undefined;
  if (holder && !holder.isType && isClass(holder.type))
    check.report(path, 'accessor-through-class', describeType(holder.type));
  else if (valuesDiffer(check.value(path).type, type, check))
    check.report(path, 'accessor-differs', 'the field', `a field of type ${describeType(type)}`);
}

function checkAccessor(property: PropertySymbol, shape: Shape, clause: Clause, check: Check): void {
  const named = property.node[clause];
  if (named && named.kind !== 'name' && clause !== 'stored') checkPath(named, shape, check);
  if (named?.kind !== 'name') return;
  const { name } = named;
  const { found, doubt } = lookUp(name, accessorScopeOf(property), { at: Number.POSITIVE_INFINITY });
  const symbol = found[0]?.symbol;
  if (!symbol || doubt || symbol.kind === 'builtin' || symbol.kind === 'unit' || !isReliable(symbol)) return;
  const isAccessor = symbol.kind === 'routine' || symbol.kind === 'field' || symbol.kind === 'variable';
  if (!isAccessor || !symbol.owner !== !property.owner) {
    if (clause !== 'stored') check.report(name, 'not-an-accessor', name.text);
    return;
  }
  if (
    symbol.owner &&
    property.owner &&
    !isAccessible(symbol, symbol.owner, property.owner, property.scope) &&
    (!check.isDelphi || property.owner.structKind !== 'helper')
  ) {
    check.report(name, 'private-member', name.text, symbol.visibility, describeType(symbol.owner));
    return;
  }
  const fitting = found.filter((one) => accessorFits(one, shape, clause, check));
  const above = lookUp(name, accessorScopeOf(property));
  if (above.found.length === 0 && !above.doubt) {
    check.report(name, 'accessor-below', name.text);
  } else if (fitting.length === 1) {
    checkAccessorKind(property, fitting[0]?.symbol as RoutineSymbol | VariableSymbol, name, clause, check);
  } else if (
    fitting.length === 0 &&
    !above.found.some((one) => one.symbol !== symbol && 'owner' in one.symbol && one.symbol.owner !== symbol.owner)
  ) {
    const wanted = wantedBy(shape, clause);
    const method = `a ${wanted.result ? 'function' : 'procedure'}${signatureText(wanted)}`;
    const isField = symbol.kind !== 'routine' && (shape.indexes.length === 0 || clause === 'stored');
    const type = describeType(clause === 'stored' ? BOOLEAN : shape.type);
    check.report(name, 'accessor-differs', name.text, isField ? `a field of type ${type}` : method);
  }
}

function checkRedeclaration({ name }: PropertySymbol, owner: StructType, check: Check): void {
  const { ancestor, helperFor } = heritageOf(owner);
  const lineage = helperFor ? undefined : ancestor ? wholeLineage(ancestor, name.key) : [];
  // An interface's properties are read from its ancestor's methods, and a built-in class lacks its private members.
  if (!lineage || lineage.some(({ body }) => body.named(name.key).some(({ kind }) => kind === 'property'))) return;
  check.report(
    name,
    'nothing-to-redeclare',
    name.text,
    nearMember(lineage, name.key, ({ kind }) => kind === 'property'),
  );
}

function checkDefaults(property: PropertySymbol, { indexes, type }: Shape, check: Check): void {
  const { node, name, owner } = property;
  if (node.isDefault && indexes.length === 0) check.report(name, 'default-not-array');
  const first = node.isDefault && owner?.body.members.find((member) => member.kind === 'property' && member.isDefault);
  if (first && first.name.key !== name.key) check.report(name, 'second-default-property', first.name.text);
  if (!node.hasDefaultValue) return;
  const isLarge = type.kind === 'string' || type.kind === 'array' || isRecord(type);
  if (indexes.length > 0) check.report(name, 'property-without-default', 'an array property');
  else if ((isLarge || (type.kind === 'float' && type.size > 4)) && !isOpen(type, check))
    check.report(name, 'property-without-default', `a property of type ${describeType(type)}`);
  else if (node.operands?.[0])
    checkConstantValue(node.operands[0], type.kind === 'enum' || type.kind === 'integer' ? type : undefined, check);
}

/** Free Pascal has type information only for some properties. Delphi accepts the others, and makes none. */
function checkPublished({ name }: PropertySymbol, { indexes, type }: Shape, check: Check): void {
  if (indexes.length > 0 && check.dialect.isNativeMode) check.report(name, 'cannot-publish', 'an array property');
  else if (indexes.length === 0 && isRecord(type) && !isOpen(type, check) && !isFreePascalTrunk(check))
    check.report(name, 'cannot-publish', 'a record');
}

export function checkProperty(property: PropertySymbol, check: Check): void {
  const { node, owner, name } = property;
  if (!node.type && owner) checkRedeclaration(property, owner, check);
  const chain = redeclarationChain(property, owner);
  const root = chain.at(-1);
  const { parameters, result } = substituteSignature(signatureOf(root?.symbol ?? property), root?.owner?.generic);
  if (!result || !chain.every(({ symbol }) => isReliable(symbol))) return;
  const shape = { indexes: parameters, hasIndex: chain.some(({ symbol }) => symbol.node.index), type: result };
  // The built-in declarations leave out the `index` of a property.
  const isShapeKnown = chain.every(({ symbol }) => !symbol.module.facts.partial);
  if (isShapeKnown)
    for (const clause of ['read', 'write', 'stored'] as const) checkAccessor(property, shape, clause, check);
  checkDefaults(property, shape, check);
  for (const rival of rivalsOfIndexes(property).filter(isReliable))
    check.report(name, 'hides-member', rival.name.text, qualifiedName(rival), check.mode);
  if (property.visibility === 'published' && !check.isDelphi) checkPublished(property, shape, check);
  if (node.index) checkConstantValue(node.index, undefined, check);
  const needsAccessor =
    node.type && owner?.structKind !== 'dispinterface' && (check.isDelphi || (owner && !isInterface(owner)));
  if (needsAccessor && !node.read && !node.write) check.report(name, 'no-accessor', name.text);
}
