import type { Ground, Spot } from '../creatures/ground.js';
import type { Actor } from './actor.js';
import type { Arena } from './arena.js';
import type { Cast } from './cast.js';
import type { HuntView } from './hunt/view.js';
import type { Level } from './level.js';

// All that the game knows of how enemies decide. Frozen pursuits stand behind these types too, and no compiler checks
// those: before you change them, or what an `Arena` offers, read "Changing the simulation" in docs/replays.md.

/** How the enemies of a mode choose where to go. */
export interface Pursuit {
  /** Sets the goal of each living enemy's walker, once a tick. */
  aim(): void;
  /** Only an enemy that chases can tire. */
  isChasing(enemy: Actor): boolean;
}

/** The pursuit of one game of a hunt level. */
export interface HuntPursuit extends Pursuit {
  readonly view: HuntView;
  onWalkOrder(): void;
  /** Throws a noise toward a spot, or returns false and changes nothing. */
  throwAt(spot: Spot): boolean;
}

/** Where an enemy starts, and what it patrols. */
export interface Post {
  /** It starts at the first. With no other, it stands guard there. */
  stops: Spot[];
  facing: Spot;
}

/** How hunt levels are played, today or in some release. */
export interface HuntMode {
  /** By enemy. `scattered` has a free spot for each. */
  postsOf(stage: { level: Level; cast: Cast; ground: Ground; scattered: Spot[] }, seed: number): Post[];
  start(arena: Arena, posts: readonly Post[], seed: number): HuntPursuit;
}

/** Straight at the player: never round a wall, and never across a teleport edge. */
export const classicPursuit = (arena: Arena): Pursuit => ({
  aim() {
    for (const { walker } of arena.living) walker.goal = arena.player.walker.position;
  },
  isChasing: () => true,
});
