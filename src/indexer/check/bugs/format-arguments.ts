// format-arguments: the specifiers of a constant format do not fit the arguments.

import { mayBeCut } from '../../bind/types/constants.ts';
import { describeType } from '../../bind/types/describe.ts';
import type { Type } from '../../bind/types/types.ts';
import { lastKeyOf } from '../../syntax/children.ts';
import type { CallExpression, Expression } from '../../syntax/tree.ts';
import type { Body } from './body.ts';
import { passesToFormat } from './callees.ts';
import { isOfLibrary } from './classes.ts';

const SPECIFIER = /%(?:%|(?:(\*|\d*):)?-?(\*|\d*)(?:\.(\*|\d*))?(.|$))/gs;
const FORMATTERS = /^((wide|ansi|unicode|append)?format|fmtstr|\w+fmt(help)?)$/;
const TRANSLATORS = new Set(['_', 'gettext', 'loadresstring']);

const isText = (type: Type): boolean =>
  type.kind === 'string' ||
  type.kind === 'char' ||
  (type.kind === 'pointer' && type.target().kind === 'char') ||
  (type.kind === 'array' && type.element().kind === 'char');
const isInteger = ({ kind }: Type): boolean => kind === 'integer';
const isFloat = ({ kind }: Type): boolean => kind === 'float';
const isPointer = ({ kind }: Type): boolean =>
  kind === 'pointer' || kind === 'nil' || kind === 'struct' || kind === 'classReference';

const TAKES: Record<string, (type: Type) => boolean> = {
  d: isInteger,
  u: isInteger,
  x: isInteger,
  e: isFloat,
  f: isFloat,
  g: isFloat,
  n: isFloat,
  m: isFloat,
  s: isText,
  p: isPointer,
};

/** How the others are passed differs between compilers, or is not known. */
const JUDGED_KINDS = new Set(['integer', 'float', 'string', 'char', 'boolean', 'pointer', 'struct']);

function fits(letter: string, type: Type): boolean {
  const isComp = type.kind === 'float' && type.format === 'comp';
  const isRecord = type.kind === 'struct' && type.structKind === 'record';
  return !JUDGED_KINDS.has(type.kind) || isComp || isRecord || TAKES[letter]?.(type) === true;
}

/** Also of `@SMessage`, and of a text that is translated. */
function textOf(node: Expression, body: Body): string | undefined {
  if (node.kind === 'unary' && node.operator === '@') return textOf(node.operand, body);
  if (node.kind === 'call' && node.args[0] && TRANSLATORS.has(lastKeyOf(node))) {
    const text = textOf(node.args[0], body);
    // One without a specifier may be only the key of the real text.
    return text?.includes('%') ? text : undefined;
  }
  const constant = body.meanings.value(node)?.constant;
  const symbol = body.meanings.symbol(node);
  // The texts of the built-in declarations are not the library's.
  const isStandIn = symbol && symbol.kind !== 'builtin' && symbol.module.facts.partial;
  return typeof constant === 'string' && !isStandIn && (node.kind === 'string' || !mayBeCut(constant))
    ? constant
    : undefined;
}

function checkFormat(node: CallExpression, format: string, args: readonly Expression[], body: Body): void {
  const blame = { where: node };
  let [next, wanted, isIndexed] = [0, 0, false];
  const misfits: [specifier: string, argument: Expression][] = [];
  const take = (specifier: string, letter: string): void => {
    const argument = args[next++];
    wanted = Math.max(wanted, next);
    if (argument && !fits(letter, body.meanings.type(argument))) misfits.push([specifier, argument]);
  };
  for (const [specifier, index, width, precision, written] of format.matchAll(SPECIFIER)) {
    if (!written) continue;
    // The index then comes from the arguments.
    if (index === '*') return;
    const letter = written.toLowerCase();
    if (!Object.hasOwn(TAKES, letter)) {
      body.report(blame, 'format-invalid', specifier);
      return;
    }
    if (index !== undefined) [next, isIndexed] = [Number(index), true];
    for (const part of [width, precision]) if (part === '*') take(specifier, 'd');
    take(specifier, letter);
  }
  const [specifier, argument] = misfits[0] ?? [];
  if (wanted > args.length || (wanted < args.length && !isIndexed))
    body.report(blame, 'format-count', lastKeyOf(node), wanted, args.length);
  else if (specifier && argument)
    body.report(blame, 'format-type', specifier, describeType(body.meanings.type(argument)));
}

export function checkFormats(body: Body): void {
  const { meanings, module } = body;
  for (const node of body.nodesOf('call')) {
    const at = node.args.findIndex(({ kind }) => kind === 'brackets');
    const [before, list] = [node.args[at - 1], node.args[at]];
    const call = before && list?.kind === 'brackets' && meanings.call(node);
    if (!call) continue;
    const { routine, candidates } = call;
    const type = candidates[0]?.signature.parameters[at]?.type;
    if (type?.kind !== 'array' || type.flavor !== 'ofConst') continue;
    const formats = isOfLibrary(routine) ? FORMATTERS.test(lastKeyOf(node)) : passesToFormat(routine, at, module);
    const format = formats ? textOf(before, body) : undefined;
    if (format !== undefined) checkFormat(node, format, list.elements, body);
  }
}
