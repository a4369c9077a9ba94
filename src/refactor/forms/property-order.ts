// Where a new property goes among the others. The designers write them in the order of their declarations, and some
// classes need that order to load: a maximum before a position, items before an index.
import { type FormProperty, foldName, type Type } from '../../indexer/index.ts';
import type { FormFormat } from '../../query/forms/layout.ts';
import { publishedProperty } from '../../query/forms/published.ts';
import { publishedPropertiesOf } from './property-path.ts';

/** The properties that the designer writes first. The rest mostly follow in alphabetical order. */
const FIRST: Record<FormFormat, string[]> = {
  dfm: 'tag alignwithmargins left top width height cursor hint margins'.split(' '),
  lfm: 'tag anchorsideleft anchorsidetop anchorsideright anchorsidebottom cursor left height hint top width'.split(' '),
  fmx: ['tag', 'width', 'height'],
};
const LAST = /^(explicit\w+|design(size|er\w+)|textheight|pixelsperinch|iscontrol|lclversion)$/;
const EVENT = /^(on|before|after)/;

/** Compares as text. */
function ranker(type: Type | undefined, format: FormFormat): (key: string) => string {
  const published = type ? publishedPropertiesOf(type) : [];
  const declared = published.map(({ name }) => name.key);
  const hasSource = published.length > 0 && published.every(({ module }) => !module.facts.partial);
  const isControl = !type || declared.includes('left') || format === 'fmx';
  const numbered = (group: number, place: number): string => `${group}${String(place).padStart(4, '0')}`;
  return (key) => {
    const [first, place] = [FIRST[format].indexOf(key), declared.indexOf(key)];
    if (hasSource) return place < 0 ? `4${key}` : numbered(1, place);
    if (LAST.test(key) || (first > 0 && !isControl && place < 0)) return `4${key}`;
    if (first >= 0 && isControl) return numbered(0, first);
    const symbol = published[place];
    if (symbol && !symbol.module.facts.partial && !symbol.isRedeclaration) return numbered(3, place);
    return `${EVENT.test(key) ? 2 : 1}${key}`;
  };
}

function compared(
  first: readonly string[],
  second: readonly string[],
  type: Type | undefined,
  format: FormFormat,
): number {
  const [key = '', other = ''] = [first[0], second[0]];
  if (key !== other) {
    const rankOf = ranker(type, format);
    return rankOf(key) < rankOf(other) ? -1 : 1;
  }
  const inner = type && publishedProperty(type, key)?.type;
  return key ? compared(first.slice(1), second.slice(1), inner, format) : 0;
}

/** The property that the new one follows: at the place where the fewest others are on its wrong side. */
export function predecessorOf(
  names: readonly string[],
  others: readonly FormProperty[],
  holder: Type | undefined,
  format: FormFormat,
): FormProperty | undefined {
  const keys = names.map(foldName);
  const rankOf = ranker(holder, format);
  const own = rankOf(keys[0] ?? '');
  let [best, lead, most]: [FormProperty | undefined, number, number] = [undefined, 0, 0];
  for (const other of others) {
    const path = other.path.map(({ key }) => key);
    const isBefore = path[0] === keys[0] ? compared(path, keys, holder, format) <= 0 : rankOf(path[0] ?? '') <= own;
    lead += isBefore ? 1 : -1;
    if (lead >= most && isBefore) [best, most] = [other, lead];
  }
  return best;
}
