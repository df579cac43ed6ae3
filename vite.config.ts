import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
// MuJoCo asks for this only under Node.
const rolldownOptions = { external: ['module'] };

export default defineConfig({
  root: here('app'),
  // So that the built app works from any folder of a web host.
  base: './',
  resolve: { tsconfigPaths: true },
  worker: { format: 'es', rolldownOptions },
  // MuJoCo finds its WebAssembly file beside its own script.
  optimizeDeps: { exclude: ['@mujoco/mujoco'] },
  build: {
    outDir: here('dist/app'),
    emptyOutDir: true,
    // The content security policy allows no fonts or scripts in data: addresses.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    license: { fileName: 'licenses.md' },
    rolldownOptions,
  },
});
