import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/seed-properties.ts'],
    testTimeout: 120_000,
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: '100%',
  },
});
