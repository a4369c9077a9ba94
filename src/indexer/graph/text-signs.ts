// What a section's preprocessed text shows that it lacks, so that it need not be parsed. Each test may say yes in error, but
// never no. Names are folded, and must pass `canFocusOn`.
import { offsetsOf } from './focus.ts';

const USES_CLAUSE = /^(?:unit [\w.]+;\sinterface|implementation)\suses\s(?:[\w.]+\s?,\s?){0,999}[\w.]+\s?;/i;
/** The characters around a name that is certainly used and not declared: an operand, a parameter's type, or a qualifier. */
const AROUND_A_USE = /(?::=|\sas|\sis)\s?\0(?!\s?[:=,<])|:\s?\0\s?[;)]|\0\s?\.\w/i;

/** A few characters on both sides of a name, with NUL in its place. */
function around(text: string, at: number, key: string): string {
  return `${text.slice(Math.max(0, at - 4), at)}\0${text.substr(at + key.length, 3)}`;
}

export function mayDeclare(text: string, key: string): boolean {
  const start = USES_CLAUSE.exec(text)?.[0].length ?? 0;
  return offsetsOf([key], text).some((at) => at >= start && !AROUND_A_USE.test(around(text, at, key)));
}

/** The characters around a name that is no type's base: a value, a variable's type, a qualifier or a cast. */
const AROUND_NO_BASE = /(?::=?|\s[ai]s\s)\s?\0|\0\s?[.(]/i;

/** Whether a type may list, extend or be an alias of the name. An `=` then stands before it in its declaration. */
export function mayBeBasedOn(text: string, key: string): boolean {
  const followsEquals = (at: number): boolean => /(?<!:)=/.test(text.slice(text.lastIndexOf(';', at) + 1, at));
  return offsetsOf([key], text).some((at) => !AROUND_NO_BASE.test(around(text, at, key)) && followsEquals(at));
}

/** Whether it may declare an interface, or map an interface's method to the name. */
export function mayHaveInterfaceMethod(text: string, key: string): boolean {
  return new RegExp(String.raw`=\s?(?:\w+\s){0,2}(?:(?:disp)?interface|objcprotocol|&?${key})\b`, 'i').test(text);
}

/** Whether a class may have an interface beside its ancestor. */
export function mayListInterfaces(text: string): boolean {
  return /=[\w\s]{0,20}(?:class|objccategory)\b[^;(]{0,200}\([^)]*,/i.test(text);
}
