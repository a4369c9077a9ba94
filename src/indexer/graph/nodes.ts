// One node per file and build context: its scan, the units it uses, and the records of its two sections.
import path from 'node:path';
import { FileRefused } from '../../base/errors.ts';
import type { Module } from '../bind/symbols/module.ts';
import type { UnitText, UsedUnit } from '../preprocess/model.ts';
import type { BuildContext, UnitSource } from '../project/model.ts';
import type { ImportRecord, Scan, SectionRecord, TextFacts } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { parseSection } from '../syntax/parse.ts';
import { createConditionResolver } from './condition-resolver.ts';
import { EMPTY_SECTION, type Modules } from './modules.ts';
import { gapOf, type Questions, type Scans } from './scans.ts';
import {
  implicitUnitsOf,
  type SectionInput,
  type SectionRecords,
  type TextShape,
  textFacts,
} from './section-records.ts';

export interface Edge {
  entry: UsedUnit;
  section: 'implicit' | 'interface' | 'implementation';
  target: Node | undefined;
  guessed: boolean;
}

export interface Node {
  source: UnitSource;
  /** Undefined until it is asked for; a string says why the file was refused. */
  scan?: Scan | string;
  scanning?: true;
  edges?: Edge[];
  interface?: SectionRecord;
  resolvingInterface?: true;
}

export interface NodeServices {
  store: Store;
  scans: Scans;
  modules(): Modules;
  records: SectionRecords;
  idPrefixOf(file: string): string;
}

export class Nodes {
  private readonly services: NodeServices;
  private readonly byContext = new Map<BuildContext, Map<string, Node>>();

  constructor(services: NodeServices) {
    this.services = services;
  }

  nodeOf(source: UnitSource): Node {
    const nodes = this.byContext.get(source.context) ?? new Map<string, Node>();
    this.byContext.set(source.context, nodes);
    const node = nodes.get(source.file) ?? { source };
    nodes.set(source.file, node);
    return node;
  }

  scanOf(node: Node): Scan | string {
    if (node.scan !== undefined) return node.scan;
    if (node.scanning) return 'it is used in a circle';
    node.scanning = true;
    try {
      const { scans } = this.services;
      const earlier = scans.matching(node.source).find((scan) => this.importsAgree(node, scan));
      node.scan = earlier ?? scans.run(node.source, (missingInclude) => this.questionsFor(node, missingInclude));
    } catch (error) {
      if (!(error instanceof FileRefused)) throw error;
      node.scan = error.message;
    }
    return node.scan;
  }

  /** Scans an edited unit again, and tells whether all that other nodes know of it has stayed the same. */
  rescanKeepsInterface(node: Node): boolean {
    const { scan: before, interface: fixed, edges = [] } = node;
    Object.assign(node, {
      scan: undefined,
      scanning: undefined,
      edges: undefined,
      interface: undefined,
      resolvingInterface: undefined,
    });
    const scan = this.scanOf(node);
    if (typeof scan === 'string' || typeof before !== 'object') return false;
    const now = this.edgesOf(node);
    const sameEdges = now.length === edges.length && now.every(({ target }, i) => target === edges[i]?.target);
    const sameFiles = scan.files.join('\0') === before.files.join('\0') && scan.header?.kind === before.header?.kind;
    if (!sameEdges || !sameFiles || this.fixInterface(node, scan, scan.interfaceText).key !== fixed?.key) return false;
    node.interface = fixed;
    return true;
  }

  edgesOf(node: Node): Edge[] {
    const scan = this.scanOf(node);
    node.edges ??= typeof scan === 'string' ? [] : this.edgesIn(node, scan);
    return node.edges;
  }

  private edgeTo(node: Node, entry: UsedUnit, section: Edge['section']): Edge {
    const { file, context } = node.source;
    const source = context.findUnit(entry.name, file, entry.path);
    return { entry, section, target: source && this.nodeOf(source), guessed: source?.guessed === true };
  }

  private edgesIn(node: Node, shape: TextShape): Edge[] {
    const implicit = implicitUnitsOf(shape, node.source.context.compiler).map((name) =>
      this.edgeTo(node, { name, at: 0 }, 'implicit'),
    );
    return [
      // Of these, only System's absence is a blind spot.
      ...implicit.filter(({ target }, i) => target || i === 0),
      ...shape.interfaceUses.map((entry) => this.edgeTo(node, entry, 'interface')),
      ...shape.implementationUses.map((entry) => this.edgeTo(node, entry, 'implementation')),
    ];
  }

  private importOf({ entry: { name }, section, target, guessed }: Edge): ImportRecord {
    const record: ImportRecord = { name };
    const found = target && this.interfaceOf(target);
    if (typeof found === 'object') record.key = found.key;
    else record.missing = found ? `unit ${name} is not indexed: ${found}` : `unit ${name} has no source`;
    if (section === 'implicit') record.implicit = true;
    if (guessed) record.guessed = true;
    return record;
  }

  private inputFor(node: Node, shape: TextShape, text: TextFacts, edges: readonly Edge[]): SectionInput {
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
  interfaceOf(node: Node): SectionRecord | string {
    if (node.interface) return node.interface;
    if (node.resolvingInterface) return 'it is used in a circle';
    const scan = this.scanOf(node);
    return typeof scan === 'string' ? scan : this.fixInterface(node, scan, scan.interfaceText);
  }

  private fixInterface(node: Node, shape: TextShape, text: TextFacts): SectionRecord {
    if (!node.interface) {
      node.resolvingInterface = true;
      const edges = (node.edges ?? this.edgesIn(node, shape)).filter(({ section }) => section !== 'implementation');
      node.interface = this.services.records.recordOf(this.inputFor(node, shape, text, edges));
    }
    return node.interface;
  }

  implementationOf(node: Node, scan: Scan): SectionRecord {
    const interfaceKey = this.fixInterface(node, scan, scan.interfaceText).key;
    const edges = this.edgesOf(node).filter(({ section }) => section === 'implementation');
    return this.services.records.recordOf({
      ...this.inputFor(node, scan, scan.implementationText, edges),
      interfaceKey,
    });
  }

  /** Whether the units that an earlier run's `{$IF}`s looked into are still the same. */
  private importsAgree(node: Node, scan: Scan): boolean {
    return scan.askedImports.every(({ name, path: inPath, inInterface, key }) => {
      // An implementation's import may use this very unit, whose interface is settled by then.
      if (!inInterface) this.fixInterface(node, scan, scan.interfaceText);
      return (this.importOf(this.edgeTo(node, { name, path: inPath, at: 0 }, 'interface')).key ?? null) === key;
    });
  }

  private questionsFor(node: Node, missingInclude: () => string | undefined): Questions {
    const { modules, records, store } = this.services;
    const moduleAbove = (above: UnitText, parsed: boolean): Module => {
      const { text, implementationAt } = above;
      const inInterface = above.header?.kind === 'unit' && implementationAt >= text.length;
      const gap = gapOf(node.source.file, missingInclude());
      if (!inInterface && !questions.interfaceText) {
        const interfaceText = text.slice(0, implementationAt);
        questions.interfaceText = textFacts(interfaceText, gap, 'interface');
        store.saveText(questions.interfaceText.key, interfaceText);
      }
      const fixed = questions.interfaceText && this.fixInterface(node, above, questions.interfaceText);
      const edges = this.edgesIn(node, above);
      questions.askedImports = edges.map((edge) => ({
        name: edge.entry.name,
        path: edge.entry.path,
        inInterface: edge.section !== 'implementation',
        key: this.importOf(edge).key ?? null,
      }));
      const start = fixed ? implementationAt : 0;
      const own = edges.filter(({ section }) => (section === 'implementation') === (fixed !== undefined));
      const facts = { key: '', length: text.length - start + 1, readsVersion: true, gap };
      const record = records.recordOf({ ...this.inputFor(node, above, facts, own), interfaceKey: fixed?.key });
      const part = fixed ? 'implementation' : 'interface';
      const section = parsed ? parseSection(text, part, { start, end: text.length }) : EMPTY_SECTION;
      return modules().create(record, { ...section, skipped: [] });
    };
    const questions: Questions = {
      resolver: createConditionResolver(node.source.context.compiler, moduleAbove),
      askedImports: [],
    };
    return questions;
  }
}
