// Plans a rename across every project, or refuses it with the cause. Nothing is written.

import { onePerPlace, placeKey } from '../../base/location.ts';
import type { WorkspaceEdit } from '../../edit/workspace-edit.ts';
import { type Index, qualifiedName } from '../../indexer/index.ts';
import { widestSeen } from '../../query/coverage/branches.ts';
import type { Review } from '../../query/coverage/review.ts';
import { inWholeRepository } from '../../query/coverage/whole-repository.ts';
import { merged } from '../../query/targets/instances.ts';
import { type Target, targetsIn } from '../../query/targets/target.ts';
import { inVariants, restartIfNeeded } from '../../query/variants/needs.ts';
import { needPlaces } from '../../query/variants/places.ts';
import { findSites, type RenamedFile, renamedFiles, withoutEdited } from './edit.ts';
import { commentsLeft, formNameSites, formOfVariable } from './form-name.ts';
import { type Gathered, gather } from './group.ts';
import { checkNewName, unescaped } from './names.ts';
import { possibleUses, soughtBy, unboundPlaces } from './obstacles.ts';
import { inactiveReviews, type Mentions, mentionsOf, unseenCauses } from './review.ts';
import { runTimeReviews } from './run-time-reviews.ts';
import { newKeyOf, type Renaming } from './sites.ts';
import { needVariantsFor } from './variants.ts';
import { unitsAffected, verify } from './verify.ts';

/** What every step of a rename works from. */
export interface Family {
  /** It holds the whole repository, if files outside the workspace's index spell the names. */
  index: Index;
  /** What was asked for comes first. */
  renamings: readonly Gathered[];
  /** Those whose name changes by more than its letter case. */
  changed: readonly Gathered[];
  /** For each old name: its most widely visible symbols, and where it stands in strings, comments and directives. */
  names: readonly { targets: Target[]; mentions: Mentions }[];
}

export interface RenamePlan extends WorkspaceEdit {
  index: Index;
  renamings: readonly Renaming[];
  files: readonly RenamedFile[];
  reviews: Review[];
  /** The `reviews` that may refer to a renamed symbol or clash with it, and were not bound for certain. */
  possible: Review[];
  /** How often comments spell an old name. */
  comments: number;
  /** Why a collision, or a use, cannot be ruled out. */
  unseen: string[];
  /** Instead of `renamings`, for a form that has no variable. */
  formName?: { text: string; newName: string };
}

function familyOf(index: Index, renamings: readonly Gathered[]): Family {
  const changed = renamings.filter((renaming) => newKeyOf(renaming) !== renaming.target.symbol.name.key);
  const names = merged(renamings, ({ target }) => target.symbol.name.key).map(([first, namesakes]) => ({
    targets: widestSeen(namesakes).map(({ target }) => target),
    mentions: mentionsOf(index, first.target, first.newName),
  }));
  return { index, renamings, changed, names };
}

/** Throws QueryError, naming the cause and the place, where the rename could not be made safely. */
export async function planRename(narrow: Index, targets: readonly Target[], newName: string): Promise<RenamePlan> {
  for (const target of targets) checkNewName(target, newName);
  await needVariantsFor(
    narrow,
    targets.map((target) => ({ target, newName })),
  );
  restartIfNeeded(narrow);
  const ask = (index: Index, some: readonly Target[]): Promise<Gathered[]> => gather(index, some, newName);
  const whole = await inWholeRepository(narrow, targets, ask, soughtBy);
  const { answer } = await inVariants(whole.index, async (index) => {
    const renamings = index === whole.index ? whole.answer : await ask(index, targetsIn(index, targets));
    return planFor(familyOf(index, renamings), narrow);
  });
  return answer;
}

async function planFor(family: Family, narrow: Index): Promise<RenamePlan> {
  const { index, renamings, names } = family;
  await needVariantsFor(index, renamings);
  restartIfNeeded(index);
  const { sites, moves } = findSites(family);
  const ofForms = renamings.flatMap(({ target, newName }) => {
    const form = formOfVariable(index, target);
    return form ? formNameSites(index, form, unescaped(newName)) : [];
  });
  const formSites = ofForms.flatMap((one) => one.sites);
  const files = renamedFiles(index, narrow, [...sites, ...formSites], moves);

  const undecided = [
    ...withoutEdited(await possibleUses(family), sites),
    ...renamings.flatMap(({ shared }) => shared),
    ...ofForms.flatMap((one) => one.possible),
  ];
  const units = unitsAffected(family, files);
  const checked = await index.uses.bind(units);
  const possible = onePerPlace([...undecided, ...(await unboundPlaces(family, sites, checked))]);
  needPlaces(
    index,
    possible.filter(({ isInactive }) => isInactive),
  );
  restartIfNeeded(index);
  const assumed = await verify(family, { files, units, undecided: new Set(undecided.map(placeKey)) });

  const listed = new Set(possible.map(placeKey));
  const spelled = names.flatMap((name) => [...inactiveReviews(index, name.targets), ...name.mentions.reviews]);
  const unlisted = withoutEdited(spelled, sites).filter((review) => !listed.has(placeKey(review)));
  const [first] = renamings;
  const comments = names.reduce((sum, { mentions }) => sum + mentions.comments, 0);
  return {
    summary: first ? `rename of ${qualifiedName(first.target.symbol)} to ${first.newName}` : 'rename',
    files,
    notes: [],
    index,
    renamings,
    reviews: [possible, await runTimeReviews(family), unlisted].flatMap(onePerPlace),
    possible,
    comments: commentsLeft(index, comments, formSites),
    unseen: [...new Set([...unseenCauses(index, renamings, checked), ...assumed])],
  };
}
