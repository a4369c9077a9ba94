// Recognises the Delphi version in a file or folder name: `Delphi 10.1 Berlin`, `_XE2`, `d120`, `JvCore290`.
import { firstOf } from '../../../base/collections.ts';
import { RELEASES, type Release, releaseOfProduct, releaseOfStudio } from './versions.ts';

/** `explicit` can mean nothing else; `short` (`d10`) and `number` (`Core290`) may be a serial number instead. */
type MarkStrength = 'explicit' | 'short' | 'number';

export interface VersionMark {
  strength: MarkStrength;
  /** What it means as a product's name, and as the number of its packages or Studio: `d12` is Delphi 12 or 2009. */
  asProduct: Release | undefined;
  asInternal: Release | undefined;
  /** Orders the marks of one release: 3 for `12.3` and `d123`, 4.2 for `10.4.2`, 0 for `12`. */
  minor: number;
}

export interface MarkedName {
  /** The name less its marks and punctuation, in lower case. */
  rest: string;
  /** The strongest. */
  mark?: VersionMark;
}

const CODENAMES = RELEASES.flatMap((release) => release.codename ?? []).join('|');
const NUMBER = String.raw`\d+(?:[._]\d(?!\d)){0,2}`;
const PRODUCT = `(?:delphi|rad ?studio|studio|bds|rs)`;
const EDITION = String.raw`(?:\+|[ _-]?(?:x64|win64|plus|personal|per|standard|std)(?![a-z]))?`;
const YEAR = '20(?:0[5679]|1[01])';

/** These match a name that has been split into words. Each captures the text that gives the version. */
const PATTERNS: [MarkStrength, RegExp][] = [
  ['explicit', marking(`(?:(?:${PRODUCT}|d)[ ._-]*)?(?:${NUMBER}[ ._-]*)?(${CODENAMES})(?![a-z])`)],
  ['explicit', marking(String.raw`(?:(?:${PRODUCT}|d)[ ._-]*)?(xe[2-8]?)(?![a-z\d])`)],
  ['explicit', marking(`(?:delphi|rad ?studio)[ ._-]*(${NUMBER})`)],
  ['explicit', marking(String.raw`d(${YEAR})(?!\d)`)],
  ['short', marking(String.raw`(?:d|c|cb|bcb|bds|rs)(${NUMBER})(?!\d)`)],
  ['short', marking(String.raw`(${YEAR})(?!\d)`)],
  ['number', new RegExp(String.raw`(?<!\d)(${NUMBER})${EDITION}(?=[ _-]?[a-z]?$)`, 'g')],
];

function marking(pattern: string): RegExp {
  return new RegExp(String.raw`(?<![a-z\d])${pattern}${EDITION}`, 'g');
}

export function readVersionMark(name: string): MarkedName {
  let rest = name.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  let mark: VersionMark | undefined;
  for (const [strength, pattern] of PATTERNS) {
    if (mark && strength === 'number') break;
    rest = rest.replace(pattern, (whole, written: string) => {
      const readings = readingsOf(written.split(/[._]/, 2).join('.'));
      if (!readings.asProduct && !readings.asInternal) return whole;
      mark ??= { strength, minor: minorIn(whole), ...readings };
      return ' ';
    });
  }
  return { rest: rest.replace(/[ ._-]+/g, ''), mark };
}

/** The version mark in a file's name or folders (given outermost first): the innermost, unless another is stronger. */
export function strongestMark(names: readonly MarkedName[]): VersionMark | undefined {
  const marks = names.flatMap((name) => name.mark ?? []).reverse();
  const strongest = firstOf(['explicit', 'short', 'number'], (wanted) =>
    marks.find(({ strength }) => strength === wanted),
  );
  // In `Delphi12.3/Kit_Athens`, only the folder tells the minor number.
  const minors = marks.filter(({ asProduct }) => asProduct === strongest?.asProduct).map(({ minor }) => minor);
  return strongest && { ...strongest, minor: Math.max(...minors) };
}

function minorIn(mark: string): number {
  const [, minor = 0, update = 0] = /(?<!\d)1\d[._]?(\d)(?:[._](\d))?(?!\d)/.exec(mark) ?? [];
  return Number(`${minor}.${update}`);
}

function readingsOf(written: string): Pick<VersionMark, 'asProduct' | 'asInternal'> {
  const number = Number(written);
  const [, major = '', minor] = /^(1\d)\.?(\d)$/.exec(written) ?? [];
  return {
    asProduct:
      RELEASES.find((release) => release.codename === written) ??
      // XE was known as Delphi 2011 until its release.
      releaseOfProduct(written === '2011' ? 'XE' : written) ??
      releaseOfProduct(`${major}.${minor}`) ??
      releaseOfProduct(major),
    asInternal: written.endsWith('.0')
      ? releaseOfStudio(written)
      : RELEASES.find(({ packageVersion }) => packageVersion === number || packageVersion * 10 === number),
  };
}
