// Finds and reads include files, and refuses a unit whose includes or macros never end.
import { basename, extname, parse } from 'node:path';
import { FileRefused } from '../errors.ts';
import { Source } from './lexer.ts';
import type { FilePoint, Preprocessed, PreprocessInput } from './model.ts';

export const MAX_INCLUDE_DEPTH = 64;
/** In characters, each include and macro counting every time it is read. It bounds the output too. */
export const MAX_EXPANDED_SIZE = 96 * 1024 * 1024;
/** The least that a splice counts for, so that endless splices of nothing are refused too. */
const SPLICE_SIZE = 256;

const DEFAULT_EXTENSIONS = { delphi: ['.pas', '.inc', ''], fpc: ['', '.inc', '.pp', '.pas'] };

interface OpenFile {
  file: number;
  /** The `{$I}` that opened it. */
  from?: FilePoint;
  /** What conditions depended on when it was opened. */
  state: string;
}

export class Includes {
  readonly files: string[] = [];
  readonly lookups: Preprocessed['includeLookups'] = [];
  private readonly input: PreprocessInput;
  private readonly sources: Source[] = [];
  private readonly indexes = new Map<string, number>();
  private readonly found = new Map<string, string | undefined>();
  private readonly open: OpenFile[] = [];
  private expandedSize = 0;

  constructor(input: PreprocessInput) {
    this.input = input;
  }

  /** The file's index in `files`. Throws FileRefused. */
  load(path: string): number {
    let file = this.indexes.get(path);
    if (file === undefined) {
      this.sources.push(new Source(this.input.readText(path)));
      file = this.files.push(path) - 1;
      this.indexes.set(path, file);
    }
    return file;
  }

  sourceOf(file: number): Source {
    return this.sources[file] as Source;
  }

  /** `argument` is what follows `{$I`. `name` is the file that it asks for. */
  find(argument: string, from: number): { name: string; path: string | undefined } {
    const names = this.namesIn(argument);
    for (const name of names) {
      const bare = extname(name.replaceAll('\\', '/')) === '';
      for (const extension of bare ? DEFAULT_EXTENSIONS[this.input.compiler.family] : ['']) {
        const path = this.lookUp(name + extension, this.files[from] as string);
        if (path !== undefined) return { name, path };
      }
    }
    return { name: names[0] ?? '', path: undefined };
  }

  /** A file may include itself, as long as something changed that can lead it another way. */
  enter(file: number, state: string, from?: FilePoint): void {
    const endless = this.open.some((open) => open.file === file && open.state === state);
    this.open.push(from ? { file, state, from } : { file, state });
    if (endless || this.open.length > MAX_INCLUDE_DEPTH + 1) {
      const repeat = this.open.findIndex((open, i) => this.open.findIndex((other) => other.file === open.file) < i);
      if (repeat >= 0) throw new FileRefused(`include cycle: ${this.chain(repeat + 1)}`);
      throw this.refusal(`includes are nested more than ${MAX_INCLUDE_DEPTH} deep`);
    }
    this.spend(this.sourceOf(file).text.length);
  }

  leave(): void {
    this.open.pop();
  }

  spend(characters: number): void {
    this.expandedSize += Math.max(characters, SPLICE_SIZE);
    if (this.expandedSize <= MAX_EXPANDED_SIZE) return;
    throw this.refusal(`includes and macros expand to more than ${MAX_EXPANDED_SIZE / 1024 / 1024} MB`);
  }

  refusal(cause: string): FileRefused {
    return new FileRefused(`${cause}: ${this.chain(this.open.length)}`);
  }

  /** For people: `Options.inc:1`. */
  describe({ file, line }: FilePoint): string {
    return `${this.nameOf(file)}:${line}`;
  }

  private nameOf(file: number): string {
    return basename(this.files[file] as string);
  }

  private chain(length: number): string {
    const open = this.open.slice(0, length);
    const steps = open.flatMap(({ from }) => (from ? [this.describe(from)] : []));
    return [...steps, this.nameOf(open.at(-1)?.file ?? 0)].join(' -> ');
  }

  /** Without quotes, a space may be part of the name or may start a remark. */
  private namesIn(argument: string): string[] {
    const text = argument.trim();
    const quoted = /^(['"])(.*?)(?:\1|$)/.exec(text)?.[2];
    const names = quoted === undefined ? new Set([text.split(/\s/, 1)[0] as string, text]) : [quoted];
    const unitName = parse(this.input.file).name;
    return [...names].filter(Boolean).map((name) => name.replace(/(?<=^|[\\/])\*(?=\.|$)/, () => unitName));
  }

  private lookUp(written: string, from: string): string | undefined {
    const key = `${from}\0${written}`;
    if (!this.found.has(key)) {
      const found = this.input.findInclude(written, from);
      this.found.set(key, found);
      this.lookups.push({ written, from, found: found ?? null });
    }
    return this.found.get(key);
  }
}
