import { hypot } from '@packhunt/core/math';
import type { Spot } from '../creatures/ground.js';

export const MIDDLE: Readonly<Spot> = { x: 0, z: 0 };

/** A walk of less than this in a second shows no heading, m. */
export const SHORTEST_WALK = 0.3;

/** Seen from above, m. */
export const groundDistance = (a: Spot, b: Spot): number => hypot(a.x - b.x, a.z - b.z);

export const offsetBetween = (from: Spot, to: Spot): Spot => ({ x: to.x - from.x, z: to.z - from.z });
