// Routines that look declared in System, but that the compiler works out by itself.

import type { Candidate } from '../overloads/overloads.ts';
import { foldRoutine } from '../types/constants.ts';
import type { Value } from './values.ts';

/** Free Pascal declares these for its widest float, but works them out in that of the argument. */
const PRECISION_KEEPERS = new Set(['abs', 'sqr', 'sqrt']);

/** Undefined where the declaration says it all. */
export function resultOfSystemRoutine({ found: { symbol }, signature }: Candidate, argument: Value): Value | undefined {
  if (symbol.kind !== 'routine' || symbol.owner || !signature.result || !symbol.module.isSystem()) return undefined;
  const { key } = symbol.name;
  const { type } = argument;
  if (argument.constant !== undefined) {
    const constant = foldRoutine(key, argument.constant);
    return constant === undefined ? undefined : { type: signature.result, constant };
  }
  const isBinary = type.kind === 'float' && (type.format === 'single' || type.format === 'double');
  return isBinary && PRECISION_KEEPERS.has(key) && symbol.module.dialect.typeRules === 'fpc' ? { type } : undefined;
}
