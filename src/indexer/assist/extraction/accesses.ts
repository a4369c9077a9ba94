// What each mention of a local variable does to it. In doubt, a variable counts as changed.

import { isLocal, type PascalSymbol, type VariableSymbol } from '../../bind/symbols/symbols.ts';
import { typeOfSymbol } from '../../bind/types/resolve-types.ts';
import { isClass, isInterface, isReference, type Type } from '../../bind/types/types.ts';
import type { CallExpression, Expression, Span } from '../../syntax/tree.ts';
import type { SyntaxNode } from '../walk.ts';
import { type BoundCode, type Frame, type Mention, meaningOf } from './bound-code.ts';

/** `assign` sets all of it, `change` may read and write any part, and after an `escape` a pointer can reach it. */
type Effect = 'read' | 'assign' | 'count' | 'change' | 'escape';

export interface Access {
  variable: VariableSymbol;
  effect: Effect;
  mention: Mention;
  frame: Frame;
}

export function isLocalVariable(symbol: PascalSymbol | undefined): symbol is VariableSymbol {
  return (symbol?.kind === 'variable' || symbol?.kind === 'parameter') && (isLocal(symbol) || symbol.inline === true);
}

export function isSelf({ implied, name }: VariableSymbol): boolean {
  return implied === true && name.key === 'self';
}

/** Its parts lie in the variable itself, and not behind a reference. */
export function isHeldInline(type: Type | undefined): boolean {
  if (type?.kind === 'array') return type.flavor !== 'dynamic';
  return type?.kind === 'struct' && !isClass(type) && !isInterface(type);
}

const MAX_DEPTH = 8;

/** Whether finalizing a value of it can run the user's code, so that it matters when that happens. */
export function hasLifetime(type: Type, depth = 0): boolean {
  if (depth > MAX_DEPTH) return false;
  if (type.kind === 'array') return type.flavor !== 'ofConst' && hasLifetime(type.element(), depth + 1);
  if (type.kind === 'procedural') return type.flavor === 'reference';
  if (type.kind !== 'struct') return ['variant', 'unknown', 'typeParameter'].includes(type.kind);
  if (!isHeldInline(type)) return isInterface(type);
  return type.body.members.some((member) =>
    member.kind === 'field'
      ? !member.isClass && hasLifetime(typeOfSymbol(member), depth + 1)
      : member.kind === 'routine' && member.isNameless && /^(initialize|finalize)$/.test(member.name.key),
  );
}

/** A function's name can stand for its `Result`, where the mode has that. */
function variableOf(code: BoundCode, { symbol, use }: Mention): VariableSymbol | undefined {
  if (use?.way !== 'result') return isLocalVariable(symbol) ? symbol : undefined;
  const scope = [...code.scopes.values()].find(({ routine }) => routine?.symbol === symbol);
  const result = scope && meaningOf('Result', scope, Number.POSITIVE_INFINITY);
  return isLocalVariable(result) && result.implied && result.parent === symbol ? result : undefined;
}

/** Whether the call may change an argument that the binder takes to be only read. */
function isOpaque(code: BoundCode, { callee }: CallExpression): boolean {
  const name = 'name' in callee ? callee.name : undefined;
  const mention = name && code.mentionOf(name);
  // Delphi declares its parameter as a constant, and changes it all the same.
  if (name?.key === 'freeandnil') return true;
  const isKnown = ['routine', 'builtin', 'type'].includes(mention?.symbol?.kind ?? '');
  if (isKnown && mention?.use?.doubt?.certainty !== 'possible') return false;
  const value = code.valueOf(callee);
  return !value?.isType && value?.type.kind !== 'procedural';
}

/** A method gets a record, or the value that a helper extends, by reference. */
function mayChangeReceiver(type: Type, member: PascalSymbol | undefined): boolean {
  if (isReference(type)) return false;
  if (member?.kind === 'routine' && member.hasResult && member.owner?.structKind === 'helper')
    return !member.module.facts.partial;
  return type.kind !== 'pointer' || (member?.kind === 'routine' && member.owner?.structKind === 'helper');
}

/** Without an `@`, an array of characters passes for a `PChar`, and in Delphi a dynamic array for a `Pointer`. */
function mayBeTakenAsPointer(code: BoundCode, part: Expression, type: Type, outer: SyntaxNode): boolean {
  if (type.kind !== 'array') return false;
  if (outer.kind === 'assign')
    return outer.target !== part && ['pointer', 'unknown'].includes(code.valueOf(outer.target)?.type.kind ?? 'unknown');
  const isOperand = outer.kind === 'binary' || (outer.kind === 'call' && intrinsicCalled(code, outer) === undefined);
  return isOperand && type.flavor === 'static' && ['char', 'unknown'].includes(type.element().kind);
}

function intrinsicCalled(code: BoundCode, { callee }: CallExpression): string | undefined {
  const mention = 'name' in callee && callee.name && code.mentionOf(callee.name);
  return mention ? code.intrinsicOf(mention) : undefined;
}

/** Follows the variable outwards through fields, elements and casts, to what is done with the part. */
function effectThrough(code: BoundCode, part: Expression): Effect {
  const outer = code.parentOf(part);
  const type = code.valueOf(part)?.type;
  if (!outer || !type) return 'read';
  if (outer.kind === 'with' && outer.targets.includes(part)) return withEffect(code, outer, type);
  if (outer.kind === 'member') {
    const { symbol: member, use } = code.mentionOf(outer.name) ?? {};
    if (member?.kind === 'field') return isHeldInline(type) ? effectThrough(code, outer) : 'read';
    if (!mayChangeReceiver(type, member)) return 'read';
    // A method pointer holds the address of its receiver.
    return use?.role === 'address' ? 'escape' : 'change';
  }
  if (outer.kind === 'index' && outer.object === part) {
    if (type.kind === 'array' || type.kind === 'string') return effectThrough(code, outer);
    return mayChangeReceiver(type, undefined) ? 'change' : 'read';
  }
  if (mayBeTakenAsPointer(code, part, type, outer)) return 'escape';
  if (outer.kind !== 'call' || outer.callee === part) return 'read';
  // A slice is a part of the array itself, and may go to a `var` parameter.
  if (type.kind === 'array' && intrinsicCalled(code, outer) === 'slice') return 'change';
  const callee = code.valueOf(outer.callee);
  if (!callee?.isType) return isOpaque(code, outer) ? 'change' : 'read';
  const isCounted = type.kind === 'string' || type.kind === 'array';
  return isCounted && ['pointer', 'unknown'].includes(callee.type.kind) ? 'escape' : effectThrough(code, outer);
}

function withEffect(code: BoundCode, statement: Span, type: Type): Effect {
  if (!isHeldInline(type) && type.kind !== 'unknown') return 'read';
  const isAddressed = ({ search, use }: Mention): boolean => use?.role === 'address' && !!search.found[0]?.owner;
  return code.mentionsIn(statement).some(isAddressed) ? 'escape' : 'change';
}

function effectOf(code: BoundCode, { node, use }: Mention): Effect {
  const outer: SyntaxNode | undefined = code.parentOf(node);
  if (use?.role === 'address' || node.kind !== 'name') return 'escape';
  if (outer?.kind === 'assign' && outer.target === node) return outer.operator ? 'change' : 'assign';
  const counter = (outer?.kind === 'for' || outer?.kind === 'forIn') && outer.variable;
  if (counter && counter.kind === 'existing' && counter.target === node) return 'count';
  const effect = effectThrough(code, node);
  return effect === 'read' && use?.role === 'write' ? 'change' : effect;
}

/** In the order of the text. */
export function accessesIn(code: BoundCode): Access[] {
  return code.mentions.flatMap((mention) => {
    const variable = variableOf(code, mention);
    return variable ? { variable, effect: effectOf(code, mention), mention, frame: code.frameOf(mention.node) } : [];
  });
}
