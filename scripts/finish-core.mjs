// Turns what the compiler wrote for @packhunt/core, in `compiled/`, into a `dist/` that fits the tools that users have.
// All of it follows from `exports` in the core's manifest, and test/install/toolchains.test.ts tries it in those tools.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build as bundle } from 'rolldown';
import { documentFields } from './document-fields.mjs';
import { pruneDeclarations } from './prune-declarations.mjs';

process.chdir(fileURLToPath(new URL('../packages/core', import.meta.url)));

const { exports, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const entries = Object.entries(exports).filter(([, target]) => target.types);

/** The compiler's file for each entry point, by the name that it has in `dist/`. */
function compiled(extension) {
  const pairs = entries.map(([path, target]) => [
    posix.parse(target.default).name,
    [`compiled/${path}/index${extension}`, `compiled/adapters/${path}/index${extension}`].find(existsSync),
  ]);
  return Object.fromEntries(pairs);
}

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

const input = compiled('.js');
const external = (name) => Object.keys(peerDependencies).some((peer) => `${name}/`.startsWith(`${peer}/`));
// The install has a limit of size. Functions and classes keep their names, for stack traces, and doc comments are in
// the declarations.
const minify = { mangle: { keepNames: true }, compress: { keepNames: { function: true, class: true } } };

// Each module stays a file, so that a game's bundler can leave out all that the game does not use.
await bundle({
  input,
  external,
  output: {
    dir: 'dist',
    preserveModules: true,
    entryFileNames: ({ name }) => `${posix.basename(name)}.js`,
    cleanDir: true,
    minify,
    minifyInternalExports: true,
    comments: { annotation: true, jsdoc: false },
  },
});

// Jest cannot load an ES module. Node and bundlers can, even for `require`, so they never see this second copy.
await bundle({
  input,
  external,
  output: {
    dir: 'dist/commonjs',
    format: 'cjs',
    entryFileNames: '[name].cjs',
    chunkFileNames: 'shared-[hash].cjs',
    minify,
    comments: false,
  },
});

for (const [path, target] of entries) {
  // One set of types serves both, so that a `World` is the same type however it was imported.
  const original = posix.relative(posix.dirname(target.require.types), target.default);
  write(target.require.types, `// @ts-ignore: these are only types.\nexport * from '${original}';\n`);

  // What ignores `exports`, as Parcel and TypeScript's `moduleResolution: node` do, looks for a folder of that name.
  if (path === '.') continue;
  const [main, module, types] = [target.require.default, target.default, target.types].map((file) =>
    posix.relative(path, file),
  );
  write(join(path, 'package.json'), JSON.stringify({ main, module, types, sideEffects: false }));
}

documentFields('src', 'compiled');

// The compiler infers `Int32Array<ArrayBuffer>` and the like, which TypeScript before 5.7 cannot read, and it has no
// setting for that. These are the same types, in words that every version knows.
for (const [name, declarations] of pruneDeclarations(compiled('.d.ts'))) {
  const text = declarations
    .replace(/\b((?:Big)?(?:Int|Uint|Float)\d+\w*Array)<ArrayBuffer>/g, "ReturnType<$1['slice']>")
    .replace(/\b(\w+Array|DataView)<ArrayBufferLike>/g, '$1')
    .replace(/^( {4})+/gm, (spaces) => '\t'.repeat(spaces.length / 4));
  write(`dist/${name}.d.ts`, text);
}

rmSync('compiled', { recursive: true });
