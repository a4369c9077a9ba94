// Looks at a stopped program: its frames, threads, variables, registers and instructions.

import { flatMapInTurn } from '../../base/collections.ts';
import { asOneRefusal, QueryError } from '../../base/errors.ts';
import { formulaFrom, ifAvailable, isRecoverable, withSubject } from './formulas.ts';
import type { Frame, Named, Stack } from './model.ts';
import type { FrameFact, Position, Report, ThreadFact } from './report.ts';
import type { Run } from './run.ts';

export type Aspect = 'stack' | 'threads' | 'locals' | 'registers' | 'disassembly';

export interface Viewpoint {
  frame?: number | undefined;
  thread?: number | undefined;
}

const FRAMES_OF_STOP = 5;
const FRAMES_OF_STACK = 100;
const MAX_THREADS = 30;
const SHORT_VALUE_LENGTH = 20;
const MAX_INSTRUCTIONS = 20;
/** The general ones. Vector and control registers would fill the answer. */
const COMMON_REGISTER = /^(r[a-d]x|r[sd]i|r[bsi]p|[rx]\d+|e[a-d]x|e[sd]i|e[bsi]p|[er]?flags|sp|pc|lr|cpsr)$/i;

function factOf({ adapter }: Run, frame: Frame, number: number): FrameFact {
  const { place, foreignPlace } = frame;
  return { number, routine: adapter.code.routineNameOf(frame), place, foreignPlace };
}

/** Throws QueryError. */
async function checkedThread(run: Run, thread: number | undefined): Promise<number> {
  if (thread === undefined) return run.thread;
  const ids = (await run.adapter.threads()).map(({ id }) => id);
  if (!ids.includes(thread))
    throw new QueryError('not-found', `There is no thread ${thread}. Threads: ${ids.join(', ')}.`);
  return thread;
}

/** Throws QueryError. */
export async function stackAt(run: Run, { frame = 0, thread }: Viewpoint): Promise<Stack> {
  const { stack } = await run.stackOf(await checkedThread(run, thread), frame + FRAMES_OF_STACK);
  const [first, ...callers] = stack.slice(frame);
  if (!first)
    throw new QueryError('out-of-range', `There is no frame ${frame}: the stack has ${stack.length}, counted from 0.`);
  return [first, ...callers];
}

/** Between the user's frames, a library's say little, so only the whole stack has them. */
async function positionOf(run: Run, thread: number, isWhole: boolean): Promise<Position> {
  const { code } = run.adapter;
  const { stack, hidden } = await run.stackOf(thread);
  const called = hidden.at(-1);
  // The compiler's helpers mean nothing to the user.
  const within = called && !/^(fpc_|WRPR_|\?\?)/i.test(called.name) ? code.routineNameOf(called) : undefined;
  const place = stack[0]?.place;
  const most = isWhole ? FRAMES_OF_STACK : FRAMES_OF_STOP;
  const listed = [...stack.entries()].filter(([, { isOwn }]) => isWhole || isOwn || !stack[0]?.isOwn);
  const frames = listed.slice(0, most).map(([number, frame]) => factOf(run, frame, number));
  const isFirst = (await run.adapter.threads())[0]?.id === thread;
  return {
    within,
    frames,
    isCut: listed.length > most,
    compiledLine: place && code.compiledLine(place),
    thread: isFirst ? undefined : thread,
  };
}

async function threadsOf(run: Run): Promise<{ threads: ThreadFact[]; moreThreads: number[] }> {
  const all = await run.adapter.threads();
  const threads = await flatMapInTurn(all.slice(0, MAX_THREADS), async ({ id, name }) => {
    const [top] = (await run.stackOf(id)).stack;
    return [{ id, name, isCurrent: id === run.thread, top: top && factOf(run, top, 0) }];
  });
  return { threads, moreThreads: all.slice(MAX_THREADS).map(({ id }) => id) };
}

/** Each value, or why there is none. With `mustSucceed`, it throws QueryError if there is none at all. */
async function valuesOf(
  run: Run,
  expressions: readonly string[],
  stack: Stack,
  mustSucceed: boolean,
): Promise<Named[]> {
  const refusals: QueryError[] = [];
  const values = await flatMapInTurn(expressions, async (written): Promise<Named[]> => {
    const name = written.trim();
    try {
      return [{ name, text: await withSubject(name, run.backend.show(formulaFrom(written), stack, 'full')) }];
    } catch (error) {
      if (!isRecoverable(error)) throw error;
      refusals.push(error);
      return [{ name: written, text: error.message, isError: true }];
    }
  });
  if (mustSucceed && refusals.length > 0 && refusals.length === values.length) throw asOneRefusal(refusals);
  return values;
}

/** What each stop tells. Where the program was interrupted, the other threads matter as much. */
export async function describeStop(run: Run, expressions: readonly string[], withThreads: boolean): Promise<Report> {
  const [top, ...callers] = (await run.stackOf(run.thread)).stack;
  if (!top) return {};
  const others = withThreads ? await threadsOf(run) : undefined;
  const stack: Stack = [top, ...callers];
  return {
    position: await positionOf(run, run.thread, false),
    locals: await ifAvailable(run.backend.locals(stack, 'brief')),
    values: await valuesOf(run, expressions, stack, false),
    ...(others && others.threads.length > 1 && others),
  };
}

/** For a step: leaves out the long values that the stop before has shown. A short one costs hardly more than its name. */
export function withoutRepeats(locals: readonly Named[], before: readonly Named[]): Report {
  const isRepeat = ({ name, text }: Named): boolean =>
    text.length > SHORT_VALUE_LENGTH && before.some((each) => each.name === name && each.text === text);
  return {
    locals: locals.filter((each) => !isRepeat(each)),
    repeatedLocals: locals.filter(isRepeat).map(({ name }) => name),
  };
}

async function registersOf({ adapter: { connection } }: Run, [frame]: readonly Frame[]): Promise<Named[]> {
  const { scopes } = await connection.request('scopes', { frameId: frame?.id ?? 0 });
  const scope = scopes.find(
    ({ name, presentationHint }) => presentationHint === 'registers' || /^registers$/i.test(name),
  );
  if (!scope) throw new QueryError('wrong-kind', 'This debugger shows no registers.');
  const { variables } = await connection.request('variables', {
    variablesReference: scope.variablesReference,
    format: { hex: true },
  });
  const common = variables.filter(({ name }) => COMMON_REGISTER.test(name));
  const wide = common.filter(
    ({ name }) => !common.some((other) => /^e/i.test(name) && other.name === name.replace(/^e/i, 'r')),
  );
  return (wide.length > 0 ? wide : variables).map(({ name, value }) => ({
    name,
    text: value.replace(/^(0x[\da-f]+) <.*/i, '$1'),
  }));
}

async function instructionsOf(
  { adapter: { connection, code } }: Run,
  [{ pc }]: Stack,
): Promise<Report['instructions']> {
  if (!pc || !connection.capabilities.supportsDisassembleRequest)
    throw new QueryError('wrong-kind', 'This debugger cannot disassemble there.');
  const body = await connection.request('disassemble', { memoryReference: pc, instructionCount: MAX_INSTRUCTIONS });
  return (body?.instructions ?? []).map(({ address, instruction, line }) => ({
    address,
    text: instruction.replace(/\s+/g, ' ').replace(/<([^>+]+)/, (_, name: string) => `<${code.demangled(name)}`),
    line,
  }));
}

/** Throws QueryError. */
export async function inspect(
  run: Run,
  expressions: readonly string[],
  aspects: readonly Aspect[],
  viewpoint: Viewpoint,
): Promise<Report> {
  const stack = await stackAt(run, viewpoint);
  const shows = (aspect: Aspect): boolean => aspects.includes(aspect);
  const showsLocals = shows('locals') || expressions.length + aspects.length === 0;
  const [{ thread, place }] = stack;
  const frames = [factOf(run, stack[0], viewpoint.frame ?? 0)];
  return {
    position: showsLocals
      ? {
          within: undefined,
          frames,
          isCut: false,
          compiledLine: place && run.adapter.code.compiledLine(place),
          thread: viewpoint.thread,
        }
      : undefined,
    locals: showsLocals ? await run.backend.locals(stack, 'full') : undefined,
    values: await valuesOf(run, expressions, stack, aspects.length === 0),
    stack: shows('stack') ? await positionOf(run, thread, true) : undefined,
    ...(shows('threads') && (await threadsOf(run))),
    // Those of frame 0 are the processor's, also inside a library routine.
    registers: shows('registers')
      ? await registersOf(run, viewpoint.frame ? stack : await run.adapter.frames(thread, 1))
      : undefined,
    instructions: shows('disassembly') ? await instructionsOf(run, stack) : undefined,
  };
}

/** Throws QueryError. */
export async function setVariable(run: Run, variable: string, value: string, viewpoint: Viewpoint): Promise<Report> {
  const { backend } = run;
  const [target, given] = [formulaFrom(variable), formulaFrom(value)];
  const stack = await stackAt(run, viewpoint);
  const before = await withSubject(target.text, backend.show(target, stack, 'brief'));
  await withSubject(`${target.text} cannot be set to ${given.text}`, backend.assign(target, given, stack));
  await run.breakpoints.readWatches(run.thread);
  // The frames have new ids if the debugger has called the program.
  return {
    change: { name: target.text, before, now: await backend.show(target, await stackAt(run, viewpoint), 'brief') },
  };
}
