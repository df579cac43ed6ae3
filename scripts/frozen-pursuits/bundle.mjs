// Bundles the hunts of a commit, with the library under them, straight from git's history.
import { execFileSync } from 'node:child_process';
import { posix } from 'node:path';
import { build } from 'esbuild';

export const git = (...args) => execFileSync('git', args, { encoding: 'utf8', stdio: 'pipe' });

const ENTRY = 'src/framsbots/hunt/mode.ts';

/** The release `e86a7b5` is older than that file, so this fits its parts to `HuntMode`. */
const ENTRY_OF_THE_FIRST = `
import { Random } from '@packhunt/core/math';
import { Hunt } from './hunt.js';
import { postsOf } from './posts.js';
export const HUNT_MODE = {
  postsOf: ({ level, cast, ground, scattered }, seed) =>
    postsOf(level, cast, { ground, size: level.size }, scattered, new Random(seed, -4)),
  start(arena, posts, seed) {
    const hunt = new Hunt(arena, posts, new Random(seed, -5));
    return Object.assign(hunt, {
      onWalkOrder: () => hunt.noiseEmitter.onWalkOrder(),
      throwAt: (spot) => hunt.noiseEmitter.throwAt(spot),
    });
  },
};`;

/** What the game of the day does for a frozen pursuit: it names users' faults, and has read and checked the level. */
const LEFT_TO_THE_HOST = {
  'src/input/input-error.ts': 'export const { InputError } = host;',
  'src/framsbots/hunt/settings.ts': 'export const huntSettingsOf = (level) => structuredClone(level.hunt);',
};

function filesOf(commit) {
  const read = (path) => git('show', `${commit}:${path}`);
  const { paths } = JSON.parse(read('tsconfig.json').replace(/^\s*\/\/.*$/gm, '')).compilerOptions;
  const standIns = { ...LEFT_TO_THE_HOST };
  if (!git('ls-tree', '--full-tree', commit, ENTRY)) standIns[ENTRY] = ENTRY_OF_THE_FIRST;

  function resolve({ path, importer, kind }) {
    if (kind === 'entry-point') return posix.normalize(path);
    if (path.startsWith('.')) return posix.join(importer, '..', path).replace(/\.js$/, '.ts');
    return paths[path] && posix.normalize(paths[path][0]);
  }
  return {
    name: 'commit',
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, (request) => {
        const path = resolve(request);
        return path ? { path, namespace: 'commit', sideEffects: false } : { external: true, sideEffects: false };
      });
      bundler.onLoad({ filter: /./ }, ({ path }) => ({
        contents: standIns[path] ?? read(path),
        loader: path.endsWith('.json') ? 'json' : 'ts',
      }));
    },
  };
}

async function bundle(commit, entry, options) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    plugins: [filesOf(commit)],
    tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
    target: 'es2023',
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    ...options,
  });
  const needed = Object.values(metafile.outputs).flatMap(({ imports }) => imports.map(({ path }) => path));
  if (needed.length > 0) throw new Error(`A frozen pursuit may import nothing, but this needs ${needed.join(', ')}`);
  return outputFiles[0].text;
}

/** The text of a module that exports `thaw`. None of its code runs before that is called. */
export async function frozenModuleOf(commit) {
  const code = await bundle(commit, ENTRY, { format: 'iife', globalName: 'frozen' });
  return `export function thaw(host) {\n${code}return frozen.HUNT_MODE;\n}\n`;
}

export async function huntFiguresOf(commit) {
  const code = await bundle(commit, 'src/framsbots/hunt/balance.ts', { format: 'esm' });
  return (await import(`data:text/javascript,${encodeURIComponent(code)}`)).HUNT_BALANCE;
}
