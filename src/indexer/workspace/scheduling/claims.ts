// Which thread has claimed which job, in shared memory. No thread waits to be handed its next job, and a worker that
// dies leaves a record of what it was doing.

const FREE = 0;
const WORKED = -1;
const NEEDLESS = -2;

/** A lane is a thread's number, from 1. */
export class Claims {
  /** A state or a lane for each job, and then a flag that pauses claiming. */
  readonly shared: Int32Array;
  private readonly count: number;

  constructor(shared: Int32Array) {
    this.shared = shared;
    this.count = shared.length - 1;
  }

  static forJobs(count: number): Claims {
    return new Claims(new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT * (count + 1))));
  }

  /** Claims the first free job that fits for the lane. */
  claim(lane: number, fits: (job: number) => boolean = () => true): number | undefined {
    for (let job = 0; job < this.count && Atomics.load(this.shared, this.count) === 0; job++)
      if (this.shared[job] === FREE && fits(job) && Atomics.compareExchange(this.shared, job, FREE, lane) === FREE)
        return job;
    return undefined;
  }

  finish(job: number, tookWork: boolean): void {
    Atomics.store(this.shared, job, tookWork ? WORKED : NEEDLESS);
  }

  holdUp(isHeldUp: boolean): void {
    Atomics.store(this.shared, this.count, Number(isHeldUp));
  }

  heldBy(lane: number): number | undefined {
    return this.where((state) => state === lane)[0];
  }

  get held(): number[] {
    return this.where((state) => state > FREE);
  }

  get finished(): number {
    return this.where((state) => state < FREE).length;
  }

  get worked(): number[] {
    return this.where((state) => state === WORKED);
  }

  private where(test: (state: number) => boolean): number[] {
    const jobs: number[] = [];
    for (let job = 0; job < this.count; job++) if (test(Atomics.load(this.shared, job))) jobs.push(job);
    return jobs;
  }
}
