// Completes a caller's code into a whole source: a program, a unit, or statements with any declarations before them.
import { clauseEntriesOf, isCode, type Token, tokensOf } from '../../indexer/index.ts';
import type { SourceKind } from './model.ts';
import type { Edit } from './staged-source.ts';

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

/** The runs of tokens between the semicolons that no bracket, block or structure encloses. */
function itemsOf(tokens: readonly Token[]): Token[][] {
  const items: Token[][] = [[]];
  const open: string[] = [];
  tokens.forEach((token, at) => {
    const { key } = token;
    const [before = '', after = ''] = [tokens[at - 1]?.key, tokens[at + 1]?.key];
    const isOpenEnded = after === '(' ? tokens.slice(at).find((_, n) => tokens[at + n - 1]?.key === ')')?.key : after;
    const opens =
      ['(', '[', 'begin', 'try', 'asm', 'record'].includes(key) ||
      (key === 'case' && open.at(-1) !== 'record') ||
      (key === 'helper' && before === 'type') ||
      (STRUCTURES.includes(key) && ['=', 'packed'].includes(before) && ![';', 'of'].includes(isOpenEnded ?? ''));
    if (opens) open.push(key);
    else if ([')', ']', 'end'].includes(key)) open.pop();
    items.at(-1)?.push(token);
    if (key === ';' && open.length === 0) items.push([]);
  });
  return items.filter((item) => item.length > 0);
}

/** `A, B: T`, `A = 1` or `A<T> = class`, but no assignment, and so no inline variable with a value. */
function declares(item: readonly Token[]): boolean {
  const shape = item.map(({ kind, key }) => (kind === 'word' ? 'w' : kind === 'symbol' ? key : '0')).join('');
  return /^(\[.*?\])*w+(,w)*(<.*>)?[:=]/.test(shape) && !/^w+(,w)*(:[w.<>,]+)?:=/.test(shape);
}

/** Undefined if there are only declarations. */
function firstStatement(tokens: readonly Token[]): Token | undefined {
  let bodiesDue = 0;
  let section = '';
  for (const item of itemsOf(tokens)) {
    const first = item[0]?.key ?? '';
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

/** Never throws: invalid Pascal is left for the compiler to report. */
export function complete(text: string): Completed {
  const written = tokensOf(text, false);
  const uses = clauseEntriesOf(written).map(({ key }) => key.slice(key.lastIndexOf('.') + 1));
  const tokens = written.filter(isCode);
  const [first, second] = tokens;
  const kind = second?.kind === 'word' ? HEADERS.find((header) => header === first?.key) : undefined;
  if (kind) {
    const end = tokens.findIndex(({ key: each }, at) => at > 1 && each !== '.' && tokens[at - 1]?.key !== '.');
    const parts = tokens.slice(1, end < 0 ? undefined : end).map((token) => token.text);
    const name = parts.join('').replaceAll('&', '');
    return { kind, name: /^[\p{L}\p{N}_]+(\.[\p{L}\p{N}_]+)*$/u.test(name) ? name : undefined, edits: [], uses };
  }

  const insert = (at: number, added: string): Edit => ({ start: at, end: at, text: added });
  const edits = [insert(0, `program ${PROGRAM_NAME}; {$IFDEF MSWINDOWS}{$APPTYPE CONSOLE}{$ENDIF} `)];
  const usual = USUAL_UNITS.filter((name) => !uses.includes(name.toLowerCase())).join(', ');
  const hasUses = first?.key === 'uses';
  if (hasUses && usual) edits.push(insert(first.end, ` ${usual},`));
  // After the directives at the top, since {$mode} must come before it.
  else if (!hasUses) edits.push(insert(first?.start ?? 0, `uses ${USUAL_UNITS.join(', ')}; `));
  if (tokens.at(-1)?.key !== '.' || tokens.at(-2)?.key !== 'end') {
    const start = hasUses ? tokens.findIndex(({ key }) => key === ';') + 1 || tokens.length : 0;
    const statement = firstStatement(tokens.slice(start));
    if (statement) edits.push(insert(statement.start, 'begin '));
    edits.push(insert(text.length, `\n${statement ? '' : 'begin '}end.\n`));
  }
  return { kind: 'program', name: undefined, edits, uses };
}
