// Has the workers parse interfaces that a question is likely to need, while the main thread is still preprocessing.
import type { Scan, SectionText } from '../../store/records.ts';
import type { Engine } from '../state/engine.ts';

/** In characters. The main thread pays for handing each text over. */
const MOST_TEXT = 2_000_000;

export class ParseAhead {
  private readonly waiting: SectionText[] = [];
  private readonly stop = new AbortController();
  private length = 0;
  private isRunning = false;

  constructor(
    private readonly engine: Engine,
    private readonly files: ReadonlySet<string>,
  ) {}

  see({ files, interfaceText: { key, length } }: Scan): void {
    if (!this.files.has(files[0] as string) || length === 0 || this.length > MOST_TEXT) return;
    this.length += length;
    this.waiting.push({ textKey: key, start: 0, length });
  }

  /** To be called at each pause. */
  send(): void {
    if (this.isRunning || this.waiting.length === 0) return;
    const { store, scheduler } = this.engine;
    const records = this.waiting.splice(0).filter(({ textKey }) => !store.borrowSummary(textKey));
    store.texts.write(records.map(({ textKey }) => textKey));
    store.flush();
    this.isRunning = true;
    const jobs = records.map((record) => ({ kind: 'summarize' as const, record }));
    // The question does again whatever fails here, and reports it.
    const batch = scheduler.run(jobs, { signal: this.stop.signal, background: true, isAhead: true });
    const end = (): void => {
      this.isRunning = false;
    };
    batch.then(end, end);
  }

  end(): void {
    this.stop.abort();
  }
}
