import wasmUrl from '@mujoco/mujoco/mujoco.wasm?url';
// biome-ignore lint/style/noRestrictedImports: MuJoCo comes in here alone, and only workers import this file.
import { loadEngine } from '../../src/creatures/engine.js';
import type { Engine } from '../../src/creatures/internal.js';

/** A host that compresses the file states the packed length or none, so progress is measured against this. */
const WASM_BYTES = 5_915_142;

/** A download that brings nothing for this long has stalled, and fails so that it can be tried again, ms. */
const STALL_MS = 20_000;

async function downloadWasm(onProgress: (fraction: number) => void): Promise<ArrayBuffer> {
  const download = new AbortController();
  const giveUp = (): void => download.abort(new Error('the download of the physics engine stalled'));
  let watchdog = setTimeout(giveUp, STALL_MS);
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      clearTimeout(watchdog);
      watchdog = setTimeout(giveUp, STALL_MS);
      received += chunk.length;
      onProgress(Math.min(1, received / WASM_BYTES));
      controller.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(wasmUrl, { signal: download.signal });
    if (!response.ok || !response.body) throw new Error(`the physics engine did not download: ${response.status}`);
    return await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  } catch (error) {
    throw download.signal.reason ?? error;
  } finally {
    clearTimeout(watchdog);
  }
}

/** Fetches and starts the physics engine, in a worker. `onProgress` is told a fraction from 0 to 1. */
export async function downloadEngine(onProgress: (fraction: number) => void = () => {}): Promise<Engine> {
  return loadEngine({ wasm: await downloadWasm(onProgress) });
}
