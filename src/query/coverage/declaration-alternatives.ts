// A condition at a declaration can change who sees it, or how it is linked, with no use depending on a branch.

import type { Location } from '../../base/location.ts';
import type { Index, IndexedUnit, Use } from '../../indexer/index.ts';
import type { Target } from '../targets/target.ts';
import { isMember } from '../uses/use-search.ts';
import type { Alternatives } from './alternatives.ts';
import { type Review, reviewAt } from './review.ts';

/** The conditions under which a symbol's declaration would not bear a new name. */
export async function declarationAlternatives(
  index: Index,
  search: Alternatives,
  target: Target,
  uses: readonly Use[],
  newKey: string,
): Promise<Review[]> {
  const { dependences } = search;
  if (isMember(target.symbol) && !isEnumValue(target)) {
    // A member hides a global of its name from its type's descendants, unless it is private.
    const [choice] = dependences.ofPrivacy(target);
    return choice && (await rivalsOf(search, target, newKey)).length > 0
      ? [reviewAt(choice, `${choice.condition} decides whether the member hides a namesake`)]
      : [];
  }
  const rivals = await rivalsOf(search, target, newKey);
  const values = rivals.length > 0 ? [target, ...rivals].filter(isEnumValue) : [];
  // Local enumerations are not among the rivals, so any spelling beside a use counts.
  const users = index.units.spelling([newKey], 'names', [...new Set(uses.map(({ unit }) => unit))]);
  return [
    ...dependences.ofLinking(target).map((choice) => reviewAt(choice, `${choice.condition} may link it by its name`)),
    ...[...new Set([...values.map(({ unit }) => unit), ...users])]
      .flatMap((unit) => conditionalScoping(index, unit))
      .map((place) => reviewAt(place, 'a condition decides whether an enumeration value hides a namesake')),
  ];
}

/** The other declarations of either name that can be named without a qualifier. */
async function rivalsOf(search: Alternatives, target: Target, newKey: string): Promise<Target[]> {
  // Values of two scoped enumerations often share a name, and are then qualified.
  const namesakes = (await search.named(target.symbol.name.key)).filter(
    (one) => !isEnumValue(one) || !isEnumValue(target),
  );
  return [...namesakes, ...(await search.named(newKey))].filter(
    (one) => one.id !== target.id && (isEnumValue(one) || !isMember(one.symbol)),
  );
}

function isEnumValue({ symbol }: Target): boolean {
  return symbol.kind === 'enumValue';
}

function conditionalScoping(index: Index, unit: IndexedUnit): Location[] {
  return unit.files.flatMap((file) =>
    index.files
      .tokens(file, ['directive'])
      .filter(({ directive, branch }) => branch && directive?.name === 'scopedenums')
      .map(({ line, column }) => ({ file, line, column })),
  );
}
