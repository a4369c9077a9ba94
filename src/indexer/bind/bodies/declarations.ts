// Walks declarations, recording each declared name and each name that they use, and binds routines' bodies.

import { because } from '../../../base/messages/causes.ts';
import { parameterNamesOf } from '../../syntax/children.ts';
import type * as syntax from '../../syntax/tree.ts';
import { resolutionOf } from '../lookup/dispatch.ts';
import { MemberScope } from '../lookup/members.ts';
import { accessorOf, accessorScopeOf, redeclarationChain } from '../lookup/properties.ts';
import { lookUp } from '../lookup/scopes.ts';
import { signatureOfFound } from '../overloads/overloads.ts';
import { describeUse, record, recordUnbound, report } from '../recorder.ts';
import { bodyScopeOf, headerScope, ownersOf, parametersOf, releaseBodyScope } from '../symbols/headers.ts';
import { namesOf } from '../symbols/summary.ts';
import type { DeclaredSymbol, PropertySymbol, RoutineSymbol, TypeParameterSymbol } from '../symbols/symbols.ts';
import { sameParameters } from '../types/compatibility.ts';
import { resolveSignature, resolveType } from '../types/resolve-types.ts';
import type { StructType, Type } from '../types/types.ts';
import { asAttribute, bindAttributes } from './attributes.ts';
import { recordChoice } from './calls.ts';
import { bindOperand, bindValue, settle } from './expressions.ts';
import { recordReflection } from './reflection.ts';
import { bindBody } from './statements.ts';
import { type Access, moved, type Site } from './values.ts';

/** `symbols` are those that the declarations made. */
export function bindDeclarations(
  nodes: readonly syntax.Declaration[],
  symbols: readonly DeclaredSymbol[],
  site: Site,
): void {
  if (nodes.length === 0) return;
  const { recorder, scope } = site;
  const byOffset = new Map<number, DeclaredSymbol>();
  for (const symbol of symbols) byOffset.set(symbol.name.at, symbol);
  for (const node of nodes) {
    // A nested routine's statements may use the one around it without its name.
    const isNested = node.kind === 'routine' && node.body && scope !== scope.module.scope;
    if (!isNested && recorder?.wants(node) === false) continue;
    if (scope === scope.module.scope && recorder?.recalls(node)) continue;
    const declared = namesOf(node).flatMap((name) => byOffset.get(name.at) ?? []);
    const redeclares = node.kind === 'property' && !node.type;
    if (!redeclares) for (const symbol of declared) record(site, symbol, symbol.name, 'declaration');
    bindAttributes(node.attributes, site);
    bindDeclaration(node, declared[0], site);
    recorder?.observer?.declaration?.(node, declared, site);
    if (scope === scope.module.scope) recorder?.handOver();
  }
  recorder?.observer?.declarationList?.(nodes, symbols, site);
}

function bindDeclaration(node: syntax.Declaration, symbol: DeclaredSymbol | undefined, site: Site): void {
  switch (node.kind) {
    case 'const':
    case 'var': {
      const inside = site.container ? site : moved(site, site.scope, symbol);
      const type = node.type && bindWrittenType(node.type, inside);
      if (node.value) bindValue(node.value, inside, type);
      if (node.kind === 'var') bindClauses(node.operands, inside, 'address');
      break;
    }
    case 'type':
      if (symbol?.kind === 'type') {
        const inside = moved(site, symbol.scope, symbol);
        inside.sectionEnd ??= node.sectionEnd;
        bindTypeParameters(node.typeParameters, symbol.typeParameters, 'declaration', inside);
        bindWrittenType(node.type, inside);
      } else {
        const [full] = lookUp(node.name, site.scope, { typesOnly: true, arity: node.typeParameters?.length }).found;
        if (full) record(site, full.symbol, node.name, 'forward');
      }
      break;
    case 'routine':
      bindRoutine(node, symbol?.kind === 'routine' ? symbol : undefined, site);
      break;
    case 'property':
      if (symbol?.kind === 'property') bindProperty(node, symbol, moved(site, site.scope, symbol));
      break;
    case 'resolution':
      bindResolution(node, site);
      break;
    case 'exports':
      for (const entry of node.entries) bindExport(entry, site);
      break;
    default:
  }
}

/** The values after directives and clauses. */
function bindClauses(operands: readonly syntax.Expression[] | undefined, site: Site, access: Access = 'read'): void {
  for (const operand of operands ?? []) {
    const value = bindOperand(operand, site);
    settle(value, site, undefined, value.isVariable ? access : 'read');
  }
}

function bindTypeParameters(
  nodes: readonly syntax.TypeParameter[] | undefined,
  symbols: readonly TypeParameterSymbol[],
  role: 'declaration' | 'implementation',
  site: Site,
): void {
  for (const [i, { name, constraints }] of (nodes ?? []).entries()) {
    const symbol = symbols[i];
    if (symbol) record(site, symbol, name, role);
    // `A, B: TBase` gives both parameters the same nodes.
    if (constraints === nodes?.[i - 1]?.constraints) continue;
    for (const constraint of constraints ?? []) if (typeof constraint !== 'string') resolveType(constraint, site);
  }
}

/** Resolves a type and records its uses, including those in inline enums and structures. */
export function bindWrittenType(node: syntax.TypeNode, site: Site): Type {
  const type = resolveType(node, site);
  bindWrittenParts(node, site);
  return type;
}

function bindWrittenParts(node: syntax.TypeNode, site: Site): void {
  const type = site.scope.module.writtenTypes.get(node);
  if (type?.kind === 'enum') {
    for (const value of type.values) {
      record(site, value, value.name, 'declaration');
      if (value.node.value) bindValue(value.node.value, site);
    }
  } else if (type?.kind === 'struct') {
    bindStruct(type, site);
  } else if (node.kind === 'pointer') {
    bindWrittenParts(node.target, site);
  } else if (node.kind === 'array' || node.kind === 'set' || node.kind === 'file') {
    for (const index of node.kind === 'array' ? (node.indexes ?? []) : []) bindWrittenParts(index, site);
    if (node.element) bindWrittenParts(node.element, site);
  }
}

function bindStruct(type: StructType, site: Site): void {
  const { node, members } = type.body;
  for (const named of node.heritage) resolveType(named, site);
  if (node.helperFor) resolveType(node.helperFor, site);
  const inside = moved(site, new MemberScope(site.scope, type));
  for (const operand of node.operands ?? []) {
    const attribute = type.structKind === 'interface' && asAttribute(operand, site);
    if (attribute) bindAttributes([attribute], site);
    else bindClauses([operand], type.structKind === 'interface' ? site : inside);
  }
  for (const tagType of node.variantParts?.tagTypes ?? []) bindWrittenType(tagType, inside);
  // A case label may share its name with a field, but never refers to the field.
  bindClauses(node.variantParts?.labels, site);
  bindDeclarations(node.members, members, inside);
}

function bindRoutine(node: syntax.RoutineDeclaration, declared: RoutineSymbol | undefined, outer: Site): void {
  const { module } = outer.scope;
  const routine = declared ?? module.implemented.get(node);
  if (!routine) return;
  const isFirstHeader = routine.node === node;
  const scope = isFirstHeader && !node.owner ? routine.scope : headerScope(node, routine, outer.scope);
  const site: Site = { scope, container: routine, recorder: outer.recorder, sectionEnd: undefined };
  const role = isFirstHeader ? 'declaration' : 'implementation';
  if (!isFirstHeader || node.body) record(outer, routine, node.name, 'implementation');
  bindOwners(node, isFirstHeader, site);
  bindTypeParameters(node.typeParameters, routine.typeParameters, role, site);
  const parameters = parametersOf(routine);
  for (const [i, name] of parameterNamesOf(node).entries()) {
    const parameter = parameters[i];
    if (parameter) record(site, parameter, name, role);
  }
  for (const parameter of node.parameters ?? []) bindAttributes(parameter.attributes, site);
  resolveSignature(node, site);
  bindClauses([...(node.message ? [node.message] : []), ...(node.operands ?? [])], site);
  if (!node.body) return;
  const { declarations, statements, deferred } = node.body;
  const body = bodyScopeOf(node, node.body, routine, outer.scope);
  const inside = moved(site, body.scope);
  const namedResult = node.resultName && body.symbols.find(({ name }) => name.at === node.resultName?.at);
  if (namedResult) record(site, namedResult, namedResult.name, 'declaration');
  const locals = body.symbols.filter((symbol) => !('implied' in symbol));
  bindDeclarations(declarations, locals, inside);
  if (site.recorder) bindBody(deferred?.() ?? statements, node, inside);
  releaseBodyScope(node.body, module);
}

function bindOwners(node: syntax.RoutineDeclaration, undeclared: boolean, site: Site): void {
  if (!node.owner) return;
  const { module } = site.scope;
  const owners = ownersOf(node, module);
  for (const { part, symbol } of owners) {
    record(site, symbol, part.name, 'qualifier');
    bindTypeParameters(part.typeParameters, symbol.typeParameters, 'implementation', site);
  }
  const missing = node.owner[owners.length]?.name ?? node.name;
  if (!undeclared || module.doubtAbout(missing.key) || module.interface?.doubtAbout(missing.key)) return;
  const owner = owners.at(-1)?.symbol.name.text;
  if (owner) report(site, missing.at, 'undeclared-method', owner, missing.text);
  else report(site, missing.at, 'undeclared-name', missing.text);
}

function bindProperty(node: syntax.PropertyDeclaration, symbol: PropertySymbol, site: Site): void {
  const typed = redeclarationChain(symbol, symbol.owner).at(-1);
  const root = typed?.symbol ?? symbol;
  const role = root === symbol ? 'declaration' : 'redeclaration';
  if (!node.type) record(moved(site, site.scope, symbol.parent), root, node.name, role);
  const { result } = resolveSignature({ parameters: node.parameters, result: node.type }, site);
  if (symbol.visibility === 'published') recordReflection(typed && signatureOfFound(typed).result, node.name.at, site);
  for (const clause of ['read', 'write', 'stored'] as const) {
    const named = node[clause];
    // The clauses of a built-in property name nothing.
    if (!named || symbol.module.facts.partial) continue;
    const accessor = accessorOf(symbol, clause);
    const access = clause === 'write' ? 'write' : 'read';
    const use =
      accessor && named.kind === 'name'
        ? record(site, accessor, named.name, accessor.kind === 'routine' ? 'address' : access)
        : settle(bindOperand(named, moved(site, accessorScopeOf(symbol))), site, undefined, access).use;
    describeUse(use, { way: 'clause' });
  }
  if (node.index) bindValue(node.index, site);
  for (const operand of node.operands ?? []) bindValue(operand, site, result?.kind === 'set' ? result : undefined);
  for (const implemented of node.implements ?? []) resolveType(implemented, site);
}

function bindResolution(node: syntax.MethodResolution, site: Site): void {
  const interfaceType = resolveType(node.interface, site);
  const [owner] = site.scope.structs;
  const { method, implementation } = owner ? resolutionOf(node, interfaceType, owner) : {};
  const cause = because('resolution-clause-unknown');
  for (const [symbol, name] of [
    [method, node.method],
    [implementation, node.implementation],
  ] as const) {
    const use = symbol ? record(site, symbol, name, 'address') : recordUnbound(site, name, 'address', 'members', cause);
    describeUse(use, { way: 'clause' });
  }
}

function bindExport({ target, parameters, operands }: syntax.ExportsClause['entries'][number], site: Site): void {
  const value = bindOperand(target, site);
  const { pending } = value;
  bindClauses(operands, site);
  if (pending?.kind !== 'routines') {
    settle(value, site, undefined, 'address');
    return;
  }
  const wanted = parameters && resolveSignature({ parameters }, site);
  const matching = pending.candidates.find((found) => wanted && sameParameters(signatureOfFound(found), wanted));
  const candidates = (matching ? [matching] : pending.candidates).map((found) => ({ found }));
  recordChoice({ candidates }, pending.name, 'address', pending.doubt, { way: 'clause' }, site);
}
