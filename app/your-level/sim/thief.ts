import { add, distance, scale, subtract, type Vector } from '@packhunt/core/math';
import { bodyPoints, type World } from 'packhunt';
import type { Floor } from 'packhunt/tactics';
import { BODY } from '../level.js';
import { TO_CENTRE, Walker } from './walker.js';

/** Metres a second. */
export const THIEF_SPEEDS = { sneak: 2.5, run: 4.8 };
/** Metres of running from one footfall that can be heard to the next. */
const LOUD_STRIDE = 1.8;
const TURN_RATE = 900;

export interface Orders {
  /** A level direction of length 1. Without one, the thief follows its path. */
  way?: Vector;
  isRunning?: boolean;
}

export class Thief extends Walker {
  private sinceFootfall = 0;

  constructor(world: World, floor: Floor, start: Vector) {
    const body = { points: bodyPoints({ height: BODY.height - 0.3, width: BODY.radius }) };
    super(world.add({ team: 'thieves', position: add(start, TO_CENTRE), body }), floor);
  }

  /** Returns whether a foot fell loudly. */
  move({ way, isRunning }: Orders, seconds: number): boolean {
    const before = this.feet;
    const metres = THIEF_SPEEDS[isRunning ? 'run' : 'sneak'] * seconds;
    if (way) {
      this.stop();
      this.slide(scale(way, metres));
    } else {
      this.advance(metres);
    }
    const moved = distance(before, this.feet);
    if (way || moved > 1e-6) this.turn(way ?? subtract(this.feet, before), TURN_RATE * seconds);
    this.sinceFootfall = isRunning ? this.sinceFootfall + moved : 0;
    if (this.sinceFootfall < LOUD_STRIDE) return false;
    this.sinceFootfall = 0;
    return true;
  }
}
