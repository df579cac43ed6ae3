// Runs one of the folders in examples/: npm run example babylon. A page is served, and anything else runs in Node.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { EXAMPLES, prepare, run } from './installs.mjs';

const names = readdirSync(EXAMPLES, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules')
  .map(({ name }) => name);
const [name, ...words] = process.argv.slice(2);
if (!names.includes(name)) {
  console.error(`Name an example: npm run example ${names.join(' | ')}`);
  process.exit(2);
}

await prepare([EXAMPLES]);
const folder = join(EXAMPLES, name);
// Forced, or Vite would serve the core as it was when last bundled.
const command = existsSync(join(folder, 'index.html')) ? ['vite', '--force'] : [process.execPath, 'main.js'];
await run(folder, ...command, ...words).then(undefined, () => {
  process.exitCode = 1;
});
