import { distance } from '@packhunt/core/math';
import type { Ground } from './ground.js';
import type { Species } from './species.js';

/** What the engine needs for one contact and its rows in the solver, bytes, with room to spare. */
const CONTACT_BYTES = 4_000;
/** On flat ground, and among other bodies. */
const USUAL_CONTACTS = 6;
/** The engine makes no more between one pair of shapes, and hills are one shape. */
const MOST_HILL_CONTACTS = 50;
/** Half of all that WebAssembly can address. */
const MOST_BYTES = 2 ** 30;

/** How many contacts a shape of this width and length can have with the ground's solids at once. */
function groundContacts({ blocks, hills }: Ground, finestBlock: number, width: number, length: number): number {
  const cellsUnder = (side: number): number => (width / side + 1) * (length / side + 1);
  if (!hills) return Math.min(blocks.length, cellsUnder(finestBlock)) * 4;
  const side = hills.size / Math.max(hills.columns, hills.rows);
  return Math.min(MOST_HILL_CONTACTS, 2 * cellsUnder(side));
}

/**
 * The size of MuJoCo's arena, bytes. It cannot grow, and the engine drops the contacts that do not fit, so this allows
 * for the worst: every shape lying flat on the finest part of the ground. Pages that are never touched cost nothing.
 */
export function scratchMemory(ground: Ground, population: readonly Species[]): number {
  const { blocks, ramps, hills } = ground;
  const finestBlock = blocks.reduce((least, { size }) => Math.min(least, size.x, size.z), Number.POSITIVE_INFINITY);
  let links = 0;
  let contacts = 0;
  for (const { model, skeleton, partRadii, bones } of population) {
    links += skeleton.links.length;
    contacts += USUAL_CONTACTS * (model.parts.length + model.joints.length);
    for (const radius of partRadii) contacts += groundContacts(ground, finestBlock, 2 * radius, 2 * radius);
    // Sticks meet blocks, but not hills.
    for (const { from, to, radius } of hills ? [] : bones) {
      const length = distance(model.parts[from].position, model.parts[to].position);
      if (from !== to) contacts += groundContacts(ground, finestBlock, 2 * radius, length) / 2;
    }
  }
  // The broad phase needs room for every pair of bodies.
  const broadPhase = 4 * links * links + 1_000 * (blocks.length + ramps.length);
  return Math.min(MOST_BYTES, Math.ceil(2 ** 18 + broadPhase + CONTACT_BYTES * contacts));
}
