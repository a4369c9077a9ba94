// Types, and the substitution of generic arguments. Two types are the same type when they are the same object.
import { remembered } from '../../../base/collections.ts';
import { because, type Cause } from '../../../base/messages/causes.ts';
import type * as syntax from '../../syntax/tree.ts';
import type { Scope } from '../lookup/scopes.ts';
import type { Module } from '../symbols/module.ts';
import type { DeclaredSymbol, EnumValueSymbol, TypeParameterSymbol, TypeSymbol } from '../symbols/symbols.ts';

export type Type =
  | UnknownType
  | OrdinalType
  | EnumType
  | FloatType
  | StringType
  | PointerType
  | ArrayType
  | SetType
  | FileType
  | ProceduralType
  | StructType
  | ClassReferenceType
  | TypeParameterType
  | SpecialType;

interface TypeBase {
  /** Set for the compiler's own types. */
  name?: string;
  symbol?: TypeSymbol;
  /** Set for a type written where type parameters are in scope. */
  generic?: Generic;
  /** What `A = type B` was made from. */
  distinctFrom?: Type;
}

export interface Substitution {
  parameters: readonly TypeParameterType[];
  args: readonly Type[];
}

/** The parameters are all those in scope, outermost first. In the open type, they are their own arguments. */
interface Generic extends Substitution {
  open: Type;
}

export interface UnknownType extends TypeBase {
  kind: 'unknown';
  cause: Cause;
}

export interface OrdinalType extends TypeBase {
  kind: 'integer' | 'char' | 'boolean';
  size: number;
  min: bigint;
  max: bigint;
}

export interface EnumType extends TypeBase {
  kind: 'enum';
  values: EnumValueSymbol[];
  /** Set in a subrange. */
  bounds?: { min: bigint; max: bigint };
}

export interface FloatType extends TypeBase {
  kind: 'float';
  format: 'single' | 'double' | 'extended' | 'currency' | 'comp';
  size: number;
}

export interface StringType extends TypeBase {
  kind: 'string';
  format: 'short' | 'ansi' | 'unicode' | 'wide';
  /** The code page of an ANSI string, the capacity of a short one. */
  detail: number;
}

export interface PointerType extends TypeBase {
  kind: 'pointer';
  /** `untyped` for Pointer itself. */
  target: () => Type;
}

export interface ArrayType extends TypeBase {
  kind: 'array';
  flavor: 'static' | 'dynamic' | 'open' | 'ofConst';
  index?: Type;
  isBitPacked?: boolean;
  element: () => Type;
}

export interface SetType extends TypeBase {
  kind: 'set';
  element: () => Type;
}

interface FileType extends TypeBase {
  kind: 'file';
  flavor: 'text' | 'typed' | 'untyped';
}

export interface ProceduralType extends TypeBase {
  kind: 'procedural';
  flavor: syntax.ProceduralType['flavor'];
  signature: () => Signature;
  isVariadic?: true | undefined;
}

export interface Signature {
  parameters: readonly ParameterType[];
  result: Type | undefined;
}

export interface ParameterType {
  name: string;
  modifier: syntax.Parameter['modifier'];
  type: Type;
  optional: boolean;
}

export interface StructType extends TypeBase {
  kind: 'struct';
  structKind: syntax.StructType['structKind'];
  body: StructBody;
  heritage?: Heritage;
  /** A cache. Copies of the type inherit it, so it is valid only if it starts with the type itself. */
  lineage?: readonly Type[];
}

/** What every specialization of one class, record, interface or helper shares. */
export class StructBody {
  readonly members: DeclaredSymbol[] = [];
  readonly table = new Map<string, DeclaredSymbol[]>();

  constructor(
    readonly node: syntax.StructType,
    readonly module: Module,
    /** The scope around it, with its own type parameters. */
    readonly outerScope: Scope,
  ) {}

  /** Its own members of a folded name. */
  named(key: string): readonly DeclaredSymbol[] {
    return this.table.get(key) ?? [];
  }

  declares(key: string): boolean {
    return this.table.has(key);
  }

  get isPacked(): boolean {
    return !!this.node.packed;
  }

  /** As written: the ancestor, then the interfaces. They are known even where the types have no source. */
  get baseNames(): syntax.Name[] {
    return this.node.heritage.flatMap(({ parts }) => parts.at(-1)?.name ?? []);
  }

  /** `TFoo = class;` that no full declaration followed. */
  get isForward(): boolean {
    return this.node.forward === true;
  }

  get hasVariantPart(): boolean {
    return this.node.variantParts !== undefined;
  }

  /** Each declaration in it, method resolutions too. `A, B: T` is one. */
  get memberSpans(): (syntax.Span & { isInstanceField: boolean })[] {
    return this.node.members.map((member) => ({
      start: member.start,
      end: member.end,
      isInstanceField: member.kind === 'var' && !member.isClass,
    }));
  }
}

export interface Heritage {
  /** An unknown type where the ancestor has no source. */
  ancestor: Type | undefined;
  interfaces: Type[];
  helperFor: Type | undefined;
  /** How many known ancestors it has. Set once the chain is known to have no cycle. */
  depth?: number;
}

export interface ClassReferenceType extends TypeBase {
  kind: 'classReference';
  target: () => Type;
}

export interface TypeParameterType extends TypeBase {
  kind: 'typeParameter';
  declaration: TypeParameterSymbol;
  constraints: () => Type[];
}

/** `brackets` is `[...]` before the context has decided whether it is a set or an array. */
export interface SpecialType extends TypeBase {
  kind: 'variant' | 'nil' | 'untyped' | 'void' | 'brackets';
}

export function unknown(cause: Cause): UnknownType {
  return { kind: 'unknown', cause };
}

export const CIRCULAR: UnknownType = unknown(because('circular-declaration'));

/** Computes the value once. A call from inside that computation gets `whileComputing`. */
export function lazyOr<T>(compute: () => T, whileComputing: T): () => T {
  let value: T | undefined;
  return () => {
    if (value === undefined) {
      value = whileComputing;
      value = compute();
    }
    return value;
  };
}

export const NO_SIGNATURE: Signature = { parameters: [], result: undefined };

export function markGeneric<T extends Type>(type: T, parameters: readonly TypeParameterType[]): T {
  if (parameters.length > 0) type.generic = { open: type, parameters, args: parameters };
  return type;
}

/** One substitution that applies both at once, so that neither rewrites the other's arguments. */
export function combine(first: Substitution | undefined, second: Substitution): Substitution {
  if (!first) return second;
  return { parameters: [...second.parameters, ...first.parameters], args: [...second.args, ...first.args] };
}

export function substitute(type: Type, substitution: Substitution | undefined): Type {
  if (!substitution || substitution.args === substitution.parameters) return type;
  if (type.kind === 'typeParameter') return substitution.args[substitution.parameters.indexOf(type)] ?? type;
  const { generic } = type;
  if (!generic) return type;
  const args = generic.args.map((argument) => substitute(argument, substitution));
  if (args.every((argument, i) => argument === generic.args[i])) return type;
  if (args.every((argument, i) => argument === generic.parameters[i])) return generic.open;
  return specialization({ open: generic.open, parameters: generic.parameters, args });
}

export function substituteSignature(signature: Signature, substitution: Substitution | undefined): Signature {
  if (!substitution || substitution.args === substitution.parameters) return signature;
  return {
    parameters: signature.parameters.map((parameter) => ({
      name: parameter.name,
      modifier: parameter.modifier,
      type: substitute(parameter.type, substitution),
      optional: parameter.optional,
    })),
    result: signature.result && substitute(signature.result, substitution),
  };
}

interface SpecializationTrie {
  type?: Type;
  next: WeakMap<Type, SpecializationTrie>;
}

// Weak, so that a library's generic does not keep stale user types alive.
const emptyTrie = (): SpecializationTrie => ({ next: new WeakMap() });
const specializations = emptyTrie();

function specialization(generic: Generic): Type {
  let node = specializations;
  for (const step of [generic.open, ...generic.args]) node = remembered(node.next, step, emptyTrie);
  node.type ??= specialize(generic);
  return node.type;
}

function specialize(generic: Generic): Type {
  const { open } = generic;
  const part = (get: () => Type): (() => Type) => lazyOr(() => substitute(get(), generic), CIRCULAR);
  switch (open.kind) {
    case 'pointer':
    case 'classReference':
      return { ...open, generic, target: part(open.target) };
    case 'array':
      return { ...open, generic, element: part(open.element), index: open.index && substitute(open.index, generic) };
    case 'set':
      return { ...open, generic, element: part(open.element) };
    case 'procedural':
      return {
        ...open,
        generic,
        signature: lazyOr(() => substituteSignature(open.signature(), generic), NO_SIGNATURE),
      };
    case 'struct':
      return { ...open, generic, heritage: undefined };
    default:
      return { ...open, generic };
  }
}

const classReferences = new WeakMap<Type, ClassReferenceType>();

export function classReferenceTo(target: Type): ClassReferenceType {
  return remembered(classReferences, target, () => ({ kind: 'classReference', target: () => target }));
}

/** The class of a class reference; any other type as it is. */
export function instanceTypeOf(type: Type): Type {
  return type.kind === 'classReference' ? type.target() : type;
}

export function dynamicArrayOf(element: Type): ArrayType {
  return { kind: 'array', flavor: 'dynamic', element: () => element };
}

export function withoutDistinction(type: Type): Type {
  return type.distinctFrom ? withoutDistinction(type.distinctFrom) : type;
}

export function isClass(type: Type): boolean {
  return type.kind === 'struct' && type.structKind === 'class';
}

export function isInterface(type: Type): boolean {
  return type.kind === 'struct' && (type.structKind === 'interface' || type.structKind === 'dispinterface');
}

/** A class, an interface or a class reference: its variables hold a pointer, and may be `nil`. */
export function isReference(type: Type): boolean {
  return isClass(type) || isInterface(type) || type.kind === 'classReference';
}

export function isByReference({ modifier }: ParameterType): boolean {
  return modifier === 'var' || modifier === 'out';
}

export function isRecord(type: Type): type is StructType & { structKind: 'record' } {
  return type.kind === 'struct' && type.structKind === 'record';
}

/** A record, or an old-style `object`: its variables hold the fields themselves. */
export function isRecordOrObject(type: Type): boolean {
  return type.kind === 'struct' && (type.structKind === 'record' || type.structKind === 'object');
}

export function isDynamicArray(type: Type): type is ArrayType & { flavor: 'dynamic' } {
  return type.kind === 'array' && type.flavor === 'dynamic';
}

/** `array of const` is one too. */
export function isOpenArray(type: Type): type is ArrayType & { flavor: 'open' | 'ofConst' } {
  return type.kind === 'array' && (type.flavor === 'open' || type.flavor === 'ofConst');
}

export function isUntypedPointer(type: Type): boolean {
  return type.kind === 'pointer' && type.target().kind === 'untyped';
}

/** The character type of a PChar-like pointer, or of a character array that converts to a string. */
export function characterOf(type: Type): OrdinalType | undefined {
  const isBuffer = type.kind === 'array' && type.flavor !== 'dynamic';
  const element = type.kind === 'pointer' ? type.target() : isBuffer ? type.element() : undefined;
  return element?.kind === 'char' ? element : undefined;
}

export function isGuid(type: Type): boolean {
  return type.symbol?.name.key === 'tguid';
}

export function isOrdinal(type: Type): type is OrdinalType | EnumType {
  return type.kind === 'integer' || type.kind === 'char' || type.kind === 'boolean' || type.kind === 'enum';
}
