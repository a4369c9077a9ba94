// Evaluates a project file as MSBuild does: all properties in order, through imports, and then the items.
// Targets are not run. Property functions and wildcards are not evaluated: a function counts as an unset property.
import path from 'node:path';
import { FileRefused } from '../../errors.ts';
import type { Disk } from '../../source/disk.ts';
import { splitList, stemOf } from '../paths.ts';
import { readXml, type XmlElement } from '../xml.ts';
import { BadCondition, conditionHolds } from './msbuild-condition.ts';

export interface MsbuildInput {
  disk: Disk;
  /** By lower-case name. Like `/p:`, they beat the file. */
  globals: ReadonlyMap<string, string>;
  /** By lower-case name. The file beats them. */
  environment: ReadonlyMap<string, string>;
  skipsImport?: (written: string) => boolean;
}

export interface MsbuildItem {
  include: string;
  /** By lower-case name. */
  metadata: ReadonlyMap<string, string>;
}

export type MsbuildFault = { file: string } & ({ cause: string } | { missingImport: string; unset: string[] });

interface Property {
  /** Still escaped, so that `%3B` does not split a list. */
  value: string;
  /** The unset properties that went into it. */
  unset: string[];
}

const REFERENCE = /\$\(((?:[^()]|\([^()]*\))*)\)/g;
const MAX_VALUE_LENGTH = 1_000_000;
const MAX_IMPORT_DEPTH = 50;

export class MsbuildProject {
  /** What went wrong without stopping the evaluation. */
  readonly faults: MsbuildFault[] = [];
  /** The conditions of the property groups, as written. */
  readonly conditions: string[] = [];
  /** The names of the targets that the files define. */
  readonly targets: string[] = [];

  private readonly properties = new Map<string, Property>();
  private readonly spellings = new Map<string, string>();
  private readonly itemsByType = new Map<string, MsbuildItem[]>();
  private readonly itemGroups: { group: XmlElement; file: string }[] = [];
  private readonly imported = new Set<string>();
  private readonly importing: string[] = [];

  /** Throws FileRefused if the file itself cannot be read. */
  constructor(
    private readonly file: string,
    private readonly input: MsbuildInput,
  ) {
    this.readFile(file);
    for (const { group, file: from } of this.itemGroups) this.readItems(group, from);
  }

  property(name: string): string {
    return unescaped(this.lookUp(name.toLowerCase(), this.file)?.value ?? '');
  }

  list(name: string): string[] {
    return splitList(this.lookUp(name.toLowerCase(), this.file)?.value ?? '').map(unescaped);
  }

  /** The entries that began with an unset property: their backslash must not lead to the top of the drive. */
  brokenPaths(name: string): string[] {
    return this.unsetIn(name).length === 0 ? [] : this.list(name).filter((entry) => /^\\(?!\\)/.test(entry));
  }

  /** The properties that the files set, by their names as first written. */
  assigned(): Record<string, string> {
    return Object.fromEntries([...this.spellings.values()].map((name) => [name, this.property(name)]));
  }

  /** The unset properties that this one was made from, other than itself. */
  unsetIn(name: string): string[] {
    return this.properties.get(name.toLowerCase())?.unset ?? [];
  }

  items(type: string): readonly MsbuildItem[] {
    return this.itemsByType.get(type.toLowerCase()) ?? [];
  }

  private readFile(file: string): void {
    const root = readXml(this.input.disk, file, 'Project');
    this.imported.add(file);
    this.importing.push(file);
    try {
      this.readElements(root.children, file);
    } finally {
      this.importing.pop();
    }
  }

  private readElements(elements: XmlElement[], file: string): void {
    for (const element of elements) {
      if (element.name === 'ItemGroup') this.itemGroups.push({ group: element, file });
      else if (element.name === 'PropertyGroup') this.readProperties(element, file);
      else if (element.name === 'Target') this.targets.push(element.attributes.get('Name') ?? '');
      else if (element.name === 'Import') this.readImport(element, file);
      else if (element.name === 'ImportGroup' && this.holds(element, file)) this.readElements(element.children, file);
      else if (element.name === 'Choose') {
        const branch = element.children.find((child) => this.holds(child, file));
        this.readElements(branch?.children ?? [], file);
      }
    }
  }

  private readProperties(group: XmlElement, file: string): void {
    if (!this.holds(group, file)) return;
    for (const element of group.children) {
      if (!this.holds(element, file)) continue;
      const name = element.name.toLowerCase();
      const { value, unset } = this.expand(element.text, file);
      if (!this.spellings.has(name)) this.spellings.set(name, element.name);
      this.properties.set(name, { value, unset: unset.filter((other) => other.toLowerCase() !== name) });
    }
  }

  private readImport(element: XmlElement, file: string): void {
    const written = element.attributes.get('Project') ?? '';
    if (this.input.skipsImport?.(written) || !this.holds(element, file)) return;
    const { value, unset } = this.expand(written, file);
    const target = this.input.disk.findFile(path.dirname(file), unescaped(value).trim());
    if (!target) this.faults.push({ file, missingImport: written, unset });
    else if (this.importing.includes(target)) this.faults.push({ file, cause: `importing ${written} makes a cycle` });
    else if (this.importing.length > MAX_IMPORT_DEPTH) this.faults.push({ file, cause: 'imports nest too deeply' });
    else if (!this.imported.has(target)) {
      try {
        this.readFile(target);
      } catch (error) {
        if (!(error instanceof FileRefused)) throw error;
        this.faults.push({ file: target, cause: error.message });
      }
    }
  }

  private readItems(group: XmlElement, file: string): void {
    if (!this.holds(group, file)) return;
    const textOf = (written: string): string => this.expand(written, file).value;
    for (const element of group.children) {
      if (!this.holds(element, file)) continue;
      const listed = (attribute: string): string[] =>
        splitList(textOf(element.attributes.get(attribute) ?? '')).map(unescaped);
      const given = element.children.filter((child) => this.holds(child, file));
      const metadata = new Map(given.map((child) => [child.name.toLowerCase(), unescaped(textOf(child.text))]));
      const [excluded, removed] = [listed('Exclude'), listed('Remove')];
      const items = this.itemsByType.get(element.name.toLowerCase()) ?? [];
      for (const include of listed('Include')) if (!excluded.includes(include)) items.push({ include, metadata });
      const kept = removed.length > 0 ? items.filter((item) => !removed.includes(item.include)) : items;
      this.itemsByType.set(element.name.toLowerCase(), kept);
    }
  }

  private holds(element: XmlElement, file: string): boolean {
    const condition = element.attributes.get('Condition');
    if (condition === undefined) return true;
    this.conditions.push(condition);
    const { disk } = this.input;
    const base = path.dirname(/^(Import|PropertyGroup)/.test(element.name) ? file : this.file);
    try {
      return conditionHolds(condition, {
        expand: (text) => unescaped(this.expand(text, file).value),
        exists: (written) => written !== '' && Boolean(disk.findFile(base, written) ?? disk.findFolder(base, written)),
      });
    } catch (error) {
      if (!(error instanceof BadCondition)) throw error;
      this.faults.push({ file, cause: `in the condition "${condition.slice(0, 100)}", ${error.message}` });
      return false;
    }
  }

  private expand(text: string, file: string): Property {
    const unset = new Set<string>();
    let length = 0;
    const value = text.replace(REFERENCE, (_, written: string) => {
      const name = written.trim();
      const property = this.lookUp(name.toLowerCase(), file);
      for (const each of property?.unset ?? [name]) unset.add(each);
      length += property?.value.length ?? 0;
      if (length > MAX_VALUE_LENGTH) throw new FileRefused(`$(${name}) grows past ${MAX_VALUE_LENGTH} characters`);
      return property?.value ?? '';
    });
    return { value, unset: [...unset] };
  }

  private lookUp(name: string, file: string): Property | undefined {
    const fixed = reservedProperty(name, this.file, file) ?? this.input.globals.get(name);
    if (fixed === undefined && this.properties.has(name)) return this.properties.get(name);
    const value = fixed ?? this.input.environment.get(name);
    return value === undefined ? undefined : { value, unset: [] };
  }
}

function reservedProperty(name: string, project: string, current: string): string | undefined {
  if (!name.startsWith('msbuild')) return undefined;
  const values = new Map([
    ['projectfullpath', project],
    ['projectdirectory', path.dirname(project)],
    ['projectfile', path.basename(project)],
    ['projectname', stemOf(project)],
    ['projectextension', path.extname(project)],
    ['thisfilefullpath', current],
    ['thisfiledirectory', path.dirname(current) + path.sep],
    ['thisfile', path.basename(current)],
    ['thisfilename', stemOf(current)],
    ['thisfileextension', path.extname(current)],
  ]);
  return values.get(name.slice('msbuild'.length))?.replace(/[%;]/g, encodeURIComponent);
}

function unescaped(text: string): string {
  return text.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}
