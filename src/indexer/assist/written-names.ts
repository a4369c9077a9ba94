// The names in a written type or constant.

import type { Name, NamedType } from '../syntax/tree.ts';
import { isNode, type SyntaxNode, stepsIn } from './walk.ts';

interface LeadingName {
  name: Name;
  arity: number | undefined;
  typesOnly: boolean;
}

function nodesIn(root: SyntaxNode): SyntaxNode[] {
  return stepsIn(root)
    .map(({ value }) => value)
    .filter(isNode);
}

export function namedTypesIn(root: SyntaxNode): NamedType[] {
  return nodesIn(root).filter((node) => node.kind === 'named');
}

/** Those that are looked up in the scope around it, and not after a dot. */
export function leadingNamesIn(root: SyntaxNode): LeadingName[] {
  return nodesIn(root).flatMap((node) => {
    const part = node.kind === 'named' ? node.parts[0] : node.kind === 'name' ? node : undefined;
    return part ? { name: part.name, arity: part.typeArguments?.length, typesOnly: node.kind === 'named' } : [];
  });
}
