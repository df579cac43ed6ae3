import { defineConfig } from 'vitest/config';

// These only bound a failure on a busy machine.
const PATIENCE = 400_000;

export default defineConfig({
  // For the app's code, which writes a program that is tested here.
  resolve: { tsconfigPaths: true },
  test: {
    root: import.meta.dirname,
    globalSetup: 'support/pack.ts',
    maxWorkers: 2,
    testTimeout: PATIENCE,
    hookTimeout: PATIENCE,
    expect: { poll: { timeout: PATIENCE } },
  },
});
