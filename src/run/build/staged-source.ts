// A text that is compiled from the build folder with a few changes. Each line keeps its number.

import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { sameName } from '../../base/collections.ts';
import { decode, encodeAs } from '../../base/encoding/decode.ts';
import { DEFAULT_ENCODING } from '../../base/encoding/encoding.ts';
import { lineStartsOf, pointAt, splitLines } from '../../base/lines.ts';
import { stemOf, withSlashes } from '../../base/paths.ts';
import type { Index } from '../../indexer/index.ts';
import { namesIn } from './folder.ts';
import { filesNamedIn, pascalString } from './named-files.ts';
import type { PathAliases } from './path-aliases.ts';

/** Puts `text` in place of what lies between two offsets. Only one at the very end may add a line. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

export interface GivenText {
  text: string;
  encoding: string;
  bom: boolean;
}

const BOM = '\ufeff';
/** A resource file with no resource in it. */
const EMPTY_RESOURCES = Buffer.from('0000000020000000ffff0000ffff0000'.padEnd(64, '0'), 'hex');
const RESOURCE_DIRECTIVES = ['r', 'resource'];

/** As Windows would find it: with either slash, and in any letter case. */
function fileAt(folder: string, written: string): string | undefined {
  const wanted = path.resolve(folder, withSlashes(written));
  const spelled = (file: string): string | undefined => {
    if (existsSync(file)) return file;
    const parent = path.dirname(file) === file ? undefined : spelled(path.dirname(file));
    const name = parent && namesIn(parent).find((each) => sameName(each, path.basename(file)));
    return parent && name ? path.join(parent, name) : undefined;
  };
  return spelled(wanted);
}

/** Also a file that the index does not hold. */
export function readSource(index: Index, file: string): GivenText {
  return index.units.of(file).length > 0 ? index.files.text(file) : decode(readFileSync(file), DEFAULT_ENCODING);
}

/** The IDE makes that file before it compiles, so repositories often leave it out. */
export function lacksOwnResources(file: string, text: string): boolean {
  const name = `${stemOf(file)}.res`;
  const isOwn = (written: string): boolean => sameName(written.replace('*', stemOf(file)), name);
  const isNamed = filesNamedIn(text).some(
    ({ by, value: written }) => RESOURCE_DIRECTIVES.includes(by) && isOwn(written),
  );
  return isNamed && !fileAt(path.dirname(file), name);
}

export class StagedSource {
  readonly givenLines: readonly string[];
  /** These three are set by `write`. */
  file = '';
  text = '';
  encoding = 'utf-8';
  private edits: readonly Edit[] = [];

  /** The paths that it names are taken to start in `folder`, and are made absolute. */
  constructor(
    private readonly given: GivenText,
    private readonly folder: string,
    private readonly additions: readonly Edit[] = [],
  ) {
    this.givenLines = splitLines(given.text);
  }

  private edit(aliases: PathAliases): void {
    const { text } = this.given;
    const moved = filesNamedIn(text).flatMap(({ by, value: written, start, end }) => {
      const file = ['in', ...RESOURCE_DIRECTIVES].includes(by) ? fileAt(this.folder, written) : undefined;
      return file ? { start, end, text: pascalString(aliases.plain(file)) } : [];
    });
    const edits = [...this.additions, ...moved].sort((first, second) => first.start - second.start);
    const pieces = edits.map((each, at) => text.slice(edits[at - 1]?.end ?? 0, each.start) + each.text);
    this.text = pieces.join('') + text.slice(edits.at(-1)?.end ?? 0);
    this.edits = edits;
  }

  /** Delphi takes a file without a BOM for ANSI; to Free Pascal a BOM changes what a string literal means. */
  write(file: string, compiler: 'delphi' | 'fpc', aliases: PathAliases): string {
    this.edit(aliases);
    const { encoding, bom } = this.given;
    const isUnicode = compiler === 'delphi' && /[^\0-\x7f]/.test(this.text);
    writeFileSync(file, isUnicode ? BOM + this.text : encodeAs((bom ? BOM : '') + this.text, encoding));
    for (const { by, value: written } of filesNamedIn(this.text)) {
      const name = written.replace('*', stemOf(file));
      if (!RESOURCE_DIRECTIVES.includes(by) || !sameName(stemOf(name), stemOf(file)) || /[\\/]/.test(name)) continue;
      const [original, copy] = [fileAt(this.folder, name), path.join(path.dirname(file), name)];
      if (original) copyFileSync(original, copy);
      else if (/\.res$/i.test(name)) writeFileSync(copy, EMPTY_RESOURCES);
    }
    this.file = file;
    if (!isUnicode) this.encoding = encoding;
    return file;
  }

  lineAt(line: number): string {
    return splitLines(this.text)[line - 1] ?? '';
  }

  /** Maps a position in the compiled text back to the original text. */
  givenPlace(line: number, column: number): { line: number; column: number; isAdded: boolean } {
    const lineStarts = lineStartsOf(this.text);
    let offset = (lineStarts[line - 1] ?? this.text.length) + Math.min(column - 1, this.lineAt(line).length);
    let isAdded = false;
    for (const { start, end, text } of this.edits) {
      if (offset < start) break;
      isAdded = offset < start + text.length;
      offset = isAdded ? start : offset - text.length + end - start;
      if (isAdded) break;
    }
    const { text: given } = this.given;
    return { ...pointAt(lineStartsOf(given), Math.min(offset, given.trimEnd().length)), isAdded };
  }
}
