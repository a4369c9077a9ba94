// Branches by their conditions, and code by its tokens, as they are written.
import { isCode, type Token, type TokenBranch } from '../../indexer/index.ts';

/** Outermost first. */
export function branchesOf(branch: TokenBranch | undefined): TokenBranch[] {
  return branch ? [...branchesOf(branch.parent), branch] : [];
}

/** A key that is equal for branches with identically written conditions, which are thus compiled together. */
export function conditionsOf(branch: TokenBranch | undefined): string[] {
  return branchesOf(branch).map(({ directives }) => directives.join('').replace(/\s+/g, ' ').toLowerCase());
}

/** Older Delphis take only `{$IFEND}` after an `{$IF}`. */
export function closingOf({ directives }: TokenBranch): string {
  return /\$if\b/i.test(directives[0] ?? '') ? '{$IFEND}' : '{$ENDIF}';
}

/** Wraps a text in the conditions of the `wanted` branch that the branch it is put in lacks. */
export function underConditions(
  text: string,
  wanted: TokenBranch | undefined,
  present: TokenBranch | undefined,
): string {
  const held = conditionsOf(present);
  const lacking = conditionsOf(wanted).findIndex((condition, depth) => condition !== held[depth]);
  const branches = lacking < 0 ? [] : branchesOf(wanted).slice(lacking);
  return branches.reduceRight((inner, branch) => [...branch.directives, inner, closingOf(branch)].join('\n'), text);
}

/** The words and symbols in a text, for comparing it with another. */
export function shapeOf(tokens: readonly Token[]): string {
  return tokens.flatMap((token) => (isCode(token) ? token.key || token.text : [])).join(' ');
}
