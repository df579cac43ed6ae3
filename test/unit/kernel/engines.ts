import { World } from '@packhunt/core';
import { stateOf } from '../../../packages/core/src/state/state.js';

/** The two kernels give the same answers, so no public call can tell them apart. */
export const runsWasm = (world) => stateOf(world).heap.isWasm;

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
