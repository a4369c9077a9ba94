// Writes to stdout and stderr. Colour is for terminals only: pipes and files get plain text.
import { once } from 'node:events';
import { styleText } from 'node:util';

import type { Outcome, Style } from '../service/index.ts';

type Colour = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';

const COLOURS: Record<Style, Colour> = { heading: 'bold', file: 'cyan', 'line-number': 'green', tag: 'yellow' };

function hasColour(stream: NodeJS.WriteStream = process.stdout): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

export function paint(colour: Colour, text: string, stream?: NodeJS.WriteStream): string {
  return hasColour(stream) ? styleText(colour, text, { validateStream: false }) : text;
}

/** Adds colour to an answer, and changes none of its text. */
export function paintAnswer({ text, marks, failure }: Outcome): string {
  if (!hasColour()) return text;
  if (failure) return text.replace(/.*/, (firstLine) => paint('red', firstLine));
  const painted = marks.map(
    ({ style, start, end }, i) =>
      text.slice(marks[i - 1]?.end ?? 0, start) + paint(COLOURS[style], text.slice(start, end)),
  );
  return painted.join('') + text.slice(marks.at(-1)?.end ?? 0);
}

/** With backpressure. False once the reader has left, as `head` does. */
export async function print(text: string): Promise<boolean> {
  return process.stdout.write(`${text}\n`) || once(process.stdout, 'drain').then(Boolean, () => false);
}

export function printError(text: string): void {
  process.stderr.write(`${paint('red', 'pasgraph:', process.stderr)} ${text}\n`);
}
