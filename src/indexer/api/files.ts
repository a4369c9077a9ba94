import { remembered } from '../../base/collections.ts';
import { splitLines } from '../../base/lines.ts';
import { Recent } from '../../base/recent.ts';
import type { SourceText } from '../source/decode.ts';
import type { FolderEntry } from '../source/disk.ts';
import { declaredEncoding, type Encoding, encodingBeside } from '../source/encoding.ts';
import type { Engine } from '../workspace/state/engine.ts';
import type { Snapshot } from '../workspace/state/snapshot.ts';
import { type Forms, isFormFile } from './forms.ts';

const linesBySnapshot = new WeakMap<Snapshot, Recent<string[]>>();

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
    return remembered(linesBySnapshot, this.snapshot, () => new Recent<string[]>(128)).get(file, () =>
      splitLines(isFormFile(file) ? this.forms.text(file) : this.text(file).text),
    );
  }

  /** Quicker than `lines` for a few. Empty past the end. Throws FileRefused. */
  line(file: string, number: number): string {
    const read = (): string => (isFormFile(file) ? this.forms.text(file) : this.text(file).text);
    const keyOf = (): string | undefined => {
      const hash = this.snapshot.disk.hashOf(file);
      const { name, basis } = this.encodingOf(file);
      return hash && `${hash} ${basis} ${name} ${file}`;
    };
    return this.engine.memo.lines(keyOf, read).line(number);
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

  list(folder: string): readonly FolderEntry[] {
    return this.snapshot.disk.list(folder);
  }
}
