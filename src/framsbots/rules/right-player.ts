import { uprightness, yawToFace } from '../../creatures/habit.js';
import { TICKS_PER_SECOND } from '../../creatures/physics.js';
import type { Arena, Rule } from '../arena.js';
import { MIDDLE, offsetBetween } from '../spots.js';

/** Less upright than this is flipped: 0 is on its side. */
export const FLIPPED = 0.4;

/** A player that stays flipped is set back on its feet, facing its goal. */
export function rightPlayer(): Rule {
  let flippedTicks = 0;
  return ({ player, habitat, goal = MIDDLE, balance, events }: Arena) => {
    const { walker, habit } = player;
    // Counting down, not starting over, since a creature that thrashes on its back is upright now and then.
    flippedTicks = uprightness(habit, walker) < FLIPPED ? flippedTicks + 1 : Math.max(0, flippedTicks - 1);
    if (flippedTicks < balance.rightingDelay * TICKS_PER_SECOND) return;
    flippedTicks = 0;
    habitat.setOnFeet(walker, yawToFace(habit, offsetBetween(walker.position, goal)));
    events.push({ type: 'righted', actor: walker.index, position: player.position });
  };
}
