// Tests the packed core against real engines: npm run test:engines. Name a stage to run it alone, and add words for
// its runner after that: npm run test:engines -- node babylon
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { INSTALLS, prepare, ROOT, run } from './installs.mjs';

/** Checks the adapters that the root cannot, and users' programs, from a place where imports find `folder`'s engines. */
async function checkTypes(folder) {
  const project = join(folder, 'node_modules/.cache/types');
  rmSync(project, { recursive: true, force: true });
  cpSync(join(ROOT, 'packages/core/src'), join(project, 'src'), { recursive: true });
  cpSync(join(ROOT, 'test/game-engines/types'), join(project, 'programs'), { recursive: true });
  const settings = {
    extends: join(ROOT, 'tsconfig.json'),
    // Babylon's and Fiber's older declarations import without file endings, which only a bundler's rules allow.
    compilerOptions: { module: 'preserve', paths: {}, types: [], jsxImportSource: 'react' },
    include: ['programs', ...(folder === INSTALLS.newest ? ['src/adapters/babylon', 'src/adapters/react'] : [])],
    exclude: [],
  };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify(settings));
  await run(ROOT, 'tsc', '-p', project);
}

const STAGES = {
  async types() {
    for (const folder of Object.values(INSTALLS)) await checkTypes(folder);
  },
  node: (words) => run(ROOT, 'vitest', 'run', '--config', 'test/game-engines/vitest.config.ts', ...words),
  browser: (words) => run(ROOT, 'playwright', 'test', '--config', 'test/game-engines/playwright.config.ts', ...words),
};

const [only, ...words] = process.argv.slice(2);
if (only && !Object.hasOwn(STAGES, only)) {
  console.error(`There is no stage "${only}". Choose from ${Object.keys(STAGES).join(', ')}.`);
  process.exit(2);
}

await prepare(Object.values(INSTALLS));
for (const name of only ? [only] : Object.keys(STAGES)) {
  try {
    await STAGES[name](words);
    console.log(`ok    ${name}`);
  } catch (error) {
    console.log(`FAIL  ${name}: ${error.message}`);
    process.exitCode = 1;
  }
}
