// The bodies that a type's methods lack.

import { distinctBy } from '../../base/collections.ts';
import {
  bodiesOf,
  childrenOf,
  type DeclaredSymbol,
  type Index,
  type IndexedUnit,
  isCode,
  isInterface,
  overriddenBy,
  type RoutineSymbol,
  type TokenBranch,
  tokensOf,
} from '../../indexer/index.ts';
import { bindableInstances } from '../../query/targets/instances.ts';
import { inEachInstance, type Target } from '../../query/targets/target.ts';
import { inactiveCodeBetween, inactiveNames } from '../../query/uses/inactive.ts';
import { restartIfNeeded } from '../../query/variants/needs.ts';
import { needPlaces } from '../../query/variants/places.ts';
import { usesDelphiSyntax } from '../members/collisions.ts';
import { pastAttributes, readHeader } from '../members/fragments.ts';
import { bodyHeader, qualifierOf } from '../members/new-members.ts';
import type { Code } from '../text/code.ts';
import { copyOf } from '../text/copy.ts';
import { extentsOf } from '../text/extent.ts';

export interface NewBody {
  name: string;
  text: string;
  /** The one that its declaration is in. */
  branch: TokenBranch | undefined;
}

export function bodyText(
  declaration: string,
  qualifier: string,
  statements: readonly string[],
  { source, step }: Code,
): string {
  const header = readHeader(pastAttributes(tokensOf(declaration, source.facts.nestedComments).filter(isCode)));
  if (!header) throw new Error(`no header in ${declaration}`);
  return [bodyHeader(declaration, header, qualifier), 'begin', ...statements.map((one) => step + one), 'end;'].join(
    '\n',
  );
}

function methodsIn(type: DeclaredSymbol): RoutineSymbol[] {
  return childrenOf(type).flatMap((member) => {
    if (member.kind === 'type') return methodsIn(member);
    const hasNoCode = member.kind !== 'routine' || member.hasDirective('abstract') || member.hasDirective('external');
    return hasNoCode || !member.owner || isInterface(member.owner) ? [] : member;
  });
}

/** As the IDE writes it. A function is left out, since its result is the user's to choose. */
function statementsFor(method: RoutineSymbol): string[] {
  const callsAncestor =
    method.hasDirective('override') && !method.hasResult && !overriddenBy(method)?.hasDirective('abstract');
  return callsAncestor ? ['inherited;'] : [];
}

/** For the methods of the type and of its nested types that have a body in no configuration. */
export async function missingBodies(index: Index, target: Target): Promise<NewBody[]> {
  const instances = bindableInstances(index, target.id);
  const methods = inEachInstance(index, target, instances).flatMap(({ symbol, unit }) =>
    symbol.kind === 'type' ? methodsIn(symbol).map((method) => ({ method, unit, span: symbol.span })) : [],
  );
  const bodiesIn = (unit: IndexedUnit): string[] =>
    bodiesOf(index.semantics.moduleOf(unit.implementation)).map(({ routine }) => routine.id);
  const implemented = new Set(instances.flatMap(bodiesIn));
  const missing = distinctBy(methods, ({ method }) => method.id).filter(({ method }) => !implemented.has(method.id));
  needPlaces(index, [
    ...('span' in target.symbol ? inactiveCodeBetween(index, target.unit, target.symbol.span) : []),
    ...missing.flatMap(({ method }) => inactiveNames(index, method.name.key, instances)),
  ]);
  restartIfNeeded(index);
  const bodies: NewBody[] = [];
  for (const { method, unit } of missing) {
    const extents = await extentsOf(index, { id: method.id, symbol: method, unit });
    for (const { code, head, tail } of extents) {
      const qualifier = qualifierOf(method.parent as DeclaredSymbol, usesDelphiSyntax(unit));
      const text = bodyText(copyOf(code, head, tail, ''), qualifier, statementsFor(method), code);
      bodies.push({ name: method.name.text, text, branch: code.at(tail).branch });
    }
  }
  return bodies;
}
