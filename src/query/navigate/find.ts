// Declarations by name, and on a miss what else there is: near names, skipped branches, files outside the index.

import { distinctBy } from '../../base/collections.ts';
import { unlessRefused } from '../../base/errors.ts';
import { type Location, placeKey } from '../../base/location.ts';
import { nearNames } from '../../base/near-names.ts';
import { foldName, type Index, type IndexedUnit, wordsIn } from '../../indexer/index.ts';
import { declarationsMatching, lastSegmentOf, ownUnits, wildcardTest } from '../targets/declarations.ts';
import { isVariant } from '../targets/instances.ts';
import { inEachInstance, type Target } from '../targets/target.ts';
import { unindexedFiles } from '../targets/withheld.ts';
import { type InactiveName, inactiveNames } from '../uses/inactive.ts';
import { isDeclaredElsewhere, needDeclarationsNamed } from '../variants/declarations.ts';
import { restartIfNeeded } from '../variants/needs.ts';

export type FindScope = 'project' | 'all';

export interface Miss {
  /** The declarations that match the last segment, but under another qualifier or of another kind. */
  namesakes: Target[];
  /** Similar names, spelled as they are declared. */
  near: string[];
  inactive: InactiveName[];
  /** The first spot in each Pascal file that spells it and is not indexed. */
  outside: Location[];
  /** How many such files were searched. */
  outsideCount: number;
  /** How many units were searched. */
  searched: number;
  /** A library is missing, or only partly declared. */
  hasGaps: boolean;
}

export interface Found {
  targets: Target[];
  /** Own code had no match, so these are from the libraries. */
  fellBack: boolean;
  /** Own code had no such name, but these contain it. The libraries' exact matches are in `passedOver`. */
  passedOver?: Target[];
  /** Set where nothing was found. */
  miss: Miss | undefined;
}

function firstSpelling(index: Index, file: string, pattern: string): Location[] {
  const matches = pattern.includes('*') ? wildcardTest(pattern) : (key: string) => key === pattern;
  const text = unlessRefused(() => index.files.text(file).text) ?? '';
  const folded = text.toLowerCase();
  if (!pattern.split('*').every((part) => folded.includes(part))) return [];
  for (const { key, place, line, column } of wordsIn(text, index.files.nestsComments(file))) {
    if (place === 'code' && matches(key)) return [{ file, line, column }];
  }
  return [];
}

async function namesNear(index: Index, key: string, among: readonly IndexedUnit[]): Promise<string[]> {
  const known = [...(await index.semantics.declaredNames(among)), ...among.map(({ name }) => foldName(name))];
  const spelled: string[] = [];
  for (const near of nearNames(key, new Set(known))) {
    const [target] = await declarationsMatching(index, near, { among });
    if (target) spelled.push(target.symbol.name.text);
  }
  return spelled;
}

async function missOf(index: Index, query: string, among: readonly IndexedUnit[]): Promise<Miss> {
  const key = lastSegmentOf(query);
  const isSpecific = /[^*]/.test(key);
  const isName = isSpecific && !key.includes('*');
  const own = ownUnits(index);
  const namesakes = isSpecific ? await declarationsMatching(index, key, { among }) : [];
  const unindexed = isSpecific ? unindexedFiles(index) : [];
  const qualifier = lastSegmentOf(query.slice(0, Math.max(0, query.lastIndexOf('.'))));
  const misspelt = namesakes.length === 0 ? key : qualifier;
  const wantsNear = /^[^*]+$/.test(misspelt) && (await declarationsMatching(index, misspelt, { among })).length === 0;
  return {
    namesakes,
    near: wantsNear ? await namesNear(index, misspelt, among) : [],
    inactive: isName ? inactiveNames(index, key, own) : [],
    outside: unindexed.flatMap((file) => firstSpelling(index, file, key)),
    outsideCount: unindexed.length,
    searched: new Set(index.units.all.map(({ file }) => file)).size,
    hasGaps: index.units.all.some(
      ({ origin, uses }) => origin === 'builtin' || (origin === 'own' && uses.some(({ file }) => file === undefined)),
    ),
  };
}

/** Several branches may each declare a symbol, and all of those have one id. */
function inEachBranch(index: Index, target: Target): Target[] {
  if (!('parent' in target.symbol)) return [target];
  const elsewhere = inEachInstance(index, target, index.units.declaring(target.id).filter(isVariant)).filter(
    ({ unit, symbol }) => 'parent' in symbol && isDeclaredElsewhere(index, unit, symbol),
  );
  const places = distinctBy(elsewhere, ({ symbol }) => placeKey(index.semantics.declarationOf(symbol)));
  return isVariant(target.unit) ? places : [target, ...places];
}

export async function findDeclarations(index: Index, query: string, kind?: string, scope?: FindScope): Promise<Found> {
  const among = scope === 'all' ? index.units.all : ownUnits(index);
  needDeclarationsNamed(index, lastSegmentOf(query));
  restartIfNeeded(index);
  const matching = await declarationsMatching(index, query, { kind, among });
  const targets = matching.flatMap((target) => inEachBranch(index, target));
  if (targets.length > 0) return { targets, fellBack: false, miss: undefined };
  const inLibraries = scope === 'all' ? [] : await declarationsMatching(index, query, { kind });
  const isPlainName = scope !== 'all' && /^[\p{L}\p{N}_]{3,}$/u.test(query);
  const containing =
    isPlainName && inLibraries.length > 0 ? await declarationsMatching(index, `*${query}*`, { kind, among }) : [];
  if (containing.length > 0) return { targets: containing, fellBack: false, passedOver: inLibraries, miss: undefined };
  if (inLibraries.length > 0) return { targets: inLibraries, fellBack: true, miss: undefined };
  return { targets: [], fellBack: false, miss: await missOf(index, query, among) };
}
