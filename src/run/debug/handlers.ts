// Whether an exception is worth a stop. It is, unless the user's own code is written to handle it. A library's handler,
// such as a message loop's or a test runner's, only reports it.
import { foldName } from '../../indexer/index.ts';
import type { Code } from './code.ts';
import type { Frame, Place, Raised } from './model.ts';

/** A `finally` or `except` part that an exception is going to run. */
export interface Landing {
  place: Place;
  /** The number of frames below the one that it is in. */
  level: number;
  /** For a handler: which one it is. */
  handler: string | undefined;
}

export interface Course {
  landings: Landing[];
  isHandled: boolean;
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
  const ending = (isHandled: boolean): Course => ({ landings, isHandled: !isFatal && (isHandled || isSilent) });
  for (const [level, frame] of frames.entries()) {
    if (!frame.isOwn && level > 0 && EXPECTS_ONE.test(frame.name)) return ending(true);
    const site = frame.isOwn ? code.siteAt(frame.place) : undefined;
    let taken: number | undefined;
    for (const { isFinally, classKey, raisesAgain, at, statement, isLastResort } of site?.guards ?? []) {
      if (!site || statement === taken || (classKey !== undefined && !keys.includes(classKey))) continue;
      landings.push({
        place: code.placeOf(site.unit, at),
        level,
        handler: isFinally ? undefined : `${site.unit.file}:${at}`,
      });
      taken = statement;

      if (!isFinally && !raisesAgain) return ending(!GENERAL.includes(classKey) || (!isFault && !isLastResort));
    }
  }
  // Without a frame of the user's, it is a library's own affair.
  return ending(!isFault && !frames.some(({ isOwn }) => isOwn));
}
