// Writes the variant of `packhunt/creatures` that the "browser" export condition selects.
// MuJoCo's script imports Node's "module" when it runs under Node, and esbuild refuses to bundle that for a browser, even
// for a program that never loads the engine. The variant has a copy of the script that asks for it at run time instead.
// Bundlers that set "development" or "production", such as Vite, look for mujoco.wasm beside the script, so they keep the original.
import { readFileSync, writeFileSync } from 'node:fs';

const built = (name) => new URL(`../dist/creatures/${name}`, import.meta.url);

function rewrite(source, name, [before, after], heading = '') {
  const text = readFileSync(source, 'utf8');
  if (!text.includes(before)) throw new Error(`${source} no longer holds ${before}`);
  writeFileSync(built(name), heading + text.replaceAll(before, after));
}

rewrite(
  new URL(import.meta.resolve('@mujoco/mujoco')),
  'mujoco.browser.js',
  ['await import("module")', 'process.getBuiltinModule("module")'],
  '/*! mujoco.js of @mujoco/mujoco, under Apache-2.0 (see dist/app/licenses-mujoco.txt). Changed by Packhunt in how it loads Node\'s "module". */\n',
);
rewrite(built('engine.js'), 'engine.browser.js', ["'@mujoco/mujoco'", "'./mujoco.browser.js'"]);
rewrite(built('index.js'), 'index.browser.js', ["'./engine.js'", "'./engine.browser.js'"]);
