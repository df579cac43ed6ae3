import type { Actor } from './actor.js';
import type { Arena } from './arena.js';

/** How the enemies of a mode choose where to go. */
export interface Pursuit {
  /** Sets the goal of each living enemy's walker, once a tick. */
  aim(): void;
  /** Only an enemy that chases can tire. */
  isChasing(enemy: Actor): boolean;
}

/** Straight at the player: never round a wall, and never across a teleport edge. */
export const classicPursuit = (arena: Arena): Pursuit => ({
  aim() {
    for (const { walker } of arena.living) walker.goal = arena.player.walker.position;
  },
  isChasing: () => true,
});
