// Records where the names of an enumeration's values become text at run time, and where it goes into a generic.
import { describeUse, nameless, record } from '../recorder.ts';
import type { DeclaredSymbol, TypeParameterSymbol } from '../symbols/symbols.ts';
import type { Type } from '../types/types.ts';
import type { Site } from './values.ts';

/**
 * The declarations that write out an enumeration within a type, and the type parameters in it.
 * A class's type information leads only to its published properties, which are recorded where they are declared.
 */
function reflectedIn(outermost: Type): Set<DeclaredSymbol> {
  const found = new Set<DeclaredSymbol>();
  const seen = new Set<Type>();
  const queue = [outermost];
  for (const type of queue) {
    const holder = type.kind === 'enum' ? type.values[0]?.parent : type.kind === 'typeParameter' && type.declaration;
    if (holder) found.add(holder);
    if ((type.kind !== 'set' && type.kind !== 'array') || seen.has(type)) continue;
    seen.add(type);
    // A generic array may hold ever larger versions of itself.
    queue.push(...(type.generic?.args ?? [type.element()]));
  }
  return found;
}

/** With `through`, the names are needed only if that type parameter's are. */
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
