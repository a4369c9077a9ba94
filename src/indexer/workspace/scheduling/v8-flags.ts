// Settings of the JavaScript engine for long work. They hold for the whole process, its workers included.
import os from 'node:os';

/** With more, the optimizing compiler has a core to itself. */
const FEW_CORES = 4;

let isTuned = false;

/**
 * Not at the start, since with other flags the engine refuses all precompiled code, Node's own too. Take care with
 * further flags: one that a compilation under way reads twice can abort the process.
 */
export function tuneForLongWork(): void {
  if (isTuned) return;
  isTuned = true;
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  // By default a heap may grow to four times what is in use before it is collected.
  setFlagsFromString('--heap-growing-percent=40');
  // The same code makes the trees that are kept and those that are not, so its objects must not all be born old.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // Inlining more than the smallest functions trebles the time that goes into compiling.
  if (os.availableParallelism() <= FEW_CORES) setFlagsFromString('--max-inlined-bytecode-size-cumulative=120');
}
