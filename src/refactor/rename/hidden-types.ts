// Where only a type can stand, the binder looks past other names. The compilers do not, so a rename must not rely on it.
import { type DeclaredSymbol, type Index, localsOf, type PascalSymbol, type Use } from '../../indexer/index.ts';
import { visibleMembers } from './collisions.ts';

/** What a routine or type around an offset declares under the name. */
function declaredBy(index: Index, { unit }: Use, holder: DeclaredSymbol, key: string, at: number): DeclaredSymbol[] {
  if (holder.kind === 'routine') {
    const body = index.semantics.bodyIn(unit, holder);
    // A header's own parameters hide nothing in it.
    const locals = body && at > body.header.end ? localsOf(holder, body) : [];
    return locals.filter(({ name, owner }) => name.key === key && !owner && name.at < at);
  }
  const type = holder.kind === 'type' ? holder.module.writtenTypes.get(holder.node.type) : undefined;
  if (type?.kind !== 'struct' || holder.module.dialect.typeRules === 'fpc') return [];
  return visibleMembers(type, key, at).filter((member) => member.owner !== type || member.span.end <= at);
}

/** The variable, constant, routine or Free Pascal generic that is nearer to this use of a type than the type is. */
export function hiderOf(index: Index, use: Use, type: DeclaredSymbol): PascalSymbol | undefined {
  const { unit, file, line, column, containerId } = use;
  const { key } = type.name;
  const [at] = index.units.offsetsOf(unit, { file, line, column });
  if (at === undefined) return undefined;
  const section = index.semantics.moduleOf(at < unit.implementation.start ? unit.interface : unit.implementation);
  const scopes: (readonly PascalSymbol[])[] = [];
  let holder = containerId === undefined ? undefined : index.semantics.symbolIn(unit, containerId);
  for (; holder && 'parent' in holder && holder.id !== type.parent?.id; holder = holder.parent)
    scopes.push(declaredBy(index, use, holder, key, at));
  for (const module of type.parent ? [] : section.visibleModules())
    scopes.push(module.named(key).filter(({ name }) => module !== section || name.at < at));
  const nearest = scopes.find((namesakes) => namesakes.length > 0) ?? [];
  const isGeneric = (one: PascalSymbol): boolean => one.kind === 'type' && one.typeParameters.length > 0;
  if (section.dialect.typeRules === 'fpc' && !isGeneric(type) && nearest.every(isGeneric)) return nearest[0];
  return nearest.some(({ kind }) => kind === 'type' || kind === 'typeParameter') ? undefined : nearest[0];
}
