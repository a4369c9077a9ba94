// Ends a run by saying what was skipped and why, which the default reporter only counts.
import type { Reporter, TestModule } from 'vitest/node';

export default class SkipReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]) {
    const counts = new Map<string, number>();
    for (const test of modules.flatMap((module) => [...module.children.allTests()])) {
      const result = test.result();
      if (result.state === 'skipped' && result.note) counts.set(result.note, (counts.get(result.note) ?? 0) + 1);
    }
    for (const [reason, count] of counts) console.log(`Skipped ${count} ${count === 1 ? 'test' : 'tests'}: ${reason}`);
  }
}
