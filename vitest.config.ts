import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: './test/support/build.ts',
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
