// Compiles the kernel to WebAssembly, and embeds the bytes in a source file: npm run kernel.
// With --check, fails if that file is out of date, and leaves it alone.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';
import { kernelTransform } from './kernel-transform.mjs';
import { pack } from './pack-bytes.mjs';

const SOURCE = fileURLToPath(new URL('../packages/core/src', import.meta.url));
const TARGET = resolve(SOURCE, 'kernel/wasm-bytes.ts');
const FLAGS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert', '--use', 'abort='];
/** `HEADER_START` in kernel/layout/heap.ts. */
const RESERVED_BYTES = 46080;

/** AssemblyScript cannot parse type-only imports, and has no setting for them. */
const withPlainImports = (text) => text.replace(/^import [^;]*;/gm, (statement) => statement.replace(/\btype /g, ''));

/** The compiler adds `.ts` to an import's path as it stands. A `.simd.ts` file takes the place of the one beside it. */
function readFile(name, folder) {
  const plain = resolve(folder, name.replace(/\.js\.ts$/, '.ts'));
  const path = [plain.replace(/\.ts$/, '.simd.ts'), plain].find(existsSync);
  return path ? withPlainImports(readFileSync(path, 'utf8')) : null;
}

async function compile() {
  let bytes;
  const args = ['kernel/exports.ts', '--baseDir', SOURCE, '--outFile', 'kernel.wasm', ...FLAGS];
  // Names make a profile readable.
  if (process.argv.includes('--names')) args.push('--debug');
  const { error } = await asc.main(args, {
    readFile,
    transforms: [kernelTransform],
    writeFile: (_, contents) => (bytes = contents),
    stderr: process.stderr,
  });
  if (error) process.exit(1);
  return bytes;
}

function assertRoomForHeap(bytes) {
  const { memory } = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
  const used = new Uint8Array(memory.buffer).findLastIndex(Boolean);
  if (used > RESERVED_BYTES - 256) throw new Error(`The kernel's own data takes ${used} bytes, too near the heap`);
}

const bytes = await compile();
assertRoomForHeap(bytes);
const text = `// Written by \`npm run kernel\`, from the other files of this folder.
export const WASM_LENGTH: number = ${bytes.length};
export const PACKED_WASM: string =
  '${Buffer.from(pack(bytes)).toString('base64')}';
`;
if (!process.argv.includes('--check')) {
  writeFileSync(TARGET, text);
  console.log(`The kernel is ${bytes.length} bytes`);
} else if (readFileSync(TARGET, 'utf8') !== text) {
  console.error('The embedded kernel is out of date: npm run kernel');
  process.exit(1);
}
