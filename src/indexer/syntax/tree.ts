// Our own syntax tree. It is plain JSON, so that it can be stored and sent between threads.
// Offsets count UTF-16 units of the whole preprocessed text. Optional fields are absent when they do not apply.

import type { Diagnostic } from '../../base/messages/diagnostics.ts';
import type { UsesFault } from '../preprocess/outline.ts';

export interface Name {
  /** As written, less a leading `&`. */
  text: string;
  /** `foldName` of what was written. */
  key: string;
  /** Where the token starts. */
  at: number;
}

/**
 * From a node's first token to just past its last one. A declaration's includes its attributes and its `;`, and a
 * statement's does not include the `;` after it. Parentheses around an expression belong to its parent.
 */
export interface Span {
  start: number;
  end: number;
}

// ---- Sections ----

/** One separately parsed part of a file: a unit up to `implementation`, the rest of it, or a whole program. */
export interface Section {
  /** The dotted name after `unit`, `program`, `library` or `package`. */
  header?: Name[];
  /** `uses`, or a package's `contains`. */
  uses: UsesEntry[];
  declarations: Declaration[];
  /** The main block, `initialization` and `finalization`. */
  blocks: MainBlock[];
  errors: SyntaxProblem[];
  /** The identifiers in text that had to be dropped because it does not parse. */
  skipped: Name[];
  /** Set if its uses clause may name units that could not be read: what is wrong with the clause. */
  usesFault?: UsesFault;
  /** Where the names after the word `specialize` start, in order. */
  specializations?: number[];
}

interface UsesEntry extends Span {
  parts: Name[];
}

export interface MainBlock extends Span {
  kind: 'main' | 'initialization' | 'finalization';
  body: Statement[];
  /** It surely holds no statement. A summary keeps this, and drops `body`. */
  isEmpty?: true;
}

export interface SyntaxProblem extends Diagnostic {
  at: number;
}

// ---- Declarations ----

export type Visibility =
  'strict private' | 'private' | 'strict protected' | 'protected' | 'public' | 'published' | 'automated';

export type Declaration =
  | ConstDeclaration
  | TypeDeclaration
  | VarDeclaration
  | RoutineDeclaration
  | PropertyDeclaration
  | MethodResolution
  | LabelDeclaration
  | ExportsClause;

interface DeclarationBase extends Span {
  attributes?: Attribute[];
  /** Absent outside types, and for members that come before any visibility word. */
  visibility?: Visibility;
  /** Free Pascal's word `generic` stands before it. */
  isMarkedGeneric?: true;
}

export interface Attribute extends Span {
  type: NamedType;
  args: Expression[];
}

export interface ConstDeclaration extends DeclarationBase {
  kind: 'const';
  /** In a `resourcestring` section. */
  isResource?: true;
  name: Name;
  type?: TypeNode;
  value: Expression;
}

export interface TypeDeclaration extends DeclarationBase {
  kind: 'type';
  name: Name;
  typeParameters?: TypeParameter[];
  /** `A = type B`. */
  distinct?: true;
  type: TypeNode;
  /** Where the `type` section that holds it ends: `^T` and `class of T` may look that far ahead. */
  sectionEnd: number;
}

export interface TypeParameter {
  name: Name;
  constraints?: (NamedType | 'class' | 'record' | 'constructor')[];
}

/** Variables, threadvars and fields. The tag and the fields of a variant part are ordinary fields. */
export interface VarDeclaration extends DeclarationBase {
  kind: 'var';
  names: Name[];
  type: TypeNode;
  value?: Expression;
  /** What follows `absolute`, `external` or `name`. */
  operands?: Expression[];
  /** `class var`, or a field marked `static`. */
  isClass?: true;
  isThread?: true;
  /** A field with no `var` and no visibility word between it and an earlier method or property. */
  followsMethod?: true;
}

export interface Parameter extends Span {
  names: Name[];
  modifier?: 'const' | 'var' | 'out' | 'constref';
  /** Absent for an untyped parameter. */
  type?: TypeNode;
  value?: Expression;
  attributes?: Attribute[];
}

export interface Signature {
  /** Absent when no parentheses were written. */
  parameters?: Parameter[];
  result?: TypeNode;
}

/** One part of `TOuter<T>.TInner.Name<U>` in a routine's header. */
export interface HeaderPart {
  name: Name;
  typeParameters?: TypeParameter[];
}

export interface RoutineDeclaration extends DeclarationBase, Signature {
  kind: 'routine';
  routineKind: 'procedure' | 'function' | 'constructor' | 'destructor' | 'operator';
  isClass?: true;
  /** The types before the name, in a method's implementation. */
  owner?: HeaderPart[];
  /** For an operator, the word or the sign as written: `Add`, `+`, `:=`, `in`. */
  name: Name;
  typeParameters?: TypeParameter[];
  /** Free Pascal's `operator + (A, B: T) Sum: T`. */
  resultName?: Name;
  /** In lower case: `overload`, `virtual`, `forward`, `external`, `stdcall`, `message`, ... */
  directives: string[];
  /** What follows `message`. */
  message?: Expression;
  /** What follows the other directives, such as `external`, `name` and `dispid`. */
  operands?: Expression[];
  /** Just past the header and its directives. */
  headerEnd: number;
  /** Present in an implementation, even where its text was too broken to keep. */
  body?: Body;
}

export interface Body {
  declarations: Declaration[];
  statements: Statement[];
  /** Replaces `statements` if they are lowered lazily, and lowers them anew on each call. JSON leaves it out. */
  deferred?: () => Statement[];
}

export interface PropertyDeclaration extends DeclarationBase {
  kind: 'property';
  isClass?: true;
  name: Name;
  parameters?: Parameter[];
  /** Absent in `property Caption;`. */
  type?: TypeNode;
  read?: Expression;
  write?: Expression;
  index?: Expression;
  stored?: Expression;
  /** What follows `default` and `dispid`. */
  operands?: Expression[];
  /** The first operand follows `default`. */
  hasDefaultValue?: true;
  implements?: NamedType[];
  /** The default array property. */
  isDefault?: true;
  /** Free Pascal's `enumerator Current`. */
  isEnumerator?: true;
}

/** `procedure IFoo.Bar = Baz;` */
export interface MethodResolution extends DeclarationBase {
  kind: 'resolution';
  interface: NamedType;
  method: Name;
  implementation: Name;
}

interface LabelDeclaration extends DeclarationBase {
  kind: 'label';
  /** Numeric labels too. */
  names: Name[];
}

export interface ExportsClause extends DeclarationBase {
  kind: 'exports';
  entries: { target: Expression; parameters?: Parameter[]; operands?: Expression[] }[];
}

// ---- Types ----

export type TypeNode = Span & TypeShape;

type TypeShape =
  | NamedType
  | { kind: 'shortString'; length: Expression }
  | { kind: 'pointer'; target: TypeNode }
  | { kind: 'classOf'; target: TypeNode }
  /** No `indexes`: dynamic, or open in a parameter. No `element`: `array of const`. */
  | { kind: 'array'; indexes?: TypeNode[]; element?: TypeNode; packed?: Packing }
  | { kind: 'set'; element: TypeNode }
  | { kind: 'file'; element?: TypeNode }
  | { kind: 'subrange'; low: Expression; high: Expression }
  | EnumType
  | ProceduralType
  | StructType;

export type Packing = 'packed' | 'bitpacked';

export interface TypeNamePart {
  name: Name;
  typeArguments?: TypeNode[];
}

/** `Unit.TOuter<A>.TInner`. The word `string` is a name like any other. */
export interface NamedType extends Span {
  kind: 'named';
  parts: TypeNamePart[];
  /** `AnsiString(1252)`. */
  codePage?: Expression;
}

export interface EnumType extends Span {
  kind: 'enum';
  values: { name: Name; value?: Expression }[];
}

export interface ProceduralType extends Span, Signature {
  kind: 'procedural';
  /** `of object`, `reference to` and `is nested`. */
  flavor: 'plain' | 'method' | 'reference' | 'nested';
  /** Marked `varargs`. */
  isVariadic?: true;
}

export interface StructType extends Span {
  kind: 'struct';
  structKind: 'class' | 'record' | 'object' | 'interface' | 'dispinterface' | 'helper';
  /** `TFoo = class;`, but not `TFoo = class(TBar);`. */
  forward?: true;
  packed?: Packing;
  /** A class's `sealed` or `abstract`, or the word before `helper`. */
  modifier?: 'sealed' | 'abstract' | 'class' | 'record' | 'type';
  /** Of Objective-C, C++ or Java. */
  isForeign?: true;
  /** What stands in parentheses: the ancestor, then the interfaces. */
  heritage: NamedType[];
  helperFor?: TypeNode;
  members: Declaration[];
  /** Present in a record with a variant part: the types of unnamed tags, the case labels, and each arm, outer first. */
  variantParts?: { tagTypes: TypeNode[]; labels: Expression[]; arms: Span[] };
  /** An interface's GUID, a record's `align`. */
  operands?: Expression[];
}

// ---- Statements ----

/** Empty statements are left out. */
export type Statement = Span & StatementShape;

type StatementShape =
  | { kind: 'block'; body: Statement[] }
  /** `operator` is `+` for `+=`. */
  | { kind: 'assign'; target: Expression; value: Expression; operator?: BinaryOperator; at: number }
  | { kind: 'expression'; expression: Expression }
  /** `else if` chains are flat, so that long ones need no depth. */
  | { kind: 'if'; branches: { condition: Expression; body?: Statement }[]; otherwise?: Statement }
  | { kind: 'case'; selector: Expression; arms: CaseArm[]; otherwise?: Statement[] }
  | { kind: 'while'; condition: Expression; body?: Statement }
  | { kind: 'repeat'; body: Statement[]; condition: Expression }
  | { kind: 'for'; variable: LoopVariable; from: Expression; to: Expression; body?: Statement }
  /** `at` is the word `in`. */
  | { kind: 'forIn'; variable: LoopVariable; collection: Expression; body?: Statement; at: number }
  | { kind: 'with'; targets: Expression[]; body?: Statement }
  /** `rest` is the `finally` part, the `except` part without handlers, or the `else` after them. */
  | { kind: 'try'; body: Statement[]; handlers?: ExceptionHandler[]; rest: Statement[]; isFinally?: true }
  | { kind: 'raise'; operands: Expression[] }
  | { kind: 'goto'; label: Name }
  | { kind: 'labelled'; label: Name; body?: Statement }
  | { kind: 'inlineVar'; names: Name[]; type?: TypeNode; value?: Expression; isConst?: true; attributes?: Attribute[] }
  /** Every identifier in the block, less `@labels`. */
  | { kind: 'asm'; names: Name[] };

export interface CaseArm extends Span {
  labels: Expression[];
  body?: Statement;
}

export type LoopVariable = { kind: 'declared'; name: Name; type?: TypeNode } | { kind: 'existing'; target: Expression };

export interface ExceptionHandler extends Span {
  variable?: Name;
  type: NamedType;
  body?: Statement;
}

// ---- Expressions ----

/** `is not` and `not in` become `not` around `is` and `in`; `<<` and `>>` become `shl` and `shr`. */
export type BinaryOperator =
  | '+'
  | '-'
  | '*'
  | '/'
  | '**'
  | '><'
  | '='
  | '<>'
  | '<'
  | '>'
  | '<='
  | '>='
  | 'div'
  | 'mod'
  | 'and'
  | 'or'
  | 'xor'
  | 'shl'
  | 'shr'
  | 'in'
  | 'is'
  | 'as';

/** Plain parentheses leave no node. An operator's `at` is its sign; that of a call or an index is its bracket. */
export type Expression = Span & ExpressionShape;

type ExpressionShape =
  | NameExpression
  | MemberExpression
  /** Bare `inherited` has no name. */
  | { kind: 'inherited'; name?: Name; typeArguments?: TypeNode[]; at: number }
  | CallExpression
  | { kind: 'index'; object: Expression; args: Expression[]; at: number }
  | { kind: 'dereference'; operand: Expression; at: number }
  | { kind: 'unary'; operator: '+' | '-' | 'not' | '@'; operand: Expression; at: number }
  | BinaryExpression
  /** `value` is decimal text, as it may pass 2^53. `decimal` is Delphi's reading of Free Pascal's octal. */
  | { kind: 'integer'; value: string; decimal?: string }
  | { kind: 'real'; value: number }
  /** Decoded, with adjacent `'a'#13^M` pieces joined. `isEncoded` marks one quoted character beyond ASCII. */
  | { kind: 'string'; value: string; isEncoded?: true }
  | { kind: 'nil' }
  /** `[a, b..c]`. */
  | { kind: 'brackets'; elements: Expression[] }
  /** Inside brackets, case labels and slices. */
  | { kind: 'range'; low: Expression; high: Expression; at: number }
  | { kind: 'conditional'; condition: Expression; whenTrue: Expression; whenFalse: Expression }
  | AnonymousRoutine
  /** An array constant, `(1, 2)` or `()`. */
  | { kind: 'list'; elements: Expression[] }
  /** A record constant, `(X: 1; Y: 2)`. */
  | { kind: 'fields'; fields: { name: Name; value: Expression }[] }
  /** The argument `X:8:2`. */
  | { kind: 'formatted'; value: Expression; widths: Expression[]; at: number }
  /** The argument `Name := X` of an Automation call. */
  | { kind: 'namedArgument'; name: Name; value: Expression; at: number };

/** Also `string` and `file` in casts, `Self`, `Result`, `True` and `False`. */
export interface NameExpression extends Span {
  kind: 'name';
  name: Name;
  typeArguments?: TypeNode[];
}

export interface MemberExpression extends Span {
  kind: 'member';
  object: Expression;
  name: Name;
  typeArguments?: TypeNode[];
}

/** Also a cast. Arguments left out of an Automation call are dropped. */
export interface CallExpression extends Span {
  kind: 'call';
  callee: Expression;
  args: Expression[];
  at: number;
}

export interface BinaryExpression extends Span {
  kind: 'binary';
  operator: BinaryOperator;
  left: Expression;
  right: Expression;
  at: number;
}

export interface AnonymousRoutine extends Span, Signature {
  kind: 'anonymous';
  body: Body;
  at: number;
}
