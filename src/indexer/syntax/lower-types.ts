// Lowers types. The grammar parses many of them as expressions, which are converted to type nodes here.
import { lowerMembers } from './lower-declarations.ts';
import { lowerExpression, lowerExpressions } from './lower-expressions.ts';
import { lowerSignature } from './lower-routines.ts';
import type { Node, SourceTree } from './source-tree.ts';
import type {
  EnumType,
  Expression,
  NamedType,
  Packing,
  ProceduralType,
  StructType,
  TypeNamePart,
  TypeNode,
  TypeParameter,
} from './tree.ts';

const CONSTANT_KINDS = new Set(['INTEGER', 'STRING']);

export function lowerType(tree: SourceTree, node: Node): TypeNode {
  tree.enter();
  const type = lowerByKind(tree, node);
  tree.leave();
  return type;
}

function lowerByKind(tree: SourceTree, node: Node): TypeNode {
  const kind = tree.kind(node);
  const first = tree.first(node);
  const start = tree.start(node);
  const end = tree.end(node);
  switch (kind) {
    case 'unary':
      if (tree.kind(first) !== '^') throw tree.malformed(node, 'a type');
      return { kind: 'pointer', target: lowerType(tree, tree.next(first)), start, end };
    case 'index':
      if (tree.kind(first) !== 'identifier' || tree.key(first) !== 'string')
        throw tree.malformed(tree.next(first), '";"');
      return { kind: 'shortString', length: lowerOnlyArgument(tree, node), start, end };
    case 'call':
      return { ...lowerNamedType(tree, first), codePage: lowerOnlyArgument(tree, node), start, end };
    case 'subrange':
      return lowerSubrange(tree, node, first, tree.next(tree.next(first)));
    case 'group':
      return { kind: 'enum', values: tree.enclosed(node).map((value) => lowerEnumValue(tree, value)), start, end };
    case 'array':
      return lowerArray(tree, node);
    case 'set':
      return { kind, element: lowerType(tree, tree.childAfter(node, 'of') as Node), start, end };
    case 'class_of':
      return { kind: 'classOf', target: lowerType(tree, tree.childAfter(node, 'of') as Node), start, end };
    case 'file': {
      const element = tree.childAfter(node, 'of');
      return element === undefined ? { kind, start, end } : { kind, element: lowerType(tree, element), start, end };
    }
    case 'procedural':
      return { kind, flavor: flavorOf(tree, node), start, end, ...lowerSignature(tree, node) };
    case 'record':
    case 'class':
    case 'helper':
      return lowerStruct(tree, node);
    default:
      // The grammar has only names after `^` and as a result.
      if (kind === 'identifier' && tree.tokens.kind(tree.token(node)) === 'file') return { kind: 'file', start, end };
      return lowerNamedType(tree, node);
  }
}

function lowerSubrange(tree: SourceTree, node: Node, low: Node, high: Node): TypeNode {
  return { kind: 'subrange', low: lowerExpression(tree, low), high: lowerExpression(tree, high), ...tree.span(node) };
}

function lowerOnlyArgument(tree: SourceTree, node: Node): Expression {
  const [, , argument, after, further] = tree.children(node);
  if (further !== undefined) throw tree.malformed(after as Node, 'a closing bracket');
  return lowerExpression(tree, argument as Node);
}

export function lowerNamedType(tree: SourceTree, node: Node): NamedType {
  const start = tree.start(node);
  const end = tree.end(node);
  if (tree.kind(node) === 'identifier') return { kind: 'named', parts: [{ name: tree.name(node) }], start, end };
  const tails: Node[] = [];
  let head = node;
  for (; tree.kind(head) === 'member' || tree.kind(head) === 'specialization'; head = tree.first(head)) {
    tails.push(tree.children(head).at(-1) as Node);
  }
  if (tree.kind(head) !== 'identifier') throw tree.malformed(head, 'a type');
  return { kind: 'named', parts: lowerNameParts(tree, [head, ...tails.reverse()]), start, end };
}

/** From identifiers, each perhaps followed by its type arguments. */
export function lowerNameParts(tree: SourceTree, nodes: Node[]): TypeNamePart[] {
  const parts: TypeNamePart[] = [];
  for (const node of nodes) {
    const kind = tree.kind(node);
    if (kind === 'identifier') parts.push({ name: tree.name(node) });
    else if (kind === 'angles') (parts.at(-1) as TypeNamePart).typeArguments = lowerTypeArguments(tree, node);
  }
  return parts;
}

/** A constant argument, as in Free Pascal's `TBuffer<16>`, becomes the subrange of that one value. */
export function lowerTypeArguments(tree: SourceTree, angles: Node): TypeNode[] {
  return tree.enclosed(angles).map((node) => {
    if (CONSTANT_KINDS.has(tree.kind(node))) return lowerSubrange(tree, node, node, node);
    if (tree.kind(node) !== 'identifier' && tree.isToken(node)) throw tree.malformed(node, 'a type');
    return lowerType(tree, node);
  });
}

/** `<A, B: IFoo, constructor; C>`: constraints hold for each name since the last `;`. */
export function lowerTypeParameters(tree: SourceTree, angles: Node): TypeParameter[] {
  const parameters: TypeParameter[] = [];
  let groupStart = 0;
  let inConstraints = false;
  for (const node of tree.enclosed(angles)) {
    const kind = tree.kind(node);
    if (kind === 'const' || kind === 'interface' || (inConstraints && tree.key(node) === 'unmanaged')) continue;
    if (kind === ';') groupStart = parameters.length;
    if (kind === ';' || kind === ':') {
      inConstraints = kind === ':';
    } else if (inConstraints) {
      const isWord = kind === 'class' || kind === 'record' || kind === 'constructor';
      const constraint = isWord ? kind : lowerNamedType(tree, node);
      for (const parameter of parameters.slice(groupStart)) {
        parameter.constraints = [...(parameter.constraints ?? []), constraint];
      }
    } else if (kind === 'identifier') {
      parameters.push({ name: tree.name(node) });
    } else {
      throw tree.malformed(node, 'the name of a type parameter');
    }
  }
  return parameters;
}

function lowerEnumValue(tree: SourceTree, node: Node): EnumType['values'][number] {
  const kind = tree.kind(node);
  if (kind === 'identifier') return { name: tree.name(node) };
  const value = tree.childAfter(node, kind === 'comparison' ? '=' : ':=');
  if (value === undefined || tree.kind(tree.first(node)) !== 'identifier') throw tree.malformed(node, 'a name');
  return { name: tree.name(node), value: lowerExpression(tree, value) };
}

function packingOf(tree: SourceTree, node: Node): Packing | undefined {
  const key = tree.key(node);
  return key === 'packed' || key === 'bitpacked' ? key : undefined;
}

function lowerArray(tree: SourceTree, node: Node): TypeNode {
  const array: TypeNode = { kind: 'array', start: tree.start(node), end: tree.end(node) };
  const children = tree.children(node);
  const open = children.findIndex((child) => tree.kind(child) === '[');
  const element = children.at(-1) as Node;
  if (open >= 0) {
    const indexes = children.slice(open + 1, -3).filter((child) => tree.kind(child) !== ',');
    array.indexes = indexes.map((index) => lowerType(tree, index));
  }
  if (tree.kind(element) !== 'const') array.element = lowerType(tree, element);
  const packed = packingOf(tree, node);
  if (packed) array.packed = packed;
  return array;
}

function flavorOf(tree: SourceTree, node: Node): ProceduralType['flavor'] {
  if (tree.key(node) === 'reference') return 'reference';
  if (tree.child(node, 'object') !== undefined) return 'method';
  return tree.child(node, 'nested') === undefined ? 'plain' : 'nested';
}

/** Objective-C and C++ classes count as classes, and protocols as interfaces. */
function structKindOf(tree: SourceTree, word: Node): StructType['structKind'] {
  if (tree.kind(word) === 'foreign_class') return tree.key(word) === 'objcprotocol' ? 'interface' : 'class';
  return tree.kind(word) as StructType['structKind'];
}

function lowerStruct(tree: SourceTree, node: Node): StructType {
  const packed = packingOf(tree, node);
  const children = tree.children(node).slice(packed ? 1 : 0);
  const structKind = tree.kind(node) === 'helper' ? 'helper' : structKindOf(tree, children[0] as Node);
  const heritage = tree.child(node, 'heritage');
  const ancestors = heritage === undefined ? [] : tree.enclosed(heritage);
  const struct: StructType = {
    kind: 'struct',
    structKind,
    heritage: ancestors.map((ancestor) => lowerNamedType(tree, ancestor)),
    members: [],
    start: tree.start(node),
    end: tree.end(node),
  };
  if (packed) struct.packed = packed;
  if (tree.kind(children[0] as Node) === 'foreign_class') struct.isForeign = true;
  const word = structKind === 'helper' ? children[0] : children.find((child) => tree.kind(child) === 'FLAG');
  if (word !== undefined) struct.modifier = tree.key(word) as StructType['modifier'];
  if (children.length === 1) struct.forward = true;
  if (structKind === 'helper') {
    const target = tree.child(node, 'type_name') as Node;
    struct.helperFor = { kind: 'named', parts: lowerNameParts(tree, tree.children(target)), ...tree.span(target) };
  }
  const guid = structKind.endsWith('interface') ? guidOf(tree, children[heritage === undefined ? 1 : 2]) : undefined;
  if (guid !== undefined) struct.operands = lowerExpressions(tree, tree.enclosed(guid));
  const members = children.slice(1).filter((child) => child !== guid);
  lowerMembers(tree, members, struct);
  return struct;
}

/** Brackets that open an interface hold its GUID, unless they hold an attribute with arguments. */
function guidOf(tree: SourceTree, node: Node | undefined): Node | undefined {
  if (node === undefined || tree.kind(node) !== 'attributes') return undefined;
  return tree.enclosed(node).some((item) => tree.kind(item) === 'call') ? undefined : node;
}
