// One node per file and build context: its scan, the units it uses, and the records of its two sections.
import path from 'node:path';
import { cached, remembered, sameItems } from '../../base/collections.ts';
import { because, type Cause } from '../../base/messages/causes.ts';
import type { Module } from '../bind/symbols/module.ts';
import type { UnitText, UsedUnit } from '../preprocess/model.ts';
import type { BuildContext, Project, UnitSource } from '../project/model.ts';
import type { ImportRecord, Scan, SectionRecord, TextFacts } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { parseSection } from '../syntax/parse.ts';
import { createConditionResolver } from './condition-resolver.ts';
import { Depth } from './depth.ts';
import { EMPTY_SECTION, type Modules } from './modules.ts';
import { gapOf, type Questions, type RefusedScan, type Scans } from './scans.ts';
import {
  implicitUnitsOf,
  type SectionInput,
  type SectionRecords,
  type TextShape,
  textFacts,
} from './section-records.ts';
import { storedBuiltins } from './stored-builtins.ts';
import type { IndexedUnit } from './unit-graph.ts';

export interface Edge {
  entry: UsedUnit;
  section: 'implicit' | 'interface' | 'implementation';
  target: UnitSource | undefined;
  guessed: boolean;
}

/** Immutable, so graphs share it until it is stale. A refused unit has no edges and no implementation. */
export interface Node {
  readonly source: UnitSource;
  readonly scan: Scan | RefusedScan;
  readonly edges: readonly Edge[];
  readonly interface: SectionRecord | undefined;
  readonly implementation: SectionRecord | undefined;
  /** The projects that reach it. */
  readonly projects: readonly Project[];
  /**
   * It depends on more than its edges: a cycle of uses was broken here, or its `{$IF}`s looked into its imports and it
   * was then refused.
   */
  readonly isVolatile: boolean;
}

/** A node under construction. Each part is computed lazily. */
interface Draft {
  source: UnitSource;
  scan: Scan | RefusedScan | undefined;
  edges: readonly Edge[] | undefined;
  interface: SectionRecord | undefined;
  /** The earlier node, if its scan and edges still hold. */
  earlier: Node | undefined;
  unlinked?: SectionRecord | undefined;
  isScanning: boolean;
  isResolvingInterface: boolean;
  isVolatile: boolean;
}

/** The nodes of an earlier graph, and which of them are stale. */
interface EarlierNodes {
  nodes: ReadonlyMap<UnitSource, Node>;
  /** One of their files has changed. */
  edited: ReadonlySet<UnitSource>;
  /** Their interface may have another key. */
  outdated: ReadonlySet<UnitSource>;
}

export interface NodeServices {
  store: Store;
  scans: Scans;
  modules(): Modules;
  records: SectionRecords;
  idPrefixOf(file: string): string;
}

const sourcesByContext = new WeakMap<BuildContext, Map<string, UnitSource>>();

/** Interns a source: one object for each file and build context, which is its node's key in every graph. */
export function canonicalSource(source: UnitSource): UnitSource {
  const known = sourcesByContext.get(source.context)?.get(source.file);
  return (
    known ??
    cached(
      remembered(sourcesByContext, source.context, () => new Map()),
      source.file,
      () => source,
    )
  );
}

export function isRefused(scan: Scan | RefusedScan): scan is RefusedScan {
  return 'reason' in scan;
}

/** Whether its `{$IF}`s looked into its imports. */
export function asksImports(scan: Scan | RefusedScan): boolean {
  return !isRefused(scan) && scan.askedImports.length > 0;
}

/** Builds the nodes of one graph, reusing all that is still valid from an earlier one. Sources must be canonical. */
export class NodeBuilder {
  private readonly drafts = new Map<UnitSource, Draft>();

  constructor(
    private readonly services: NodeServices,
    private readonly earlier?: EarlierNodes,
  ) {}

  get hasVolatileNodes(): boolean {
    return [...this.drafts.values()].some(({ isVolatile }) => isVolatile);
  }

  /** Only saves time, before the nodes of many files are made. */
  expect(files: readonly string[]): void {
    if (!this.earlier) this.services.store.enterFiles(files);
  }

  /** These built-in units and all that they use, if the store has them as they are now. */
  storedBuiltins(roots: readonly UnitSource[]): IndexedUnit[] | undefined {
    return storedBuiltins(this.services.store, this.services.scans.wholeDisk(), roots);
  }

  /** Only saves time, before built-in units are walked whose texts may never be needed. */
  borrowScans(sources: readonly UnitSource[]): void {
    const { store, scans } = this.services;
    store.borrowScans(sources.map(({ file }) => ({ file, hash: scans.wholeDisk().hashOf(file) })));
  }

  scanOf(source: UnitSource): Scan | RefusedScan {
    return this.scanned(this.draftOf(source));
  }

  edgesOf(source: UnitSource): readonly Edge[] {
    const node = this.draftOf(source);
    const scan = this.scanned(node);
    node.edges ??= isRefused(scan) ? [] : this.edgesIn(node, scan);
    return node.edges;
  }

  /** The earlier node itself, if nothing of it has changed. */
  nodeOf(source: UnitSource, projects: readonly Project[]): Node {
    const node = this.draftOf(source);
    const edges = this.edgesOf(source);
    const scan = this.scanned(node);
    const before = this.earlier?.nodes.get(source);
    if (before && !this.isStale(source) && !edges.some(({ target }) => target && this.earlier?.outdated.has(target)))
      return sameItems(before.projects, projects) ? before : { ...before, projects };
    const made = isRefused(scan) ? undefined : this.implementationOf(node, scan, edges);
    // Cached bindings are keyed by the record's identity, so an equal record is reused.
    const implementation = made?.key === before?.implementation?.key ? before?.implementation : made;
    return { source, scan, edges, interface: node.interface, implementation, projects, isVolatile: node.isVolatile };
  }

  /** Its implementation is without its imports, so it can be read but not bound. */
  interfaceNodeOf(source: UnitSource, projects: readonly Project[]): Node {
    const node = this.draftOf(source);
    const [edges, scan] = [this.edgesOf(source), this.scanned(node)];
    node.unlinked ??= isRefused(scan) ? undefined : this.implementationOf(node, scan, []);
    return {
      source,
      scan,
      edges,
      interface: node.interface,
      implementation: node.unlinked,
      projects,
      isVolatile: false,
    };
  }

  /** For a depth at which it is not bindable. The sections that lack their imports are marked as shallow. */
  shallowNodeOf(source: UnitSource, projects: readonly Project[], depth: Depth): Node {
    const node = this.draftOf(source);
    const [edges, scan] = [this.edgesOf(source), this.scanned(node)];
    const known = { source, scan, edges, projects, isVolatile: false };
    if (isRefused(scan)) return { ...known, interface: undefined, implementation: undefined };
    // With the files in its key, two contexts that lead to different units do not share an instance.
    const imports = edges.map(({ target }) => ({ name: target?.file ?? '' }));
    const shallow = (text: TextFacts, interfaceKey?: string): SectionRecord =>
      this.services.records.recordOf({
        ...this.inputFor(node, scan, text, []),
        imports,
        interfaceKey,
        isShallow: true,
      });
    const above =
      depth === Depth.Interface ? this.fixInterface(node, scan, scan.interfaceText) : shallow(scan.interfaceText);
    return { ...known, interface: above, implementation: shallow(scan.implementationText, above.key) };
  }

  private isStale(source: UnitSource): boolean {
    return this.earlier !== undefined && (this.earlier.edited.has(source) || this.earlier.outdated.has(source));
  }

  private draftOf(source: UnitSource): Draft {
    const known = this.drafts.get(source);
    if (known) return known;
    const before = this.earlier?.edited.has(source) ? undefined : this.earlier?.nodes.get(source);
    const whole = this.isStale(source) ? undefined : before;
    const scanned = whole ?? (before && !before.isVolatile && !asksImports(before.scan) ? before : undefined);
    const draft: Draft = {
      source,
      scan: scanned?.scan,
      edges: scanned?.edges,
      interface: whole?.interface,
      earlier: scanned,
      isScanning: false,
      isResolvingInterface: false,
      isVolatile: whole?.isVolatile ?? false,
    };
    this.drafts.set(source, draft);
    return draft;
  }

  private scanned(node: Draft): Scan | RefusedScan {
    if (node.scan) return node.scan;
    node.isScanning = true;
    const { scans } = this.services;
    let scan: Scan | RefusedScan | undefined = scans.find(node.source, (found) => this.importsAgree(node, found));
    if (!scan) {
      const questions = this.questionsFor(node);
      scan = scans.run(node.source, questions);
      if (isRefused(scan) && questions.askedImports.length > 0) node.isVolatile = true;
    }
    node.scan = scan;
    node.isScanning = false;
    return node.scan;
  }

  private edgeTo(node: Draft, entry: UsedUnit, section: Edge['section']): Edge {
    const { file, context } = node.source;
    const source = context.findUnit(entry.name, file, entry.path);
    return { entry, section, target: source && canonicalSource(source), guessed: source?.guessed === true };
  }

  private edgesIn(node: Draft, shape: TextShape): Edge[] {
    const implicit = implicitUnitsOf(shape, node.source.context.compiler).map((name) =>
      this.edgeTo(node, { name, at: 0 }, 'implicit'),
    );
    return [
      // Of the implicit units, only a missing System is worth recording.
      ...implicit.filter(({ target }, i) => target || i === 0),
      ...shape.interfaceUses.map((entry) => this.edgeTo(node, entry, 'interface')),
      ...shape.implementationUses.map((entry) => this.edgeTo(node, entry, 'implementation')),
    ];
  }

  private importOf({ entry: { name }, section, target, guessed }: Edge): ImportRecord {
    const record: ImportRecord = { name };
    const found = target && this.interfaceOf(this.draftOf(target));
    if (found && 'key' in found) record.key = found.key;
    else record.missing = found ? because('unit-not-indexed', name, found) : because('unit-without-source', name);
    if (section === 'implicit') record.implicit = true;
    if (guessed) record.guessed = true;
    return record;
  }

  private inputFor(node: Draft, shape: TextShape, text: TextFacts, edges: readonly Edge[]): SectionInput {
    const { file, context, origin } = node.source;
    return {
      idPrefix: this.services.idPrefixOf(file),
      unitName: shape.header?.name ?? path.parse(file).name,
      compiler: context.compiler,
      partial: origin === 'builtin',
      shape,
      text,
      imports: edges.map((edge) => this.importOf(edge)),
    };
  }

  /** Its record, or why it has none. */
  private interfaceOf(node: Draft): SectionRecord | Cause {
    if (node.interface) return node.interface;
    if (node.isScanning || node.isResolvingInterface) {
      node.isVolatile = true;
      return because('used-in-circle');
    }
    const scan = this.scanned(node);
    return isRefused(scan) ? scan.reason : this.fixInterface(node, scan, scan.interfaceText);
  }

  private fixInterface(node: Draft, shape: TextShape, text: TextFacts): SectionRecord {
    if (!node.interface) {
      node.isResolvingInterface = true;
      const edges = (node.edges ?? this.edgesIn(node, shape)).filter(({ section }) => section !== 'implementation');
      node.interface =
        this.relinked(node.earlier?.interface, edges) ??
        this.services.records.recordOf(this.inputFor(node, shape, text, edges));
    }
    return node.interface;
  }

  private implementationOf(node: Draft, scan: Scan, edges: readonly Edge[]): SectionRecord {
    const interfaceKey = this.fixInterface(node, scan, scan.interfaceText).key;
    const own = edges.filter(({ section }) => section === 'implementation');
    return (
      this.relinked(node.earlier?.implementation, own, interfaceKey) ??
      this.services.records.recordOf({ interfaceKey, ...this.inputFor(node, scan, scan.implementationText, own) })
    );
  }

  /** An interface edit gives thousands of sections new keys and nothing else. Undefined if an import came or went. */
  private relinked(
    record: SectionRecord | undefined,
    edges: readonly Edge[],
    interfaceKey?: string,
  ): SectionRecord | undefined {
    if (record?.imports.length !== edges.length) return undefined;
    const keys = edges.map(({ target }) => {
      const found = target && this.interfaceOf(this.draftOf(target));
      return found && 'key' in found ? found.key : undefined;
    });
    const isAlike = edges.every(({ target }, i) => !target || (keys[i] && record.imports[i]?.key));
    return isAlike ? this.services.records.relinked(record, keys, interfaceKey) : undefined;
  }

  /** Whether the units that an earlier run's `{$IF}`s looked into are still the same. */
  private importsAgree(node: Draft, scan: Scan): boolean {
    return scan.askedImports.every(({ name, path: inPath, inInterface, key }) => {
      // An implementation's import may use this very unit, whose interface is settled by then.
      if (!inInterface) this.fixInterface(node, scan, scan.interfaceText);
      return (this.importOf(this.edgeTo(node, { name, path: inPath, at: 0 }, 'interface')).key ?? null) === key;
    });
  }

  private questionsFor(node: Draft): Questions {
    const { modules, records, store } = this.services;
    /** Undefined while the text is still in it. */
    const interfaceAbove = (above: UnitText, gap: Cause | undefined): SectionRecord | undefined => {
      const { text, header, implementationAt } = above;
      if (header?.kind === 'unit' && implementationAt >= text.length) return undefined;
      if (header && questions.interfaceText) return this.fixInterface(node, above, questions.interfaceText);
      const interfaceText = text.slice(0, implementationAt);
      const facts = textFacts(interfaceText, gap, 'interface');
      store.texts.hold(facts.key, interfaceText);
      if (header) {
        questions.interfaceText = facts;
        return this.fixInterface(node, above, facts);
      }
      // It reads as a program so far, but a unit's header may still come, so nothing is settled.
      const implicit = this.edgesIn(node, above).filter(({ section }) => section === 'implicit');
      return records.recordOf(this.inputFor(node, above, facts, implicit));
    };
    const moduleAbove = (above: UnitText, parsed: boolean, only?: string): Module => {
      const { text, implementationAt } = above;
      const gap = gapOf(node.source.file, above.missingInclude);
      const fixed = interfaceAbove(above, gap);
      const edges = this.edgesIn(node, above);
      questions.askedImports = edges.map((edge) => ({
        name: edge.entry.name,
        path: edge.entry.path,
        inInterface: edge.section !== 'implementation' || !above.header,
        key: this.importOf(edge).key ?? null,
      }));
      const start = fixed ? implementationAt : 0;
      const own = edges.filter(({ section }) => (section === 'implementation') === (fixed !== undefined));
      const facts = { key: '', length: text.length - start + 1, readsVersion: true, gap };
      const record = records.recordOf({ ...this.inputFor(node, above, facts, own), interfaceKey: fixed?.key });
      const part = fixed ? 'implementation' : 'interface';
      const section = parsed ? parseSection(text, part, { start, end: text.length }) : EMPTY_SECTION;
      return only ? modules().createFor(record, only) : modules().create(record, { ...section, skipped: [] });
    };
    const questions: Questions = {
      resolver: createConditionResolver(node.source.context.compiler, moduleAbove),
      askedImports: [],
    };
    return questions;
  }
}
