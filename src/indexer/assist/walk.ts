// Goes through declarations, types and code alike. The tree is plain data, so one loop serves every kind of node, however
// deep a chain of them is.
import type { Declaration, Expression, MainBlock, Name, Statement, TypeNode } from '../syntax/tree.ts';

export type SyntaxNode = Declaration | Statement | Expression | TypeNode | MainBlock;

/** A node, a name, a list, or a part of a node such as a parameter. */
export interface Step {
  value: object;
  /** The step of the innermost node that holds it. */
  outer: NodeStep | undefined;
}

interface NodeStep extends Step {
  value: SyntaxNode;
}

export function isNode(value: object): value is SyntaxNode {
  return 'kind' in value && 'start' in value;
}

export function isName(value: object): value is Name {
  return 'key' in value;
}

/** The root and all below it, level by level. */
export function stepsIn(root: SyntaxNode): Step[] {
  const steps: Step[] = [{ value: root, outer: undefined }];
  for (const step of steps) {
    const outer = isNode(step.value) ? (step as NodeStep) : step.outer;
    for (const value of Object.values(step.value)) if (value instanceof Object) steps.push({ value, outer });
  }
  return steps;
}
