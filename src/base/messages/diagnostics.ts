// Every problem that is reported in users' code: its rule, its severity and its words. Elsewhere a problem is plain
// data, a code with arguments. A new check takes one entry here, and one call of `report` or `diagnostic`.
//
// Pass counts and line numbers as numbers: two problems that differ only in those are of one kind (`kindKey`).

import { BODY_CHECKS } from './body-checks.ts';
import { type Bug, bugText } from './bugs.ts';
import { because, type Cause, causeText, listed } from './causes.ts';
import { DECLARATION_CHECKS } from './declaration-checks.ts';
import { error, warning } from './entries.ts';

export type Severity = 'error' | 'warning';

const NAMED_LINES = 8;

function alsoAt(lines: readonly number[]): string {
  return lines.length > 0 ? ` (also at lines ${listed(lines.slice(0, NAMED_LINES), lines.length - NAMED_LINES)})` : '';
}

/** For every answer that shows or rests on a file whose code page is in doubt. */
export function doubtText(likelier: string): string {
  return `read as windows-1252, but looks like ${likelier}; pass its code page as --encoding`;
}

export function damageText(unit: 'line' | 'byte' | 'start', at: number, fault: string): string {
  return `damaged at ${unit === 'start' ? 'its start' : `${unit} ${at}`}: ${fault}`;
}

const DIAGNOSTICS = {
  // The preprocessor
  unterminated: error('syntax', (what: string) => `this ${what} is not closed`, 'E2057'),
  'unclosed-conditional': error('syntax', (directive: string) => `{$${directive}} has no {$ENDIF}`, 'E2280'),
  'bad-directive': error('syntax', (directive: string, why: Cause) => `{$${directive}}: ${causeText(why)}`, 'E1030'),
  stopped: error('stops-compiler', (directive: string) => `{$${directive}} stops the compiler`, 'E1054'),
  'stopped-here': warning(
    'stops-compiler',
    (directive: string) => `{$${directive}} stops the compiler in this configuration`,
    'E1054',
  ),
  'include-not-found': warning('missing-include', (name: string) => `include file ${name} was not found`, 'F1026'),
  'include-refused': warning('missing-include', (why: Cause) => `include file ${causeText(why)}`),
  'include-outside': warning('missing-include', (why: Cause) => `include file ${causeText(why)}`),
  'condition-guessed': warning(
    'guessed-condition',
    (directive: string, holds: boolean, name: string) =>
      `{$${directive}} was taken as ${holds}, because ${name} is unknown`,
  ),
  'condition-incomplete': warning(
    'guessed-condition',
    (directive: string, inner: string) => `{$${directive}} was decided without its {$${inner}}`,
  ),

  // The parser. Tokens come in quotes.
  'unexpected-token': error(
    'syntax',
    (token: string, after: string) => `unexpected ${token}${after && ` after ${after}`}`,
  ),
  expected: error('syntax', (wanted: string, token: string) => `expected ${wanted}, found ${token}`),
  'word-missing': error('syntax', (word: string, after: string) => `"${word}" is missing after ${after}`),
  'begin-missing': error('syntax', (before: string) => `"begin" is missing before ${before}`),
  'unclosed-block': error('syntax', (opener: string) => `${opener} is never closed`),
  'unclosed-string': error('syntax', (token: string) => `the string ${token} is never closed`, 'E2052'),
  'line-breaks-off': error('syntax', (after: string) => `the line breaks off after ${after}`),
  'early-end': error('syntax', () => 'this "end" closes the routine before its last statements'),
  'header-without-body': error('syntax', (name: string) => `"${name}" has no body`),
  'body-without-header': error('syntax', (token: string) => `${token} belongs to no routine`),
  'not-a-statement': error('syntax', (token: string) => `the expression at ${token} is not a statement`),
  'merge-conflict': error('syntax', () => 'merge conflict markers stand here'),
  'more-syntax-errors': error('syntax', (count: number) => `${count} more syntax errors from here on`),

  // The binder
  'undeclared-name': error('undeclared-name', (name: string) => causeText(because('not-declared', name)), 'E2003'),
  'undeclared-member': error(
    'undeclared-member',
    (type: string, name: string) => causeText(because('no-member', type, name)),
    'E2003',
  ),
  'undeclared-method': error(
    'undeclared-member',
    (type: string, name: string) => `${type} declares no ${name} with this header`,
    'E2037',
  ),
  'undeclared-as-far-as-known': warning(
    'undeclared-name',
    (absence: Cause, doubt: Cause) => `${causeText(absence)}, but ${causeText(doubt)}`,
  ),
  'undeclared-unless-newer': warning(
    'undeclared-name',
    (undeclared: Diagnostic, compiler: string, unit: string) =>
      `${diagnosticText(undeclared)}, unless a compiler newer than ${compiler} finds it in ${unit}; set --studio to be sure`,
    'E2003',
  ),
  'unless-upgraded': warning(
    'dialect',
    (found: Diagnostic) => `${diagnosticText(found)}, and the project file is older; set --studio to be sure`,
  ),
  'probably-undeclared': warning('undeclared-name', (name: string) => `nothing in reach declares ${name}`, 'E2003'),
  'argument-count': error(
    'argument-count',
    (name: string, taken: readonly (readonly [least: number, most: number])[], given: number) => {
      const counts = new Set(taken.map(([least, most]) => (least === most ? least : `${least} to ${most}`)));
      const list = [...counts].join(' or ');
      return `${name} takes ${list} argument${list === '1' ? '' : 's'}, not ${given}`;
    },
  ),
  'no-fitting-overload': error(
    'no-fitting-overload',
    (name: string, types: readonly string[]) => `no overload of ${name} takes (${types.join(', ')})`,
    'E2250',
  ),

  'unless-other-branches': warning(
    'missing-include',
    (found: Diagnostic) => `${diagnosticText(found)}, unless the missing include selects other branches`,
  ),
  probably: warning(
    'type-mismatch',
    (found: Diagnostic) => `${diagnosticText(found)}, unless missing source has a namesake`,
  ),

  ...DECLARATION_CHECKS,
  ...BODY_CHECKS,

  // Only for `lint`
  bug: warning('bug', (bug: Bug) => bugText(bug)),
  'too-complex': warning('bug', () => 'the routine has too many paths to follow'),

  // Whole units
  'circular-uses': error(
    'circular-uses',
    (units: readonly string[]) => `interfaces use each other: ${units.join(' -> ')}`,
    'F2047',
  ),
  refused: warning('refused', (why: Cause) => `not checked: ${causeText(why)}`),
  unbindable: warning('unbindable', (why: Cause) => `not checked: ${causeText(why)}`),

  // Encodings. The lines are those after the first.
  'doubtful-encoding': warning(
    'encoding',
    (likelier: string, lines: readonly number[]) => doubtText(likelier) + alsoAt(lines),
  ),
  'invalid-bytes': warning(
    'encoding',
    (encoding: string, lines: readonly number[]) =>
      `bytes that are not valid ${encoding}; if the file has another code page, pass --encoding${alsoAt(lines)}`,
  ),
  'lost-character': warning(
    'encoding',
    (lines: readonly number[]) => `U+FFFD stands where an earlier conversion lost a character${alsoAt(lines)}`,
  ),
  'utf8-read-as-declared': warning(
    'encoding',
    (encoding: string) =>
      `valid UTF-8 without a BOM, so it is read as the declared ${encoding}; if it is UTF-8, save it with a BOM`,
  ),
  'utf8-read-as-ansi': warning(
    'encoding',
    () => 'UTF-8 without a BOM, which Delphi reads in the ANSI code page, so this text is garbled; save it with a BOM',
  ),

  // Forms. An error keeps the form from loading.
  'damaged-form': error('damaged-form', damageText),
  'unreadable-form': warning('damaged-form', (why: Cause) => causeText(why)),
  'form-without-class': warning(
    'form',
    (unit: string, type: string) => `${unit} declares no class ${type}, so nothing in this form is bound`,
  ),
  'no-published-property': error('form', (type: string, name: string) => `${type} has no published property ${name}`),
  'no-enum-value': error('form', (type: string, name: string) => `${type || 'its type'} has no value ${name}`),
  'no-handler': error('form', (type: string, name: string) => `${type} has no handler ${name}`),
  'handler-not-published': error(
    'form',
    (type: string, name: string) => `the handler ${type}.${name} is not published`,
  ),
  'not-in-ancestor': error('form', (name: string) => `${name} is inherited, but is not in any ancestor`),
  'not-in-frame': error(
    'form',
    (name: string, frame: string) => `${name} is inherited, but is not in the frame ${frame}`,
  ),
  'no-field': warning(
    'form',
    (type: string, name: string, wanted: string) =>
      `${type} has no field ${name}: ${wanted} (the form may load without it)`,
  ),
  'field-not-published': warning(
    'form',
    (type: string, name: string) => `the field ${type}.${name} is not published, so it stays nil`,
  ),
  'field-of-other-class': warning(
    'form',
    (inForm: string, inCode: string) => `it is a ${inForm}, but its field is a ${inCode}`,
  ),
  'no-component': warning('form', (holder: string, name: string) => `${holder} has no component ${name}`),
  'no-form-or-component': warning(
    'form',
    (name: string, form: string) => `${name} is no form, and no component of ${form}`,
  ),

  // What only a comparison with the earlier code shows
  'target-gone': error('unbound', (old: string) => `${old} is gone`, 'E2003'),
  'target-out-of-reach': error('unbound', (old: string) => `${old} is out of reach`, 'E2003'),
  'unit-off-path': error('unbound', (unit: string) => `unit ${unit} is no longer listed or on a search path`, 'F2613'),
  'target-unknown': warning('unresolved', (old: string) => `is no longer known to mean ${old}`),
  rebound: warning('rebound', (now: string, old: string) => `now means ${now}, not ${old}`),
  captured: warning('rebound', (name: string, now: string, old: string) => `${name} now means ${now}, not ${old}`),
  'overrides-nothing': error('override', (base: string) => `no longer overrides ${base}`, 'E2137'),
};

export type DiagnosticCode = keyof typeof DIAGNOSTICS;
export type DiagnosticRule = (typeof DIAGNOSTICS)[DiagnosticCode]['rule'];
export type DiagnosticArgs<Code extends DiagnosticCode> = Parameters<(typeof DIAGNOSTICS)[Code]['text']>;

export interface Diagnostic {
  readonly code: DiagnosticCode;
  readonly args: readonly unknown[];
}

export function diagnostic<Code extends DiagnosticCode>(code: Code, ...args: DiagnosticArgs<Code>): Diagnostic {
  return { code, args };
}

/** Some problems only put a reservation on another. */
export function withoutReservation(problem: Diagnostic): Diagnostic {
  const isReserved = ['undeclared-unless-newer', 'unless-upgraded', 'unless-other-branches', 'probably'].includes(
    problem.code,
  );
  return isReserved ? (problem.args[0] as Diagnostic) : problem;
}

export function ruleOf(problem: Diagnostic): DiagnosticRule {
  return DIAGNOSTICS[withoutReservation(problem).code].rule;
}

/** Whether it is a missing include that could declare or use a name. Lazarus generates the `.lrs`, which holds only resources. */
export function hidesCode(problem: Diagnostic & { subject: string }): boolean {
  return ruleOf(problem) === 'missing-include' && !/\.lrs$/i.test(problem.subject);
}

export function severityOf({ code }: Diagnostic): Severity {
  return DIAGNOSTICS[code].severity;
}

/** Delphi's number for it, such as `E2010`. */
export function compilerCodeOf(problem: Diagnostic): string | undefined {
  const { code, args } = withoutReservation(problem);
  const { compilerCode, rule } = DIAGNOSTICS[code];
  if (code !== 'argument-count') return compilerCode ?? (rule === 'syntax' ? 'E2029' : undefined);
  const [, taken, given] = args as DiagnosticArgs<typeof code>;
  return taken.length > 1 ? 'E2250' : taken.some(([least]) => given < least) ? 'E2035' : 'E2034';
}

/** For answers only. */
export function diagnosticText({ code, args }: Diagnostic): string {
  return (DIAGNOSTICS[code].text as (...args: readonly unknown[]) => string)(...args);
}

/** Equal for problems with the same code and arguments. */
export function diagnosticKey({ code, args }: Diagnostic): string {
  return JSON.stringify([code, args]);
}

/** As `diagnosticKey`, less what moves with any edit: numbers, and a refusal's sentence, which may name lines. */
export function kindKey({ code, args }: Diagnostic): string {
  const stable = (_key: string, value: unknown): unknown =>
    typeof value === 'number' ? 0 : (value as Cause).code === 'refused' ? (value as Cause).args[0] : value;
  return JSON.stringify([code, args], stable);
}
