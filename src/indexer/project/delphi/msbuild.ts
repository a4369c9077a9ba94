// Evaluates a project file as MSBuild does: all properties in order, through imports, and then the items.
// Targets are not run. A property function that is not known counts as an unset property.
import path from 'node:path';
import { FileRefused, orRefusal } from '../../../base/errors.ts';
import { splitList, stemOf, withSlashes } from '../../../base/paths.ts';
import type { Disk } from '../../source/disk.ts';
import { readXml, type XmlElement } from '../xml.ts';
import { BadCondition, conditionHolds } from './msbuild-condition.ts';
import { callFunctions, endOf } from './msbuild-functions.ts';
import { filesMatching, hasWildcard } from './msbuild-wildcards.ts';

export interface MsbuildInput {
  disk: Disk;
  /** By lower-case name. Like `/p:`, they override the file. */
  globals: ReadonlyMap<string, string>;
  /** By lower-case name. The file overrides them. */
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

/** A property's name, as opposed to a function. */
export const PLAIN_NAME = /^[\w-]+(\(x86\))?$/i;
const MAX_VALUE_LENGTH = 1_000_000;
const MAX_IMPORT_DEPTH = 50;
const MAX_FUNCTION_DEPTH = 20;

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

  /** The entries that began with an unset property. Their leading backslash must not be taken for the drive's root. */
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

  includes(type: string): string[] {
    return this.items(type).map(({ include }) => include);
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
    for (const name of this.namesIn(value, path.dirname(file))) this.importFile(name, file, written, unset);
    if (splitList(value).length === 0) this.faults.push({ file, missingImport: written, unset });
  }

  private importFile(name: string, file: string, written: string, unset: string[]): void {
    const target = this.input.disk.findFile(path.dirname(file), name);
    if (!target) this.faults.push({ file, missingImport: written, unset });
    else if (this.importing.includes(target)) this.faults.push({ file, cause: `importing ${written} makes a cycle` });
    else if (this.importing.length > MAX_IMPORT_DEPTH) this.faults.push({ file, cause: 'imports nest too deeply' });
    else if (!this.imported.has(target)) {
      const refusal = orRefusal(() => this.readFile(target));
      if (refusal instanceof FileRefused) this.faults.push({ file: target, cause: refusal.message });
    }
  }

  /** The entries of an escaped list, with wildcards expanded. */
  private namesIn(list: string, folder: string): string[] {
    return splitList(list).flatMap((entry) =>
      hasWildcard(entry) ? filesMatching(this.input.disk, folder, unescaped(entry)) : unescaped(entry),
    );
  }

  private readItems(group: XmlElement, file: string): void {
    if (!this.holds(group, file)) return;
    const textOf = (written: string): string => this.expand(written, file).value;
    for (const element of group.children) {
      if (!this.holds(element, file)) continue;
      const listed = (attribute: string): string[] =>
        this.namesIn(textOf(element.attributes.get(attribute) ?? ''), path.dirname(this.file));
      const given = element.children.filter((child) => this.holds(child, file));
      const metadata = new Map(given.map((child) => [child.name.toLowerCase(), unescaped(textOf(child.text))]));
      const [excluded, removed] = [listed('Exclude').map(pathKey), listed('Remove').map(pathKey)];
      const items = this.itemsByType.get(element.name.toLowerCase()) ?? [];
      for (const include of listed('Include'))
        if (!excluded.includes(pathKey(include))) items.push({ include, metadata });
      const kept = removed.length > 0 ? items.filter((item) => !removed.includes(pathKey(item.include))) : items;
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
        expand: (text) => {
          const { value, unset } = this.expand(text, file);
          const unknown = unset.find((name) => !PLAIN_NAME.test(name));
          if (unknown) throw new BadCondition(`pasgraph does not evaluate $(${unknown})`);
          return unescaped(value);
        },
        exists: (written) => written !== '' && Boolean(disk.findFile(base, written) ?? disk.findFolder(base, written)),
      });
    } catch (error) {
      if (!(error instanceof BadCondition)) throw error;
      this.faults.push({ file, cause: `in the condition "${condition.slice(0, 100)}", ${error.message}` });
      return false;
    }
  }

  private expand(text: string, file: string, depth = 0): Property {
    const unset = new Set<string>();
    let value = '';
    let at = 0;
    for (let start = text.indexOf('$('); start >= 0; start = text.indexOf('$(', at)) {
      const end = endOf(text, start + 2, ')');
      if (end < 0) break;
      const name = text.slice(start + 2, end).trim();
      const property = PLAIN_NAME.test(name) ? this.lookUp(name.toLowerCase(), file) : this.call(name, file, depth);
      for (const each of property?.unset ?? [name]) unset.add(each);
      value += text.slice(at, start) + (property?.value ?? '');
      if (value.length > MAX_VALUE_LENGTH)
        throw new FileRefused('past-limit', `$(${name}) grows past ${MAX_VALUE_LENGTH} characters`);
      at = end + 1;
    }
    return { value: value + text.slice(at), unset: [...unset] };
  }

  private call(written: string, file: string, depth: number): Property | undefined {
    if (depth > MAX_FUNCTION_DEPTH) return undefined;
    const unset: string[] = [];
    const expand = (text: string): string => {
      const property = this.expand(text, file, depth + 1);
      unset.push(...property.unset);
      return unescaped(property.value);
    };
    const { disk, environment } = this.input;
    const folders = { folder: path.dirname(this.file), thisFolder: path.dirname(file) };
    const value = callFunctions(written, { disk, environment, expand, ...folders });
    // The result is not escaped: the targets hand a list to the compiler as text, where every `;` divides it.
    return value === undefined ? undefined : { value: value.replaceAll('%', '%25'), unset };
  }

  private lookUp(name: string, file: string): Property | undefined {
    const fixed = reservedProperty(name, this.file, file) ?? this.input.globals.get(name);
    if (fixed === undefined && this.properties.has(name)) return this.properties.get(name);
    const value = fixed ?? this.input.environment.get(name);
    return value === undefined ? undefined : { value, unset: [] };
  }
}

function reservedProperty(name: string, project: string, current: string): string | undefined {
  const [, subject, part = ''] = /^msbuild(project|thisfile)(.*)/.exec(name) ?? [];
  if (!subject) return undefined;
  const isProject = subject === 'project';
  const file = isProject ? project : current;
  const values = new Map([
    ['fullpath', file],
    ['directory', path.dirname(file) + (isProject ? '' : path.sep)],
    [isProject ? 'file' : '', path.basename(file)],
    ['name', stemOf(file)],
    ['extension', path.extname(file)],
  ]);
  const value = values.get(part);
  return value && escaped(value);
}

function pathKey(written: string): string {
  return path.posix.normalize(withSlashes(written)).toLowerCase();
}

function escaped(text: string): string {
  return text.replace(/[%;]/g, encodeURIComponent);
}

function unescaped(text: string): string {
  return text.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}
