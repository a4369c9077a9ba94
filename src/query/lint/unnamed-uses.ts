// What keeps a declaration alive though no code names it: the linker, dispatch, messages and run-time type information.
import {
  childrenOf,
  type DeclaredSymbol,
  foldName,
  heritageOf,
  type Index,
  type IndexedUnit,
  isInterface,
  lineageOf,
  type RoutineSymbol,
  type StructType,
  type Type,
} from '../../indexer/index.ts';
import { isPackage } from '../targets/project-choice.ts';

const EXPORTING_DIRECTIVES = ['public', 'alias', 'export', 'compilerproc'];
const COMPILER_ATTRIBUTES = ['weak', 'unsafe', 'volatile'];
const FOREIGN_CONVENTIONS = ['stdcall', 'safecall', 'cdecl', 'winapi', 'extdecl', 'mwpascal'];
const RTTI_UNIT = /(^|\.)(rtti|rest\.json|json\.serializers)$/;
/** By kind of member, the id suffixes of the RTTI routines that enumerate all members of that kind. */
const RTTI_WALKERS = new Map([
  ['routine', /\b(get(declared)?methods)\b[^/]*$/],
  ['property', /\b(get(declared)?properties|tjsonserializer)\b[^/]*$/],
  ['field', /\b(get(declared)?fields|tjsonserializer|tjson)\b[^/]*$/],
]);

export function usesRtti({ uses }: IndexedUnit): boolean {
  return uses.some(({ name }) => RTTI_UNIT.test(foldName(name)));
}

export function kindsWalkedBy(id: string): string[] {
  return [...RTTI_WALKERS].flatMap(([kind, pattern]) => (pattern.test(id) ? kind : []));
}

/** Whether programs outside the workspace may use what the unit's interface declares. */
export function isInPackage(index: Index, { projects }: IndexedUnit): boolean {
  return projects.some(
    (project) => isPackage(project) || index.units.of(project.roots[0]?.file ?? '')[0]?.kind === 'unit',
  );
}

export function isPrivate({ visibility }: DeclaredSymbol): boolean {
  return visibility === 'private' || visibility === 'strict private';
}

/** Other units can name it. */
export function isExposed(symbol: DeclaredSymbol): boolean {
  const { parent, module } = symbol;
  return !isPrivate(symbol) && (parent ? parent.kind !== 'routine' && isExposed(parent) : !module.interface);
}

/** Whether it has attributes that code may look for at run time. */
export function hasAttributes({ attributes }: DeclaredSymbol): boolean {
  return attributes.some(({ key }) => !COMPILER_ATTRIBUTES.includes(key));
}

/** A class constructor or destructor. */
export function isStartupMethod(symbol: DeclaredSymbol): boolean {
  return symbol.kind === 'routine' && symbol.isNameless && symbol.routineKind !== 'operator';
}

/** Whether it runs, or is found, without any reference to it. */
export function isEntryPoint(symbol: DeclaredSymbol): boolean {
  if (symbol.kind !== 'routine') return !symbol.parent && hasAttributes(symbol);
  if (symbol.owner) return isStartupMethod(symbol);
  const isRegister = symbol.name.key === 'register' && isExposed(symbol);
  return isRegister || symbol.isNameless || EXPORTING_DIRECTIVES.some((word) => symbol.hasDirective(word));
}

/** The class constructors and destructors of a type, and of the types in it. */
export function startupMethodsOf(symbol: DeclaredSymbol): DeclaredSymbol[] {
  return childrenOf(symbol).flatMap((member) =>
    member.kind === 'type' ? startupMethodsOf(member) : [member].filter(isStartupMethod),
  );
}

/** A member that is needed as soon as its type is. */
export function livesWithItsType(symbol: DeclaredSymbol): boolean {
  const { owner, visibility } = symbol;
  if (!owner) return false;
  if (visibility === 'published' || visibility === 'automated' || hasAttributes(symbol)) return true;
  if (owner.structKind === 'dispinterface') return true;
  if (symbol.kind === 'property') return symbol.isRedeclaration || symbol.isDelegate;
  if (symbol.kind !== 'routine') return false;
  return symbol.handlesMessage || symbol.isNameless || (isInterface(owner) && isCalledFromOutside(symbol));
}

function isCalledFromOutside(method: RoutineSymbol): boolean {
  return FOREIGN_CONVENTIONS.some((convention) => method.hasDirective(convention));
}

/** Why an interface that the class lists may have methods that are not seen. */
export function unseenInterfaceOf(type: StructType): string | undefined {
  const isUnseen = (step: Type): boolean =>
    step.kind !== 'struct' || (step.body.module.facts.partial && !step.body.module.isSystem());
  const { interfaces } = heritageOf(type);
  const unseen = interfaces.findIndex((listed) => lineageOf(listed).some(isUnseen));
  return unseen < 0 ? undefined : type.body.baseNames.at(unseen - interfaces.length)?.text;
}
