// Makes a whole source of what a caller wrote: a program, a unit, or statements with any declarations before them.
import type { SourceKind } from './model.ts';
import type { Edit } from './staged-source.ts';
import { type Token, tokensOf } from './tokens.ts';

export interface Completed {
  kind: SourceKind;
  /** That of its header, where it has one. */
  name: string | undefined;
  edits: Edit[];
  /** The last parts of the names of the units that it uses, in lower case. */
  uses: string[];
}

export const PROGRAM_NAME = 'PasgraphCode';

const HEADERS: readonly SourceKind[] = ['program', 'library', 'package', 'unit'];
const SECTIONS = ['var', 'threadvar', 'const', 'resourcestring', 'type', 'label'];
const ROUTINES = ['procedure', 'function', 'constructor', 'destructor', 'operator', 'class', 'generic'];
const STRUCTURES = ['class', 'object', 'interface', 'dispinterface'];
const AFTER_PROCEDURAL_TYPE = ['cdecl', 'stdcall', 'safecall', 'register', 'external'];
const USUAL_UNITS = ['SysUtils', 'Classes'];

/** From the token after `uses` to its `;`. */
function namesUsedAt(tokens: readonly Token[], at: number): { names: string[]; next: number } {
  const end = tokens.findIndex(({ text }, index) => index > at && text === ';');
  const clause = tokens.slice(at + 1, end < 0 ? undefined : end + 1);
  const isLast = (index: number): boolean => [',', ';', 'in'].includes(clause[index + 1]?.text ?? ';');
  const names = clause.flatMap(({ kind, text }, index) => (kind === 'word' && isLast(index) ? text : []));
  return { names, next: at + 1 + clause.length };
}

/** The runs of tokens between the semicolons that no bracket, block or structure encloses. */
function itemsOf(tokens: readonly Token[]): Token[][] {
  const items: Token[][] = [[]];
  const open: string[] = [];
  tokens.forEach((token, at) => {
    const { text } = token;
    const [before = '', after = ''] = [tokens[at - 1]?.text, tokens[at + 1]?.text];
    const isOpenEnded = after === '(' ? tokens.slice(at).find((_, n) => tokens[at + n - 1]?.text === ')')?.text : after;
    const opens =
      ['(', '[', 'begin', 'try', 'asm', 'record'].includes(text) ||
      (text === 'case' && open.at(-1) !== 'record') ||
      (text === 'helper' && before === 'type') ||
      (STRUCTURES.includes(text) && ['=', 'packed'].includes(before) && ![';', 'of'].includes(isOpenEnded ?? ''));
    if (opens) open.push(text);
    else if ([')', ']', 'end'].includes(text)) open.pop();
    items.at(-1)?.push(token);
    if (text === ';' && open.length === 0) items.push([]);
  });
  return items.filter((item) => item.length > 0);
}

/** `A, B: T`, `A = 1` or `A<T> = class`, but no assignment, and so no inline variable with a value. */
function declares(item: readonly Token[]): boolean {
  const shape = item.map(({ kind, text }) => (kind === 'word' ? 'w' : kind === 'symbol' ? text : '0')).join('');
  return /^(\[.*?\])*w+(,w)*(<.*>)?[:=]/.test(shape) && !/^w+(,w)*(:[w.<>,]+)?:=/.test(shape);
}

/** Undefined where all is declarations. */
function firstStatement(tokens: readonly Token[]): Token | undefined {
  let bodiesDue = 0;
  let section = '';
  for (const item of itemsOf(tokens)) {
    const first = item[0]?.text ?? '';
    if (SECTIONS.includes(first)) section = first;
    if (ROUTINES.includes(first) && !(first === 'generic' && section === 'type' && declares(item))) {
      bodiesDue++;
      section = '';
    } else if (bodiesDue > 0) {
      if (!['begin', 'asm', 'forward', 'external'].includes(first)) continue;
      bodiesDue--;
      section = '';
    } else if (first !== 'label' && !(section && (declares(item) || AFTER_PROCEDURAL_TYPE.includes(first)))) {
      return item[0];
    }
  }
  return undefined;
}

/** Throws nothing: what is no Pascal is left to the compiler. */
export function complete(text: string): Completed {
  const tokens = tokensOf(text).filter(({ kind }) => kind !== 'directive');
  const uses = tokens.flatMap((token, at) => (token.text === 'uses' ? namesUsedAt(tokens, at).names : []));
  const [first, second] = tokens;
  const kind = second?.kind === 'word' ? HEADERS.find((header) => header === first?.text) : undefined;
  if (kind) {
    const end = tokens.findIndex(({ text: each }, at) => at > 1 && each !== '.' && tokens[at - 1]?.text !== '.');
    const parts = tokens.slice(1, end < 0 ? undefined : end).map((token) => text.slice(token.start, token.end));
    const name = parts.join('').replaceAll('&', '');
    return { kind, name: /^[\p{L}\p{N}_]+(\.[\p{L}\p{N}_]+)*$/u.test(name) ? name : undefined, edits: [], uses };
  }

  const insert = (at: number, added: string): Edit => ({ start: at, end: at, text: added });
  const edits = [insert(0, `program ${PROGRAM_NAME}; {$IFDEF MSWINDOWS}{$APPTYPE CONSOLE}{$ENDIF} `)];
  const usual = USUAL_UNITS.filter((name) => !uses.includes(name.toLowerCase())).join(', ');
  const hasUses = first?.text === 'uses';
  if (hasUses && usual) edits.push(insert(first.end, ` ${usual},`));
  // After the directives at the top, since {$mode} must come before it.
  else if (!hasUses) edits.push(insert(first?.start ?? 0, `uses ${USUAL_UNITS.join(', ')}; `));
  if (tokens.at(-1)?.text !== '.' || tokens.at(-2)?.text !== 'end') {
    const statement = firstStatement(tokens.slice(hasUses ? namesUsedAt(tokens, 0).next : 0));
    if (statement) edits.push(insert(statement.start, 'begin '));
    edits.push(insert(text.length, `\n${statement ? '' : 'begin '}end.\n`));
  }
  return { kind: 'program', name: undefined, edits, uses };
}
