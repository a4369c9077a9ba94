// Tells clients without a session apart. An answer gives a handle, and a call that passes it back is the same client's.
// A call without one is a new client's, so that no agent is ever taken for another.
import { randomBytes } from 'node:crypto';
import type { CallOptions } from '../../indexer/index.ts';
import { callTool, failed, type Outcome } from '../call.ts';
import type { Session } from '../session.ts';
import { TOOLS } from '../tools.ts';
import type { Caller } from './gate.ts';

/** The name of the argument. Every tool accepts it. */
export const HANDLE = 'client';

const MAX_HANDLES = 1000;
/** They write nothing, but a later call rests on what they showed or started. */
const REMEMBERING = ['source', 'read', 'debug'];
const LOST = `This ${HANDLE} handle has expired or is unknown, so what it had read and started is forgotten.`;
const NONE = `This call had no ${HANDLE} handle, so it counted as a new client's. If an answer gave you one, pass it.`;

interface Holder {
  caller: Caller;
  calls: number;
  expiry?: NodeJS.Timeout;
}

/** Whether the tool lists the argument, and gives a handle to a call that has none. */
export function needsHandle(name: string): boolean {
  return REMEMBERING.includes(name) || TOOLS.some((tool) => tool.name === name && tool.effect === 'writes');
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
    private readonly peers: Caller,
    private readonly idleMs: number,
  ) {}

  /** As `callTool`, for the client that the input names. */
  async call(name: string, given: Record<string, unknown> | undefined, options: CallOptions): Promise<Outcome> {
    const { [HANDLE]: written, ...input } = given ?? {};
    const handle = String(written ?? '').trim();
    const ask = (caller: Caller): Promise<Outcome> => callTool(this.session, name, input, options, caller);
    const holder = this.holders.get(handle);
    if (holder) return this.using(handle, holder, ask);

    const caller = { access: this.peers.access, peers: this.peers };
    const hasEffect = TOOLS.some((tool) => tool.name === name && tool.effect);
    if (handle && hasEffect && needsHandle(name)) {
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
      if (!needsHandle(name)) return outcome;
      // Another handle would only make the agent lose the one that it needs.
      if (outcome.failure) return hasEffect && outcome.code !== 'not-allowed' ? withLine(outcome, NONE) : outcome;
      isKept = true;
      return withLine(outcome, this.mint(caller));
    } finally {
      if (!isKept) this.session.forget(caller);
    }
  }

  /** Gives the line that tells the client. */
  private mint(caller: Caller): string {
    for (const [handle, { calls }] of this.holders) {
      if (this.holders.size < MAX_HANDLES) break;
      if (calls === 0) this.drop(handle);
    }
    // The letter keeps it from being sent as a number.
    const handle = `c${randomBytes(8).toString('hex')}`;
    const holder = { caller, calls: 0 };
    this.holders.set(handle, holder);
    this.idle(handle, holder);
    return `Pass ${HANDLE}: "${handle}" from now on, to each tool that takes it.`;
  }

  private async using(handle: string, holder: Holder, ask: (caller: Caller) => Promise<Outcome>): Promise<Outcome> {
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
    holder.expiry = setTimeout(() => this.drop(handle), this.idleMs).unref();
  }

  private drop(handle: string): void {
    const holder = this.holders.get(handle);
    if (!holder) return;
    clearTimeout(holder.expiry);
    this.holders.delete(handle);
    this.session.forget(holder.caller);
  }
}
