import { clamp } from '@packhunt/core/math';
import type { Spot } from '../creatures/ground.js';
import type { Arena } from './arena.js';
import type { Level } from './level.js';
import type { HuntPursuit } from './pursuit.js';
import { HORIZON } from './terrain/solids.js';

export const ORDER_KINDS = ['walk', 'throw'] as const;
export type OrderKind = (typeof ORDER_KINDS)[number];

/** What the player asked for at a spot, just before tick number `tick`, counted from 0. */
export interface Order extends Spot {
  kind: OrderKind;
  tick: number;
}

/** By kind: carries an order out, or returns false and changes nothing. */
export const ORDER_HANDLERS: Record<OrderKind, (spot: Spot, arena: Arena, hunt: HuntPursuit | undefined) => boolean> = {
  walk(spot, arena, hunt) {
    arena.goal = spot;
    hunt?.onWalkOrder();
    return true;
  },
  throw: (spot, _, hunt) => hunt?.throwAt(spot) ?? false,
};

/** How far inside a fence an order lands at least, m, so that the player can come to rest there. */
const FENCE_MARGIN = 1;

function reachOf({ edge, size }: Level): number {
  if (edge === 'fence') return size / 2 - FENCE_MARGIN;
  // Beyond a teleport edge lies the world again, once.
  return edge === 'teleport' ? 1.5 * size : HORIZON / 2;
}

/**
 * The nearest spot that the player can be sent to. It is in whole centimetres, so that it is stored short and
 * exact.
 */
export function orderableSpot({ x, z }: Spot, level: Level): Spot {
  if (!Number.isFinite(x + z)) throw new RangeError(`an order needs a finite x and z, not ${x} and ${z}`);
  const reach = reachOf(level);
  // Adding 0 turns -0 into 0, which is what JSON would make of it in a replay.
  const quantise = (value: number): number => Math.round(100 * clamp(value, -reach, reach)) / 100 + 0;
  return { x: quantise(x), z: quantise(z) };
}
