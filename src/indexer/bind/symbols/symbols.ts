// What a name can stand for. Types are resolved on first use, so a symbol starts as little more than its syntax.
import type {
  ConstDeclaration,
  Expression,
  Name,
  Parameter,
  PropertyDeclaration,
  RoutineDeclaration,
  Span,
  TypeDeclaration,
  TypeNode,
  Visibility,
} from '../../syntax/tree.ts';
import type { Value } from '../bodies/values.ts';
import type { Scope } from '../lookup/scopes.ts';
import type { EnumType, Signature, StructType, Type, TypeParameterType } from '../types/types.ts';
import type { Module } from './module.ts';

export type PascalSymbol = DeclaredSymbol | UnitSymbol | BuiltinSymbol;

export type DeclaredSymbol =
  | TypeSymbol
  | TypeParameterSymbol
  | ConstantSymbol
  | EnumValueSymbol
  | VariableSymbol
  | RoutineSymbol
  | PropertySymbol
  | LabelSymbol;

export interface SymbolBase {
  /** The unit's file, then each container and the name with its arity and signature. Moving lines keeps it. */
  id: string;
  name: Name;
  module: Module;
  /** The type or routine that holds it. */
  parent: DeclaredSymbol | undefined;
  /** The type that it is a member of. */
  owner: StructType | undefined;
  /** Where the names in its declaration are looked up. */
  scope: Scope;
  span: Span;
  /** Code above this offset binds past it. */
  visibleFrom: number;
  visibility: Visibility;
}

export interface TypeSymbol extends SymbolBase {
  kind: 'type';
  node: TypeDeclaration;
  typeParameters: TypeParameterSymbol[];
  type?: Type;
}

export interface TypeParameterSymbol extends SymbolBase {
  kind: 'typeParameter';
  type: TypeParameterType;
}

export interface ConstantSymbol extends SymbolBase {
  kind: 'constant';
  node: ConstDeclaration;
  value?: Value;
}

export interface EnumValueSymbol extends SymbolBase {
  kind: 'enumValue';
  type: EnumType;
  node: { value?: Expression };
  ordinal?: bigint | null;
}

export interface VariableSymbol extends SymbolBase {
  kind: 'variable' | 'field' | 'parameter';
  typeNode: TypeNode | undefined;
  modifier?: Parameter['modifier'];
  isClass?: true;
  /** `Self` and `Result`, which nobody declares. Their name stands at the routine's. */
  implied?: true;
  /** Declared by a statement. */
  inline?: true;
  type?: Type;
}

export interface RoutineSymbol extends SymbolBase {
  kind: 'routine';
  /** The first header: the one in the type, in the interface or marked `forward`. */
  node: RoutineDeclaration;
  typeParameters: TypeParameterSymbol[];
  signature?: Signature;
  parameters?: VariableSymbol[];
}

export interface PropertySymbol extends SymbolBase {
  kind: 'property';
  node: PropertyDeclaration;
  signature?: Signature;
}

export interface LabelSymbol extends SymbolBase {
  kind: 'label';
}

export interface UnitSymbol {
  kind: 'unit';
  id: string;
  /** The whole dotted name. */
  name: Name;
  module: Module;
}

/** One of the compiler's own names, which no source declares. */
export interface BuiltinSymbol {
  kind: 'builtin';
  id: string;
  name: Name;
  /** Absent for an intrinsic routine. */
  value?: Value;
}

export const BUILTIN_ID_PREFIX = 'builtin:';

export function hasDirective(routine: RoutineSymbol, directive: string): boolean {
  return routine.node.directives.includes(directive);
}

export function isVirtual(routine: RoutineSymbol): boolean {
  return hasDirective(routine, 'virtual') || hasDirective(routine, 'dynamic') || hasDirective(routine, 'override');
}

/** Operators, class constructors and class destructors run without anyone naming them. */
export function isNameless({ node }: RoutineSymbol): boolean {
  if (node.routineKind === 'operator') return true;
  return node.isClass === true && (node.routineKind === 'constructor' || node.routineKind === 'destructor');
}

/** Free Pascal lets members of any name say `enumerator MoveNext` and `enumerator Current`. */
export function isMarkedEnumerator(member: DeclaredSymbol): boolean {
  if (member.kind === 'routine') return hasDirective(member, 'enumerator');
  return member.kind === 'property' && member.node.isEnumerator === true;
}

/** Declared inside a routine, or in its header. */
export function isLocal(symbol: DeclaredSymbol): boolean {
  for (let outer = symbol.parent; outer; outer = outer.parent) if (outer.kind === 'routine') return true;
  return false;
}

/** `TOuter.TInner.Name`, without the unit. */
export function qualifiedName(symbol: PascalSymbol): string {
  const parent = 'parent' in symbol ? symbol.parent : undefined;
  return parent ? `${qualifiedName(parent)}.${symbol.name.text}` : symbol.name.text;
}
