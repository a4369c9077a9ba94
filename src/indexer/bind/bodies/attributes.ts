// Attributes: `[Foo(1)]` names FooAttribute if there is one, else Foo, and calls its constructor.
import { dottedNames } from '../../syntax/children.ts';
import type { Attribute, Expression, NamedType } from '../../syntax/tree.ts';
import { lookUpMember } from '../lookup/members.ts';
import { nameless } from '../recorder.ts';
import { resolveNamed } from '../types/resolve-types.ts';
import { isClass } from '../types/types.ts';
import { callRoutines, settleArguments } from './calls.ts';
import { bindOperands, startOf } from './expressions.ts';
import { quietSite, type Site } from './values.ts';

export const ATTRIBUTE_SUFFIX = 'attribute';

function withSuffix(named: NamedType): NamedType {
  const parts = named.parts.map((part, i) =>
    i === named.parts.length - 1 ? { ...part, name: { ...part.name, key: part.name.key + ATTRIBUTE_SUFFIX } } : part,
  );
  return { ...named, parts };
}

/** The first brackets of an interface hold its GUID, unless they name an attribute: then this gives that. */
export function asAttribute(node: Expression, site: Site): Attribute | undefined {
  const parts = dottedNames(node)?.map((name) => ({ name }));
  if (!parts) return undefined;
  const span = { start: node.start, end: node.end };
  const type: NamedType = { kind: 'named', parts, ...span };
  const namesClass = [withSuffix(type), type].some((named) => isClass(resolveNamed(named, quietSite(site.scope))));
  return namesClass ? { type, args: [], ...span } : undefined;
}

export function bindAttributes(attributes: readonly Attribute[] | undefined, site: Site): void {
  for (const { type: named, args: argumentNodes } of attributes ?? []) {
    const suffixed = withSuffix(named);
    const hasSuffix = resolveNamed(suffixed, quietSite(site.scope)).kind !== 'unknown';
    // An attribute that the compiler does not know is no error.
    const findings = site.recorder?.findings.length ?? 0;
    const type = resolveNamed(hasSuffix ? suffixed : named, site);
    site.recorder?.findings.splice(findings);
    const args = bindOperands(argumentNodes, site);
    const starts = argumentNodes.map(startOf);
    const at = named.parts.at(-1)?.name.at ?? 0;
    const { found: candidates, doubt } = lookUpMember(type, { text: 'Create', key: 'create', at }, site.scope);
    const group = {
      kind: 'routines',
      name: nameless(at),
      candidates,
      doubt,
      way: 'attribute',
      implicit: true,
    } as const;
    if (candidates.length > 0) callRoutines(group, args, starts, site);
    else settleArguments(args, starts, undefined, site);
  }
}
