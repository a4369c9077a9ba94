// What a search for call chains goes through.
import { type Location, placeKey } from '../../base/location.ts';
import type { Certainty, Use } from '../../indexer/index.ts';
import type { Target } from '../targets/target.ts';
import type { TokenRange } from './code.ts';

/** Something that can run: a routine, a unit's main block, or an anonymous method in one of those. */
export interface Runnable {
  target: Target;
  anonymous?: { range: TokenRange; at: Location };
  /** Where a procedural value was given it. */
  setAt?: Location | undefined;
}

/** A runnable as it is reached. */
export interface Frame extends Runnable {
  /** Set where the call passes routines, which its procedural parameters then stand for. */
  call?: { use: Use; caller: Frame } | undefined;
}

export type StepWay = 'virtual' | 'interface' | 'property' | 'event' | 'callback' | 'library' | 'destruction';

/** One call, with one of the things that it may run. */
export interface Step {
  from: Frame;
  to: Frame;
  use: Use;
  way: StepWay | undefined;
  certainty: Certainty;
  /** Set if only another configuration makes the call, or dispatches it here. */
  when?: string | undefined;
}

export function keyOfRunnable({ target, anonymous }: Runnable): string {
  return anonymous ? placeKey(anonymous.at) : target.id;
}

/** Only the last call counts, so that recursion ends. */
export function keyOfFrame(frame: Frame): string {
  return frame.call ? `${keyOfRunnable(frame)} ${placeKey(frame.call.use)}` : keyOfRunnable(frame);
}
