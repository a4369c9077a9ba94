// An expression as plain data, for a debugger to evaluate. It holds only what can have a value without running code.
import { parseSection } from '../syntax/parse.ts';
import type { BinaryOperator, Expression } from '../syntax/tree.ts';

/** `text` is as it was written, and `key` is a folded name. */
export type Formula = { text: string } & (
  | { kind: 'name' | 'inherited'; key: string }
  | { kind: 'member'; object: Formula; key: string }
  | { kind: 'call' | 'index'; object: Formula; args: Formula[] }
  | { kind: 'unary'; operator: '+' | '-' | 'not' | '@' | '^'; operand: Formula }
  | { kind: 'binary'; operator: BinaryOperator; left: Formula; right: Formula }
  /** Null is `nil`. */
  | { kind: 'literal'; value: bigint | number | string | null }
  | { kind: 'set'; elements: Formula[] }
  | { kind: 'range'; low: Formula; high: Formula }
  | { kind: 'other' }
);

const BEFORE = 'program P; begin X := ';

/** `source` is the text that the node's offsets count in. */
export function formulaOf(node: Expression, source: string): Formula {
  const text = source.slice(node.start, node.end).replace(/\s+/g, ' ');
  const of = (part: Expression): Formula => formulaOf(part, source);
  switch (node.kind) {
    case 'name':
    case 'inherited':
      return node.name ? { text, kind: node.kind, key: node.name.key } : { text, kind: 'other' };
    case 'member':
      return { text, kind: 'member', object: of(node.object), key: node.name.key };
    case 'call':
      return { text, kind: 'call', object: of(node.callee), args: node.args.map(of) };
    case 'index':
      return { text, kind: 'index', object: of(node.object), args: node.args.map(of) };
    case 'dereference':
      return { text, kind: 'unary', operator: '^', operand: of(node.operand) };
    case 'unary':
      return { text, kind: 'unary', operator: node.operator, operand: of(node.operand) };
    case 'binary':
      return { text, kind: 'binary', operator: node.operator, left: of(node.left), right: of(node.right) };
    case 'integer':
      return { text, kind: 'literal', value: BigInt(node.value) };
    case 'real':
    case 'string':
      return { text, kind: 'literal', value: node.value };
    case 'nil':
      return { text, kind: 'literal', value: null };
    case 'brackets':
      return { text, kind: 'set', elements: node.elements.map(of) };
    case 'range':
      return { text, kind: 'range', low: of(node.low), high: of(node.high) };
    default:
      return { text, kind: 'other' };
  }
}

/** Undefined unless the text, which has no comments, is exactly one expression. Throws FileRefused past a limit. */
export function parseFormula(written: string): Formula | undefined {
  const source = `${BEFORE}${written.trim()} ; end.`;
  const { errors, blocks } = parseSection(source, 'implementation', { start: 0, end: source.length });
  const [statement, another] = blocks[0]?.body ?? [];
  if (errors.length > 0 || another || statement?.kind !== 'assign') return undefined;
  const isWhole = statement.end === BEFORE.length + written.trim().length;
  return isWhole ? { ...formulaOf(statement.value, source), text: written.trim() } : undefined;
}
