import type { Vector } from '@packhunt/core/math';
import type { World } from 'packhunt';
import type { Crowd, Floor, Squad, SquadOrder } from 'packhunt/tactics';
import { Person } from './person.js';
import type { Recruit, Setup } from './setup.js';

/** The squad is its mind, and the crowd its legs. */
export class Guard extends Person {
  readonly name: string;
  readonly bites: boolean;
  /** The last thing that it called out. */
  bark: { what: string; time: number } | undefined;
  private readonly squad: Squad;

  constructor(
    { world, floor, crowd, squad }: { world: World; floor: Floor; crowd: Crowd; squad: Squad },
    { name, position, forward, patrol, weapon }: Recruit,
    setup: Setup,
  ) {
    super(world.add({ team: 'guards', data: name, position, forward, ...setup.guard }), floor);
    this.name = name;
    this.bites = !!weapon?.isMelee;
    this.squad = squad;
    crowd.add(this.agent, setup.gait);
    squad.add(this.agent, { patrol, weapon });
  }

  /** One who is down has none. */
  get order(): SquadOrder {
    return this.squad.orderFor(this.agent) as SquadOrder;
  }

  get isCrouched(): boolean {
    return !!this.order.crouch;
  }

  get goal(): Vector {
    return this.order.goal;
  }
}
