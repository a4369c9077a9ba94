// Unit qualifiers, and the recording of unresolved names.

import { reachableFrom, remembered } from '../../../base/collections.ts';
import { because, type Cause } from '../../../base/messages/causes.ts';
import type { Name } from '../../syntax/tree.ts';
import type { Site, Value } from '../bodies/values.ts';
import { type Role, record, recordUnbound, report } from '../recorder.ts';
import { builtinNamed } from '../symbols/builtins.ts';
import { isCoreUnit, isSlight } from '../symbols/completeness.ts';
import type { Module, NamedUnit } from '../symbols/module.ts';
import { describeType } from '../types/describe.ts';
import { heritageOf, lineageOf } from '../types/heritage.ts';
import { isRecord, type StructType, type Type, unknown } from '../types/types.ts';
import { lookUp, type Scope, Search, type SearchOptions } from './scopes.ts';

export interface UnitQualifier {
  unit: NamedUnit;
  /** How many parts of the dotted name are the unit's name. */
  length: number;
}

const segmentsByModule = new WeakMap<Module, Set<string>>();

/** A fast rejection for the many dotted names that start with no unit's name. */
export function mayNameUnit(name: Name, module: Module): boolean {
  const segments = (): Set<string> => new Set([...module.unitsByName().keys()].flatMap((key) => key.split('.', 1)));
  return remembered(segmentsByModule, module, segments).has(name.key);
}

/** The unit that a dotted name starts with, if any, which it records as used. */
export function unitQualifier(names: readonly Name[], site: Site, typesOnly: boolean): UnitQualifier | undefined {
  const [head] = names;
  const { scope } = site;
  if (!head || !mayNameUnit(head, scope.module)) return undefined;
  const units = scope.module.unitsByName();
  for (let length = names.length - 1; length > 0; length--) {
    const unit = units.get(joinNames(names.slice(0, length)).key);
    if (!unit) continue;
    // A unit's name hides what other units declare, but nothing nearer.
    if (lookUp(head, scope, { typesOnly, withoutImports: true }).found[0]) return undefined;
    recordUnit(unit, names.slice(0, length), site, 'read');
    return { unit, length };
  }
  return undefined;
}

export function joinNames(names: readonly Name[]): Name {
  const text = names.map((name) => name.text).join('.');
  return { text, key: text.toLowerCase(), at: names[0]?.at ?? 0 };
}

export function recordUnit(unit: NamedUnit | undefined, names: readonly Name[], site: Site, role: Role): void {
  const name = joinNames(names);
  if (unit?.module) record(site, unit.module.unitSymbol, name, role);
  else recordUnbound(site, name, role, 'nothing', because('unit-without-source', name.text));
}

export function lookUpInUnit(unit: NamedUnit, name: Name, from: Scope, options?: SearchOptions): Search {
  const search = new Search(name, from, options);
  const { module } = unit;
  if (!module) search.passUnseen({ certainty: 'assumed', cause: because('unit-without-source', unit.name) });
  module?.offerOwn(search);
  const builtin =
    !search.found[0] && unit.name.toLowerCase() === 'system' && builtinNamed(name.key, from.module, name.at);
  if (builtin) search.offer([builtin]);
  return search.finish();
}

/** Records a name that was not found. It is an error only if no missing source could declare it. */
export function unresolved(search: Search, name: Name, site: Site, role: Role, receiver?: Type): Value {
  const { module } = site.scope;
  const slight = isSlight(search.doubt) ? search.doubt?.cause : undefined;
  const doubted = slight ? undefined : search.doubt?.cause;
  const passed = !receiver && doubted && search.reach === 'nothing' ? missingUnits(module) : undefined;
  const unseen =
    module.unreadUses?.cause ??
    passed ??
    doubted ??
    unseenPrivate(site.scope) ??
    (receiver
      ? (unseenHelpers(receiver, module) ?? indirectHelper(receiver, name, module))
      : unseenInternal(name, module));
  const holder = receiver && describeType(receiver);
  const cause = holder === undefined ? because('not-declared', name.text) : because('no-member', holder, name.text);
  if (slight && !unseen) report(site, name.at, 'undeclared-as-far-as-known', cause, slight);
  const why = unseen ?? slight;
  if (why) {
    const type = unknown(because('may-be-unseen', name.text, why));
    return { type, use: recordUnbound(site, name, role, search.reach, why) };
  }
  if (holder === undefined) report(site, name.at, 'undeclared-name', name.text);
  else report(site, name.at, 'undeclared-member', holder, name.text);
  return { type: unknown(cause), use: recordUnbound(site, name, role, search.reach, cause) };
}

/** The built-in System leaves out the compiler's support routines, whose names start with an underscore. */
function unseenInternal({ key }: Name, module: Module): Cause | undefined {
  const isBuiltIn = key.startsWith('_') && module.unitsByName().get('system')?.module?.facts.partial;
  return isBuiltIn ? because('system-internals') : undefined;
}

/** `with Self do` lets a helper use the private members of the class that it extends. */
function unseenPrivate({ structs }: Scope): Cause | undefined {
  const extended = structs.map((struct) => struct.structKind === 'helper' && heritageOf(struct).helperFor);
  const reaches = extended.some((type) => type && type.kind === 'struct' && type.body.module.facts.partial);
  return reaches ? because('private-to-library') : undefined;
}

const NAMED_UNITS = 3;

/** A name that is found nowhere is likelier in a unit without source than in one that is partly declared. */
function missingUnits(module: Module): Cause | undefined {
  const names = module.imports().flatMap(({ entry, module: used }) => (used ? [] : entry.name));
  if (names.length < 2) return module.imports().find((one) => !one.module)?.passed?.cause;
  return because('units-without-source', names.slice(0, NAMED_UNITS), names.length - NAMED_UNITS);
}

/** Any unit without full source may declare a helper, but a library's helper cannot extend the user's own types. */
function unseenHelpers(receiver: Type, module: Module): Cause | undefined {
  const isOwn = receiver.symbol !== undefined && !receiver.symbol.module.facts.partial;
  const isRecordOrEnum = isRecord(receiver) || receiver.kind === 'enum';
  const mayExtend = (used: Module | undefined): boolean =>
    !used?.facts.partial || (!isOwn && (isRecordOrEnum || !isCoreUnit(used)));
  return module.imports().find(({ passed, module: used }) => passed && !isSlight(passed) && mayExtend(used))?.passed
    ?.cause;
}

/** Delphi at times applies a helper that only the interface of a used unit sees. */
function indirectHelper(receiver: Type, { key }: Name, module: Module): Cause | undefined {
  if (module.facts.compiler.family !== 'delphi') return undefined;
  const direct = new Set(module.visibleModules());
  const reached = reachableFrom(direct, (one) => one.visibleModules());
  const extended = lineageOf(receiver);
  const applies = (helper: StructType): boolean =>
    helper.body.table.has(key) && extended.some((type) => type === heritageOf(helper).helperFor);
  const holder = reached.find((one) => !direct.has(one) && one.helpers.some(applies));
  return holder && because('helper-of-indirect-unit', holder.facts.unitName);
}
