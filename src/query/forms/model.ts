// What binding a form file gives.

import type { Location } from '../../base/location.ts';
import type { Cause } from '../../base/messages/causes.ts';
import type { Diagnostic } from '../../base/messages/diagnostics.ts';
import type { Certainty, DeclaredSymbol, FormName, Type } from '../../indexer/index.ts';

export interface FormBinding extends Location {
  /** With its length and its line's text, and its bytes in a binary form. */
  name: FormName;
  /** What the name is in the form. A `value` is an enum value, alone or in a set. */
  as: 'object' | 'class' | 'property' | 'handler' | 'link' | 'value';
  /** `Frame.Child` */
  component: string;
  /** `Steps[1].OnReach`; absent for an object's name and class. */
  property: string | undefined;
  /** Undefined where the name means nothing that is indexed. */
  target: DeclaredSymbol | undefined;
  certainty: Certainty;
  cause: Cause | undefined;
  /**
   * Set where the handler is a descendant's method of the same name, which the loader takes when it loads that class.
   */
  through?: string;
  /** What follows the target's name: a device view's class is the form's, with `_iPad` or the like. */
  suffix?: string;
  /** For a property that was not found: the declared class of its object, of which the real one may be a descendant. */
  within?: Type | undefined;
}

export interface FormProblem extends Location, Diagnostic {
  /** The component that it is about. */
  container: string | undefined;
}

export interface BoundForm {
  bindings: FormBinding[];
  problems: FormProblem[];
}

export interface UnreadForm {
  file: string;
  reason: string;
}
