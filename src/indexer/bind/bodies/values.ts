// The result of binding an expression.

import type { Cause } from '../../../base/messages/causes.ts';
import type { Name, TypeNode } from '../../syntax/tree.ts';
import type { Found, Scope } from '../lookup/scopes.ts';
import type { Doubt, Occurrence, Recorder } from '../recorder.ts';
import type { BuiltinSymbol, DeclaredSymbol, PascalSymbol, RoutineSymbol } from '../symbols/symbols.ts';
import { type Type, unknown } from '../types/types.ts';

/** Ordinals of every kind but Boolean and characters are bigints. */
export type Constant = bigint | number | string | boolean;

export interface Value {
  type: Type;
  /** The expression denotes a type, not a value. */
  isType?: true;
  constant?: Constant;
  /** `A..B` in brackets, which makes them a set. */
  isRange?: true;
  /** An anonymous function as written, which is never called without parentheses. */
  isAnonymous?: true;
  /** It may be passed as a `var` argument. */
  isVariable?: true;
  /** The result of an operator, which has no address. */
  isComputed?: true | undefined;
  isCast?: true;
  /** The type by which overloads are ranked, where it is not `type`. */
  rankedAs?: Type | undefined;
  /** Why the binding is uncertain; members reached through this value inherit the doubt. */
  doubt?: Doubt;
  /** The field, variable, property or function whose declaration gives the type. */
  typedBy?: PascalSymbol | undefined;
  /** The recorded use that produced the value; its role changes if the value is assigned to. */
  use?: Occurrence;
  /** The enclosing record or array, which an assignment to this value also modifies. */
  whole?: Value;
  /** For `@X`, the type of X. */
  addressOf?: Type;
  /** Set until `settle` has applied the context: call or address, read or write. */
  pending?: Pending;
}

type Pending =
  | RoutineGroup
  | PropertyAccess
  | { kind: 'intrinsic'; symbol: BuiltinSymbol; name: Name }
  | { kind: 'brackets'; elements: Value[] }
  | { kind: 'arrayConstructor' };

/** A name that may mean several overloads. */
interface Overloaded {
  name: Name;
  candidates: readonly Found[];
  doubt: Doubt | undefined;
  way?: Occurrence['way'];
  implicit?: true;
}

/** A routine's name, before it is known which overload it means and whether it is called. */
export interface RoutineGroup extends Overloaded {
  kind: 'routines';
  typeArguments?: TypeNode[] | undefined;
  /** The value before the dot. */
  object?: Value;
  /** The function around the name, if the name may stand for its result. */
  enclosing?: RoutineSymbol;
  /** Set after `@`. */
  addressed?: true;
}

/** A property, before it is known whether it is read or written. */
export interface PropertyAccess extends Overloaded {
  kind: 'property';
  /** Set once the indexes of an array property have been applied. */
  indexed?: true;
}

export type Access = 'read' | 'write' | 'modify' | 'address';

/** The context of binding. Without a recorder, only types and values are computed. */
export interface Site {
  scope: Scope;
  /** The routine or type that uses are listed under. */
  container: DeclaredSymbol | undefined;
  recorder: Recorder | undefined;
  /** The end of the `type` section, up to which `^T` and `class of T` may look ahead. */
  sectionEnd?: number | undefined;
  /** In `F.X := 1` inside function `F`, that `F`. */
  assignedFunction?: Name;
}

export function moved(site: Site, scope: Scope, container = site.container): Site {
  return { scope, container, recorder: site.recorder, sectionEnd: site.sectionEnd };
}

export function quietSite(scope: Scope, sectionEnd?: number): Site {
  return { scope, container: undefined, recorder: undefined, sectionEnd };
}

/** An element has no use of its own, so its array's counts as the call. */
export function markCalled(value: Value): void {
  if (value.use) value.use.role = 'call';
  else if (value.whole && value.type.kind === 'procedural') markCalled({ ...value.whole, type: value.type });
}

export function unknownValue(cause: Cause): Value {
  return { type: unknown(cause) };
}
