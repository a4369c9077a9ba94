// What changed declarations affect: their callers, uses and form lines, level by level, and the tests that reach them.
import { distinctBy } from '../../base/collections.ts';
import { placeKey } from '../../base/location.ts';
import { type Index, isLocal, type PascalSymbol } from '../../indexer/index.ts';
import { distinctTargets, type Target, targetOf, targetWithId } from '../targets/target.ts';
import { callersOf } from '../uses/callers.ts';
import { type Doubtful, isFirm, type Mention, onePerSpot, possibleAmong } from '../uses/mentions.ts';
import { referencesTo, type UsesOfTarget } from '../uses/references.ts';
import { isTestMethod, type TestProject } from './tests.ts';

export interface Reached extends UsesOfTarget {
  /** Code that the chosen configuration leaves out uses it, or may. */
  hasInactive: boolean;
}

export interface Reach extends Doubtful {
  groups: Reached[];
  /** For depth 2 and on: the uses of the declarations that contain the previous level's uses. */
  deeper: Mention[][];
}

export interface ReachedTests {
  methods: Target[];
  /** The search gave up before it had followed every caller. */
  isCut: boolean;
}

const MAX_FOLLOWED_FOR_TESTS = 400;

/** Possible uses are added to `doubtful`. */
async function usesOf(index: Index, targets: readonly Target[], doubtful: Doubtful): Promise<Reached[]> {
  const groups: Reached[] = [];
  for (const target of targets) {
    const callers = target.symbol.kind === 'routine' ? await callersOf(index, [target], 1) : undefined;
    const { groups: own, possible, elsewhere, inactive, unseen } = callers ?? (await referencesTo(index, [target]));
    const group = own[0] as UsesOfTarget;
    const handedOn = (callers?.addressed ?? []).map((mention) => ({ ...mention, way: 'as a callback' }));
    const all = [...group.mentions, ...handedOn, ...possible];
    groups.push({
      ...group,
      mentions: onePerSpot(index, all).filter(isFirm),
      hasInactive: elsewhere.length + inactive.length > 0,
    });
    doubtful.possible = doubtful.possible.concat(possibleAmong(index, all));
    doubtful.elsewhere = doubtful.elsewhere.concat(elsewhere);
    doubtful.inactive = doubtful.inactive.concat(inactive);
    doubtful.unseen.gaps.push(...unseen.gaps);
    doubtful.unseen.searched = Math.max(doubtful.unseen.searched, unseen.searched);
  }
  return groups;
}

function nothingDoubtful(): Doubtful {
  return { possible: [], elsewhere: [], inactive: [], unseen: { searched: 0, gaps: [] } };
}

function outermost(symbol: PascalSymbol): PascalSymbol {
  return 'parent' in symbol && symbol.parent && isLocal(symbol) ? outermost(symbol.parent) : symbol;
}

/** The own routines, properties and constants that hold the uses. Not types, whose users need not touch the member. */
function holdersOf(index: Index, mentions: readonly Mention[], visited: Set<string>): Target[] {
  const holders = mentions.flatMap(({ use }) => {
    const holder = use?.containerId && use.unit.origin === 'own' && targetWithId(index, use.containerId, use.unit);
    return holder && holder.symbol.kind !== 'type' ? targetOf(index, outermost(holder.symbol)) : [];
  });
  return distinctTargets(holders).filter(({ id }) => !visited.has(id) && visited.add(id));
}

export async function reachOf(index: Index, targets: readonly Target[], depth: number): Promise<Reach> {
  const doubtful = nothingDoubtful();
  const groups = await usesOf(index, targets, doubtful);
  const visited = new Set(targets.map(({ id }) => id));
  let level = groups.flatMap(({ mentions }) => mentions);
  const listed = new Set(level.map(placeKey));
  const deeper: Mention[][] = [];
  while (deeper.length + 1 < depth && level.length > 0) {
    const found = (await usesOf(index, holdersOf(index, level, visited), doubtful)).flatMap(({ mentions }) => mentions);
    level = onePerSpot(index, found).filter(
      (mention) => !listed.has(placeKey(mention)) && listed.add(placeKey(mention)),
    );
    deeper.push(level);
  }
  return {
    groups,
    deeper,
    possible: onePerSpot(index, doubtful.possible).filter((mention) => !listed.has(placeKey(mention))),
    elsewhere: distinctBy(doubtful.elsewhere, placeKey),
    inactive: distinctBy(doubtful.inactive, placeKey),
    unseen: { ...doubtful.unseen, gaps: distinctBy(doubtful.unseen.gaps, ({ name }) => name) },
  };
}

/** The test methods in these projects that changed, or that reach a change transitively through confirmed uses. */
export async function testsReaching(
  index: Index,
  changed: readonly Target[],
  groups: readonly UsesOfTarget[],
  projects: readonly TestProject[],
): Promise<ReachedTests> {
  if (projects.length === 0) return { methods: [], isCut: false };
  const isInTest = ({ use }: Mention): boolean => projects.some(({ project }) => use?.unit.scansByProject.has(project));
  const methods = changed.filter(({ symbol }) => isTestMethod(symbol));
  const visited = new Set(changed.map(({ id }) => id));
  let room = MAX_FOLLOWED_FOR_TESTS;
  for (let level = groups; level.length > 0; ) {
    const holders = holdersOf(index, level.flatMap(({ mentions }) => mentions).filter(isInTest), visited);
    methods.push(...holders.filter(({ symbol }) => isTestMethod(symbol)));
    const others = holders.filter(({ symbol }) => !isTestMethod(symbol));
    level = await usesOf(index, others.slice(0, Math.max(0, room)), nothingDoubtful());
    room -= others.length;
  }
  return { methods, isCut: room < 0 };
}
