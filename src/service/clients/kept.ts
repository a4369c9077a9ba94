// What tools keep for one client between its calls, such as a program under a debugger.
import { cached } from '../../base/collections.ts';
import { QueryError } from '../../base/errors.ts';

interface Endable {
  /** Called once, when the client has gone or the session closes. A call that uses it may still be under way. */
  end(): Promise<void> | void;
}

export class Kept {
  private readonly things = new Map<unknown, Endable>();
  private hasEnded = false;

  /** The client's one instance of a class, made on first use. Throws QueryError once the client has gone. */
  of<T extends Endable>(kind: new () => T): T {
    if (this.hasEnded) throw new QueryError('not-allowed', 'The client has disconnected.');
    return cached(this.things, kind, () => new kind()) as T;
  }

  /** Gives the failures. One does not keep the other things from ending. */
  async end(): Promise<unknown[]> {
    this.hasEnded = true;
    const things = [...this.things.values()];
    this.things.clear();
    const results = await Promise.allSettled(things.map(async (thing) => thing.end()));
    return results.flatMap((result) => (result.status === 'rejected' ? [result.reason] : []));
  }
}
