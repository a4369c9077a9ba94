// The sizes of types.
import type { Compiler } from '../../language/dialect.ts';
import type { Span } from '../../syntax/tree.ts';
import { EXTENDED, INTEGER_TYPES } from '../symbols/builtins.ts';
import { boundsOf } from './constants.ts';
import { typeOfSymbol } from './resolve-types.ts';
import { type SetType, type StructType, substitute, type Type } from './types.ts';

interface Layout {
  size: number;
  alignment: number;
}

/** Deeper than real data nests; it stops the recursion on a record that contains itself. */
const MAX_LAYOUT_DEPTH = 32;
const WIDEST_ALIGNMENT = 16;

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
      return { size: type.flavor === 'method' ? 2 * pointerSize : pointerSize, alignment: pointerSize };
    case 'variant':
      return { size: 8 + 2 * pointerSize, alignment: 8 };
    case 'array': {
      if (!type.index) return type.flavor === 'dynamic' ? scalar(pointerSize) : undefined;
      const bounds = boundsOf(type.index);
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
  const least = z === 'on' ? 4 : Number(z) || byDefault;
  const needed = INTEGER_TYPES.find(({ min, max }) => min <= bounds.min && bounds.max <= max)?.size ?? 4;
  const size = Math.max(least, needed);
  return { size, alignment: size };
}

function setLayout(type: SetType, { family, pointerSize }: Compiler): Layout | undefined {
  const bounds = boundsOf(type.element());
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
  if (module.facts.partial) return undefined;
  const { a } = module.switchesAt(type.symbol?.name.at ?? members[0]?.name.at ?? 0);
  const limit = node.packed || a === 'off' ? 1 : Number(a) || WIDEST_ALIGNMENT;
  const fields = new Map<number, Layout>();
  for (const member of members) {
    if (member.kind !== 'field' || member.isClass) continue;
    const field = layoutOf(substitute(typeOfSymbol(member), type.generic), compiler, depth + 1);
    if (!field) return undefined;
    fields.set(member.name.at, { size: field.size, alignment: Math.min(limit, field.alignment) });
  }
  const { size, alignment } = layOut([...fields], node.variantParts?.arms ?? []);
  return { size: roundUp(size, alignment), alignment };
}

function roundUp(offset: number, step: number): number {
  return Math.ceil(offset / step) * step;
}

/** Lays the fields out in source order, then the arms of the variant part on top of each other. */
function layOut(fields: readonly [number, Layout][], arms: readonly Span[]): Layout {
  const holds = (arm: Span, at: number): boolean => arm.start <= at && at < arm.end;
  const within = (outer: Span): Span[] => arms.filter((arm) => arm !== outer && holds(outer, arm.start));
  const nested = new Set(arms.flatMap(within));
  const variants = arms
    .filter((arm) => !nested.has(arm))
    .map((arm) =>
      layOut(
        fields.filter(([at]) => holds(arm, at)),
        within(arm),
      ),
    );
  const overlay = {
    size: Math.max(0, ...variants.map(({ size }) => size)),
    alignment: Math.max(1, ...variants.map(({ alignment }) => alignment)),
  };
  const fixed = fields.filter(([at]) => !arms.some((arm) => holds(arm, at))).map(([, layout]) => layout);
  return [...fixed, overlay].reduce((row, next) => ({
    size: roundUp(row.size, next.alignment) + next.size,
    alignment: Math.max(row.alignment, next.alignment),
  }));
}
