// Which code page applies to a file without a BOM, and on what basis.
import { isPascalSource } from '../file-kinds.ts';

export interface Encoding {
  /** A name that iconv-lite knows. */
  name: string;
  /**
   * `declared` and `system` are what the compiler uses, so they apply even to bytes that are valid UTF-8. `fallback`
   * and `guess` apply only to other bytes, and only a guess can be doubted.
   */
  basis: 'declared' | 'system' | 'fallback' | 'guess';
}

export const DEFAULT_ENCODING: Encoding = { name: 'windows-1252', basis: 'guess' };

export const BEYOND_ASCII = /[^\0-\x7f]/;

export function sameEncoding(first: Encoding | undefined, second: Encoding): boolean {
  return first?.name === second.name && first.basis === second.basis;
}

export function isWide(name: string): boolean {
  return /^(utf-(16|32)|ucs)/.test(name);
}

/** No compiler reads UTF-16 without a BOM, so such a name says nothing about ASCII files. */
export function declaredEncoding(name: string | undefined): Encoding | undefined {
  return name ? { name, basis: isWide(name) ? 'fallback' : 'declared' } : undefined;
}

export function beatsUtf8({ basis }: Encoding): boolean {
  return basis === 'declared' || basis === 'system';
}

/** For files that the project's declared encoding does not cover, such as a library's. */
export function asFallback(encoding: Encoding): Encoding {
  return beatsUtf8(encoding) ? { name: encoding.name, basis: 'fallback' } : encoding;
}

export function isReadInCodePage(file: string): boolean {
  return (
    isPascalSource(file) ||
    ['.dfm', '.fmx', '.rc', '.dof', '.cfg'].some((ending) => file.toLowerCase().endsWith(ending))
  );
}

/** For a file that no unit reads as Pascal, in a project of this encoding. */
export function encodingBeside(file: string, project: Encoding = DEFAULT_ENCODING): Encoding {
  return isReadInCodePage(file) ? project : asFallback(project);
}
