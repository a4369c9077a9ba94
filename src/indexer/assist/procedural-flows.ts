// What code does with the values of procedural types: which routines become one, where one is called, and where one
// turns into something else or comes from it. Only the binder knows these types, and a stored binding keeps none.

import { bindUnit } from '../bind/bind-unit.ts';
import type { Value } from '../bind/bodies/values.ts';
import { BindingTable } from '../bind/observer.ts';
import { signatureOfFound } from '../bind/overloads/overloads.ts';
import { Recorder } from '../bind/recorder.ts';
import type { Module } from '../bind/symbols/module.ts';
import type { Type } from '../bind/types/types.ts';
import type { Expression } from '../syntax/tree.ts';

export interface ProceduralFlow {
  /** Of the procedural type. */
  typeId: string;
  /** `at` is a routine's name, an anonymous method's keyword, a call's bracket, or the last character of a bare call. */
  kind: 'routine' | 'anonymous' | 'call' | 'bare call' | 'conversion';
  at: number;
}

function idOf(type: Type | undefined): string | undefined {
  return type?.kind === 'procedural' ? type.symbol?.id : undefined;
}

function flow(type: Type | undefined, kind: ProceduralFlow['kind'], at: number): ProceduralFlow[] {
  const typeId = idOf(type);
  return typeId === undefined ? [] : [{ typeId, kind, at }];
}

class FlowReader {
  /** The operands of `=` and `<>`, and what `@` is applied to there. */
  private readonly compared = new Set<Expression>();

  constructor(private readonly table: BindingTable) {
    for (const node of table.operands.keys())
      for (const side of FlowReader.sidesOf(node)) this.compared.add(side.kind === 'unary' ? side.operand : side);
  }

  private static sidesOf(node: Expression): Expression[] {
    return node.kind === 'binary' && (node.operator === '=' || node.operator === '<>') ? [node.left, node.right] : [];
  }

  all(): ProceduralFlow[] {
    return [...this.table.operands].flatMap(([node, value]) => [
      ...this.ofCall(node),
      ...this.ofComparison(node),
      ...this.ofValue(node, value),
    ]);
  }

  private ofCall(node: Expression): ProceduralFlow[] {
    const callee = node.kind === 'call' ? this.table.operands.get(node.callee) : undefined;
    if (!callee || node.kind !== 'call') return [];
    if (callee.isType) {
      const types = node.args.flatMap((argument) => this.table.operands.get(argument)?.type ?? []);
      const isPlain = types.every((type) => type.kind === 'nil' || type === callee.type);
      return isPlain ? [] : [callee.type, ...types].flatMap((type) => flow(type, 'conversion', node.start));
    }
    if (callee.pending?.kind !== 'routines') return flow(callee.type, 'call', node.at);
    // `Handler(Sender)`, where `Handler` is a function that returns one.
    const takesNone = callee.pending.candidates.every((found) => signatureOfFound(found).parameters.length === 0);
    return takesNone && node.args.length > 0 ? flow(callee.type, 'call', node.at) : [];
  }

  /** In `@Handler = @Save`, both are untyped pointers. */
  private ofComparison(node: Expression): ProceduralFlow[] {
    const values = FlowReader.sidesOf(node).flatMap((side) => this.table.operands.get(side) ?? []);
    const type = values.find(({ addressOf }) => idOf(addressOf))?.addressOf;
    return values.flatMap(({ pending }) =>
      pending?.kind === 'routines' ? flow(type, 'routine', pending.name.at) : [],
    );
  }

  private ofValue(node: Expression, value: Value): ProceduralFlow[] {
    const context = this.table.contexts?.get(value);
    if (!context || value.isType) return [];
    const { expected, access } = context;
    const { type } = this.table.settled.get(value) ?? value;
    const { pending } = value;
    if (node.kind === 'anonymous') return flow(expected, 'anonymous', node.at);
    const isCalled = pending?.kind !== 'routines' && value.type.kind === 'procedural' && type !== value.type;
    const calls = isCalled ? flow(value.type, 'bare call', node.end - 1) : [];
    if (idOf(expected) === idOf(type) && access !== 'address')
      return pending?.kind === 'routines' ? flow(type, 'routine', pending.name.at) : calls;
    if (type.kind === 'nil' || access === 'write' || this.compared.has(node)) return calls;
    return [...calls, ...[expected, type].flatMap((one) => flow(one, 'conversion', node.start))];
  }
}

/** The module must be a new implementation, with statements. */
export function proceduralFlowsIn(module: Module, focus?: readonly number[]): ProceduralFlow[] {
  const table = new BindingTable();
  table.contexts = new Map();
  const flows: ProceduralFlow[] = [];
  const read = (): void => {
    flows.push(...new FlowReader(table).all());
    table.clear();
  };

  // The sink is called between top-level declarations, when no expression is half bound.
  bindUnit(module, new Recorder({ observer: { table, unit: read }, sink: read, focus, implied: focus && [] }));
  return flows;
}
