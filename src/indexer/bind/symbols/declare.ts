// Turns declarations into symbols. It resolves nothing, except to pair a routine's body with its earlier header.
import type {
  Declaration,
  EnumType as EnumNode,
  RoutineDeclaration,
  StructType as StructNode,
  TypeDeclaration,
  TypeNode,
  TypeParameter,
} from '../../syntax/tree.ts';
import { quietSite } from '../bodies/values.ts';
import { MemberScope } from '../lookup/members.ts';
import { addToTable, type Scope, type SymbolTable, TableScope, TypeParameterScope } from '../lookup/scopes.ts';
import { resolveType } from '../types/resolve-types.ts';
import {
  type EnumType,
  lazyOr,
  markGeneric,
  StructBody,
  type StructType,
  type Type,
  type TypeParameterType,
} from '../types/types.ts';
import { findDeclaredHeader } from './headers.ts';
import { componentsOf } from './summary.ts';
import {
  ConstantSymbol,
  type DeclaredSymbol,
  EnumValueSymbol,
  isLocal,
  LabelSymbol,
  PropertySymbol,
  RoutineSymbol,
  TypeParameterSymbol,
  TypeSymbol,
  VariableSymbol,
} from './symbols.ts';

/** Where declarations go. */
export interface Place {
  scope: Scope;
  table: SymbolTable;
  list: DeclaredSymbol[];
  parent: DeclaredSymbol | undefined;
  owner: StructType | undefined;
  /** The unit section or routine around a type, where its enum values are declared. */
  section?: Place;
}

export function declareAll(declarations: readonly Declaration[], place: Place): void {
  for (const declaration of declarations) declare(declaration, place);
}

export function addSymbol<T extends DeclaredSymbol>(symbol: T, place: Place): T {
  addToTable<DeclaredSymbol>(place.table as SymbolTable<DeclaredSymbol>, symbol);
  place.list.push(symbol);
  return symbol;
}

function declare(node: Declaration, place: Place): void {
  switch (node.kind) {
    case 'const': {
      const symbol = addSymbol(new ConstantSymbol(node, place), place);
      // A typed constant may refer to its own address; in an untyped one, the name still means the outer symbol.
      if (node.type) declareWrittenTypes(node.type, symbol, place);
      else symbol.visibleFrom = node.end;
      return;
    }
    case 'var': {
      const kind = place.owner ? 'field' : 'variable';
      const [first] = node.names.map((name) => {
        const symbol = new VariableSymbol(kind, name, node.type, node, place, node.visibility);
        symbol.isClass = node.isClass;
        return addSymbol(symbol, place);
      });
      if (first) declareWrittenTypes(node.type, first, place);
      return;
    }
    case 'type':
      declareType(node, place);
      return;
    case 'routine':
      declareRoutine(node, place);
      return;
    case 'property':
      addSymbol(new PropertySymbol(node, place), place);
      return;
    case 'label':
      for (const name of node.names) addSymbol(new LabelSymbol(name, node, place, '', node.visibility), place);
  }
}

function declareType(node: TypeDeclaration, place: Place): void {
  const arity = node.typeParameters?.length ?? 0;
  const forward = place.table
    .get(node.name.key)
    ?.find((other): other is TypeSymbol => other.kind === 'type' && isForward(other, arity));
  const symbol = forward ?? new TypeSymbol(node, place);
  if (forward) {
    Object.assign(symbol, { node, name: node.name, span: node, scope: place.scope, typeParameters: [] });
    place.list.splice(place.list.lastIndexOf(symbol), 1);
    place.list.push(symbol);
  } else {
    addSymbol(symbol, place);
  }
  declareTypeParameters(symbol, node.typeParameters);
  const { table, list, parent, owner, section = place } = place;
  declareWrittenTypes(node.type, symbol, { scope: symbol.scope, table, list, parent, owner, section });
}

function isForward({ node, typeParameters }: TypeSymbol, arity: number): boolean {
  return node.type.kind === 'struct' && node.type.forward === true && typeParameters.length === arity;
}

function declareTypeParameters(symbol: TypeSymbol | RoutineSymbol, nodes: readonly TypeParameter[] | undefined): void {
  if (!nodes) return;
  const scope = new (symbol.kind === 'type' ? TypeParameterScope : TableScope)(symbol.scope);
  const place: Place = { scope, table: scope.table, list: symbol.typeParameters, parent: symbol, owner: undefined };
  for (const { name, constraints = [] } of nodes) {
    const named = constraints.filter((constraint) => typeof constraint !== 'string');
    const type = {
      kind: 'typeParameter',
      constraints: lazyOr(
        () => named.flatMap((constraint) => boundsFrom(resolveType(constraint, quietSite(scope)))),
        [],
      ),
    } as TypeParameterType;
    type.declaration = addSymbol(new TypeParameterSymbol(name, type, place), place);
  }
  scope.typeParameters = [...scope.typeParameters, ...symbol.typeParameters.map(({ type }) => type)];
  symbol.scope = scope;
}

/** A type parameter used as a constraint is replaced by its own constraints, so that lookups cannot cycle. */
function boundsFrom(constraint: Type): Type[] {
  return constraint.kind === 'typeParameter' ? constraint.constraints() : [constraint];
}

function declareRoutine(node: RoutineDeclaration, place: Place): void {
  const { module } = place.scope;
  const implementsEarlier = !place.owner && (node.body !== undefined || node.directives.includes('external'));
  const earlier = implementsEarlier ? findDeclaredHeader(node, place) : undefined;
  if (earlier) {
    module.implemented.set(node, earlier);
    return;
  }
  const symbol = new RoutineSymbol(node, place);
  declareTypeParameters(symbol, node.typeParameters);
  if (node.body) module.implemented.set(node, symbol);
  // The body of a method that its type does not declare is still bound, but nothing can call it.
  if (node.owner) place.list.push(symbol);
  else addSymbol(symbol, place);
  // No compiler takes a local operator or helper, and other routines would see it or not by the order of binding.
  if (node.routineKind === 'operator' && !place.parent && !node.owner) module.nameless.operators.push(symbol);
}

/** Declares the inline enums and structures of a type, with `holder` as their container. */
export function declareWrittenTypes(node: TypeNode, holder: DeclaredSymbol, place: Place): void {
  if (node.kind === 'enum') declareEnum(node, holder, place);
  else if (node.kind === 'struct') declareStruct(node, holder, place);
  else if (node.kind !== 'named') for (const part of componentsOf(node)) declareWrittenTypes(part, holder, place);
}

function namingSymbol(node: TypeNode, holder: DeclaredSymbol): TypeSymbol | undefined {
  return holder.kind === 'type' && holder.node.type === node ? holder : undefined;
}

function declareEnum(node: EnumNode, holder: DeclaredSymbol, place: Place): void {
  const { module } = place.scope;
  const symbol = namingSymbol(node, holder);
  const type: EnumType = { kind: 'enum', symbol, values: [] };
  module.writtenTypes.set(node, type);
  const scoped = symbol !== undefined && module.switchesAt(symbol.name.at).scopedenums === 'on';
  const tables = new Set([place.table, (place.section ?? place).table]);
  const inEnum: Place = { scope: place.scope, table: place.table, list: place.list, parent: holder, owner: undefined };
  for (const value of node.values) {
    const member = new EnumValueSymbol(value, type, inEnum);
    type.values.push(member);
    if (!scoped) for (const table of tables) addToTable(table, member);
  }
}

function declareStruct(node: StructNode, holder: DeclaredSymbol, place: Place): void {
  const { scope: outerScope } = place;
  const { module } = outerScope;
  const body = new StructBody(node, module, outerScope);
  const type: StructType = { kind: 'struct', structKind: node.structKind, symbol: namingSymbol(node, holder), body };
  markGeneric(type, outerScope.typeParameters);
  module.writtenTypes.set(node, type);
  if (node.structKind === 'helper' && !isLocal(holder)) module.nameless.helpers.push(type);
  declareAll(node.members, {
    scope: new MemberScope(outerScope, type),
    table: body.table,
    list: body.members,
    parent: holder,
    owner: type,
    section: place.section ?? place,
  });
}
