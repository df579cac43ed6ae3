import { TICKS_PER_SECOND } from '../../../src/creatures/internal.js';
import { FIELD, STATES } from '../frame.js';
import type { Timeline } from '../timeline.js';

/** How long before the last enemies fall the slow motion begins, s of the game. */
const FORESIGHT = 0.4;

/**
 * A game stops at its last death, so slow motion has to see that coming. If every living enemy is about to fall at
 * its present loss of energy, this gives one of them.
 */
export function lastToFall({ shown, next, offsets }: Timeline): number | undefined {
  if (!next) return undefined;
  const seconds = (next.tick - shown.tick) / TICKS_PER_SECOND;
  let last: number | undefined;
  for (let actor = 1; actor + 1 < offsets.length; actor++) {
    const at = offsets[actor];
    if (STATES[shown.actors[at + FIELD.state]] !== 'alive') continue;
    const energy = shown.actors[at + FIELD.energy];
    const loss = (energy - next.actors[at + FIELD.energy]) / seconds;
    if (energy > loss * FORESIGHT) return undefined;
    last = actor;
  }
  return last;
}
