// The memory through which two threads share each check of a list of files. The main thread goes through the list from its
// start, and a helper from its end, until they meet. Neither waits for the other.
import { type Stamp, stampOf, statOf } from './stamps.ts';

enum Mark {
  /** The main thread has dealt with the files before this place. */
  Front,
  /** The helper has written the stamps from this place on. */
  Back,
  /** The helper has not finished its part of the last check. */
  IsBusy,
}

const MARK_BYTES = 16;
const STAMP_LENGTH = 4;

export class SharedStamps {
  private readonly marks: Int32Array;
  private readonly numbers: Float64Array;

  constructor(readonly memory: SharedArrayBuffer) {
    this.marks = new Int32Array(memory, 0, MARK_BYTES / Int32Array.BYTES_PER_ELEMENT);
    this.numbers = new Float64Array(memory, MARK_BYTES);
  }

  static forFiles(room: number): SharedStamps {
    return new SharedStamps(new SharedArrayBuffer(MARK_BYTES + room * STAMP_LENGTH * Float64Array.BYTES_PER_ELEMENT));
  }

  /** For how many files. */
  get room(): number {
    return this.numbers.length / STAMP_LENGTH;
  }

  /** While it is, the helper may still write stamps that are older than a new check. */
  get isBusy(): boolean {
    return Atomics.load(this.marks, Mark.IsBusy) === 1;
  }

  begin(count: number): void {
    Atomics.store(this.marks, Mark.Front, 0);
    Atomics.store(this.marks, Mark.Back, count);
    Atomics.store(this.marks, Mark.IsBusy, 1);
  }

  /** The helper's part. */
  fill(files: readonly string[]): void {
    const { marks, numbers } = this;
    for (let place = Atomics.load(marks, Mark.Back) - 1; place > Atomics.load(marks, Mark.Front); place--) {
      const stamp = stampOf(statOf(files[place] as string));
      // No file has a negative size, so the main thread looks at a missing one itself.
      numbers.set(stamp.length === 0 ? [-1] : stamp, place * STAMP_LENGTH);
      Atomics.store(marks, Mark.Back, place);
    }
    Atomics.store(marks, Mark.IsBusy, 0);
  }

  /** Whether the helper has found this stamp on the file. The places must be asked for in order. */
  confirms(place: number, stamp: Stamp): boolean {
    const { marks, numbers } = this;
    Atomics.store(marks, Mark.Front, place);
    if (place < Atomics.load(marks, Mark.Back) || stamp.length === 0) return false;
    for (let i = 0; i < STAMP_LENGTH; i++) if (stamp[i] !== numbers[place * STAMP_LENGTH + i]) return false;
    return true;
  }
}
