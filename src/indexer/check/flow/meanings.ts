// Reads the binder's table. Unlike `Evidence` it accepts what is only assumed, as behind partial built-in declarations,
// since it serves warnings. What is merely possible is unknown.

import { cached } from '../../../base/collections.ts';
import type { Value } from '../../bind/bodies/values.ts';
import { accessorOf, redeclarationChain } from '../../bind/lookup/properties.ts';
import type { Found } from '../../bind/lookup/scopes.ts';
import type { BindingTable } from '../../bind/observer.ts';
import type { Candidate } from '../../bind/overloads/overloads.ts';
import type { PascalSymbol, RoutineSymbol, VariableSymbol } from '../../bind/symbols/symbols.ts';
import { ordinalOf } from '../../bind/types/constants.ts';
import type { Type } from '../../bind/types/types.ts';
import type { Expression, Name } from '../../syntax/tree.ts';
import { UNCERTAIN } from '../evidence.ts';

/** A variable, or a field that is reached from one. */
export interface Place {
  /** Equal for the same storage. */
  key: string;
  name: Name;
  /** A routine where its name stands for its result. */
  symbol: VariableSymbol | RoutineSymbol;
  /** A local, a parameter or a result, as opposed to a field or a global. */
  isLocal: boolean;
}

export interface Call {
  node: Expression;
  /** What is written before the arguments. */
  callee: Expression;
  args: readonly Expression[];
  /** The overloads that it may mean, likeliest first. None for an intrinsic, a procedural value or an unknown routine. */
  candidates: readonly Candidate[];
  routine: RoutineSymbol | undefined;
  /** The folded name of the compiler's own routine. */
  intrinsic: string | undefined;
}

/** The key of the result of a routine, or of the anonymous method at an offset. */
export function resultKeyOf(owner: { id: string } | number): string {
  return `${typeof owner === 'number' ? owner : owner.id}=`;
}

function localPlace(symbol: VariableSymbol, name: Name): Place {
  const { implied, parent, span } = symbol;
  const owner = span.start === span.end || !parent ? span.start : parent;
  const key = implied && symbol.name.key !== 'self' ? resultKeyOf(owner) : variableKeyOf(symbol);
  return { key, name, symbol, isLocal: parent?.kind === 'routine' || symbol.inline === true };
}

/** The key of a variable or a parameter. Statements declare some without making a symbol known. */
export function variableKeyOf(variable: VariableSymbol | Name): string {
  if (!('id' in variable)) return `@${variable.at}`;
  return variable.inline ? `@${variable.name.at}` : variable.id;
}

export class Meanings {
  private readonly places = new Map<Expression, Place | undefined>();

  constructor(readonly table: BindingTable) {}

  value(node: Expression): Value | undefined {
    const value = this.table.settledValue(node);
    return value?.doubt?.certainty === 'possible' ? undefined : value;
  }

  type(node: Expression): Type {
    return this.value(node)?.type ?? UNCERTAIN;
  }

  /** Of a constant; `nil` is 0. */
  ordinal(node: Expression): number | undefined {
    const value = this.value(node);
    const ordinal = node.kind === 'nil' ? 0n : value && ordinalOf(value);
    return ordinal === undefined ? undefined : Number(ordinal);
  }

  /** The binder's best guess, however doubtful. */
  found(node: Expression): Found | undefined {
    return this.table.found(node);
  }

  symbol(node: Expression): PascalSymbol | undefined {
    return this.value(node) && this.found(node)?.symbol;
  }

  /** Whether a name may just as well mean a member of a `with` target whose members are not all known. */
  mayBeHidden(node: Expression): boolean {
    const search = node.kind === 'name' ? this.table.searches.get(node.name) : undefined;
    return search?.doubt !== undefined && search.from.enclosingWith !== undefined;
  }

  /** What `T(X)` or `X as T` converts. */
  castOperand(node: Expression): Expression | undefined {
    if (node.kind === 'binary') return node.operator === 'as' ? node.left : undefined;
    return node.kind === 'call' && this.table.operands.get(node.callee)?.isType ? node.args[0] : undefined;
  }

  /** With or without parentheses. A cast is none. */
  call(node: Expression): Call | undefined {
    const [callee, args] = node.kind === 'call' ? [node.callee, node.args] : [node, []];
    const { pending, isType } = this.table.operands.get(callee) ?? {};
    const choice = pending?.kind === 'routines' ? this.table.choices.get(pending) : undefined;
    const intrinsic = pending?.kind === 'intrinsic' ? pending.symbol.name.key : undefined;
    if (isType || !(node.kind === 'call' || choice || intrinsic)) return undefined;
    const isGuess = pending?.kind === 'routines' && pending.doubt?.certainty === 'possible';
    const candidates = !choice || choice.failure || isGuess ? [] : choice.candidates;
    const symbol = candidates[0]?.found.symbol;
    return { node, callee, args, candidates, routine: symbol?.kind === 'routine' ? symbol : undefined, intrinsic };
  }

  /** A property that reads a field is that field's place. */
  place(node: Expression): Place | undefined {
    return cached(this.places, node, () => this.placeOf(node));
  }

  private placeOf(node: Expression): Place | undefined {
    if (node.kind !== 'name' && node.kind !== 'member') return undefined;
    const { name } = node;
    const symbol = storageOf(this.found(node));
    if (symbol?.kind === 'routine') {
      const named = this.table.operands.get(node);
      const isResult = this.table.isResultVariable(node);
      // Of overloads, the first that is found need not be the one whose body this is.
      const routine = (named?.pending?.kind === 'routines' && named.pending.enclosing) || symbol;
      return isResult ? { key: resultKeyOf(routine), name, symbol: routine, isLocal: true } : undefined;
    }
    if (symbol?.kind !== 'field') return symbol && localPlace(symbol, name);
    const holder = node.kind === 'member' ? this.holderKeyOf(node.object) : this.impliedHolderOf(node);
    return { key: holder + symbol.id, name, symbol, isLocal: false };
  }

  /** An object that no place names is a new one each time. */
  private holderKeyOf(object: Expression): string {
    const place = this.place(object);
    if (place?.name.key === 'self' || this.value(object)?.isType) return '';
    return `${place?.key ?? `?${object.start}`}.`;
  }

  private impliedHolderOf({ name }: Expression & { kind: 'name' }): string {
    return this.table.searches.get(name)?.from.enclosingWith ? `?${name.at}.` : '';
  }
}

function storageOf(found: Found | undefined): Place['symbol'] | undefined {
  const symbol = found?.symbol;
  if (symbol?.kind === 'property') {
    const reading = redeclarationChain(symbol, found?.owner).find((one) => one.symbol.node.read)?.symbol;
    const accessor =
      reading?.node.read?.kind === 'name' && !reading.module.facts.partial && accessorOf(reading, 'read');
    return accessor && accessor.kind === 'field' ? accessor : undefined;
  }
  const isStorage = ['variable', 'parameter', 'field', 'routine'].includes(symbol?.kind ?? '');
  return isStorage ? (symbol as Place['symbol']) : undefined;
}
