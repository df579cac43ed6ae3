// Writes the copy of MuJoCo's script that `#mujoco` in package.json gives to a bundler for browsers.
// The original imports Node's "module" when it runs under Node, and esbuild refuses to bundle that for a browser, even
// for a program that never loads the engine. The copy asks for it at run time instead.
// Bundlers that set "development" or "production", such as Vite, look for mujoco.wasm beside the script, so they keep the original.
import { build } from 'esbuild';

await build({
  entryPoints: ['@mujoco/mujoco'],
  outfile: 'dist/creatures/mujoco.browser.js',
  bundle: true,
  format: 'esm',
  minifyWhitespace: true,
  alias: { module: 'data:text/javascript,export const { createRequire } = process.getBuiltinModule("module")' },
  banner: {
    js: '/*! mujoco.js of @mujoco/mujoco, under Apache-2.0 (see dist/app/licenses-mujoco.txt). Changed by Packhunt in how it loads Node\'s "module". */',
  },
});
