import { World } from '@packhunt/core';

export const runsWasm = (world) => world.kernel === 'wasm';

export function kernelWorld(options) {
  const world = new World(options);
  if (!runsWasm(world)) throw new Error('The WebAssembly kernel did not load');
  return world;
}

/** A world that was made while WebAssembly was absent. */
export function twinWorld(options) {
  const real = globalThis.WebAssembly;
  globalThis.WebAssembly = undefined;
  try {
    const world = new World(options);
    if (runsWasm(world)) throw new Error('The twin did not stand in');
    return world;
  } finally {
    globalThis.WebAssembly = real;
  }
}

export const ENGINES = [
  ['the kernel', kernelWorld],
  ['the twin', twinWorld],
];
