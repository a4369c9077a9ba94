// Which declarations keep which others alive: by naming them, by dispatch, through a form, or through RTTI.
import {
  bodiesOf,
  type DeclaredSymbol,
  declarationsOf,
  type Index,
  type IndexedUnit,
  interfaceMappings,
  isClass,
  isUnboundId,
  overriddenBy,
  type Role,
  type StructType,
  USE_ROLES,
  unboundId,
} from '../../indexer/index.ts';
import { isPublishedByDefault } from '../forms/published.ts';
import { formBindingsIn } from '../forms/queries.ts';
import { isVariant, merged } from '../targets/instances.ts';
import { meansNothingIndexed } from '../targets/position.ts';
import { isDeclaredElsewhere } from '../variants/declarations.ts';
import { Reachability } from './reachability.ts';
import { isEntryPoint, isExposed, isInPackage, kindsWalkedBy, livesWithItsType, usesRtti } from './unnamed-uses.ts';

/** The root, which leads to the entry points. No symbol has this id. */
export const START = '';

const NEEDING_ROLES: ReadonlySet<Role> = new Set([...USE_ROLES, 'redeclaration', 'creation']);

export interface Declared {
  symbol: DeclaredSymbol;
  unit: IndexedUnit;
}

export function structOf(symbol: DeclaredSymbol): StructType | undefined {
  return symbol.kind === 'type' ? symbol.struct : undefined;
}

/**
 * What must be alive for a match by name alone to refer to this symbol. A helper and an enum are used without being
 * named.
 */
export function holderOf({ parent, owner, kind }: DeclaredSymbol): string | undefined {
  return kind === 'enumValue' || owner?.structKind === 'helper' ? undefined : parent?.id;
}

function symbolsOf(index: Index, unit: IndexedUnit): DeclaredSymbol[] {
  const implementation = index.semantics.moduleOf(unit.implementation);
  const nested = bodiesOf(implementation, true).flatMap(({ routine }) =>
    routine.parent?.kind === 'routine' ? routine : [],
  );
  return [...declarationsOf(index.semantics.moduleOf(unit.interface)), ...declarationsOf(implementation), ...nested];
}

function isOnlyInVariant(index: Index, unit: IndexedUnit, symbol: DeclaredSymbol): boolean {
  const isChosen = index.units.of(unit.file).some(({ standing }) => standing === 'chosen');
  return isVariant(unit) && (!isChosen || isDeclaredElsewhere(index, unit, symbol));
}

export class UseGraph {
  readonly rules = new Reachability();
  /** By id. */
  readonly declared = new Map<string, Declared>();
  /** By id, the declarations in which it is used. */
  readonly users = new Map<string, Set<string>>();
  /** Methods of forms that are published only for the form file's sake. */
  readonly handlers = new Set<string>();
  /** For each name that was not found, the units that spell it. */
  readonly undeclared = new Map<string, IndexedUnit[]>();
  /** The ids that some use was bound to inexactly, past missing source. */
  readonly usedInexactly = new Set<string>();
  /** The ids of the classes that code constructs by name. */
  readonly created = new Set<string>();
  /** Where code goes through all members of one kind by RTTI. */
  readonly rttiWalks: { kind: string; user: string; unit: IndexedUnit }[] = [];
  /** In `var A, B: T`, the uses in T are recorded for A alone. */
  private readonly declaredTogether = new Map<string, DeclaredSymbol[]>();
  private readonly formClasses = new Set<string>();

  private constructor(
    private readonly index: Index,
    /** The judged units that could not be bound. */
    readonly failed: readonly IndexedUnit[],
  ) {}

  /** The declarations of `judged` are checked; the `others` only use them, and count as wholly alive. */
  static async of(index: Index, judged: readonly IndexedUnit[], others: readonly IndexedUnit[]): Promise<UseGraph> {
    const bound = await index.uses.bind([...judged, ...others]);
    const failed = bound.slice(0, judged.length).flatMap(({ unit, failure }) => (failure === undefined ? [] : unit));
    const graph = new UseGraph(index, failed);
    const symbols = judged.map((unit) => ({ unit, all: symbolsOf(index, unit) }));
    for (const { unit, all } of symbols)
      for (const symbol of all) if (!graph.declared.has(symbol.id)) graph.declared.set(symbol.id, { symbol, unit });
    // Only the variants that spell a name in doubt are bound, so the uses of what they alone declare are not all known.
    for (const [id, { symbol, unit }] of graph.declared)
      if (isOnlyInVariant(index, unit, symbol)) graph.rules.add(START, id);
    for (const file of new Set(judged.flatMap((unit) => index.forms.of(unit)).map(({ file }) => file)))
      graph.addForm(file);
    for (const { unit, all } of symbols) graph.addDeclarations(unit, all);
    for (const unit of others) for (const symbol of symbolsOf(index, unit)) graph.addDispatch(symbol);
    for (const unit of [...judged, ...others]) await graph.addUses(unit);
    return graph;
  }

  /** The key of a declaration that is judged, and START for any other. */
  private keyOf(id: string | undefined): string {
    return id !== undefined && this.declared.has(id) ? id : START;
  }

  /** A local declaration counts as part of its routine. */
  private containerKey(id: string | undefined): string {
    let outer = id ?? START;
    while (outer !== START && !this.declared.has(outer)) outer = outer.slice(0, Math.max(0, outer.lastIndexOf('/')));
    return outer;
  }

  private addUse(user: string, target: string): void {
    const users = this.users.get(target) ?? new Set();
    if (!users.has(user)) this.rules.add(user, target);
    this.users.set(target, users.add(user));
  }

  private addDeclarations(unit: IndexedUnit, symbols: readonly DeclaredSymbol[]): void {
    const { rules, index } = this;
    const isPublicApi = isInPackage(index, unit);
    const variables = symbols.filter(({ kind }) => kind === 'variable');
    for (const [first, together] of merged(variables, ({ span }) => String(span.start)))
      this.declaredTogether.set(first.id, together);
    for (const symbol of symbols) {
      const { id, parent, name, owner } = symbol;
      if (isEntryPoint(symbol) || (isPublicApi && isExposed(symbol))) rules.add(START, id);
      if (parent) rules.add(id, parent.id);
      rules.add(unboundId(name.key, 'anything'), id, holderOf(symbol));
      if (owner || symbol.kind === 'enumValue') rules.add(unboundId(name.key, 'members'), id, holderOf(symbol));
      const isDefault = isPublishedByDefault(symbol);
      const isOfForm = parent !== undefined && this.formClasses.has(parent.id);
      if (isDefault && isOfForm && symbol.kind === 'routine' && !livesWithItsType(symbol)) this.handlers.add(id);
      else if (parent && (isDefault || livesWithItsType(symbol))) rules.add(parent.id, id);
      this.addDispatch(symbol);
    }
  }

  private addDispatch(symbol: DeclaredSymbol): void {
    if (symbol.kind === 'routine' && symbol.parent) {
      const base = overriddenBy(symbol);
      if (base) this.addUse(this.keyOf(symbol.id), base.id);
      if (base || symbol.hasDirective('override')) this.addStandIn(base?.id, symbol.id, symbol.parent.id);
    }
    const type = structOf(symbol);
    for (const { method, implementation } of type && isClass(type) ? interfaceMappings(type) : [])
      if (implementation) this.addStandIn(method.id, implementation.id, symbol.id);
  }

  /** `standIn` runs in the place of `called`, so it is alive if that and its own type are. */
  private addStandIn(called: string | undefined, standIn: string, type: string): void {
    const from = this.keyOf(called);
    this.rules.add(from, standIn, this.keyOf(type));
    if (from !== START) this.users.set(standIn, (this.users.get(standIn) ?? new Set<string>()).add(from));
  }

  private async addUses(unit: IndexedUnit): Promise<void> {
    const mayWalk = usesRtti(unit);
    for (const use of await this.index.uses.in(unit)) {
      const { target, role, way } = use;
      if (!NEEDING_ROLES.has(role) || way === 'result') continue;
      if (use.certainty !== 'exact') this.usedInexactly.add(target);
      if (role === 'creation') this.created.add(target);
      for (const kind of mayWalk && !this.declared.has(target) ? kindsWalkedBy(target) : [])
        this.rttiWalks.push({ kind, user: this.containerKey(use.containerId), unit });
      if (meansNothingIndexed(use)) {
        this.undeclared.set(target.slice(1), [...new Set(this.undeclared.get(target.slice(1))).add(unit)]);
      } else if (isUnboundId(target) || this.declared.has(target)) {
        const user = this.containerKey(use.containerId);
        for (const { id } of this.declaredTogether.get(user) ?? [{ id: user }]) this.addUse(id, target);
      }
    }
  }

  /** What a form file names is needed when its class is. */
  private addForm(file: string): void {
    const bindings = formBindingsIn(this.index, file);
    const formClass = this.keyOf(bindings.find(({ as }) => as === 'class')?.target?.id);
    this.formClasses.add(formClass);
    for (const { target, name, through, certainty } of bindings) {
      if (target && through) this.addStandIn(formClass, target.id, holderOf(target) ?? START);
      else if (target) this.addUse(formClass, target.id);
      if (!target || certainty === 'possible') this.addUse(formClass, unboundId(name.key, 'members'));
    }
  }
}
