// Turns the index's progress, which starts again with each phase, into MCP's, which must always increase.
import type { Progress } from '../../indexer/index.ts';

const INTERVAL_MS = 200;

export function describeProgress({ phase, done, total }: Progress): string {
  return total === undefined ? `${phase} ${done} files` : `${phase} ${done}/${total}`;
}

/** Reports the first step at once, and later ones at intervals. `steps` counts the skipped ones too. */
export function throttled(report: (progress: Progress, steps: number) => void): (progress: Progress) => void {
  let steps = 0;
  let reportedAt = Number.NEGATIVE_INFINITY;
  return (progress) => {
    steps++;
    if (performance.now() - reportedAt < INTERVAL_MS) return;
    reportedAt = performance.now();
    report(progress, steps);
  };
}
