import type { Vector } from '@packhunt/core/math';
import type { Habit } from '../creatures/habit.js';
import type { Creature } from '../creatures/species.js';
import type { Walker } from '../creatures/walker.js';

/** A creature in play: the player or an enemy. */
export class Actor {
  /** Whether it lost energy to a touch in the last tick. */
  hurting = false;
  /** Whether it is losing energy to the chase itself. Never true of the player. */
  tiring = false;
  /** Its energy at the start. Apples can take the player above it. */
  readonly fullEnergy: number;
  /** @internal Whether it is a living enemy that minds only its prey. A crash hurts only if one of the two is. */
  heedless = false;
  /** @internal */
  readonly walker: Walker;
  /** @internal */
  readonly habit: Habit;

  /** @internal */
  constructor(walker: Walker, habit: Habit) {
    this.walker = walker;
    this.habit = habit;
    this.fullEnergy = walker.energy;
  }

  get creature(): Creature {
    return this.walker.species.creature;
  }

  /** Its centre of mass, as a copy. */
  get position(): Vector {
    return { ...this.walker.position };
  }

  get energy(): number {
    return this.walker.energy;
  }

  /** A dead one is `frozen` or `gone`, as the level says. */
  get state(): 'alive' | 'frozen' | 'gone' {
    return this.walker.state;
  }
}
