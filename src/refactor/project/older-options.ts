// Changes the options of a project from before MSBuild. The IDE reads its `.bdsproj` or `.dof`, and the command-line
// compiler its `.cfg`, so all that are there change together.
import path from 'node:path';
import { sameName } from '../../base/collections.ts';
import { extensionOf, stemOf } from '../../base/paths.ts';
import { refused } from '../../edit/change.ts';
import { factsOf } from '../../edit/text/open.ts';
import { TextFile } from '../../edit/text/text-file.ts';
import { insertion } from '../../edit/workspace-edit.ts';
import { decodeEntities, isDirective, tokensOf } from '../../indexer/index.ts';
import type { Copy, ProjectDraft } from './draft.ts';
import {
  entryKey,
  type ListChange,
  ONLY_WITH_PACKAGES,
  pathFrom,
  removalOf,
  replacement,
  type Scope,
  splitEntries,
  withListEntry,
} from './lists.ts';
import { escaped, XmlFile } from './xml-file.ts';

interface Setting {
  /** In the section Directories. */
  key: string;
  /** The options of a `.cfg` that the IDE writes for it. The first is added if it is missing. */
  options: string[];
  isQuoted: boolean;
}

/** From the entries of the present value to the new value. It is not called twice to add. */
type Rewrite = (entries: string[], isXml: boolean) => string;

const SETTINGS = {
  define: { key: 'Conditionals', options: ['D'], isQuoted: false },
  path: { key: 'SearchPath', options: ['U', 'I'], isQuoted: true },
  package: { key: 'Packages', options: ['LU'], isQuoted: false },
  program: { key: 'OutputDir', options: ['E'], isQuoted: true },
  library: { key: 'PackageDLLOutputDir', options: ['LE'], isQuoted: true },
} satisfies Record<string, Setting>;

function withLastLine(source: TextFile, line: string): TextFile {
  const isOpen = /[^\r\n]$/.test(source.text);
  return source.spliced([insertion(source.text.length, isOpen ? `\n${line}` : `${line}\n`)]);
}

function inDof(source: TextFile, { key }: Setting, rewrite: Rewrite): TextFile {
  const section = /^[ \t]*\[Directories\][^\r\n]*([\s\S]*?)(?=^[ \t]*\[|(?![\s\S]))/dim.exec(source.text);
  const [from = 0] = section?.indices?.[1] ?? [];
  const found = new RegExp(`^[ \\t]*${key}[ \\t]*=(.*)`, 'dim').exec(section?.[1] ?? '');
  const [start = 0, end = 0] = found?.indices?.[1] ?? [];
  const value = rewrite(splitEntries(found?.[1] ?? '', false), false);
  if (found) return source.spliced([replacement(source, { start: from + start, end: from + end }, value)]);
  if (!value) return source;
  return section
    ? source.spliced([insertion(from, `\n${key}=${value}`)])
    : withLastLine(source, `[Directories]\n${key}=${value}`);
}

function inCfg(given: TextFile, { options, isQuoted }: Setting, rewrite: Rewrite, isAdded: boolean): TextFile {
  return options.reduce((source, option) => {
    const all = [
      ...source.text.matchAll(
        new RegExp(`(?<=^|\\s)[-/]${option}(?:"([^"\\r\\n]*)"|([^\\r\\n]*?)(?=\\s+-[$a-z-]|[ \\t]*$))`, 'dgim'),
      ),
    ];
    const valueIn = (match: RegExpExecArray): string => match[1] ?? match[2] ?? '';
    const rewritten = (match: RegExpExecArray): string => rewrite(splitEntries(valueIn(match), false), false);
    if (all.length === 0) {
      const value = rewrite([], false);
      return value ? withLastLine(source, isQuoted ? `-${option}"${value}"` : `-${option}${value}`) : source;
    }
    // Several of one option add up.
    if (isAdded && all.some((match) => rewritten(match) === valueIn(match))) return source;
    const edits = (isAdded ? all.slice(-1) : all).flatMap((match) => {
      const [value, range] = [rewritten(match), { start: match.index, end: match.index + match[0].length }];
      const quote = match[1] !== undefined || /\s/.test(value) ? '"' : '';
      if (value === valueIn(match)) return [];
      if (value) return replacement(source, range, `${match[0].slice(0, option.length + 1)}${quote}${value}${quote}`);
      const hasOwnLine = source.startsLine(range.start) && source.lineEnd(range.end) === range.end;
      return { start: range.start, end: hasOwnLine ? source.nextLineStart(range.end) : range.end, text: '' };
    });
    return source.spliced(edits);
  }, given);
}

function inBdsproj(source: TextFile, { key }: Setting, rewrite: Rewrite): TextFile {
  const xml = new XmlFile(source);
  const [section, ...entries] = xml.named('Directories');
  const entry = entries.find(({ attributes }) => sameName(attributes.get('Name') ?? '', key));
  const written = (entry && xml.content(entry)?.value) ?? '';
  const value = rewrite(splitEntries(written, true), true);
  if (value === written) return source;
  if (!section) throw refused('malformed-file', `${source.facts.shown} has no section Directories.`);
  return xml.with([
    entry ? xml.setContent(entry, value) : xml.append(section, [`<Directories Name="${key}">${value}</Directories>`]),
  ]).source;
}

export class OlderOptions {
  private readonly folder: string;

  constructor(
    private readonly draft: ProjectDraft,
    private readonly copy: Copy,
    private readonly scope: Scope,
  ) {
    this.folder = path.dirname(copy.file);
  }

  private files(): string[] {
    const { draft, folder } = this;
    const { file, isMember } = this.copy;
    const { config, platform = 'Win32' } = this.scope;
    const shown = draft.shown(file);
    if (config !== undefined && !/^(default|base)$/i.test(config))
      throw refused('not-found', `${shown} has no configurations.`);
    if (platform !== 'Win32') throw refused('not-found', `${shown} has no platforms.`);
    const own = extensionOf(file) === '.bdsproj' ? file : draft.beside(file, '.dof');
    const files = [own, draft.beside(file, '.cfg')].filter((one) => one !== undefined);
    if (files.length > 0) return files;
    if (draft.index.files.findFile(folder, 'dcc32.cfg'))
      throw refused(
        'shared-include',
        `${shown} takes its options from dcc32.cfg, which its whole folder shares. Use edit.`,
      );
    if (!isMember) throw refused('not-found', `${shown} has no file for its options.`);
    const made = path.join(folder, `${stemOf(file)}.cfg`);
    draft.create(new TextFile(factsOf(draft.index, made, undefined, draft.index.units.of(file)[0]), ''));
    return [made];
  }

  private rewrite(setting: Setting, rewrite: Rewrite, isAdded: boolean): boolean {
    const changed = this.files().map((file) => {
      const [source, extension] = [this.draft.open(file), extensionOf(file)];
      // In a `.cfg`, the list of packages would also turn linking with them on.
      if (extension === '.cfg' && setting === SETTINGS.package && !/^\s*[-/]LU/im.test(source.text)) return false;
      const edited =
        extension === '.cfg'
          ? inCfg(source, setting, rewrite, isAdded)
          : (extension === '.dof' ? inDof : inBdsproj)(source, setting, rewrite);
      this.draft.save(edited);
      return edited.text !== source.text;
    });
    return changed.includes(true);
  }

  /** Whether it found anything to change. Throws QueryError. */
  change({ kind, item, isAdded }: ListChange): boolean {
    const written = kind === 'path' ? pathFrom(this.folder, item, '\\') : item;
    const keyOf = (entry: string): string => entryKey(kind, this.folder, entry);
    if (kind === 'package' && isAdded) this.draft.notes.add(ONLY_WITH_PACKAGES);
    const rewrite: Rewrite = (entries, isXml) => {
      const others = entries.filter((entry) => keyOf(isXml ? decodeEntities(entry) : entry) !== keyOf(written));
      if (!isAdded) return others.join(';');
      return others.length < entries.length
        ? entries.join(';')
        : withListEntry(entries, isXml ? escaped(written) : written);
    };
    const wasInSource = kind === 'define' && !isAdded && this.removeFromPackageSource(item);
    return this.rewrite(SETTINGS[kind], rewrite, isAdded) || wasInSource;
  }

  /** A `.dpk` without a project file has its defines under `{$IFDEF IMPLICITBUILDING}`. */
  private removeFromPackageSource(name: string): boolean {
    if (extensionOf(this.copy.file) !== '.dpk') return false;
    const source = this.draft.open(this.copy.file);
    const defines = tokensOf(source.text, false, ['directive']).filter(
      (token) =>
        isDirective(token, 'define') &&
        sameName(token.directive?.operand?.value ?? '', name) &&
        /implicitbuilding/i.test(token.branch?.directives.join() ?? ''),
    );
    this.draft.save(source.spliced(defines.map((token) => removalOf(source, token))));
    return defines.length > 0;
  }

  setOutput(output: string, isPackage: boolean): void {
    const written = pathFrom(this.folder, output, '\\');
    this.rewrite(
      SETTINGS[isPackage ? 'library' : 'program'],
      (_, isXml) => (isXml ? escaped(written) : written),
      false,
    );
  }
}
