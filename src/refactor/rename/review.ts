// What a rename leaves alone but may break: text that is not compiled, strings, and names that are looked up later.

import { groupBy, reachableFrom } from '../../base/collections.ts';
import { lineStartsOf } from '../../base/lines.ts';
import { type Location, offsetOf } from '../../base/location.ts';
import { type Cause, causeText } from '../../base/messages/causes.ts';
import {
  type BoundUnit,
  type DeclaredSymbol,
  heritageOf,
  type Index,
  type IndexedUnit,
  isDirective,
  occurrencesOfWord,
  type PascalSymbol,
  type Token,
  type Type,
  tokenAt,
  type Use,
  unboundId,
  unseenMembersOf,
  type Word,
} from '../../indexer/index.ts';
import { widestSeen } from '../../query/coverage/branches.ts';
import { inactiveAt, type Review, reviewAt } from '../../query/coverage/review.ts';
import { isPublished } from '../../query/forms/published.ts';
import { ownUnits } from '../../query/targets/declarations.ts';
import type { Target } from '../../query/targets/target.ts';
import { conditionAt } from '../../query/uses/inactive.ts';
import { isDoubtOfVariant } from '../../query/uses/mentions.ts';
import { inactiveMatches, isMember, reachOfLocal, spellingsOf, unseenFor } from '../../query/uses/use-search.ts';
import { isInRoutine, newKeyOf, type RenameSite, type Renaming, unitsSeeing, unitsSpelling } from './sites.ts';

export interface Mentions {
  reviews: Review[];
  /** In directives that name declarations. */
  sites: RenameSite[];
  /** In such directives, where they are not compiled. */
  skipped: Review[];
  comments: number;
}

const NAMING_DIRECTIVES = ['if', 'elseif', 'externalsym', 'nodefine', 'objtypename'];
const ASKS_DEFINED = /\bdefined\s*\(\s*$/i;

export function inactiveReviews(index: Index, targets: readonly Target[]): Review[] {
  return inactiveMatches(index, targets).map((match) => reviewAt(match, `not compiled (${match.condition})`));
}

export function possibleReview(use: Use): Review {
  return reviewAt(use, use.way === 'asm' ? 'in asm' : `possible use (${causeText(use.cause)})`);
}

/** The names that are bound to nothing, yet may mean the symbol. */
export async function unboundReviews(index: Index, target: Target): Promise<Review[]> {
  const { symbol } = target;
  const { key } = symbol.name;
  const ids = [unboundId(key, 'anything'), ...(isMember(symbol) ? [unboundId(key, 'members')] : [])];
  const reaches = reachOfLocal(index, target);
  const uses = await index.uses.of(ids, unitsSpelling(index, target, key));
  return uses.filter((use) => reaches(use) && !isDoubtOfVariant(index, use)).map(possibleReview);
}

/** The directive that contains the position. There must be one. */
function directiveAround(index: Index, place: Location): Token {
  const tokens = index.files.tokens(place.file, ['directive']);
  return tokens[tokenAt(tokens, place)] as Token;
}

/** Whether the word stands in a directive such as `{$IF Limit > 2}`, and means the symbol there. */
function isNamedByDirective(index: Index, unit: IndexedUnit, place: Location, { symbol, id }: Target): boolean {
  const { text } = index.files.text(place.file);
  const offset = offsetOf(lineStartsOf(text), place);
  const token = directiveAround(index, place);
  if (!isDirective(token, ...NAMING_DIRECTIVES) || ASKS_DEFINED.test(text.slice(token.start, offset))) return false;
  const modules = index.semantics.moduleOf(unit.implementation).visibleModules();
  const nearest = modules.find((module) => module.declares(symbol.name.key))?.named(symbol.name.key);
  return isInRoutine(symbol) || nearest?.some((other) => other.id === id) === true;
}

/** Where the units spell a folded name in strings, comments and directives. */
function wordsOutsideCode(
  index: Index,
  key: string,
  among: readonly IndexedUnit[],
): { unit: IndexedUnit; place: Location; word: Word }[] {
  const searched = new Set<string>();
  return among.flatMap((unit) =>
    unit.files
      .filter((file) => !searched.has(file) && searched.add(file))
      .flatMap((file) =>
        occurrencesOfWord(index.files.text(file).text, key, index.files.nestsComments(file))
          .filter(({ place }) => place !== 'code')
          .map((word) => ({ unit, place: { file, line: word.line, column: word.column }, word })),
      ),
  );
}

/** A string that is looked up holds the name alone, or in a dotted path. */
function stringReview(index: Index, place: Location, { text }: Word, symbol?: PascalSymbol): Review {
  const line = index.files.lines(place.file)[place.line - 1] ?? '';
  const start = place.column - 1;
  const standsAlone = /'[\w.]*$/.test(line.slice(0, start)) && /^[\w.]*'/.test(line.slice(start + text.length));
  if (!standsAlone) return { ...reviewAt(place, 'in a longer string'), isUnlikely: true };
  // Few look for a routine that is not published, and they spell it as it is declared: 'page' is just a word.
  if (symbol?.kind === 'routine' && !isPublished(symbol) && text !== symbol.name.text)
    return { ...reviewAt(place, 'in a string, in another letter case'), isUnlikely: true };
  return reviewAt(place, 'in a string');
}

/** The strings and comments that spell a form's own name, which no symbol has. */
export function formNameMentions(index: Index, key: string): Pick<Mentions, 'reviews' | 'comments'> {
  const words = groupBy(wordsOutsideCode(index, key, ownUnits(index)), ({ word }) => word.place);
  const reviews = (words.get('string') ?? []).map(({ place, word }) => stringReview(index, place, word));
  return { reviews, comments: words.get('comment')?.length ?? 0 };
}

/** The name in strings, comments and directives. */
export function mentionsOf(index: Index, target: Target, newName = ''): Mentions {
  const mentions: Mentions = { reviews: [], sites: [], skipped: [], comments: 0 };
  const reaches = reachOfLocal(index, target);
  const [key = ''] = spellingsOf(target.symbol);
  // A string can name a class or a published member from a unit that does not see it.
  const among = isInRoutine(target.symbol) ? unitsSeeing(index, target) : ownUnits(index);
  for (const { unit, place, word } of wordsOutsideCode(index, key, among)) {
    if (!reaches(place)) continue;
    if (word.place === 'comment') mentions.comments++;
    else if (word.place === 'string') mentions.reviews.push(stringReview(index, place, word, target.symbol));
    else if (index.units.of(unit.file).some((one) => isNamedByDirective(index, one, place, target))) {
      const condition = conditionAt(index, place);
      const isSkipped = condition !== undefined && !isDirective(directiveAround(index, place), 'if', 'elseif');
      if (isSkipped) mentions.skipped.push(inactiveAt(place, `not compiled (${condition})`));
      else mentions.sites.push({ ...place, oldText: word.text, newText: newName });
    }
  }
  return mentions;
}

/** The words and symbols after the name at a place, less what stands in parentheses, up to one that `ends` them. */
function keysAfter(index: Index, place: Location, ends: (key: string, before: readonly string[]) => boolean): string[] {
  const tokens = index.files.tokens(place.file);
  const keys: string[] = [];
  let depth = 0;
  for (let at = tokenAt(tokens, place) + 1; at < tokens.length; at++) {
    const { key } = tokens[at] as Token;
    if (key === '(' || key === ')') depth += key === '(' ? 1 : -1;
    else if (depth > 0 || !key) continue;
    else if (ends(key, keys)) break;
    else keys.push(key);
  }
  return keys;
}

function linksByOwnName(index: Index, { unit }: Target, symbol: DeclaredSymbol): boolean {
  if (symbol.kind !== 'routine') return false;
  const body = index.semantics.bodyIn(unit, symbol);
  const header = symbol.hasDirective('external') ? symbol : body?.isExternal && body;
  if (!header) return symbol.hasDirective('public') && !symbol.hasDirectiveValue;
  const endsClause = (key: string, before: readonly string[]): boolean => key === ';' && before.includes('external');
  const keys = keysAfter(index, index.units.locate(unit, header.name.at), endsClause);
  const clause = keys.includes('external') ? keys.slice(keys.indexOf('external')) : [];
  return !clause.includes('name') && !clause.includes('index');
}

/** The linker would not find it under another name. */
export function importReviews(index: Index, target: Target): Review[] {
  const { symbol } = target;
  if (!('parent' in symbol) || !linksByOwnName(index, target, symbol)) return [];
  return [
    reviewAt(index.semantics.declarationOf(symbol), `linked by its name; add name '${symbol.name.text}' to keep that`),
  ];
}

function whyLookedUp(symbol: DeclaredSymbol): string | undefined {
  if (symbol.visibility === 'published') return 'published, so RTTI and saved streams know it by name';
  const isRegister = symbol.kind === 'routine' && !symbol.parent && symbol.name.text === 'Register';
  return isRegister && !symbol.module.interface ? 'the IDE calls it by name' : undefined;
}

/** Where the name is also the one that a linker or the running program looks for. */
export function lookupReviews(index: Index, target: Target, uses: readonly Use[]): Review[] {
  const { symbol } = target;
  if (!('parent' in symbol)) return [];
  const exported = uses
    .filter((use) => use.way === 'clause' && !isMember(symbol) && use.containerId === undefined)
    .filter((use) => !keysAfter(index, use, (key) => key === ',' || key === ';').includes('name'))
    .map((use) => reviewAt(use, `exported under its name; add name '${symbol.name.text}' to keep that`));
  const reason = whyLookedUp(symbol);
  return reason ? [...exported, reviewAt(index.semantics.declarationOf(symbol), reason)] : exported;
}

/** Descriptions of the unindexed code that may use the old name or already have the new one. */
export function unseenCauses(index: Index, renamings: readonly Renaming[], checked: readonly BoundUnit[]): string[] {
  const partly = [...groupBy(renamings, newKeyOf)].flatMap(([key, namesakes]) => {
    const causeIn = (type: Type): Cause | undefined =>
      type.kind === 'struct' ? unseenMembersOf(type, key)?.cause : type.kind === 'unknown' ? type.cause : undefined;
    const basesOf = (type: Type): Type[] => {
      if (type.kind !== 'struct' || causeIn(type)) return [];
      const { ancestor, interfaces } = heritageOf(type);
      return ancestor ? [ancestor, ...interfaces] : interfaces;
    };
    const owners = namesakes.flatMap(({ target: { symbol } }): Type[] =>
      'owner' in symbol && symbol.owner ? [symbol.owner] : [],
    );
    return reachableFrom(owners, basesOf).flatMap((type) => causeIn(type) ?? []);
  });
  const { gaps } = unseenFor(
    index,
    widestSeen(renamings).map(({ target }) => target),
    checked,
  );
  return [...partly.map(causeText), ...gaps.map(({ name, cause }) => `${name} (${cause})`)];
}
