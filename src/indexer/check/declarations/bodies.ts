// Declarations and bodies: each routine has one body, whose header repeats the declaration or leaves its signature out.

import { bindValue } from '../../bind/bodies/expressions.ts';
import { quietSite } from '../../bind/bodies/values.ts';
import type { Scope } from '../../bind/lookup/scopes.ts';
import { headerScope } from '../../bind/symbols/headers.ts';
import { type DeclaredSymbol, qualifiedName, type RoutineSymbol } from '../../bind/symbols/symbols.ts';
import { resolveSignature, signatureOf } from '../../bind/types/resolve-types.ts';
import { isInterface, type Signature } from '../../bind/types/types.ts';
import type { Declaration, Parameter, RoutineDeclaration, StructType } from '../../syntax/tree.ts';
import type { Check } from '../context.ts';
import {
  conventionIn,
  conventionsDiffer,
  headerSpan,
  headerText,
  parametersDiffer,
  resultsDiffer,
} from './comparisons.ts';

function headersDiffer(node: RoutineDeclaration, written: Signature, routine: RoutineSymbol, check: Check): boolean {
  const { module } = check;
  const declared = signatureOf(routine);
  const mustRepeat = module.dialect.isNativeMode;
  const isRenamed = written.parameters.some(
    ({ name }, i) => name.toLowerCase() !== declared.parameters[i]?.name.toLowerCase(),
  );
  const hasParameters =
    mustRepeat ||
    written.parameters.length > 0 ||
    (!check.isDelphi && (routine.hasDirective('overload') || written.result !== undefined));
  // Free Pascal's Delphi mode lets a body add a convention.
  const [own, first] = [conventionIn(node), conventionIn(routine.node)];
  const hasConvention = mustRepeat ? !routine.owner || own : own && (first || check.isDelphi);
  return (
    (hasParameters &&
      ((isRenamed && node.routineKind !== 'operator') || parametersDiffer(written.parameters, declared.parameters))) ||
    ((mustRepeat || written.result !== undefined) && resultsDiffer(written, declared)) ||
    (!!hasConvention && !routine.hasDirective('override') && conventionsDiffer(node, routine, check))
  );
}

function checkDefaults(node: RoutineDeclaration, scope: Scope, routine: RoutineSymbol, check: Check): void {
  const declared = (routine.node.parameters ?? []).flatMap((parameter) => parameter.names.map(() => parameter));
  const written = (node.parameters ?? []).flatMap((parameter) => parameter.names.map(() => parameter));
  for (const [i, { value, names }] of written.entries()) {
    if (!value) continue;
    const { value: first } = declared[i] as Parameter;
    const [one, other] = [bindValue(value, quietSite(scope)), first && bindValue(first, quietSite(routine.scope))];
    const areComparable = typeof one.constant === typeof other?.constant && !one.doubt && !other?.doubt;
    if (!first || (areComparable && !Object.is(one.constant, other?.constant)))
      check.report(value, 'default-differs', names[0]?.text ?? '');
  }
}

/** `node` has a body, and `routine` an earlier header. */
export function checkBodyHeader(node: RoutineDeclaration, routine: RoutineSymbol, check: Check): void {
  const scope = headerScope(node, routine, check.scope);
  if (routine.owner && isInterface(routine.owner)) {
    check.report(node.name, 'interface-with-body', routine.parent?.name.text ?? '');
  } else if (routine.hasDirective('abstract')) {
    check.report(node.name, 'abstract-with-body', qualifiedName(routine));
  } else if (headersDiffer(node, resolveSignature(node, quietSite(scope)), routine, check)) {
    check.report(headerSpan(node), 'header-differs', headerText(routine, signatureOf(routine)));
    // There it is an overload, which leaves the declared routine without its body.
    if (check.dialect.isNativeMode && !routine.owner)
      check.reportIn(routine, routine.name, 'missing-body', routine.name.text);
  } else {
    checkDefaults(node, scope, routine, check);
  }
}

/** Directives that put a routine's code elsewhere. */
const BODILESS = 'abstract external internproc internconst compilerproc syscall weakexternal rtlproc'.split(' ');

function needsBody(routine: RoutineSymbol): boolean {
  const { owner } = routine;
  if (owner && (isInterface(owner) || owner.body.node.isForeign)) return false;
  return !routine.node.body && !BODILESS.some((directive) => routine.hasDirective(directive));
}

/** `implemented` are the routines that have a body in the place where these need theirs. */
export function checkBodiesExist(
  symbols: readonly DeclaredSymbol[],
  implemented: ReadonlySet<RoutineSymbol | undefined>,
  check: Check,
): void {
  for (const symbol of symbols) {
    if (symbol.kind !== 'routine' || implemented.has(symbol) || !needsBody(symbol)) continue;
    if (!check.module.doubtAbout(symbol.name.key))
      check.reportIn(symbol, symbol.name, 'missing-body', qualifiedName(symbol));
  }
}

function isInterfaceNode({ structKind }: StructType): boolean {
  return structKind.endsWith('interface');
}

/** `TFoo = class;` needs its full declaration before the type section ends. */
export function checkForwardTypes(nodes: readonly Declaration[], check: Check): void {
  const open = new Map<string, Declaration & { kind: 'type' }>();
  const report = ({ name }: Declaration & { kind: 'type' }): void =>
    check.report(name, 'forward-unresolved', name.text);
  for (const node of nodes) {
    if (node.kind !== 'type' || node.type.kind !== 'struct' || node.type.isForeign) continue;
    const key = `${node.name.key}<${node.typeParameters?.length}`;
    const forward = open.get(key);
    if (forward && node.type.forward) check.report(node.name, 'redeclared', node.name.text, 'a forward type');
    else if (forward?.type.kind === 'struct' && isInterfaceNode(forward.type) !== isInterfaceNode(node.type))
      check.report(node.name, 'redeclared', node.name.text, `a forward ${forward.type.structKind}`);
    else if (forward && forward.sectionEnd !== node.sectionEnd && !check.dialect.isNativeMode) report(forward);
    if (node.type.forward) open.set(key, node);
    else open.delete(key);
  }
  for (const node of open.values()) if (!check.module.doubtAbout(node.name.key)) report(node);
}
