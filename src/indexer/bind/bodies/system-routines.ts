// Routines that are declared in System, but whose result type the compiler derives from the argument.

import type { Candidate } from '../overloads/overloads.ts';
import { foldRoutine } from '../types/constants.ts';
import type { Value } from './values.ts';

/** Free Pascal declares these for its widest float, but evaluates them in the argument's precision. */
const PRECISION_KEEPERS = new Set(['abs', 'sqr', 'sqrt']);

/** Undefined where the declared result type applies. */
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
