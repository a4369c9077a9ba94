// Which units must be recompiled when a declaration changes: those that bind it, or a declaration that depends on it. A
// constant, a type, a variable and a routine's header depend on all that they name; so does an inline or generic body.

import { cached } from '../../base/collections.ts';
import { isBefore } from '../../base/location.ts';
import {
  type DeclaredSymbol,
  declarationsOf,
  type Index,
  type IndexedUnit,
  isInterface,
  isLocal,
  isUnboundId,
  type PascalSymbol,
  type Project,
  type Role,
  type RoutineSymbol,
  USE_ROLES,
  type Use,
} from '../../indexer/index.ts';
import { ownUnits } from '../targets/declarations.ts';
import { preferCompiled } from '../targets/instances.ts';

/** What one instance does with one declaration. */
interface Binding {
  unit: IndexedUnit;
  /** The instance's declarations that depend on it. */
  dependents: DeclaredSymbol[];
}

export interface Recompiled {
  unit: IndexedUnit;
  /** The declaration that it binds, where that is not one of those asked about. */
  through: DeclaredSymbol | undefined;
}

export interface ProjectRecompile {
  /** Undefined for the units that no project uses. */
  project: Project | undefined;
  units: Recompiled[];
}

export interface RankedUnit {
  unit: IndexedUnit;
  /** How many other units bind its interface, and how many recompile with it. */
  direct: number;
  total: number;
}

const BINDING_ROLES: ReadonlySet<Role> = new Set([...USE_ROLES, 'redeclaration']);

function genericsAround(symbol: DeclaredSymbol | undefined): DeclaredSymbol[] {
  if (!symbol) return [];
  const isGeneric = 'typeParameters' in symbol && symbol.typeParameters.length > 0;
  return [...(isGeneric ? [symbol] : []), ...genericsAround(symbol.parent)];
}

/** The declarations whose users recompile this body: an inline routine, or the generics that contain it. */
export function expandedWith(routine: RoutineSymbol): DeclaredSymbol[] {
  const generics = genericsAround(routine);
  return generics.length > 0 || routine.hasDirective('inline') ? [routine, ...generics] : [];
}

/** The type whose size, values or method table the symbol is part of. */
export function typeShapedBy(symbol: PascalSymbol): DeclaredSymbol | undefined {
  if (symbol.kind === 'enumValue' || (symbol.kind === 'field' && !symbol.isClass)) return symbol.parent;
  const isInTable = symbol.kind === 'routine' && symbol.owner && (symbol.isVirtual || isInterface(symbol.owner));
  return isInTable ? symbol.parent : undefined;
}

function dependentsAt(index: Index, use: Use): DeclaredSymbol[] {
  const { unit, containerId } = use;
  const outermost = containerId?.replace(/(\)[^/]*)\/.*/, '$1');
  const holder = outermost === undefined ? undefined : index.semantics.symbolIn(unit, outermost);
  if (!holder || !('parent' in holder) || isLocal(holder)) return [];
  // In `var A, B: T`, the uses in T are recorded for A alone.
  if (holder.kind === 'variable') return holder.module.symbols.filter(({ span }) => span === holder.span);
  if (holder.kind !== 'routine') return [holder];
  const expanded = expandedWith(holder);
  if (expanded.length > 0) return expanded;
  const [start, end] = [index.units.locate(unit, holder.header.start), index.units.locate(unit, holder.header.end - 1)];
  return use.file === start.file && !isBefore(use, start) && isBefore(use, end) ? [holder] : [];
}

/** Built lazily, as far as a query needs it. Library units count as already built. */
class BindingGraph {
  private readonly bindings = new Map<string, Binding[]>();
  private readonly candidates: ReadonlySet<IndexedUnit>;
  private readonly loadedUnits = new Set<IndexedUnit>();
  private readonly loadedFiles = new Set<string>();

  constructor(private readonly index: Index) {
    this.candidates = new Set(preferCompiled(ownUnits(index)));
  }

  async load(wanted: readonly IndexedUnit[]): Promise<void> {
    const units = wanted.filter((unit) => this.candidates.has(unit) && !this.loadedUnits.has(unit));
    await this.index.uses.bind(units);
    for (const unit of units) {
      this.loadedUnits.add(unit);
      for (const use of await this.index.uses.in(unit)) this.add(use);
    }
  }

  private add(use: Use): void {
    const { target, role, unit } = use;
    if (!BINDING_ROLES.has(role) || isUnboundId(target) || target.includes(')/')) return;
    const bindings = cached(this.bindings, target, () => []);
    if (bindings.at(-1)?.unit !== unit) bindings.push({ unit, dependents: [] });
    const { dependents } = bindings.at(-1) as Binding;
    for (const one of dependentsAt(this.index, use)) if (!dependents.includes(one)) dependents.push(one);
  }

  /** Loads every unit that can see the declaration. */
  private async loadUsersOf(id: string): Promise<void> {
    const file = this.index.units.declaring(id)[0]?.file ?? '';
    if (this.loadedFiles.has(file) || this.loadedUnits.size === this.candidates.size) return;
    this.loadedFiles.add(file);
    await this.load(file ? this.index.units.dependentsOf(file) : [...this.candidates]);
  }

  /** By file, nearest first. With a project, only that project's instances count. */
  async reach(symbols: readonly PascalSymbol[], project?: Project): Promise<Map<string, Recompiled>> {
    const reached = new Map<string, DeclaredSymbol | undefined>(symbols.map(({ id }) => [id, undefined]));
    for (const type of symbols.flatMap((symbol) => typeShapedBy(symbol) ?? []))
      if (!reached.has(type.id)) reached.set(type.id, type);
    const units = new Map<string, Recompiled>();
    for (const [id, through] of reached) {
      if (this.loadedUnits.size < this.candidates.size) await this.loadUsersOf(id);
      for (const { unit, dependents } of this.bindings.get(id) ?? []) {
        if (project && !unit.scansByProject.has(project)) continue;
        if (!units.has(unit.file)) units.set(unit.file, { unit, through });
        for (const one of dependents) if (!reached.has(one.id)) reached.set(one.id, one);
      }
    }
    return units;
  }
}

/** What other units can bind of a unit; of an include, as far as it is written there. */
export function interfaceOf(index: Index, file: string): DeclaredSymbol[] {
  return index.units
    .of(file)
    .flatMap((unit) =>
      declarationsOf(index.semantics.moduleOf(unit.interface)).filter(
        ({ name }) => unit.file === file || index.units.locate(unit, name.at).file === file,
      ),
    );
}

/** For each project that has any, the own units that bind these declarations, other than the files in `edited`. */
export async function recompiledBy(
  index: Index,
  symbols: readonly PascalSymbol[],
  edited: ReadonlySet<string>,
): Promise<ProjectRecompile[]> {
  const graph = new BindingGraph(index);
  const othersIn = async (project?: Project): Promise<Recompiled[]> =>
    [...(await graph.reach(symbols, project)).values()].filter(({ unit }) => !edited.has(unit.file));
  const anywhere = await othersIn();
  const results: ProjectRecompile[] = [];
  const reachedProjects = new Set(
    anywhere.flatMap(({ unit }) => index.units.of(unit.file).flatMap((one) => one.projects)),
  );
  for (const project of index.projects.all.filter((one) => reachedProjects.has(one)))
    results.push({ project, units: await othersIn(project) });
  results.push({ project: undefined, units: anywhere.filter(({ unit }) => unit.projects.length === 0) });
  return results.filter(({ units }) => units.length > 0);
}

/** The own units that others bind, the costliest to change first. All projects' instances are merged. */
export async function rankByRecompile(index: Index): Promise<RankedUnit[]> {
  const graph = new BindingGraph(index);
  const units = preferCompiled(ownUnits(index));
  await graph.load(units);
  const ranked: RankedUnit[] = [];
  for (const [file, unit] of new Map(units.map((one) => [one.file, one]))) {
    const reached = await graph.reach(interfaceOf(index, file));
    reached.delete(file);
    const direct = [...reached.values()].filter(({ through }) => !through).length;
    if (reached.size > 0) ranked.push({ unit, direct, total: reached.size });
  }
  return ranked.sort((first, second) => second.total - first.total || second.direct - first.direct);
}

/** Own files that were refused, or whose binding was tried and failed. */
export function unjudgedFiles(index: Index): string[] {
  const failed = ownUnits(index).filter((unit) => index.uses.boundSoFar(unit)?.failure !== undefined);
  return [
    ...new Set([...index.units.refused.filter(({ origin }) => origin === 'own'), ...failed].map(({ file }) => file)),
  ];
}
