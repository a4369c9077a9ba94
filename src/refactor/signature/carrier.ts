// A declaration whose parameters must stay those of some routines: a procedural type, or an indexed property.

import type { Location } from '../../base/location.ts';
import type { Occurrences } from '../occurrences.ts';
import type { SignatureChange } from './request.ts';
import type { Rewrites } from './rewrites.ts';

/** A change that is made to the types or properties and their uses, but not yet to their routines. */
export interface Carried {
  /** Of the types or properties. */
  names: string[];
  routines: { found: Occurrences; change: SignatureChange }[];
  /** Where the routines are named for them. */
  places: Location[];
  /** What stands in the way is in its `unbound`. */
  out: Rewrites;
}
