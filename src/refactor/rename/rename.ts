// Plans a rename across every member, or refuses it with the cause. Nothing is written.

import { groupBy } from '../../base/collections.ts';
import { isReadOnly } from '../../base/containment.ts';
import { placeKey } from '../../base/location.ts';
import type { Index, IndexedUnit, Project } from '../../indexer/index.ts';
import { widestSeen } from '../../query/coverage/branches.ts';
import { inWholeRepository } from '../../query/coverage/whole-repository.ts';
import { displayPath, originOf } from '../../query/targets/files.ts';
import { merged } from '../../query/targets/instances.ts';
import { resolveTarget, type TargetInput } from '../../query/targets/resolve.ts';
import { type FilePlan, onePerPlace, placeText, type Review, refusal } from '../plan.ts';
import { type FormEdit, formEdit, formNameReviews, formReview, patchesOf, unreadReviews } from './form-sites.ts';
import { type Gathered, gather } from './group.ts';
import { checkNewName } from './names.ts';
import { conditionalMeanings, soughtBy, unboundSpellings } from './obstacles.ts';
import {
  importReviews,
  inactiveReviews,
  lookupReviews,
  mentionsOf,
  possibleReview,
  unboundReviews,
  unseenCauses,
} from './review.ts';
import { runTimeReviews } from './run-time-reviews.ts';
import { editAt, newKeyOf, type Renaming, unitsSpelling } from './sites.ts';
import { unitFiles } from './unit-files.ts';
import { verify } from './verify.ts';

export interface RenamePlan {
  /** What it was made from. That holds the whole repository, if files outside the given one spell the names. */
  index: Index;
  /** What was asked for comes first. */
  renamings: Renaming[];
  files: FilePlan[];
  reviews: Review[];
  /** Those of `reviews` that may mean a renamed symbol or clash with it, and were not bound for certain. */
  possible: Review[];
  /** How often comments spell an old name. */
  comments: number;
  /** Why a collision, or a use, cannot be ruled out. */
  unseen: string[];
}

interface Draft {
  edits: FormEdit[][];
  moves: Map<string, string>;
  /** Names in compiled code and in forms that may mean a renamed symbol. */
  possible: Review[][];
  /** Edited names that something outside the code may look for. */
  lookedUp: Review[][];
  /** Matches by spelling alone. */
  spelled: Review[][];
  comments: number;
}

function addOccurrences(index: Index, draft: Draft, renaming: Gathered): void {
  const { target, certain, possible, forms } = renaming;
  const inCode = certain.flatMap((use) => editAt(index, use, renaming) ?? []);
  const inForms = groupBy(forms.uses, ({ certainty }) => (certainty === 'possible' ? 'possible' : 'certain'));
  draft.edits.push(
    inCode,
    (inForms.get('certain') ?? []).map((use) => formEdit(use, renaming)),
  );
  draft.possible.push(
    possible.map(possibleReview),
    (inForms.get('possible') ?? []).map((use) => formReview(use, `possible use (${use.cause})`)),
    unreadReviews(forms),
  );
  draft.lookedUp.push(lookupReviews(index, target, certain), formNameReviews(index, target));
  if (target.symbol.kind !== 'unit') return;
  const { edits, moves } = unitFiles(index, renaming, inCode);
  draft.edits.push(edits);
  for (const [file, newFile] of moves) draft.moves.set(file, newFile);
}

async function draftOf(index: Index, renamings: readonly Gathered[]): Promise<Draft> {
  const draft: Draft = { edits: [], moves: new Map(), possible: [], lookedUp: [], spelled: [], comments: 0 };
  for (const renaming of renamings) addOccurrences(index, draft, renaming);
  for (const { target } of renamings) draft.lookedUp.push(await runTimeReviews(index, target));
  for (const [renaming, namesakes] of merged(renamings, ({ target }) => target.symbol.name.key)) {
    const targets = widestSeen(namesakes).map(({ target }) => target);
    const { edits, reviews, skipped, comments } = mentionsOf(index, renaming);
    draft.possible.push(skipped);
    draft.edits.push(edits);
    draft.spelled.push(inactiveReviews(index, targets), reviews);
    draft.comments += comments;
    for (const target of targets) draft.possible.push(await unboundReviews(index, target));
  }
  return draft;
}

/** Whether it is a source, a form or a project file of the index. */
export function isIndexed(index: Index, file: string): boolean {
  const isProject = ({ projectFile, foldedCopies }: Project): boolean =>
    projectFile === file || foldedCopies.includes(file);
  return index.units.of(file).length > 0 || index.forms.candidates().has(file) || index.projects.all.some(isProject);
}

function filePlans(index: Index, narrow: Index, { edits: drafted, moves }: Draft): FilePlan[] {
  const changes = onePerPlace(drafted.flat()).filter(({ oldText, newText }) => oldText !== newText);
  const byFile = groupBy(changes, ({ file }) => file);
  return [...new Set([...byFile.keys(), ...moves.keys()])].sort().map((file) => {
    const edits = byFile.get(file) ?? [];
    const place = edits[0] ? placeText(index, edits[0]) : displayPath(index, file);
    if (originOf(index, file) !== 'own') throw refusal('library-code', `${place} would change, and is library code`);
    if (isReadOnly(file) && isIndexed(narrow, file))
      throw refusal('read-only', `${place} would change, and its file is read-only`);
    const hash = index.files.hashOf(file) ?? '';
    return { file, hash, edits, patches: patchesOf(index, file, edits), newFile: moves.get(file) };
  });
}

function withoutEdited(reviews: readonly Review[], { edits }: Draft): Review[] {
  const byLine = groupBy(edits.flat(), ({ file, line }) => `${line}:${file}`);
  return reviews.filter(({ file, line, column }) => {
    const onLine = byLine.get(`${line}:${file}`) ?? [];
    return !onLine.some((edit) => edit.column <= column && column < edit.column + edit.oldText.length);
  });
}

/** The instances in which a name could come to mean something else. */
function unitsAffected(index: Index, renamings: readonly Renaming[], files: readonly FilePlan[]): IndexedUnit[] {
  const spelling = widestSeen(renamings).flatMap((renaming) =>
    [renaming.target.symbol.name.key, newKeyOf(renaming)].flatMap((key) => unitsSpelling(index, renaming.target, key)),
  );
  return [...new Set([...files.flatMap(({ file }) => index.units.of(file)), ...spelling])];
}

/** Throws QueryError, naming the cause and the place, where the rename could not be made safely. */
export async function planRename(narrow: Index, input: TargetInput, written: string): Promise<RenamePlan> {
  const newName = written.trim();
  const targets = await resolveTarget(narrow, input);
  for (const target of targets) checkNewName(target, newName);
  const { index, answer: renamings } = await inWholeRepository(
    narrow,
    targets,
    (one, some) => gather(one, some, newName),
    soughtBy,
  );
  const draft = await draftOf(index, renamings);
  const files = filePlans(index, narrow, draft);
  const undecided = withoutEdited(draft.possible.flat(), draft);
  const units = unitsAffected(index, renamings, files);
  const assumed = await verify(index, { renamings, files, units, undecided: new Set(undecided.map(placeKey)) });
  const changed = renamings.filter((renaming) => newKeyOf(renaming) !== renaming.target.symbol.name.key);
  const possible = onePerPlace([
    ...undecided,
    ...withoutEdited(unboundSpellings(index, changed, units), draft),
    ...(await conditionalMeanings(index, changed)),
    ...changed.flatMap(({ target }) => importReviews(index, target)),
  ]);
  const listed = new Set(possible.map(placeKey));
  const spelled = withoutEdited(draft.spelled.flat(), draft).filter((review) => !listed.has(placeKey(review)));
  return {
    index,
    renamings,
    files,
    reviews: [possible, draft.lookedUp.flat(), spelled].flatMap(onePerPlace),
    possible,
    comments: draft.comments,
    unseen: [...new Set([...unseenCauses(index, renamings, units), ...assumed])],
  };
}
