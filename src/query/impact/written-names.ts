// The names on the lines that a change wrote, as far as the checker cannot judge them. That such a name is new to its
// file is evidence which the later state alone does not give.

import { distinctBy, flatMapInTurn } from '../../base/collections.ts';
import { byPlace, type Location, placeKey } from '../../base/location.ts';
import { foldName, type Index, isUnboundId, type Use, wordsIn } from '../../indexer/index.ts';
import { missingUnitsOf } from '../diagnostics/diagnostics.ts';
import { remedyAt } from '../diagnostics/remedies.ts';
import { type Suspect, suspectAt, uncertainNamesIn } from '../diagnostics/unbound-names.ts';
import { preferCompiled } from '../targets/instances.ts';
import { followsDot, meansNothingIndexed, spellingOf } from '../targets/position.ts';
import { existsIn } from './change-set.ts';
import type { States } from './compare-units.ts';
import { LineMap } from './line-map.ts';
import type { VariantProblems } from './variant-breakages.ts';

export interface OpenNames {
  /** New to their file, and only source outside the index could declare them. */
  unknown: string[];
  /** The others that are unbound, assumed, or built in and not verified. */
  uncertain: string[];
}

/** Each costs a parse of its section. */
const MOST_SUSPECTS = 40;

async function uncertainIn(index: Index, file: string): Promise<Use[]> {
  const { unbound, others } = await uncertainNamesIn(index, preferCompiled(index.units.of(file)).slice(0, 1));
  return [...unbound, ...others].filter((use) => use.file === file).sort(byPlace);
}

function isBare(index: Index, use: Use): boolean {
  return meansNothingIndexed(use) && !followsDot(index, use);
}

/**
 * The unbound names that are new to their file. A bare one is, unless it was unbound there before. Any other is, unless
 * the file spelled it.
 */
async function newAmong(uses: readonly Use[], back: LineMap, file: string): Promise<Use[]> {
  const { from: after, to: before } = back;
  const unbound = uses.filter(({ target }) => isUnboundId(target));
  const old = back.fileFor(file);
  if (unbound.length === 0 || !existsIn(before, old)) return unbound;
  const spelled = new Set(Array.from(wordsIn(before.files.text(old).text, false), ({ key }) => key));
  const wasUnbound = new Set((await uncertainIn(before, old)).map(({ target }) => target));
  return unbound.filter((use) =>
    isBare(after, use) ? !wasUnbound.has(use.target) : !spelled.has(use.target.slice(1)),
  );
}

function missingUnitsIn(index: Index, file: string): string[] {
  return missingUnitsOf(preferCompiled(index.units.of(file))).map(({ name }) => name);
}

/** The units without source that a file has come to use. */
function newMissingUnits(back: LineMap, file: string): string[] {
  const old = new Set(missingUnitsIn(back.to, back.fileFor(file)).map(foldName));
  return missingUnitsIn(back.from, file).filter((name) => !old.has(foldName(name)));
}

/** `told` are the places that have a finding already. A new name for which there is a remedy is a suspect. */
export async function writtenNames(
  { before, after, renamed, changedFiles }: States,
  told: readonly Location[],
): Promise<OpenNames & { suspects: Suspect[] }> {
  const back = new LineMap(before, after, renamed).reversed();
  const places = new Set(told.map(placeKey));
  const fresh = new Set<Use>();
  const written = await flatMapInTurn([...changedFiles], async (file) => {
    const uses = (await uncertainIn(after, file)).filter((use) => !back.follow(use));
    for (const use of await newAmong(uses, back, file)) fresh.add(use);
    return uses;
  });
  const suspects: Suspect[] = [];
  const unknown = new Set([...changedFiles].flatMap((file) => newMissingUnits(back, file)));
  const uncertain = new Set<string>();
  let searches = 0;
  for (const use of distinctBy(written, ({ file, target }) => `${target} ${file}`)) {
    if (places.has(placeKey(use))) continue;
    const mend = fresh.has(use) && searches++ < MOST_SUSPECTS ? await remedyAt(after, use) : undefined;
    if (mend) suspects.push(suspectAt(after, use, mend));
    else (fresh.has(use) ? unknown : uncertain).add(spellingOf(after, use));
  }
  return { suspects, unknown: [...unknown], uncertain: [...uncertain] };
}

/** With the names that only other configurations leave unbound. `told` are the places that have a finding. */
export function withNamesOfVariants(
  names: OpenNames,
  { after, unbound }: VariantProblems,
  told: readonly Location[],
): OpenNames {
  const places = new Set(told.map(placeKey));
  const [unknown, uncertain] = [new Set(names.unknown), new Set(names.uncertain)];
  for (const { use, when } of unbound) {
    const name = spellingOf(after, use);
    if (when === undefined || places.has(placeKey(use)) || unknown.has(name)) continue;
    (isBare(after, use) ? unknown : uncertain).add(`${name} (in ${when})`);
  }
  return { unknown: [...unknown], uncertain: [...uncertain] };
}
