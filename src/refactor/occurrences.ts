// Every occurrence of the symbols that a refactoring changes: in all configurations, in forms, and in the projects of
// the repository that are not indexed.

import { distinctBy, flatMapInTurn } from '../base/collections.ts';
import type { Index, Use } from '../indexer/index.ts';
import { soughtFor } from '../query/coverage/left-out.ts';
import type { Review } from '../query/coverage/review.ts';
import { inWholeRepository } from '../query/coverage/whole-repository.ts';
import type { FormUses } from '../query/forms/queries.ts';
import { distinctTargets, type Target, targetsIn } from '../query/targets/target.ts';
import { isDoubtOfVariant, isFirm } from '../query/uses/mentions.ts';
import { searchUses } from '../query/uses/use-search.ts';
import { inVariants, restartIfNeeded } from '../query/variants/needs.ts';
import { twinsOf } from '../query/variants/twins.ts';
import { possibleInForms } from './rename/form-sites.ts';
import { possibleReview } from './rename/review.ts';
import { surelyBinds } from './rename/sites.ts';

export interface Occurrences {
  /** The index that holds them all. */
  index: Index;
  /** As that index has them, and then what other configurations declare in their place. */
  targets: Target[];
  /** In code, of any role. Each instance repeats them. */
  certain: Use[];
  inForms: FormUses['uses'];
  /** What may mean one of them. The verifier adds the text that no configuration binds. */
  possible: Review[];
}

/** In assembler code, a word that starts its line and is no label is an instruction, such as `add`. */
function isMnemonic(index: Index, { way, file, line, column, length }: Use): boolean {
  if (way !== 'asm') return false;
  const text = index.files.lines(file)[line - 1] ?? '';
  return text.search(/\S/) === column - 1 && !/^\s*:/.test(text.slice(column - 1 + length));
}

export function withTwins(index: Index, targets: readonly Target[]): Target[] {
  return distinctTargets([...targets, ...targets.flatMap((target) => twinsOf(index, target))]);
}

async function search(index: Index, given: readonly Target[]): Promise<Occurrences> {
  const targets = withTwins(index, given);
  const searches = await flatMapInTurn(targets, async (target) => [await searchUses(index, target)]);
  const uses = distinctBy(
    searches.flatMap((one) => [...one.uses, ...one.unbound]),
    (use) => `${use.line} ${use.column} ${use.role} ${use.target} ${use.file} ${use.unit.implementation.key}`,
  );
  const inForms = searches.flatMap(({ forms }) => forms.uses);
  const possible = [
    ...uses
      .filter((use) => !surelyBinds(use) && !isDoubtOfVariant(index, use) && !isMnemonic(index, use))
      .map(possibleReview),
    ...searches.flatMap(({ forms }) => possibleInForms(forms)),
  ];
  return { index, targets, certain: uses.filter(surelyBinds), inForms: inForms.filter(isFirm), possible };
}

/** Adds the symbols that change with the targets. It is asked again on each wider index. */
type Expand = (index: Index, targets: readonly Target[]) => Promise<readonly Target[]> | readonly Target[];

/** Hands them to a planner that may itself need more variants. */
export async function withOccurrences<T>(
  narrow: Index,
  targets: readonly Target[],
  expand: Expand,
  plan: (found: Occurrences) => Promise<T> | T,
): Promise<T> {
  const ask = async (index: Index, some: readonly Target[]): Promise<Occurrences> =>
    search(index, await expand(index, some));
  const whole = await inWholeRepository(narrow, targets, ask, (found) => found.targets.map(soughtFor));
  restartIfNeeded(narrow);
  if (whole.index === narrow) return plan(whole.answer);
  return (await inVariants(whole.index, async (index) => plan(await ask(index, targetsIn(index, targets))))).answer;
}

export function occurrencesOf(
  narrow: Index,
  targets: readonly Target[],
  expand: Expand = (_, all) => all,
): Promise<Occurrences> {
  return withOccurrences(narrow, targets, expand, (found) => found);
}

/** Those of some of the targets and of their twins. All that is only possible stays. */
export function narrowed(found: Occurrences, some: readonly Target[]): Occurrences {
  const targets = withTwins(found.index, some);
  const ids = new Set(targets.map(({ id }) => id));
  const certain = found.certain.filter(({ target }) => ids.has(target));
  return { ...found, targets, certain, inForms: found.inForms.filter(({ target }) => ids.has(target.id)) };
}
