// Removes declarations with their bodies, unless a use remains.

import { flatMapInTurn, groupBy } from '../../base/collections.ts';
import { isBefore, type Location, onePerPlace, placeKey } from '../../base/location.ts';
import { counted, someOf } from '../../base/words.ts';
import { libraryRefusal, refused } from '../../edit/change.ts';
import { childrenOf, type DeclaredSymbol, endOfToken, type Index, qualifiedName } from '../../indexer/index.ts';
import { overridersOf } from '../../query/navigate/hierarchy.ts';
import { kindOf } from '../../query/targets/kinds.ts';
import { distinctTargets, type Target, targetOf, targetsIn } from '../../query/targets/target.ts';
import { occurrencesOf, withTwins } from '../occurrences.ts';
import type { Refactoring } from '../refactoring.ts';
import { mentionsOf } from '../rename/review.ts';
import { codeBeside, type Extent, extentsOf } from '../text/extent.ts';
import { removalOf } from '../text/removal.ts';
import { placeLines, symbolText } from '../wording.ts';
import { directiveReviews, silentEffects, unnamedUsers } from './effects.ts';

const MOST_USES = 20;
const MOST_NAMED = 5;

/** The end of a sentence that starts with the symbol. */
function whyItStays({ symbol }: Target): string | undefined {
  if (symbol.kind === 'builtin' || 'implied' in symbol) return 'is part of the language';
  if (symbol.kind === 'unit') return 'is a whole file. Pass one of its declarations';
  if (symbol.kind === 'parameter') return 'is a parameter. Use the action signature';
  if (symbol.kind === 'typeParameter' || 'inline' in symbol) return 'has no declaration of its own. Use edit';
  return undefined;
}

export function checkDeletable(index: Index, target: Target): void {
  const cause = whyItStays(target);
  if (cause) throw refused('wrong-kind', `${symbolText(index, target.symbol)} ${cause}.`);
  if (target.unit.origin !== 'own') throw libraryRefusal(symbolText(index, target.symbol));
}

/** Code can name the values of an enumeration and the members of a helper without naming the type. */
export function withNamedParts(index: Index, targets: readonly Target[]): Target[] {
  const partsOf = (symbol: DeclaredSymbol): DeclaredSymbol[] =>
    childrenOf(symbol).flatMap((part) =>
      part.kind === 'enumValue' || kindOf(symbol) === 'helper' ? [part] : partsOf(part),
    );
  const parts = targets.flatMap(({ symbol }) => ('parent' in symbol ? partsOf(symbol) : []));
  return [...targets, ...parts.map((part) => targetOf(index, part))];
}

export function coverageOf(extents: readonly Extent[]): (place: Location) => boolean {
  const names = new Set(extents.map(({ code, listed }) => `${listed?.name} ${code.source.facts.file}`));
  const byFile = groupBy(extents, ({ code }) => code.source.facts.file);
  return (place) =>
    (byFile.get(place.file) ?? []).some(({ code, first, last, listed }) => {
      const isShared = listed?.names.some((name) => !names.has(`${name} ${place.file}`));
      const [from, to] = listed && isShared ? [listed.name, listed.name] : [first, last];
      return !isBefore(place, code.at(from)) && isBefore(place, endOfToken(code.at(to)));
    });
}

function checkUnused(index: Index, names: string, places: readonly Location[]): void {
  const uses = onePerPlace(places);
  if (uses.length === 0) return;
  throw refused(
    'still-used',
    `${counted(uses.length, 'use')} of ${names} would remain. Remove them first, or add their users to targets.\n` +
      placeLines(index, uses, MOST_USES),
  );
}

function checkStandsAlone({ code, head }: Extent): void {
  if (code.tokens[codeBeside(code, head, -1)]?.key !== 'case') return;
  throw refused('wrong-kind', `${code.at(head).text} is the tag of a variant part. Use edit.`);
}

/** Throws QueryError. */
export async function planDelete(narrow: Index, asked: readonly Target[]): Promise<Refactoring> {
  for (const target of asked) checkDeletable(narrow, target);
  const { index, certain, inForms, possible } = await occurrencesOf(narrow, asked, withNamedParts);
  const given = targetsIn(index, distinctTargets(asked));
  const targets = withTwins(index, given);
  const extents = await flatMapInTurn(targets, (target) => extentsOf(index, target));
  extents.forEach(checkStandsAlone);
  const goes = coverageOf(extents);
  const stays = (place: Location): boolean => !goes(place);

  const names = someOf([...new Set(given.map(({ symbol }) => qualifiedName(symbol)))], MOST_NAMED);
  const overrides = await flatMapInTurn(targets, async ({ symbol }) =>
    symbol.kind === 'routine' && symbol.isVirtual && !symbol.hasDirective('override')
      ? overridersOf(index, symbol)
      : [],
  );
  const mentions = targets.map((target) => mentionsOf(index, target));
  const uses = [
    ...certain,
    ...inForms,
    ...overrides.map((method) => index.semantics.declarationOf(method)),
    ...mentions.flatMap(({ sites }) => sites),
  ];
  checkUnused(index, names, uses.filter(stays));

  const inStrings = mentions.flatMap(({ reviews }) => reviews.filter((one) => !one.isUnlikely && stays(one)));
  const declared = new Set(targets.map(({ symbol }) => placeKey(index.semantics.declarationOf(symbol))));
  const isDeclaration = (place: Location): boolean => declared.has(placeKey(place));
  const isOverloaded = given.length > new Set(given.map(({ symbol }) => qualifiedName(symbol))).size;
  return {
    summary: `deletion of ${names}${isOverloaded ? ` (${given.length} declarations)` : ''}`,
    files: removalOf(extents),
    notes: [],
    index,
    reviews: [...silentEffects(index, targets), ...directiveReviews(extents), ...onePerPlace(inStrings)],
    unbound: [
      ...possible.filter((one) => stays(one) || isDeclaration(one)),
      ...(await unnamedUsers(index, targets, stays)),
    ],
  };
}
