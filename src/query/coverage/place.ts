// A place that may use a name, though nothing was bound there. No all-clear is given past one.
import type { Location } from '../../base/location.ts';

export interface UnboundPlace extends Location {
  /** Why it was not bound. */
  reason: string;
  /** Stands for the line, where the file is no source text. */
  text?: string;
}
