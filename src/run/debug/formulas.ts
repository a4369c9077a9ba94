// Reads the Pascal of an argument, and says which expression a failure is about.
import { QueryError, unlessRefused } from '../../base/errors.ts';
import { clipped } from '../../base/words.ts';
import { type Formula, parseFormula, withoutComments } from '../../indexer/index.ts';
import { AdapterLost } from './connection.ts';

const MAX_LENGTH = 2000;
const SHOWN_LENGTH = 80;
const HINTS: [RegExp, string][] = [
  [/:=/, ' To assign, use the action set.'],
  [/==|!=|&&|\|\||"|!/, " Write =, <>, and, or, not, and 'text'."],
];

/** Throws QueryError. */
export function formulaFrom(written: string): Formula {
  if (written.length > MAX_LENGTH)
    throw new QueryError('past-limit', `An expression has at most ${MAX_LENGTH} characters.`);
  const formula = unlessRefused(() =>
    parseFormula(
      withoutComments(written, false)
        .replace(/[\r\n]+/g, ' ')
        .replace(/;\s*$/, ''),
    ),
  );
  if (formula) return formula;
  const hint = HINTS.find(([pattern]) => pattern.test(written))?.[1] ?? '';
  throw new QueryError(
    'bad-argument',
    `${clipped(written.trim(), SHOWN_LENGTH) || 'An empty text'} is no Pascal expression.${hint}`,
  );
}

/** A refusal that leaves the run as it is. */
export function isRecoverable(error: unknown): error is QueryError {
  return error instanceof QueryError && !(error instanceof AdapterLost);
}

/** Undefined where the work ends in such a refusal. */
export function ifAvailable<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error) => (isRecoverable(error) ? undefined : Promise.reject(error)));
}

/** Puts `subject` before the message of a refusal. */
export function withSubject<T>(subject: string, work: Promise<T>): Promise<T> {
  return work.catch((error) => {
    throw isRecoverable(error)
      ? new QueryError(error.code, `${clipped(subject, SHOWN_LENGTH * 2)}: ${error.message}.`)
      : error;
  });
}

/** The names in it that stand after no dot. */
export function namesIn(formula: Formula): (Formula & { kind: 'name' })[] {
  if (formula.kind === 'name') return [formula as Formula & { kind: 'name' }];
  const parts = Object.values(formula)
    .flat()
    .filter((part): part is Formula => typeof part === 'object' && part !== null);
  return parts.flatMap(namesIn);
}
