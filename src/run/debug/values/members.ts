// The members of objects and records: fields, and the properties and functions whose value is one expression.

import { sameName } from '../../../base/collections.ts';
import { QueryError } from '../../../base/errors.ts';
import {
  type DeclaredSymbol,
  foldName,
  lineageOf,
  type PropertySymbol,
  qualifiedName,
  type RoutineSymbol,
  signatureOf,
  typeOfSymbol,
} from '../../../indexer/index.ts';
import type { Instance, Level } from './classes.ts';
import { isInstanceOf } from './classes.ts';
import { listMember } from './elements.ts';
import { dereferenced, evaluate, isUnknown } from './evaluate.ts';
import { castTo, lengthOf } from './intrinsics.ts';
import { typeFromIndex } from './named-types.ts';
import { valueOfSymbol } from './names.ts';
import { innerScope, type Scope } from './scope.ts';
import { isReal, isText, literal, partOf, UNKNOWN, type Value } from './types.ts';

/** Which class the search starts at, if not the declared one. */
interface Start {
  from?: string | undefined;
  /** For `inherited`. */
  above?: string;
}

/** A value that waits for its arguments. */
export function needingArguments(name: string, apply: NonNullable<Value['apply']>): Value {
  return { type: { kind: 'opaque', name: `${name} needs arguments`, size: 0 }, apply };
}

/** A number takes the type that the function is declared with, as in `Result := ...`. */
function asResultOf(routine: RoutineSymbol, value: Value, scope: Scope): Promise<Value> | Value {
  const { result } = signatureOf(routine);
  const type = result && typeFromIndex(result, scope.program.memory.pointerSize);
  const { kind } = value.type;
  if (!type || !(kind === 'integer' || isReal(value.type))) return value;
  if (type.kind === 'currency' && kind !== 'currency')
    return scope.program.memory.real(value).then((real) => ({ type, datum: Number(real.toFixed(4)) }));
  const differs = isReal(type) ? type.kind !== kind : type.kind === 'integer' && kind === 'integer';
  return differs ? castTo(type, value, scope) : value;
}

function returnedBy(routine: RoutineSymbol, self: Value | undefined, scope: Scope): Promise<Value> | Value {
  const site = scope.program.code.bodyOf(routine);
  const { result } = site ?? {};
  const name = qualifiedName(routine);
  if (!site || !result)
    throw new QueryError(
      'wrong-kind',
      `${name} would have to run, as it does more than return one expression. Inspect the fields that it reads`,
    );
  const apply = async (args: Value[]): Promise<Value> => {
    if (args.length !== site.parameters.length)
      throw new QueryError('bad-argument', `${name} takes ${site.parameters.length} arguments`);
    const given = site.parameters.map((key, at): [string, Value | undefined] => [key, args[at]]);
    return asResultOf(routine, await evaluate(result, innerScope(scope, site, [['self', self], ...given])), scope);
  };
  return site.parameters.length > 0 ? needingArguments(name, apply) : apply([]);
}

/** Throws QueryError if code would have to run for it. */
export async function computedValue(
  symbol: PropertySymbol | RoutineSymbol,
  self: Value | undefined,
  scope: Scope,
): Promise<Value> {
  if (symbol.kind === 'routine') return returnedBy(symbol, self, scope);
  const reader = scope.program.code.index.semantics.definitionOf(symbol);
  if (!reader) throw new QueryError('wrong-kind', `${symbol.name.text} has no read clause that is known`);
  const inner = innerScope(scope, reader.site, [['self', self]]);
  const value = await evaluate(reader.formula, inner);
  const { apply } = value;
  if (!apply || !reader.specifier) return value;
  const specifier = await evaluate(reader.specifier, inner);
  return symbol.isIndexed
    ? needingArguments(symbol.name.text, (args) => apply([...args, specifier]))
    : apply([specifier]);
}

function declaredIn({ symbol }: Level, key: string): readonly DeclaredSymbol[] {
  return symbol?.struct?.body.named(key) ?? [];
}

/** What the index knows of the declared type and its ancestors. Undefined if it may lack something. */
function declaredMembers({ type }: Value, key: string, { program, site }: Scope): DeclaredSymbol[] | undefined {
  const symbol = program.code.typeNamed(type.name) ?? site?.lookUp(foldName(type.name));
  const lineage = symbol?.kind === 'type' ? lineageOf(typeOfSymbol(symbol)) : [];
  const isWhole = lineage.length > 0 && lineage.every(({ kind }) => kind === 'struct');
  return isWhole ? lineage.flatMap((each) => (each.kind === 'struct' ? each.body.named(key) : [])) : undefined;
}

/** The declared class and its ancestors come first, as for the compiler. Then come those of the real class. */
function inSearchOrder(levels: readonly Level[], declared: string, { from = declared, above }: Start): Level[] {
  const at = levels.findIndex(({ name }) => sameName(name.replace(/<.*/, ''), above ?? from));
  if (above) return levels.slice(at + 1);
  return at < 0 ? [...levels] : [...levels.slice(at), ...levels.slice(0, at)];
}

interface Holder {
  owner: Value;
  /** Where its fields are. */
  body: Value;
  levels: Level[];
  instance?: Instance | undefined;
}

async function search(
  { owner, body, levels, instance }: Holder,
  key: string,
  start: Start,
  scope: Scope,
): Promise<Value | undefined> {
  for (const level of inSearchOrder(levels, owner.type.name, start)) {
    const isOwn = level.symbol !== undefined && scope.program.code.isOwnSymbol(level.symbol);
    const listed = instance && !isOwn ? await listMember(instance, key, scope) : undefined;
    if (listed) return listed;
    const field = level.fields.find(({ name }) => foldName(name) === key);
    if (field) return partOf(body, field.offset, field.type, field.bits);
    const [declared, overload] = declaredIn(level, key);
    if (!declared) continue;
    if (declared.kind === 'field' && !declared.isClass)
      throw new QueryError('not-found', `the fields of ${level.name} are not in the debug information`);
    if (declared.kind !== 'property' && declared.kind !== 'routine') return valueOfSymbol(declared, scope);
    if (overload) throw new QueryError('wrong-kind', `${qualifiedName(declared)} is overloaded, and is not evaluated`);
    const isVirtual = declared.kind === 'routine' && declared.isVirtual && !start.above;
    if (isVirtual && scope.isTrial) return UNKNOWN;
    const overrides = isVirtual
      ? levels.flatMap((each) => declaredIn(each, key)).filter((each) => each.kind === 'routine')
      : [];
    return computedValue(overrides.find((each) => each.isVirtual) ?? declared, owner, scope);
  }
  return undefined;
}

async function memberOfObject(
  owner: Value,
  key: string,
  text: string,
  start: Start,
  scope: Scope,
): Promise<Value | undefined> {
  const { classes, memory, code } = scope.program;
  const { type } = owner;
  if (scope.isTrial) {
    const levels = await classes.levelsOfType(type);
    const found = await search(
      { owner, body: await dereferenced(owner, type, text, scope), levels },
      key,
      start,
      scope,
    );
    return found ?? (declaredMembers(owner, key, scope)?.length === 0 ? undefined : UNKNOWN);
  }
  const instance = await classes.instanceOf(owner);
  if (!instance) throw new QueryError('out-of-range', `${text} is nil`);
  const [real] = instance.lineage;
  if (key === 'classname') return literal(real.name);
  const isOfClass = type.kind !== 'class' || !code.typeNamed(type.name)?.struct || isInstanceOf(instance, type.name);
  if (!isOfClass) throw new QueryError('out-of-range', `${text} is really a ${real.name}`);
  // An interface's property names a method, which the class implements.
  const [property] = type.kind === 'interface' ? (declaredMembers(owner, key, scope) ?? []) : [];
  const getter = property?.kind === 'property' ? code.index.semantics.definitionOf(property)?.formula : undefined;
  const object: Value =
    type.kind === 'class'
      ? owner
      : { type: { kind: 'class', name: real.name, size: memory.pointerSize }, datum: instance.address };
  const holder = {
    owner: object,
    body: { type, address: instance.address },
    levels: await classes.levelsOf(instance),
    instance,
  };
  return search(holder, getter?.kind === 'name' ? getter.key : key, start, scope);
}

/** Undefined if it has no such member. `text` is how the owner was written. Throws QueryError. */
export async function memberOf(
  owner: Value,
  key: string,
  text: string,
  scope: Scope,
  start: Start = {},
): Promise<Value | undefined> {
  const { type } = owner;
  if (isUnknown(owner)) return owner;
  if (owner.isType) {
    const named = type.kind === 'enum' ? type.values.find(([name]) => foldName(name) === key) : undefined;
    const [declared] = declaredMembers(owner, key, scope) ?? [];
    return named
      ? { type, datum: named[1], isConstant: true }
      : declared && valueOfSymbol(declared, { ...scope, locals: [], site: undefined });
  }
  if (isText(type)) return key === 'length' ? lengthOf(owner, scope) : undefined;
  if (type.kind === 'pointer' && type.target)
    return memberOf(await dereferenced(owner, type.target, text, scope), key, text, scope, start);
  if (type.kind === 'record')
    return search({ owner, body: owner, levels: await scope.program.classes.levelsOfType(type) }, key, start, scope);
  return ['class', 'interface', 'pointer'].includes(type.kind)
    ? memberOfObject(owner, key, text, start, scope)
    : undefined;
}

/** The folded name of the default array property that the user's own code declares for an object or a record. */
export async function defaultPropertyOf(
  owner: Value,
  { program: { classes, code }, isTrial }: Scope,
): Promise<string | undefined> {
  const instance = owner.type.kind === 'record' || isTrial ? undefined : await classes.instanceOf(owner);
  const levels = instance ? await classes.levelsOf(instance) : await classes.levelsOfType(owner.type);
  const members = inSearchOrder(levels, owner.type.name, {}).flatMap(({ symbol }) =>
    symbol && code.isOwnSymbol(symbol) ? (symbol.struct?.body.members ?? []) : [],
  );
  return members.find((each) => each.kind === 'property' && each.isDefault)?.name.key;
}
