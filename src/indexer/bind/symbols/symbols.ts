// The symbols that a name can resolve to. Types are resolved lazily, so a new symbol holds little more than its syntax
// node. Only the indexer reads that node: the layers above use the getters, which take no memory per symbol. Fields are
// `declare`d so that each is stored once, and only when needed.

import type {
  ConstDeclaration,
  Declaration,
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
import type { Place } from './declare.ts';
import type { Module } from './module.ts';
import { signatureKey } from './signature-key.ts';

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

/** The last part of a type's dotted name. Undefined for an inline type. */
function lastNameIn(node: TypeNode | undefined): Name | undefined {
  return node?.kind === 'named' ? node.parts.at(-1)?.name : undefined;
}

abstract class SymbolBase {
  /** The unit's file, then each container and the name with its arity and signature. Moving lines keeps it. */
  declare readonly id: string;
  declare readonly name: Name;
  declare readonly module: Module;
  /** The type or routine that holds it. */
  declare readonly parent: DeclaredSymbol | undefined;
  /** The type that it is a member of. */
  declare readonly owner: StructType | undefined;
  /** Where the names in its declaration are looked up. */
  declare scope: Scope;
  /** In the binder this is the declaration's own node, if there is one. */
  declare readonly span: Span;
  /** The symbol is not visible to code before this offset. */
  declare visibleFrom: number;
  declare readonly visibility: Visibility;

  /** `suffix` makes the id unique among symbols of the same name. */
  constructor(name: Name, span: Span, { scope, parent, owner }: Place, suffix = '', visibility?: Visibility) {
    const { module } = scope;
    // Symbols of this name in the interface section get their ids first.
    if (!parent) module.interface?.table.get(name.key);
    this.id = (parent ? `${parent.id}/` : module.facts.idPrefix) + module.uniqueName(name.key + suffix, parent);
    this.name = name;
    this.module = module;
    this.parent = parent;
    this.owner = owner;
    this.scope = scope;
    this.span = span;
    this.visibleFrom = name.at;
    this.visibility = visibility ?? 'public';
  }

  /** Their names as written, without qualifiers. */
  get attributes(): Name[] {
    return ((this.span as Declaration).attributes ?? []).flatMap(({ type }) => lastNameIn(type) ?? []);
  }

  /** False for a member that comes before any visibility word. */
  get hasVisibilityWord(): boolean {
    return (this.span as Declaration).visibility !== undefined;
  }

  /** Its own and those of the types and routines around it, outermost first. */
  get typeParametersInScope(): readonly TypeParameterType[] {
    return this.scope.typeParameters;
  }
}

function aritySuffix({ typeParameters }: TypeDeclaration | RoutineDeclaration): string {
  return typeParameters ? `<${typeParameters.length}>` : '';
}

export function spanOfName({ at, text }: Name): Span {
  return { start: at, end: at + text.length };
}

export class TypeSymbol extends SymbolBase {
  readonly kind = 'type';
  readonly typeParameters: TypeParameterSymbol[] = [];
  declare type?: Type;

  constructor(
    readonly node: TypeDeclaration,
    place: Place,
  ) {
    super(node.name, node, place, aritySuffix(node), node.visibility);
  }

  /** The kind of type expression after the `=`. Reading it resolves nothing. */
  get form(): TypeNode['kind'] {
    return this.node.type.kind;
  }

  /** The class, record, interface or helper that it defines. Undefined for an alias of one. */
  get struct(): StructType | undefined {
    const type = this.module.writtenTypes.get(this.node.type);
    return type?.kind === 'struct' ? type : undefined;
  }

  /** `A = B`, but not `A = type B`. */
  get isAlias(): boolean {
    return this.form === 'named' && !this.node.distinct;
  }

  /** The last part of the name that it is an alias of, unless that has type arguments. */
  get aliasedName(): Name | undefined {
    const { type } = this.node;
    return type.kind === 'named' && this.isAlias && !type.parts.at(-1)?.typeArguments ? lastNameIn(type) : undefined;
  }

  /** As written: its ancestor and interfaces, or the type that it is made from. */
  get baseNames(): Name[] {
    const { type } = this.node;
    return (type.kind === 'struct' ? type.heritage : [type]).flatMap((base) => lastNameIn(base) ?? []);
  }
}

export class TypeParameterSymbol extends SymbolBase {
  readonly kind = 'typeParameter';

  constructor(
    name: Name,
    readonly type: TypeParameterType,
    place: Place,
  ) {
    super(name, spanOfName(name), place);
    this.visibleFrom = 0;
  }
}

export class ConstantSymbol extends SymbolBase {
  readonly kind = 'constant';
  declare value?: Value;

  constructor(
    readonly node: ConstDeclaration,
    place: Place,
  ) {
    super(node.name, node, place, '', node.visibility);
  }

  get isTyped(): boolean {
    return this.node.type !== undefined;
  }

  get sectionWord(): 'const' | 'resourcestring' {
    return this.node.isResource ? 'resourcestring' : 'const';
  }

  /** The dotted name that its value ends in: `Other` and `A` for `const A = Other.A`. */
  get valueNames(): Name[] {
    const names: Name[] = [];
    let part = this.node.value;
    for (; part.kind === 'member'; part = part.object) names.unshift(part.name);
    return part.kind === 'name' ? [part.name, ...names] : names;
  }
}

export class EnumValueSymbol extends SymbolBase {
  readonly kind = 'enumValue';
  declare ordinal?: bigint | null;

  constructor(
    readonly node: { name: Name; value?: Expression },
    readonly type: EnumType,
    place: Place,
  ) {
    super(node.name, spanOfName(node.name), place);
  }
}

export class VariableSymbol extends SymbolBase {
  declare modifier?: Parameter['modifier'];
  declare isClass?: true;
  /** `Self` and `Result`, which are declared implicitly. Their position is that of the routine's name. */
  declare implied?: true;
  /** Declared by a statement. */
  declare inline?: true;
  declare type?: Type;

  constructor(
    readonly kind: 'variable' | 'field' | 'parameter',
    name: Name,
    readonly typeNode: TypeNode | undefined,
    span: Span,
    place: Place,
    visibility?: Visibility,
  ) {
    super(name, span, place, '', visibility);
  }

  /** Its declaration has an explicit type. */
  get isTyped(): boolean {
    return this.typeNode !== undefined;
  }

  get sectionWord(): 'var' | 'threadvar' {
    return 'isThread' in this.span ? 'threadvar' : 'var';
  }

  /** The last part of its type's name, as written. */
  get typeName(): Name | undefined {
    return lastNameIn(this.typeNode);
  }
}

export class RoutineSymbol extends SymbolBase {
  readonly kind = 'routine';
  readonly typeParameters: TypeParameterSymbol[] = [];
  declare signature?: Signature;
  declare parameters?: VariableSymbol[];

  constructor(
    /** The first header: the one in the type, in the interface or marked `forward`. */
    readonly node: RoutineDeclaration,
    place: Place,
  ) {
    super(node.name, node, place, aritySuffix(node) + signatureKey(node), node.visibility);
  }

  get routineKind(): RoutineDeclaration['routineKind'] {
    return this.node.routineKind;
  }

  /** Declared with `class`. */
  get isClass(): boolean {
    return this.node.isClass === true;
  }

  /** The first header with its directives. `span` also covers a body that follows it. */
  get header(): Span {
    return { start: this.node.start, end: this.node.headerEnd };
  }

  /** The type names that qualify its name. Only an undeclared method has any in its first header. */
  get qualifiers(): Name[] {
    return (this.node.owner ?? []).map(({ name }) => name);
  }

  /** For each parameter whose type is given by name, the last part of that name. */
  get parameterTypeNames(): ({ name: Name; isGeneric: boolean } | undefined)[] {
    return (this.node.parameters ?? []).flatMap(({ names, type }) => {
      const last = type?.kind === 'named' ? type.parts.at(-1) : undefined;
      return names.map(() => last && { name: last.name, isGeneric: last.typeArguments !== undefined });
    });
  }

  get hasParameters(): boolean {
    return Boolean(this.node.parameters?.length);
  }

  get hasResult(): boolean {
    return this.node.result !== undefined;
  }

  /** `directive` is in lower case. The directives of an implementation belong to its body. */
  hasDirective(directive: string): boolean {
    return this.node.directives.includes(directive);
  }

  /** A directive is followed by a value, as in `public name 'x'`. */
  get hasDirectiveValue(): boolean {
    return this.node.operands !== undefined;
  }

  get handlesMessage(): boolean {
    return this.node.message !== undefined;
  }

  get isVirtual(): boolean {
    return this.hasDirective('virtual') || this.hasDirective('dynamic') || this.hasDirective('override');
  }

  /** Operators, class constructors and class destructors are never called by name. */
  get isNameless(): boolean {
    const { routineKind, isClass } = this;
    return routineKind === 'operator' || (isClass && (routineKind === 'constructor' || routineKind === 'destructor'));
  }

  /** Free Pascal lets a method of any name say `enumerator MoveNext`. */
  get isEnumerator(): boolean {
    return this.hasDirective('enumerator');
  }
}

export class PropertySymbol extends SymbolBase {
  readonly kind = 'property';
  declare signature?: Signature;

  constructor(
    readonly node: PropertyDeclaration,
    place: Place,
  ) {
    super(node.name, node, place, '', node.visibility);
  }

  /** Declared with `class`. */
  get isClass(): boolean {
    return this.node.isClass === true;
  }

  /** `property Caption;` */
  get isRedeclaration(): boolean {
    return !this.node.type;
  }

  get isIndexed(): boolean {
    return this.node.parameters !== undefined;
  }

  /** This very declaration has a `write` clause. */
  get isWritable(): boolean {
    return this.node.write !== undefined;
  }

  /** The default array property. */
  get isDefault(): boolean {
    return this.node.isDefault === true;
  }

  /** It has an `implements` clause. */
  get isDelegate(): boolean {
    return this.node.implements !== undefined;
  }

  /** Free Pascal lets a property of any name say `enumerator Current`. */
  get isEnumerator(): boolean {
    return this.node.isEnumerator === true;
  }
}

export class LabelSymbol extends SymbolBase {
  readonly kind = 'label';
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

/** For a member: it is a field, a method or a property that is declared without `class`. */
export function isInstanceMember(symbol: PascalSymbol): boolean {
  return (symbol.kind === 'field' || symbol.kind === 'routine' || symbol.kind === 'property') && !symbol.isClass;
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
