// Compares what is written: branches by their conditions, and code by its tokens.
import { isCode, type Token, type TokenBranch } from '../../indexer/index.ts';

/** Outermost first. */
export function branchesOf(branch: TokenBranch | undefined): TokenBranch[] {
  return branch ? [...branchesOf(branch.parent), branch] : [];
}

/** A key that is equal for branches with identically written conditions, which are thus compiled together. */
export function conditionsOf(branch: TokenBranch | undefined): string[] {
  return branchesOf(branch).map(({ directives }) => directives.join('').replace(/\s+/g, ' ').toLowerCase());
}

/** The words and symbols in a text, for comparing it with another. */
export function shapeOf(tokens: readonly Token[]): string {
  return tokens.flatMap((token) => (isCode(token) ? token.key || token.text : [])).join(' ');
}
