// Compiles the kernel to WebAssembly, and embeds the bytes in a source file: npm run kernel.
// With --check, fails if that file is out of date, and leaves it alone.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

const SOURCE = fileURLToPath(new URL('../packages/core/src', import.meta.url));
const TARGET = resolve(SOURCE, 'kernel/wasm-bytes.ts');
const FLAGS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert', '--use', 'abort='];
/** `HEADER_START` in kernel/layout/heap.ts. */
const RESERVED_BYTES = 46080;

/** Such as `doubles[row + FIELD + 1]`. See kernel/memory.simd.ts. */
const FIELD_OF_ROW = /\b(doubles|floats|ints)\[([^[\]<>|&?]+?) \+ ([A-Z_\d]+(?: \+ [A-Z_\d]+)*)\]/g;

/** AssemblyScript has no type-only imports and no file extensions, and TypeScript has no decorators on functions. */
const toAssemblyScript = (text) =>
  text
    .replace(/^import type /gm, 'import ')
    .replace(/^(import|export) \{[^}]*\}/gm, (names) => names.replace(/\btype /g, ''))
    .replace(/\.js';$/gm, "';")
    .replace(FIELD_OF_ROW, '$1.startingAt($2)[$3]')
    .replace(/@inline\s*\*\//g, '*/ @inline');

function readFile(name, folder) {
  const plain = resolve(folder, name);
  const path = [plain.replace(/\.ts$/, '.simd.ts'), plain].find(existsSync);
  return path ? toAssemblyScript(readFileSync(path, 'utf8')) : null;
}

async function compile() {
  let bytes;
  const args = ['kernel/exports.ts', '--baseDir', SOURCE, '--outFile', 'kernel.wasm', ...FLAGS];
  // Names make a profile readable.
  if (process.argv.includes('--names')) args.push('--debug');
  const { error } = await asc.main(args, {
    readFile,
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
export const WASM_BASE64: string =
  '${Buffer.from(bytes).toString('base64')}';
`;
if (!process.argv.includes('--check')) {
  writeFileSync(TARGET, text);
  console.log(`The kernel is ${bytes.length} bytes`);
} else if (readFileSync(TARGET, 'utf8') !== text) {
  console.error('The embedded kernel is out of date: npm run kernel');
  process.exit(1);
}
