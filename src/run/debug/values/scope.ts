// Where an expression is evaluated.
import type { CodeSite } from '../../../indexer/index.ts';
import type { Stack } from '../model.ts';
import type { Program, Variable } from './program.ts';
import type { Value } from './types.ts';

export interface Scope {
  program: Program;
  site: CodeSite | undefined;
  /** Those of the site that are in effect. */
  withs: CodeSite['withs'];
  locals: readonly Variable[];
  /** Undefined in a getter's expression, and in a trial. */
  stack: Stack | undefined;
  /** The exception that the handler at this offset has taken. */
  caughtAt(handler: number): bigint | undefined;
  /** A trial checks a condition before the program gets there. All memory reads as zeros, so only names and types can fail. */
  isTrial: boolean;
  /** How many getters lead here. */
  depth: number;
}

/** The scope of a getter's or a constant's own expression. */
export function innerScope(outer: Scope, site: CodeSite, given: readonly [name: string, Value | undefined][]): Scope {
  const locals = given.flatMap(([name, value]) => (value ? { name, value, isHidden: false } : []));
  return { ...outer, site, withs: [], locals, stack: undefined, depth: outer.depth + 1 };
}
