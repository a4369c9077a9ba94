// Plans a rename across every member, or refuses it with the cause. Nothing is written.
import { accessSync, constants, statSync } from 'node:fs';
import { groupBy, type Index, qualifiedName, type Use } from '../../indexer/index.ts';
import type { Target } from '../declarations.ts';
import { displayPath, originOf } from '../files.ts';
import { targetSeenFrom } from '../position.ts';
import { resolveTarget, type TargetInput } from '../target.ts';
import { familyOf } from './family.ts';
import { checkNewName, symbolText, whyNameIsFixed } from './names.ts';
import { type FilePlan, onePerPlace, placeKey, placeText, type Review, refusal, type TextEdit } from './plan.ts';
import { inactiveReviews, lookupReviews, mentionsOf, possibleReview, unboundReviews, unseenCauses } from './review.ts';
import {
  editAt,
  isFirm,
  isSpelled,
  isUndecidedOverload,
  newKeyOf,
  Places,
  type Renaming,
  unitsSpelling,
} from './sites.ts';
import { unitFiles } from './unit-files.ts';
import { verify } from './verify.ts';

export interface RenamePlan {
  /** What was asked for comes first. */
  renamings: Renaming[];
  files: FilePlan[];
  reviews: Review[];
  /** How often comments spell an old name. */
  comments: number;
  /** Why a collision cannot be ruled out. */
  unseen: string[];
}

const ENUMERATOR_MEMBERS = ['getenumerator', 'movenext', 'current'];

/** The symbols that must be renamed together, each with its occurrences. */
class Group {
  readonly renamings = new Map<string, Renaming>();
  readonly uses = new Map<string, Use[]>();
  readonly places: Places;
  private readonly index: Index;

  constructor(index: Index) {
    this.index = index;
    this.places = new Places(index);
  }

  /** Adds them with their families. */
  async add(targets: readonly Target[], newName: string, link?: string): Promise<void> {
    const { index } = this;
    const fresh = targets.filter(({ id }) => !this.renamings.has(id));
    const { relatives, unseen } = await familyOf(index, fresh, true);
    for (const relative of relatives) {
      const { target } = relative;
      const how = relative.link ?? link;
      const fixed = whyNameIsFixed(target);
      if (fixed) throw refusal(`${symbolText(index, target.symbol)}${how ? `, which ${how},` : ''} ${fixed}`);
      if (!this.renamings.has(target.id)) this.renamings.set(target.id, { target, newName, link: how });
    }
    const [{ lister, upper } = {}] = unseen;
    if (lister && upper)
      throw refusal(`${symbolText(index, lister)} implements ${qualifiedName(upper)} in code that is not indexed`);
  }

  /** Finds the occurrences, and adds each further symbol that one of them also stands for. */
  async complete(): Promise<void> {
    const { index } = this;
    for (const { target, newName } of this.renamings.values()) {
      const { id, symbol } = target;
      const uses = await index.usesOf([id], unitsSpelling(index, target, symbol.name.key));
      this.uses.set(id, uses.filter(isSpelled));
      const loop = ENUMERATOR_MEMBERS.includes(symbol.name.key) && uses.find(({ way }) => way === 'for..in');
      if (loop && newName.toLowerCase() !== symbol.name.key)
        throw refusal(`the for..in loop at ${placeText(index, loop)} needs ${qualifiedName(symbol)} by that name`);
      for (const use of onePerPlace(uses.filter((one) => isSpelled(one) && isFirm(one)))) {
        for (const other of await this.places.meaningsAt(use)) {
          if (!isFirm(other) || this.renamings.has(other.target)) continue;
          const sharing = targetSeenFrom(index, other.unit, other.target);
          if (sharing?.symbol.name.key !== symbol.name.key) continue;
          await this.add([sharing], newName, `shares the name at ${placeText(index, use)}`);
        }
      }
    }
  }

  /** Whether the name at a use's place surely means something that is renamed. */
  async isCertain(use: Use): Promise<boolean> {
    if (isFirm(use)) return true;
    if (!isUndecidedOverload(use)) return false;
    return (await this.places.meaningsAt(use)).every(({ target }) => this.renamings.has(target));
  }
}

function isReadOnly(file: string): boolean {
  try {
    accessSync(file, constants.W_OK);
    // An administrator may write anything, but the mark still means that the file is not to be changed.
    return (statSync(file).mode & 0o222) === 0;
  } catch {
    return true;
  }
}

function filePlans(index: Index, edits: readonly TextEdit[], moves: ReadonlyMap<string, string>): FilePlan[] {
  const changes = onePerPlace(edits).filter(({ oldText, newText }) => oldText !== newText);
  const byFile = groupBy(changes, ({ file }) => file);
  return [...new Set([...byFile.keys(), ...moves.keys()])].sort().map((file) => {
    const inFile = byFile.get(file) ?? [];
    const place = inFile[0] ? placeText(index, inFile[0]) : displayPath(index, file);
    if (originOf(index, file) !== 'own') throw refusal(`${place} would change, and is library code`);
    if (isReadOnly(file)) throw refusal(`${place} would change, and its file is read-only`);
    const newFile = moves.get(file);
    return { file, hash: index.snapshot.disk.hashOf(file) ?? '', edits: inFile, ...(newFile && { newFile }) };
  });
}

/** Throws QueryError, naming the cause and the place, where the rename could not be made safely. */
export async function planRename(index: Index, input: TargetInput, written: string): Promise<RenamePlan> {
  const newName = written.trim();
  const targets = await resolveTarget(index, input);
  const group = new Group(index);
  for (const target of targets) checkNewName(target, newName);
  await group.add(targets, newName);
  await group.complete();
  const renamings = [...group.renamings.values()];

  const edits: TextEdit[] = [];
  const doubtful: Review[] = [];
  const reviews: Review[] = [];
  const lookups: Review[] = [];
  const moves = new Map<string, string>();
  let comments = 0;
  for (const renaming of renamings) {
    const { target } = renaming;
    const uses = group.uses.get(target.id) ?? [];
    const own: TextEdit[] = [];
    for (const use of uses) {
      if (await group.isCertain(use)) own.push(...[editAt(index, use, renaming) ?? []].flat());
      else doubtful.push(possibleReview(use));
    }
    edits.push(...own);
    lookups.push(...lookupReviews(index, target, uses));
    if (target.symbol.kind !== 'unit') continue;
    const files = unitFiles(index, renaming, own);
    edits.push(...files.edits);
    for (const [file, newFile] of files.moves) moves.set(file, newFile);
  }
  // What goes by spelling alone is the same for all namesakes of a family.
  for (const [renaming] of groupBy(renamings, ({ target }) => target.symbol.name.key).values()) {
    if (!renaming) continue;
    const mentions = mentionsOf(index, renaming);
    edits.push(...mentions.edits);
    doubtful.push(...(await unboundReviews(index, renaming.target)));
    reviews.push(...inactiveReviews(index, [renaming.target]), ...mentions.reviews);
    comments += mentions.comments;
  }

  const files = filePlans(index, edits, moves);
  const isUnedited = (review: Review): boolean =>
    !files.some(({ file, edits: some }) => file === review.file && some.some((edit) => covers(edit, review)));
  const left = doubtful.filter(isUnedited);
  const units = [
    ...new Set([
      ...files.flatMap(({ file }) => index.unitsOf(file)),
      ...renamings.flatMap((renaming) =>
        [renaming.target.symbol.name.key, newKeyOf(renaming)].flatMap((key) =>
          unitsSpelling(index, renaming.target, key),
        ),
      ),
    ]),
  ];
  const assumed = await verify(index, { renamings, files, units, undecided: new Set(left.map(placeKey)) });
  return {
    renamings,
    files,
    reviews: [left, lookups, reviews.filter(isUnedited)].flatMap(onePerPlace),
    comments,
    unseen: [...new Set([...renamings.flatMap((renaming) => unseenCauses(index, renaming, units)), ...assumed])],
  };
}

function covers(edit: TextEdit, { line, column }: Review): boolean {
  return edit.line === line && edit.column <= column && column < edit.column + edit.oldText.length;
}
