// Debugs a program of Free Pascal's with gdb, which runs and stops it. What its values mean is worked out here.

import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { QueryError } from '../../../base/errors.ts';
import { excerptOf } from '../../../base/head-and-tail.ts';
import { type Formula, foldName } from '../../../indexer/index.ts';
import { type Output, outputOf } from '../../build/output.ts';
import type { Adapter } from '../adapter.ts';
import type { Site } from '../code.ts';
import { RequestFailed } from '../connection.ts';
import { namesIn } from '../formulas.ts';
import {
  type Backend,
  type Detail,
  type Filter,
  type Frame,
  KEPT_OF_OUTPUT,
  type Named,
  type Passage,
  type Place,
  type Raised,
  type Stack,
  type StopEvent,
  type Target,
  type Trap,
  type Watch,
} from '../model.ts';
import { assign } from '../values/assign.ts';
import { Classes } from '../values/classes.ts';
import { evaluate, isTrue, locate } from '../values/evaluate.ts';
import { formatValue } from '../values/format.ts';
import { intrinsicNamed } from '../values/intrinsics.ts';
import { localsAt } from '../values/locals.ts';
import { Memory } from '../values/memory.ts';
import { valueOfName } from '../values/names.ts';
import type { Program, Variable } from '../values/program.ts';
import type { Scope } from '../values/scope.ts';
import { hex, nounOf } from '../values/types.ts';
import { Bridge } from './bridge.ts';
import { Exceptions, RAISE, RUNTIME_ERROR } from './exceptions.ts';
import { testsOf } from './filter.ts';
import { Traps } from './traps.ts';

/** It runs before any unit's initialization. */
const ENTRY = 'fpc_initializeunits';
const WITH_SYSUTILS = "&'SYSUTILS_$$_RUNERRORTOEXCEPT$LONGINT$POINTER$POINTER' != 0";
const ENTRY_TIMEOUT_MS = 60_000;
/** What one of the processor's debug registers can watch. */
const MAX_WATCHED_BYTES = 8;

class BlankMemory extends Memory {
  override async bytes(_: bigint, count: number): Promise<Buffer> {
    return Buffer.alloc(count);
  }
}

export class GdbBackend implements Backend {
  private readonly bridge: Bridge;
  private readonly program: Program;
  private readonly exceptions: Exceptions;
  private hook = { id: -1, routine: RAISE };
  private hasTerminal = false;
  private counters = 0;

  /** `folder` is the run's own. */
  constructor(
    private readonly adapter: Adapter,
    private readonly folder: string,
  ) {
    const { connection, code } = adapter;
    const memory = new Memory(connection);
    this.bridge = new Bridge(connection, memory, code);
    this.program = { memory, information: this.bridge, classes: new Classes(memory, this.bridge, code), code };
    this.exceptions = new Exceptions(this.bridge, this.program);
  }

  async open(target: Target, configure: (thread: number) => Promise<void>): Promise<StopEvent> {
    const { adapter, bridge } = this;
    const { connection } = adapter;
    const { pid, program, args, cwd, environment, isAttached } = target;
    const stdin = isAttached ? null : path.join(this.folder, 'stdin.txt');
    if (stdin) writeFileSync(stdin, target.stdin ?? '');
    await bridge.load();
    this.hasTerminal = await bridge.ask('prepare', { stdin, kept: KEPT_OF_OUTPUT });
    if (target.stdin !== undefined && !this.hasTerminal)
      throw new QueryError('bad-argument', 'On this system, gdb cannot give the program stdin.');
    if (!isAttached) await this.breakAt(ENTRY);
    const env = Object.fromEntries(
      Object.entries(adapter.marked(environment)).filter(([, value]) => value !== undefined),
    );
    // Some versions of gdb answer the first request only after the second.
    await Promise.all([
      isAttached ? connection.request('attach', { pid }) : connection.request('launch', { program, args, cwd, env }),
      connection.request('configurationDone', {}),
    ]);
    const timer = setTimeout(() => connection.lose('did not start the program'), ENTRY_TIMEOUT_MS);
    const first = await adapter.nextStop().finally(() => clearTimeout(timer));
    if (!('threadId' in first)) {
      const said = (await this.takeOutput()).head.trim();
      throw new QueryError(
        'program-failed',
        `The program ended before the debugger could stop it. It must be one of Free Pascal's, built with -gw2 and not stripped.${said && ` It printed: ${said}`}`,
      );
    }
    const machine = await bridge.ask('machine', {});
    if (!isAttached) adapter.own(machine.pid);
    this.program.memory.pointerSize = machine.pointerSize;
    this.exceptions.architecture = machine.architecture;
    const routine = (await bridge.number(WITH_SYSUTILS)) ? RAISE : RUNTIME_ERROR;
    this.hook = { routine, id: await this.breakAt(routine) };
    await configure(first.threadId);
    return first;
  }

  /** It replaces the last such breakpoint. */
  private async breakAt(name: string): Promise<number> {
    const { breakpoints } = await this.adapter.connection.request('setFunctionBreakpoints', {
      breakpoints: [{ name }],
    });
    return breakpoints[0]?.id ?? -1;
  }

  forget(): void {
    this.program.memory.forget();
    this.bridge.forget();
  }

  async raisedAt({ reason, hitBreakpointIds }: StopEvent, top: Frame): Promise<Raised | 'reported' | undefined> {
    if (hitBreakpointIds?.includes(this.hook.id)) return this.exceptions.ofCall(this.hook.routine, top);
    return hitBreakpointIds || reason === 'step' || reason === 'pause' ? undefined : this.exceptions.ofSignal(top);
  }

  ignores(): boolean {
    return true;
  }

  async trap(frame: Frame, passage: Passage): Promise<Trap | undefined> {
    const usesLongJump = this.exceptions.architecture.includes('x86-64') && process.platform !== 'win32';
    return usesLongJump ? new Traps(this.bridge, this.program.memory).set(frame, passage) : undefined;
  }

  depthOf(frame: Frame): Promise<number> {
    return this.bridge.ask('depth', {}, frame);
  }

  async lineBefore({ pc }: Frame): Promise<Place | undefined> {
    const found = pc ? await this.bridge.ask('line', { address: String(BigInt(pc) - 1n) }) : null;
    const file = found && this.program.code.fileOf(found.file);
    return found && file ? { file, line: found.line } : undefined;
  }

  private scopeOf(site: Site | undefined, locals: Variable[], stack: Stack | undefined): Scope {
    const caughtAt = (handler: number): bigint | undefined =>
      stack && this.exceptions.caughtAt(stack[0].thread, `${site?.unit.file}:${handler}`);
    return { program: this.program, site, withs: site?.withs ?? [], locals, stack, caughtAt, isTrial: false, depth: 0 };
  }

  private async scopeAt(stack: Stack): Promise<Scope> {
    return this.scopeOf(this.program.code.siteAt(stack[0].place), await this.bridge.variablesOf(stack[0]), stack);
  }

  async show(formula: Formula, stack: Stack, detail: Detail): Promise<string> {
    return formatValue(this.program, await evaluate(formula, await this.scopeAt(stack)), detail);
  }

  async locals(stack: Stack, detail: Detail): Promise<Named[]> {
    const { code } = this.program;
    const scope = await this.scopeAt(stack);
    const site = code.siteAt(stack[0].place);

    const named: Named[] = [];
    for (const { name, value } of await localsAt(site, scope, detail)) {
      const declared = site?.lookUp(foldName(name));
      named.push({
        name: declared?.name.key === foldName(name) ? declared.name.text : code.spelled(name),
        text: await formatValue(this.program, value, detail),
      });
    }
    return named;
  }

  async holds(condition: Formula, stack: Stack): Promise<boolean> {
    return isTrue(condition, await this.scopeAt(stack));
  }

  async filterOf(
    condition: Formula | undefined,
    hits: number | undefined,
    place: Place,
    pc?: string,
  ): Promise<Filter | undefined> {
    const { code, memory } = this.program;
    const blank = Object.assign(new BlankMemory(this.adapter.connection), { pointerSize: memory.pointerSize });
    const program = { ...this.program, memory: blank, classes: new Classes(blank, this.bridge, code) };
    const scope = {
      ...this.scopeOf(code.siteAt(place), pc ? await this.bridge.variablesAt(pc) : [], undefined),
      program,
      isTrial: true,
    };
    // Each specialization of a generic has other types and offsets.
    if (condition && code.isInGeneric(place)) {
      for (const { key, text } of namesIn(condition))
        if (!intrinsicNamed(key, scope)) await valueOfName(key, text, scope);
      return undefined;
    }
    if (condition) await isTrue(condition, scope);
    const { tests, isWhole } = condition ? await testsOf(condition, scope) : { tests: [], isWhole: true };
    if (hits === undefined || !isWhole) return tests.length > 0 ? { condition: tests.join('&&') } : undefined;
    const counter = `$pasgraph_hits_${++this.counters}`;
    await this.bridge.number(`${counter}=0LL`);
    const count = async (): Promise<number> => Number(await this.bridge.number(counter));
    return { condition: [...tests, `(${counter}=${counter}+1)>=${hits}`].join('&&'), hits: count };
  }

  async assign(variable: Formula, value: Formula, stack: Stack): Promise<void> {
    const scope = await this.scopeAt(stack);
    try {
      await assign(await locate(variable, scope), await evaluate(value, scope), scope);
    } finally {
      // Every event of the call has come before the answer to a later request.
      await this.adapter.threads();
      this.adapter.forgetStops();
    }
  }

  async watch(formula: Formula, stack: Stack): Promise<Watch> {
    const { adapter, bridge, program } = this;
    const value = await locate(formula, await this.scopeAt(stack));
    const { type, address } = value;
    if (address === undefined || type.size > MAX_WATCHED_BYTES || type.size === 0)
      throw new QueryError(
        'wrong-kind',
        address === undefined
          ? 'it is no variable in memory'
          : `it is ${nounOf(type)} of ${type.size} bytes; watch a field or an element of at most ${MAX_WATCHED_BYTES}`,
      );
    // A string or an array can grow in place, and its pointer is then only read.
    const reads = type.kind === 'string' || type.kind === 'dynamicArray';
    const id = await bridge.ask('watch', { address: String(address), size: type.size, reads });
    const owner = await this.frameHolding(address, stack);
    const read = async (): Promise<string | undefined> => {
      const frames =
        owner &&
        (await adapter
          .frames(owner.frame.thread)
          .catch((error) => (error instanceof RequestFailed ? [] : Promise.reject(error))));
      const now = owner && frames?.[0] && frames[(await this.depthOf(frames[0])) - owner.depth];
      if (owner && now?.name !== owner.frame.name) return undefined;
      // Of an object, it is the reference that is watched.
      const isReference = type.kind === 'class' || type.kind === 'interface' || type.kind === 'pointer';
      const pointer = isReference ? await program.memory.number(value) : 0n;
      return pointer ? hex(pointer) : formatValue(program, value, 'full');
    };
    return {
      isHit: (event) => event.hitBreakpointIds?.includes(id) ?? false,
      read,
      remove: async () => void (await bridge.ask('delete', { ids: [id] })),
    };
  }

  /** The frame in whose part of the stack an address lies. */
  private async frameHolding(address: bigint, stack: Stack): Promise<{ frame: Frame; depth: number } | undefined> {
    for (const frame of stack) {
      const holds = ({ value }: Variable): boolean =>
        value.address !== undefined && value.address <= address && address < value.address + BigInt(value.type.size);
      if (!frame.place || !(await this.bridge.variablesOf(frame)).some(holds)) continue;
      // A `var` parameter lies elsewhere.
      if (
        await this.bridge.number(`${address}ULL>=(unsigned long long)$sp&&${address}ULL<(unsigned long long)$fp`, frame)
      )
        return { frame, depth: await this.depthOf(frame) };
    }
    return undefined;
  }

  isAlive(): Promise<boolean> {
    // gdb may take a program that was killed for one that runs.
    return this.bridge
      .ask('alive', {})
      .catch((error) => (error instanceof RequestFailed ? false : Promise.reject(error)));
  }

  async fatalSignal(): Promise<string | undefined> {
    const number = await this.bridge.number('$_isvoid($_exitsignal) ? 0 : $_exitsignal');
    const { signals } = process.getBuiltinModule('node:os').constants;
    return number
      ? (Object.entries(signals).find(([, each]) => each === Number(number))?.[0] ?? `signal ${number}`)
      : undefined;
  }

  async takeOutput(): Promise<Output> {
    if (!this.hasTerminal) return this.adapter.takeOutput();
    const { head, tail, total } = await this.bridge.ask('output', {});
    return outputOf(excerptOf(Buffer.from(head, 'base64'), Buffer.from(tail, 'base64'), total));
  }

  async release(): Promise<void> {
    await this.bridge.ask('release', {});
  }
}
