// Parses the expression of an `{$IF}`. As the compilers do, it ignores what follows a complete expression.

import { because, type Cause } from '../../base/messages/causes.ts';
import { NAME_PATTERN } from './lexer.ts';
import type { ConstantValue } from './model.ts';

export type Expression =
  | { kind: 'value'; value: ConstantValue }
  | { kind: 'name'; name: string }
  | { kind: 'query'; question: 'defined' | 'undefined' | 'declared' | 'sizeof'; name: string }
  | { kind: 'call'; name: string; operands: Expression[] }
  | { kind: 'unary'; operator: string; operand: Expression }
  | { kind: 'binary'; operator: string; left: Expression; right: Expression }
  | { kind: 'in'; operand: Expression; ranges: [Expression, Expression][] };

/** The expression is malformed, or the compiler would reject it. */
export class BadExpression extends Error {
  constructor(readonly fault: Cause) {
    super(fault.code);
  }
}

/** Bounds the recursion over an expression. */
const MAX_TOKENS = 1000;

const TOKEN = new RegExp(
  [
    String.raw`//[^\r\n]*|\(\*.*?(?:\*\)|$)|\{[^}]*\}?`,
    `&?${NAME_PATTERN}`,
    String.raw`\d[\d_]*(?:\.\d+)?(?:e[+-]?\d+)?|#?\$[\da-f_]+|#\d+|%[01_]+|&[0-7]+`,
    String.raw`(?:'[^']*'){1,99}|<=|>=|<>|\.\.|\S`,
  ].join('|'),
  'gis',
);
const COMMENT = /^(\/\/|\(\*|\{)/;
const NAME = new RegExp(`^&?${NAME_PATTERN}`);
const OWN_SYNTAX_IN_SYSTEM = /^system\.(sizeof|true|false)$/i;
const RADIX_PREFIXES = new Map(Object.entries({ $: '0x', '%': '0b', '&': '0o' }));

/** From the loosest to the tightest. */
const OPERATORS = [
  ['=', '<>', '<', '>', '<=', '>=', 'in'],
  ['+', '-', 'or', 'xor'],
  ['*', '/', 'div', 'mod', 'and', 'shl', 'shr'],
];

export function parseExpression(text: string): Expression {
  const tokens = (text.match(TOKEN) ?? []).filter((token) => !COMMENT.test(token));
  if (tokens.length > MAX_TOKENS) throw new BadExpression(because('expression-too-long', MAX_TOKENS));
  return new Parser(tokens).binary(0);
}

/** NaN for anything but a Pascal number. */
export function numberFrom(written: string): number {
  const digits = written.replaceAll('_', '');
  const prefix = RADIX_PREFIXES.get(digits.charAt(0));
  if (prefix) return Number(prefix + digits.slice(1));
  return /^-?\d/.test(written) ? Number(digits) : Number.NaN;
}

class Parser {
  private readonly tokens: string[];
  private index = 0;

  constructor(tokens: string[]) {
    this.tokens = tokens;
  }

  binary(level: number): Expression {
    const operators = OPERATORS[level];
    if (!operators) return this.factor();
    let left = this.binary(level + 1);
    for (let operator = this.peek(); operators.includes(operator); operator = this.peek()) {
      this.index++;
      if (operator === 'in') left = { kind: 'in', operand: left, ranges: this.ranges() };
      else left = { kind: 'binary', operator, left, right: this.binary(level + 1) };
    }
    return left;
  }

  private factor(): Expression {
    if (OWN_SYNTAX_IN_SYSTEM.test(this.tokens.slice(this.index, this.index + 3).join(''))) this.index += 2;
    if (this.peek() === '&') this.index++;
    const token = this.peek();
    if (this.accept('not') || this.accept('-') || this.accept('+')) {
      return { kind: 'unary', operator: token, operand: this.factor() };
    }
    if (this.accept('(')) {
      const inner = this.binary(0);
      this.expect(')');
      return inner;
    }
    if (this.accept('true') || this.accept('false')) return { kind: 'value', value: token === 'true' };
    if (/^['#]./s.test(token)) return { kind: 'value', value: this.string() };
    if (token === 'defined' || token === 'undefined' || token === 'declared' || token === 'sizeof') {
      this.index++;
      const enclosed = this.accept('(');
      const name = this.dottedName();
      this.skipTypeArguments();
      if (enclosed) this.expect(')');
      return { kind: 'query', question: token, name };
    }
    const value = numberFrom(token);
    if (Number.isNaN(value)) return this.nameOrCall();
    this.index++;
    return { kind: 'value', value };
  }

  private nameOrCall(): Expression {
    const name = this.dottedName();
    if (!this.accept('(')) return { kind: 'name', name };
    const operands: Expression[] = [];
    do operands.push(this.binary(0));
    while (this.accept(','));
    this.expect(')');
    return { kind: 'call', name, operands };
  }

  private string(): string {
    let value = '';
    while (/^['#]./s.test(this.peek())) {
      const token = this.tokens[this.index++] as string;
      const quoted = token.startsWith("'");
      value += quoted ? token.slice(1, -1).replaceAll("''", "'") : String.fromCharCode(numberFrom(token.slice(1)));
    }
    return value;
  }

  private ranges(): [Expression, Expression][] {
    const ranges: [Expression, Expression][] = [];
    this.expect('[');
    while (!this.accept(']')) {
      const low = this.binary(0);
      ranges.push([low, this.accept('..') ? this.binary(0) : low]);
      this.accept(',');
    }
    return ranges;
  }

  private dottedName(): string {
    const parts: string[] = [];
    do {
      if (!NAME.test(this.peek())) throw this.unexpected('a name or a value');
      parts.push((this.tokens[this.index++] as string).replace('&', ''));
    } while (this.accept('.'));
    return parts.join('.');
  }

  private skipTypeArguments(): void {
    if (!this.peek().startsWith('<')) return;
    while (this.peek() !== ')' && this.peek() !== '') this.index++;
  }

  private peek(): string {
    return this.tokens[this.index]?.toLowerCase() ?? '';
  }

  private accept(token: string): boolean {
    if (this.peek() !== token) return false;
    this.index++;
    return true;
  }

  private expect(token: string): void {
    if (!this.accept(token)) throw this.unexpected(`'${token}'`);
  }

  private unexpected(wanted: string): BadExpression {
    return new BadExpression(because('expression-malformed', wanted, this.tokens[this.index] ?? ''));
  }
}
