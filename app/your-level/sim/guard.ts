import { add, distance, subtract, type Vector } from '@packhunt/core/math';
import type { World } from 'packhunt';
import type { Floor, Squad, SquadOrder, SquadState } from 'packhunt/tactics';
import { TO_CENTRE, Walker } from './walker.js';

export const SIGHT = {
  range: 15,
  darkRange: 3,
  fov: 100,
  verticalFov: 120,
  eye: { x: 0, y: 0.7, z: 0 },
  noticeTime: 0.5,
  loseTime: 0.3,
};
const HEARING = { range: 12, blur: 0.1, noticeVolume: 1 };

/** Metres a second. */
export const SPEEDS: Record<SquadState, number> = {
  patrol: 1.3,
  wonder: 0,
  investigate: 1.9,
  chase: 3.5,
  'cut-off': 3.5,
  search: 2.3,
  'give-up': 0,
  return: 1.5,
};
/** Degrees a second. */
const TURN_RATE = 260;
/** A guard who is this close to one before it in the squad hangs back, so that the two do not merge, m. */
const ELBOW_ROOM = 0.9;

/** A body for the squad's orders. It has no mind of its own. */
export class Guard extends Walker {
  constructor(
    readonly name: string,
    world: World,
    floor: Floor,
    private readonly squad: Squad,
    patrol: Vector[],
  ) {
    const position = add(patrol[0], TO_CENTRE);
    super(world.add({ team: 'guards', position, sight: SIGHT, hearing: HEARING, proximity: { range: 1 } }), floor);
    this.turn(subtract(patrol[1] ?? position, position), 180);
    squad.add(this.agent, { patrol });
  }

  get order(): SquadOrder {
    return this.squad.orderFor(this.agent) as SquadOrder;
  }

  obey(seconds: number): void {
    const { agent } = this;
    const { state, goal, lookAt } = this.order;
    const isCrowding = this.squad.members.some(
      (other) => other.id < agent.id && distance(other.position, agent.position) < ELBOW_ROOM,
    );
    this.headFor(goal);
    this.advance(SPEEDS[state] * (isCrowding ? 0.5 : 1) * seconds);
    this.turn(subtract(lookAt, agent.eye), TURN_RATE * seconds);
  }
}
