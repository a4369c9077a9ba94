// A section without its statements: all that other units, and questions about declarations, need of it.
import type { Declaration, Name, Section, TypeNode } from '../../syntax/tree.ts';

/** The routines' statements must have been deferred. */
export function summaryOf(section: Section): Section {
  return { ...section, blocks: section.blocks.map((block) => ({ ...block, body: [] })) };
}

export function namesOf(node: Declaration): readonly Name[] {
  return 'names' in node ? node.names : 'name' in node ? [node.name] : [];
}

export function writtenTypeOf(node: Declaration): TypeNode | undefined {
  return node.kind === 'type' || node.kind === 'var' || node.kind === 'const' ? node.type : undefined;
}

/** The types that a pointer, array, set or file is written with. */
export function componentsOf(node: TypeNode): readonly TypeNode[] {
  if (node.kind === 'pointer') return [node.target];
  const element = 'element' in node && node.element ? [node.element] : [];
  return node.kind === 'array' && node.indexes ? [...node.indexes, ...element] : element;
}

export interface SectionNames {
  /** The names declared outside routines, and those of nested routines. */
  declared: Set<string>;
  /** The names of the types that its types derive from, implement, extend or alias. */
  bases: Set<string>;
}

/** The key in `bases` for a name under which a method can implement an interface. */
export function asInterfaceMethod(key: string): string {
  return `.${key}`;
}

/** The key in `bases` for the name of an abstract method. */
export function asAbstractMethod(key: string): string {
  return `?${key}`;
}

const IMPLIED_ANCESTORS: Record<string, string[]> = { class: ['tobject'], interface: ['iinterface', 'iunknown'] };
/** Types derive from these without spelling them. */
export const IMPLIED_BASES = [...Object.values(IMPLIED_ANCESTORS).flat(), 'idispatch'];

export function namesIn(section: Section): SectionNames {
  const names: SectionNames = { declared: new Set(), bases: new Set() };
  const addBase = (node: TypeNode | undefined): void => {
    const last = node?.kind === 'named' ? node.parts.at(-1) : undefined;
    if (last) names.bases.add(last.name.key);
  };
  const visitType = (node: TypeNode | undefined): void => {
    if (node?.kind === 'enum') for (const { name } of node.values) names.declared.add(name.key);
    if (node) componentsOf(node).forEach(visitType);
    if (node?.kind !== 'struct') return;
    for (const base of [...node.heritage, node.helperFor]) addBase(base);
    for (const implied of IMPLIED_ANCESTORS[node.structKind] ?? []) names.bases.add(implied);
    for (const member of node.members) {
      visit(member);
      if (member.kind === 'resolution') names.bases.add(asInterfaceMethod(member.implementation.key));
      else if (member.kind === 'routine' && node.structKind.endsWith('interface'))
        names.bases.add(asInterfaceMethod(member.name.key));
      else if (member.kind === 'routine' && member.directives.includes('abstract'))
        names.bases.add(asAbstractMethod(member.name.key));
    }
  };
  const visit = (node: Declaration): void => {
    if (node.kind === 'routine')
      for (const local of node.body?.declarations ?? []) if (local.kind === 'routine') visit(local);
    if (node.kind === 'label') return;
    for (const name of namesOf(node)) names.declared.add(name.key);
    if (node.kind === 'type') addBase(node.type);
    visitType(writtenTypeOf(node));
  };
  for (const node of section.declarations) visit(node);
  return names;
}
