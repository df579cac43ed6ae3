import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { INSTALLS, ROOT } from './installs.mjs';

/** The adapters' tests, with the core and every engine taken from one of the installs. */
function projectFor([name, folder]: [string, string]) {
  const { dependencies } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const examples = name === 'newest' ? ['test/game-engines/examples/*.test.ts'] : [];
  return {
    root: folder,
    resolve: { dedupe: ['@packhunt/core', ...Object.keys(dependencies)] },
    test: {
      name,
      dir: ROOT,
      include: ['test/unit/adapters/{three,drive,rapier}.test.ts', 'test/game-engines/adapters/*.test.ts', ...examples],
      provide: { end: name, folder },
      testTimeout: 120_000,
      hookTimeout: 120_000,
    },
  };
}

export default defineConfig({
  test: { maxWorkers: '100%', silent: 'passed-only', projects: Object.entries(INSTALLS).map(projectFor) },
});
