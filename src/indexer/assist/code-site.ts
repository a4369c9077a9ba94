// What a debugger must know of a place in the code: what names mean there, and where an exception would go.
import { bindValue } from '../bind/bodies/expressions.ts';
import { quietSite } from '../bind/bodies/values.ts';
import { lookUpMember, WithScope } from '../bind/lookup/members.ts';
import { redeclarationChain } from '../bind/lookup/properties.ts';
import { lookUp, type Scope } from '../bind/lookup/scopes.ts';
import { bodiesOf } from '../bind/symbols/catalog.ts';
import { bodyScopeOf } from '../bind/symbols/headers.ts';
import type { Module } from '../bind/symbols/module.ts';
import type { DeclaredSymbol, PascalSymbol, RoutineSymbol } from '../bind/symbols/symbols.ts';
import { resolveType } from '../bind/types/resolve-types.ts';
import { type Code, descendantsOf, lastKeyOf } from '../syntax/children.ts';
import type { Expression, MainBlock, Name, Span, Statement } from '../syntax/tree.ts';
import { type Formula, formulaOf } from './formula.ts';

/** A `finally` part, or one handler of an `except` part. */
interface Guard {
  isFinally: boolean;
  /** The folded name of the class that it takes. Undefined if it takes all. */
  classKey: string | undefined;
  /** It may pass the exception on, with a bare `raise`. */
  raisesAgain: boolean;
  /** Its first statement, or where the code goes on if it has none. */
  at: number;
  /** Where its `try` starts. */
  statement: number;
  /** Its `try` is the last statement of a program. */
  isLastResort: boolean;
}

export interface CodeSite {
  /** The innermost one. Outside all routines, it is the kind of block, if it is in one. */
  holder: RoutineSymbol | MainBlock['kind'] | undefined;
  /** The offset of the holder's first statement, or of its `end`. */
  firstStatement: number;
  /** The folded names of its parameters, as the body spells them. */
  parameters: string[];
  /** All that the holder does, if it only returns an expression. */
  result: Formula | undefined;
  /** Those that an exception raised here would meet in the holder, in order. */
  guards: Guard[];
  /** The `on E: ...` handlers around it, innermost first. `at` is that of their guard. */
  handlers: { key: string; at: number }[];
  /** The targets of `with` around it, innermost first. `declares` is undefined where the target's type is unknown. */
  withs: { formula: Formula; declares(key: string): boolean | undefined }[];
  /** What a name means apart from `withs`. */
  lookUp(key: string): PascalSymbol | undefined;
}

type Try = Statement & { kind: 'try' };

function overlaps(first: Span | undefined, second: Span): boolean {
  return first !== undefined && first.start < second.end && second.start < first.end;
}

function firstAt(statements: readonly (Statement | undefined)[], otherwise: number): number {
  const [first] = statements;
  if (first?.kind === 'block' || first?.kind === 'try' || first?.kind === 'repeat')
    return firstAt(first.body, first.start);
  return first?.start ?? otherwise;
}

function guardsOf(node: Try, scope: Scope, isLastResort: boolean): Guard[] {
  const guard = (body: readonly (Statement | undefined)[], classKey?: string): Guard => ({
    isFinally: node.isFinally === true,
    classKey,
    raisesAgain: [...descendantsOf(body).keys()].some((one) => one.kind === 'raise' && one.operands.length === 0),
    at: firstAt(body, node.end - 1),
    statement: node.start,
    isLastResort,
  });
  const named = (node.handlers ?? []).map(({ type, body }) =>
    guard([body], (resolveType(type, quietSite(scope)).symbol ?? type.parts.at(-1))?.name.key),
  );
  return named.length > 0 && node.rest.length === 0 ? named : [...named, guard(node.rest)];
}

function resultOf([only, another]: readonly Statement[], routine: RoutineSymbol): Expression | undefined {
  if (another) return undefined;
  if (only?.kind === 'assign' && only.target.kind === 'name' && !only.operator)
    return ['result', routine.name.key].includes(only.target.name.key) ? only.value : undefined;
  const call = only?.kind === 'expression' ? only.expression : undefined;
  return call?.kind === 'call' && lastKeyOf(call) === 'exit' ? call.args[0] : undefined;
}

function bareSite(scope: Scope, at: number): CodeSite {
  const find = (key: string): PascalSymbol | undefined => lookUp({ text: key, key, at }, scope).found[0]?.symbol;
  const lists = { parameters: [], guards: [], handlers: [], withs: [] };
  return { holder: undefined, firstStatement: at, result: undefined, lookUp: find, ...lists };
}

function withsAmong(around: readonly Code[], span: Span, outer: Scope, text: string): CodeSite['withs'] {
  let scope = outer;
  const targets = around.flatMap((node) => (node.kind === 'with' && overlaps(node.body, span) ? node.targets : []));
  const withs = targets.map((target) => {
    const value = bindValue(target, quietSite(scope));
    scope = new WithScope(scope, value);
    const declares = (key: string): boolean | undefined => {
      const name: Name = { text: key, key, at: span.start };
      return value.type.kind === 'unknown' ? undefined : lookUpMember(value.type, name, outer).found.length > 0;
    };
    return { formula: formulaOf(target, text), declares };
  });
  return withs.reverse();
}

/** The module must have the statements of the routine around the span, which is one line's. */
export function codeSiteIn(module: Module, text: string, span: Span): CodeSite {
  const body = bodiesOf(module, true).findLast((each) => each.node.body && overlaps(each.span, span));
  const block = module.section.blocks.find((each) => overlaps(each, span));
  const code = body?.node.body;
  const scope = code ? bodyScopeOf(body.node, code, body.routine, body.outer).scope : module.scope;
  const site = bareSite(scope, Math.max(span.start, body?.localsEnd ?? 0));
  const statements = code?.statements ?? block?.body;
  if (!statements) return site;

  const around = [...descendantsOf(statements).keys()].filter((node) => overlaps(node, span));
  const tries = around.filter((node) => node.kind === 'try').reverse();
  const result = body && resultOf(statements, body.routine);
  const parameters = body?.node.parameters ?? body?.routine.node.parameters ?? [];
  return {
    holder: body?.routine ?? block?.kind,
    firstStatement: firstAt(statements, (body?.span ?? (block as Span)).end - 2),
    parameters: parameters.flatMap(({ names }) => names.map(({ key }) => key)),
    result: result && formulaOf(result, text),
    guards: tries.flatMap((node) =>
      node.body.some((one) => overlaps(one, span))
        ? guardsOf(node, scope, block?.kind === 'main' && node === statements.at(-1))
        : [],
    ),
    handlers: tries.flatMap(({ handlers = [], end }) =>
      handlers.flatMap(({ variable, body: handler }) =>
        variable && overlaps(handler, span) ? { key: variable.key, at: firstAt([handler], end - 1) } : [],
      ),
    ),
    withs: withsAmong(around, span, scope, text),
    lookUp: site.lookUp,
  };
}

/** A constant's value, or a property's `read` clause with its `index`, and the place where they are written. */
export function definitionOf(
  symbol: DeclaredSymbol,
  textOf: (symbol: DeclaredSymbol) => string,
): { formula: Formula; specifier: Formula | undefined; site: CodeSite } | undefined {
  const chain = symbol.kind === 'property' ? redeclarationChain(symbol, symbol.owner).map((one) => one.symbol) : [];
  const [reading, indexed] = (['read', 'index'] as const).map((clause) => chain.find(({ node }) => node[clause]));
  const [declaring, value] = symbol.kind === 'constant' ? [symbol, symbol.node.value] : [reading, reading?.node.read];
  if (!declaring || !value) return undefined;
  const specifier = indexed?.node.index && formulaOf(indexed.node.index, textOf(indexed));
  return { formula: formulaOf(value, textOf(declaring)), specifier, site: bareSite(declaring.scope, value.start) };
}
