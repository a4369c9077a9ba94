// Settles whether a condition changes what a name means, by binding the name in a variant that takes the other way.
import { cached } from '../../base/collections.ts';
import { placeKey } from '../../base/location.ts';
import type { Index, Spot } from '../../indexer/index.ts';
import { isFirm } from '../uses/mentions.ts';
import { need, takesNeeds } from '../variants/needs.ts';
import type { Choice } from './choices.ts';

export class Forks {
  /** Each pair of a place and a choice is tried from one instance only, so that choices add up and do not multiply. */
  private readonly tried = new Map<string, Promise<boolean>>();

  constructor(private readonly index: Index) {}

  /** The choices whose other branch the index has not bound at this place. It asks for the variants that would. */
  async open(spot: Spot, choices: readonly Choice[]): Promise<Choice[]> {
    const open: Choice[] = [];
    for (const choice of choices) {
      const key = `${spot.unit.file} ${placeKey(spot)} ${placeKey(choice)}`;
      if (!(await cached(this.tried, key, () => this.isBoundBothWays(spot, choice)))) open.push(choice);
    }
    return open;
  }

  private async isBoundBothWays(spot: Spot, choice: Choice): Promise<boolean> {
    const { index } = this;
    const way = takesNeeds(index) ? index.variants.otherWay(spot, choice) : 'no-setting';
    if (typeof way === 'string') return way === 'apart';
    need(index, [way]);
    const instance = index.variants.instanceFor(way);
    if (!instance || !index.variants.goesOtherWay(way, choice)) return false;
    const uses = await index.uses.onLine(instance, spot.file, spot.line);
    const here = uses.filter(({ column, implicit }) => column === spot.column && !implicit);
    // Where the name is not declared, that variant does not compile as it is.
    return here.length === 0 || here.some((use) => isFirm(use) || use.cause?.code === 'not-declared');
  }
}
