// Which own files may use or include which, in any configuration. It comes from their text alone, at a small part of the
// cost of preprocessing, and may have more edges than the real graph but never fewer.
import path from 'node:path';
import { cached, firstOf } from '../../base/collections.ts';
import { unlessRefused } from '../../base/errors.ts';
import { extensionOf } from '../../base/paths.ts';
import { foldName } from '../language/names.ts';
import { includeFileNames, includeNamesIn } from '../preprocess/includes.ts';
import { type Demand, MAX_INCLUDE_DEPTH, mayPassLimit, withIncludes } from '../preprocess/limits.ts';
import { holdsInclude, type Mentions, mentionsIn } from '../preprocess/mentions.ts';
import type { BuildContext, Projects, UnitSource } from '../project/model.ts';
import type { Disk } from '../source/disk.ts';
import { continuesName } from './focus.ts';
import type { ReadAhead } from './read-ahead.ts';
import { encodingOfSource } from './scans.ts';
import { type Pause, UNIT_FILE } from './unit-graph.ts';

const IMPLICIT_UNITS = ['System', 'SysInit', 'objpas'];

interface SourceFile {
  path: string;
  folder: string;
  /** One of those that it was read for. */
  source: UnitSource;
  /** If another thread has read it. */
  text: string | undefined;
  /** Undefined for a file that cannot be read. */
  mentions: Mentions | undefined;
  /** It may matter to any question. */
  isUnsure: boolean;
  nodes: FileNode[];
}

/** A unit in one build context, or an include as the units of one folder read it there. */
export interface FileNode {
  file: SourceFile;
  isInclude: boolean;
  users: FileNode[];
  used: SourceFile[];
  /** For an include: what it and those below it name. Undefined while they are being read. */
  units: Mentions['units'] | undefined;
  /** With its includes, once they are read. */
  demand: Demand | undefined;
}

function isApart({ origin, context }: UnitSource): boolean {
  return origin === 'builtin' || (origin === 'library' && context.isApart?.() === true);
}

export class FileGraph {
  /** They may matter to any question, though other readings of their files need not. */
  readonly unsure: FileNode[] = [];
  private readonly files = new Map<string, SourceFile>();
  private readonly nodes = new Map<BuildContext, Map<string, FileNode>>();
  private readonly queue: [UnitSource, FileNode][] = [];
  /** By a search's pattern. Each wider scope searches again. */
  private readonly spelling = new Map<string, FileNode[]>();
  private readonly unitNames = new Map<string, string>();
  /** By a directive's argument, for each family of compilers. */
  private readonly includeNames = { delphi: new Map<string, string[]>(), fpc: new Map<string, string[]>() };

  /** Each text is read several times, so the disk should keep them. */
  constructor(
    private readonly disk: Disk,
    private readonly ahead: ReadAhead,
  ) {}

  async read(projects: Projects, pause: Pause): Promise<void> {
    const loose = projects.looseFiles().filter((file) => UNIT_FILE.test(file));
    for (const root of [...projects.all.flatMap(({ roots }) => roots), ...loose]) {
      this.nodeOf(typeof root === 'string' ? projects.looseUnit(root) : root);
      const paused = pause(this.files.size);
      if (paused) await paused;
    }
    for (const [source, node] of this.queue) {
      this.visit(source, node);
      const paused = pause(this.files.size);
      if (paused) await paused;
    }
    this.doubtMacros();
    for (const { isUnsure, nodes } of this.files.values())
      for (const node of isUnsure ? nodes : []) this.unsure.push(node);
  }

  /** A macro may stand for a unit's name or a whole clause, and one that holds another may expand without bound. */
  private doubtMacros(): void {
    const files = [...this.files.values()];
    const names = new Set(files.flatMap(({ mentions }) => mentions?.macros.map(({ name }) => foldName(name)) ?? []));
    const holdsMacro = (text: string): boolean => text.split(/\W+/).some((word) => names.has(foldName(word)));
    for (const file of names.size > 0 ? files : []) {
      const { units = [], macros = [] } = file.mentions ?? {};
      const isDoubtful =
        units.some(({ name }) => holdsMacro(name)) ||
        macros.some(({ text }) => holdsMacro(text) || /\buses\b/i.test(text));
      if (isDoubtful) for (const node of file.nodes) this.unsure.push(node);
    }
  }

  nodeFor({ context, file }: UnitSource): FileNode | undefined {
    return this.nodes.get(context)?.get(file);
  }

  /** Of the files that spell one of the names, or may declare one of the types. */
  nodesSpelling(names: readonly string[], types: readonly string[]): FileNode[] {
    const declarations = types.map((type) => String.raw`|${type}(?=\s*(?:[=<{]|\(\*|//|$))`);
    const pattern = new RegExp(`(?:${names.join('|')})(?!\\w)${declarations.join('')}`, 'gi');
    const spells = (file: SourceFile): boolean => {
      const text = this.textOf(file) ?? '';
      for (const { index } of text.matchAll(pattern)) if (!continuesName(text, index)) return true;
      return false;
    };
    return cached(this.spelling, pattern.source, () =>
      [...this.files.values()].filter(spells).flatMap(({ nodes }) => nodes),
    );
  }

  private nodesIn(context: BuildContext): Map<string, FileNode> {
    return this.nodes.get(context) ?? cached(this.nodes, context, () => new Map());
  }

  private addNode(key: string, file: string, source: UnitSource): FileNode {
    const node: FileNode = {
      file: this.fileAt(file, source),
      isInclude: key !== file,
      users: [],
      used: [],
      units: undefined,
      demand: undefined,
    };
    node.file.nodes.push(node);
    if (source.context.compiler.family === 'fpc' && node.file.mentions?.hasCommentInComment) this.unsure.push(node);
    this.nodesIn(source.context).set(key, node);
    return node;
  }

  private nodeOf(source: UnitSource): FileNode {
    const known = this.nodesIn(source.context).get(source.file);
    if (known) return known;
    const node = this.addNode(source.file, source.file, source);
    this.queue.push([source, node]);
    return node;
  }

  private textOf({ path, source, text }: Pick<SourceFile, 'path' | 'source' | 'text'>): string | undefined {
    return text ?? unlessRefused(() => this.disk.readText(path, encodingOfSource(source)).text);
  }

  private fileAt(file: string, source: UnitSource): SourceFile {
    return cached(this.files, file, () => {
      const read = this.ahead.get(file, encodingOfSource(source));
      const text = this.textOf({ path: file, source, text: read?.text });
      const mentions =
        read?.mentions ?? (text === undefined ? undefined : mentionsIn(text, extensionOf(file) === '.dpk'));
      // Names are looked up in every context, and equal strings compare quickest when they are one.
      for (const unit of mentions?.units ?? []) unit.name = cached(this.unitNames, unit.name, () => unit.name);
      const isUnsure = mentions?.isUnsure ?? true;
      return { path: file, folder: path.dirname(file), source, text: read?.text, mentions, isUnsure, nodes: [] };
    });
  }

  /** The files that an include's argument may ask for, in the compiler's order. */
  private namesIn(argument: string, { file, isInclude }: FileNode, source: UnitSource): string[] {
    const { family } = source.context.compiler;
    const unitName = (): string => {
      // An include's findings are shared by the units of a folder.
      file.isUnsure ||= isInclude;
      return path.parse(source.file).name;
    };
    const read = (): string[] =>
      argument.includes('%')
        ? []
        : includeNamesIn(argument, unitName).flatMap((name) => includeFileNames(name, family));
    return argument.includes('*') ? read() : cached(this.includeNames[family], argument, read);
  }

  private visit(source: UnitSource, unit: FileNode): void {
    const { context } = source;
    const add = (used: UnitSource | undefined): void => {
      const node = used && !isApart(used) ? this.nodeOf(used) : undefined;
      node?.users.push(unit);
      if (node) unit.used.push(node.file);
    };
    const follow = (name: string, inPath?: string): void => {
      if (context.unitsMeantBy) context.unitsMeantBy(name, source.file, inPath).forEach(add);
      else add(context.findUnit(name, source.file, inPath));
    };
    for (const name of IMPLICIT_UNITS) follow(name);
    for (const { name, path: inPath } of unit.file.mentions?.units ?? []) follow(name, inPath);
    for (const { name, path: inPath } of this.unitsInIncludes(unit, source, 0)) follow(name, inPath);
    // Every answer mentions the own units that are refused.
    if (unit.demand && mayPassLimit(unit.demand)) this.unsure.push(unit);
  }

  private unitsInIncludes(node: FileNode, source: UnitSource, depth: number): Mentions['units'] {
    if (depth > MAX_INCLUDE_DEPTH) {
      this.unsure.push(node);
      return [];
    }
    const { context } = source;
    const { file, isInclude } = node;
    const { folder } = this.files.get(source.file) as SourceFile;
    const looksBeside = isInclude && context.compiler.family === 'delphi';
    const find = (written: string): string | undefined =>
      (looksBeside ? context.findIncludeIn(folder, written) : undefined) ?? context.findInclude(written, file.path);
    const included: FileNode[] = [];
    const units = (file.mentions?.includes ?? []).flatMap((argument) => {
      const found = firstOf(this.namesIn(argument, node, source), find);
      if (found === undefined) return [];
      const key = `${folder}\0${found}`;
      const known = this.nodesIn(context).get(key);
      const include = known ?? this.addNode(key, found, source);
      include.users.push(node);
      included.push(include);
      // A cycle may have the unit refused, which every answer mentions.
      if (known && !known.units && holdsInclude(this.textOf(file) ?? '', argument)) this.unsure.push(include);
      if (known) return known.units ?? [];
      include.units = [
        ...new Set([...(include.file.mentions?.units ?? []), ...this.unitsInIncludes(include, source, depth + 1)]),
      ];
      return include.units;
    });
    const below = included.flatMap(({ demand }) => demand ?? []);
    node.demand = file.mentions && withIncludes(file.mentions.demand, below);
    return units;
  }
}
