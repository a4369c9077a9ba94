import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Many tests start the built program. These limits only catch a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
