// To `callers`, an interface stands for its methods.
import { type Index, isInterface } from '../../indexer/index.ts';
import { structsFrom } from '../navigate/hierarchy.ts';
import { type Target, targetOf } from '../targets/target.ts';

/** With those of its own ancestors. Any other target, and an interface without methods, stays itself. */
export function withInterfacesOpened(index: Index, targets: readonly Target[]): Target[] {
  return targets.flatMap((target) => {
    const type = target.symbol.kind === 'type' ? target.symbol.struct : undefined;
    if (!type || !isInterface(type)) return target;
    const methods = structsFrom(type).flatMap((one) =>
      one.body.members
        .filter(({ kind }) => kind === 'routine')
        .map((method) => targetOf(index, method))
        .filter(({ unit }) => one === type || unit.origin === 'own'),
    );
    // One by one, each name would start a first answer over.
    index.units.expectUsersOf(
      target.unit,
      [target, ...methods].map(({ symbol }) => symbol.name.key),
    );
    return methods.length > 0 ? methods : target;
  });
}
