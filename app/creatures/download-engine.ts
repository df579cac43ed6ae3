import wasmUrl from '@mujoco/mujoco/mujoco.wasm?url';
import { type Engine, loadEngine } from '../../src/creatures/engine.js';

/** A host that compresses the file states the packed length or none, so progress is measured against this. */
const WASM_BYTES = 5_915_142;

/** Fetches and starts the physics engine, in a worker. `onProgress` is told a share from 0 to 1. */
export async function downloadEngine(onProgress: (share: number) => void = () => {}): Promise<Engine> {
  const response = await fetch(wasmUrl);
  if (!response.ok || !response.body) throw new Error(`the physics engine did not download: ${response.status}`);
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      received += chunk.length;
      onProgress(Math.min(1, received / WASM_BYTES));
      controller.enqueue(chunk);
    },
  });
  return loadEngine({ wasm: await new Response(response.body.pipeThrough(counter)).arrayBuffer() });
}
