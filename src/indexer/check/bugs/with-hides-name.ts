// with-hides-name: a name in a `with` means a member of its target, where a parameter or a local was likely meant.

import { WithScope } from '../../bind/lookup/members.ts';
import { type Found, type Scope, Search } from '../../bind/lookup/scopes.ts';
import type { PascalSymbol, VariableSymbol } from '../../bind/symbols/symbols.ts';
import { sameType } from '../../bind/types/compatibility.ts';
import { describeType } from '../../bind/types/describe.ts';
import { typeOfSymbol } from '../../bind/types/resolve-types.ts';
import { isClass, type Type } from '../../bind/types/types.ts';
import { type Code, lastKeyOf } from '../../syntax/children.ts';
import type { Expression, Name, NameExpression } from '../../syntax/tree.ts';
import { variableKeyOf } from '../flow/meanings.ts';
import { isWrite } from '../flow/steps.ts';
import type { Body } from './body.ts';

/** What the name would mean without the `with` statements, if one of them supplies it. */
function hiddenBy(name: Name, from: Scope): Found | undefined {
  let isSupplied = false;
  for (let scope: Scope | undefined = from; scope && scope !== from.module.scope; scope = scope.parent) {
    const search = new Search(name, from);
    scope.offerTo(search);
    if (search.found[0] && !(scope instanceof WithScope)) return isSupplied ? search.found[0] : undefined;
    isSupplied ||= search.found.length > 0;
  }
  return undefined;
}

function isVariable(symbol: PascalSymbol | undefined): symbol is VariableSymbol {
  return symbol?.kind === 'parameter' || symbol?.kind === 'variable';
}

/** Whether code that is written for the one type compiles with the other. */
function isInterchangeable(first: Type, second: Type): boolean {
  const isNumber = ({ kind }: Type): boolean => kind === 'integer' || kind === 'float';
  return (
    sameType(first, second) ||
    (isNumber(first) && isNumber(second)) ||
    (first.kind === 'string' && second.kind === 'string')
  );
}

/** Whether the code makes the member and the variable the same: `Info.Canvas := Canvas`, `with Columns[Index]`, or a lookup of the target by it. */
function areLinked(node: NameExpression, body: Body): boolean {
  const { key } = node.name;
  const isMember = (one: Expression): boolean => one.kind === 'member' && one.name.key === key;
  const targets = [...body.around(node)].flatMap((one) => (one.kind === 'with' ? one.targets.map(lastKeyOf) : []));
  const givesTarget = (call: Code): boolean => {
    const statement = body.parents().get(call);
    return statement?.kind === 'assign' && targets.includes(lastKeyOf(statement.target));
  };
  const isLink = (use: Code): boolean => {
    const parent = body.parents().get(use);
    if (parent?.kind === 'assign') return isMember(parent.target) || isMember(parent.value);
    if (parent?.kind === 'call' && (lastKeyOf(parent).startsWith('create') || givesTarget(parent))) return true;
    return [...body.around(use)].some((one) => one.kind === 'with' && use.end <= (one.targets.at(-1)?.end ?? 0));
  };
  const isOuter = (one: NameExpression): boolean => one.name.key === key && !body.meanings.found(one)?.owner;
  return body.nodesOf('name').some((one) => one.end <= node.start && isOuter(one) && isLink(one));
}

/** Whether the `with` is there for other members. If all its names hide something, they are what it is for. */
function hasOtherPurpose(node: NameExpression, body: Body): boolean {
  const { table } = body.meanings;
  const search = table.searches.get(node.name);
  return body.nodesOf('name').some(({ name }) => {
    const other = table.searches.get(name);
    if (!other || other.from.enclosingWith !== search?.from.enclosingWith) return false;
    return other.found[0]?.receiver === search?.found[0]?.receiver && !isVariable(hiddenBy(name, other.from)?.symbol);
  });
}

function isLikelyMeant(variable: VariableSymbol, node: NameExpression, body: Body): boolean {
  if (!isInterchangeable(typeOfSymbol(variable), body.meanings.type(node)) || areLinked(node, body)) return false;
  const key = variableKeyOf(variable);
  const accesses = [...(body.accesses().get(key) ?? []), ...body.innerAccessesOf(key)];
  const writes = accesses.filter(({ use }) => isWrite(use));
  const isRead = accesses.some(({ use }) => use.how !== 'assigned');
  const parent = body.parents().get(node);
  if (parent?.kind === 'assign' && parent.target === node) {
    const isOutput = variable.modifier === 'var' || variable.modifier === 'out';
    return writes.length === 0 && (isOutput ? !hasFixedParameters(body) : variable.kind === 'variable' && isRead);
  }
  // A local whose value was read already may have done its work.
  const last = accesses.filter((one) => one.node.start < node.start).sort((a, b) => b.node.start - a.node.start)[0];
  const hasValue = variable.kind === 'parameter' || (last ? last.use.how === 'assigned' : variable.inline === true);
  if (!hasValue) return false;
  const isFixed = hasFixedParameters(body);
  if (!isRead) return !isFixed || hasOtherPurpose(node, body);
  // A variable that has other uses is often hidden on purpose: by a bitmap's Canvas, or by a message's WParam in a hook.
  return !isFixed && !isClass(typeOfSymbol(variable)) && hasOtherPurpose(node, body);
}

/** An override, an event handler or a callback has parameters that it may not need. */
function hasFixedParameters({ routine }: Body): boolean {
  const isHandler = routine?.node.parameters?.[0]?.names[0]?.key === 'sender';
  return routine !== undefined && (routine.isVirtual || isHandler || routine.hasDirective('stdcall'));
}

function isSelfAssignment(node: NameExpression, body: Body): boolean {
  const parent = body.parents().get(node);
  if (parent?.kind !== 'assign' || parent.value !== node || parent.operator) return false;
  return parent.target.kind === 'name' && parent.target.name.key === node.name.key;
}

export function checkWithNames(body: Body): void {
  const { meanings } = body;
  const told = new Set<PascalSymbol>();
  for (const node of body.nodesOf('name')) {
    const search = meanings.table.searches.get(node.name);
    const receiver = search?.from.enclosingWith && meanings.value(node) && search.found[0]?.receiver;
    const hidden = receiver && hiddenBy(node.name, search.from)?.symbol;
    if (!hidden || told.has(hidden)) continue;
    if (!isSelfAssignment(node, body) && !(isVariable(hidden) && isLikelyMeant(hidden, node, body))) continue;
    told.add(hidden);
    const what = hidden.kind === 'parameter' ? 'parameter' : isVariable(hidden) ? 'local' : 'member of Self';
    body.report({ where: node }, 'hidden-by-with', node.name.text, describeType(receiver), what);
  }
}
