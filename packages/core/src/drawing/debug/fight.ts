import { cos, sin } from '../../math/portable.js';
import type { Vector } from '../../math/vector.js';
import type { Order } from '../../state/journal.js';
import type { WorldState } from '../../world/state.js';
import type { Sketch } from './sketch.js';

/** Metres: across the marks, above the floor for cover that one stands or crouches in, and above the eye for a turn. */
const RADIUS = 0.35;
const COVER_HEIGHTS = { standing: 1.6, crouching: 0.8 };
const OVERHEAD = 0.7;
const RING_SIDES = 12;

/** A recording plays no squads again, so its worlds are told the orders that were given. */
export const recordedOrders = new WeakMap<WorldState, (agent: number) => Order | undefined>();

function orderOf(state: WorldState, agent: number): Order | undefined {
  for (const attachment of state.attachments.held.toReversed()) {
    const order = attachment.read().orderOf?.(agent);
    if (order) return order;
  }
  return recordedOrders.get(state)?.(agent);
}

const ringRound = ({ x, y, z }: Vector, rise: number): Vector[] =>
  Array.from({ length: RING_SIDES + 1 }, (_, i) => {
    const angle = (2 * Math.PI * i) / RING_SIDES;
    return { x: x + RADIUS * cos(angle), y: y + rise, z: z + RADIUS * sin(angle) };
  });

export function drawFight(sketch: Sketch, state: WorldState): void {
  const { id, eye } = sketch.agent;
  const { cover, crouch, attack, aimAt, attackAt } = orderOf(state, id) ?? {};
  if (cover) {
    const top = crouch ? COVER_HEIGHTS.crouching : COVER_HEIGHTS.standing;
    for (const rise of [top / 2, top]) sketch.line('cover', ringRound(cover, rise));
  }
  if (attack && attack !== 'resting')
    sketch.line(attack === 'waiting' ? 'awaited-turn' : 'turn', ringRound(eye, OVERHEAD));
  if (aimAt) sketch.line('aim', [eye, aimAt]);
  if (attackAt) sketch.line('line-of-fire', [eye, attackAt]);
}
