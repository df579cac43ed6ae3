import { add, distance, length, scale, subtract, type Vector } from '@packhunt/core/math';
import { type Lamp, World } from 'packhunt';
import { Recorder } from 'packhunt/recorder';
import { Crowd, Floor, routeSound, Squad, type SquadState } from 'packhunt/tactics';
import type { Level } from '../level.js';
import { Guard } from './guard.js';
import { lampsOf, type Rules, recruitsOf, type Setup, STEP_SECONDS, setupOf, WALLS } from './setup.js';
import { SlidingDoor } from './sliding-door.js';
import { type Orders, Thief } from './thief.js';

const RECORDED_SECONDS = 30;
/** Whoever senses the thief after this long out of everyone's sight has found it anew, s. */
const LOST_AFTER = 3;
/** Metres. */
const LAMP_REACH = 1.8;
const FLIGHT_SECONDS = 0.6;
const LOUDNESS = { footfall: 0.7, lamp: 0.3, stone: 1 };

/** A soldier's `aim` and `volley`, the player's `shot`, a `hit` on a soldier, a `wound` to the player, a grenade's `burst`. */
type FightNews = 'aim' | 'volley' | 'shot' | 'hit' | 'wound' | 'burst';

export type GameEvent =
  | { type: keyof typeof LOUDNESS | 'door' | 'gem' | 'alarm' | FightNews; position: Vector }
  | { type: 'state'; state: SquadState; previous: SquadState };

export type Outcome = { won: true } | { won: false; captor: string | undefined };

/** A moment of the recording, and the guard to look into there. */
export interface Bookmark {
  time: number;
  agent: number;
}

/** A thief and a squad in a level. It needs no browser. */
export abstract class Game {
  readonly world = new World();
  readonly setup: Setup;
  readonly floor: Floor;
  readonly crowd: Crowd;
  readonly squad: Squad;
  readonly thief: Thief;
  /** Every guard, standing or down. */
  readonly roster: Guard[];
  readonly doors: SlidingDoor[];
  readonly lamps: Lamp[];
  readonly recorder: Recorder;
  canLose: boolean;
  outcome: Outcome | undefined;
  /** A stone or a grenade in the air. `flown` goes from 0 to 1. */
  thrown: { from: Vector; to: Vector; flown: number } | undefined;
  /** For the view, which empties it. */
  readonly events: GameEvent[] = [];
  private sightings: (Bookmark & { isFresh: boolean })[] = [];
  private lastSeenAt = -Infinity;

  constructor(
    readonly level: Level,
    rules: Rules,
  ) {
    this.setup = setupOf(rules);
    const { world, setup } = this;
    const { positions, indices } = level.scenery;
    world.obstacles.addMesh({ positions, indices, ...WALLS });
    world.lights.ambient = setup.ambient;
    this.lamps = lampsOf(level).map((lamp) => world.lights.add(lamp));
    // A large level's floor takes seconds to lay, so a worker has baked it.
    this.floor = Floor.load(level.floor);
    const { floor } = this;
    routeSound(world, floor);
    this.doors = level.doors.map((doorway, i) => new SlidingDoor(world, doorway, floor.doors[i]));
    this.crowd = new Crowd(world, floor);
    this.squad = new Squad(world, floor, { crowd: this.crowd, ...setup.squad });
    this.squad.on('stateChanged', ({ state, previous }) => this.events.push({ type: 'state', state, previous }));

    this.canLose = rules.canLose;
    this.roster = recruitsOf(level, rules).map((recruit) => new Guard(this, recruit, setup));
    this.thief = new Thief(world, floor, level.start, setup);
    this.recorder = new Recorder(world, { seconds: RECORDED_SECONDS });
    for (const sensed of ['spotted', 'entered'] as const)
      world.on(sensed, ({ agent }) => {
        const { time } = world;
        this.sightings = this.sightings.filter((sighting) => this.isRecorded(sighting));
        this.sightings.push({ time, agent: agent.id, isFresh: time - this.lastSeenAt > LOST_AFTER });
        this.lastSeenAt = time;
      });
  }

  get guards(): Guard[] {
    return this.roster.filter(({ isDown }) => !isDown);
  }

  get lampInReach(): Lamp | undefined {
    const { position } = this.thief.agent;
    return this.lamps.find(({ options }) => {
      return distance(options.position, position) < LAMP_REACH && this.world.hasLineOfSight(position, options.position);
    });
  }

  /** When the thief was last found. If that is no longer recorded, the first sign of it that is. */
  get finding(): Bookmark | undefined {
    const recorded = this.sightings.filter((sighting) => this.isRecorded(sighting));
    return recorded.findLast(({ isFresh }) => isFresh) ?? recorded[0];
  }

  isRecorded({ time }: Bookmark): boolean {
    return this.world.time - time <= RECORDED_SECONDS;
  }

  step(orders: Orders = {}): void {
    if (this.outcome) return;
    const { world, thief } = this;
    if (thief.move(orders, STEP_SECONDS)) this.makeNoise('footfall', thief.agent.position);
    const feet = [thief, ...this.guards].map((person) => person.feet);
    for (const door of this.doors) if (door.update(feet)) this.events.push({ type: 'door', position: door.middle });
    this.flyThrown();
    this.beforeSensing(orders);
    world.step(STEP_SECONDS);
    this.squad.update(STEP_SECONDS);
    this.crowd.update(STEP_SECONDS);
    if (this.guards.some(({ agent }) => agent.sees(thief.agent))) this.lastSeenAt = world.time;
    this.outcome = this.judge();
  }

  /** Tells the guards where the thief is at this moment, and no more. */
  raiseAlarm(): void {
    const { agent: foe } = this.thief;
    this.squad.report({ position: foe.position }, { foe });
    this.recorder.note(foe, 'Set off the alarm');
    this.events.push({ type: 'alarm', position: foe.position });
  }

  switchLamp(): void {
    const lamp = this.lampInReach;
    if (!lamp || this.outcome) return;
    lamp.update({ enabled: !lamp.options.enabled });
    this.makeNoise('lamp', lamp.options.position);
  }

  /** What the thief does besides walking. */
  protected abstract beforeSensing(orders: Orders): void;

  /** What comes of a step in which everyone has moved. */
  protected abstract judge(): Outcome | undefined;

  /** What comes of something that was thrown. */
  protected abstract landed(ground: Vector): void;

  /** Where something comes down that is thrown along `span`. It drops short of the first wall. */
  protected landingOf(from: Vector, span: Vector): Vector {
    const clear = this.world.raycast(from, add(from, span))?.distance;
    const end = add(from, scale(span, clear === undefined ? 1 : Math.max(0, clear - 0.4) / length(span)));
    const drop = this.world.raycast(end, subtract(end, { x: 0, y: 10, z: 0 }))?.point;
    return drop ?? { ...end, y: this.thief.feet.y };
  }

  protected makeNoise(type: keyof typeof LOUDNESS, position: Vector): void {
    const maker = type === 'footfall' ? this.thief.agent : undefined;
    this.world.sound({ position, loudness: LOUDNESS[type], maker, tag: type });
    this.events.push({ type, position });
  }

  private flyThrown(): void {
    const { thrown } = this;
    if (!thrown) return;
    thrown.flown += STEP_SECONDS / FLIGHT_SECONDS;
    if (thrown.flown < 1) return;
    this.thrown = undefined;
    this.landed(thrown.to);
  }
}
