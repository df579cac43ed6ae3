import type { Vector } from 'packhunt';
import { claimPlace, findFiringPosition, releasePlace, type SquadOrder, type SquadState } from 'packhunt/tactics';
import type { Battleground } from './battleground.js';
import { TANK_RADIUS } from './field.js';
import { along, distance, length, rightOf, way } from './ground.js';
import type { EnemyModel } from './models.js';
import { sensesOf } from './senses.js';
import { Tank } from './tank.js';

const THROTTLES: Record<SquadState, number> = {
  patrol: 0.5,
  wonder: 0,
  investigate: 0.4,
  chase: 1,
  circle: 1,
  lunge: 1,
  'back-off': 1,
  'cut-off': 1,
  watch: 1,
  search: 0.9,
  'give-up': 0,
  return: 0.5,
  task: 0.5,
  advance: 1,
  flank: 1,
  cover: 1,
  fire: 1,
  pin: 1,
  'fall-back': 1,
  scatter: 1,
};
/** Metres from the player between which it likes to fire. */
const FIRING_RANGE = { minRange: 3, maxRange: 9 };
/** From finding the player to the first shot, which gives the player a chance, s. */
const REACTION = 0.4;
/** It picks its firing position anew after this many seconds. */
const POSITION_LIFE = 0.15;
/** Seconds in which it gets up to its speed. */
const RUN_UP = 0.4;
/** It stops this near its goal, m. */
const PARKED = 0.6;
/** Slower than this, it shunts without turning its hull, m/s. */
const CRAWL = 0.5;

/**
 * Drives and fires one enemy tank. The squad says where to go and to look, and the crowd gets it there. The player is
 * known only through the tank's agent, which knows only what it has sensed.
 */
export class Enemy {
  readonly tank: Tank;
  /** Where the player is and how it moves, while the tank sees or feels it. */
  quarry: { position: Vector; velocity: Vector } | undefined;
  private firingPosition: { at: Vector | undefined; until: number } = { at: undefined, until: 0 };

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
    ground.squad.add(this.tank.agent, { patrol: round });
  }

  /** A tank that has been destroyed has none. */
  get order(): SquadOrder | undefined {
    return this.ground.squad.orderFor(this.tank.agent);
  }

  act(seconds: number): void {
    const { tank, order } = this;
    const { world, crowd } = this.ground;
    if (!order) return;
    const { agent } = tank;
    const { target } = agent;
    const quarry = target && (agent.sees(target) || agent.nearby.includes(target)) ? agent.recall(target) : undefined;
    if (quarry && !this.quarry) tank.loadedAt = Math.max(tank.loadedAt, world.time + REACTION);
    if (!quarry && this.quarry) releasePlace(world, agent);
    this.quarry = quarry;

    if (!quarry) this.look(order, seconds);
    const isAllyInTheWay = quarry && this.shoot(quarry.position, quarry.velocity, seconds);
    if (isAllyInTheWay) crowd.goTo(agent, along(tank.position, rightOf(agent.forward), 2 * TANK_RADIUS));
    else this.drive(order);
    const velocity = crowd.velocityOf(agent);
    if (length(velocity) > CRAWL) tank.turnHull(velocity, seconds);
  }

  /** Fires if it can. Returns whether it held its fire for an ally. */
  private shoot(position: Vector, velocity: Vector, seconds: number): boolean {
    const { tank, model } = this;
    const away = distance(tank.position, position);
    const mark = along(position, velocity, (model.lead * away) / model.shellSpeed);
    if (!tank.aim(way(tank.position, mark), seconds)) return false;
    const blocker = tank.lineOfFire(along(tank.position, tank.agent.forward, away));
    if (blocker && blocker.owner !== tank.agent.target) return blocker.owner !== undefined;
    tank.fire();
    return false;
  }

  /** On patrol the turret also swings 18° to each side, every 4 s. */
  private look({ state, lookAt }: SquadOrder, seconds: number): void {
    const { tank } = this;
    const ahead = way(tank.position, lookAt);
    const swing = state === 'patrol' ? Math.abs(((this.ground.world.time + tank.agent.id) % 4) - 2) - 1 : 0;
    tank.aim({ ...along(ahead, rightOf(ahead), 0.33 * swing), y: 0 }, seconds);
  }

  private drive({ state, goal }: SquadOrder): void {
    const { world, crowd } = this.ground;
    const { agent } = this.tank;
    if (state === 'chase' && world.time >= this.firingPosition.until)
      this.firingPosition = { at: this.takeFiringPosition(), until: world.time + POSITION_LIFE };
    const end = (state === 'chase' && this.firingPosition.at) || goal;
    if (THROTTLES[state] > 0) crowd.goTo(agent, end, { pace: THROTTLES[state], within: PARKED });
    else crowd.stop(agent);
  }

  /** Each claims its own, so that attackers fan out. */
  private takeFiringPosition(): Vector | undefined {
    const { world, floor } = this.ground;
    const { agent, position } = this.tank;
    if (!this.quarry) return undefined;
    const query = { agent, position, target: this.quarry.position, within: 12, ...FIRING_RANGE };
    const place = findFiringPosition(world, floor, query)?.position;
    if (place) claimPlace(world, agent, place, 2 * TANK_RADIUS);
    return place;
  }
}
