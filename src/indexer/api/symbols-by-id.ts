// Finds the symbol that an id stands for in one instance of its unit, and a routine's body there.

import { cached, remembered } from '../../base/collections.ts';
import { Recent } from '../../base/recent.ts';
import { builtinNamed } from '../bind/symbols/builtins.ts';
import { bodiesOf, localsOf, type RoutineBody, withMembers } from '../bind/symbols/catalog.ts';
import type { Module } from '../bind/symbols/module.ts';
import {
  BUILTIN_ID_PREFIX,
  type DeclaredSymbol,
  isLocal,
  type PascalSymbol,
  type RoutineSymbol,
} from '../bind/symbols/symbols.ts';
import type { Modules } from '../graph/modules.ts';
import type { IndexedUnit } from '../graph/unit-graph.ts';
import type { Work } from '../workspace/scheduling/work.ts';
import type { Engine } from '../workspace/state/engine.ts';
import type { Snapshot } from '../workspace/state/snapshot.ts';

const symbolsByModule = new WeakMap<Module, Map<string | undefined, Map<string, DeclaredSymbol>>>();
const nestedBodiesByModule = new WeakMap<Module, Map<string, RoutineBody>>();
const bodiesByModule = new WeakMap<Module, Map<string, RoutineBody>>();
const blockSymbolsByEpoch = new WeakMap<object, Recent<DeclaredSymbol[]>>();

/** The top-level name that an id starts with, after its unit's prefix. */
const TOP_NAME = /(?<=:)[\w\u0080-\uffff]+/;

/** Looks under the id's top-level name first, as listing a whole interface declares every part of it. */
function declaredIn(module: Module, id: string): DeclaredSymbol | undefined {
  const byTopName = remembered(symbolsByModule, module, () => new Map());
  const among = (name: string | undefined): Map<string, DeclaredSymbol> =>
    cached(byTopName, name, () => {
      const tops = name === undefined ? module.symbols : module.named(name).filter((symbol) => 'parent' in symbol);
      return new Map(withMembers(tops).map((symbol) => [symbol.id, symbol]));
    });
  return among(TOP_NAME.exec(id)?.[0]).get(id) ?? among(undefined).get(id);
}

export class SymbolsById {
  constructor(
    protected readonly engine: Engine,
    protected readonly snapshot: Snapshot,
    protected readonly modules: Modules,
    protected readonly work: Work,
  ) {}

  private occursIn(unit: IndexedUnit, id: string): boolean {
    const { bindings } = this.engine.store;
    const [whole] = bindings.states([unit.implementation.key]);
    return bindings.occurrencesOf([id], whole ? [whole] : this.work.focusedOf(unit)).length > 0;
  }

  /** The symbol with this id as one instance declares it, if it does. Any instance serves for a built-in. */
  symbolIn(unit: IndexedUnit, id: string): PascalSymbol | undefined {
    const declared = this.modules.declarations(unit.interface);
    if (id.startsWith(BUILTIN_ID_PREFIX))
      return builtinNamed(id.slice(BUILTIN_ID_PREFIX.length), declared, unit.interface.length);
    const inInterface = declaredIn(declared, id);
    if (inInterface) return inInterface;
    const implementation = this.modules.declarations(unit.implementation);
    if (id === unit.interface.idPrefix) return implementation.unitSymbol;
    return declaredIn(implementation, id) ?? this.localIn(unit, id);
  }

  private localIn(unit: IndexedUnit, id: string): DeclaredSymbol | undefined {
    const cut = id.lastIndexOf('/');
    const holder = cut < 0 ? undefined : this.symbolIn(unit, id.slice(0, cut));
    const candidates =
      holder?.kind === 'routine'
        ? localsOf(holder, this.bodyIn(unit, holder))
        : holder && 'parent' in holder
          ? [...withMembers([holder]), ...(holder.kind === 'type' ? holder.typeParameters : [])]
          : [];
    const declared = candidates.find((symbol) => symbol.id === id);
    if (declared || !this.occursIn(unit, id)) return declared;
    const bindAgain = (): DeclaredSymbol[] =>
      withMembers(this.modules.blockSymbolsOf(unit.implementation)).flatMap((symbol) =>
        symbol.kind === 'routine' ? [symbol, ...localsOf(symbol, undefined)] : [symbol],
      );
    const recent = remembered(blockSymbolsByEpoch, this.modules.epochOf(this.snapshot), () => new Recent(2));
    return recent.get(unit.implementation.key, bindAgain).find((symbol) => symbol.id === id);
  }

  /** The implementation of a routine in one instance of its unit. */
  bodyIn(unit: IndexedUnit, routine: RoutineSymbol): RoutineBody | undefined {
    const module = this.modules.declarations(unit.implementation);
    // Reaching nested routines resolves the headers around them, which loads the unit's imports.
    const nested = isLocal(routine);
    const byId = (): Map<string, RoutineBody> =>
      new Map(bodiesOf(module, nested).map((body) => [body.routine.id, body]));
    return remembered(nested ? nestedBodiesByModule : bodiesByModule, module, byId).get(routine.id);
  }
}
