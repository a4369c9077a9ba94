// The arguments of the compiler's own routines.

import { intrinsicNamed } from '../../bind/bodies/intrinsic-table.ts';
import { declaredOperators } from '../../bind/overloads/operators.ts';
import { INT64 } from '../../bind/symbols/builtins.ts';
import { isNumber, isText } from '../../bind/types/arithmetic.ts';
import { isDynamicArray, isOrdinal, isReference, type Type } from '../../bind/types/types.ts';
import type { Expression, Name } from '../../syntax/tree.ts';
import { isShortNonAscii } from '../assignability.ts';
import { checkValue, isPlain } from './assignments.ts';
import { checkRoutineCall } from './calls.ts';
import { checkExpression, type ExpressionOf } from './expressions.ts';
import { checkLeaving } from './jumps.ts';
import { checkCounter, checkVarArgument } from './targets.ts';
import { shown, type Walk } from './walk.ts';

/** What an argument may be, by the words that a message uses. */
const KINDS = {
  anything: () => true,
  'an integer': ({ kind }) => kind === 'integer',
  'a number': isNumber,
  'a Boolean': ({ kind }) => kind === 'boolean',
  'an ordinal': isOrdinal,
  'an ordinal or a pointer': (type) => isOrdinal(type) || type.kind === 'pointer',
  'a pointer': (type) => type.kind === 'pointer' || type.kind === 'nil',
  'a reference': (type) =>
    isReference(type) || isDynamicArray(type) || ['pointer', 'nil', 'procedural'].includes(type.kind),
  'a number or an enumeration': ({ kind }) => ['integer', 'float', 'enum', 'boolean'].includes(kind),
  'a set': ({ kind }) => kind === 'set',
  'a string': isText,
  'a string or an array': (type) =>
    isText(type) || type.kind === 'array' || type.kind === 'brackets' || type.kind === 'set',
  'a string or a dynamic array': (type) => type.kind === 'string' || isDynamicArray(type),
  'an ordinal, a string or an array': (type) =>
    isOrdinal(type) || ['string', 'array', 'set', 'brackets', 'void', 'untyped'].includes(type.kind),
  'a simple value': (type) => isText(type) || isOrdinal(type) || ['float', 'file', 'procedural'].includes(type.kind),
} satisfies Record<string, (type: Type) => boolean>;

type Kind = keyof typeof KINDS;

const MANY = Number.POSITIVE_INFINITY;

/** The least and the most arguments, and their kinds. The last kind holds for any further ones. */
const SHAPES: readonly [names: string, least: number, most: number, ...kinds: Kind[]][] = [
  ['break continue pi', 0, 0],
  ['exit', 0, 1, 'anything'],
  ['halt runerror', 0, 1, 'an integer'],
  ['assert', 1, 2, 'a Boolean', 'a string'],
  ['assigned', 1, 1, 'a reference'],
  ['abs sqr round trunc', 1, 1, 'a number'],
  ['odd chr', 1, 1, 'an integer'],
  ['ord succ pred', 1, 1, 'an ordinal'],
  ['inc dec', 1, 2, 'an ordinal or a pointer', 'an integer'],
  ['include exclude', 2, 2, 'a set', 'an ordinal'],
  ['length', 1, 1, 'a string or an array'],
  ['low high', 1, 1, 'an ordinal, a string or an array'],
  ['setlength', 2, MANY, 'a string or a dynamic array', 'an integer'],
  ['copy', 1, 3, 'a string or an array', 'an integer'],
  ['delete', 3, 3, 'a string or a dynamic array', 'an integer'],
  ['insert', 3, 3, 'anything', 'a string or a dynamic array', 'an integer'],
  ['setstring', 3, 4, 'a string', 'anything'],
  ['concat', 1, MANY, 'a string or an array'],
  ['str', 2, 2, 'a number or an enumeration', 'a string'],
  ['val', 2, 3, 'a string', 'a number or an enumeration', 'an integer'],
  ['fillchar', 3, 3, 'anything', 'an integer', 'an ordinal'],
  ['new dispose', 1, 2, 'a pointer', 'anything'],
  ['getmem reallocmem', 2, 2, 'a pointer', 'an integer'],
  ['freemem', 1, 2, 'anything', 'an integer'],
  ['sizeof typeinfo default addr nameof gettypekind', 1, 1, 'anything'],
  ['writeln readln write read', 0, MANY, 'a simple value'],
  ['writestr readstr', 2, MANY, 'a string', 'a simple value'],
];

const SHAPE_OF = new Map(SHAPES.flatMap((shape) => shape[0].split(' ').map((key) => [key, shape])));
/** These look only at the type or the address of their argument. */
const INSPECTING = new Set(
  'sizeof bitsizeof typeinfo typeof default addr ofs nameof gettypekind low high length objcselector objcprotocol objcencode'.split(
    ' ',
  ),
);
/** These also take a type. */
const ON_TYPES = new Set([...INSPECTING, 'new', 'assigned']);
/** The compilers let these change what is no variable. */
const LENIENT = /^(finalize|initialize|new|atomic.*)$/;

/** A routine or an intrinsic that is called without parentheses. */
export function checkBareCall(node: Expression, walk: Walk): void {
  const { found, routines } = walk.value(node);
  if (routines) checkRoutineCall(routines, [], walk);
  else if (found?.symbol.kind === 'builtin' && !found.symbol.value) checkShape(node, found.symbol.name, [], walk);
}

export function checkIntrinsic(node: ExpressionOf<'call'>, name: Name, walk: Walk): void {
  const { key } = name;
  const { args } = node;
  for (const argument of args) checkExpression(argument, walk, INSPECTING.has(key) ? 'inspected' : 'read');
  if (!walk.value(node.callee).found) return;
  const writes = intrinsicNamed(key)?.writes ?? [];
  const [first, second] = args;
  if (first && (key === 'inc' || key === 'dec')) checkCounter(first, walk);
  for (const [i, argument] of args.entries())
    if (
      (writes === 'rest'
        ? i > 0 || (key !== 'readstr' && walk.value(argument).type.kind !== 'file')
        : writes.includes(i)) &&
      !LENIENT.test(key)
    )
      checkVarArgument(argument, name.text, walk);
  checkShape(node, name, args, walk);
  if (key === 'nameof') walk.needsDelphi('13', node.callee, 'NameOf');
  if (!first) return;
  const { type } = walk.value(first);
  if (second && type.kind === 'set' && (key === 'include' || key === 'exclude'))
    checkValue(second, type.element(), walk);
  if (key === 'exit') checkExitValue(first, walk);
}

function checkShape(node: Expression, name: Name, args: readonly Expression[], walk: Walk): void {
  const { key, text } = name;
  if (key === 'break' || key === 'continue' || key === 'exit') checkLeaving(node, name, walk);
  const shape = SHAPE_OF.get(key);
  const holder = args[0] && walk.value(args[0]).type;
  // A typed file takes its own elements.
  const mayBeTyped =
    (key === 'write' || key === 'read') &&
    (holder?.kind === 'unknown' || (holder?.kind === 'file' && holder.flavor !== 'text'));
  if (!shape || mayBeTyped) return;
  const [, least, most, ...kinds] = shape;
  if (args.length < least || args.length > most) {
    walk.report(node, 'argument-count', text, [[least, Math.min(most, Math.max(least, args.length))]], args.length);
    return;
  }
  for (const [i, argument] of args.entries()) {
    const kind = kinds[i] ?? kinds.at(-1) ?? 'anything';
    const value = walk.value(argument);
    // Free Pascal copies from whatever it can make a Variant of.
    const isAny = key === 'copy' && i === 0 && !walk.isDelphi;
    const fits = isAny || isShortNonAscii(value) || (KINDS[kind](value.type) && (!value.isType || ON_TYPES.has(key)));
    const mayBeRoutine =
      value.uncalled !== undefined ||
      (value.routines !== undefined && (key === 'assigned' || value.routines.addressed));
    if (fits || kind === 'anything' || mayBeRoutine || !isPlain(value, walk)) continue;
    if (declaredOperators(key, [value], walk.module).length === 0)
      walk.report(argument, 'intrinsic-argument', text, kind, shown(value));
  }
}

function checkExitValue(node: Expression, walk: Walk): void {
  walk.needsDelphi('2009', node, 'Exit with a value');
  if (walk.result) checkValue(node, walk.result, walk);
  else if (walk.anonymous || !walk.scope.routine?.symbol.qualifiers.length) walk.report(node, 'exit-with-value');
}

/** `X:8:2` in `Write` and `Str`. */
export function checkWidths({ value: node, widths }: ExpressionOf<'formatted'>, walk: Walk): void {
  for (const width of widths) checkValue(width, INT64, walk);
  const value = walk.value(node);
  if (widths[1] && value.type.kind !== 'float' && isPlain(value, walk))
    walk.report(widths[1], 'misplaced-width', shown(value));
}
