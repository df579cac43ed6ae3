import { add, distance, scale, subtract, type Vector } from '@packhunt/core/math';
import { turnToward, type World } from 'packhunt';
import type { Floor } from 'packhunt/tactics';
import { Person } from './person.js';
import { type Setup, THIEF_SPEEDS, TO_CENTRE } from './setup.js';

/** Metres of running from one footfall that can be heard to the next. */
const LOUD_STRIDE = 1.8;
const TURN_RATE = 900;

export interface Orders {
  /** A level direction of length 1. Without one, the thief makes for its goal. */
  way?: Vector;
  isRunning?: boolean;
  /** In a firefight: a point to fire at, or the nearest soldier that can be hit. */
  fire?: Vector | 'nearest';
}

export class Thief extends Person {
  /** Where a click or a tap has sent it, until it is there. */
  goal: Vector | undefined;
  readonly isCrouched = false;
  private sinceFootfall = 0;

  constructor(world: World, floor: Floor, start: Vector, setup: Setup) {
    super(world.add({ team: 'thieves', data: 'You', position: add(start, TO_CENTRE), ...setup.thief }), floor);
  }

  face(point: Vector): void {
    const { position } = this.agent;
    const way = { ...subtract(point, position), y: 0 };
    if (way.x || way.z) this.agent.place(position, way);
  }

  /** Returns whether a foot fell loudly. */
  move({ way, isRunning }: Orders, seconds: number): boolean {
    const { agent, floor, feet } = this;
    const metres = THIEF_SPEEDS[isRunning ? 'run' : 'sneak'] * seconds;
    if (way) this.goal = undefined;
    let to = feet;
    if (way) to = floor.slide(feet, add(feet, scale(way, metres)));
    else if (this.goal) to = floor.moveToward(feet, this.goal, metres, { team: agent.team });
    const moved = distance(feet, to);
    if (moved < 1e-6) this.goal = undefined;
    if (way || moved >= 1e-6) {
      const heading = { ...(way ?? subtract(to, feet)), y: 0 };
      agent.place(add(to, TO_CENTRE), turnToward(agent.forward, heading, TURN_RATE * seconds));
    }
    this.sinceFootfall = isRunning ? this.sinceFootfall + moved : 0;
    if (this.sinceFootfall < LOUD_STRIDE) return false;
    this.sinceFootfall = 0;
    return true;
  }
}
