// Completion, signatures and hovers, as an editor shows them while the user types.
import { isFormFile } from '../../base/file-kinds.ts';
import type { Location } from '../../base/location.ts';
import { causeText } from '../../base/messages/causes.ts';
import { type Index, NAME_PART_PATTERN } from '../../indexer/index.ts';
import { completionAt, spellingOf } from '../assist/completion.ts';
import { type Cursor, cursorAt } from '../assist/cursor.ts';
import { type Hover, hoverOf } from '../assist/hover.ts';
import { briefOf } from '../assist/signatures.ts';
import { documentationOf } from '../navigate/doc-comments.ts';
import { headlineOf } from '../navigate/headline.ts';
import { resolveFile } from '../targets/files.ts';
import { targetWithId } from '../targets/target.ts';
import { type Extent, fineKindOf, nameExtent, onName } from './extents.ts';
import { parametersIn, type WrittenParameter } from './parameters.ts';

/** A declaration, with what is known of it and its comment. */
export interface Description {
  headline: string;
  facts: string[];
  documentation: string[];
}

export interface Suggestions {
  /** The part of a name that is typed already. */
  replaced: Extent;
  items: { name: string; text: string; kind: string; group: string; id?: string; detail?: string }[];
  /** Another letter may bring other names. */
  isIncomplete: boolean;
}

export interface CallHelp {
  /** From 0. */
  argument: number;
  /** Those that fit come first. */
  signatures: { text: string; parameters: WrittenParameter[] }[];
}

/** The libraries put thousands of names in scope. */
const MOST_SUGGESTIONS = 500;
/** The others get theirs when they are selected. */
const MOST_DETAILS = 30;
const LAST_NAME = new RegExp(`&*${NAME_PART_PATTERN}*$`);

function cursorOf(index: Index, { file, line, column }: Location): Cursor {
  return cursorAt(index, resolveFile(index, file), line, column);
}

/** The word that a place is in. */
export function wordAt(index: Index, place: Location): Extent {
  const before = LAST_NAME.exec(index.files.line(place.file, place.line).slice(0, place.column - 1))?.[0] ?? '';
  return nameExtent(index, { ...place, column: place.column - before.length });
}

/** Nearest first. */
export function suggestionsAt(index: Index, place: Location): Suggestions | undefined {
  if (isFormFile(place.file)) return undefined;
  const cursor = cursorOf(index, place);
  const completion = completionAt(index, cursor);
  const items = completion.items.slice(0, MOST_SUGGESTIONS).map((item, rank) => {
    const { name, group, found } = item;
    const [first] = found;
    const text = spellingOf(item, completion).replace(/<.*/, '');
    if (!first) return { name, text, group, kind: 'unit' };
    const detail = rank < MOST_DETAILS ? briefOf(index, first.symbol, first.owner?.generic) : undefined;
    return { name, text, group, kind: fineKindOf(first.symbol), id: first.symbol.id, detail };
  });
  const replaced = {
    ...wordAt(index, { ...place, file: cursor.file, column: cursor.column }),
    endColumn: cursor.column,
  };
  const isCut = items.length < completion.items.length;
  return { replaced, items, isIncomplete: isCut || completion.isLoose };
}

export function descriptionOf(index: Index, id: string): Description | undefined {
  const { symbol, unit } = targetWithId(index, id) ?? {};
  if (!symbol || !unit) return undefined;
  const documentation = 'parent' in symbol ? documentationOf(index, unit, symbol)?.lines : undefined;
  return { headline: headlineOf(index, symbol), facts: [], documentation: documentation ?? [] };
}

export function callAround(index: Index, place: Location): CallHelp | undefined {
  // As in a literal, no names are gathered.
  const { call } = isFormFile(place.file) ? {} : completionAt(index, { ...cursorOf(index, place), inLiteral: true });
  if (!call?.signatures.length) return undefined;
  const signatures = call.signatures.map(({ text }) => ({ text, parameters: parametersIn(text) }));
  return { argument: call.argument, signatures };
}

function described(hover: Hover): Description {
  const { symbol, kind, holder, headline, facts, onlyIn, certainty, cause, documentation } = hover;
  const home = holder ?? ('parent' in symbol ? symbol.module.facts.unitName : undefined);
  const notes = [home ? `${kind} in ${home}` : kind, ...facts];
  if (onlyIn) notes.push(`only in ${onlyIn.join(', ')}`);
  if (cause) notes.push(`${certainty}: ${causeText(cause)}`);
  return { headline, facts: notes, documentation: documentation?.lines ?? [] };
}

export async function descriptionsAt(index: Index, cursor: Location): Promise<{ name: Extent; all: Description[] }> {
  const place = onName(index, cursor);
  const { hovers, unbound } = await hoverOf(index, place);
  const unknown = unbound && {
    headline: unbound.name,
    facts: [`not bound: ${causeText(unbound.cause)}`],
    documentation: [],
  };
  return { name: wordAt(index, place), all: unknown ? [unknown] : hovers.map(described) };
}
