// Helpers that the refactorings share: locations, and the reviews that a person or an agent should look at afterwards.
import { distinctBy, groupBy } from '../base/collections.ts';
import { QueryError, type RefusalCode } from '../base/errors.ts';
import { lineStartsOf, pointAt } from '../base/lines.ts';
import { byPlace, type Location, placeKey } from '../base/location.ts';
import { clipped } from '../base/words.ts';
import type { Index } from '../indexer/index.ts';
import { displayPath } from '../query/targets/files.ts';

const MOST_PLACES = 12;
const MAX_LINE_LENGTH = 120;

/** The first item at each place, in the order of the files. */
export function onePerPlace<T extends Location>(items: readonly T[]): T[] {
  return [...groupBy(items, placeKey).values()].map(([first]) => first as T).sort(byPlace);
}

export function placeText(index: Index, { file, line }: Pick<Location, 'file' | 'line'>): string {
  return `${displayPath(index, file)}:${line}`;
}

/** The source lines of the first places, with each file named once, and how many more there are. */
export function placeLines(index: Index, places: readonly Location[], most = MOST_PLACES): string {
  const lines = distinctBy(onePerPlace(places), (place) => placeText(index, place));
  const shown = lines.slice(0, most).map((place, i) => {
    const lead = lines[i - 1]?.file === place.file ? ` ${place.line}` : placeText(index, place);
    return `${lead}: ${clipped(index.files.line(place.file, place.line).trim(), MAX_LINE_LENGTH)}`;
  });
  return [...shown, ...(lines.length > most ? [`${lines.length - most} more; references lists them.`] : [])].join('\n');
}

export function refusal(code: RefusalCode, cause: string): QueryError {
  return new QueryError(code, `Cannot rename: ${cause}.`);
}

export function locationAt(file: string, text: string, offset: number): Location {
  return { file, ...pointAt(lineStartsOf(text), offset) };
}

export function offsetOf(starts: readonly number[], { line, column }: Location): number {
  return (starts[line - 1] ?? 0) + column - 1;
}
