// Names that the running program or the linker needs, though no Pascal code spells them there.
import type { Location } from '../../base/location.ts';
import { type DeclaredSymbol, type Index, type IndexedUnit, isDirective, type Use } from '../../indexer/index.ts';
import { displayPath } from '../targets/files.ts';

/** A library's containers take type information too, but only these turn it into names. */
const NAMING_LIBRARIES = /(^|\.)(rtti|typinfo|json|serializers)$/i;
const MAY_LINK = /\$L(?:INK)?\s/i;
const FOREIGN_CONVENTIONS = ['cdecl', 'stdcall', 'winapi'];

/** Where the values of the enumeration that holds this one are turned into their names, or found by them. */
export async function reflectionsOf(index: Index, value: DeclaredSymbol): Promise<Use[]> {
  if (value.kind !== 'enumValue' || !value.parent) return [];
  const usesOf = async (id: string): Promise<Use[]> => {
    const file = index.units.declaring(id)[0]?.file ?? '';
    const units = index.units.dependentsOf(file).filter(({ origin }) => origin === 'own');
    return (await index.uses.of([id], units)).filter(({ role }) => role === 'reflection');
  };
  const byParameter = new Map<string, boolean>();
  const isReflected = async (start: string): Promise<boolean> => {
    const parameters = new Set([start]);
    for (const id of parameters) {
      const [unit] = index.units.declaring(id);
      const isOwn = unit?.origin === 'own';
      if (!isOwn && NAMING_LIBRARIES.test(unit?.name ?? '')) return true;
      for (const { receiverId } of isOwn ? await usesOf(id) : []) {
        if (receiverId === undefined) return true;
        parameters.add(receiverId);
      }
    }
    return false;
  };
  const found: Use[] = [];
  for (const use of await usesOf(value.parent.id)) {
    const { receiverId: through } = use;
    if (through !== undefined && !byParameter.has(through)) byParameter.set(through, await isReflected(through));
    if (through === undefined || byParameter.get(through)) found.push(use);
  }
  return found;
}

const linkedObjects = new WeakMap<IndexedUnit['scan'], Location[]>();

/** In any branch, since each platform has its own objects. */
function objectsLinkedBy(index: Index, { scan }: IndexedUnit): Location[] {
  const linked =
    linkedObjects.get(scan) ??
    scan.files.flatMap((file) => {
      if (!MAY_LINK.test(index.files.text(file).text)) return [];
      return index.files
        .tokens(file, ['directive'])
        .filter((token) => isDirective(token, 'l', 'link') && token.directive?.operand)
        .map(({ line, column }) => ({ file, line, column }));
    });
  linkedObjects.set(scan, linked);
  return linked;
}

/**
 * The directive that links an object file which may refer to the routine or variable. Delphi resolves an object's names
 * in the unit that links it, so any symbol of that unit may be meant, and those of its used units that look made for C.
 */
export function objectThatMayUse(index: Index, symbol: DeclaredSymbol, unit: IndexedUnit): Location | undefined {
  if (symbol.parent || (symbol.kind !== 'routine' && symbol.kind !== 'variable')) return undefined;
  const isForC =
    symbol.name.key.startsWith('_') ||
    (symbol.kind === 'routine' && FOREIGN_CONVENTIONS.some((word) => symbol.hasDirective(word)));
  const users = isForC && !symbol.module.interface ? index.units.usersOf(unit.file) : [];
  const linking = [unit, ...users].find((one) => one.origin !== 'builtin' && objectsLinkedBy(index, one).length > 0);
  return linking && objectsLinkedBy(index, linking)[0];
}

export function linkedObjectCaveat(index: Index, symbol: DeclaredSymbol, unit: IndexedUnit): string | undefined {
  const linked = objectThatMayUse(index, symbol, unit);
  return linked && `an object that ${displayPath(index, linked.file)}:${linked.line} links may use it`;
}
