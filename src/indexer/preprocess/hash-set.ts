// A set of 32-bit name hashes, cheap enough to be fed every word of a unit.

export class HashSet {
  /** Open addressing. Zero marks a free slot, so the hash zero is kept apart. */
  private slots = new Int32Array(1024);
  private count = 0;
  private holdsZero = false;

  add(hash: number): void {
    if (hash === 0) {
      this.holdsZero = true;
      return;
    }
    const slots = this.slots;
    const mask = slots.length - 1;
    let slot = (hash ^ (hash >>> 15)) & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) if (slots[slot] === hash) return;
    slots[slot] = hash;
    if (++this.count * 2 > mask) this.grow();
  }

  sorted(): Uint32Array {
    const hashes = new Uint32Array(this.count + Number(this.holdsZero));
    const slots = this.slots;
    for (let slot = 0, filled = 0; filled < this.count; slot++) {
      if (slots[slot] !== 0) hashes[filled++] = slots[slot] as number;
    }
    return hashes.sort();
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 4);
    this.count = 0;
    for (let slot = 0; slot < old.length; slot++) if (old[slot] !== 0) this.add(old[slot] as number);
  }
}
