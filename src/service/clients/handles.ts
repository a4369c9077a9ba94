// Tells clients without a session apart. An answer gives a handle, and a call that passes it back is the same client's.
// A call without one is a new client's, so that no agent is ever taken for another.
import { randomBytes } from 'node:crypto';
import type { CallOptions } from '../../indexer/index.ts';
import { callTool, failed, type Outcome } from '../call.ts';
import type { Session } from '../session.ts';
import { TOOLS } from '../tools.ts';
import { type Access, type Caller, effectOf, isAllowed, type Peers } from './gate.ts';

/** The name of the argument. Every tool accepts it. */
export const HANDLE = 'client';

/** Used and unused handles each have this limit, so that a script that ignores its handles cannot push out those in use. */
const MAX_HANDLES = 1000;
const LOOKING = ['source', 'read'];
/** It writes, but `undo` does not take that back. */
const UNJOURNALLED = 'git';
const LOST = `This ${HANDLE} handle has expired or is unknown, so what it had read and started is forgotten.`;
const NONE = `This call had no ${HANDLE} handle, so it counted as a new client's. If an answer gave you one, pass it.`;

interface Holder {
  caller: Caller;
  calls: number;
  isUsed: boolean;
  expiry?: NodeJS.Timeout;
}

/** The state that a call leaves for its client: `look` for bodies that it has read, `work` for a change or a debug run. */
function leftBy(name: string, input: Record<string, unknown>, access: Access): 'look' | 'work' | undefined {
  const tool = TOOLS.find((one) => one.name === name);
  const effect = tool && effectOf(tool, input);
  if (!isAllowed(effect, access)) return undefined;
  if (name === 'debug' ? input.action !== 'stop' : effect === 'writes' && name !== UNJOURNALLED) return 'work';
  return LOOKING.includes(name) ? 'look' : undefined;
}

/** Whether the client's handle might have got it another answer. */
function mayLackHandle(name: string, { action }: Record<string, unknown>, { code }: Outcome): boolean {
  if (name === 'debug') return action !== 'start' && code !== 'not-allowed';
  return (name === 'edit' && code === 'changed-since-read') || code === 'other-client';
}

function withLine(outcome: Outcome, line: string): Outcome {
  return { ...outcome, text: `${outcome.text}\n${line}` };
}

/** The handles of one token. */
export class Handles {
  /** Least recently used first. */
  private readonly holders = new Map<string, Holder>();

  constructor(
    private readonly session: Session,
    private readonly peers: Peers,
  ) {}

  /** As `callTool`, for the client that the input names. */
  async call(name: string, given: Record<string, unknown> | undefined, options: CallOptions): Promise<Outcome> {
    const { [HANDLE]: written, ...input } = given ?? {};
    const handle = String(written ?? '').trim();
    const ask = (caller: Caller): Promise<Outcome> => callTool(this.session, name, input, options, caller);
    const holder = this.holders.get(handle);
    if (holder) return this.using(handle, holder, ask);

    const caller = { access: this.peers.access, peers: this.peers };
    const left = leftBy(name, input, this.session.accessOf(caller));
    if (handle && left === 'work') {
      const text = `Nothing was done. ${LOST} Read a body again before you replace it.`;
      return withLine(failed('call', text, 'not-found'), this.mint(caller));
    }
    let isKept = false;
    try {
      const outcome = await ask(caller);
      if (handle) {
        isKept = true;
        return withLine(outcome, `${LOST}\n${this.mint(caller)}`);
      }
      // Another handle would only make the agent lose the one that it needs.
      if (!left || outcome.failure) return mayLackHandle(name, input, outcome) ? withLine(outcome, NONE) : outcome;
      isKept = true;
      return withLine(outcome, this.mint(caller));
    } finally {
      if (!isKept) this.session.forget(caller);
    }
  }

  /** Makes a handle, and returns the line that gives it to the client. */
  private mint(caller: Caller): string {
    this.makeRoom(false);
    // The letter keeps it from being sent as a number.
    const handle = `c${randomBytes(8).toString('hex')}`;
    const holder = { caller, calls: 0, isUsed: false };
    this.holders.set(handle, holder);
    this.idle(handle, holder);
    return `Pass ${HANDLE}: "${handle}" to every tool from now on.`;
  }

  private makeRoom(amongUsed: boolean): void {
    const alike = [...this.holders].filter(([, { isUsed }]) => isUsed === amongUsed);
    const [oldest] = alike.find(([, { calls }]) => calls === 0) ?? [];
    if (oldest && alike.length >= MAX_HANDLES) this.drop(oldest);
  }

  private async using(handle: string, holder: Holder, ask: (caller: Caller) => Promise<Outcome>): Promise<Outcome> {
    if (!holder.isUsed) this.makeRoom(true);
    holder.isUsed = true;
    this.holders.delete(handle);
    this.holders.set(handle, holder);
    clearTimeout(holder.expiry);
    holder.calls++;
    try {
      return await ask(holder.caller);
    } finally {
      if (--holder.calls === 0) this.idle(handle, holder);
    }
  }

  private idle(handle: string, holder: Holder): void {
    holder.expiry = setTimeout(() => this.drop(handle), this.peers.idleMs).unref();
  }

  private drop(handle: string): void {
    const holder = this.holders.get(handle);
    if (!holder) return;
    clearTimeout(holder.expiry);
    this.holders.delete(handle);
    this.session.forget(holder.caller);
  }
}
