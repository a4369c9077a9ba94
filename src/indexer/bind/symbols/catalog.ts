// Lists the symbols of a section, with their members, parameters and locals.
import type { Declaration, Name, RoutineDeclaration, Span, TypeNode } from '../../syntax/tree.ts';
import type { Scope } from '../lookup/scopes.ts';
import { bodyScopeOf, parametersOf } from './headers.ts';
import type { Module } from './module.ts';
import { componentsOf, namesOf } from './summary.ts';
import type { DeclaredSymbol, RoutineSymbol } from './symbols.ts';

function writtenIn(node: TypeNode | undefined, module: Module): DeclaredSymbol[] {
  if (!node) return [];
  const type = module.writtenTypes.get(node);
  if (type) return type.kind === 'enum' ? type.values : type.kind === 'struct' ? type.body.members : [];
  return componentsOf(node).flatMap((part) => writtenIn(part, module));
}

/** The members or enum values that a declaration contains. */
export function childrenOf(symbol: DeclaredSymbol): DeclaredSymbol[] {
  const written = 'typeNode' in symbol ? symbol.typeNode : undefined;
  const node = symbol.kind === 'type' || symbol.kind === 'constant' ? symbol.node.type : written;
  return writtenIn(node, symbol.module).filter(({ parent }) => parent === symbol);
}

export function withMembers(symbols: readonly DeclaredSymbol[], into: DeclaredSymbol[] = []): DeclaredSymbol[] {
  for (const symbol of symbols) {
    into.push(symbol);
    withMembers(childrenOf(symbol), into);
  }
  return into;
}

/** Everything that the section declares outside routines, in order. */
export function declarationsOf(module: Module): DeclaredSymbol[] {
  return withMembers(module.symbols);
}

/** The implementation of a routine. */
export interface RoutineBody {
  routine: RoutineSymbol;
  /** The same as `routine.node` only if the routine has no earlier header. */
  node: RoutineDeclaration;
  /** The scope around it. */
  outer: Scope;
  name: Name;
  /** From its header to its `end;`. */
  span: Span;
  header: Span;
  isExternal: boolean;
  /** Where its block may start: past its header and its local declarations. Undefined without a block. */
  localsEnd: number | undefined;
  /** What its declaration part declares, with the values of its enums. */
  localNames(): Name[];
}

function namesDeclaredBy(node: Declaration): Name[] {
  const values = node.kind === 'type' && node.type.kind === 'enum' ? node.type.values : [];
  return [...namesOf(node), ...values.map(({ name }) => name)];
}

function routineBody(routine: RoutineSymbol, node: RoutineDeclaration, outer: Scope): RoutineBody {
  const { name, start, headerEnd, directives, body } = node;
  return {
    routine,
    node,
    outer,
    name,
    span: node,
    header: { start, end: headerEnd },
    isExternal: directives.includes('external'),
    localsEnd: body && (body.declarations.at(-1)?.end ?? headerEnd),
    localNames: () => (body?.declarations ?? []).flatMap(namesDeclaredBy),
  };
}

/** The routine bodies of a section. With `nested`, each is followed by its nested routines. */
export function bodiesOf(module: Module, nested = false): RoutineBody[] {
  const bodies: RoutineBody[] = [];
  const collect = (declarations: readonly Declaration[], outer: Scope): void => {
    for (const node of declarations) {
      const routine = node.kind === 'routine' ? module.implemented.get(node) : undefined;
      if (!routine || node.kind !== 'routine') continue;
      bodies.push(routineBody(routine, node, outer));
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
  return withMembers([...routine.typeParameters, ...parametersOf(routine), ...locals]);
}

function holdsRoutine({ body }: RoutineDeclaration, matches: (key: string) => boolean): boolean {
  return (body?.declarations ?? []).some(
    (node) => node.kind === 'routine' && (matches(node.name.key) || holdsRoutine(node, matches)),
  );
}

/**
 * The declarations and nested routines whose folded names match. If only one name can, passing it as `key` is faster.
 */
export function symbolsMatchingIn(module: Module, matches: (key: string) => boolean, key?: string): DeclaredSymbol[] {
  const declared = withMembers(key === undefined ? module.symbols : module.symbolsSpelling(key));
  // Declaring nested routines loads the unit's imports, so check the syntax tree for any first.
  const hasNested = module.implemented.size > 0 && bodiesOf(module).some(({ node }) => holdsRoutine(node, matches));
  const nested = (hasNested ? bodiesOf(module, true) : []).flatMap(({ routine }) =>
    routine.parent?.kind === 'routine' ? routine : [],
  );
  return [...declared, ...nested].filter(({ name }) => matches(name.key));
}
