// V8 flags. They apply to the whole process, its workers included.
import os from 'node:os';

/** With more, the optimizing compiler has a core to itself. */
const FEW_CORES = 4;

const LONG_WORK_MS = 150;

/** In units. From here on, what a heap may grow by decides whether the memory budget holds. */
const LARGE_WORKSPACE = 4000;
/** In percent, between two collections. By default a heap may grow to four times what is in use. */
const HEAP_GROWTH = { tight: 25, usual: 40, roomy: 150 };

let isTuned = false;
let isTight = false;
let isRoomy = false;

function setHeapGrowth(): void {
  const percent = HEAP_GROWTH[isTight ? 'tight' : isRoomy ? 'roomy' : 'usual'];
  if (isTuned) process.getBuiltinModule('node:v8').setFlagsFromString(`--heap-growing-percent=${percent}`);
}

/**
 * Not called at start-up, since changed flags make V8 reject all precompiled code, Node's own too. Take care with
 * further flags: one that a running compilation reads twice can abort the process.
 */
function tuneForLongWork(): void {
  if (isTuned) return;
  isTuned = true;
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  setHeapGrowth();
  // The young generation goes to its full size at once, instead of doubling after each few collections.
  setFlagsFromString('--semi-space-growth-factor=8');
  // The same code allocates long-lived and short-lived trees, so its objects must not go straight to the old
  // generation.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // Inlining more than the smallest functions trebles the time that goes into compiling.
  if (os.availableParallelism() <= FEW_CORES) setFlagsFromString('--max-inlined-bytecode-size-cumulative=120');
}

/** `start` is when the work began, by `performance.now`. */
export function tuneIfLong(start: number): void {
  if (performance.now() - start > LONG_WORK_MS) tuneForLongWork();
}

export function tuneIfLarge(unitCount: number): void {
  if (isTight || unitCount < LARGE_WORKSPACE) return;
  isTight = true;
  tuneForLongWork();
  setHeapGrowth();
}

/** For work that starts from a small heap and keeps most of what it makes, so that collecting often frees little. */
export async function withRoomyHeap<T>(work: () => Promise<T>): Promise<T> {
  isRoomy = true;
  setHeapGrowth();
  try {
    return await work();
  } finally {
    isRoomy = false;
    setHeapGrowth();
  }
}

/** For when every core parses and binds, so that compiling competes with the work. */
export function tuneForWorkers(): void {
  tuneForLongWork();
  optimizeLater();
}

/** For an answer from a stored index, which is over before a small heap or optimized code would pay. */
export function tuneForShortWork(): void {
  if (isTuned) return;
  // It is needed next, and its precompiled code is refused once a flag has changed.
  process.getBuiltinModule('node:zlib');
  process.getBuiltinModule('node:v8').setFlagsFromString('--semi-space-growth-factor=16');
  optimizeLater();
}

function optimizeLater(): void {
  // Later versions have a cheaper compiler for lukewarm code, and no such flag.
  if (os.availableParallelism() > FEW_CORES || !process.versions.node.startsWith('20.')) return;
  // Optimizing takes a third of the processor time. Six times the default spares the functions that would not repay it.
  process.getBuiltinModule('node:v8').setFlagsFromString('--interrupt-budget=400000');
}
