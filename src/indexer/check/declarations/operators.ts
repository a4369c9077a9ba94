// Declared operators: their names, their number of parameters, that a record's are for that record, and that a unit's
// do not replace the language's own.

import { nearNames } from '../../../base/near-names.ts';
import type { RoutineSymbol } from '../../bind/symbols/symbols.ts';
import { isNumber, isText } from '../../bind/types/arithmetic.ts';
import { describeType } from '../../bind/types/describe.ts';
import { signatureOf } from '../../bind/types/resolve-types.ts';
import type { Type } from '../../bind/types/types.ts';
import { isClass, isUntypedPointer } from '../../bind/types/types.ts';
import type { Check } from '../context.ts';
import { typesDiffer } from './comparisons.ts';

const UNARY_NAMES = 'Implicit Explicit Negative Positive Inc Dec LogicalNot BitwiseNot Trunc Round';
const BINARY_NAMES =
  'In Equal NotEqual GreaterThan GreaterThanOrEqual LessThan LessThanOrEqual Add Subtract Multiply Divide ' +
  'IntDivide Modulus LeftShift RightShift LogicalAnd LogicalOr LogicalXor BitwiseAnd BitwiseOr BitwiseXor';
const DELPHI_NAMES = new Map(`${UNARY_NAMES} ${BINARY_NAMES}`.split(' ').map((name) => [name.toLowerCase(), name]));
/** Delphi or Free Pascal knows these too, with rules of their own. */
const OTHER_NAMES =
  /^(initialize|finalize|assign|true|false|include|exclude|copy|addref|enumerator|onescomplement|op_\w+)$/;
const UNARY_SIGNS = /^(:=|not|inc|dec|explicit|enumerator)$/;
const BINARY_SIGNS = /^(\*\*?|\/|[<>=]+|div|mod|and|or|xor|shl|shr|in)$/;

const isString = ({ kind }: Type): boolean => kind === 'string' || kind === 'char';
const isBuffer = (type: Type): boolean => isString(type) || (type.kind === 'array' && isText(type));
const both = (kind: Type['kind']) => (a: Type, b: Type) => a.kind === kind && b.kind === kind;

/** The operands that Free Pascal has each binary operator for. */
const BUILT_IN: readonly [signs: string, takes: (a: Type, b: Type) => boolean][] = [
  ['+ - * / = <> < > <= >=', (a, b) => isNumber(a) && isNumber(b)],
  ['div mod and or xor shl shr', both('integer')],
  ['and or xor = <>', both('boolean')],
  ['+ = <> < > <= >=', (a, b) => isBuffer(a) && isText(b)],
  ['+ - * >< = <> < > <= >=', (a, b) => a.kind === 'set' && a === b],
  ['= <> < > <= >=', (a, b) => a.kind === 'enum' && a === b],
  ['= <>', (a, b) => both('pointer')(a, b) || (isClass(a) && isClass(b))],
  ['+ -', (a, b) => isUntypedPointer(a) && b.kind === 'integer'],
  ['in', (a, b) => b.kind === 'set' && a === b.element()],
];
function isBuiltIn(sign: string, [a, b]: readonly Type[], result: Type | undefined): boolean {
  if (!a) return false;
  if (b) return BUILT_IN.some(([signs, takes]) => signs.split(' ').includes(sign) && takes(a, b));
  if (sign === ':=')
    return result !== undefined && a.kind !== 'unknown' && (a === result || both('integer')(a, result));
  return sign === 'not' ? a.kind === 'integer' || a.kind === 'boolean' : /^[-+]$/.test(sign) && isNumber(a);
}

/** Undefined where it may have one or two. */
function parameterCount(key: string, check: Check): number | undefined {
  const name = DELPHI_NAMES.get(key);
  if (check.isDelphi) return name === undefined ? undefined : UNARY_NAMES.split(' ').includes(name) ? 1 : 2;
  return UNARY_SIGNS.test(key) ? 1 : BINARY_SIGNS.test(key) ? 2 : undefined;
}

export function checkOperator(operator: RoutineSymbol, check: Check): void {
  const { name, owner } = operator;
  const { parameters, result } = signatureOf(operator);
  const types = parameters.map(({ type }) => type);
  const count = parameterCount(name.key, check) ?? Math.min(types.length || Number(/^[-+]$/.test(name.key)), 2);
  const isKnown =
    DELPHI_NAMES.has(name.key) || BINARY_SIGNS.test(name.key) || name.key === 'not' || !/^\w/.test(name.key);
  if (owner?.structKind === 'class' && !check.isDelphi) {
    check.report(name, 'not-in-interface', 'an operator', 'a class');
  } else if (types.length !== count) {
    check.report(name, 'operator-parameters', name.text, count);
  } else if (!owner && !check.module.isSystem() && isBuiltIn(name.key, types, result)) {
    check.report(name, 'operator-built-in', name.text);
  } else if (OTHER_NAMES.test(name.key)) {
    return;
  } else if (!isKnown && !check.dialect.isNativeMode) {
    const [near = ''] = nearNames(name.key, DELPHI_NAMES.keys());
    check.report(name, 'unknown-operator', name.text, DELPHI_NAMES.get(near) ?? '');
  } else if (owner?.structKind === 'record' && [...types, result].every((type) => !type || typesDiffer(type, owner))) {
    check.report(name, 'operator-of-others', describeType(owner));
  }
}
