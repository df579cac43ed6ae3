import type { MainModule } from '@mujoco/mujoco';
// The same package, or for some bundlers the copy that scripts/write-browser-engine.mjs makes.
import loadMujoco from '#mujoco';

// MuJoCo's declarations use this name and never declare it, which fails a user who compiles without `skipLibCheck`.
declare module '@mujoco/mujoco' {
  interface Arguments extends IArguments {}
}

/** The physics engine, loaded. Everything that simulates takes one. */
export type Engine = MainModule;

export interface EngineOptions {
  /** The bytes of `@mujoco/mujoco/mujoco.wasm`, for a page that fetches them itself to show progress. */
  wasm?: ArrayBuffer;
}

// MuJoCo prints its warnings on the console. A simulation reads them from the engine's counts instead.
const ignore = (): void => {};

export function loadEngine({ wasm }: EngineOptions = {}): Promise<Engine> {
  return loadMujoco({ wasmBinary: wasm, print: ignore, printErr: ignore });
}
