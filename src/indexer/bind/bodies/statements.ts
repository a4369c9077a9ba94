// Binds statements, and declares what they bring into scope.

import { because } from '../../../base/messages/causes.ts';
import type {
  AnonymousRoutine,
  ExceptionHandler,
  Expression,
  LoopVariable,
  Name,
  Span,
  Statement,
  TypeNode,
} from '../../syntax/tree.ts';
import { WithScope } from '../lookup/members.ts';
import { lookUp, TableScope } from '../lookup/scopes.ts';
import { describeUse, nameless, record, recordUnbound } from '../recorder.ts';
import { VOID } from '../symbols/builtins.ts';
import { addSymbol, declareAll, declareWrittenTypes, type Place } from '../symbols/declare.ts';
import { declareImplied, declareParameters } from '../symbols/headers.ts';
import { type DeclaredSymbol, spanOfName, VariableSymbol } from '../symbols/symbols.ts';
import { counterType, inferredType } from '../types/inference.ts';
import { resolveSignature, resolveType } from '../types/resolve-types.ts';
import { type Type, unknown } from '../types/types.ts';
import { bindAttributes } from './attributes.ts';
import { bindDeclarations, bindWrittenType } from './declarations.ts';
import { enumeratedType } from './enumerators.ts';
import { bindOperand, bindValue, combineOperands, settle } from './expressions.ts';
import { valueOfSearch } from './names.ts';
import { moved, type Site, type Value } from './values.ts';

function siteOfTarget(target: Expression, site: Site): Site {
  let root = target;
  while (root.kind === 'member' || root.kind === 'index') root = root.object;
  if (root === target || root.kind !== 'name') return site;
  for (let context = site.scope.routine; context; context = context.outer)
    if (context.symbol.name.key === root.name.key) return { ...site, assignedFunction: root.name };
  return site;
}

/** The statements of a routine or a main block, which is the `holder`. */
export function bindBody(statements: readonly Statement[], holder: Span, site: Site): void {
  site.recorder?.countingIdentifiers(() => bindStatements(statements, site));
  site.recorder?.observer?.body?.(statements, holder, site);
}

export function bindStatements(statements: readonly Statement[], outer: Site): void {
  const site = statements.some(({ kind }) => kind === 'inlineVar') ? inNewScope(outer) : outer;
  for (const statement of statements) bindStatement(statement, site);
}

function inNewScope(site: Site): Site {
  return moved(site, new TableScope(site.scope));
}

function bindNested(statement: Statement | undefined, site: Site): void {
  if (statement) bindStatement(statement, statement.kind === 'inlineVar' ? inNewScope(site) : site);
}

function bindStatement(node: Statement, site: Site): void {
  if (site.recorder?.wantsStatement(node) === false && node.kind !== 'inlineVar' && node.kind !== 'labelled') return;
  switch (node.kind) {
    case 'block':
      bindStatements(node.body, site);
      break;
    case 'assign': {
      const target = settle(
        bindOperand(node.target, siteOfTarget(node.target, site)),
        site,
        undefined,
        node.operator ? 'modify' : 'write',
      );
      if (node.operator) combineOperands(node.operator, target, bindValue(node.value, site), node.at, site);
      else bindValue(node.value, site, target.type);
      break;
    }
    case 'expression': {
      // An unresolved name that stands as a statement is recorded as a call.
      const { type, use } = settle(bindOperand(node.expression, site), site, VOID);
      if (use && (type.kind === 'unknown' || type.kind === 'variant')) use.role = 'call';
      break;
    }
    case 'if':
      for (const { condition, body } of node.branches) {
        bindValue(condition, site);
        bindNested(body, site);
      }
      bindNested(node.otherwise, site);
      break;
    case 'case':
      bindValue(node.selector, site);
      for (const { labels, body } of node.arms) {
        for (const label of labels) bindValue(label, site);
        bindNested(body, site);
      }
      bindStatements(node.otherwise ?? [], site);
      break;
    case 'while':
      bindValue(node.condition, site);
      bindNested(node.body, site);
      break;
    case 'repeat': {
      const inner = inNewScope(site);
      for (const statement of node.body) bindStatement(statement, inner);
      bindValue(node.condition, inner);
      break;
    }
    case 'for': {
      const first = bindValue(node.from, site);
      const counter = counterType(first, bindValue(node.to, site), site.scope.module);
      bindNested(node.body, bindLoopVariable(node.variable, counter, site));
      break;
    }
    case 'forIn': {
      const element = enumeratedType(bindValue(node.collection, site), node.at, site);
      bindNested(node.body, bindLoopVariable(node.variable, element, site));
      break;
    }
    case 'with': {
      const inside = (outer: Site, target: (typeof node.targets)[number]): Site =>
        moved(outer, new WithScope(outer.scope, bindValue(target, outer)));
      bindNested(node.body, node.targets.reduce(inside, site));
      break;
    }
    case 'try':
      bindStatements(node.body, site);
      for (const handler of node.handlers ?? []) bindHandler(handler, site);
      bindStatements(node.rest, site);
      break;
    case 'raise':
      for (const operand of node.operands) bindValue(operand, site);
      break;
    case 'goto':
    case 'labelled':
      valueOfSearch(lookUp(node.label, site.scope, { labelsOnly: true }), { name: node.label }, site, undefined);
      if (node.kind === 'labelled') bindNested(node.body, site);
      break;
    case 'inlineVar':
      bindInlineVariable(node, site);
      break;
    default:
      for (const name of node.names) bindAssemblerName(name, site);
  }
}

function placeOf(site: Site): Place {
  const { scope, recorder, container } = site;
  const table = scope instanceof TableScope ? scope.table : new Map();
  return { scope, table, list: recorder?.blockSymbols ?? [], parent: container, owner: undefined };
}

function declareVariable(name: Name, type: Type, site: Site): VariableSymbol {
  const place = placeOf(site);
  const symbol = addSymbol(new VariableSymbol('variable', name, undefined, spanOfName(name), place), place);
  symbol.inline = true;
  symbol.type = type;
  record(site, symbol, name, 'declaration');
  return symbol;
}

function bindInlineType(node: TypeNode, site: Site): Type {
  if (site.container) declareWrittenTypes(node, site.container, placeOf(site));
  return bindWrittenType(node, site);
}

function bindInlineVariable(node: Statement & { kind: 'inlineVar' }, site: Site): void {
  bindAttributes(node.attributes, site);
  const written = node.type && bindInlineType(node.type, site);
  const value = node.value && bindValue(node.value, site, written);
  const inferred = value && inferredType(value, site.scope.module);
  for (const name of node.names)
    declareVariable(name, written ?? inferred ?? unknown(because('untyped-variable', name.text)), site);
}

function bindLoopVariable(variable: LoopVariable, element: Type, site: Site): Site {
  if (variable.kind === 'existing') {
    settle(bindOperand(variable.target, site), site, undefined, 'write');
    return site;
  }
  const inner = inNewScope(site);
  declareVariable(variable.name, variable.type ? bindInlineType(variable.type, inner) : element, inner);
  return inner;
}

function bindHandler({ variable, type: typeNode, body }: ExceptionHandler, site: Site): void {
  const type = resolveType(typeNode, site);
  const inner = inNewScope(site);
  if (variable) declareVariable(variable, type, inner);
  bindNested(body, inner);
}

/** Mnemonics and registers look like names, so a match is only a possible use. A field name may follow any register. */
function bindAssemblerName(name: Name, site: Site): void {
  const doubt = { certainty: 'possible', cause: because('in-asm') } as const;
  const found = lookUp(name, site.scope).found.filter(({ symbol }) => symbol.kind !== 'builtin');
  for (const { symbol } of found)
    describeUse(record(site, symbol, name, symbol.kind === 'routine' ? 'call' : 'read', doubt), { way: 'asm' });
  if (found.length === 0) describeUse(recordUnbound(site, name, 'read', 'members', doubt.cause), { way: 'asm' });
}

export function bindAnonymousRoutine(node: AnonymousRoutine, outer: Site): Value {
  const signature = resolveSignature(node, outer);
  const site = inNewScope(outer);
  const place = placeOf(site);
  const span = { start: node.at, end: node.at };
  // The parameter types were resolved in the enclosing scope, where the parameter names cannot hide them.
  for (const [i, symbol] of declareParameters(node, span, place).entries()) {
    symbol.type = signature.parameters[i]?.type;
    symbol.inline = true;
    record(site, symbol, symbol.name, 'declaration');
  }
  site.scope.resultType = signature.result;
  if (signature.result) declareImplied('Result', nameless(node.at), span, signature.result, place);
  const locals: DeclaredSymbol[] = [];
  declareAll(node.body.declarations, { ...place, list: locals });
  place.list.push(...locals);
  bindDeclarations(node.body.declarations, locals, site);
  bindStatements(node.body.statements, site);
  return { type: { kind: 'procedural', flavor: 'reference', signature: () => signature }, isAnonymous: true };
}
