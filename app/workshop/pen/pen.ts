import type { Vector } from '@packhunt/core/math';
import {
  type Engine,
  Habitat,
  type Species,
  type Spot,
  TICKS_PER_SECOND,
  type Walker,
  watchHabit,
  yawToFace,
} from '../../../src/creatures/internal.js';
import { type Figure, figureOf, writePose } from '../../creatures/figure.js';
import { watchStance } from '../../creatures/stance.js';
import { PEN_SIZE, type PenFrame, type PenOrder } from './frame.js';

/** Until it is sent somewhere it tours these, which turn it both ways. */
const TOUR: readonly Spot[] = [
  { x: 9, z: -5 },
  { x: 9, z: 5 },
  { x: -9, z: -5 },
  { x: -9, z: 5 },
];
/** m. It rests as near to an ordered goal as the player does. */
const ARRIVAL = { ordered: 1, touring: 2 };
const TICKS_PER_DOT = 10;
/** A body too heavy for real time runs slow, so that frames still come, ms. */
const LONGEST_WORK = 60;
const MIDDLE: Spot = { x: 0, z: 0 };

const distanceBetween = (a: Spot, b: Spot): number => Math.hypot(a.x - b.x, a.z - b.z);

/** One creature on flat ground, stepped on request. It lives in a worker. */
export class Pen {
  readonly figure: Figure;
  private readonly habitat: Habitat;
  private readonly walker: Walker;
  private stop: number;
  private tick = 0;
  /** How far the ticks have run ahead of the time asked for, in ticks. */
  private lead = 0;
  private poseBefore: Float32Array;
  private positionBefore: Vector;

  /** With a `forerunner`, it sets off from where that one is, the same way. */
  constructor(engine: Engine, species: Species, forerunner?: Pen) {
    const { position, steering } = forerunner?.walker ?? {};
    const yaw = steering ? yawToFace(watchHabit(engine, species), steering.walk) : 0;
    this.figure = figureOf(species, watchStance(engine, species));
    this.habitat = new Habitat(engine, { placements: [{ species, spot: position ?? MIDDLE, yaw }], seed: 1 });
    this.walker = this.habitat.walkers[0];
    this.stop = forerunner?.stop ?? 0;
    this.poseBefore = this.pose();
    this.positionBefore = { ...this.walker.position };
  }

  advance({ seconds, goal, watched }: PenOrder): PenFrame {
    const { walker } = this;
    const deadline = performance.now() + LONGEST_WORK;
    const trace: number[] = [];
    this.lead -= seconds * TICKS_PER_SECOND;
    this.aim(goal);
    for (; this.lead < 0 && performance.now() < deadline; this.lead++) {
      this.aim(goal);
      this.poseBefore = this.pose();
      this.positionBefore = { ...walker.position };
      this.habitat.step();
      this.tick++;
      if (watched !== undefined) trace.push(walker.brain.outputs[watched] ?? 0);
    }
    this.lead = Math.max(0, this.lead);
    // Ticks and frames do not keep step, so a frame lies between the last two ticks.
    const between = (now: number, before: number): number => now + (before - now) * this.lead;
    const [now, before] = [walker.position, this.positionBefore];
    const { steering } = walker;
    const ages = Array.from({ length: steering.trailAge + 1 }, (_, age) => age);
    return {
      tick: this.tick,
      pose: this.pose().map((value, at) => between(value, this.poseBefore[at])),
      position: { x: between(now.x, before.x), y: between(now.y, before.y), z: between(now.z, before.z) },
      walk: { ...steering.walk },
      trail: ages.filter((age) => (this.tick - age) % TICKS_PER_DOT === 0).map((age) => steering.trailSpot(age)),
      goal: walker.goal,
      resting: walker.resting,
      outputs: Float32Array.from(walker.brain.outputs),
      watched,
      trace,
    };
  }

  dispose(): void {
    this.habitat.dispose();
  }

  private aim(ordered: Spot | undefined): void {
    const { walker } = this;
    const { position } = walker;
    if (Math.max(Math.abs(position.x), Math.abs(position.z)) > PEN_SIZE / 2) this.habitat.setOnFeet(walker, 0, MIDDLE);
    if (walker.species.creature.bend === undefined) return;
    if (distanceBetween(position, TOUR[this.stop]) < ARRIVAL.touring) this.stop = (this.stop + 1) % TOUR.length;
    const isStaying = walker.resting && ordered && walker.goal && distanceBetween(ordered, walker.goal) === 0;
    walker.goal = ordered ?? TOUR[this.stop];
    walker.resting = isStaying || (ordered !== undefined && distanceBetween(position, ordered) < ARRIVAL.ordered);
  }

  private pose(): Float32Array {
    const pose = new Float32Array(this.figure.restPose.length);
    writePose(this.walker.body, pose);
    return pose;
  }
}
