import { add, scale } from '@packhunt/core/math';
import { TICKS_PER_SECOND } from '../../creatures/physics.js';
import type { Arena, Rule } from '../arena.js';

/** Legs touch and part many times in one crash. A pair must stay apart this many ticks to hit anew. */
const APART_TICKS = TICKS_PER_SECOND / 2;

/** Tells of each pair that comes into touch. */
export function reportHits(): Rule {
  const lastTouch = new Map<number, number>();
  return ({ actors, tick, events }: Arena) => {
    for (const { walker } of actors) {
      for (const other of walker.touching) {
        if (other.index < walker.index) continue;
        const pair = walker.index * actors.length + other.index;
        const last = lastTouch.get(pair);
        lastTouch.set(pair, tick);
        if (last !== undefined && tick - last <= APART_TICKS) continue;
        const position = scale(add(walker.position, other.position), 0.5);
        events.push({ type: 'hit', actor: walker.index, other: other.index, position });
      }
    }
  };
}
