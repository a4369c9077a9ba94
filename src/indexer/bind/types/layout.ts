// The sizes of types.
import type { Compiler } from '../../language/dialect.ts';
import type { Span, StructType as StructNode } from '../../syntax/tree.ts';
import { ANSICHAR, EXTENDED, integerTypeHolding } from '../symbols/builtins.ts';
import type { Module } from '../symbols/module.ts';
import { boundsOf } from './constants.ts';
import { typeOfSymbol } from './resolve-types.ts';
import { type SetType, type StructType, substitute, type Type } from './types.ts';

interface Layout {
  size: number;
  alignment: number;
  isVariantPart?: boolean;
}

/** With the offset of its name in the text. */
type Field = Layout & { at: number };

/** Deeper than real data nests; it stops the recursion on a record that contains itself. */
const MAX_LAYOUT_DEPTH = 32;
const WIDEST_ALIGNMENT = 16;

/** Free Pascal then stores the parts in as few bits as they need. Such a layout is not worked out. */
export function isBitPacked({ packed, start }: Span & Pick<StructNode, 'packed'>, module: Module): boolean {
  if (packed !== 'packed') return packed === 'bitpacked';
  const { bitpacking, mode } = module.switchesAt(start);
  return bitpacking === 'on' || mode === 'macpas';
}

/** Undefined where the size depends on something unknown. */
export function sizeOfType(type: Type, compiler: Compiler): number | undefined {
  return layoutOf(type, compiler, 0)?.size;
}

function layoutOf(type: Type, compiler: Compiler, depth: number): Layout | undefined {
  if (depth > MAX_LAYOUT_DEPTH) return undefined;
  const { pointerSize } = compiler;
  const scalar = (size: number): Layout => ({ size, alignment: Math.min(8, 2 ** Math.ceil(Math.log2(size))) });
  switch (type.kind) {
    case 'integer':
    case 'char':
    case 'boolean':
      return scalar(type.size);
    case 'float': {
      const size = type === EXTENDED ? compiler.extendedSize : type.size;
      // Real48 is stored as three words.
      if (size === 6) return { size, alignment: 2 };
      return size > 8 && pointerSize === 8 ? { size, alignment: WIDEST_ALIGNMENT } : scalar(size);
    }
    case 'enum':
      return enumLayout(type, compiler);
    case 'set':
      return setLayout(type, compiler);
    case 'string':
      return type.format === 'short' ? { size: type.detail + 1, alignment: 1 } : scalar(pointerSize);
    case 'pointer':
    case 'classReference':
      return scalar(pointerSize);
    case 'procedural':
      return {
        size: type.flavor === 'method' || type.flavor === 'nested' ? 2 * pointerSize : pointerSize,
        alignment: pointerSize,
      };
    case 'variant':
      return { size: 8 + 2 * pointerSize, alignment: 8 };
    case 'array': {
      if (!type.index) return type.flavor === 'dynamic' ? scalar(pointerSize) : undefined;
      const bounds = type.isBitPacked ? undefined : boundsOf(type.index);
      const element = layoutOf(type.element(), compiler, depth + 1);
      return bounds && element && { ...element, size: Number(bounds.max - bounds.min + 1n) * element.size };
    }
    case 'struct':
      if (type.structKind === 'object') return undefined;
      return type.structKind === 'record' ? recordLayout(type, compiler, depth) : scalar(pointerSize);
    default:
      return undefined;
  }
}

function enumLayout(type: Type & { kind: 'enum' }, compiler: Compiler): Layout | undefined {
  const bounds = boundsOf(type);
  const [first] = type.values;
  if (!bounds || !first) return undefined;
  const { z, mode } = first.module.switchesAt(first.name.at);
  const byDefault = compiler.family === 'fpc' && !mode?.startsWith('delphi') && mode !== 'tp' ? 4 : 1;
  const least = Number(z) || byDefault;
  const needed = integerTypeHolding(bounds.min, bounds.max)?.size ?? 4;
  const size = Math.max(least, needed);
  return { size, alignment: size };
}

function setLayout(type: SetType, { family, pointerSize }: Compiler): Layout | undefined {
  const element = type.element();
  // `set of Char` is cut down to bytes.
  const bounds = boundsOf(element.kind === 'char' && element.max > 255n ? ANSICHAR : element);
  const { symbol } = type;
  if (!bounds || (family === 'fpc' && !symbol)) return undefined;
  const { packset, mode } = symbol?.module.switchesAt(symbol.name.at) ?? {};
  const packs = family === 'delphi' || packset === '1' || (packset === undefined && /^(delphi|tp)/.test(mode ?? ''));
  if (!packs && Number(packset) > 1) return undefined;
  const bytes = packs ? Number(bounds.max / 8n - bounds.min / 8n) + 1 : bounds.max < 32n ? 4 : 32;
  const fillsRegister = bytes === 3 || (family === 'delphi' && pointerSize === 8 && bytes > 4 && bytes < 8);
  const size = fillsRegister ? 2 ** Math.ceil(Math.log2(bytes)) : bytes;
  return { size, alignment: family === 'delphi' ? 1 : Math.min(pointerSize, 2 ** Math.ceil(Math.log2(size))) };
}

function recordLayout(type: StructType, compiler: Compiler, depth: number): Layout | undefined {
  const { node, members, module } = type.body;
  // The operand is that of `align`.
  if (module.facts.partial || node.operands || isBitPacked(node, module)) return undefined;
  const { a } = module.switchesAt(type.symbol?.name.at ?? members[0]?.name.at ?? 0);
  const limit = node.packed ? 1 : Number(a) || WIDEST_ALIGNMENT;
  const fields: Field[] = [];
  for (const member of members) {
    if (member.kind !== 'field' || member.isClass) continue;
    const field = layoutOf(substitute(typeOfSymbol(member), type.generic), compiler, depth + 1);
    if (!field) return undefined;
    fields.push({ at: member.name.at, ...field });
  }
  const isFreePascal = compiler.family === 'fpc';
  const append = (row: Layout, next: Layout): Layout => {
    // Under an explicit alignment, Free Pascal starts a variant part at a multiple of that.
    const step = isFreePascal && next.isVariantPart && Number(a) ? limit : Math.min(limit, next.alignment);
    const offset = roundUp(row.size, step);
    // In Free Pascal, a packed record keeps the alignment that its fields happen to have in it.
    const kept = isFreePascal ? Math.min(next.alignment, offset & -offset || Infinity) : step;
    return { size: offset + next.size, alignment: Math.max(row.alignment, kept) };
  };
  const { size, alignment } = layOut(fields, node.variantParts?.arms ?? [], append);
  return { size: roundUp(size, Math.min(limit, alignment)), alignment };
}

function roundUp(offset: number, step: number): number {
  return Math.ceil(offset / step) * step;
}

/** Lays the fields out in source order, then the arms of the variant part on top of each other. */
function layOut(
  fields: readonly Field[],
  arms: readonly Span[],
  append: (row: Layout, next: Layout) => Layout,
): Layout {
  const holds = (arm: Span, at: number): boolean => arm.start <= at && at < arm.end;
  const within = (outer: Span): Span[] => arms.filter((arm) => arm !== outer && holds(outer, arm.start));
  const nested = new Set(arms.flatMap(within));
  const fieldsOf = (arm: Span): Field[] => fields.filter(({ at }) => holds(arm, at));
  const variants = arms.filter((arm) => !nested.has(arm)).map((arm) => layOut(fieldsOf(arm), within(arm), append));
  const overlay = {
    isVariantPart: arms.length > 0,
    size: Math.max(0, ...variants.map(({ size }) => size)),
    alignment: Math.max(1, ...variants.map(({ alignment }) => alignment)),
  };
  const fixed = fields.filter(({ at }) => !arms.some((arm) => holds(arm, at)));
  return [...fixed, overlay].reduce(append, { size: 0, alignment: 1 });
}
