// What a line is: the text up to a CRLF, an LF or a lone CR.

/** Line `n` is at index `n - 1`. A text that ends in a line break has an empty last line. */
export function splitLines(text: string): string[] {
  return text.split(/\r\n|\n|\r/);
}
