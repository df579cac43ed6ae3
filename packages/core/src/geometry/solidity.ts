// Tells glass, which is seen through and stops all else, from smoke and foliage, which stop only sight.

import { add, distance, scale, subtract, type Vector } from '../math/vector.js';
import type { Entry } from './obstacle-index.js';
import type { RayFilter, RayHit, Rays } from './rays.js';
import { loopOf, sizeOf, slabOf } from './slab.js';
import type { StoredObstacle } from './stored-obstacle.js';
import { Triangles } from './triangles.js';

/** Metres. What dims sight is a pane of glass if it is thinner than this, and smoke or foliage if not. */
const THICKEST_PANE = 0.5;
/** Surfaces that a line is followed through. After that many it counts as stopped. */
const MOST_SURFACES = 64;
const PAST_SURFACE = 0.002;

function isBulky(obstacle: Entry, isFlat: boolean): boolean {
  const { shape, contents } = obstacle;
  if (shape === 'tiles') return true;
  if (isFlat && contents instanceof Triangles && !loopOf(contents.corners())) return false;
  const slab = slabOf(obstacle);
  return !slab || Math.min(sizeOf(slab.across), sizeOf(slab.up)) >= THICKEST_PANE;
}

/** Whether it is smoke or foliage by its looks. */
export function isSoft(obstacle: Entry, isFlat: boolean): boolean {
  const { passes, depth } = obstacle.material;
  return !!depth || (passes !== 0 && passes !== 1 && isBulky(obstacle, isFlat));
}

/** By material, which is replaced when an obstacle changes. */
const softness = new WeakMap<object, boolean>();

function isSolid(obstacle: StoredObstacle): boolean {
  const { material } = obstacle;
  if (material.blocksWalking || material.door) return true;
  if (!softness.has(material)) softness.set(material, isSoft(obstacle, false));
  return !softness.get(material);
}

/** `stops` judges what has an owner, and what the user's ray test finds. The line ends at what the target owns. */
export function meetsSolid(
  rays: Rays,
  from: Vector,
  to: Vector,
  filter: RayFilter,
  stops: (hit: RayHit<object>) => boolean,
): boolean {
  let start = from;
  for (let surfaces = 0; surfaces < MOST_SURFACES; surfaces++) {
    const hit = rays.first(start, to, 1, filter);
    if (!hit || (hit.owner && hit.owner === filter.target)) return false;
    const { obstacle, owner, point } = hit;
    if (obstacle && !owner ? isSolid(obstacle as StoredObstacle) : stops(hit)) return true;
    const left = distance(point, to);
    if (left <= PAST_SURFACE) return false;
    start = add(point, scale(subtract(to, point), PAST_SURFACE / left));
  }
  return true;
}
