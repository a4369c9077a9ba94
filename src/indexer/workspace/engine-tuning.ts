// Settings of the JavaScript engine for long work. They hold for the whole process, its later workers included.
// They change while the engine runs, so each must be one that it reads once per use. The limit on the size of a single
// inlined function is not: a compilation that sees two values of it aborts the process.

const FLAGS = [
  // By default the heap may grow to four times what is in use before it is collected.
  '--heap-growing-percent=40',
  // The binder is a web of small functions. Inlining them deeply costs each thread more than it gains.
  '--max-inlined-bytecode-size-cumulative=150',
];

let isTuned = false;

/** Not at the start: with other flags the engine refuses all precompiled code, Node's own too. */
export function tuneForLongWork(): void {
  if (isTuned) return;
  isTuned = true;
  const v8 = process.getBuiltinModule('node:v8');
  for (const flag of FLAGS) v8.setFlagsFromString(flag);
}
