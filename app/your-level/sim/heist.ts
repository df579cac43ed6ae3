import { add, distance, scale, subtract, type Vector } from '@packhunt/core/math';
import { type Lamp, World } from 'packhunt';
import { Crowd, Floor, routeSound, Squad, type SquadState } from 'packhunt/tactics';
import type { Level } from '../level.js';
import { GAIT, Guard } from './guard.js';
import { TO_CENTRE } from './person.js';
import { SlidingDoor } from './sliding-door.js';
import { type Orders, THIEF_SPEEDS, Thief } from './thief.js';

export const STEP_SECONDS = 1 / 60;
export const LAMP = { height: 1.7, range: 7.5, intensity: 1.15 };
const GUARD_NAMES = ['Ash', 'Birch', 'Cedar', 'Elm', 'Fir', 'Hazel'];

/** Metres. */
const REACH = { gem: 0.9, exit: 1, lamp: 1.8, arrest: 1.1, stone: 9 };
const LOUDNESS = { footfall: 0.7, lamp: 0.3, stone: 1 };
const STONE_FLIGHT_SECONDS = 0.6;

export interface Rules {
  guards: number;
  thoroughness: number;
  canBeCaught: boolean;
}

export const DEFAULT_RULES: Rules = { guards: 4, thoroughness: 1, canBeCaught: true };

export type HeistEvent =
  | { type: keyof typeof LOUDNESS | 'door' | 'gem' | 'alarm'; position: Vector }
  | { type: 'bark'; state: SquadState; previous: SquadState };

/** One game: take the gems, and get back to the start. It needs no browser. */
export class Heist {
  readonly world = new World();
  readonly floor: Floor;
  readonly crowd: Crowd;
  readonly squad: Squad;
  readonly thief: Thief;
  readonly guards: Guard[];
  readonly doors: SlidingDoor[];
  readonly lamps: Lamp[];
  /** Those not yet taken. */
  readonly gems: Set<Vector>;
  canBeCaught: boolean;
  outcome: { won: true } | { won: false; captor: string } | undefined;
  stone: { from: Vector; to: Vector; flown: number } | undefined;
  /** For the view, which empties it. */
  readonly events: HeistEvent[] = [];

  constructor(
    readonly level: Level,
    { guards, thoroughness, canBeCaught }: Rules,
  ) {
    const { world } = this;
    const { positions, indices } = level.scenery;
    world.obstacles.addMesh({ positions, indices, passesSound: 0 });
    world.lights.ambient = 0;
    this.doors = level.doors.map((doorway) => new SlidingDoor(world, doorway));
    // A large level's floor takes seconds to lay, so a worker has baked it. But a baked floor follows no doors.
    this.floor = this.doors.length > 0 ? Floor.fromObstacles(world) : Floor.load(level.floor);
    const { floor } = this;
    routeSound(world, floor);
    this.crowd = new Crowd(world, floor);
    const tuning = { thoroughness, targetSpeed: THIEF_SPEEDS.sneak + 1, searcherSpeed: GAIT.speed, giveUpAfter: 35 };
    this.squad = new Squad(world, floor, { crowd: this.crowd, ...tuning });
    this.squad.on('stateChanged', ({ state, previous }) => this.events.push({ type: 'bark', state, previous }));

    this.canBeCaught = canBeCaught;
    this.thief = new Thief(world, floor, floor.nearest(level.start) as Vector);
    this.guards = level.rounds.slice(0, guards).map((round, i) => new Guard(GUARD_NAMES[i], this, round));
    this.lamps = level.lamps.map((foot) =>
      world.lights.add({
        position: { ...foot, y: foot.y + LAMP.height },
        range: LAMP.range,
        intensity: LAMP.intensity,
      }),
    );
    this.gems = new Set(level.gems);
  }

  get lampInReach(): Lamp | undefined {
    const { position } = this.thief.agent;
    return this.lamps.find(({ options }) => {
      return distance(options.position, position) < REACH.lamp && this.world.hasLineOfSight(position, options.position);
    });
  }

  step(orders: Orders = {}): void {
    if (this.outcome) return;
    const { world, thief, guards } = this;
    if (thief.move(orders, STEP_SECONDS)) this.makeNoise('footfall', thief.agent.position);
    const feet = [thief, ...guards].map((person) => person.feet);
    for (const door of this.doors) if (door.update(feet)) this.events.push({ type: 'door', position: door.middle });
    this.flyStone();
    this.takeGems();
    world.step(STEP_SECONDS);
    this.squad.update(STEP_SECONDS);
    this.crowd.update(STEP_SECONDS);
    this.judge();
  }

  /** Tells the guards where the thief is at this moment, and no more. */
  raiseAlarm(): void {
    const { agent: foe } = this.thief;
    this.squad.report({ position: foe.position }, { foe });
    this.events.push({ type: 'alarm', position: this.thief.agent.position });
  }

  switchLamp(): void {
    const lamp = this.lampInReach;
    if (!lamp || this.outcome) return;
    lamp.update({ enabled: !lamp.options.enabled });
    this.makeNoise('lamp', lamp.options.position);
  }

  /** It flies the way that the thief faces, and drops short of the first wall. */
  throwStone(): void {
    if (this.stone || this.outcome) return;
    const { position: from, forward } = this.thief.agent;
    const clear = this.world.raycast(from, add(from, scale(forward, REACH.stone)))?.distance ?? REACH.stone;
    const end = add(from, scale(forward, Math.max(0, clear - 0.4)));
    const drop = this.world.raycast(end, subtract(end, { x: 0, y: 10, z: 0 }))?.point;
    this.stone = { from, to: drop ?? subtract(end, TO_CENTRE), flown: 0 };
  }

  private flyStone(): void {
    if (!this.stone) return;
    this.stone.flown += STEP_SECONDS / STONE_FLIGHT_SECONDS;
    if (this.stone.flown < 1) return;
    this.makeNoise('stone', add(this.stone.to, TO_CENTRE));
    this.stone = undefined;
  }

  private makeNoise(type: keyof typeof LOUDNESS, position: Vector): void {
    this.world.sound({ position, loudness: LOUDNESS[type], maker: type === 'footfall' ? this.thief.agent : undefined });
    this.events.push({ type, position });
  }

  private takeGems(): void {
    for (const gem of this.gems) {
      if (distance(gem, this.thief.feet) > REACH.gem) continue;
      this.gems.delete(gem);
      this.events.push({ type: 'gem', position: gem });
      this.raiseAlarm();
    }
  }

  private judge(): void {
    const { agent: thief, feet } = this.thief;
    const captor = this.guards.find(
      ({ agent }) => agent.sees(thief) && distance(agent.position, thief.position) < REACH.arrest,
    );
    if (captor && this.canBeCaught) this.outcome = { won: false, captor: captor.name };
    else if (this.gems.size === 0 && distance(feet, this.level.start) < REACH.exit) this.outcome = { won: true };
  }
}
