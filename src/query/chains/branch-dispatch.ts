// The calls that every configuration makes, but that reach a method only where a branch makes it an override or gives its
// class an interface. The bound call does not show that, so they are found from the method's end.
import { cached } from '../../base/collections.ts';
import { placeKey } from '../../base/location.ts';
import { type Index, type IndexedUnit, isInterface } from '../../indexer/index.ts';
import { type Target, targetWithId } from '../targets/target.ts';
import { callsOf } from '../uses/callers.ts';
import type { Step } from './model.ts';

type Dispatch = Pick<Step, 'to' | 'way' | 'when'>;

export class BranchDispatch {
  /** By the place of a call, and the id of the method that it may run. */
  private readonly known = new Map<string, Map<string, Dispatch>>();

  constructor(private readonly index: Index) {}

  /** Looks for such calls of a method in some units. Returns whether one was new. */
  async learn(target: Target, among: (unit: IndexedUnit) => boolean): Promise<boolean> {
    let isNew = false;
    for (const { use, when } of (await callsOf(this.index, target, among)).mentions) {
      if (!use || !when) continue;
      const named = targetWithId(this.index, use.target, use.unit)?.symbol;
      const way = named?.kind === 'routine' && named.owner && isInterface(named.owner) ? 'interface' : 'virtual';
      const methods = cached(this.known, placeKey(use), () => new Map());
      isNew ||= !methods.has(target.id);
      methods.set(target.id, { to: { target }, way, when });
    }
    return isNew;
  }

  /** The steps with the conditions that are known, and with those that only a branch adds. */
  applyTo(steps: Step[]): Step[] {
    if (this.known.size === 0) return steps;
    return steps.flatMap((step) => {
      const methods = this.known.get(placeKey(step.use));
      if (!methods) return step;
      const { id } = step.to.target;
      const added = id === step.use.target ? Array.from(methods.values(), (one) => ({ ...step, ...one })) : [];
      return [{ ...step, when: methods.get(id)?.when }, ...added];
    });
  }
}
