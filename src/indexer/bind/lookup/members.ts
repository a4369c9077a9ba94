// Member lookup: the helper, then the type, then its ancestors, with the visibility rules.
import { cached, groupBy, remembered } from '../../../base/collections.ts';
import { because } from '../../../base/messages/causes.ts';
import type { Name } from '../../syntax/tree.ts';
import type { Value } from '../bodies/values.ts';
import type { Doubt } from '../recorder.ts';
import { unseenMembers } from '../symbols/completeness.ts';
import type { Module } from '../symbols/module.ts';
import { type DeclaredSymbol, isInstanceMember, type PascalSymbol } from '../symbols/symbols.ts';
import { derivesFrom, heritageOf, knownLineageOf, lineageOf } from '../types/heritage.ts';
import { systemType } from '../types/resolve-types.ts';
import { instanceTypeOf, type ProceduralType, type StructBody, type StructType, type Type } from '../types/types.ts';
import { nextAncestor, type Sought } from './ancestor-search.ts';
import { FEW, memoizeForLongLists, Scope, Search, type SearchOptions, unitDeclaring } from './scopes.ts';

/** The inside of a type's declaration, or of one of its methods. */
export class MemberScope extends Scope {
  /** `comesFirst` is for the body of one of its own methods, and for the accessors of its properties. */
  constructor(
    parent: Scope,
    readonly type: StructType,
    private readonly comesFirst = false,
  ) {
    super(parent.module, parent);
    this.structs = [type, ...parent.structs];
  }

  override offerTo(search: Search): void {
    if (search.found[0]) return;
    const { type } = this;
    // Its own type parameters, in the scope around this one, outrank what it inherits.
    if (type.generic && type.symbol?.typeParameters.some(({ name }) => name.key === search.key)) return;
    const extended = type.structKind === 'helper' ? heritageOf(type).helperFor : undefined;
    if (!extended) {
      offerMembers(type, search);
      return;
    }
    offerLineage(type, search, extended);
    if (!search.done) offerMembers(extended, search, { skipFirstHelper: true });
  }

  override outrankedBy(search: Search): readonly Scope[] {
    const [found] = search.found;
    if (this.comesFirst || !found) return super.outrankedBy(search);
    const isOutOfReach = this.isOuterTo(search) ? isInstanceMember(found.symbol) : found.owner?.body !== this.type.body;
    return isOutOfReach ? [this.module.scope] : unitDeclaring(search);
  }

  /** A type's own declaration does not see what it inherits, but the types nested in it do. */
  private isOuterTo({ from, at }: Search): boolean {
    if (from.structs[0] !== this.type) return true;
    return this.type.body.node.members.some(({ kind, start, end }) => kind === 'type' && start <= at && at < end);
  }
}

/** The body of a method whose type is not declared, as while its name is being typed. */
export class UnknownOwnerScope extends Scope {
  private readonly doubt: Doubt;

  constructor(parent: Scope, owner: Name) {
    super(parent.module, parent);
    this.doubt = { certainty: 'assumed', cause: because('owner-not-declared', owner.text) };
  }

  override offerTo(search: Search): void {
    search.passUnseen(this.doubt, 'members');
  }
}

export class WithScope extends Scope {
  constructor(
    parent: Scope,
    readonly target: Value,
  ) {
    super(parent.module, parent);
    this.enclosingWith = this;
  }

  override offerTo(search: Search): void {
    if (search.found[0]) return;
    const { type, doubt } = this.target;
    const isLate =
      type.kind === 'typeParameter' && this.module.dialect.lateGenericMembers && type.constraints().length === 0;
    if (type.kind === 'unknown' || isLate) {
      // No type has a member called Self or string, and nested types are rarely inherited.
      if (search.key === 'self' || search.key === 'string') return;
      const certainty = search.typesOnly ? 'assumed' : 'possible';
      const cause = type.kind === 'unknown' ? type.cause : because('is-type-parameter');
      search.passUnseen({ certainty, cause: because('with-target-unknown', cause) }, 'members');
      return;
    }
    offerMembers(instanceTypeOf(type), search);
    if (doubt && search.found[0]) search.passUnseen(doubt);
  }
}

/** A `reference to` type is an interface with a method Invoke, from which other interfaces may derive. */
export function invokedType(type: Type): ProceduralType | undefined {
  const root = lineageOf(type).at(-1);
  return root?.kind === 'procedural' && root.flavor === 'reference' ? root : undefined;
}

/** The procedural type that a value of this type is called as. */
export function callableType(type: Type): ProceduralType | undefined {
  return type.kind === 'procedural' ? type : invokedType(type);
}

export function lookUpMember(type: Type, name: Name, from: Scope, options?: SearchOptions & MemberOptions): Search {
  const search = new Search(name, from, options);
  offerMembers(type, search, options);
  return search.finish();
}

export interface MemberOptions {
  /** Start with the type's own members, as `inherited` in a helper does. */
  skipFirstHelper?: boolean;
  /** The static type of the object, where the search starts further up. */
  receiver?: Type;
}

const valuesByName = memoizeForLongLists((values: readonly PascalSymbol[]) => groupBy(values, ({ name }) => name.key));

function offerMembers(type: Type, search: Search, options?: MemberOptions): void {
  const receiver = options?.receiver ?? type;
  if (type.kind === 'typeParameter') {
    for (const constraint of type.constraints()) if (!search.found[0]) offerMembers(constraint, search);
    if (!search.found[0]) offerMembers(systemType('TObject', search.from.module), search);
    return;
  }
  if (type.kind === 'enum') {
    const values = valuesByName(type.values).get(search.key);
    if (values) search.offer(values);
  }
  const { module } = search.from;
  const mayHaveHelper = type.kind !== 'struct' || helpersIn(module)?.extendNoStruct !== true;
  const sought = (): Sought[] => [search.key, ...(mayHaveHelper ? extendedBodies(module) : [])];
  for (let step: Type | undefined = type; step && !search.done; step = nextAncestor(step, sought)) {
    const isSkipped = step === type && options?.skipFirstHelper;
    const helper = mayHaveHelper && !isSkipped ? activeHelper(step, module, search.at) : undefined;
    if (helper) offerLineage(helper, search, receiver);
    if (!search.done) offerStep(step, search, receiver);
  }
}

function offerLineage(type: StructType, search: Search, receiver: Type): void {
  for (const step of lineageOf(type)) if (!search.done) offerStep(step, search, receiver);
}

const hasOverride = memoizeForLongLists((members: readonly DeclaredSymbol[]) =>
  members.some((member) => member.kind === 'routine' && member.hasDirective('override')),
);

const visibilitiesOf = memoizeForLongLists((members: readonly DeclaredSymbol[]) => ({
  samples: [...new Map(members.map((member) => [member.visibility, member])).values()],
  subsets: new Map<string, readonly DeclaredSymbol[]>(),
}));

/** Returns the same array where possible, so that lookups can share memoized results. */
function accessibleAmong(
  members: readonly DeclaredSymbol[],
  owner: StructType,
  receiver: Type,
  from: Scope,
): readonly DeclaredSymbol[] {
  const isOpen = (member: DeclaredSymbol): boolean => isAccessible(member, owner, receiver, from);
  if (members.length <= FEW) return members.every(isOpen) ? members : members.filter(isOpen);
  const { samples, subsets } = visibilitiesOf(members);
  return cached(subsets, samples.map(isOpen).join(), () => members.filter(isOpen));
}

function offerStep(step: Type, search: Search, receiver: Type): void {
  if (step.kind === 'unknown')
    search.passUnseen({ certainty: 'assumed', cause: because('ancestor-unknown', step.cause) }, 'members');
  if (step.kind !== 'struct') return;
  const namesakes = step.body.table.get(search.key);
  if (namesakes) {
    const open = accessibleAmong(namesakes, step, receiver, search.from);
    search.offer(open, step, receiver);
    if (open.length === 0) search.offerAsLastResort(namesakes, step, receiver);
    // An override leaves the overloads of the method that it replaces callable.
    if (search.done && hasOverride(open)) search.done = !ancestorsOverload(step, search.key);
  }
  if (search.done) return;
  const doubt = unseenMembersOf(step, search.key);
  if (doubt) search.passUnseen(doubt);
}

const overloadsAbove = new WeakMap<StructBody, Map<string, boolean>>();

/** Memoizes the answer for every override on the way, so that a long chain is walked once. */
function ancestorsOverload(type: StructType, key: string): boolean {
  const sought = (): Sought[] => [key];
  const passed: StructBody[] = [type.body];
  let answer = overloadsAbove.get(type.body)?.get(key);
  for (let step = nextAncestor(type, sought); answer === undefined && step; step = nextAncestor(step, sought)) {
    if (step.kind !== 'struct') break;
    const routines = step.body.table.get(key)?.filter((member) => member.kind === 'routine') ?? [];
    if (routines.some((routine) => routine.hasDirective('overload'))) answer = true;
    else if (routines.some((routine) => !routine.hasDirective('override'))) answer = false;
    else if (routines.length > 0) {
      passed.push(step.body);
      answer = overloadsAbove.get(step.body)?.get(key);
    }
  }
  // With no answer the ancestors may still be being resolved, so nothing is cached.
  if (answer !== undefined)
    for (const body of passed) remembered(overloadsAbove, body, () => new Map()).set(key, answer);
  return answer ?? false;
}

/** Why the type may have a member of this name that the index lacks. */
export function unseenMembersOf(type: StructType, key: string): Doubt | undefined {
  const { module } = type.body;
  return module.facts.partial ? unseenMembers(type) : module.doubtAbout(key);
}

function sameUnit(first: Module, second: Module): boolean {
  return first.facts.idPrefix === second.facts.idPrefix;
}

export function isAccessible(member: DeclaredSymbol, owner: StructType, receiver: Type, from: Scope): boolean {
  const { visibility } = member;
  if (visibility === 'public' || visibility === 'published' || visibility === 'automated') return true;
  const strict = visibility === 'strict private' || visibility === 'strict protected';
  if (!strict && sameUnit(member.module, from.module)) return true;
  if (visibility === 'private' || visibility === 'strict private') {
    return from.structs.some(({ body }) => body === owner.body);
  }
  const inside = (struct: StructType): boolean =>
    derivesFrom(struct, owner) ||
    (struct.structKind === 'helper' && derivesFrom(heritageOf(struct).helperFor ?? struct, owner));
  if (from.structs.some(inside)) return true;
  return !strict && knownLineageOf(receiver).some((step) => sameUnit(step.body.module, from.module));
}

interface Helpers {
  all: StructType[];
  byType: Map<Type, StructType[]>;
  /** No helper extends a class or record. Known only after a lookup has resolved them all. */
  extendNoStruct: boolean;
}

const helpersByModule = new WeakMap<Module, Helpers>();

function helpersIn(module: Module): Helpers | undefined {
  let known = helpersByModule.get(module);
  // While a section is still being declared, its list of helpers is incomplete and must not be cached.
  if (!known && module.declared) {
    const all = module.visibleModules().flatMap(({ helpers }) => helpers.toReversed());
    known = { all, byType: new Map(), extendNoStruct: false };
    helpersByModule.set(module, known);
  }
  return known;
}

function extendedBodies(module: Module): StructBody[] {
  const extended = (helpersIn(module)?.all ?? []).map((helper) => heritageOf(helper).helperFor);
  return extended.flatMap((type) => (type?.kind === 'struct' ? type.body : []));
}

/** The last helper in scope for exactly this type. */
export function activeHelper(type: Type, module: Module, at: number): StructType | undefined {
  const known = helpersIn(module);
  if (!known) return undefined;
  let helpers = known.byType.get(type);
  if (!helpers) {
    const extended = known.all.map((helper) => heritageOf(helper).helperFor);
    helpers = known.all.filter((_, i) => extended[i] === type);
    if (!extended.includes(undefined)) known.byType.set(type, helpers);
    known.extendNoStruct = extended.every(
      (one) => one !== undefined && one.kind !== 'struct' && one.kind !== 'unknown',
    );
  }
  return helpers.find(({ body, symbol }) => body.module !== module || (symbol?.visibleFrom ?? 0) <= at);
}
