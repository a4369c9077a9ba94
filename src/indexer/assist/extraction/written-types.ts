// The type of a local variable as text, and whether that text means the same outside the routine.

import { lookUp, type Scope } from '../../bind/lookup/scopes.ts';
import { stringTypeOf } from '../../bind/symbols/builtins.ts';
import { isLocal, type VariableSymbol } from '../../bind/symbols/symbols.ts';
import { describeType } from '../../bind/types/describe.ts';
import { typeOfSymbol } from '../../bind/types/resolve-types.ts';
import type { Type } from '../../bind/types/types.ts';
import type { Name, TypeNode } from '../../syntax/tree.ts';
import { leadingNamesIn, typeAsWritten } from '../written-names.ts';
import { holds } from './bound-code.ts';
import { Obstacle } from './model.ts';
import type { Selection } from './selection.ts';

export interface WrittenType {
  text: string;
  /** A parameter or a result may be declared with it. */
  isNamed: boolean;
  /** Other configurations may declare the variable otherwise. */
  isConditional: boolean;
  /** Whether its names mean the same at a place. */
  isKnownAt(scope: Scope, at: number): boolean;
}

function nodeOf({ code }: Selection, variable: VariableSymbol): TypeNode | undefined {
  const declares = (name: Name | undefined): boolean => name?.at === variable.name.at;
  if (variable.typeNode) return variable.typeNode;
  if (variable.implied) {
    const frame = code.nodes.findLast(
      (node) => (node.kind === 'routine' || node.kind === 'anonymous') && holds(node, variable.name.at),
    );
    const first = variable.parent?.kind === 'routine' ? variable.parent.node.result : undefined;
    return (frame && 'result' in frame ? frame.result : undefined) ?? first;
  }
  for (const node of code.nodes) {
    if (node.kind === 'inlineVar' && node.names.some(declares)) return node.type;
    const counter = (node.kind === 'for' || node.kind === 'forIn') && node.variable;
    if (counter && counter.kind === 'declared' && declares(counter.name)) return counter.type;
    const handler = node.kind === 'try' && node.handlers?.find((one) => declares(one.variable));
    if (handler) return handler.type;
  }
  return undefined;
}

/** For a type that the source does not spell. Throws Obstacle. */
export function inferredType(selection: Selection, type: Type, name: Pick<Name, 'text' | 'at'>): WrittenType {
  const { symbol } = type;
  if (type.kind === 'unknown' || !(type.name ?? symbol ?? type.kind === 'typeParameter'))
    throw new Obstacle('type-unwritable', name.at, name.text);
  const isGeneric = (symbol?.typeParameters.length ?? 0) > 0;
  const needsKeyword = isGeneric && selection.code.module.dialect.isNativeMode;
  const owners: string[] = [];
  for (let outer = symbol?.parent; outer?.kind === 'type'; outer = outer.parent) owners.unshift(`${outer.name.text}.`);
  const isKnownAt = (scope: Scope, at: number): boolean => {
    if (!symbol || symbol.parent) return !symbol || !isLocal(symbol);
    const options = { at, typesOnly: true, arity: symbol.typeParameters.length };
    return lookUp(symbol.name, scope, options).found[0]?.symbol.id === symbol.id;
  };
  const plain = type === stringTypeOf(selection.code.module.dialect) ? 'string' : undefined;
  const text = plain ?? `${needsKeyword ? 'specialize ' : ''}${type.name ? '' : owners.join('')}${describeType(type)}`;
  return { text, isNamed: true, isConditional: false, isKnownAt };
}

/** Throws Obstacle. */
export function writtenTypeOf(selection: Selection, variable: VariableSymbol): WrittenType {
  const { code, text, written } = selection;
  const node = nodeOf(selection, variable);
  const type = typeOfSymbol(variable);
  if (!node && type.kind === 'untyped') return { text: '', isNamed: true, isConditional: false, isKnownAt: () => true };
  if (!node) return inferredType(selection, type, variable.name);
  const isOpenArray = node.kind === 'array' && variable.kind === 'parameter';
  const home = variable.scope;
  const isKnownAt = (scope: Scope, at: number): boolean =>
    leadingNamesIn(node).every(({ name, arity, typesOnly }) => {
      const [here, there] = [lookUp(name, home, { arity, typesOnly }), lookUp(name, scope, { arity, typesOnly, at })];
      const meant = here.found[0]?.symbol;
      if (meant)
        return (
          meant.id === there.found[0]?.symbol.id ||
          (meant.kind === 'typeParameter' && meant.parent?.id === selection.routine?.id)
        );
      // A unit without source may declare it, and the interface does not see those of the implementation.
      const isSeen = ({ entry, module }: ReturnType<typeof code.module.imports>[number]): boolean =>
        (module !== undefined && !module.facts.partial) ||
        scope.module.imports().some((one) => one.entry.name === entry.name);
      return name.at < (code.module.section.declarations[0]?.start ?? 0) || code.module.imports().every(isSeen);
    });

  return {
    text: typeAsWritten(node, text),
    isNamed: (node.kind === 'named' && !node.codePage) || isOpenArray || (node.kind === 'file' && !node.element),
    isConditional: written.isConditional(node),
    isKnownAt,
  };
}
