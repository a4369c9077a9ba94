// The progress bar, for terminals only.
import { type CallOptions, describeProgress, type Progress, throttled } from '../service/index.ts';

const BAR_WIDTH = 24;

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
