// Tells comments and strings from code, without the program under test.
import fs from 'node:fs';

/** A directive is matched too, so that a quote inside it starts no string. */
const PROSE = /\{[^}]*\}|\(\*[\s\S]*?\*\)|\/\/.*|'''\r?\n[\s\S]*?^[ \t]*'''|'[^'\n]*'/gm;
const DIRECTIVE = /^(\{|\(\*)\$/;

/** One character for each byte that ripgrep searches: it drops a BOM, and turns UTF-16 into UTF-8. */
function searchedText(file) {
  const bytes = fs.readFileSync(file);
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  const searched = encoding ? Buffer.from(new TextDecoder(encoding).decode(bytes)) : bytes;
  return searched.toString('latin1').replace(/^\xef\xbb\xbf/, '');
}

/** The file's lines, with every comment and string blanked. */
export function codeLines(file) {
  const blank = (prose) => (DIRECTIVE.test(prose) ? prose : prose.replace(/[^\n]/g, ' '));
  return searchedText(file).replace(PROSE, blank).split('\n');
}
