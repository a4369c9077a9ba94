// A setting of the JavaScript engine for long work. It holds for the whole process, its workers included.

let isTuned = false;

/**
 * By default a heap may grow to four times what is in use before it is collected.
 * Not at the start, since with other flags the engine refuses all precompiled code, Node's own too. Take care with
 * further flags: one that a compilation under way reads twice can abort the process.
 */
export function tuneForLongWork(): void {
  if (isTuned) return;
  isTuned = true;
  process.getBuiltinModule('node:v8').setFlagsFromString('--heap-growing-percent=40');
}
