// Normalizes Pascal text, so that comments, layout and the letter case of names make no difference.
import { isDirective, type Token, tokensOf } from '../../indexer/index.ts';

export function foldedTokensOf(source: string, nestedComments = false): string[] {
  return tokensOf(source, nestedComments)
    .filter(({ kind }) => kind !== 'comment')
    .map(({ kind, key, text }) => key || (kind === 'string' ? text : text.toLowerCase()));
}

export function codeOf(text: string, nestedComments = false): string {
  return foldedTokensOf(text, nestedComments).join(' ');
}

/** Regions only fold text in an editor. */
export function directivesText(directives: readonly Token[]): string {
  return directives
    .flatMap((token) => (isDirective(token, 'region', 'endregion') ? [] : token.text.toLowerCase()))
    .join('')
    .replace(/\s+/g, ' ');
}
