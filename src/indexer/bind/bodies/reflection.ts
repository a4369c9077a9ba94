// Records where an enum's value names become text at run time, and where an enum is passed as a type argument.
import { reachableFrom } from '../../../base/collections.ts';
import { describeUse, nameless, record } from '../recorder.ts';
import type { DeclaredSymbol, TypeParameterSymbol } from '../symbols/symbols.ts';
import type { Type } from '../types/types.ts';
import type { Site } from './values.ts';

/**
 * The declarations of the enums and type parameters that a type contains. A class's RTTI leads only to its published
 * properties, which are recorded where they are declared.
 */
function reflectedIn(outermost: Type): Set<DeclaredSymbol> {
  // A generic array type may expand without end, so follow its type arguments instead of its element.
  const types = reachableFrom([outermost], (type) =>
    'element' in type ? (type.generic?.args ?? [type.element()]) : [],
  );
  return new Set(
    types.flatMap(
      (type) =>
        (type.kind === 'enum' ? type.values[0]?.parent : type.kind === 'typeParameter' && type.declaration) || [],
    ),
  );
}

/** With `through`, the use counts only if that type parameter is itself reflected on. */
export function recordReflection(type: Type | undefined, at: number, site: Site, through?: TypeParameterSymbol): void {
  if (!type || !site.recorder) return;
  for (const symbol of reflectedIn(type)) {
    const use = symbol === through ? undefined : record(site, symbol, nameless(at), 'reflection');
    describeUse(use, { implicit: true });
    if (use) use.receiver = through?.id;
  }
}

export function recordGenericReflection(
  parameters: readonly TypeParameterSymbol[],
  args: readonly Type[] | undefined,
  at: number,
  site: Site,
): void {
  for (const [i, parameter] of parameters.entries()) recordReflection(args?.[i], at, site, parameter);
}
