// A fair readers-writer lock: first come, first served, so that neither side can starve the other.

interface Waiter {
  isAlone: boolean;
  start: () => void;
}

export class Lock {
  private holders = 0;
  private isHeldAlone = false;
  private readonly waiting = new Set<Waiter>();

  shared<T>(work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    return this.hold(false, work, signal);
  }

  alone<T>(work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    return this.hold(true, work, signal);
  }

  private async hold<T>(isAlone: boolean, work: () => Promise<T>, signal: AbortSignal | undefined): Promise<T> {
    signal?.throwIfAborted();
    if (this.waiting.size > 0 || !this.tryEnter(isAlone)) await this.wait(isAlone, signal);
    try {
      return await work();
    } finally {
      this.holders--;
      this.startWaiters();
    }
  }

  private tryEnter(isAlone: boolean): boolean {
    if (this.holders > 0 && (isAlone || this.isHeldAlone)) return false;
    this.holders++;
    this.isHeldAlone = isAlone;
    return true;
  }

  private wait(isAlone: boolean, signal: AbortSignal | undefined): Promise<void> {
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
      const waiter = { isAlone, start };
      signal?.addEventListener('abort', giveUp, { once: true });
      this.waiting.add(waiter);
    });
  }

  private startWaiters(): void {
    for (const waiter of this.waiting) {
      if (!this.tryEnter(waiter.isAlone)) return;
      this.waiting.delete(waiter);
      waiter.start();
    }
  }
}
