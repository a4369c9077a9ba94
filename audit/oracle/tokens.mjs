// Finds, by tokens alone, the header of a body and the name in a call, where only one answer is possible.
import fs from 'node:fs';

const HEADER = new Set(['procedure', 'function', 'constructor', 'destructor']);
const BOUNDARY = new Set('; begin end then else do of repeat until try except finally'.split(' '));
const ENDS_DECLARATION = new Set(['end', 'forward', 'external', 'implementation']);
/** Only words and punctuation are captured: not comments, directives, strings or numbers. */
const TOKEN = /\{[^}]*\}|\(\*.*?\*\)|\/\/[^\r\n]*|'[^'\r\n]*'|[$#\d]\w*|([A-Za-z_]\w*|[^\s&])/gs;

const tokenized = new Map();

/** Columns count bytes, as fpc's do. */
function tokenize(file) {
  if (tokenized.has(file)) return tokenized.get(file);
  const text = fs.existsSync(file) ? fs.readFileSync(file, 'latin1') : '';
  if (/\{\$(macro\s+off|ifn?def\s+inline\b)/i.test(text)) console.error(`warning: ${file} defeats the inline macro`);
  const tokens = [];
  const byLine = new Map();
  let line = 1;
  let lineStart = 0;
  let lineEnd = text.indexOf('\n');
  for (const { 1: token, index } of text.matchAll(TOKEN)) {
    if (!token) continue;
    for (; lineEnd >= 0 && lineEnd < index; lineEnd = text.indexOf('\n', lineStart)) {
      line++;
      lineStart = lineEnd + 1;
    }
    if (!byLine.has(line)) byLine.set(line, []);
    byLine.get(line).push(tokens.length);
    tokens.push({ text: token, key: token.toLowerCase(), line, column: index - lineStart + 1 });
  }
  tokenized.set(file, { tokens, byLine });
  return { tokens, byLine };
}

/** The last name of `procedure TOuter<T>.TInner.Name`, if a header starts at that token. */
function headerName(tokens, start) {
  if (!HEADER.has(tokens[start].key)) return undefined;
  for (let i = start + 1; i < tokens.length; i++) {
    const name = tokens[i++];
    if (tokens[i]?.key === '<') while (i < tokens.length && tokens[i++].key !== '>');
    if (tokens[i]?.key !== '.') return name;
  }
  return undefined;
}

/** The nearest header of that name before the body; none if `{$ifdef}` offers two headers for one body. */
export function findHeader(body, name) {
  const { tokens, byLine } = tokenize(body.file);
  let found;
  for (let i = byLine.get(body.line)?.findLast((at) => tokens[at].column <= body.column) ?? -1; i >= 0; i--) {
    if (found && ENDS_DECLARATION.has(tokens[i].key)) break;
    const candidate = headerName(tokens, i);
    if (candidate?.key !== name) continue;
    if (found) return undefined;
    found = candidate;
  }
  return found;
}

/** fpc may put a call on a later line of its statement, so the name must be unique in all that touch the line. */
export function findSite(file, line, name) {
  const { tokens, byLine } = tokenize(file);
  const onLine = byLine.get(line);
  if (!onLine) return undefined;
  let from = onLine[0];
  let to = onLine.at(-1);
  while (from > 0 && !BOUNDARY.has(tokens[from - 1].key)) from--;
  while (to < tokens.length - 1 && !BOUNDARY.has(tokens[to].key)) to++;
  const span = tokens.slice(from, to + 1);
  const hits = span.filter(({ key }) => key === name);
  const isCertain = hits.length === 1 && hits[0].line === line && !span.some(({ key }) => HEADER.has(key));
  return isCertain ? hits[0] : undefined;
}
