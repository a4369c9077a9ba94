// Names that are bound to nothing, past source that the index lacks. They are no errors, but some are likely mistakes.

import { cached, distinctBy, flatMapInTurn, groupBy } from '../../base/collections.ts';
import { byPlace, type Location, placeKey } from '../../base/location.ts';
import { type Diagnostic, diagnostic } from '../../base/messages/diagnostics.ts';
import { type Remedy, remedy } from '../../base/messages/remedies.ts';
import { stemOf } from '../../base/paths.ts';
import {
  BUILTIN_ID_PREFIX,
  foldName,
  type Index,
  type IndexedUnit,
  isLocal,
  isUnboundId,
  type Use,
  wordsIn,
} from '../../indexer/index.ts';
import { gapIn, shareProject } from '../targets/instances.ts';
import { followsDot, meansNothingIndexed, spellingOf } from '../targets/position.ts';
import { targetWithId } from '../targets/target.ts';
import { homeFinder, isLoopVariable, nearestVisible, remedyAt, unitsOffering } from './remedies.ts';

export interface Suspect extends Location, Diagnostic {
  container: string | undefined;
  remedy: Remedy;
}

/** Shorter names differ by one letter all the time. */
const LEAST_TYPO_LENGTH = 5;
const MOST_TYPO_SEARCHES = 40;

/**
 * The names in these units that are bound to nothing, in the order of the text; and the others that the checker cannot
 * rely on, as they are only assumed, or mean a built-in declaration that was not verified for the compiler.
 */
export async function uncertainNamesIn(
  index: Index,
  units: readonly IndexedUnit[],
): Promise<{ unbound: Use[]; others: Use[] }> {
  const unverified = new Map<string, boolean>();
  const isUnverified = ({ target, unit }: Use): boolean =>
    cached(unverified, target, () => {
      const symbol =
        index.units.declaring(target)[0]?.origin === 'builtin' && targetWithId(index, target, unit)?.symbol;
      return !!symbol && !index.semantics.isReliable(symbol);
    });
  const isName = ({ target, implicit, role, way, length }: Use): boolean =>
    !implicit && length > 0 && role !== 'uses' && way !== 'asm' && !target.startsWith(BUILTIN_ID_PREFIX);
  const isUncertain = (use: Use): boolean => isName(use) && (use.certainty !== 'exact' || isUnverified(use));
  // Instances that share a binding have the same uses.
  const distinct = distinctBy(await index.uses.bind(units), ({ id }) => id);
  const uses = distinctBy(await flatMapInTurn(distinct, ({ unit }) => index.uses.in(unit, isUncertain)), placeKey);
  const unbound = uses.filter(({ target }) => isUnboundId(target)).sort(byPlace);
  return { unbound, others: uses.filter(({ target }) => !isUnboundId(target)) };
}

export function suspectAt(index: Index, use: Use, mend: Remedy): Suspect {
  const { file, line, column, containerName: container } = use;
  return { file, line, column, container, remedy: mend, ...diagnostic('probably-undeclared', spellingOf(index, use)) };
}

/** Another unit of its project declares it, and every other unit that spells the name uses that one. */
async function lacksUnit(index: Index, { unit, target }: Use): Promise<boolean> {
  const key = target.slice(1);
  const offering = await unitsOffering(index, unit, key);
  const isOffering = (file: string | undefined): boolean => offering.some((one) => one.file === file);
  const isInProject = (other: IndexedUnit): boolean => shareProject(other, unit);
  if (!offering.some(({ origin }) => origin === 'own') || !offering.some(isInProject)) return false;
  const others = index.units
    .spelling([key])
    .filter((other) => other.file !== unit.file && other.origin === 'own' && isInProject(other));
  const users = others.filter(({ file }) => !isOffering(file));
  return users.length > 0 && users.every(({ uses }) => uses.some(({ file }) => isOffering(file)));
}

/** Only a built-in unit that is declared in part keeps the name from being an error. */
function passedOnlyBuiltInUnits({ unit, cause }: Use): boolean {
  const isUsed = (name: unknown): boolean => unit.uses.some(({ file }) => file !== undefined && stemOf(file) === name);
  return cause?.code === 'partly-declared' && isUsed(cause.args[0]);
}

/** Whether a built-in unit outside `uses` declares it. Windows API units do not count, as they share many names. */
async function lacksBuiltInUnit(index: Index, { unit, target }: Use): Promise<boolean> {
  const offering = await unitsOffering(index, unit, target.slice(1));
  return offering.some(({ origin, name }) => origin === 'builtin' && !/^winapi\./i.test(name));
}

/** The folded words of its code, and the names that a routine has without declaring them. */
function wordsOf(index: Index, unit: IndexedUnit): string[] {
  const words = new Set(['result', 'self']);
  for (const { key, place } of wordsIn(index.units.compiledText(unit), false)) if (place === 'code') words.add(key);
  return [...words];
}

/** At least the folded names that follow `for` in its code. */
function namesAfterFor(index: Index, unit: IndexedUnit): Set<string> {
  const matches = index.units.compiledText(unit).matchAll(/\bfor(?=[\s&]+([^\s:]+))/gi);
  return new Set(Array.from(matches, ([, name = '']) => foldName(name)));
}

/** The local, or the name of its own unit, that differs from it by one typing mistake. */
function misspeltLocal(index: Index, use: Use): Remedy | undefined {
  const [at] = index.units.offsetsOf(use.unit, use);
  const near = at === undefined ? undefined : nearestVisible(index, use.unit, at, use.target.slice(1));
  const isOwn =
    near && 'parent' in near && (isLocal(near) || near.module.facts.idPrefix === use.unit.interface.idPrefix);
  return isOwn && isOneTypo(near.name.key, use.target.slice(1)) ? remedy('near-name', near.name.text) : undefined;
}

/**
 * One letter is added, dropped or changed, or two are swapped; but no prefix such as `F`, no digit or underscore, and no
 * ending `A`, `W` or `s`.
 */
function isOneTypo(first: string, second: string): boolean {
  let same = 0;
  while (same < first.length && first[same] === second[same]) same++;
  const [one, other] = [first.slice(same), second.slice(same)];
  if (same === 0 || /^[\d_]|^[aws]$/.test(one) || /^[\d_]|^[aws]$/.test(other)) return false;
  const isSwap = one[0] === other[1] && one[1] === other[0] && one.slice(2) === other.slice(2);
  return isSwap || one.slice(1) === other.slice(1) || one === other.slice(1) || one.slice(1) === other;
}

/** The unbound names for which there is good evidence of a mistake. */
export async function suspectsAmong(index: Index, unbound: readonly Use[]): Promise<Suspect[]> {
  const suspects: Suspect[] = [];
  const finders = new Map<IndexedUnit, ReturnType<typeof homeFinder>>();
  const isAtHome = async (use: Use): Promise<boolean> => {
    const find = await cached(finders, use.unit, () => homeFinder(index, use.unit));
    return index.units.offsetsOf(use.unit, use).some((at) => find(use.target.slice(1), at));
  };
  const words = new Map<IndexedUnit, string[]>();
  const counters = new Map<IndexedUnit, Set<string>>();
  let searches = 0;
  for (const uses of groupBy(unbound, ({ unit, target }) => `${target} ${unit.file}`).values()) {
    const [use] = uses as [Use];
    const key = use.target.slice(1);
    if (!meansNothingIndexed(use)) continue;
    const isLone =
      key.length >= LEAST_TYPO_LENGTH &&
      new Set(uses.map(placeKey)).size === 1 &&
      index.units.spelling([key]).every(({ file }) => file === use.unit.file);
    // A search parses the unit again, so it is made only where the unit has such a word at all.
    const hasNearWord = (): boolean =>
      cached(words, use.unit, () => wordsOf(index, use.unit)).some((word) => word !== key && isOneTypo(word, key));
    // This and `isLoopVariable` are asked last, as they make tokens of the whole file.
    const isBare = (): boolean => !followsDot(index, use);
    const isSought = isLone && hasNearWord() && isBare() && searches++ < MOST_TYPO_SEARCHES;
    const typo = isSought ? misspeltLocal(index, use) : undefined;
    const isCounter = (): boolean =>
      cached(counters, use.unit, () => namesAfterFor(index, use.unit)).has(key) && isLoopVariable(index, use);
    const isMisplaced = async (): Promise<boolean> =>
      (gapIn(use.unit) === undefined && isCounter()) ||
      (await lacksUnit(index, use)) ||
      (passedOnlyBuiltInUnits(use) && ((await lacksBuiltInUnit(index, use)) || (await isAtHome(use))));
    const mend = typo ?? ((await isMisplaced()) && isBare() ? await remedyAt(index, use) : undefined);
    if (mend) suspects.push(suspectAt(index, use, mend));
  }
  return suspects;
}
