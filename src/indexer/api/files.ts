import { remembered } from '../../base/collections.ts';
import type { SourceText } from '../../base/encoding/decode.ts';
import { declaredEncoding, type Encoding, encodingBeside } from '../../base/encoding/encoding.ts';
import { isFormFile } from '../../base/file-kinds.ts';
import { LineFinder, splitLines } from '../../base/lines.ts';
import type { Location } from '../../base/location.ts';
import { Recent } from '../../base/recent.ts';
import type { IndexedUnit } from '../graph/unit-graph.ts';
import { type Dialect, dialectOf, type Switches } from '../language/dialect.ts';
import { Defines } from '../preprocess/defines.ts';
import { SwitchState } from '../preprocess/switches.ts';
import { ignoredOrExcluded } from '../project/check-ignore.ts';
import type { FolderEntry } from '../source/disk.ts';
import {
  codeOnLines,
  isCode,
  isConditional,
  type LexicalKind,
  type Token,
  tokenAt,
  tokensOf,
} from '../tokens/tokens.ts';
import type { Engine } from '../workspace/state/engine.ts';
import type { Snapshot } from '../workspace/state/snapshot.ts';
import type { Forms } from './forms.ts';
import { type Passage, passagesOfForm, passagesOfSource } from './passages.ts';

const linesBySnapshot = new WeakMap<Snapshot, Recent<string[]>>();
const dialects = new WeakMap<IndexedUnit, Dialect>();

/** With the unit's own `{$mode}`, which holds for all of it. */
export function switchesOf({ scan }: IndexedUnit): Switches {
  const switches = new Map(Object.entries(scan.initialSwitches));
  for (const { name, value } of scan.switchChanges) {
    if (value === null) switches.delete(name);
    else switches.set(name, value);
  }
  return Object.fromEntries(switches);
}

/** A switch with a letter, as `{$IFOPT}` finds it. */
export function isSwitchOn({ implementation }: IndexedUnit, switches: Switches, letter: string): boolean {
  return new SwitchState(implementation.compiler, switches, new Defines(new Map())).isOn(letter);
}

export class Files {
  constructor(
    private readonly engine: Engine,
    private readonly snapshot: Snapshot,
    private readonly forms: Forms,
  ) {}

  /** Every unit's file and every include. */
  all(): string[] {
    return this.snapshot.files();
  }

  /** Throws FileRefused. */
  text(file: string): SourceText {
    return this.snapshot.disk.readText(file, this.encodingOf(file));
  }

  /** Throws FileRefused. */
  lines(file: string): readonly string[] {
    const recent = remembered(linesBySnapshot, this.snapshot, () => new Recent<string[]>(128));
    return recent.get(file, () => splitLines(isFormFile(file) ? this.forms.text(file) : this.text(file).text));
  }

  /** Quicker than `lines` for a few. Empty past the end. Throws FileRefused. */
  line(file: string, number: number): string {
    const read = (): LineFinder => new LineFinder(isFormFile(file) ? this.forms.text(file) : this.text(file).text);
    return this.byContent(this.engine.memo.lines, file, '', read).line(number);
  }

  /** Of a source file as it is written, in all its branches. Throws FileRefused. */
  tokens(file: string, only?: readonly LexicalKind[]): readonly Token[] {
    const nested = this.nestsComments(file);
    const read = (): Token[] => tokensOf(this.text(file).text, nested, only);
    return this.byContent(this.engine.memo.tokens, file, `${nested} ${only}`, read);
  }

  /** Where code starts on some lines of a source, in all its branches. Throws FileRefused. */
  codeOnLines(file: string, isWanted: (line: number) => boolean): Location[] {
    return codeOnLines(this.text(file).text, this.nestsComments(file), isWanted).map((place) => ({ file, ...place }));
  }

  /** The strings and comments of a source, or the values of a form. Throws FileRefused. */
  passages(file: string): Passage[] {
    if (!isFormFile(file))
      return passagesOfSource(this.text(file).text, this.nestsComments(file), this.encodingOf(file).name);
    return passagesOfForm(file, this.forms.text(file));
  }

  /** The code and the conditionals before (-1) or after (1) the token at a place, nearest first. Throws FileRefused. */
  *tokensBeside(place: Location, step: 1 | -1): Generator<Token, undefined> {
    const tokens = this.tokens(place.file);
    for (let at = tokenAt(tokens, place) + step, token = tokens[at]; token; at += step, token = tokens[at])
      if (isCode(token) || isConditional(token) || token.kind === 'include') yield token;
  }

  /** The text of the directive that holds a place, up to that place. Throws FileRefused. */
  directiveBefore(place: Location): string {
    const directives = this.tokens(place.file, ['directive']);
    const token = directives[tokenAt(directives, place)];
    if (!token) return '';
    const lines = splitLines(token.text).slice(0, place.line - token.line + 1);
    const last = lines.pop()?.slice(0, place.column - (place.line === token.line ? token.column : 1));
    return [...lines, last].join(' ').replace(/^(\{|\(\*)/, '');
  }

  /** Whether a comment can hold another, in the mode of the unit that reads the file. False if none does. */
  nestsComments(file: string): boolean {
    const [unit] = this.snapshot.unitsOf(file);
    if (!unit) return false;
    return remembered(dialects, unit, () => dialectOf(unit.implementation.compiler, switchesOf(unit))).nestedComments;
  }

  private byContent<T>(memo: Recent<T>, file: string, variant: string, read: () => T): T {
    const keyOf = (): string | undefined => {
      const hash = this.snapshot.disk.hashOf(file);
      const { name, basis } = this.encodingOf(file);
      return hash && `${hash} ${basis} ${name} ${variant} ${file}`;
    };
    const earlier = keyOf();
    const value = (earlier && memo.peek(earlier)) || read();
    // The read may have found newer content than was last seen.
    const key = keyOf();
    return key ? memo.get(key, () => value) : value;
  }

  /** How the file is read if it has no BOM. */
  encodingOf(file: string): Encoding {
    if (isFormFile(file)) return this.forms.encodingOf(file);
    const [unit] = this.snapshot.unitsOf(file);
    return unit
      ? (declaredEncoding(unit.codePage) ?? unit.encoding)
      : encodingBeside(file, this.snapshot.units[0]?.encoding);
  }

  /** The buffer is shared and must not be changed. Throws FileRefused. */
  bytes(file: string): Buffer {
    return this.snapshot.disk.readBytes(file);
  }

  /** Undefined for a file that cannot be read. */
  hashOf(file: string): string | undefined {
    return this.snapshot.disk.hashOf(file);
  }

  /** A path as a Windows user wrote it (either slash, any letter case), as it is spelled on the disk. */
  findFile(base: string, written: string): string | undefined {
    return this.snapshot.disk.findFile(base, written);
  }

  findFolder(base: string, written: string): string | undefined {
    return this.snapshot.disk.findFolder(base, written);
  }

  /** Those that git ignores or a glob excludes. They need not exist. It may start git, so ask about many at once. */
  ignoredAmong(files: readonly string[], exclude: readonly string[]): Set<string> {
    return ignoredOrExcluded(this.snapshot.projects.root, exclude, files);
  }

  list(folder: string): readonly FolderEntry[] {
    return this.snapshot.disk.list(folder);
  }
}
