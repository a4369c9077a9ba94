// Exceptions that a library has raised, and may handle before it returns. Its handlers are not known, so the program runs
// on until the exception is about to reach the user's code, whose frames are then still there.
import type { Backend, Frame, Raised, StopEvent, Trap } from './model.ts';

interface Pending {
  raised: Raised;
  escape: Trap;
  back: Trap;
}

export class LibraryExceptions {
  private readonly byThread = new Map<number, Pending>();

  constructor(private readonly backend: Backend) {}

  /** Gives what is hit when its fate is known. Undefined where the debugger cannot follow it. */
  async follow(raised: Raised, caller: Frame): Promise<Trap['isHit'] | undefined> {
    const leaving = await this.backend.trap?.(caller, 'escape');
    const back = leaving && (await this.backend.trap?.(caller, 'return'));
    if (!leaving || !back) return void (await leaving?.remove());
    this.byThread.set(caller.thread, { raised, escape: leaving, back });
    return (event, top) => leaving.isHit(event, top) || back.isHit(event, top);
  }

  /** The exception that leaves its library at this stop, if one does. */
  async escapingAt(event: StopEvent, top: Frame): Promise<Raised | undefined> {
    const pending = this.byThread.get(top.thread);
    const escapes = pending?.escape.isHit(event, top);
    if (escapes || pending?.back.isHit(event, top)) await this.forget(top.thread);
    return escapes ? pending?.raised : undefined;
  }

  async forget(thread: number): Promise<void> {
    const pending = this.byThread.get(thread);
    this.byThread.delete(thread);
    await pending?.escape.remove();
    await pending?.back.remove();
  }
}
