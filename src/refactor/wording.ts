// How the refusals and review rows of refactorings name symbols, places and variants.

import { type Index, type IndexedUnit, type PascalSymbol, qualifiedName } from '../indexer/index.ts';
import { placeText } from '../query/targets/files.ts';
import { isVariant } from '../query/targets/instances.ts';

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
