// Nothing can see into a body. So where a unit spells a changed name only in some of them, the rest of it binds as it did.
import { bisect } from '../../base/collections.ts';
import { Recorder, type RecorderOptions } from '../bind/recorder.ts';
import type { Declaration, Section } from '../syntax/tree.ts';

/** Of the implementation's length. They are checked twice, so with more one whole check is quicker. */
const LARGEST_SHARE = 0.5;

/** The top-level routines around the offsets. Undefined if one is neither in a body nor in a main block, or they are many. */
export function routinesAround(
  section: Section,
  offsets: readonly number[],
  length: number,
): Declaration[] | undefined {
  const { declarations, blocks } = section;
  const routines = new Set<Declaration>();
  for (const at of offsets) {
    const node = declarations[bisect(declarations, ({ end }) => end > at)];
    if (node?.kind === 'routine' && node.body && node.headerEnd <= at) routines.add(node);
    else if (!blocks.some(({ start, end }) => start <= at && at < end)) return undefined;
  }
  const covered = [...routines, ...blocks].reduce((sum, { start, end }) => sum + end - start, 0);
  return covered <= length * LARGEST_SHARE ? [...routines] : undefined;
}

/** Has only these top-level declarations bound, and the main blocks. */
export class SomeBodiesRecorder extends Recorder {
  private readonly wanted: ReadonlySet<Declaration>;

  constructor(wanted: readonly Declaration[], options: RecorderOptions) {
    super(options);
    this.wanted = new Set(wanted);
  }

  override recalls(node: Declaration): boolean {
    return !this.wanted.has(node);
  }
}
