// Colour and the progress bar. Both are for terminals only: pipes and files get plain text.
import { styleText } from 'node:util';
import type { CallOptions, Progress } from '../indexer/index.ts';
import { describeProgress, throttled } from '../service/progress.ts';

type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';

const BAR_WIDTH = 24;
const FILE_HEADING = /^\S.*\.(pas|pp|inc|dpr|dpk|lpr|dfm|fmx|lfm|dproj)(:[\d-]+)?$/i;
/** ` TOrder.Save 62: ` in a row, `62 ` in source text. */
const LINE_NUMBER = /(?<=^ +(?:\S+ )?)\d[\d,]*(?=: )|^\d+(?= |$)/;

export function hasColour(stream: NodeJS.WriteStream = process.stdout): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

export function paint(style: Style, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return hasColour(stream) ? styleText(style, text, { validateStream: false }) : text;
}

/** Adds colour to an answer, and changes none of its text. */
export function paintAnswer(text: string, isError: boolean): string {
  if (!hasColour()) return text;
  const paintLine = (line: string, at: number): string => {
    if (at === 0) return paint(isError ? 'red' : 'bold', line);
    if (FILE_HEADING.test(line)) return paint('cyan', line);
    if (/^\d+ (references?|calls?|more cut|assumed|possible|warnings?)\b/.test(line)) return paint('bold', line);
    const tagged = line.replace(/(?<=^ .*: .* )\[[^[\]]+\]$/, (tag) => paint('yellow', tag));
    return tagged.replace(LINE_NUMBER, (number) => paint('green', number));
  };
  return text.split('\n').map(paintLine).join('\n');
}

/** Draws the work's progress on stderr, and wipes it when the work has ended. */
export async function withProgressBar<T>(work: (call: CallOptions) => Promise<T>): Promise<T> {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb') return work({});
  let drawn = 0;
  let hasEnded = false;
  const draw = (progress: Progress): void => {
    if (hasEnded) return;
    const filled = progress.total ? Math.round((BAR_WIDTH * progress.done) / progress.total) : 0;
    const bar = `[${'#'.repeat(filled).padEnd(BAR_WIDTH)}] ${describeProgress(progress)}`;
    // A line that wraps could not be drawn over.
    const line = bar.slice(0, (stderr.columns || 80) - 1);
    stderr.write(`\r${line.padEnd(drawn)}`);
    drawn = line.length;
  };
  try {
    return await work({ onProgress: throttled(draw) });
  } finally {
    hasEnded = true;
    if (drawn > 0) stderr.write(`\r${' '.repeat(drawn)}\r`);
  }
}
