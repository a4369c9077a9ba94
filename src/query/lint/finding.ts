// What every lint rule gives.
import type { Location } from '../../base/location.ts';

export const RULES = ['unused-uses', 'uses-to-implementation', 'dead-code'] as const;
export type Rule = (typeof RULES)[number];

/** The most variants of units that one rule binds at a time. Past that, a caveat names the branch. */
export const MOST_VARIANTS = 40;

export interface Finding extends Location {
  rule: Rule;
  /** The unit as the entry spells it, or a declaration's qualified name. */
  name: string;
  /** Why acting on it could be wrong. */
  caveats: string[];
}

export interface RuleResult<T extends Finding = Finding> {
  findings: T[];
  /** The files that could not be judged, because they could not be bound. */
  unbound: string[];
  /** It would have needed more than `MOST_VARIANTS`. */
  lacksVariants?: boolean;
}
