import { defineConfig } from 'vitest/config';
import { DIST } from './test/support/build.ts';
import { LongestFirst } from './test/support/longest-first.ts';

export default defineConfig({
  // Tests run the sources as scripts/test-bundle.mjs has bundled them.
  resolve: { alias: [{ find: /^(?:\.\.\/)+src\/(.+)\.ts$/, replacement: `${DIST}/test-src/$1.js` }] },
  test: {
    server: { deps: { external: [/\/test-src\//] } },
    include: ['test/**/*.test.ts'],
    globalSetup: './test/support/build.ts',
    setupFiles: './test/support/lasting-process.mjs',
    // Processor time is short, and memory is not: collect seldom, and optimize only what is hot.
    execArgv: [
      '--min-semi-space-size=64',
      '--max-semi-space-size=64',
      '--single-threaded-gc',
      '--interrupt-budget=400000',
      '--max-inlined-bytecode-size-cumulative=120',
    ],
    sequence: { sequencer: LongestFirst },
    // A worker keeps its modules and its warm service from one file to the next, so a test undoes what it stubs.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    reporters: ['default', './test/support/skip-reporter.ts'],
    // Many tests start the built program. These limits only catch a hang.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // The default leaves a core free, but these tests mostly wait for a process of their own.
    maxWorkers: '100%',
  },
});
