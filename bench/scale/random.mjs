// Seeded choices, so that a seed gives the same group on every machine.
const MODULUS = 2 ** 31 - 1;
const MULTIPLIER = 48271;

/** The Lehmer generator; its products stay exact in a double. */
export class Random {
  constructor(seed) {
    this.state = (seed % (MODULUS - 1)) + 1;
  }

  /** Above 0 and below 1. */
  fraction() {
    this.state = (this.state * MULTIPLIER) % MODULUS;
    return this.state / MODULUS;
  }

  between(least, most) {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  pick(items) {
    return items[this.between(0, items.length - 1)];
  }

  normal() {
    return Math.sqrt(-2 * Math.log(this.fraction())) * Math.cos(2 * Math.PI * this.fraction());
  }
}
