// The rows of an answer about uses: one for each position, however many instances of a unit repeat it.

import { groupBy } from '../../base/collections.ts';
import { type Location, placeKey } from '../../base/location.ts';
import type { Cause } from '../../base/messages/causes.ts';
import { byOriginAndFile, type Certainty, type Index, type Use } from '../../indexer/index.ts';
import type { FormUse } from '../forms/queries.ts';
import { originOf } from '../targets/files.ts';
import { isVariant } from '../targets/instances.ts';
import { type InactiveName, isCompiled, whenCompiled } from './inactive.ts';

export interface Mention extends Location {
  role: string;
  certainty: Certainty;
  implicit?: true | undefined;
  /** How the use arises, where the line does not show that. */
  way?: string | undefined;
  /** The configuration that the row needs. */
  when?: string | undefined;
  /** Why it is not exact. */
  cause?: Cause | undefined;
  readonly container?: string | undefined;
  use?: Use;
  /** The line of a form file, which may be binary. */
  text?: string;
}

/** What a search could not look into. */
export interface Unseen {
  /** How many units could have had a use, and were searched. */
  searched: number;
  /** Files that are refused, damaged or could not be bound, and includes that were not found. */
  gaps: { name: string; cause: string }[];
  /**
   * Whether a file's units can see the declaration. Elsewhere a doubtful row is most likely another symbol of that
   * name.
   */
  isNear?: (file: string) => boolean;
}

/** The matches that may also refer to the symbol. */
export interface Doubtful {
  possible: Mention[];
  /** The uses that only another configuration has. */
  elsewhere: (Mention & InactiveName)[];
  /** The names in the branches that no variant compiles. */
  inactive: InactiveName[];
  unseen: Unseen;
}

const FIRMNESS: readonly Certainty[] = ['exact', 'assumed', 'possible'];

const CONTAINER_OF_USE = {
  enumerable: true,
  get(this: { use: Use }): string | undefined {
    return this.use.containerName;
  },
};

/** The name is read when it is asked for, as that unpacks its unit's strings and most rows of a long answer are cut. */
export function withContainer<T extends { use: Use }>(row: T): T & Pick<Mention, 'container'> {
  return Object.defineProperty(row, 'container', CONTAINER_OF_USE);
}

export function mentionOf(use: Use, way: string | undefined): Mention {
  const { file, line, column, role, certainty, cause } = use;
  return withContainer({ file, line, column, role, certainty, implicit: use.implicit || undefined, way, cause, use });
}

export function formMentionOf(use: FormUse, way?: string): Mention {
  const { file, line, column, certainty, cause, component, name, through } = use;
  const shownWay = way ?? (through && `loaded as ${through}`);
  return {
    file,
    line,
    column,
    role: 'form',
    certainty,
    way: shownWay,
    cause,
    container: component,
    text: name.lineText,
  };
}

/** `Font.Size = 9` sets Size, and only reads Font. */
export function isSetInForm({ as, property, name }: FormUse): boolean {
  return as === 'property' && property?.split('.').at(-1) === name.text;
}

export function isFirm({ certainty }: Pick<Mention, 'certainty'>): boolean {
  return certainty !== 'possible';
}

/** Own code first, then by file and position. */
export function inFileOrder<T extends Location>(index: Index, spots: readonly T[]): T[] {
  const files = Array.from(
    groupBy(spots, ({ file }) => file),
    ([file, inFile]) => ({ file, origin: originOf(index, file), inFile }),
  );
  return files
    .sort(byOriginAndFile)
    .flatMap(({ inFile }) => inFile.sort((a, b) => a.line - b.line || a.column - b.column));
}

/** A variant often lacks its libraries, which is no reason to doubt what the chosen configuration has bound. */
export function isDoubtOfVariant(index: Index, use: Use): boolean {
  return !isFirm(use) && isVariant(use.unit) && isCompiled(index, use, true);
}

function isOfVariant({ use }: Mention): boolean {
  return use !== undefined && isVariant(use.unit);
}

/** Those of the chosen configuration: one for each position, in file order. */
export function onePerSpot(index: Index, mentions: readonly Mention[]): Mention[] {
  return likeliestPerSpot(
    index,
    mentions.filter((mention) => !isOfVariant(mention)),
  );
}

/** The mentions in variants, at the positions where the chosen configuration has none. */
export function elsewhereAmong(index: Index, mentions: readonly Mention[]): Doubtful['elsewhere'] {
  const inVariants = mentions.filter(isOfVariant);
  if (inVariants.length === 0) return [];
  const chosen = mentions.filter((mention) => !isOfVariant(mention));
  const files = new Set(inVariants.map(({ file }) => file));
  const listed = new Set(chosen.filter(({ file }) => files.has(file)).map(placeKey));
  const adds = (mention: Mention): boolean =>
    !listed.has(placeKey(mention)) && !isDoubtOfVariant(index, mention.use as Use);
  return likeliestPerSpot(index, inVariants.filter(adds)).map((mention) => ({
    ...mention,
    condition: whenCompiled(index, mention, (mention.use as Use).unit),
  }));
}

/** The most certain wins, and then the explicit one. */
function likeliestPerSpot(index: Index, mentions: readonly Mention[]): Mention[] {
  const rankOf = ({ certainty, implicit }: Mention): number => FIRMNESS.indexOf(certainty) * 2 + (implicit ? 1 : 0);
  const best: Mention[] = [];
  for (const mention of inFileOrder(index, mentions)) {
    const last = best[best.length - 1];
    if (last?.column !== mention.column || last.line !== mention.line || last.file !== mention.file) best.push(mention);
    else if (rankOf(mention) < rankOf(last)) best[best.length - 1] = mention;
  }
  return best;
}

/** The possible mentions, except at positions that also have a confirmed one. */
export function possibleAmong(index: Index, mentions: readonly Mention[]): Mention[] {
  const possible = mentions.filter((mention) => !isFirm(mention));
  const lines = new Set(possible.map(({ line }) => line));
  const nearby = mentions.filter(({ line }) => lines.has(line));
  return onePerSpot(index, nearby).filter((mention) => !isFirm(mention));
}
