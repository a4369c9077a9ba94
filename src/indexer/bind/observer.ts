// What the binder tells the checker. Without an observer, it keeps none of this.

import type { Declaration, Expression, Name, Span, Statement, TypeNode } from '../syntax/tree.ts';
import type { Access, PropertyAccess, RoutineGroup, Site, Value } from './bodies/values.ts';
import type { Search } from './lookup/scopes.ts';
import type { Choice } from './overloads/overloads.ts';
import type { Module } from './symbols/module.ts';
import type { DeclaredSymbol } from './symbols/symbols.ts';
import type { Type } from './types/types.ts';

/** The binder only writes to it. */
export interface BindingTable {
  /** What each expression names, before its context is applied. */
  readonly operands: Map<Expression, Value>;
  /** What the context made of such a value, where that is something else. */
  readonly settled: Map<Value, Value>;
  /** The type that each value's context expects, and what it does with the value. Few observers need it. */
  readonly contexts?: Map<Value, { expected: Type | undefined; access: Access }>;
  readonly searches: Map<Name, Search>;
  /** The overloads that a call or an index may mean. A routine that is only named has none. */
  readonly choices: Map<RoutineGroup | PropertyAccess, Choice>;
  readonly types: Map<TypeNode, Type>;
}

/** Each method is called when all that it is given has been bound. */
export interface Observer {
  readonly table: BindingTable;
  declaration(node: Declaration, symbols: readonly DeclaredSymbol[], site: Site): void;
  declarationList(nodes: readonly Declaration[], symbols: readonly DeclaredSymbol[], site: Site): void;
  /** The statements of a routine or a main block, with the anonymous methods in them. */
  body(statements: readonly Statement[], holder: Span, site: Site): void;
  unit(sections: readonly Module[], site: Site): void;
}
