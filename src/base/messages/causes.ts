// Why something is assumed, possible, unknown or missing. A cause is plain data: it is stored as JSON and told apart by
// its code. Only this table has its words, each a clause without a capital or a full stop.
import type { FileRefused, RefusalCode } from '../errors.ts';

/** `more` counts those that were left out, if it is positive. */
export function listed(items: readonly (string | number)[], more: number): string {
  return `${items.join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}

const CAUSES = {
  // Files and units
  refused: (_code: RefusalCode, file: string, detail: string) => (file ? `${file} ${detail}` : detail),
  'binder-failed': (error: string, isTooDeep: boolean) =>
    `pasgraph failed on it: ${error}${isTooDeep ? '; a chain of aliases or constants may be too long' : ''}`,
  'worker-failed': (error: string) => `a worker failed on it: ${error}`,
  'worker-timed-out': (seconds: number) => `it took more than ${seconds} s`,
  'used-in-circle': () => 'it is used in a circle',
  'unit-not-parsed': (unit: string, why: Cause) => `${unit} was not parsed: ${causeText(why)}`,
  'unit-not-indexed': (unit: string, why: Cause) => `unit ${unit} is not indexed: ${causeText(why)}`,
  'unit-without-source': (unit: string) => `unit ${unit} has no source`,
  'units-without-source': (units: readonly string[], more: number) => `units ${listed(units, more)} have no source`,
  'unit-guessed': (unit: string) => `${unit} is on no search path and was taken by its name`,
  'include-missing': (file: string, include: string) => `${file} includes ${include}, which is missing`,
  'partly-declared': (name: string) => `${name} is only partly declared`,
  'declared-for-other-compiler': (name: string) => `${name} is known only as another Delphi or platform has it`,
  'private-to-library': () => "a helper may reach the library's private members, which are not declared",
  'helper-of-indirect-unit': (unit: string) => `a helper in ${unit}, which is used only indirectly, has it`,
  'type-recalled': (name: string) => `the built-in declaration of ${name} is not verified`,
  'system-internals': () => "System's internals are not declared",
  uncertain: () => 'it rests on something that is not certain',

  // Text that does not parse
  'uses-clause-broken': (unit: string) => `a uses clause of ${unit} has a syntax error`,
  'uses-clause-in-conflict': (unit: string) => `a uses clause of ${unit} has merge conflict markers`,
  'spelled-in-broken-text': (unit: string) => `${unit} has a syntax error where it spells the name`,
  'in-broken-text': () => 'it stands in text with a syntax error',
  'in-broken-statement': () => 'the statement has a syntax error',

  // Lookups
  'not-found': () => 'it was not found',
  'not-declared': (name: string) => `${name} is not declared`,
  'no-member': (type: string, name: string) => `${type} has no member ${name}`,
  'may-be-unseen': (name: string, why: Cause) => `${name} was not found, and ${causeText(why)}`,
  'no-source': (name: string) => `${name} has no source`,
  'receiver-unknown': (why: Cause) => `the receiver is unknown: ${causeText(why)}`,
  'receiver-is-type-parameter': (name: string) => `the receiver's type is the parameter ${name}`,
  'with-target-unknown': (why: Cause) => `the with target is unknown: ${causeText(why)}`,
  'is-type-parameter': () => 'its type is a type parameter',
  'ancestor-unknown': (why: Cause) => `an ancestor is unknown: ${causeText(why)}`,
  'record-unknown': (why: Cause) => `the record's type is unknown: ${causeText(why)}`,
  'owner-not-declared': (type: string) => `the type ${type} is not declared`,
  'method-not-declared': () => 'the method is not declared in its type',
  'resolution-clause-unknown': () => 'the method resolution clause names something unknown',
  'variant-members': () => 'members of a Variant are bound at run time',
  'in-asm': () => 'it stands in an asm block',
  'bound-for-specializations': () => 'it is bound for the type arguments that the indexed units pass',

  // Calls
  'overload-undecided': () => 'the types of the arguments do not decide among the overloads',
  'arguments-misfit': () => 'the arguments do not fit it',
  'callee-unknown': (name: string) => `which ${name} is called is unknown`,
  'parameter-unknown': () => 'the parameter is unknown',
  'type-argument-not-inferred': (name: string) => `the type argument ${name} cannot be inferred`,
  'not-callable': (type: string) => `a ${type} is called`,
  'not-a-routine': (name: string) => `${name} is no routine`,
  'no-argument': (name: string) => `${name} has no argument`,
  'variant-result': (name: string) => `what ${name} makes of a Variant is not known`,
  'built-into-compiler': () => 'it is built into the compiler',
  'attribute-not-declared': () => 'the attribute is not declared',
  'named-argument': () => 'it stands before := among arguments',
  'address-taken': () => 'its address is taken',

  // Types
  'type-out-of-place': () => 'a type is written out where none may be',
  'not-a-type': (name: string) => `${name} is no type`,
  'unit-as-type': () => 'a unit is no type',
  'circular-declaration': () => 'its declaration depends on itself',
  'subrange-unknown': () => 'its bounds are unknown',
  'bounds-unknown': () => 'the bounds are unknown',
  'self-unknown': () => 'the type of the method is not declared',
  'redeclares-unknown': (name: string) => `${name} redeclares a property that has no source`,
  'no-property': () => 'no property',
  'any-index': () => 'any index',
  'no-default-property': (type: string) => `no default property of ${type} is known`,
  'no-enumerator-member': (name: string, type: string) => `no ${name} of ${type} is known`,
  'no-operator': (type: string, operator: string) => `${type} has no operator ${operator}`,
  'not-a-pointer': (type: string) => `a ${type} is dereferenced`,
  'untyped-variable': (name: string) => `${name} has no type`,
  'untyped-list': () => 'a list has no type of its own',
  'untyped-record': () => 'nothing gives the constant a type',
  'constant-type-unknown': () => 'the type of the constant is unknown',

  // Completion
  'imports-without-source': (units: readonly string[], more: number) => `no source: ${listed(units, more)}`,
  'imports-partly-declared': (units: readonly string[], more: number) => `only partly declared: ${listed(units, more)}`,
  'receiver-uncertain': (why: Cause) => `the receiver may be another: ${causeText(why)}`,

  'specialized-members': () => 'each specialization gives the type parameter its own members',
  'not-in-method': () => 'this is no declared method',
  'broken-text-above': () => 'text above has a syntax error',

  // Forms
  'items-guessed': (property: string, type: string) => `the items of ${property} are taken to be ${type}`,
  'property-type-unknown': (property: string) => `the type of ${property} is not known`,
  'property-owner-unknown': (type: string) => `the form does not say which ${type} it sets`,
  'form-not-used': (unit: string, form: string) => `${unit} does not use ${form}`,
  'form-ambiguous': (form: string) => `several forms are called ${form}`,
  'form-unreadable': (unit: string) => `the form of ${unit} cannot be read`,
  'ancestor-form-unknown': () => 'the form that it comes from is not known',
  'no-form-file': (type: string) => `${type} has no form file`,
  'too-many-frames': (type: string) => `${type} holds too many frames`,

  // What is wrong with a directive
  'no-switch-letter': () => 'expected a letter and + or -',
  'no-file-name': () => 'expected the name of a file',
  'no-symbol-name': () => 'expected the name of a symbol',
  'after-else': () => 'it follows an {$ELSE}',
  'no-open-if': () => 'there is no open {$IF...} before it',
  'no-push': () => 'there is no {$PUSH} before it',
  'unknown-mode': (mode: string) => `there is no mode '${mode}'`,
  'expression-too-long': (tokens: number) => `it has more than ${tokens} tokens`,
  'expression-malformed': (wanted: string, found: string) =>
    `expected ${wanted} ${found ? `but found '${found}'` : 'at its end'}`,
  'not-boolean': (value: string) => `'${value}' is not a Boolean`,
  'string-with-number': () => 'it compares a string with a number',
  'needs-numbers': (operator: string) => `'${operator}' needs numbers`,
  'needs-integers': (operator: string) => `'${operator}' needs integers`,
  'division-by-zero': () => 'it divides by zero',
};

export type CauseCode = keyof typeof CAUSES;

export interface Cause {
  readonly code: CauseCode;
  readonly args: readonly unknown[];
}

export function because<Code extends CauseCode>(code: Code, ...args: Parameters<(typeof CAUSES)[Code]>): Cause {
  return { code, args };
}

export function causeOfRefusal({ code, file, detail }: FileRefused): Cause {
  return because('refused', code, file, detail);
}

/** For an answer that has named the refused file already. */
export function refusalText(cause: Cause): string {
  return cause.code === 'refused' ? `${cause.args[2]}` : causeText(cause);
}

/** For answers only. A use that is bound exactly has no cause, and no text. */
export function causeText(cause: Cause | undefined): string {
  return cause ? (CAUSES[cause.code] as (...args: readonly unknown[]) => string)(...cause.args) : '';
}
