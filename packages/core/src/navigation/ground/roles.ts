// What an obstacle is to a walker: something solid, a door, or nothing at all.

import type { Entry } from '../../geometry/obstacle-index.js';
import { sizeOf, slabOf } from '../../geometry/slab.js';
import { isSoft } from '../../geometry/solidity.js';
import type { Vector } from '../../math/vector.js';
import { snap } from './scenery.js';

export function roleOf(obstacle: Entry, wanted: number, isFlat: boolean): 'solid' | 'door' | undefined {
  const { owner, layers, blocksWalking, door } = obstacle.material;
  if (owner || ((layers as number) & wanted) === 0) return undefined;
  if (door) return 'door';
  return (blocksWalking ?? !isSoft(obstacle, isFlat)) ? 'solid' : undefined;
}

/** The line along the foot of a door. One that is about square may be passed either way, and so takes its diagonal. */
export function thresholdOf(obstacle: Entry, isFlat: boolean): { from: Vector; to: Vector } | undefined {
  const slab = slabOf(obstacle);
  if (!slab || sizeOf(slab.along) < 0.001) return undefined;
  const { alongX, alongZ, along, across, up } = slab;
  const isSquare = sizeOf(along) < 1.5 * sizeOf(across);
  const [from, to] = [0, 1].map((end) => {
    const aside = isSquare ? across[end] : (across[0] + across[1]) / 2;
    const [x, z] = [along[end] * alongX - aside * alongZ, along[end] * alongZ + aside * alongX];
    return { x: snap(x), y: isFlat ? 0 : snap(up[0]), z: snap(z) };
  });
  return { from, to };
}
