// A breakpoint's condition in C, as far as that is exact, so that gdb can pass a hit without a round trip. It is made of
// numbers, offsets and the names in the debug information; pasgraph still judges every hit that gdb reports.

import type { Formula } from '../../../indexer/index.ts';
import { evaluate, isUnknown } from '../values/evaluate.ts';
import { intrinsicNamed } from '../values/intrinsics.ts';
import type { Scope } from '../values/scope.ts';
import { isOrdinal, isReal, isSigned, type Value } from '../values/types.ts';

const OPERATORS: Record<string, string> = {
  '=': '==',
  '<>': '!=',
  '<': '<',
  '>': '>',
  '<=': '<=',
  '>=': '>=',
  '+': '+',
  '-': '-',
  '*': '*',
  div: '/',
  mod: '%',
};
const LOGIC: Record<string, [onBooleans: string, onBits: string]> = {
  and: ['&&', '&'],
  or: ['||', '|'],
  xor: ['!=', '^'],
};
const C_TYPES: Record<number, string> = { 1: 'char', 2: 'short', 4: 'int', 8: 'long long' };

function codeOfValue({ type, datum, code, bits, isConstant }: Value): string | undefined {
  if (isConstant && typeof datum === 'bigint') return BigInt.asIntN(64, datum) === datum ? `(${datum}LL)` : undefined;
  if (isConstant && typeof datum === 'string' && /^[\0-\x7f]$/.test(datum)) return String(datum.charCodeAt(0));
  if (isConstant && typeof datum === 'number') return Number.isFinite(datum) ? `(${datum.toExponential()})` : undefined;
  if (!code || bits) return undefined;
  if (type.kind === 'currency') return `(*(long long*)(${code})/1e4)`;
  if (isReal(type)) return type.size <= 8 ? `(double)*(${type.size === 4 ? 'float' : 'double'}*)(${code})` : undefined;
  if (type.kind === 'class' || type.kind === 'interface' || (type.kind === 'pointer' && type.target?.kind !== 'char'))
    return `(long long)*(char**)(${code})`;

  if (!isOrdinal(type) || !C_TYPES[type.size] || (type.size === 8 && !isSigned(type))) return undefined;
  const read = `(long long)*(${isSigned(type) ? 'signed' : 'unsigned'} ${C_TYPES[type.size]}*)(${code})`;
  return type.kind === 'boolean' ? `(${read}!=0)` : read;
}

function lengthOf({ type, code }: Value): string | undefined {
  return type.kind === 'string' && code
    ? `(*(char**)(${code})?(long long)((char**)*(char**)(${code}))[-1]:0LL)`
    : undefined;
}

/** Of a string and a short constant in ASCII, which is the same in every code page. */
function equalityOf(text: Value, { datum, isConstant }: Value): string | undefined {
  const { type, code } = text;
  if (type.kind !== 'string' || !code || !isConstant || typeof datum !== 'string' || !/^[\0-\x7f]{0,40}$/.test(datum))
    return undefined;
  const characters = [...datum].map(
    (each, at) => `(*(unsigned ${C_TYPES[type.unit]}**)(${code}))[${at}]==${each.charCodeAt(0)}`,
  );
  return `(${[`${lengthOf(text)}==${datum.length}`, ...characters].join('&&')})`;
}

async function codeOf(formula: Formula, scope: Scope): Promise<string | undefined> {
  const value = await evaluate(formula, scope);
  const isBoolean = value.type.kind === 'boolean';
  if (formula.kind === 'unary' && formula.operator === 'not' && isBoolean) {
    const operand = await codeOf(formula.operand, scope);
    return operand && `(!${operand})`;
  }
  if (
    formula.kind === 'call' &&
    formula.object.kind === 'name' &&
    formula.args[0] &&
    intrinsicNamed(formula.object.key, scope)
  ) {
    const argument = await evaluate(formula.args[0], scope);
    const number = codeOfValue(argument);
    const codes: Record<string, string | undefined> = {
      length: lengthOf(argument),
      ord: number,
      assigned: number && `(${number}!=0)`,
    };
    return codes[formula.object.key];
  }
  if (formula.kind !== 'binary') return codeOfValue(value);
  const [first, second] = [await evaluate(formula.left, scope), await evaluate(formula.right, scope)];
  const equality = equalityOf(first, second) ?? equalityOf(second, first);
  if (equality) return formula.operator === '=' ? equality : formula.operator === '<>' ? `(!${equality})` : undefined;
  // Only a character has a number; a text of one character that meets another text does not.
  if ([first, second].every(({ type }) => type.kind === 'string')) return undefined;
  const operator = OPERATORS[formula.operator] ?? LOGIC[formula.operator]?.[isBoolean ? 0 : 1];
  const [left, right] = [await codeOf(formula.left, scope), await codeOf(formula.right, scope)];
  // A trial's division is by zero, and so of unknown type.
  const isExact =
    isBoolean ||
    value.type.kind === 'integer' ||
    (['div', 'mod'].includes(formula.operator) && !isUnknown(first) && !isUnknown(second));
  return isExact && operator && left && right ? `(${left}${operator}${right})` : undefined;
}

function conjunctsOf(formula: Formula): Formula[] {
  return formula.kind === 'binary' && formula.operator === 'and'
    ? [...conjunctsOf(formula.left), ...conjunctsOf(formula.right)]
    : [formula];
}

/** Tests that all hold wherever the condition does. With `isWhole`, they hold nowhere else. `scope.isTrial` must be set. */
export async function testsOf(condition: Formula, scope: Scope): Promise<{ tests: string[]; isWhole: boolean }> {
  const all: (string | undefined)[] = [];
  for (const conjunct of conjunctsOf(condition)) all.push(await codeOf(conjunct, scope));
  const tests = all.filter((test) => test !== undefined);
  return { tests, isWhole: tests.length === all.length };
}
