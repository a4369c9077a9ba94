// What the rules know of the statements around an expression.

import { signatureOfFound } from '../../bind/overloads/overloads.ts';
import { type DeclaredSymbol, isLocal } from '../../bind/symbols/symbols.ts';
import { describeType } from '../../bind/types/describe.ts';
import type { ProceduralType, Type } from '../../bind/types/types.ts';
import type { Expression, Name, Span } from '../../syntax/tree.ts';
import type { Source } from '../assignability.ts';
import { Check } from '../context.ts';
import { signatureText } from '../declarations/comparisons.ts';

/** A loop's body, or one part of a `try` statement. */
export interface Region {
  kind: 'loop' | 'try' | 'except' | 'finally';
  /** The offset at which a loop's variable is declared. */
  counter?: number | undefined;
  outer: Region | undefined;
}

export interface Jump {
  label: Name;
  /** The innermost part of a `try` statement around it. */
  guard: Region | undefined;
}

/** How an expression is used. Of an `inspected` one, only the type or the address counts. */
export type Use = 'read' | 'written' | 'inspected';

/** The state of the checks in one body: a routine's, an anonymous method's or a main block. */
export class Walk extends Check {
  region: Region | undefined;
  result: Type | undefined = this.scope.resultType;
  /** Set in an anonymous method. */
  anonymous: Span | undefined;
  /** By offset. */
  inlineConstants = new Set<number>();
  /** Of the `with` statements around, outermost first. */
  readonly withTargets: Expression[] = [];
  hasAssembler = false;
  readonly gotos: Jump[] = [];
  readonly labels: Jump[] = [];

  /** Without a directive of its own, a Free Pascal file's mode rests on options that may be a guess. */
  get hasOwnMode(): boolean {
    return this.module.facts.switchChanges.some(({ name }) => name === 'h' || name === 'mode');
  }

  /** A local of a routine around this routine or anonymous method. */
  isOfOuterRoutine(symbol: DeclaredSymbol): boolean {
    const { anonymous } = this;
    if (!isLocal(symbol)) return false;
    return anonymous
      ? symbol.name.at < anonymous.start || symbol.name.at >= anonymous.end
      : symbol.parent !== this.site.container;
  }

  /** The innermost one that fits. */
  regionWhere(fits: (region: Region) => boolean): Region | undefined {
    let { region } = this;
    while (region && !fits(region)) region = region.outer;
    return region;
  }
}

/** As it is declared, since a `var` or `of object` may be all that differs. */
export function proceduralText({ flavor, signature }: ProceduralType): string {
  const kind = `${flavor === 'reference' ? 'reference to ' : ''}${signature().result ? 'function' : 'procedure'}`;
  return `${kind}${signatureText(signature())}${flavor === 'method' ? ' of object' : ''}`;
}

/** A value's type, for a message. */
export function shown({ type, isType, routines, node }: Source): string {
  if (node?.kind === 'anonymous' && type.kind === 'procedural')
    return `an anonymous ${proceduralText({ ...type, flavor: 'plain' })}`;
  const [first] = routines?.candidates ?? [];
  const isCalled =
    first &&
    type.kind !== 'void' &&
    type.kind !== 'pointer' &&
    (type.kind !== 'procedural' || signatureOfFound(first).result === type);
  if (!first || isCalled) return `${isType ? 'the type ' : ''}${describeType(type)}`;
  return `the ${first.owner ? 'method' : 'routine'} ${first.symbol.name.text}${signatureText(signatureOfFound(first))}`;
}
