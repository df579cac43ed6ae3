// Bounds the work of all the searches of a world together.

import { stateOf } from '../../world/state.js';
import type { World } from '../../world/world.js';

/** Searches in one world that each think at every beat. With more, they take turns. */
const MOST_AT_FULL_PACE = 40;

/** A search thinks at one beat in so many. It follows from what is saved, so a loaded world goes on alike. */
export function beatsPerTurn(world: World): number {
  const { held } = stateOf(world).attachments;
  let searches = 0;
  for (let i = 0; i < held.length; i++) searches += held[i].read().searchCount?.() ?? 0;
  return Math.max(1, Math.ceil(searches / MOST_AT_FULL_PACE));
}
