// Says why some statements cannot become a routine.

import type { QueryError, RefusalCode } from '../../base/errors.ts';
import { refused } from '../../edit/change.ts';
import type { Index, IndexedUnit, Obstacle } from '../../indexer/index.ts';
import { placeText } from '../../query/targets/files.ts';
import { symbolText } from '../wording.ts';

const CAUSES: Record<Obstacle['code'], [RefusalCode, (subject: string, place: string) => string]> = {
  'no-statements': ['wrong-kind', (_, place) => `No statement starts at ${place}. Pass lines inside a begin..end.`],
  'part-of-statement': [
    'wrong-kind',
    (_, place) => `The lines hold only a part of the statement at ${place}. Take all of it, or statements inside it.`,
  ],
  'syntax-error': ['uncertain-text', (_, place) => `The routine has a syntax error at ${place}.`],
  'jumps-out': [
    'changes-meaning',
    (word, place) => `${word} at ${place} may leave the lines. Choose lines without it.`,
  ],
  'jumps-in': ['changes-meaning', (_, place) => `The goto at ${place} jumps into the lines. Take it along.`],
  reraises: [
    'changes-meaning',
    (_, place) => `The raise at ${place} needs its except part. Take the whole try, or leave it out.`,
  ],
  'needs-frame': [
    'changes-meaning',
    (word, place) => `${word} at ${place} depends on the routine that it stands in. Leave it out.`,
  ],
  'bare-inherited': [
    'changes-meaning',
    (_, place) => `The bare inherited at ${place} means what it does only in this method. Leave it out.`,
  ],
  captured: [
    'changes-meaning',
    (name, place) =>
      `The anonymous method at ${place} captures ${name}, and would get another variable. Take every use of ${name} along.`,
  ],
  'counter-outlives': [
    'changes-meaning',
    (name, place) =>
      `The loop counter ${name} (${place}) is read outside the lines. Take those uses along, or copy it to another variable.`,
  ],
  'ends-lifetime': [
    'changes-meaning',
    (name, place) =>
      `The interface that ${name} gives at ${place} lives until the routine ends, and would be released sooner. Leave it out.`,
  ],
  'inline-outlives': [
    'changes-meaning',
    (name, place) => `${name} is declared at ${place} and needed after the lines. Leave its declaration out.`,
  ],
  'type-unwritable': [
    'uncertain-text',
    (name, place) => `${name} (${place}) must be passed, but its type has no known name. Declare it with one first.`,
  ],
  'with-unstable': [
    'changes-meaning',
    (target, place) =>
      `The lines use "with ${target}" (${place}), which is evaluated only once. Take the whole with, or give it a variable first.`,
  ],
  'hidden-by-with': [
    'changes-meaning',
    (name, place) => `At ${place}, ${name} means something else than the variable to pass. Take the whole with.`,
  ],
  'cannot-nest': [
    'changes-meaning',
    (kind, place) =>
      `The lines at ${place} need local declarations that only a nested routine can see, and ${kind === 'generic' ? 'a generic' : 'an anonymous'} method can have none.`,
  ],
  inlined: [
    'causes-errors',
    (name, place) =>
      `${name} (${place}) is inline, so Delphi would not let it call the new routine. Remove the directive first.`,
  ],
  'name-taken': [
    'name-collision',
    (name, place) => `The routine at ${place} already uses the name ${name}. Choose another.`,
  ],
};

export function refusalFor(index: Index, unit: IndexedUnit, { code, at, subject, rival }: Obstacle): QueryError {
  const [refusal, words] = CAUSES[code];
  if (rival) return refused(refusal, `${symbolText(index, rival)} exists already. Choose another name.`);
  return refused(refusal, words(subject, placeText(index, index.units.locate(unit, at))));
}
