// Pascal text as tokens, so that comments, layout and the letter case of names make no difference.

const TOKEN = /'[^'\r\n]*'|\{[^}]*\}|\(\*[\s\S]*?\*\)|\/\/.*|[\p{L}\p{N}_]+|\S/gu;
const COMMENT = /^(?:\/\/|(?:\{|\(\*)(?!\$))/;
/** Regions only fold text in an editor. */
const DIRECTIVE = /^(?:\{|\(\*)\$(?!(?:end)?region)/;

export function tokensOf(text: string): string[] {
  return (text.match(TOKEN) ?? [])
    .filter((token) => !COMMENT.test(token))
    .map((token) => (token.startsWith("'") ? token : token.toLowerCase()));
}

export function codeOf(text: string): string {
  return tokensOf(text).join(' ');
}

export function directivesIn(text: string): string {
  return tokensOf(text)
    .filter((token) => DIRECTIVE.test(token))
    .join('')
    .replace(/\s+/g, ' ');
}
