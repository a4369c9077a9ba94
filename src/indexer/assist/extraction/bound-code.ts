// One top-level routine or main block, bound, with a way from each node to its parent and from each name to its meaning.

import { groupBy } from '../../../base/collections.ts';
import { bindDeclarations } from '../../bind/bodies/declarations.ts';
import { bindBody } from '../../bind/bodies/statements.ts';
import type { Site, Value } from '../../bind/bodies/values.ts';
import { lookUp, type Scope, type Search } from '../../bind/lookup/scopes.ts';
import { BindingTable } from '../../bind/observer.ts';
import { type Occurrence, Recorder } from '../../bind/recorder.ts';
import type { Module } from '../../bind/symbols/module.ts';
import type { PascalSymbol, VariableSymbol } from '../../bind/symbols/symbols.ts';
import { foldName } from '../../language/names.ts';
import type {
  AnonymousRoutine,
  Expression,
  MainBlock,
  Name,
  RoutineDeclaration,
  Span,
  Statement,
} from '../../syntax/tree.ts';
import { isName, isNode, type SyntaxNode, stepsIn } from '../walk.ts';

/** What has variables and statements of its own. */
export type Frame = RoutineDeclaration | AnonymousRoutine | MainBlock;

/** A name that was looked up. */
export interface Mention {
  name: Name;
  /** The innermost node that holds it. */
  node: SyntaxNode;
  search: Search;
  symbol: PascalSymbol | undefined;
  use: Occurrence | undefined;
}

const FRAMES = ['routine', 'anonymous', 'main', 'initialization', 'finalization'];
const STATEMENTS = new Set(
  'block assign expression if case while repeat for forIn with try raise goto labelled inlineVar asm'.split(' '),
);
const LOOPS = ['while', 'repeat', 'for', 'forIn'];

export function holds({ start, end }: Span, at: number): boolean {
  return start <= at && at < end;
}

export function meaningOf(text: string, scope: Scope, at: number): PascalSymbol | undefined {
  return lookUp({ text, key: foldName(text), at }, scope).found[0]?.symbol;
}

export function isStatement(node: SyntaxNode): node is Statement {
  return STATEMENTS.has(node.kind);
}

export function isLoop({ kind }: SyntaxNode): boolean {
  return LOOPS.includes(kind);
}

export function isFrame(node: SyntaxNode): node is Frame {
  return FRAMES.includes(node.kind);
}

export class BoundCode {
  /** Outer ones come before those in them. */
  readonly nodes: SyntaxNode[] = [];
  /** In the order of the text. */
  readonly mentions: Mention[] = [];
  readonly occurrences: readonly Occurrence[];
  readonly inlineVariables: readonly VariableSymbol[];
  /** The scope of each routine's or main block's statements. */
  readonly scopes = new Map<Span, Scope>();
  private readonly parents = new Map<SyntaxNode, SyntaxNode>();
  private readonly lists = new Map<SyntaxNode, readonly Statement[]>();
  private readonly byName = new Map<Name, Mention>();
  private readonly table = new BindingTable();

  /** The module must be a new one, with statements. */
  constructor(
    readonly module: Module,
    readonly top: RoutineDeclaration | MainBlock,
  ) {
    const body = (_: unknown, holder: Span, { scope }: Site): void => void this.scopes.set(holder, scope);
    const recorder = new Recorder({ observer: { table: this.table, body } });
    const site: Site = { scope: module.scope, container: undefined, recorder };
    if (top.kind === 'routine') bindDeclarations([top], module.symbols, site);
    else bindBody(top.body, top, site);
    this.occurrences = recorder.occurrences;
    this.inlineVariables = recorder.blockSymbols.filter((symbol) => symbol.kind === 'variable') as VariableSymbol[];
    this.walk();
  }

  private walk(): void {
    const spelled = groupBy(
      this.occurrences.filter(({ implicit }) => !implicit),
      ({ at }) => `${at}`,
    );
    for (const { value, outer } of stepsIn(this.top)) {
      if (isName(value)) {
        const search = this.table.searches.get(value);
        const use = spelled.get(`${value.at}`)?.[0];
        const symbol = (search?.found.find((one) => one.symbol.id === use?.target) ?? search?.found[0])?.symbol;
        if (search && outer) this.byName.set(value, { name: value, node: outer.value, search, symbol, use });
      } else if (isNode(value)) {
        this.nodes.push(value);
        if (outer) this.parents.set(value, outer.value);
      } else if (Array.isArray(value)) for (const item of value) this.lists.set(item, value);
    }
    for (const mention of this.byName.values()) this.mentions.push(mention);
    this.mentions.sort((first, second) => first.name.at - second.name.at);
  }

  parentOf(node: SyntaxNode): SyntaxNode | undefined {
    return this.parents.get(node);
  }

  /** Innermost first. */
  ancestorsOf(node: SyntaxNode): SyntaxNode[] {
    const ancestors: SyntaxNode[] = [];
    for (let outer = this.parentOf(node); outer; outer = this.parentOf(outer)) ancestors.push(outer);
    return ancestors;
  }

  /** The statements around a node, up to its frame. Innermost first. */
  statementsAround(node: SyntaxNode): Statement[] {
    const ancestors = this.ancestorsOf(node);
    return ancestors.slice(0, ancestors.findIndex(isFrame)).filter(isStatement);
  }

  frameOf(node: SyntaxNode): Frame {
    return this.ancestorsOf(node).find(isFrame) ?? this.top;
  }

  /** The sequence that it is part of. The body of an `if` or a loop is in none. */
  listOf(statement: Statement): readonly Statement[] | undefined {
    return this.lists.get(statement);
  }

  mentionOf(name: Name): Mention | undefined {
    return this.byName.get(name);
  }

  mentionsIn(span: Span): Mention[] {
    return this.mentions.filter(({ name }) => holds(span, name.at));
  }

  nodesIn({ start, end }: Span): SyntaxNode[] {
    return this.nodes.filter((node) => start <= node.start && node.end <= end);
  }

  /** Once its context has been applied. */
  valueOf(node: Expression): Value | undefined {
    return this.table.settledValue(node);
  }

  /** The folded name of the compiler's own routine that a name means. */
  intrinsicOf({ symbol }: Mention): string | undefined {
    return symbol?.kind === 'builtin' ? symbol.name.key : undefined;
  }
}
