// Finds the type arguments that reach a Free Pascal generic, and binds its unit again with them. See
// bind/types/templates.ts.

import { keyOf } from '../../../base/hash.ts';
import type { Index } from '../../api/index.ts';
import type { PascalSymbol } from '../../bind/symbols/symbols.ts';
import { typeOfSymbol } from '../../bind/types/resolve-types.ts';
import type { Type } from '../../bind/types/types.ts';
import type { Modules } from '../../graph/modules.ts';
import type { IndexedUnit } from '../../graph/unit-graph.ts';
import type { Store } from '../../store/store.ts';

interface Witness {
  /** Changes whenever the type's meaning does. */
  key: string;
  type: Type;
}

/** Returns the key of the binding to read. `bindPlainly` binds units without this step. */
export async function bindTemplates(
  unit: IndexedUnit,
  index: Index,
  { store, modules }: { store: Store; modules: Modules },
  bindPlainly: (units: readonly IndexedUnit[]) => Promise<void>,
): Promise<string> {
  const { key } = unit.implementation;
  const symbolOf = (id: string): { symbol: PascalSymbol | undefined; declaring: IndexedUnit } => {
    const [declaring = unit] = index.units.declaring(id);
    return { symbol: index.semantics.symbolIn(declaring, id), declaring };
  };

  const witnessesOf = async (start: string): Promise<Witness[]> => {
    const found = new Map<string, Witness>();
    const parameters = new Set([start]);
    for (const parameter of parameters) {
      const { symbol } = symbolOf(parameter);
      const generic = symbol?.kind === 'typeParameter' ? symbol.parent : undefined;
      const users = generic ? index.units.spelling([generic.name.key]) : [];
      await bindPlainly(users);
      const passed = users.flatMap(
        ({ implementation }) => store.bindings.facts(implementation.key).typeArguments ?? [],
      );
      for (const [, id] of passed.filter(([to]) => to === parameter)) {
        const { symbol: argument, declaring } = symbolOf(id);
        if (argument?.kind === 'typeParameter') parameters.add(id);
        const type =
          argument?.kind === 'type' ? typeOfSymbol(argument) : argument?.kind === 'builtin' && argument.value?.type;
        if (type) found.set(id, { key: `${id} ${declaring.implementation.key}`, type });
      }
    }
    return [...found.values()].sort((first, second) => (first.key < second.key ? -1 : 1));
  };

  const witnesses = new Map<string, Witness[]>();
  for (const parameter of store.bindings.facts(key).lateParameters ?? []) {
    const found = await witnessesOf(parameter);
    if (found.length > 0) witnesses.set(parameter, found);
  }
  if (witnesses.size === 0) return key;
  const derived = keyOf(key, ...[...witnesses].flatMap(([id, found]) => [id, ...found.map((witness) => witness.key)]));
  if (!store.bindings.has(derived)) {
    const types = new Map([...witnesses].map(([id, found]) => [id, found.map(({ type }) => type)]));
    modules.bindTemplateAndStore(unit.implementation, derived, types);
  }
  return derived;
}
