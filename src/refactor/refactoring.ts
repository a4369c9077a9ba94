// What an action of `refactor` plans: an edit, and what the verifier must know of its intent.
import type { WorkspaceEdit } from '../edit/workspace-edit.ts';
import type { Index, PascalSymbol } from '../indexer/index.ts';
import type { Review } from '../query/coverage/review.ts';

export interface Refactoring extends WorkspaceEdit {
  /** The index that it was planned on, where that is wider than the one that the planner was given. */
  index?: Index;
  /** What the user should look at afterwards. Like all places here, they are in the files as they are now. */
  reviews?: readonly Review[];
  /** Text that may need the change too, but was not bound for certain and stays as it is. It takes `force`. */
  unbound?: readonly Review[];
  /** Where the planner knows that a program would behave otherwise, though no name shows it. It takes `force`. */
  objections?: readonly Review[];
  /**
   * The new text repeats text that is removed, as in a move. A name in it must then mean what the removed text meant
   * by that name, or something that the new text declares.
   */
  carriesText?: boolean;
  /**
   * With `carriesText`: the folded names that the new text also spells on its own account, each with the id that it
   * must mean there, if any.
   */
  newNames?: ReadonlyMap<string, string | undefined>;
  /** The new routines that only call another, by their folded qualified names, each with the ids that the other has now. */
  forwarders?: ReadonlyMap<string, readonly string[]>;
  /** A sentence for a refusal by the verifier, on what else the caller can do. */
  advice?: string | undefined;
  /**
   * Allows a name to change its meaning; undefined stands for none. It is not needed for a declaration whose name is
   * not rewritten, for one that is removed and written again under the same qualified name, or for a new override.
   */
  mayRebind?(before: PascalSymbol | undefined, after: PascalSymbol | undefined): boolean;
  /** The planner has shown that no token changes, so nothing needs to be bound. */
  keepsTokens?: boolean;
}
