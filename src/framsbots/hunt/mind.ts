import type { Vector } from '@packhunt/core';
import type { Spot } from '../../creatures/ground.js';
import type { Conduct, Plan } from './view.js';

/** What chooses where an enemy of a hunt goes. All that it knows of the player it asks of agents' senses. */
export interface Mind {
  readonly conduct: Conduct;
  /** Where it takes the player, or what it noticed, to be. */
  readonly belief: Vector | undefined;
  /** Whether it is excited enough to be heedless, if the player has provoked it. */
  readonly isExcited: boolean;
  /** Whether it goes straight for its goal while heedless, even through a wall. */
  readonly isBlind: boolean;
  /** Where it turns its head. Without one it looks the way it walks. */
  readonly lookAt?: Spot | undefined;
  readonly plan?: Plan | undefined;
  /**
   * Where to go at `now` seconds into the game, or `undefined` to stand. A relentless hunter never searches or
   * gives up.
   */
  update(now: number, isRelentless: boolean): Spot | undefined;
  /** Has a calm enemy go and look at a place. */
  investigate(place: Vector): void;
}
