// What the rules of `lint`'s `bugs` find. The first argument of each is the name that the finding is about.

import { counted } from '../words.ts';

export const BUG_RULES = [
  'leak',
  'use-after-free',
  'uninitialized',
  'result-unassigned',
  'missing-inherited',
  'missing-override',
  'missing-raise',
  'format-arguments',
  'pointer-truncation',
  'index-past-end',
  'with-hides-name',
  'constructor-on-instance',
] as const;
export type BugRule = (typeof BUG_RULES)[number];

const of = <Text>(rule: BugRule, text: Text) => ({ rule, text });

const BUGS = {
  'never-freed': of('leak', (name: string) => `${name} is created and never freed`),
  'not-always-freed': of('leak', (name: string) => `${name} is not freed on every path`),
  'lost-by-assignment': of('leak', (name: string) => `${name} is assigned again before this object is freed`),
  'used-when-freed': of('use-after-free', (name: string) => `${name} is used after it was freed`),
  'used-when-cleared': of('use-after-free', (name: string) => `${name} is nil here, after FreeAndNil`),
  'returned-when-freed': of('use-after-free', (name: string) => `${name} is freed here, and then returned`),
  'freed-twice': of('use-after-free', (name: string) => `${name} is freed a second time`),
  'never-set': of('uninitialized', (name: string) => `${name} is read before it has a value`),
  'not-always-set': of('uninitialized', (name: string) => `${name} has no value here on some path`),
  'result-never-set': of('result-unassigned', (_name: string) => 'the result is never set'),
  'result-not-always-set': of('result-unassigned', (_name: string) => 'the result is not set on every path'),
  'result-extended': of('result-unassigned', (_name: string) => 'Result is added to, but it does not start empty'),
  'result-not-set-by-handler': of('result-unassigned', (_name: string) => 'the result is not set after an exception'),
  'inherited-not-called': of('missing-inherited', (name: string) => `the inherited ${name} is not called`),
  'inherited-skipped': of('missing-inherited', (name: string) => `an Exit skips the inherited ${name}`),
  'empty-inherited-not-called': of('missing-inherited', (name: string) => `the inherited ${name} is not called`),
  'hides-virtual': of('missing-override', (name: string) => `hides the virtual ${name}; add override or reintroduce`),
  'not-raised': of('missing-raise', (name: string) => `${name} is created but not raised`),
  'format-count': of(
    'format-arguments',
    (_name: string, wanted: number, given: number) =>
      `the format takes ${counted(wanted, 'argument')} and gets ${given}`,
  ),
  'format-type': of('format-arguments', (specifier: string, type: string) => `${specifier} gets ${type}`),
  'format-invalid': of('format-arguments', (text: string) => `"${text}" is no specifier; a percent sign is %%`),
  truncated: of('pointer-truncation', (type: string, from: string) => `${type} cuts a 64-bit ${from} to 32 bits`),
  'past-end': of('index-past-end', (name: string) => `the index goes past the end of ${name}`),
  'before-start': of('index-past-end', (name: string) => `the index starts before the start of ${name}`),
  'hidden-by-with': of(
    'with-hides-name',
    (name: string, owner: string, hidden: string) => `${name} means ${owner}.${name} here, not the ${hidden}`,
  ),
  'constructed-instance': of(
    'constructor-on-instance',
    (name: string, right: string, method: string) => `${name}.${method} makes no object; write ${right}.${method}`,
  ),
};

export type BugCode = keyof typeof BUGS;
export type BugArgs<Code extends BugCode> = Parameters<(typeof BUGS)[Code]['text']>;

export interface Bug {
  code: BugCode;
  args: readonly unknown[];
  /**
   * Code that the rule did not see could undo the finding, if it spells such a word: conditional code between two offsets
   * or in the unit, and with `users` also the units that depend on it.
   */
  unless?: { within: { start: number; end: number } | 'unit' | 'users'; words: readonly string[] } | undefined;
}

export function bugRuleOf({ code }: Bug): BugRule {
  return BUGS[code].rule;
}

export function bugText({ code, args }: Bug): string {
  return (BUGS[code].text as (...args: readonly unknown[]) => string)(...args);
}
