// Delphi's conversions to arrays, and those of `[...]`.
import type { Value } from '../../bodies/values.ts';
import type { Module } from '../../symbols/module.ts';
import { sameShape, sameType } from '../../types/compatibility.ts';
import { boundsOf, ordinalOf } from '../../types/constants.ts';
import { type ArrayType, isDynamicArray, isRecord, isUntypedPointer, type Type } from '../../types/types.ts';
import { fitValue, isTextConstant, MAY_BE_ELEMENT, sameElement } from '../conversions.ts';
import { DOUBTFUL, EQUAL, EXACT, type Fit, isAccepted, isOpen, UNSURE } from '../fits.ts';
import { LEVEL, lossless, onScale, worse } from './levels.ts';
import { FROM_NIL, FROM_POINTER } from './references.ts';

/** An open array comes before the other conversions of an array or of one element, which start at 0. */
const OPEN_ARRAY = -1;

/** Array types go by their names, but the dynamic arrays that generics declare are one type for each element. */
export function sameArray(first: Type, second: Type): boolean {
  const isInstance = (type: Type): boolean => isDynamicArray(type) && type.generic !== undefined;
  return isInstance(first) && isInstance(second) && sameShape(first, second);
}

export function fitArray(from: Type, to: ArrayType, { isVariable }: Value): Fit | undefined {
  if (to.flavor === 'dynamic' && from.kind === 'nil') return lossless(FROM_NIL.array);
  if (to.flavor === 'dynamic' && (from.kind === 'brackets' || isUntypedPointer(from))) return DOUBTFUL;
  if (from.kind !== 'array') return undefined;
  if (sameArray(from, to)) return EXACT;
  if (!sameShape(from, to)) return isOpen(from.element()) || isOpen(to.element()) ? UNSURE : undefined;
  // A constant or a sum of `[...]` has no type yet.
  return from.symbol || isVariable ? DOUBTFUL : lossless();
}

export function fitOpenArray(from: Type, to: ArrayType, value: Value): Fit | undefined {
  const element = to.element();
  const same = (type: Type): boolean => sameType(type, element) || sameArray(type, element);
  if (from.kind === 'array') {
    if (same(from.element())) return from.flavor === to.flavor ? EXACT : lossless(OPEN_ARRAY);
    if (isOpen(from.element()) || isOpen(element)) return UNSURE;
    if (sameElement(from.element(), element)) return DOUBTFUL;
  }
  if (from.kind === 'brackets' || (isTextConstant(value) && element.kind === 'char')) return DOUBTFUL;
  if (element.kind === 'unknown') return to.flavor === 'open' ? MAY_BE_ELEMENT : undefined;
  // A single value that has an address is an array of one element.
  if (!same(from) || value.constant !== undefined || value.isComputed)
    return sameElement(from, element) ? DOUBTFUL : undefined;
  return lossless(isUntypedPointer(from) ? FROM_POINTER.element : OPEN_ARRAY);
}

/** What the worst element needs, and the kind of parameter; best first. Those in one entry tie. */
const BRACKET_ORDER = [
  'exact open, exact set',
  'exact dynamic',
  'character open',
  'character dynamic',
  'exact ofConst, constant open',
  'constant set, real open',
  'constant dynamic, real dynamic',
  'widening open',
  'widening set',
  'widening dynamic',
  'variant open',
  'variant dynamic',
  'narrowing dynamic',
  'narrowing set',
  'narrowing open',
];
const PLACES = new Map(BRACKET_ORDER.flatMap((ties, place) => ties.split(', ').map((name) => [name, place])));

type Need = 'exact' | 'character' | 'constant' | 'real' | 'widening' | 'variant' | 'narrowing';

export function fitBrackets(elements: readonly Value[], to: Type, module: Module): Fit | undefined {
  if (to.kind === 'variant') return DOUBTFUL;
  if (to.kind !== 'set' && (to.kind !== 'array' || to.flavor === 'static')) return undefined;
  const kind = to.kind === 'set' ? 'set' : to.flavor;
  const placeOf = (need: Need): number => PLACES.get(`${need} ${kind}`) ?? 0;
  if (kind !== 'set' && elements.some(({ isRange }) => isRange)) return undefined;
  if (kind === 'ofConst') return elements.every(fitsVarRec) ? lossless(placeOf('exact')) : DOUBTFUL;
  if (elements.length === 0) return kind === 'set' ? onScale('empty set', lossless()) : lossless(placeOf('constant'));
  const element = to.element();
  const fits = elements.map((value) => (kind === 'set' ? fitMember : fitValue)(value, element, module));
  if (!fits.every((fit) => fit !== undefined)) return undefined;
  if (fits.some(({ unsure }) => unsure)) return { ...fits.reduce(worse, EQUAL), unsure: true };
  if (!fits.every(isAccepted)) return DOUBTFUL;
  const place = fits.reduce((worst, fit, i) => Math.max(worst, placeOf(needOf(elements[i] as Value, fit, element))), 0);
  return kind === 'open' ? { inner: fits.reduce(worse), ...lossless(place) } : lossless(place);
}

function fitsVarRec({ type, isType }: Value): boolean {
  return isType || !(type.kind === 'enum' || type.kind === 'set' || isRecord(type));
}

/** A set holds AnsiChars, and no number beyond 255. */
function fitMember(value: Value, element: Type, module: Module): Fit | undefined {
  const { type } = value;
  const ordinal = ordinalOf(value);
  if (type.kind === 'integer' && ordinal !== undefined && (ordinal < 0n || ordinal > 255n)) return DOUBTFUL;
  if (type.kind !== element.kind || (type.kind !== 'char' && type.kind !== 'enum'))
    return fitValue(value, element, module);
  const bounds = boundsOf(element);
  const isHeld = ordinal !== undefined && bounds !== undefined && bounds.min <= ordinal && ordinal <= bounds.max;
  if (type.kind === 'char') return isHeld || type.size === 1 ? EXACT : { ...EXACT, level: LEVEL.lossy };
  const fit = fitValue(value, element, module);
  return fit && isHeld ? EXACT : fit;
}

function needOf(value: Value, { level }: Fit, element: Type): Need {
  const { type, constant, isCast, isType } = value;
  if (type.kind === 'char' && element.kind === 'string' && isWide(type.size, element)) return 'character';
  if (level > LEVEL.variant) return 'narrowing';
  if (level === LEVEL.variant) return 'variant';
  const isLongConstant =
    constant !== undefined && type.kind === 'integer' && element.kind === 'integer' && type.size === 8;
  if (level > EQUAL.level && !isLongConstant) return 'widening';
  if ((constant === undefined && !isType) || (isCast && level === EXACT.level)) return 'exact';
  if (type.kind === 'float') return 'real';
  return type.kind === 'string' || (type.kind === 'char' && element.kind === 'char' && element.size === 2)
    ? 'exact'
    : 'constant';
}

function isWide(size: number, { format }: Type & { kind: 'string' }): boolean {
  return format === (size === 2 ? 'unicode' : 'ansi');
}
