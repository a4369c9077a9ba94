// The order in which overlapping calls run. Real writes and builds cannot be halted half-way, so these are stand-ins.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { callTool, queryTool } from '../../src/service/call.ts';
import { Session } from '../../src/service/session.ts';
import type { Tool } from '../../src/service/tool.ts';
import { TOOLS } from '../../src/service/tools.ts';
import { workspace } from '../support/pasgraph.ts';

/** Each call is under way from its turn until the test ends it. */
function haltingCalls() {
  const { root, cache, data } = workspace({});
  const session = new Session({ cacheDir: cache, dataDir: data }, root, false);
  const running = new Map<string, () => void>();
  for (const tool of TOOLS) {
    vi.spyOn(tool, 'run').mockImplementation(async () => {
      await new Promise<void>((resolve) => running.set(tool.name, resolve));
      running.delete(tool.name);
      return { text: '', marks: [], rows: [], total: 0 };
    });
  }
  onTestFinished(async () => {
    while (running.size > 0) await end(...running.keys());
    vi.restoreAllMocks();
    await session.close();
  });
  const underWay = async () => {
    await nextTurn();
    return [...running.keys()].sort();
  };
  const end = (...names: string[]) => {
    for (const name of names) running.get(name)?.();
    return underWay();
  };
  const start = (name: string, signal?: AbortSignal) => {
    callTool(session, name, {}, { signal }).catch(() => undefined);
    return underWay();
  };
  return { session, start, end, underWay };
}

test('questions overlap, a write runs alone, and later questions do not overtake it', async () => {
  const { start, end } = haltingCalls();
  await start('status');
  expect(await start('lint')).toEqual(['lint', 'status']);
  await start('undo');
  expect(await start('diagnostics')).toEqual(['lint', 'status']);
  expect(await end('status')).toEqual(['lint']);
  expect(await end('lint')).toEqual(['undo']);
  expect(await start('compile')).toEqual(['undo']);
  expect(await end('undo')).toEqual(['compile', 'diagnostics']);
});

test('a write waits for a build, and questions wait for neither', async () => {
  const { start, end } = haltingCalls();
  await start('compile');
  await start('undo');
  expect(await start('status')).toEqual(['compile', 'status']);
  expect(await end('compile', 'status')).toEqual(['undo']);
});

test('a write that is cancelled while it waits never runs, and holds up no one', async () => {
  const { start, end, underWay } = haltingCalls();
  const stop = new AbortController();
  await start('status');
  await start('undo', stop.signal);
  await start('lint');
  stop.abort();
  expect(await underWay()).toEqual(['lint', 'status']);
  expect(await end('lint', 'status')).toEqual([]);
});

test('closing waits for a write that has begun', async () => {
  const { session, start, end, underWay } = haltingCalls();
  await start('undo');
  const closed = vi.fn();
  const closing = session.close().then(closed);
  await underWay();
  expect(closed).not.toHaveBeenCalled();
  await end('undo');
  await closing;
});

function standIn(traits: Partial<Tool>): Tool {
  return {
    name: 'probe',
    description: '',
    parameters: {},
    run: async (_, __, deliver) => deliver(0),
    render() {},
    ...traits,
  };
}

test('a tool that locks for itself holds up a write only while it builds', async () => {
  const { session, start, end, underWay } = haltingCalls();
  const steps: (() => void)[] = [];
  const step = () => new Promise<void>((resolve) => steps.push(resolve));
  const run: Tool['run'] = async (_, { withLock }, deliver) => deliver(await withLock('builds', step).then(step));
  const call = queryTool(session, standIn({ effect: 'runs', locksItself: true, run }), {}, () => undefined);
  await underWay();
  expect(await start('undo')).toEqual([]);
  steps[0]();
  expect(await underWay()).toEqual(['undo']);
  await end('undo');
  steps[1]();
  await call;
});

test('what is kept for a client ends when it goes, and closing waits for that', async () => {
  const { session, underWay } = haltingCalls();
  const endings: (() => void)[] = [];
  class Program {
    end = () => new Promise<void>((resolve) => endings.push(resolve));
  }
  const keeping = standIn({ run: async (_, { kept }, deliver) => deliver(kept.of(Program)) });
  const guest = { access: { readonlyBecause: undefined, mayRun: false } };
  const programOf = async (caller = session.owner) =>
    (await queryTool(session, keeping, {}, (one) => one, {}, caller)).value;
  expect(await programOf(guest)).toBe(await programOf(guest));
  expect(await programOf(guest)).not.toBe(await programOf());
  await expect(queryTool(session, standIn({ effect: 'runs' }), {}, String, {}, guest)).rejects.toThrow('--allow-run');
  session.forget(guest);
  expect(endings).toHaveLength(1);
  await expect(programOf(guest)).rejects.toMatchObject({ code: 'not-allowed' });
  const closed = vi.fn();
  const closing = session.close().then(closed);
  endings[1]();
  await underWay();
  expect(closed).not.toHaveBeenCalled();
  endings[0]();
  await closing;
});
