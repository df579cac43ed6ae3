import loadMujoco, { type MainModule } from '@mujoco/mujoco';

/** The physics engine, loaded. Everything that simulates takes one. */
export type Engine = MainModule;

export interface EngineOptions {
  /** The bytes of `@mujoco/mujoco/mujoco.wasm`, for a page that fetches them itself to show progress. */
  wasm?: ArrayBuffer;
}

// MuJoCo warns of a diverging body on the console. A habitat deals with those itself.
const ignore = (): void => {};

export function loadEngine({ wasm }: EngineOptions = {}): Promise<Engine> {
  return loadMujoco({ wasmBinary: wasm, print: ignore, printErr: ignore });
}
