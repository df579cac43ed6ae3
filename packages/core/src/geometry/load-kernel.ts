import type * as twin from '../kernel/exports.js';
import { PACKED_WASM, WASM_LENGTH } from '../kernel/wasm-bytes.js';
import { unpack } from './unpack.js';

export const PAGE_BYTES = 65_536;

export type Kernel = typeof twin;

export interface WasmKernel extends Kernel {
  /** @internal A project without the DOM library has no `WebAssembly`. */
  memory: WebAssembly.Memory;
}

/** An engine collects all its garbage before it refuses an instance, so it is not asked again for this many. */
const PAUSE_AFTER_REFUSAL = 1000;

/** `null` once the engine has refused to compile it. */
let compiled: WebAssembly.Module | null | undefined;
let pause = 0;

/** An instance with a memory of so many pages; or nothing, where WebAssembly or its SIMD is forbidden or used up. */
export function loadKernel(pages: number): WasmKernel | undefined {
  if (compiled === null || pause-- > 0) return undefined;
  try {
    compiled ??= new WebAssembly.Module(unpack(PACKED_WASM, WASM_LENGTH));
    const kernel = new WebAssembly.Instance(compiled).exports as unknown as WasmKernel;
    kernel.memory.grow(pages - kernel.memory.buffer.byteLength / PAGE_BYTES);
    return kernel;
  } catch {
    compiled ??= null;
    pause = PAUSE_AFTER_REFUSAL;
    return undefined;
  }
}
