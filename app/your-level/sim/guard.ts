import { add, subtract, type Vector } from '@packhunt/core/math';
import type { World } from 'packhunt';
import type { Crowd, Floor, Squad, SquadOrder } from 'packhunt/tactics';
import { Person, TO_CENTRE } from './person.js';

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

/** In a chase: metres a second, and degrees a second. */
export const GAIT = { speed: 3.5, turnRate: 300 };

/** The squad is its mind, and the crowd its legs. */
export class Guard extends Person {
  private readonly squad: Squad;

  constructor(
    readonly name: string,
    { world, floor, crowd, squad }: { world: World; floor: Floor; crowd: Crowd; squad: Squad },
    patrol: Vector[],
  ) {
    const { x, z } = subtract(patrol[1] ?? patrol[0], patrol[0]);
    const pose = { position: add(patrol[0], TO_CENTRE), forward: x || z ? { x, y: 0, z } : undefined };
    super(world.add({ team: 'guards', ...pose, sight: SIGHT, hearing: HEARING, proximity: { range: 1.2 } }), floor);
    this.squad = squad;
    crowd.add(this.agent, GAIT);
    squad.add(this.agent, { patrol });
  }

  get order(): SquadOrder {
    return this.squad.orderFor(this.agent) as SquadOrder;
  }

  get goal(): Vector {
    return this.order.goal;
  }
}
