// Lists the symbols of a section, with their members, parameters and locals.
import type { Declaration, RoutineDeclaration, TypeNode } from '../../syntax/tree.ts';
import type { Scope } from '../lookup/scopes.ts';
import { bodyScopeOf, parametersOf } from './headers.ts';
import type { Module } from './module.ts';
import type { DeclaredSymbol, RoutineSymbol } from './symbols.ts';

function writtenIn(node: TypeNode | undefined, module: Module): DeclaredSymbol[] {
  if (!node) return [];
  const type = module.writtenTypes.get(node);
  if (type) return type.kind === 'enum' ? type.values : type.kind === 'struct' ? type.body.members : [];
  if (node.kind === 'pointer') return writtenIn(node.target, module);
  if (node.kind !== 'array' && node.kind !== 'set' && node.kind !== 'file') return [];
  return [...(node.kind === 'array' ? (node.indexes ?? []) : []), node.element].flatMap((part) =>
    writtenIn(part, module),
  );
}

/** The members or values that a declaration writes out. */
export function childrenOf(symbol: DeclaredSymbol): DeclaredSymbol[] {
  const node =
    symbol.kind === 'type' || symbol.kind === 'constant'
      ? symbol.node.type
      : 'typeNode' in symbol
        ? symbol.typeNode
        : undefined;
  return writtenIn(node, symbol.module).filter(({ parent }) => parent === symbol);
}

function withChildren(symbols: readonly DeclaredSymbol[], into: DeclaredSymbol[]): DeclaredSymbol[] {
  for (const symbol of symbols) {
    into.push(symbol);
    withChildren(childrenOf(symbol), into);
  }
  return into;
}

/** Everything that the section declares outside routines, in order. */
export function declarationsOf(module: Module): DeclaredSymbol[] {
  return withChildren(module.symbols, []);
}

export interface RoutineBody {
  routine: RoutineSymbol;
  /** The implementation, which is `routine.node` only where there is no earlier header. */
  node: RoutineDeclaration;
  /** The scope around it. */
  outer: Scope;
}

/** The implementations among some declarations; the nested ones too if asked, each after its holder. */
export function bodiesOf(module: Module, nested = false): RoutineBody[] {
  const bodies: RoutineBody[] = [];
  const collect = (declarations: readonly Declaration[], outer: Scope): void => {
    for (const node of declarations) {
      const routine = node.kind === 'routine' ? module.implemented.get(node) : undefined;
      if (!routine || node.kind !== 'routine') continue;
      bodies.push({ routine, node, outer });
      if (nested && node.body?.declarations.some(({ kind }) => kind === 'routine')) {
        collect(node.body.declarations, bodyScopeOf(node, node.body, routine, outer).scope);
      }
    }
  };
  collect(module.section.declarations, module.scope);
  return bodies;
}

/** What a routine's header and its declaration part declare, though not what its statements do. */
export function localsOf(routine: RoutineSymbol, body: RoutineBody | undefined): DeclaredSymbol[] {
  const locals = body?.node.body ? bodyScopeOf(body.node, body.node.body, routine, body.outer).symbols : [];
  return withChildren([...routine.typeParameters, ...parametersOf(routine), ...locals], []);
}

export function withMembers(symbols: readonly DeclaredSymbol[]): DeclaredSymbol[] {
  return withChildren(symbols, []);
}
