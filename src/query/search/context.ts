// What leads to a hit: the condition that it stands under, and the form events that run its routine.
import { FileRefused, orRefusal } from '../../base/errors.ts';
import type { Location } from '../../base/location.ts';
import { foldName, type Index, isCode, isConditional, type Token, tokenAt } from '../../indexer/index.ts';

const MOST_TOKENS = 5000;
const CLOSERS = new Set(['end', 'until']);
const BLOCKS = new Set(['begin', 'try', 'repeat']);
const OTHER_OPENERS = new Set(['case', 'asm', 'record']);
const HEADS = /^(procedure|function|constructor|destructor|operator|implementation|initialization|finalization)$/;
const BEFORE_A_STATEMENT = /^([;:]|begin|then|else|do|try|except|finally|repeat|initialization|finalization)$/;

export interface Guard {
  condition: string;
  /** Where the condition ends. */
  line: number;
  /** The hit is in the `else` part. */
  isElse: boolean;
}

/** The code before a place, nearest first, up to a directive that may change what it is. */
function* codeBefore(tokens: readonly Token[], place: number): Generator<Token> {
  for (let at = place - 1; at >= Math.max(0, place - MOST_TOKENS); at--) {
    const token = tokens[at] as Token;
    if (isConditional(token) || token.kind === 'include') return;
    // After a dot, a keyword is a member's name.
    if (isCode(token)) yield tokens[at - 1]?.key === '.' ? { ...token, key: '' } : token;
  }
}

/** `before` has just given the `then`. */
function conditionIn(before: Generator<Token>): string | undefined {
  let text = '';
  let next: Token | undefined;
  for (const token of before) {
    // An `if` can also be an expression, which guards only a part of its statement.
    if (token.key === 'if') return BEFORE_A_STATEMENT.test(before.next().value?.key ?? ';') ? text : undefined;
    if (/^(;|then|else|begin)$/.test(token.key)) return undefined;
    text = token.text + (next && token.end < next.start ? ' ' : '') + text;
    next = token;
  }
  return undefined;
}

/** The innermost `if` around a place, unless a `case` or a conditional directive is nearer. */
export function guardOf(index: Index, place: Location): Guard | undefined {
  const tokens = index.files.tokens(place.file);
  const before = codeBefore(tokens, tokenAt(tokens, place));
  let [depth, elses] = [0, 0];
  let isInStatement = true;
  for (const { key, line } of before) {
    if (CLOSERS.has(key)) depth++;
    else if (depth > 0) depth -= Number(BLOCKS.has(key) || OTHER_OPENERS.has(key));
    else if (OTHER_OPENERS.has(key) || HEADS.test(key) || (elses > 0 && (key === ';' || BLOCKS.has(key)))) break;
    else if (key === ';' || BLOCKS.has(key) || key === 'except' || key === 'finally') isInStatement = BLOCKS.has(key);
    else if (!isInStatement) continue;
    else if (key === 'else') elses++;
    else if (key === 'then' && elses > 1) elses--;
    else if (key === 'then') {
      const condition = conditionIn(before);
      return condition ? { condition, line, isElse: elses > 0 } : undefined;
    }
  }
  return undefined;
}

/** As `OkButton.OnClick`, in the form of the method's own class. */
export function eventsOf(index: Index, file: string, container: string): string[] {
  const [unit] = index.units.of(file);
  const [owner, method] = container.split('.').map(foldName);
  return (unit && method ? index.forms.of(unit).slice(0, 1) : []).flatMap((linked) => {
    const form = index.forms.read(linked.file);
    if (form instanceof FileRefused || form.root.className.key !== owner) return [];
    const [source, values] = [index.forms.text(linked.file), orRefusal(() => index.files.passages(linked.file))];
    return (values instanceof FileRefused ? [] : values)
      .filter(({ text, end }) => foldName(text) === method && source.endsWith(text, end))
      .filter(({ property = '' }) => /(^|\.)(on|before|after)[^.]+$/i.test(property))
      .map(({ component, property }) => `${component}.${property}`);
  });
}
