import { defineConfig } from 'vitest/config';

/** These replace modules or globals, or measure the heap, so each file needs a process of its own. */
const ISOLATED = [
  'test/unit/cli/**/*.test.ts',
  'test/unit/creatures/hard-ground.test.ts',
  'test/unit/framsbots/faults.test.ts',
  'test/unit/app/{backup,daily,download-engine,released-stores,store,editor/desk,workshop/draft}.test.ts',
];

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    setupFiles: ['test/unit/seed-properties.ts'],
    testTimeout: 120_000,
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    projects: [
      // Loading and compiling the library once for each file would take a third of the time.
      {
        extends: true,
        test: { name: 'shared', include: ['test/unit/**/*.test.ts'], exclude: ISOLATED, isolate: false },
      },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
  },
});
