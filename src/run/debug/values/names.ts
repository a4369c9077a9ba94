// What a name stands for in a stopped program. The index says which declaration it is, and the debug information where.
import { distinctBy, sameName } from '../../../base/collections.ts';
import { QueryError } from '../../../base/errors.ts';
import { nearNames } from '../../../base/near-names.ts';
import { someOf } from '../../../base/words.ts';
import {
  type DeclaredSymbol,
  type Formula,
  foldName,
  type IndexedUnit,
  isLocal,
  ordinalOfEnumValue,
  type PascalSymbol,
  valueOfConstant,
} from '../../../indexer/index.ts';
import { isRecoverable } from '../formulas.ts';
import { evaluate } from './evaluate.ts';
import { computedValue, memberOf } from './members.ts';
import { typeFromIndex, typeNamed, typeOfDeclaration } from './named-types.ts';
import type { Variable } from './program.ts';
import { innerScope, type Scope } from './scope.ts';
import { literal, truth, UNKNOWN, type Value } from './types.ts';

type Constant = ReturnType<typeof valueOfConstant>;

/** The linker's name of a unit's variable or typed constant. */
const VARIABLE_SYMBOL = /^(?:U|TC)_\$([\w.]+?)_\$\$_\w+$/;

function among(variables: readonly Variable[], key: string): Value | undefined {
  return variables.find(({ name }) => foldName(name) === key)?.value;
}

function leftOut(name: string): QueryError {
  return new QueryError(
    'not-found',
    `${name} is not in the debug information: it is never used, or its unit was built without any`,
  );
}

/** A variable of this routine, or of one that it is nested in. */
async function localValue(symbol: DeclaredSymbol, scope: Scope): Promise<Value> {
  const { code, information } = scope.program;
  const { holder } = scope.site ?? {};
  const isOuter = typeof holder === 'object' && symbol.parent?.id !== holder.id;
  if (isOuter && scope.isTrial) return UNKNOWN;
  const frame = isOuter ? scope.stack?.find(({ place }) => code.holderAt(place) === symbol.parent?.id) : undefined;
  const value = frame && among(await information.variablesOf(frame), symbol.name.key);
  if (!value) throw leftOut(symbol.name.text);
  return value;
}

async function globalValue(symbol: DeclaredSymbol, { program, isTrial }: Scope): Promise<Value> {
  const { code, information } = program;
  const { text } = symbol.name;
  const owner = symbol.parent?.kind === 'type' ? `_static_${symbol.parent.name.key}_${text.toUpperCase()}` : undefined;
  const unit = code.unitDeclaring(symbol);
  const found = await information.declared(
    owner ? [owner, `$${owner}`] : [text.toUpperCase(), text],
    unit ? code.namesOf(unit.file) : [],
  );
  if (found?.value.address === undefined) throw leftOut(text);
  // For one that it lacks, the debugger gives a namesake from any other unit.
  const [, home] = VARIABLE_SYMBOL.exec((await information.symbolAt(found.value.address)) ?? '') ?? [];
  if (home && unit && !owner && !sameName(home, unit.name)) throw leftOut(text);
  if (symbol.kind !== 'variable' || symbol.sectionWord !== 'threadvar') return found.value;
  if (isTrial) return UNKNOWN;
  if (await information.hasThreadStorage())
    throw new QueryError('wrong-kind', `${text} is a threadvar, which cannot be found in a program with threads`);
  return found.value;
}

function constantValue({ type, constant }: Constant, { program }: Scope): Value | undefined {
  if (typeof constant === 'boolean') return { ...truth(constant), isConstant: true };
  const named = type.kind === 'enum' ? typeFromIndex(type, program.memory.pointerSize) : undefined;
  if (typeof constant === 'bigint' && named) return { type: named, datum: constant, isConstant: true };
  // The index cuts long texts.
  return typeof constant === 'bigint' || typeof constant === 'number' ? literal(constant) : undefined;
}

async function selfOf(scope: Scope): Promise<Value | undefined> {
  const symbol = scope.site?.lookUp('self');
  return (
    among(scope.locals, 'self') ??
    (symbol?.kind === 'variable' && scope.depth === 0 ? localValue(symbol, scope) : undefined)
  );
}

/** Undefined for one that has no value, such as a unit. */
export async function valueOfSymbol(symbol: PascalSymbol, scope: Scope): Promise<Value | undefined> {
  const { program } = scope;
  switch (symbol.kind) {
    case 'builtin': {
      const type = symbol.value?.isType ? typeFromIndex(symbol.value.type, program.memory.pointerSize) : undefined;
      return type ? { type, isType: true } : symbol.value && constantValue(symbol.value, scope);
    }
    case 'type': {
      const type = await typeOfDeclaration(program, symbol);
      if (!type) throw leftOut(symbol.name.text);
      return { type, isType: true };
    }
    case 'enumValue':
      return constantValue({ type: symbol.type, constant: ordinalOfEnumValue(symbol) }, scope);
    case 'constant': {
      if (symbol.isTyped) return isLocal(symbol) ? localValue(symbol, scope) : globalValue(symbol, scope);
      const written = program.code.index.semantics.definitionOf(symbol);
      return (
        constantValue(valueOfConstant(symbol), scope) ??
        (written && evaluate(written.formula, innerScope(scope, written.site, [])))
      );
    }
    case 'variable':
    case 'parameter':
      return isLocal(symbol) ? localValue(symbol, scope) : globalValue(symbol, scope);
    case 'field':
    case 'property':
    case 'routine': {
      if (symbol.kind === 'field' && symbol.isClass) return globalValue(symbol, scope);
      const self = symbol.owner && !symbol.isClass ? await selfOf(scope) : undefined;
      if (self) return memberOf(self, symbol.name.key, 'Self', scope, { from: symbol.owner?.symbol?.name.text });
      if ((symbol.kind !== 'property' && symbol.kind !== 'routine') || (symbol.owner && !symbol.isClass))
        throw new QueryError('wrong-kind', `${symbol.name.text} needs an object`);
      return computedValue(symbol, undefined, scope);
    }
    default:
      return undefined;
  }
}

async function inWithTargets(key: string, text: string, scope: Scope): Promise<Value | undefined> {
  for (const [at, { formula, declares }] of scope.withs.entries()) {
    if (declares(key) === false) continue;
    const target = await evaluate(formula, { ...scope, withs: scope.withs.slice(at + 1) }).catch((error) => {
      if (!isRecoverable(error)) throw error;
      throw new QueryError(error.code, `${text} belongs to "with ${formula.text}", and ${error.message}`);
    });
    const found = await memberOf(target, key, formula.text, scope);
    if (found) return found;
  }
  return undefined;
}

/** The compiler leaves the variable of `on E: ...` out of the debug information. */
function caughtValue(key: string, text: string, scope: Scope): Value | undefined {
  const handler = scope.site?.handlers.find((each) => each.key === key);
  if (!handler) return undefined;
  if (scope.isTrial) return UNKNOWN;
  const datum = scope.caughtAt(handler.at);
  if (datum === undefined) throw leftOut(text);
  return { type: { kind: 'class', name: '', size: scope.program.memory.pointerSize }, datum };
}

function topLevel(key: string, units: readonly IndexedUnit[], { program }: Scope): DeclaredSymbol[] {
  const found = program.code
    .declarationsNamed(key, units)
    .filter(({ parent, kind }) => !parent || kind === 'enumValue');
  return distinctBy(found, ({ id }) => id);
}

/** What the code at the site cannot name, but a user may want to see: a private field, or another unit's variable. */
async function beyondScope(key: string, text: string, scope: Scope): Promise<Value | undefined> {
  const { program } = scope;
  const self = among(scope.locals, 'self');
  const member = self && self.type.kind !== 'classReference' ? await memberOf(self, key, 'Self', scope) : undefined;
  if (member) return member;
  const declared = topLevel(key, program.code.ownUnits, scope);
  const [only, another] = declared;
  if (another) {
    const names = declared.map((each) => `${program.code.unitDeclaring(each)?.name}.${each.name.text}`);
    throw new QueryError(
      'ambiguous',
      `${text} is not in scope here, and several units declare it: ${someOf(names, 5)}`,
    );
  }
  if (only) return valueOfSymbol(only, scope);
  if (key === 'true' || key === 'false') return { ...truth(key === 'true'), isConstant: true };
  const global = await program.information.declared([text.toUpperCase(), text], []);
  if (global?.value.address !== undefined) return global.value;
  const type = await typeNamed(program, text);
  return type && { type, isType: true };
}

/** Throws QueryError. */
export async function valueOfName(key: string, text: string, scope: Scope): Promise<Value> {
  const near = (await inWithTargets(key, text, scope)) ?? caughtValue(key, text, scope) ?? among(scope.locals, key);
  if (near) return near;
  const symbol = scope.site?.lookUp(key);
  const value = (symbol && (await valueOfSymbol(symbol, scope))) ?? (await beyondScope(key, text, scope));
  if (value) return value;
  const locals = scope.locals.filter(({ isHidden }) => !isHidden).map(({ name }) => foldName(name));
  const [alike] = nearNames(key, new Set(locals));
  const hint = alike ? `, but ${scope.site?.lookUp(alike)?.name.text ?? alike} is` : '';
  throw new QueryError('not-found', `${text} is not declared here${hint}`);
}

/** `Unit.Name`. Undefined if the text before the dot is no unit's name. */
export async function valueInUnit(
  { object, key }: Formula & { kind: 'member' },
  scope: Scope,
): Promise<Value | undefined> {
  const units = scope.program.code.units.filter(({ name }) => sameName(name, object.text));
  const rival =
    object.kind === 'name' ? (among(scope.locals, object.key) ?? scope.site?.lookUp(object.key)) : undefined;
  const isHidden = rival !== undefined && !('kind' in rival && rival.kind === 'unit');
  const [symbol] = isHidden || units.length === 0 ? [] : topLevel(key, units, scope);
  return symbol && valueOfSymbol(symbol, scope);
}

/** Throws QueryError. */
export async function inheritedValue(key: string, text: string, scope: Scope): Promise<Value> {
  const { holder } = scope.site ?? {};
  const above = typeof holder === 'object' ? holder.owner?.symbol?.name.text : undefined;
  const self = await selfOf(scope);
  const value = self && above ? await memberOf(self, key, 'Self', scope, { above }) : undefined;
  if (!value) throw new QueryError('not-found', `${text} is not declared here`);
  return value;
}
