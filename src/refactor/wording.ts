// How the refusals and review rows of refactorings name symbols, places and variants.

import { distinctBy } from '../base/collections.ts';
import { type Location, onePerPlace } from '../base/location.ts';
import { clipped } from '../base/words.ts';
import { type Index, type IndexedUnit, type PascalSymbol, qualifiedName } from '../indexer/index.ts';
import { placeText } from '../query/targets/files.ts';
import { isVariant } from '../query/targets/instances.ts';

const MOST_PLACES = 12;
const MAX_LINE_LENGTH = 120;

/** `TOrder.Save (Orders.pas:12)` */
export function symbolText(index: Index, symbol: PascalSymbol): string {
  if (symbol.kind === 'builtin') return `the built-in ${symbol.name.text}`;
  const name = symbol.kind === 'unit' ? `unit ${symbol.name.text}` : qualifiedName(symbol);
  return `${name} (${placeText(index, index.semantics.declarationOf(symbol))})`;
}

/** Starts a sentence about an instance that only a variant has: `with Win64, `. */
export function variantNote(index: Index, unit: IndexedUnit): string {
  const [variant] = isVariant(unit) ? index.variants.of(unit) : [];
  return variant ? `with ${index.variants.nameOf(variant)}, ` : '';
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
