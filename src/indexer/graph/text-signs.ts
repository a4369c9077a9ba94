// What a section's preprocessed text shows that it lacks, so that it need not be parsed. Each test may say yes in error, but
// never no. Names are folded, and must pass `canFocusOn`.
import { offsetsOf } from './focus.ts';

const USES_CLAUSE = /^(?:unit [\w.]+;\sinterface|implementation)\suses\s(?:[\w.]+\s?,\s?){0,999}[\w.]+\s?;/i;
/** The characters around a name that is certainly used and not declared: an operand, a parameter's type, or a qualifier. */
const AROUND_A_USE = /(?::=|\sas|\sis)\s?\0(?!\s?[:=,<])|:\s?\0\s?[;)]|\0\s?\.\w/i;

export function mayDeclare(text: string, key: string): boolean {
  const start = USES_CLAUSE.exec(text)?.[0].length ?? 0;
  const around = (at: number): string => `${text.slice(Math.max(0, at - 4), at)}\0${text.substr(at + key.length, 3)}`;
  return offsetsOf([key], text).some((at) => at >= start && !AROUND_A_USE.test(around(at)));
}

/** Whether a type may list, extend or be an alias of the name. It then stands after an `=`, and is no qualifier or cast. */
export function mayBeBasedOn(text: string, key: string): boolean {
  const followsEquals = (at: number): boolean => /(?<!:)=/.test(text.slice(text.lastIndexOf(';', at) + 1, at));
  return offsetsOf([key], text).some((at) => !/^\s?[.(]/.test(text.substr(at + key.length, 2)) && followsEquals(at));
}

/** Whether it may declare an interface, or map an interface's method to the name. */
export function mayHaveInterfaceMethod(text: string, key: string): boolean {
  return new RegExp(String.raw`=\s?(?:\w+\s){0,2}(?:(?:disp)?interface|objcprotocol|&?${key})\b`, 'i').test(text);
}

/** Whether a class may have an interface beside its ancestor. */
export function mayListInterfaces(text: string): boolean {
  return /=[\w\s]{0,20}(?:class|objccategory)\b[^;(]{0,200}\([^)]*,/i.test(text);
}
