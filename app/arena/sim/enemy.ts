import { type Agent, Patrol, Search, type Vector } from 'packhunt';
import type { Battleground } from './battleground.js';
import { nearestFree } from './field.js';
import { along, distance, rightOf, way } from './ground.js';
import type { EnemyModel } from './models.js';
import { sensesOf } from './senses.js';
import { Tank } from './tank.js';

export type Behaviour = 'patrol' | 'investigate' | 'attack' | 'chase' | 'search';

/** It closes in until it is this near, m. */
const FIRING_DISTANCE = 9;
/** From finding the player to the first shot, which gives the player a chance, s. */
const REACTION = 0.4;
/** For how long a noise is of interest, s. */
const CURIOSITY = 6;
/** Metres from a place that count as there. Several tanks may be making for it. */
const REACH = 3;

/** An enemy's mind. It never reads where the player is: it asks its agent, which knows only what it has sensed. */
export class Enemy {
  readonly tank: Tank;
  behaviour: Behaviour = 'patrol';
  private readonly patrol: Patrol;
  /** A new sighting, hit or signal starts a new search, so each is kept with the time of its clue. */
  private hunt: { search: Search; clueTime: number } | undefined;

  /** It starts at the first point of its round. */
  constructor(
    private readonly ground: Battleground,
    readonly model: EnemyModel,
    round: Vector[],
  ) {
    const [position, next = along(position, { x: 0, y: 0, z: 1 }, 1)] = round;
    const forward = way(position, next);
    this.tank = new Tank(ground, model, { team: 'enemies', position, forward, ...sensesOf(model) });
    this.patrol = new Patrol({ points: round, reach: 2 });
  }

  act(seconds: number): void {
    const { agent } = this.tank;
    const { target, noise, suspicion } = agent;
    const isNoiseFresh = noise && this.ground.world.time - noise.time < CURIOSITY;
    const oddity = suspicion ?? (isNoiseFresh ? noise : undefined);

    if (target && (agent.sees(target) || agent.nearby.includes(target))) this.attack(target, seconds);
    else if (target) this.track(target, seconds);
    else if (oddity) this.investigate(oddity.position, seconds);
    else this.goRound(seconds);
  }

  private attack(target: Agent<Tank>, seconds: number): void {
    const { tank, model } = this;
    const memory = tank.agent.recall(target);
    if (!memory) return;
    if (this.behaviour !== 'attack') tank.loadedAt = Math.max(tank.loadedAt, this.ground.world.time + REACTION);
    this.behaviour = 'attack';

    const away = distance(tank.position, memory.position);
    const mark = along(memory.position, memory.velocity, (model.lead * away) / model.shellSpeed);
    const isOnMark = tank.aim(way(tank.position, mark), seconds);
    const blocker = tank.lineOfFire(along(tank.position, tank.agent.forward, away));
    const isClear = !blocker || blocker.owner === target;
    if (isOnMark && isClear) tank.fire();

    if (isOnMark && !isClear && blocker.owner) tank.drive(rightOf(tank.agent.forward), 1, seconds);
    else if (away > FIRING_DISTANCE || (isOnMark && !isClear)) this.driveTo(memory.position, 1, seconds);
  }

  /** Makes for where the target was last known to be, and then looks round about. */
  private track(target: Agent<Tank>, seconds: number): void {
    const { tank } = this;
    const memory = tank.agent.recall(target);
    if (!memory) return;
    if (this.hunt?.clueTime !== memory.time) {
      const allows = (place: Vector): boolean => distance(place, nearestFree(this.ground.field, place)) === 0;
      const search = new Search(memory, { radius: 9, extraPlaces: 4, reach: REACH, seed: tank.agent.id, allows });
      this.hunt = { search, clueTime: memory.time };
    }
    const goal = this.hunt.search.goal(tank.position);
    const hasArrived = this.hunt.search.visited > 0;
    this.behaviour = hasArrived ? 'search' : 'chase';

    if (goal) this.driveTo(goal, hasArrived ? 0.7 : 1, seconds);
    if (hasArrived) this.sweep(2, seconds);
    else tank.aim(way(tank.position, memory.position), seconds);
  }

  private investigate(place: Vector, seconds: number): void {
    this.behaviour = 'investigate';
    this.tank.aim(way(this.tank.position, place), seconds);
    if (distance(this.tank.position, place) > 2 * REACH) this.driveTo(place, 0.4, seconds);
  }

  private goRound(seconds: number): void {
    const { position } = this.tank;
    if (this.behaviour !== 'patrol') this.patrol.rejoin(position);
    this.behaviour = 'patrol';
    this.driveTo(this.patrol.goal(position), 0.5, seconds);
    this.sweep(0.4, seconds);
  }

  private driveTo(goal: Vector, throttle: number, seconds: number): void {
    const { position } = this.tank;
    this.tank.drive(way(position, this.ground.routes.next(position, goal)), throttle, seconds);
  }

  /** Swings the turret from side to side, every 4 s. At a `width` of 1 it reaches 45° each way. */
  private sweep(width: number, seconds: number): void {
    const { hull, agent } = this.tank;
    const swing = Math.abs(((this.ground.world.time + agent.id) % 4) - 2) - 1;
    this.tank.aim({ ...along(hull, rightOf(hull), width * swing), y: 0 }, seconds);
  }
}
