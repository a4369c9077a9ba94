// What a rule is handed: one body, what its names mean, its control flow, and a way to report.

import { groupBy, lazy } from '../../../base/collections.ts';
import type { Bug, BugArgs, BugCode } from '../../../base/messages/bugs.ts';
import type { Site } from '../../bind/bodies/values.ts';
import type { Module } from '../../bind/symbols/module.ts';
import { type RoutineSymbol, spanOfName } from '../../bind/symbols/symbols.ts';
import { ordinalOfEnumValue } from '../../bind/types/constants.ts';
import { signatureOf } from '../../bind/types/resolve-types.ts';
import type { Type } from '../../bind/types/types.ts';
import { type Code, descendantsOf } from '../../syntax/children.ts';
import type { AnonymousRoutine, Name, RoutineDeclaration, Span, Statement, VarDeclaration } from '../../syntax/tree.ts';
import { intersection } from '../flow/conditions.ts';
import { type FlowGraph, flowGraphOf, type Step } from '../flow/graph.ts';
import { type Meanings, type Place, resultKeyOf } from '../flow/meanings.ts';
import type { Access } from '../flow/steps.ts';
import { neverReturns } from './callees.ts';

/** Where it is, and what code in other configurations could undo it. */
export interface Blame {
  where: Span | Name;
  unless?: Bug['unless'];
}

export function reportBug<Code extends BugCode>(site: Site, blame: Blame, code: Code, ...args: BugArgs<Code>): void {
  const { where, unless } = blame;
  const { start, end } = 'start' in where ? where : spanOfName(where);
  const bug: Bug = { code, args, unless };
  site.recorder?.findings.push({ at: start, end, code: 'bug', args: [bug], container: site.container });
}

export function isLoop({ kind }: Code): boolean {
  return kind === 'for' || kind === 'forIn' || kind === 'while' || kind === 'repeat';
}

type NoArm = Step & { kind: 'no-arm' };

const NO_VALUE = /none|unknown|default|undefined|invalid|nothing/;
const JUMPS = ['exit', 'raise', 'halt', 'abort', 'goto', 'break', 'continue', 'asm'];

/** The statements of a routine, an anonymous method or a main block. */
export class Body {
  readonly module: Module;
  /** Unset in an anonymous method and a main block. */
  readonly routine: RoutineSymbol | undefined;
  readonly declaration: RoutineDeclaration | AnonymousRoutine | undefined;
  private readonly byKind: () => ReadonlyMap<string, readonly Code[]>;
  readonly graph: () => FlowGraph;
  /** By the place's key. */
  readonly accesses: () => ReadonlyMap<string, readonly Access[]>;

  constructor(
    readonly statements: readonly Statement[],
    readonly holder: Span,
    readonly site: Site,
    readonly meanings: Meanings,
    /** The nested routines and anonymous methods, at any depth. */
    readonly inner: readonly Body[],
    /** Each node with its parent, also in the anonymous methods. */
    readonly parents: () => ReadonlyMap<Code, Code | undefined> = lazy(() => descendantsOf(statements)),
  ) {
    this.module = site.scope.module;
    const { kind } = holder as { kind?: string };
    this.declaration = kind === 'routine' || kind === 'anonymous' ? (holder as RoutineDeclaration) : undefined;
    this.routine = kind === 'routine' ? site.scope.routine?.symbol : undefined;
    this.byKind = lazy(() => groupBy(this.parents().keys(), ({ kind }) => kind));
    this.graph = lazy(() => flowGraphOf(statements, meanings, (node, call) => neverReturns(node, call, this.module)));
    this.accesses = lazy(() => {
      const all = new Set(this.graph().nodes.flatMap(({ step }) => (step.kind === 'access' ? step : [])));
      return groupBy(all, ({ place }) => place.key);
    });
  }

  nodesOf<Kind extends Code['kind']>(kind: Kind): readonly Extract<Code, { kind: Kind }>[] {
    return (this.byKind().get(kind) ?? []) as Extract<Code, { kind: Kind }>[];
  }

  /** The nodes around one, innermost first. */
  *around(node: Code): Generator<Code> {
    for (let outer = this.parents().get(node); outer; outer = this.parents().get(outer)) yield outer;
  }

  /** Assembler may use any variable. */
  get hasAssembler(): boolean {
    return [this, ...this.inner].some((body) => body.nodesOf('asm').length > 0);
  }

  /** Unset where there is none. */
  get result(): { key: string; type: Type } | undefined {
    const { declaration, routine } = this;
    if (declaration?.kind !== 'anonymous') {
      const type = routine && signatureOf(routine).result;
      return type && { key: resultKeyOf(routine), type };
    }
    const own = this.meanings.table.operands.get(declaration)?.type;
    const type = own?.kind === 'procedural' ? own.signature().result : undefined;
    return type && { key: resultKeyOf(declaration.at), type };
  }

  innerAccessesOf(key: string): Access[] {
    return this.inner.flatMap((body) => body.accesses().get(key) ?? []);
  }

  /** A variable that this body declares, which lives only as long as it runs. */
  owns({ symbol, isLocal }: Place): boolean {
    const { start, end } = this.holder;
    return isLocal && symbol.kind === 'variable' && !symbol.implied && start <= symbol.name.at && symbol.name.at < end;
  }

  /**
   * Whether it is a way past all the branches or rounds of a statement that probably cannot be taken, for reasons that
   * lie outside the routine. What depends on a parameter can be.
   */
  isUnlikely(step: Step): boolean {
    if (step.kind === 'no-arm') return !this.mayMissArm(step);
    return (step.kind === 'no-branch' || step.kind === 'empty-loop') && !this.namesParameter(step.tests);
  }

  /** Whether it is a parameter that keeps the value which the caller gave it. */
  private isGiven({ symbol, key }: Place): boolean {
    const isReplaced = ({ use }: Access): boolean => use.how === 'assigned' || use.how === 'modified';
    return symbol.kind === 'parameter' && !this.accesses().get(key)?.some(isReplaced);
  }

  namesParameter(code: readonly Code[]): boolean {
    const isParameter = (node: Code): boolean => {
      const place = node.kind === 'name' && this.meanings.value(node) && this.meanings.place(node);
      return !!place && this.isGiven(place);
    };
    return [...descendantsOf(code).keys()].some(isParameter);
  }

  /** Whether an operand before it decides if it is evaluated. The graph shows that only in a statement's condition. */
  isShortCircuited(node: Code): boolean {
    return [...this.around(node)].some((outer) => {
      if (outer.kind === 'conditional') return node.start >= outer.condition.end;
      const isLogical = outer.kind === 'binary' && (outer.operator === 'and' || outer.operator === 'or');
      return isLogical && node.start >= outer.right.start && this.meanings.type(outer).kind !== 'integer';
    });
  }

  /** Whether a `case` lacks just one value of an enumeration, which does not stand for none. */
  lacksOneValue(step: NoArm): boolean {
    const [lacked, ...others] = this.valuesLackedBy(step);
    return lacked !== undefined && others.length === 0 && !NO_VALUE.test(lacked);
  }

  private valuesLackedBy({ selector, missing }: NoArm): string[] {
    const type = this.meanings.type(selector);
    const isMissing = (ordinal: number): boolean => intersection(missing, [[ordinal, ordinal]]).length > 0;
    const values = type.kind === 'enum' ? type.values : [];
    return values.filter((one) => isMissing(Number(ordinalOfEnumValue(one)))).map(({ name }) => name.key);
  }

  private mayMissArm(step: NoArm): boolean {
    const place = this.meanings.place(step.selector);
    const type = this.meanings.type(step.selector);
    if (!place?.isLocal) return this.lacksOneValue(step);
    if (!this.isGiven(place)) return false;
    // One that takes a small part of an enumeration is called for that part.
    if (type.kind === 'enum') return this.valuesLackedBy(step).length <= Math.max(2, type.values.length / 2);
    // A nested routine has few callers, and the Index of an accessor comes from a few properties.
    return this.routine?.parent?.kind !== 'routine' && !(this.routine?.owner && /^a?(index|idx)$/.test(place.name.key));
  }

  /** Whether another variable is declared `absolute` on it, or it on another. */
  isAliased(key: string): boolean {
    const declared = this.accesses().get(key)?.[0]?.place.symbol.span as VarDeclaration | undefined;
    if (declared?.operands) return true;
    return [this, ...this.inner].some(({ declaration }) =>
      declaration?.body?.declarations.some(
        (one) => one.kind === 'var' && one.operands?.some((operand) => this.meanings.place(operand)?.key === key),
      ),
    );
  }

  /** For a finding that conditional code in the routine could undo, if it spells one of these folded names or jumps. */
  blame(where: Span | Name, ...names: string[]): Blame {
    const { start, end } = this.holder;
    return { where, unless: { within: { start, end }, words: [...names, ...JUMPS] } };
  }

  report<Code extends BugCode>(blame: Blame, code: Code, ...args: BugArgs<Code>): void {
    reportBug(this.site, blame, code, ...args);
  }
}
