// Forms of old Delphis hold text beyond ASCII as raw bytes of a code page. A designer of today would write `#nnn`, which
// means other characters wherever that code page was guessed wrong. So a value that is set back to what the form had for it
// gets the spelling and the bytes that it had.
import { firstOf, lazy } from '../../base/collections.ts';
import { decode } from '../../base/encoding/decode.ts';
import { BEYOND_ASCII } from '../../base/encoding/encoding.ts';
import { encodingFor } from '../../edit/text/open.ts';
import { withLineFeeds } from '../../edit/text/text-file.ts';
import {
  FormDamaged,
  type FormObject,
  type FormProperty,
  type Index,
  isBinaryForm,
  parseFormText,
  readLiteral,
} from '../../indexer/index.ts';

/** The contents that a file had before each change that `undo` could take back, latest first. */
export type History = (file: string) => Iterable<Buffer>;

/** Finds a property among those of an object. */
type Finder = (object: FormObject) => FormProperty | undefined;

interface Version {
  text: string;
  root: FormObject;
  encoding: string;
}

export function meaningOf(value: string): string {
  return JSON.stringify(readLiteral(value));
}

function objectsIn(object: FormObject): FormObject[] {
  return [object, ...object.children.flatMap(objectsIn)];
}

export class EarlierValues {
  private readonly versions = lazy(() => this.read());

  constructor(
    private readonly index: Index,
    private readonly file: string,
    private readonly history: History,
  ) {}

  /** Those with text beyond ASCII that can go into the file as it is now. */
  private read(): Version[] {
    const { index, file } = this;
    const current = index.files.bytes(file);
    const decoded = (bytes: Buffer) => decode(bytes, encodingFor(index, file, bytes));
    const now = decoded(current);
    return [current, ...this.history(file)].flatMap((bytes) => {
      if (isBinaryForm(bytes)) return [];
      const { text, encoding, bom } = decoded(bytes);
      const fits = bom === now.bom && (encoding === now.encoding || !(now.bom || BEYOND_ASCII.test(now.text)));
      try {
        return fits && BEYOND_ASCII.test(text) ? { text, encoding, root: parseFormText(file, text) } : [];
      } catch (error) {
        if (error instanceof FormDamaged) return [];
        throw error;
      }
    });
  }

  /** The text after the `=`, where an object of this name last had this value and held raw characters in it. */
  spellingOf({ name }: FormObject, find: Finder, value: string): { text: string; encoding: string } | undefined {
    const meaning = meaningOf(value);
    return firstOf(this.versions(), ({ text, root, encoding }) => {
      const properties = objectsIn(root).flatMap((one) => (one.name?.key === name?.key && find(one)) || []);
      const written = properties.map(({ valueStart, end }) => withLineFeeds(text.slice(valueStart, end)));
      const same = written.find((one) => BEYOND_ASCII.test(one) && meaningOf(one) === meaning);
      return same === undefined ? undefined : { text: same, encoding };
    });
  }
}
