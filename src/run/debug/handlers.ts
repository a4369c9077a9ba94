// Whether an exception is worth a stop. It is, unless the user's own code is written to handle it. A library's handler,
// such as a message loop's or a test runner's, only reports it.
import { foldName } from '../../indexer/index.ts';
import type { Code } from './code.ts';
import type { Frame, Place, Raised } from './model.ts';

/** A `finally` or `except` part that an exception is going to run. */
export interface Landing {
  place: Place;
  /** Its line starts in the `try` part, so a breakpoint on the line would not be hit. */
  sharesLine: boolean;
  /** The number of frames below the one that it is in. */
  level: number;
  /** For a handler: which one it is. */
  handler: string | undefined;
}

export interface Course {
  landings: Landing[];
  isHandled: boolean;
  /** For one that a library has raised and may handle itself: the user's frame that has called the library. */
  caller: Frame | undefined;
}

/** They show a bug, which a handler for all exceptions only hides. */
const FAULTS = ['eexternal', 'einvalidcast', 'einvalidpointer', 'eassertionfailed', 'eabstracterror'];
const GENERAL = [undefined, 'exception', 'tobject'];
/** They are raised in place of a `goto`. */
const SILENT = ['eabort', 'eignoredtest'];
const EXPECTS_ONE = /AssertException|CheckException|WillRaise/i;

/** The frames are all of the raising thread's, the innermost first. */
export function courseOf(code: Code, { classes, isFatal = false }: Raised, frames: readonly Frame[]): Course {
  const keys = classes.map(foldName);
  const isFault = keys.some((key) => FAULTS.includes(key));
  const isSilent = keys.some((key) => SILENT.includes(key));
  const landings: Landing[] = [];
  // The first frame is the run-time library's routine that raises.
  const caller = isFatal || isFault || frames[1]?.isOwn ? undefined : frames.find(({ isOwn }) => isOwn);
  const ending = (isHandled: boolean): Course => ({ landings, caller, isHandled: !isFatal && (isHandled || isSilent) });
  for (const [level, frame] of frames.entries()) {
    if (!frame.isOwn && level > 0 && EXPECTS_ONE.test(frame.name)) return ending(true);
    const site = frame.isOwn ? code.siteAt(frame.place) : undefined;
    let taken: number | undefined;
    for (const { isFinally, classKey, raisesAgain, at, statement, isLastResort } of site?.guards ?? []) {
      if (!site || statement === taken || (classKey !== undefined && !keys.includes(classKey))) continue;
      const place = code.placeOf(site.unit, at);
      landings.push({
        place,
        sharesLine: [frame.place, code.placeOf(site.unit, statement)].some((each) => each?.line === place.line),
        level,
        handler: isFinally ? undefined : `${site.unit.file}:${at}`,
      });
      taken = statement;
      if (!isFinally && !raisesAgain) return ending(!GENERAL.includes(classKey) || (!isFault && !isLastResort));
    }
  }
  // With no frame of the user's on the stack, only a fault is worth a stop.
  return ending(!isFault && !frames.some(({ isOwn }) => isOwn));
}
