// The statements that a span covers, and whether jumps or the stack frame keep them from moving to another routine.

import { inheritedByBareWord } from '../../bind/lookup/dispatch.ts';
import type { Scope } from '../../bind/lookup/scopes.ts';
import type { RoutineSymbol } from '../../bind/symbols/symbols.ts';
import { isInterface } from '../../bind/types/types.ts';
import { parameterNamesOf } from '../../syntax/children.ts';
import type { Span, Statement } from '../../syntax/tree.ts';
import type { SyntaxNode } from '../walk.ts';
import { type BoundCode, type Frame, holds, isLoop, isStatement, type Mention } from './bound-code.ts';
import { Obstacle, type WrittenFacts } from './model.ts';

export interface Selection extends Span {
  code: BoundCode;
  /** The unit's compiled text. */
  text: string;
  written: WrittenFacts;
  statements: readonly Statement[];
  first: Statement;
  last: Statement;
  block: Statement | undefined;
  frame: Frame;
  /** The top-level routine. */
  routine: RoutineSymbol | undefined;
  scope: Scope;
}

/** Routines whose result depends on the frame that they are called in. */
const OF_THE_FRAME = new Set(
  'returnaddress addressofreturnaddress get_frame get_pc_addr setjmp alloca fail varargstart'.split(' '),
);
const UNMOVABLE_WORDS = new Set([...'exit break continue goto raise inherited asm'.split(' '), ...OF_THE_FRAME]);

export function select(code: BoundCode, text: string, span: Span, written: WrittenFacts): Selection {
  const all = code.nodes.filter(isStatement);
  const start = span.start + (/^[\s;]*/.exec(text.slice(span.start, span.end))?.[0].length ?? 0);
  const opening = all.find((node) => node.start === start);
  const list = opening ? (code.listOf(opening) ?? [opening]) : [];
  const chosen = list.filter((node) => node.start >= start && node.end <= span.end);
  const closing = chosen.at(-1);
  if (!opening || !closing || /[^\s;]/.test(text.slice(closing.end, span.end))) {
    const isCut = (node: Span): boolean => holds(span, node.start) !== holds(span, node.end - 1);
    const cut = all.find(isCut) ?? all.findLast((node) => holds(node, start));
    throw cut ? new Obstacle('part-of-statement', cut.start) : new Obstacle('no-statements', start);
  }
  const block = chosen.length === 1 && opening.kind === 'block' ? opening : undefined;
  const statements = block?.body ?? chosen;
  const [first, last] = [statements[0], statements.at(-1)];
  if (!first || !last) throw new Obstacle('no-statements', start);
  const frame = code.frameOf(first);
  const range = { start: first.start, end: last.end };
  const routine = code.top.kind === 'routine' ? code.module.implemented.get(code.top) : undefined;
  const named = code.mentionsIn(range).find(({ node }) => code.frameOf(node) === frame);
  const scope = named?.search.from ?? code.scopes.get(frame) ?? code.module.scope;
  return { ...range, code, text, written, statements, first, last, block, frame, routine, scope };
}

/** The selected statements that enclose a node. */
function around(selection: Selection, node: SyntaxNode): Statement[] {
  return selection.code.statementsAround(node).filter(({ start }) => holds(selection, start));
}

/** Free Pascal tells from the calling routine whether such a call is to finish the object. */
function chainsConstructor({ routine }: Selection, { symbol, node }: Mention): boolean {
  const isSpecial = (one: RoutineSymbol | undefined): boolean => /^(con|de)structor$/.test(one?.routineKind ?? '');
  const isOnSelf =
    node.kind === 'name' || (node.kind === 'member' && 'name' in node.object && node.object.name?.key === 'self');
  return symbol?.kind === 'routine' && isSpecial(symbol) && isSpecial(routine) && isOnSelf;
}

function checkMention(selection: Selection, mention: Mention): void {
  const { code, frame } = selection;
  const { name, node, symbol } = mention;
  const isInside = holds(selection, name.at);
  if (symbol?.kind === 'label' && node.kind === 'goto') {
    const mark = code.mentions.find((other) => other.symbol === symbol && other.node.kind === 'labelled');
    if (isInside !== holds(selection, mark?.name.at ?? -1))
      throw new Obstacle(isInside ? 'jumps-out' : 'jumps-in', node.start, 'goto');
  }
  if (!isInside || code.frameOf(node) !== frame) return;
  const intrinsic = code.intrinsicOf(mention);
  const leavesLoop = (intrinsic === 'break' || intrinsic === 'continue') && !around(selection, node).some(isLoop);
  if (intrinsic === 'exit' || leavesLoop) throw new Obstacle('jumps-out', name.at, name.text);
  const isOfSystem = !symbol || symbol.kind === 'builtin' || symbol.module.isSystem();
  if ((isOfSystem && OF_THE_FRAME.has(name.key)) || chainsConstructor(selection, mention))
    throw new Obstacle('needs-frame', name.at, name.text);
}

function checkNode(selection: Selection, node: SyntaxNode): void {
  const { code, text } = selection;
  if (node.kind === 'asm') throw new Obstacle('needs-frame', node.start, 'asm');
  const handles = (outer: Statement): boolean =>
    outer.kind === 'try' && !outer.isFinally && !outer.body.some((one) => holds(one, node.start));
  if (node.kind === 'raise' && node.operands.length === 0 && !around(selection, node).some(handles))
    throw new Obstacle('reraises', node.start);
  // The compiler keeps a discarded interface until the routine ends, and scope guards rely on that.
  const discarded = node.kind === 'expression' ? code.valueOf(node.expression)?.type : undefined;
  if (discarded && isInterface(discarded) && code.frameOf(node) === selection.frame)
    throw new Obstacle('ends-lifetime', node.start, /^[\w.]*/.exec(text.slice(node.start, node.end))?.[0]);
}

/** Throws Obstacle. */
export function checkMovable(selection: Selection): void {
  const { code, written } = selection;
  for (const mention of code.mentions) checkMention(selection, mention);
  for (const node of code.nodesIn(selection)) checkNode(selection, node);
  const word = [...written.leftOutInRange].find((word) => UNMOVABLE_WORDS.has(word));
  if (word) throw new Obstacle('jumps-out', selection.start, word);
}

/** A bare `inherited` takes its name and its arguments from the routine that it stands in. */
export function spelledOutInherited(selection: Selection): (Span & { text: string })[] {
  const { code, routine } = selection;
  return code.nodesIn(selection).flatMap((node) => {
    if (node.kind !== 'inherited' || node.name) return [];
    const { found, doubt } = routine && code.frameOf(node) === code.top ? inheritedByBareWord(routine) : {};
    // Without a name, a method that is abstract or absent is skipped, and a message finds any handler.
    if (
      !routine ||
      !found ||
      routine.handlesMessage ||
      found.symbol.hasDirective('abstract') ||
      doubt?.certainty === 'possible'
    )
      throw new Obstacle('bare-inherited', node.start);
    const header = code.top.kind === 'routine' && code.top.parameters ? code.top : routine.node;
    const names = parameterNamesOf(header).map(({ text }) => text);
    const list = names.length > 0 ? `(${names.join(', ')})` : '';
    return { start: node.end, end: node.end, text: ` ${routine.name.text}${list}` };
  });
}
