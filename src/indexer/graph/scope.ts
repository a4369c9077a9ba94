// The part of a workspace that can hold a use of some names. It has every unit that spells one, just as the full index has
// it, and every unit that leads to such a unit. Those are only scanned, until a question looks into one.

import { reachableFrom } from '../../base/collections.ts';
import type { UnitSource } from '../project/model.ts';
import { Depth } from './depth.ts';
import type { FileGraph, FileNode } from './file-graph.ts';
import { canFocusOn } from './focus.ts';

/** Thrown when a question needs more than its scope holds. Without `wider`, it needs everything. */
export class ScopeLeft {
  constructor(readonly wider?: Scope) {}
}

interface Wanted {
  /** Folded, as the qualifiers are. All must pass `canFocusOn`. */
  names: readonly string[];
  /** What stands before the name in the question. */
  qualifiers: readonly string[];
  /** The files that a question has tried to look into. */
  opened?: readonly string[];
  /** Of the units that lead to a name. */
  least?: Depth;
}

/** A unit that leads there in one context counts in all: who sees it, and whether it is loose, is judged by its file. */
function leadingTo(nodes: readonly FileNode[]): FileNode[] {
  const met = new Set<FileNode['file']>();
  return reachableFrom(nodes, ({ users, isInclude, file }) => {
    if (isInclude || met.has(file)) return users;
    met.add(file);
    return [...users, ...file.nodes];
  });
}

/** With the units that include them. */
function reading(nodes: readonly FileNode[]): FileNode[] {
  return reachableFrom(nodes, ({ users, isInclude }) => (isInclude ? users : []));
}

export class Scope {
  /** The files that spell a name, and those that they may use directly. */
  readonly nearby: ReadonlySet<string>;
  private readonly depths = new Map<FileNode, Depth>();
  private readonly names: Set<string>;
  private readonly opened: ReadonlySet<string>;

  constructor(
    private readonly graph: FileGraph,
    private readonly wanted: Wanted,
  ) {
    const { names, qualifiers, opened, least = Depth.Scanned } = wanted;
    this.names = new Set(names);
    this.opened = new Set(opened);
    const spelling = graph.nodesSpelling(names, qualifiers);
    this.raise(leadingTo(graph.unsure), Depth.Scanned);
    this.raise(leadingTo(spelling), least);
    this.raise(reading(spelling), Depth.Bindable);
    // The graph may lack some of their edges.
    this.raise(reading(graph.unsure), Depth.Full);
    this.nearby = new Set(spelling.flatMap(({ file, used }) => [file, ...used]).map(({ path }) => path));
  }

  private raise(nodes: readonly FileNode[], depth: Depth): void {
    for (const node of nodes) this.depths.set(node, Math.max(depth, this.depths.get(node) ?? Depth.None));
  }

  readonly depthOf = (source: UnitSource): Depth => {
    const node = this.graph.nodeFor(source);
    const depth = (node && this.depths.get(node)) ?? Depth.None;
    return this.opened.has(source.file) ? Math.max(depth, Depth.Bindable) : depth;
  };

  /** Throws ScopeLeft unless every unit that spells one of the folded names is in it, and bindable. */
  cover(names: readonly string[]): void {
    if (!canFocusOn(names)) this.leave();
    const added = names.filter((name) => !this.names.has(name));
    if (added.length === 0) return;
    for (const name of added) this.names.add(name);
    const isBindable = (node: FileNode): boolean => (this.depths.get(node) ?? Depth.None) >= Depth.Bindable;
    if (!this.graph.nodesSpelling(added, []).every(isBindable)) throw new ScopeLeft(this.with({}));
  }

  /** A question that is stopped again gets more each time, as it may go on to ask for one unit after another. */
  deepened(files: readonly string[]): Scope {
    const { opened, least = Depth.Scanned } = this.wanted;
    if (files.length === 0 || least >= Depth.Bindable) return this.with({ least: Depth.Full });
    return this.with({ opened: [...this.opened, ...files], least: opened ? Depth.Bindable : least });
  }

  private with(more: Partial<Wanted>): Scope {
    return new Scope(this.graph, { ...this.wanted, names: [...this.names], ...more });
  }

  leave(): never {
    throw new ScopeLeft();
  }
}
