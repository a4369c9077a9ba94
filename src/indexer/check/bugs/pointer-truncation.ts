// pointer-truncation: a 64-bit address is cut to a 32-bit integer.

import type { PascalSymbol } from '../../bind/symbols/symbols.ts';
import { describeType } from '../../bind/types/describe.ts';
import { isClass, isInterface, type Type } from '../../bind/types/types.ts';
import { type Code, descendantsOf, lastKeyOf } from '../../syntax/children.ts';
import type { Expression, Name } from '../../syntax/tree.ts';
import type { Body } from './body.ts';
import { descendsFrom } from './classes.ts';

/** By custom, these hold whatever the user puts in, which is often a small number. */
const USER_DATA = /(data|tag|item\d?|object|param|id|index|value|context|cookie)$/;
/** Where such a type is narrow, it is a stand-in for old compilers that a misread condition has let in. */
const POINTER_SIZED = /^(nativeu?int|\w+_ptr|u?intptr|ptru?int|sizeu?int|thandle|[wl]param|lresult)$/;
const ID_NAME = /(^[Ii]|I)[Dd]$/;
const ADDRESS_PROPERTIES = new Set(['memory', 'scanline']);

const isNarrow = (type: Type): boolean => type.kind === 'integer' && type.size === 4;

function isReference(type: Type): boolean {
  const isDynamic = type.kind === 'array' && type.flavor === 'dynamic';
  return type.kind === 'pointer' || type.kind === 'classReference' || isDynamic || isClass(type) || isInterface(type);
}

/** A Pointer or a TObject may just as well carry a number that was cast to it. */
function holdsAddress(node: Expression, body: Body): boolean {
  const { meanings } = body;
  const type = meanings.type(node);
  if (!isReference(type)) return false;
  const operand = meanings.castOperand(node);
  if (operand) return meanings.type(operand).kind === 'string' || holdsAddress(operand, body);
  const isOpaque = type.kind === 'pointer' ? type.target().kind === 'untyped' : type.symbol?.name.key === 'tobject';
  if (!isOpaque || node.kind === 'unary') return true;
  const named = node.kind === 'index' ? node.object : node;
  const key = lastKeyOf(named);
  if (ADDRESS_PROPERTIES.has(key) || meanings.call(node)?.intrinsic === 'addr') return true;
  const place = meanings.found(node)?.symbol.kind === 'property' ? undefined : meanings.place(node);
  const owner = body.routine?.owner;
  if (!place || USER_DATA.test(key) || (owner && descendsFrom(owner, 'tlist'))) return false;
  const values = (body.accesses().get(place.key) ?? []).flatMap(
    ({ use }) => (use.how === 'assigned' && use.value) || [],
  );
  const isNumber = (value: Expression): boolean =>
    value.kind === 'index' ||
    USER_DATA.test(lastKeyOf(value)) ||
    meanings.type(meanings.castOperand(value) ?? value).kind === 'integer';
  return !values.some(isNumber);
}

/** Its low bits are all that an alignment, a hash, an id, a distance or a test for a small number wants. */
function wantsLowBits(node: Expression, body: Body): boolean {
  const parent = body.parents().get(node);
  if (/hash/.test(body.site.container?.name.key ?? '')) return true;
  if (parent?.kind === 'case' || (parent?.kind === 'call' && /^(hi|lo)word$/.test(lastKeyOf(parent)))) return true;
  if (parent?.kind === 'assign' && 'name' in parent.target && ID_NAME.test(parent.target.name?.text ?? '')) return true;
  if (parent?.kind !== 'binary') return false;
  if (['and', 'mod', 'xor', 'shr'].includes(parent.operator)) return true;
  const other = parent.left === node ? parent.right : parent.left;
  const otherAddress = parent.operator === '-' && body.meanings.castOperand(other);
  if (otherAddress && isReference(body.meanings.type(otherAddress))) return true;
  return body.meanings.type(parent).kind === 'boolean' && body.meanings.ordinal(other) !== undefined;
}

/** A resource's name may be a small number, which a test around the cast tells. */
function isTestedForNumber(operand: Expression, body: Body): boolean {
  const { meanings } = body;
  const key = meanings.place(operand)?.key;
  const isIt = (one: Expression | undefined): boolean =>
    one !== undefined && meanings.place(meanings.castOperand(one) ?? one)?.key === key;
  const isTest = (one: Code): boolean => {
    if (one.kind === 'call') return /^(is_?intresource|hiword)$/.test(lastKeyOf(one)) && isIt(one.args[0]);
    if (one.kind !== 'binary' || !/^[<>]=?$/.test(one.operator) || !isIt(one.left)) return false;
    return meanings.ordinal(meanings.castOperand(one.right) ?? one.right) !== undefined;
  };
  const conditions = [...body.around(operand)].flatMap((outer) =>
    outer.kind === 'if' ? outer.branches.map(({ condition }) => condition) : [],
  );
  return key !== undefined && [...descendantsOf(conditions).keys()].some(isTest);
}

export function checkTruncations(body: Body): void {
  const { meanings, module } = body;
  if (module.facts.compiler.pointerSize < 8) return;
  for (const node of body.nodesOf('call')) {
    const operand = meanings.castOperand(node);
    if (!operand || meanings.type(node).kind !== 'integer' || !holdsAddress(operand, body)) continue;
    const parent = body.parents().get(node);
    const isStored = parent?.kind === 'assign' && parent.value === node && !isNarrow(meanings.type(node));
    // Code that gives a pointer a new value and then stores it as a number uses it as a register.
    const accesses = body.accesses().get(meanings.place(operand)?.key ?? '') ?? [];
    if (isStored && accesses.some(({ use }) => use.how === 'assigned' && use.value && meanings.castOperand(use.value)))
      continue;
    const type = meanings.type(isStored ? parent.target : node);
    const holder = isStored ? meanings.symbol(parent.target) : undefined;
    const written = isStored ? writtenTypeOf(holder, body) : 'name' in node.callee ? node.callee.name : undefined;
    if (
      isNarrow(type) &&
      !POINTER_SIZED.test(written?.key ?? '') &&
      !wantsLowBits(node, body) &&
      !isTestedForNumber(operand, body)
    )
      body.report(
        { where: node },
        'truncated',
        written?.text ?? describeType(type),
        describeType(meanings.type(operand)),
      );
  }
}

function writtenTypeOf(symbol: PascalSymbol | undefined, { routine }: Body): Name | undefined {
  if (!symbol || !('typeNode' in symbol)) return undefined;
  const type = symbol.implied ? routine?.node.result : symbol.typeNode;
  return type?.kind === 'named' ? type.parts.at(-1)?.name : undefined;
}
