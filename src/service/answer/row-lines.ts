// Lays out the rows of one file under their containers. A text that repeats is written once.
import { groupBy, runsOf } from '../../base/collections.ts';
import type { Style } from './answer.ts';

/** A piece of a line. */
export type Span = [text: string, style?: Style | undefined];

export interface Shown {
  entry: {
    file: string;
    line: number;
    container?: string | undefined;
    text?: string | undefined;
    tag?: string | undefined;
    doubt?: string | undefined;
  };
  text: string;
}

/** What some lines of one container say. */
interface Statement {
  container: string | undefined;
  numbers: number[];
  text: string;
  tags: string;
  doubts: string;
}

const wordingOf = ({ text, tags, doubts }: Statement): string => `${text}\n${tags}\n${doubts}`;

function statementsOf(run: readonly Shown[]): Statement[] {
  const keyOf = ({ entry }: Shown): string => `${entry.line}\n${entry.text}`;
  const byLine = [...groupBy(run, keyOf).values()].map((alike): Statement => {
    const [{ entry, text }] = alike as [Shown];
    const joined = (part: 'tag' | 'doubt'): string =>
      [...new Set(alike.flatMap((one) => one.entry[part] ?? []))].join(', ');
    return { container: entry.container, numbers: [entry.line], text, tags: joined('tag'), doubts: joined('doubt') };
  });
  return [...groupBy(byLine, wordingOf).values()].map((alike) => ({
    ...(alike[0] as Statement),
    numbers: [...new Set(alike.flatMap(({ numbers }) => numbers))],
  }));
}

/** For the lines of one list, in the order in which they are written. Folding changes that from the order of the rows. */
export function doubtWording(): (doubts: string) => string {
  let last = '';
  return (doubts) => {
    const isRepeated = doubts !== '' && doubts === last;
    last = doubts;
    return isRepeated ? 'same cause' : doubts;
  };
}

const placeOf = (lead: string, { numbers }: Statement): Span[] => [[lead], [numbers.join(), 'line-number']];

/** ` TA.Open 12,15, TB.Open 40: Ping;` or a container with its lines below it. */
export function rowLines(shown: readonly Shown[], worded: (doubts: string) => string): Span[][] {
  const lineOf = (places: Span[], { text, tags, doubts }: Statement): Span[] => {
    const notes = [tags, worded(doubts)].filter(Boolean).join('; ');
    return [...places, [`: ${text}${notes && ' '}`], [notes && `[${notes}]`, 'tag']];
  };
  const containers = runsOf(shown, ({ entry }) => entry.container).map(statementsOf);
  const keyOf = (all: Statement[]): unknown => (all.length === 1 && all[0]?.container ? wordingOf(all[0]) : all);
  return runsOf(containers, keyOf).flatMap((alike) => {
    const [statements] = alike;
    const [first] = statements as [Statement];
    if (!first.container) return statements.map((one) => lineOf(placeOf(' ', one), one));
    if (statements.length > 1)
      return [[[` ${first.container}`]], ...statements.map((one) => lineOf(placeOf('  ', one), one))];
    const places = alike.flat().flatMap((one, i) => placeOf(`${i > 0 ? ',' : ''} ${one.container} `, one));
    return [lineOf(places, first)];
  });
}
