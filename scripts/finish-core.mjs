// Makes what the compiler wrote for @packhunt/core fit the tools that users have. All of it follows from `exports`
// in the core's manifest, and test/install/toolchains.test.ts tries it in the tools themselves.
import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build as bundle } from 'rolldown';
import { minifySync } from 'rolldown/utils';

process.chdir(fileURLToPath(new URL('../packages/core', import.meta.url)));

const { exports, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const entries = Object.entries(exports).filter(([, target]) => target.types);
const built = readdirSync('dist', { recursive: true }).map((path) => resolve('dist', path));

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

// The install has a limit of size. Files, functions and classes keep their names, for stack traces, and doc comments
// are in the declarations.
const minify = { mangle: { keepNames: true }, compress: { keepNames: { function: true, class: true } } };

for (const path of built.filter((path) => path.endsWith('.js'))) {
  const text = readFileSync(path, 'utf8');
  // A file that tells bundlers what is pure is left whole, since minifying would drop that.
  if (text.includes('__PURE__')) continue;
  const { code, errors } = minifySync(path, text, { ...minify, module: true });
  if (errors.length > 0) throw new Error(`${path}: ${errors[0].message}`);
  writeFileSync(path, code);
}

// Jest cannot load an ES module. Node and bundlers can, even for `require`, so they never see this second copy.
await bundle({
  input: Object.fromEntries(entries.map(([, target]) => [posix.parse(target.require.default).name, target.default])),
  external: (name) => Object.keys(peerDependencies).some((peer) => `${name}/`.startsWith(`${peer}/`)),
  output: {
    dir: 'dist/commonjs',
    format: 'cjs',
    entryFileNames: '[name].cjs',
    chunkFileNames: 'shared-[hash].cjs',
    cleanDir: true,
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

// Declarations that no entry point leads to would only add to the install.
const roots = entries.map(([, target]) => target.types).join(' ');
const listing = execSync(`tsc --ignoreConfig --listFilesOnly --module nodenext ${roots}`, { encoding: 'utf8' });
const reached = new Set(listing.split(/\r?\n/).map((path) => resolve(path)));
const declarations = built.filter((path) => path.endsWith('.d.ts'));
for (const path of declarations) if (!reached.has(path)) rmSync(path);

// The compiler infers `Int32Array<ArrayBuffer>` and the like, which TypeScript before 5.7 cannot read, and it has no
// setting for that. These are the same types, in words that every version knows.
for (const path of declarations.filter((path) => reached.has(path))) {
  const text = readFileSync(path, 'utf8')
    .replace(/\b((?:Big)?(?:Int|Uint|Float)\d+\w*Array)<ArrayBuffer>/g, "ReturnType<$1['slice']>")
    .replace(/\b(\w+Array|DataView)<ArrayBufferLike>/g, '$1')
    .replace(/^( {4})+/gm, (spaces) => '\t'.repeat(spaces.length / 4));
  writeFileSync(path, text);
}
