// Collects what binding one unit finds: each use of a name, and each error.

import { bisect } from '../../base/collections.ts';
import { because, type Cause } from '../../base/messages/causes.ts';
import type { Diagnostic, DiagnosticArgs, DiagnosticCode } from '../../base/messages/diagnostics.ts';
import type { Declaration, Name, Span } from '../syntax/tree.ts';
import type { Site } from './bodies/values.ts';
import type { Observer } from './observer.ts';
import type { Module } from './symbols/module.ts';
import type { DeclaredSymbol, PascalSymbol } from './symbols/symbols.ts';
import type { Type } from './types/types.ts';

export const USE_ROLES = ['read', 'write', 'call', 'address', 'type', 'uses'] as const;
/** `qualifier` is the type in a method's implementation header, `redeclaration` is `property P;`. */
const DECLARING_ROLES = ['declaration', 'implementation', 'forward', 'qualifier', 'redeclaration'] as const;
/** Recorded against a class, where an object of that static type is constructed or freed. */
const LIFETIME_ROLES = ['creation', 'destruction'] as const;
/** For `reflection`, see reflection.ts. */
export const ROLES = [...USE_ROLES, ...DECLARING_ROLES, ...LIFETIME_ROLES, 'reflection'] as const;
export type Role = (typeof ROLES)[number];

export const CERTAINTIES = ['exact', 'assumed', 'possible'] as const;
export type Certainty = (typeof CERTAINTIES)[number];

/**
 * How a use comes about. `clause` is a name after `read`, `write`, `stored`, `exports` or in a method resolution;
 * `result` is a function's name standing for its result; `inherited` and `named class` are never dispatched.
 */
export const WAYS = [
  'accessor',
  'default property',
  'for..in',
  'operator',
  'inherited',
  'named class',
  'attribute',
  'clause',
  'result',
  'asm',
] as const;
export type Way = (typeof WAYS)[number];

/** Why a binding is not exact. */
export interface Doubt {
  certainty: 'assumed' | 'possible';
  cause: Cause;
}

/** Delphi's own libraries are less likely to hide a name than source that is missing. */
const LIGHTER_CAUSES: Partial<Record<Cause['code'], number>> = {
  'declared-for-other-compiler': 0,
  'partly-declared': 1,
};

function weightOf({ certainty, cause }: Doubt): number {
  return certainty === 'possible' ? 3 : (LIGHTER_CAUSES[cause.code] ?? 2);
}

export function graver(first: Doubt | undefined, second: Doubt | undefined): Doubt | undefined {
  if (!first || !second) return first ?? second;
  return weightOf(second) > weightOf(first) ? second : first;
}

export interface Occurrence {
  /** A symbol's id, or an `unboundId`. */
  target: string;
  at: number;
  length: number;
  role: Role;
  doubt: Doubt | undefined;
  container: DeclaredSymbol | undefined;
  /** The id of the static type that a method was reached through, or of the type parameter that a type is passed for. */
  receiver: string | undefined;
  way: Way | undefined;
  implicit: boolean;
}

/** Which indexed symbols of the same name an unbound use may still refer to. */
export type Reach = 'anything' | 'members' | 'nothing';

const REACH_MARKS: Record<Reach, string> = { anything: '*', members: '?', nothing: '!' };
const ALL_MARKS = Object.values(REACH_MARKS);

export function unboundId(key: string, reach: Reach): string {
  return REACH_MARKS[reach] + key;
}

/** The key under which an unbound `X[...]` is recorded, as it has no name. */
export const DEFAULT_PROPERTY_KEY = '[]';

export function isUnboundId(id: string): boolean {
  return ALL_MARKS.includes(id.charAt(0));
}

export interface Finding extends Diagnostic {
  at: number;
  /** Only the checker's findings have a range. */
  end?: number;
  container: DeclaredSymbol | undefined;
}

export interface RecorderOptions {
  observer?: Observer;
  /** Receives each declaration's occurrences as soon as it is bound, so that they need not be kept. */
  sink?: (occurrences: readonly Occurrence[]) => void;
  /** Ascending offsets. Only the declarations and blocks that contain one are bound. */
  focus?: readonly number[] | undefined;
  /** With `focus`: the statements that hold one of these are bound too. */
  implied?: readonly number[] | undefined;
}

function holdsAny({ start, end }: Span, offsets: readonly number[] | undefined): boolean {
  return offsets === undefined || (offsets[bisect(offsets, (at) => at >= start)] ?? end) < end;
}

export class Recorder {
  readonly occurrences: Occurrence[] = [];
  readonly findings: Finding[] = [];
  /**
   * Symbols declared in statements, which no summary holds: inline variables, and those of handlers and anonymous
   * methods.
   */
  readonly blockSymbols: DeclaredSymbol[] = [];
  /** How many identifiers the statements have, and how many of them are bound without doubt. */
  readonly tally = { identifiers: 0, bound: 0 };
  /** Pairs of ids: a template's type parameter, and a type that this unit passes for it. */
  readonly typeArguments = new Map<string, [string, string]>();
  /** The concrete types to substitute for type parameters, by the parameters' ids. */
  witnesses: ReadonlyMap<string, Type> | undefined;
  /** Names that were looked up although the unit's text lacks them. A change to one invalidates this unit too. */
  readonly impliedNames = new Set<string>();
  readonly observer: Observer | undefined;
  private counting = false;

  constructor(private readonly options: RecorderOptions = {}) {
    this.observer = options.observer;
  }

  get isWhole(): boolean {
    return this.options.focus === undefined;
  }

  wants(span: Span): boolean {
    return holdsAny(span, this.options.focus);
  }

  wantsStatement(span: Span): boolean {
    return holdsAny(span, this.options.focus) || holdsAny(span, this.options.implied);
  }

  /** Before a unit is bound. */
  begin(_implementation: Module): void {}

  /** Whether the results of a top-level declaration are kept from an earlier run, so that binding it is skipped. */
  recalls(_node: Declaration): boolean {
    return false;
  }

  handOver(): void {
    if (!this.options.sink) return;
    this.options.sink(this.occurrences);
    this.occurrences.length = 0;
  }

  /** `_site` is for the subclass in `probe.ts`. */
  add(occurrence: Occurrence, _site: Site): void {
    this.occurrences.push(occurrence);
  }

  /** Binds a body, adding the identifiers that it spells to the tally. */
  countingIdentifiers(bind: () => void): void {
    const { counting, occurrences } = this;
    const first = occurrences.length;
    this.counting = true;
    bind();
    this.counting = counting;
    if (counting) return;
    const [spelled, firm] = [new Set<number>(), new Set<number>()];
    for (let i = first; i < occurrences.length; i++) {
      const { at, implicit, way, doubt } = occurrences[i] as Occurrence;
      if (implicit || way === 'asm') continue;
      spelled.add(at);
      if (doubt?.certainty !== 'possible') firm.add(at);
    }
    this.tally.identifiers += spelled.size;
    this.tally.bound += firm.size;
  }
}

export function record(
  site: Site,
  { id }: Pick<PascalSymbol, 'id'>,
  name: Name,
  role: Role,
  doubt?: Doubt,
): Occurrence | undefined {
  if (!site.recorder) return undefined;
  const occurrence: Occurrence = {
    target: id,
    at: name.at,
    length: name.text.length,
    role,
    doubt,
    container: site.container,
    receiver: undefined,
    way: undefined,
    implicit: false,
  };
  site.recorder.add(occurrence, site);
  return occurrence;
}

export function recordUnbound(site: Site, name: Name, role: Role, reach: Reach, cause: Cause): Occurrence | undefined {
  if (!site.recorder) return undefined;
  // What looks like a member access may be qualified by a unit whose uses entry could not be read.
  const { unreadUses } = site.scope.module;
  const id = unboundId(name.key, unreadUses ? 'anything' : reach);
  return record(site, { id }, name, role, unreadUses ?? { certainty: 'possible', cause });
}

/** Records an implicit use on an unknown receiver: it may refer to any member with this key. */
export function recordUnknownReceiver(site: Site, key: string, at: number, way: Way, cause: Cause): void {
  if (!site.recorder) return;
  const role = way === 'default property' ? 'read' : 'call';
  const use = recordUnbound(site, { text: '', key, at }, role, 'members', because('receiver-unknown', cause));
  describeUse(use, { way, implicit: true });
}

interface Manner {
  way?: Way | undefined;
  implicit?: boolean | undefined;
  receiver?: Type | undefined;
}

export function describeUse(occurrence: Occurrence | undefined, { way, implicit, receiver }: Manner): void {
  if (!occurrence) return;
  occurrence.way = way;
  occurrence.implicit = implicit === true;
  occurrence.receiver = receiver?.kind === 'struct' ? receiver.symbol?.id : undefined;
}

export function report<Code extends DiagnosticCode>(
  site: Site,
  at: number,
  code: Code,
  ...args: DiagnosticArgs<Code>
): void {
  site.recorder?.findings.push({ at, code, args, container: site.container });
}

/** A placeholder name for an implicit use. */
export function nameless(at: number): Name {
  return { text: '', key: '', at };
}
