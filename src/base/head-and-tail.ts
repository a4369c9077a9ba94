// Keeps the start and the end of a stream that may be of any length.

/** `cutBytes` are missing between the two parts. If none are, `head` has it all. */
export interface Excerpt<Text> {
  head: Text;
  cutBytes: number;
  tail: Text;
}

export class HeadAndTail {
  private readonly first: Buffer[] = [];
  private last: Buffer[] = [];
  private lastLength = 0;
  private total = 0;

  /** `kept` is the number of bytes for each part. */
  constructor(private readonly kept: number) {}

  readonly add = (chunk: Buffer): void => {
    const room = Math.max(0, this.kept - this.total);
    this.total += chunk.length;
    if (room > 0) this.first.push(chunk.subarray(0, room));
    if (room >= chunk.length) return;
    this.last.push(chunk.subarray(room));
    this.lastLength += chunk.length - room;
    // Trimming at each chunk would copy the whole tail each time.
    if (this.lastLength > 2 * this.kept) [this.last, this.lastLength] = [[this.tail()], this.kept];
  };

  private tail(): Buffer {
    return Buffer.concat(this.last).subarray(-this.kept);
  }

  excerpt(): Excerpt<Buffer> {
    return excerptOf(Buffer.concat(this.first), this.tail(), this.total);
  }
}

/** `total` is the length of the whole stream. */
export function excerptOf(head: Buffer, tail: Buffer, total: number): Excerpt<Buffer> {
  const cutBytes = total - head.length - tail.length;
  return cutBytes > 0
    ? { head, cutBytes, tail }
    : { head: Buffer.concat([head, tail]), cutBytes, tail: Buffer.alloc(0) };
}
