// What the form loader can find in a class at run time: its published fields, methods and properties.
import { because, type Cause } from '../../base/messages/causes.ts';
import {
  type DeclaredSymbol,
  heritageOf,
  isClass,
  lineageOf,
  type Module,
  type PropertySymbol,
  redeclarationChain,
  type StructType,
  signatureOf,
  substitute,
  type Type,
  typeOfSymbol,
} from '../../indexer/index.ts';

/** These have no published fields or methods, with or without their source. */
const FORM_BASES = new Set(['tform', 'tframe', 'tdatamodule', 'twebmodule', 'tservice', 'tcustomform']);
/** The built-in declarations give all their published properties, and a component's pseudo-properties are known. */
const PLAIN_BASES = new Set(['tobject', 'tpersistent', 'tcomponent']);
const COMPONENT_PSEUDO_PROPERTIES = new Set(['left', 'top']);

export function asClass(type: Type | undefined): StructType | undefined {
  return type?.kind === 'struct' && isClass(type) ? type : undefined;
}

export function classesOf(type: Type): StructType[] {
  return lineageOf(type).filter((step): step is StructType => asClass(step) !== undefined);
}

export function keyOf(type: Type | undefined): string | undefined {
  return type?.symbol?.name.key;
}

/** The folded names of a class and its ancestors, nearest first, with that of a last ancestor that has no source. */
export function classKeysOf(type: Type): string[] {
  return classesOf(type).flatMap((step) => [keyOf(step) ?? [], step.body.baseNames[0]?.key ?? []].flat());
}

export function hasAncestorNamed(type: Type, key: string): boolean {
  return classesOf(type).some((step) => keyOf(step) === key);
}

/** In a class that can be streamed, what comes before any visibility word is published. */
export function isPublished({ visibility, owner, hasVisibilityWord }: DeclaredSymbol): boolean {
  if (visibility !== 'public') return visibility === 'published';
  return owner !== undefined && !hasVisibilityWord;
}

/** An ancestor without source may well be a TPersistent. */
function hasTypeInfo(type: StructType): boolean {
  return lineageOf(type).some((step) => {
    if (step.kind !== 'struct') return true;
    const { symbol, body } = step;
    return symbol?.name.key === 'tpersistent' || body.module.switchesAt(symbol?.visibleFrom ?? 0).m === 'on';
  });
}

/** It comes before any visibility word, in a class that publishes such members. */
export function isPublishedByDefault({ owner, hasVisibilityWord, kind }: DeclaredSymbol): boolean {
  if (owner?.structKind !== 'class' || kind === 'type' || kind === 'constant') return false;
  return !hasVisibilityWord && hasTypeInfo(owner);
}

/** Nearest first, whatever their visibility. */
export function membersNamed(type: Type, key: string, kind: DeclaredSymbol['kind']): DeclaredSymbol[] {
  return classesOf(type).flatMap(({ body }) => body.named(key).filter((member) => member.kind === kind));
}

export function publishedMember(type: Type, key: string, kind: 'field' | 'routine'): DeclaredSymbol | undefined {
  return membersNamed(type, key, kind).find(isPublished);
}

/** Why the class may have ancestors, and so forms and published members, that the index lacks. */
export function lostAncestry(type: StructType): Cause | undefined {
  const last = lineageOf(type).at(-1);
  if (last?.kind !== 'unknown') return undefined;
  const known = classesOf(type);
  const written = known.at(-1)?.body.baseNames[0];
  if (FORM_BASES.has(written?.key ?? '') || known.some(({ body }) => body.module.facts.partial)) return undefined;
  return because('no-source', written?.text ?? 'an ancestor');
}

/** Why the class may have a published field or method of this name after all. The built-in classes have none. */
export function doubtAboutMember(type: StructType, key: string): Cause | undefined {
  const modules = classesOf(type).flatMap(({ body: { module } }) => (module.facts.partial ? [] : module));
  return lostAncestry(type) ?? modules.map((module) => module.doubtAbout(key)?.cause).find(Boolean);
}

export interface FoundProperty {
  /** The declaration that gives its type, to which all uses count. */
  symbol: PropertySymbol;
  type: Type | undefined;
  /** Why it is only taken to be published. */
  cause: Cause | undefined;
}

/** A member of that name that is not published is unrelated: `Lines.Strings` is data that DefineProperties reads. */
export function publishedProperty(type: Type, key: string): FoundProperty | undefined {
  let partial: StructType | undefined;
  let guess: FoundProperty | undefined;
  for (const step of classesOf(type)) {
    if (step.body.module.facts.partial) partial ??= step;
    const member = step.body.named(key).find((one) => one.kind === 'property');
    if (!member) continue;
    const { symbol = member, owner } = redeclarationChain(member, step).at(-1) ?? {};
    const { result } = signatureOf(symbol);
    const found = { symbol, type: result && substitute(result, owner?.generic), cause: undefined };
    if (isPublished(member)) return found;
    if (partial && !symbol.isIndexed) {
      guess ??= { ...found, cause: because('partly-declared', partial.symbol?.name.text ?? '') };
    }
  }
  return guess;
}

/** Whether the loader is sure to refuse a property that the class does not publish. */
export function refusesProperty(type: StructType, key: string): boolean {
  if (COMPONENT_PSEUDO_PROPERTIES.has(key) || !hasAncestorNamed(type, 'tcomponent')) return false;
  // A built-in class may leave out its override of these two, so it may read any name.
  const mayReadMore = ({ body }: StructType) =>
    body.module.facts.partial ||
    body.module.doubtAbout(key) ||
    body.declares('defineproperties') ||
    body.declares('readstate');
  return classesOf(type).every((step) => PLAIN_BASES.has(keyOf(step) ?? '') || !mayReadMore(step));
}

export function classNamed(module: Module, key: string): StructType | undefined {
  for (const visible of module.visibleModules()) {
    const symbol = visible.named(key).find((one) => one.kind === 'type' && one.typeParameters.length === 0);
    if (symbol?.kind === 'type') return asClass(typeOfSymbol(symbol));
  }
  return undefined;
}

export function classesDeclaredIn(module: Module): StructType[] {
  return module.symbols.flatMap((symbol) => (symbol.kind === 'type' && asClass(symbol.struct)) || []);
}

export function typeOfField(field: DeclaredSymbol | undefined): Type | undefined {
  return field?.kind === 'field' ? typeOfSymbol(field) : undefined;
}

function isItemClass(type: Type | undefined): type is StructType {
  return type !== undefined && keyOf(type) !== 'tcollectionitem' && hasAncestorNamed(type, 'tcollectionitem');
}

/** The class that a collection's indexed properties or type arguments give its items. */
export function declaredItemClass(collection: Type): StructType | undefined {
  for (const step of classesOf(collection)) {
    const indexed = step.body.members.flatMap((member) =>
      member.kind === 'property' && member.isIndexed ? (signatureOf(member).result ?? []) : [],
    );
    const written = heritageOf(step).ancestor?.generic?.args ?? [];
    const item = [...indexed.map((type) => substitute(type, step.generic)), ...written].find(isItemClass);
    if (item) return item;
  }
  return undefined;
}

/** The one item class beside a collection property that publishes all that the items set. */
export function likelyItemClass(property: PropertySymbol, keys: readonly string[]): StructType | undefined {
  const fitting = classesDeclaredIn(property.module).filter(
    (type) => isItemClass(type) && keys.every((key) => publishedProperty(type, key)),
  );
  return fitting.length === 1 ? fitting[0] : undefined;
}
