import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { expect, it } from 'vitest';

const entry = fileURLToPath(new URL('leaks.ts', import.meta.url));
const options = { entryPoints: [entry], bundle: true, platform: 'node', globalName: 'leaks', format: 'iife' };
const [bundle] = buildSync({ ...options, write: false }).outputFiles;

it.each([
  ['with', ''],
  ['without', 'delete globalThis.WeakRef; delete globalThis.FinalizationRegistry;'],
])('%s weak references, frames do not make a world grow, and dead worlds give their memory back', (_, prelude) => {
  const input = `${prelude}\n${bundle.text}\nleaks.measure().then((found) => console.log(JSON.stringify(found)));`;
  const output = execFileSync(process.execPath, ['--expose-gc'], { input, encoding: 'utf8' });
  const { worlds, ...growths } = JSON.parse(output);
  // Keeping each tick's changes would take several megabytes.
  for (const [name, megabytes] of Object.entries(growths)) expect(megabytes ?? Infinity, name).toBeLessThan(1);
  // With no registry to tell that it is empty, the newest shared memory is kept for the worlds to come.
  expect(worlds.left).toBeLessThan((prelude ? 0.6 : 0.1) * worlds.alive);
});
