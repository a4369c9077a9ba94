// A type or a constant as it is written, and the names in it.

import type { Name, NamedType, Span } from '../syntax/tree.ts';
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

/** A type as `text` has it, on one line. Its node starts after any `specialize`. */
export function typeAsWritten({ start, end }: Span, text: string): string {
  const keyword = /\bspecialize\s$/i.exec(text.slice(Math.max(0, start - ' specialize '.length), start))?.[0] ?? '';
  return (keyword + text.slice(start, end)).replaceAll('\n', ' ');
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
