// The table of what the binder made of each expression, and how far that can be trusted. The binder goes on with its
// best guess where something is unseen. An error needs certainty, so here every guess becomes an unknown type.

import { because } from '../../base/messages/causes.ts';
import type { PropertyAccess, RoutineGroup, Value } from '../bind/bodies/values.ts';
import type { Found, Search } from '../bind/lookup/scopes.ts';
import { BindingTable } from '../bind/observer.ts';
import type { Finding } from '../bind/recorder.ts';
import { BRACKETS } from '../bind/symbols/builtins.ts';
import { isReliable } from '../bind/symbols/completeness.ts';
import { type Type, unknown } from '../bind/types/types.ts';
import type { Expression, Name, Span } from '../syntax/tree.ts';

export interface Typed extends Pick<Value, 'type' | 'isType' | 'constant'> {
  node: Expression;
  /** What a name, a member or `inherited X` certainly means: the nearest, for overloads. */
  found?: Found | undefined;
  /** The routines that it names, bare or after `@`, whether or not they are called here. */
  routines?: RoutineGroup | undefined;
  /** The property that it reads or writes. */
  property?: PropertyAccess | undefined;
  /** The type of a procedural value that is called without parentheses. */
  uncalled?: Type | undefined;
}

export const UNCERTAIN = unknown(because('uncertain'));

/** Missing source is taken never to redeclare these. */
const NEVER_HIDDEN = new Set(['true', 'false', 'exit', 'string', 'self']);

/** A library's unit hides none of the compiler's own names, even where its built-in declarations are incomplete. */
function mayBeHidden({ doubt, found, key, from }: Search): boolean {
  const symbol = found[0]?.symbol;
  if (!doubt || NEVER_HIDDEN.has(key)) return false;
  if (symbol?.kind !== 'builtin') return true;
  const passedOnlyUnits = from.module.imports().some(({ passed }) => passed === doubt);
  return !passedOnlyUnits || (!symbol.value && from.module.usesUnitWithoutSource);
}

/**
 * Whether missing source is unlikely to hide what was found. It may well add overloads, and an ancestor without source
 * often has members that are called like a variable, or like a routine of System.
 */
function isLikely({ doubt, found, from }: Search): boolean {
  const symbol = found[0]?.symbol;
  if (doubt?.certainty !== 'assumed' || !symbol || symbol.kind === 'builtin' || symbol.kind === 'unit') return false;
  if (symbol.kind === 'routine' && !symbol.owner && symbol.hasDirective('overload')) return false;
  if (from.module.imports().some(({ passed }) => passed === doubt)) return true;
  return symbol.kind === 'routine' && !symbol.module.facts.partial && !symbol.module.isSystem();
}

/** A run of the rules in which likely names count as certain. */
interface Trial {
  findings: Finding[];
  hasAssumed: boolean;
}

export class Evidence extends BindingTable {
  /** By offset: the inline variables whose type is inferred from something uncertain. */
  readonly guessedVariables = new Set<number>();
  private values = new Map<Span | Name, Typed>();
  trial: Trial | undefined;

  private readonly reported = new Set<number>();
  private findingsSeen = 0;

  override clear(): void {
    super.clear();
    if (this.values.size > 0) this.values = new Map();
  }

  tryOut(rules: () => void): Trial {
    const trial: Trial = { findings: [], hasAssumed: false };
    const { values } = this;
    [this.trial, this.values] = [trial, new Map()];
    rules();
    [this.trial, this.values] = [undefined, values];
    return trial;
  }

  /** In a trial, accepts a likely name as certain, and notes that it did. */
  private assumes(isLikelyMeant: boolean): boolean {
    if (!this.trial || !isLikelyMeant) return false;
    this.trial.hasAssumed = true;
    return true;
  }

  /** The offsets of the unit's findings so far. */
  reportedIn(findings: readonly { at: number }[]): ReadonlySet<number> {
    for (const { at } of findings.slice(this.findingsSeen)) this.reported.add(at);
    this.findingsSeen = findings.length;
    return this.reported;
  }

  /** Notes that an inline variable takes its type from a value. */
  infer({ at }: Name, from: Expression): void {
    const { type, routines, isType } = this.value(from);
    if (['unknown', 'brackets', 'nil', 'procedural'].includes(type.kind) || routines?.addressed || isType)
      this.guessedVariables.add(at);
  }

  /** After an error in an expression, so that it causes no second one. */
  distrust(where: Span | Name): void {
    const node = where as Expression;
    if (this.operands.has(node)) this.values.set(node, { node, type: UNCERTAIN });
  }

  value(node: Expression): Typed {
    let typed = this.values.get(node);
    if (!typed) {
      typed = this.compute(node);
      this.values.set(node, typed);
    }
    return typed;
  }

  private compute(node: Expression): Typed {
    const named = this.operands.get(node);
    if (!named || !this.restsOnCertainty(node)) return { node, type: UNCERTAIN };
    const value = this.settled.get(named) ?? named;
    const { pending } = named;
    const routines = pending?.kind === 'routines' && !this.isResultVariable(node) ? pending : undefined;
    const property = pending?.kind === 'property' ? pending : undefined;
    const isGuess = value.doubt?.certainty === 'possible' || (routines && !this.isDecided(routines, []));
    return {
      node,
      type: isGuess ? UNCERTAIN : this.isUndecidedList(node) ? BRACKETS : value.type,
      isType: value.isType,
      constant: this.isFoldedSafely(node) ? value.constant : undefined,
      found: this.found(node),
      routines,
      property,
      uncalled: named.type.kind === 'procedural' && named.type !== value.type && !routines ? named.type : undefined,
    };
  }

  private isKnown(node: Expression): boolean {
    return this.value(node).type.kind !== 'unknown';
  }

  private areKnown(nodes: readonly Expression[]): boolean {
    return nodes.every((node) => this.isKnown(node));
  }

  /** A named string may be a resource string, whose length is not constant. */
  private isFoldedSafely(node: Expression): boolean {
    const isFirm = (part: Expression): boolean => {
      const { constant, isType, found, type } = this.value(part);
      return (
        isType === true ||
        (type.kind !== 'unknown' && !(found && typeof constant === 'string' && constant.length !== 1))
      );
    };
    if (node.kind === 'call') return node.args.every(isFirm);
    const parts = node.kind === 'binary' ? [node.left, node.right] : node.kind === 'unary' ? [node.operand] : [];
    return parts.every((part) => this.value(part).constant !== undefined);
  }

  /** Only the context tells whether `[...]`, or a sum of those, is a set or an array. */
  private isUndecidedList(node: Expression): boolean {
    if (node.kind !== 'binary') return node.kind === 'brackets';
    const isList = (operand: Expression): boolean => this.value(operand).type === BRACKETS;
    return ['+', '-', '*', '><'].includes(node.operator) && isList(node.left) && isList(node.right);
  }

  private restsOnCertainty(node: Expression): boolean {
    switch (node.kind) {
      case 'name':
        return this.isCertain(node.name);
      case 'member':
        // A unit's name has no value.
        return this.isCertain(node.name) && (!this.operands.has(node.object) || this.isKnown(node.object));
      case 'inherited':
        return node.name !== undefined && this.isCertain(node.name);
      case 'call':
        return this.isCertainCall(node.callee, node.args);
      case 'index': {
        const { pending } = this.operands.get(node) ?? {};
        const isReliableProperty = pending?.kind !== 'property' || this.isDecided(pending, node.args);
        return this.isKnown(node.object) && isReliableProperty;
      }
      case 'unary':
        return this.isKnown(node.operand);
      case 'dereference':
        // The binder takes `(@X)^` for X, and the compilers do so only under {$T+}.
        return this.isKnown(node.operand) && !this.operands.get(node.operand)?.addressOf;
      case 'binary':
        return this.isKnown(node.right) && (node.operator === 'as' || this.isKnown(node.left));
      case 'range':
        return this.isKnown(node.low);
      case 'formatted':
        return this.isKnown(node.value);
      case 'conditional':
        return this.value(node.whenTrue).type === this.value(node.whenFalse).type && this.isKnown(node.whenTrue);
      default:
        return node.kind !== 'namedArgument';
    }
  }

  private isCertain(name: Name): boolean {
    const search = this.searches.get(name);
    if (!search?.found[0] || (mayBeHidden(search) && !this.assumes(isLikely(search)))) return false;
    const { symbol } = search.found[0];
    // Where a body's header differs from its declaration, the binder pairs their parameters by position.
    if (symbol.kind === 'parameter' && symbol.name.key !== name.key) return false;
    if (symbol.kind === 'variable' && symbol.inline) return !this.guessedVariables.has(symbol.name.at);
    return search.found.every((found) => isReliable(found.symbol));
  }

  private isCertainCall(callee: Expression, args: readonly Expression[]): boolean {
    const { routines, isType, found } = this.value(callee);
    if (routines) return this.isDecided(routines, args);
    return found?.symbol.kind === 'builtin' && !isType ? this.areKnown(args) : this.isKnown(callee);
  }

  /** Whether the overload and the type arguments are certain, as far as the result depends on them. */
  private isDecided(group: RoutineGroup | PropertyAccess, args: readonly Expression[]): boolean {
    const choice = this.choices.get(group);
    if (!choice) return true;
    const [best] = choice.candidates;
    if (!best || choice.failure || !isReliable(best.found.symbol)) return false;
    if (group.doubt && !this.assumes(group.doubt.certainty === 'assumed')) return false;
    return (group.candidates.length === 1 && !best.inferred) || (choice.candidates.length === 1 && this.areKnown(args));
  }
}
