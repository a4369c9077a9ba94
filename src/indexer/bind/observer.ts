// What the binder tells an observer, such as the checker. Without one, it keeps none of this.

import type { Declaration, Expression, Name, Span, Statement, TypeNode } from '../syntax/tree.ts';
import type { Access, PropertyAccess, RoutineGroup, Site, Value } from './bodies/values.ts';
import type { Found, Search } from './lookup/scopes.ts';
import type { Choice } from './overloads/overloads.ts';
import type { Module } from './symbols/module.ts';
import type { DeclaredSymbol } from './symbols/symbols.ts';
import type { Type } from './types/types.ts';

/** The binder only writes to it. */
export class BindingTable {
  /** What each expression names, before its context is applied. */
  operands = new Map<Expression, Value>();
  /** What the context made of such a value, where that is something else. */
  settled = new Map<Value, Value>();
  /** The type that each value's context expects, and how it uses the value. Filled only if an observer sets it. */
  contexts: Map<Value, { expected: Type | undefined; access: Access }> | undefined;
  searches = new Map<Name, Search>();
  /** The overloads that a call or an index may mean. A routine that is only named has none. */
  choices = new Map<RoutineGroup | PropertyAccess, Choice>();
  types = new Map<TypeNode, Type>();

  clear(): void {
    if (this.operands.size + this.searches.size + this.types.size === 0) return;
    this.operands = new Map();
    this.settled = new Map();
    this.searches = new Map();
    this.choices = new Map();
    this.types = new Map();
    this.contexts?.clear();
  }

  /** An expression's value once its context has been applied. */
  settledValue(node: Expression): Value | undefined {
    const named = this.operands.get(node);
    return named && (this.settled.get(named) ?? named);
  }

  /** A function's name that stands for its result. */
  isResultVariable(node: Expression): boolean {
    return this.settledValue(node)?.use?.way === 'result';
  }

  /** The nearest symbol of the name in a name, a member or `inherited X`, however doubtful. */
  found(node: Expression): Found | undefined {
    return 'name' in node && node.name ? this.searches.get(node.name)?.found[0] : undefined;
  }
}

/** Each method is called when all that it is given has been bound. */
export interface Observer {
  readonly table: BindingTable;
  declaration?(node: Declaration, symbols: readonly DeclaredSymbol[], site: Site): void;
  declarationList?(nodes: readonly Declaration[], symbols: readonly DeclaredSymbol[], site: Site): void;
  /** The statements of a routine or a main block, with the anonymous methods in them. */
  body?(statements: readonly Statement[], holder: Span, site: Site): void;
  unit?(sections: readonly Module[], site: Site): void;
}
