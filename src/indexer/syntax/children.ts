// Goes through statements and expressions without regard to what they mean.

import type { Expression, Name, Signature, Statement } from './tree.ts';

export type Code = Statement | Expression;

function partsOf(node: Code): readonly (Code | undefined)[] {
  switch (node.kind) {
    case 'block':
      return node.body;
    case 'assign':
      return [node.target, node.value];
    case 'expression':
      return [node.expression];
    case 'if':
      return [...node.branches.flatMap(({ condition, body }) => [condition, body]), node.otherwise];
    case 'case':
      return [node.selector, ...node.arms.flatMap(({ labels, body }) => [...labels, body]), ...(node.otherwise ?? [])];
    case 'while':
      return [node.condition, node.body];
    case 'repeat':
      return [...node.body, node.condition];
    case 'for':
    case 'forIn': {
      const counter = node.variable.kind === 'existing' ? node.variable.target : undefined;
      return [counter, ...(node.kind === 'for' ? [node.from, node.to] : [node.collection]), node.body];
    }
    case 'with':
      return [...node.targets, node.body];
    case 'try':
      return [...node.body, ...(node.handlers ?? []).map(({ body }) => body), ...node.rest];
    case 'raise':
      return node.operands;
    case 'labelled':
      return [node.body];
    case 'inlineVar':
    case 'namedArgument':
      return [node.value];
    case 'member':
      return [node.object];
    case 'call':
      return [node.callee, ...node.args];
    case 'index':
      return [node.object, ...node.args];
    case 'dereference':
    case 'unary':
      return [node.operand];
    case 'binary':
      return [node.left, node.right];
    case 'brackets':
    case 'list':
      return node.elements;
    case 'range':
      return [node.low, node.high];
    case 'conditional':
      return [node.condition, node.whenTrue, node.whenFalse];
    case 'anonymous':
      return node.body.statements;
    case 'fields':
      return node.fields.map(({ value }) => value);
    case 'formatted':
      return [node.value, ...node.widths];
    default:
      return [];
  }
}

/** These nodes and all below them, in the order of the text, each with its parent. Anonymous methods are entered. */
export function descendantsOf(roots: readonly (Code | undefined)[]): Map<Code, Code | undefined> {
  const parents = new Map<Code, Code | undefined>();
  const visit = (nodes: readonly (Code | undefined)[], parent: Code | undefined): void => {
    for (const node of nodes) {
      if (!node) continue;
      parents.set(node, parent);
      visit(partsOf(node), node);
    }
  };
  visit(roots, undefined);
  return parents;
}

/** One for each parameter: `A, B: T` is two. */
export function parameterNamesOf({ parameters = [] }: Pick<Signature, 'parameters'>): Name[] {
  return parameters.flatMap(({ names }) => names);
}

/** The names of `A.B.C`; undefined for any other expression. */
export function dottedNames(node: Expression): Name[] | undefined {
  const names: Name[] = [];
  let head = node;
  for (; head.kind === 'member'; head = head.object) names.unshift(head.name);
  return head.kind === 'name' ? [head.name, ...names] : undefined;
}

/** The folded last name of `A`, `A.B`, `inherited B` or a call of one; else empty. */
export function lastKeyOf(node: Code | undefined): string {
  if (node?.kind === 'call') return lastKeyOf(node.callee);
  return (node && 'name' in node && node.name?.key) || '';
}
