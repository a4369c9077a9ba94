// Warms up the JIT by binding a few units and discarding the result. A server that started from a stored index would
// otherwise meet its first edit with a cold binder.
import type { Modules } from '../../graph/modules.ts';
import type { IndexedUnit } from '../../graph/unit-graph.ts';
import type { Yield } from './throttle.ts';

const UNITS = 24;
/** In characters. A call may have to wait for one unit. */
const LENGTH = { least: 2000, most: 20_000 };

export async function warmUpBinder(units: readonly IndexedUnit[], modules: Modules, yieldIfDue: Yield): Promise<void> {
  const fitting = units.filter(
    ({ origin, implementation: { length } }) => origin === 'own' && length > LENGTH.least && length < LENGTH.most,
  );
  const step = Math.ceil(fitting.length / UNITS);
  for (const { implementation } of fitting.filter((_, i) => i % step === 0)) {
    await yieldIfDue();
    modules.bindingOf(implementation);
  }
}
