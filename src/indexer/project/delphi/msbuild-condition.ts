// Evaluates the Condition attribute of MSBuild.
import { endOf } from './msbuild-functions.ts';

export class BadCondition extends Error {}

export interface ConditionScope {
  /** Expands properties and undoes `%XX` escapes. */
  expand(text: string): string;
  exists(path: string): boolean;
}

/** Lazy, so that `and` and `or` short-circuit. */
type Value = () => string;

const PLAIN_TOKEN = /[=!<>]=|[\w.+-]+|\S/y;
const NUMBER = /^\s*(?:[+-]?(?:\d+\.?\d*|\.\d+)|0x[\da-f]+)\s*$/i;
const MAX_TOKENS = 1000;

export function conditionHolds(condition: string, scope: ConditionScope): boolean {
  const tokens = tokensOf(condition);
  if (tokens.length === 0) return true;
  if (tokens.length > MAX_TOKENS) throw new BadCondition('it is too long');
  let at = 0;

  const take = (...wanted: string[]): string | undefined => {
    const token = tokens[at]?.toLowerCase();
    if (token === undefined || !wanted.includes(token)) return undefined;
    at++;
    return token;
  };
  const closed = (value: Value): Value => {
    if (!take(')')) throw new BadCondition('a ) is missing');
    return value;
  };
  const chain = (word: 'and' | 'or', operand: () => Value): Value => {
    const operands = [operand()];
    while (take(word)) operands.push(operand());
    if (operands.length === 1) return operands[0] as Value;
    return () => String(operands[word === 'and' ? 'every' : 'some']((value) => truthOf(value())));
  };
  const either = (): Value => chain('or', () => chain('and', comparison));
  const comparison = (): Value => {
    const left = factor();
    const operator = take('==', '!=', '<', '>', '<=', '>=');
    if (!operator) return left;
    const right = factor();
    return () => String(compare(left(), operator, right()));
  };
  const factor = (): Value => {
    if (take('(')) return closed(either());
    if (take('!')) {
      const operand = factor();
      return () => String(!truthOf(operand()));
    }
    const token = tokens[at++] ?? '';
    if (!/^('.*'|\$\(.*|[\w.+-]+)$/s.test(token)) throw new BadCondition(`${token || 'the end'} is unexpected`);
    if (!take('(')) return () => scope.expand(token.startsWith("'") ? token.slice(1, -1) : token);
    const argument = closed(factor());
    if (/^exists$/i.test(token)) return () => String(scope.exists(argument().trim()));
    if (/^hastrailingslash$/i.test(token)) return () => String(/[\\/]$/.test(argument()));
    throw new BadCondition(`${token} is no known function`);
  };

  const value = either();
  if (at < tokens.length) throw new BadCondition(`${tokens[at]} is unexpected`);
  return truthOf(value());
}

/** A property may hold quotes of its own, also inside a string. */
function tokensOf(condition: string): string[] {
  const afterProperty = (at: number): number => {
    const end = endOf(condition, at + 2, ')');
    if (end < 0) throw new BadCondition('a ) is missing');
    return end + 1;
  };
  const afterString = (start: number): number => {
    let at = start + 1;
    while (at < condition.length && condition[at] !== "'")
      at = condition.startsWith('$(', at) ? afterProperty(at) : at + 1;
    return at + 1;
  };
  const tokens: string[] = [];
  for (let at = 0; at < condition.length; ) {
    PLAIN_TOKEN.lastIndex = at;
    let end = at + (PLAIN_TOKEN.exec(condition)?.[0].length ?? 1);
    if (condition[at] === "'") end = afterString(at);
    else if (condition.startsWith('$(', at)) end = afterProperty(at);
    tokens.push(condition.slice(at, end));
    at = end;
  }
  return tokens.filter((token) => token.trim() !== '');
}

function booleanOf(text: string): boolean | undefined {
  if (/^(true|on|yes|!false|!off|!no)$/i.test(text)) return true;
  return /^(false|off|no|!true|!on|!yes)$/i.test(text) ? false : undefined;
}

function truthOf(text: string): boolean {
  const truth = booleanOf(text);
  if (truth === undefined) throw new BadCondition(`'${text}' is neither true nor false`);
  return truth;
}

function compare(left: string, operator: string, right: string): boolean {
  const numeric = NUMBER.test(left) && NUMBER.test(right);
  if (operator === '==' || operator === '!=') {
    const plain = (text: string): unknown => (numeric ? Number(text) : (booleanOf(text) ?? text.toLowerCase()));
    return (plain(left) === plain(right)) === (operator === '==');
  }
  if (!numeric) throw new BadCondition(`'${left}' ${operator} '${right}' does not compare numbers`);
  const difference = Number(left) - Number(right);
  if (difference === 0) return operator.endsWith('=');
  return difference < 0 === operator.startsWith('<');
}
