// The paths that a source names, in any branch.
import { clauseEntriesOf, type Operand, tokensOf } from '../../indexer/index.ts';

export interface NamedFile extends Operand {
  /** `in`, or a directive's name in lower case. */
  by: string;
}

const FILE_DIRECTIVE =
  /^(i|include|r|resource|l|link|e|extension|lib(prefix|suffix|version)|(unit|include|object|library)path)$/;

export function filesNamedIn(text: string, nestedComments = false): NamedFile[] {
  const tokens = tokensOf(text, nestedComments);
  const inDirectives = tokens.flatMap(({ directive }) =>
    directive?.operand && FILE_DIRECTIVE.test(directive.name) ? { ...directive.operand, by: directive.name } : [],
  );
  const inClauses = clauseEntriesOf(tokens).flatMap(({ paths }) => paths.map((path) => ({ ...path, by: 'in' })));
  return [...inDirectives, ...inClauses].sort((first, second) => first.start - second.start);
}

export function pascalString(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}
