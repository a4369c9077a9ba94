// A fair readers-writer lock: first come, first served, so that neither side can starve the other.

interface Waiter {
  isExclusive: boolean;
  start: () => void;
}

export class ReadWriteLock {
  private holders = 0;
  private isHeldExclusively = false;
  private readonly waiting = new Set<Waiter>();

  shared<T>(work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    return this.hold(false, work, signal);
  }

  exclusive<T>(work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    return this.hold(true, work, signal);
  }

  private async hold<T>(isExclusive: boolean, work: () => Promise<T>, signal: AbortSignal | undefined): Promise<T> {
    signal?.throwIfAborted();
    if (this.waiting.size > 0 || !this.tryEnter(isExclusive)) await this.wait(isExclusive, signal);
    try {
      return await work();
    } finally {
      this.holders--;
      this.startWaiters();
    }
  }

  private tryEnter(isExclusive: boolean): boolean {
    if (this.holders > 0 && (isExclusive || this.isHeldExclusively)) return false;
    this.holders++;
    this.isHeldExclusively = isExclusive;
    return true;
  }

  private wait(isExclusive: boolean, signal: AbortSignal | undefined): Promise<void> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        this.waiting.delete(waiter);
        reject(signal?.reason);
        this.startWaiters();
      };
      const start = (): void => {
        signal?.removeEventListener('abort', giveUp);
        resolve();
      };
      const waiter = { isExclusive, start };
      signal?.addEventListener('abort', giveUp, { once: true });
      this.waiting.add(waiter);
    });
  }

  private startWaiters(): void {
    for (const waiter of this.waiting) {
      if (!this.tryEnter(waiter.isExclusive)) return;
      this.waiting.delete(waiter);
      waiter.start();
    }
  }
}
