import type { Vector } from 'packhunt';
import { hasLineOfFire, type SquadOrder } from 'packhunt/tactics';
import type { Battleground } from './battleground.js';
import { SHOT } from './field.js';
import { along, distance, length, rightOf, way } from './ground.js';
import type { EnemyModel } from './models.js';
import { sensesOf, weaponOf } from './senses.js';
import { Tank } from './tank.js';

/** Seconds in which it gets up to its speed. */
const RUN_UP = 0.4;
/** Slower than this, it shunts without turning its hull, m/s. */
const CRAWL = 0.5;
/** Once it is down to this share of its armour, a hit sends it back to cover for so many seconds. */
const HURT = { armour: 0.35, seconds: 3 };

/**
 * The turret and hull of one enemy tank. The squad decides where it goes and when it attacks, and the crowd drives it.
 * The player is known only through the tank's agent, which knows only what it has sensed.
 */
export class Enemy {
  readonly tank: Tank;

  /** It starts at the first point of its round. */
  constructor(
    private readonly ground: Battleground<Tank>,
    readonly model: EnemyModel,
    round: Vector[],
  ) {
    const [position, next = along(position, { x: 0, y: 0, z: 1 }, 1)] = round;
    const forward = way(position, next);
    this.tank = new Tank(ground, model, { team: 'enemies', position, forward, ...sensesOf(model) });
    // The agent faces the way that the turret does, which is not the crowd's to turn.
    ground.crowd.add(this.tank.agent, { speed: model.speed, acceleration: model.speed / RUN_UP, turnRate: 0 });
    ground.squad.add(this.tank.agent, { patrol: round, weapon: weaponOf(model) });
  }

  /** A tank that has been destroyed has none. */
  get order(): SquadOrder | undefined {
    return this.ground.squad.orderFor(this.tank.agent);
  }

  act(seconds: number): void {
    const { tank, order } = this;
    if (!order) return;
    const mark = order.attackAt ?? order.aimAt;
    const isOnMark = tank.aim(mark ? way(tank.position, this.lead(mark)) : this.gaze(order), seconds);
    if (order.attackAt && isOnMark) tank.fire();
    const velocity = this.ground.crowd.velocityOf(tank.agent);
    if (length(velocity) > CRAWL) tank.turnHull(velocity, seconds);
  }

  flinch(): void {
    const { tank, model } = this;
    if (tank.armour <= HURT.armour * model.armour) this.ground.squad.markHurt(tank.agent, HURT.seconds);
  }

  /** Shells are slow, so it aims ahead of a player whom it sees, unless something is in the way there. */
  private lead(mark: Vector): Vector {
    const { model } = this;
    const { agent, position } = this.tank;
    const quarry = agent.target && agent.sees(agent.target) ? agent.recall(agent.target) : undefined;
    if (!quarry) return mark;
    const to = along(mark, quarry.velocity, (model.lead * distance(position, mark)) / model.shellSpeed);
    return hasLineOfFire(this.ground.world, { from: position, to, agent, ...SHOT }) ? to : mark;
  }

  /** On patrol the turret also swings 18° to each side, every 4 s. */
  private gaze({ state, lookAt }: SquadOrder): Vector {
    const { tank } = this;
    const ahead = way(tank.position, lookAt);
    const swing = state === 'patrol' ? Math.abs(((this.ground.world.time + tank.agent.id) % 4) - 2) - 1 : 0;
    return { ...along(ahead, rightOf(ahead), 0.33 * swing), y: 0 };
  }
}
