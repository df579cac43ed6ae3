import type { Random } from '@packhunt/core/math';
import { dot, type Vector } from '@packhunt/core/math';
import type { Body } from './body.js';
import { Brain } from './brain.js';
import type { Spot } from './ground.js';
import { BRAIN_STEPS_PER_TICK } from './physics.js';
import { type Feelings, type Receptor, receptorsOf } from './receptors.js';
import type { Species } from './species.js';
import { Steering } from './steering.js';
import { gapToBody } from './touch.js';

/** Something that can be smelled. */
export interface Scent {
  position: Vector;
  energy: number;
  /** `S0` smells population 0 and `S1` population 1; `S` smells all. */
  population: number;
}

/** A nose cannot tell anything nearer than this, m, which keeps smell finite. */
const NEAREST_SCENT = 0.5;

/** One living creature: a brain that drives a body, steered toward a goal. */
export class Walker implements Scent, Feelings {
  /** A `frozen` one stays as an obstacle; one that is `gone` is neither solid nor smelled. */
  state: 'alive' | 'frozen' | 'gone' = 'alive';
  /** Without one it walks unsteered. */
  goal: Spot | undefined;
  /** While set, its brain is paused and its muscles hold still. */
  resting = false;
  energy = 0;
  population = 0;
  /** How often its body came apart numerically, or went through the ground, and was set down again. */
  divergences = 0;
  /** Who it touched after the last step, if it is alive or they are. */
  readonly touching: Walker[] = [];
  readonly species: Species;
  /** Centre of mass; it changes in place. */
  readonly position: Vector;
  readonly brain: Brain;
  readonly steering: Steering;
  private readonly receptors: Receptor[];
  private readonly muscles: Int32Array;
  private readonly ranges: Float64Array;

  constructor(
    readonly index: number,
    readonly body: Body,
    random: Random,
    private readonly scents: ReadonlySet<Scent>,
  ) {
    this.species = body.species;
    this.position = body.position;
    const { creature, model, skeleton, physics } = this.species;
    this.brain = new Brain(model.neurons, { random, muscleSpeed: physics.muscleSpeed });
    this.steering = new Steering(creature);
    this.receptors = receptorsOf(model, physics);
    this.muscles = Int32Array.from(skeleton.links.flatMap((link) => link.hinges.flatMap((hinge) => hinge.muscles)));
    this.ranges = Float64Array.from(this.muscles, (index) => {
      const muscle = model.neurons[index];
      return muscle.class === '|' ? physics.bendRange * muscle.params.r : physics.twistRange;
    });
  }

  /** The first half of a tick: feel, think, and set the muscles. */
  act(): void {
    if (this.resting) return;
    const { outputs } = this.brain;
    const bend = this.goal && this.species.creature.bend;
    this.steering.update(this.position, this.goal);
    for (const { neuron, read } of this.receptors) outputs[neuron] = read(this);
    for (let step = 0; step < BRAIN_STEPS_PER_TICK; step++) {
      this.brain.step();
      if (bend !== undefined) outputs[bend] = this.steering.bend;
    }
    this.body.drive(outputs, this.muscles, this.ranges);
  }

  /** The second half, after the physics step. */
  follow(): void {
    const { x, z } = this.position;
    this.body.read();
    // A rest is no part of the trail, so it sets off again knowing which way it faces.
    if (this.resting) this.steering.carry(this.position.x - x, this.position.z - z);
  }

  /** For teleport edges. The trail comes along. */
  teleport(offset: Vector): void {
    this.body.shift(offset);
    this.steering.carry(offset.x, offset.z);
  }

  die(remains: 'frozen' | 'gone'): void {
    this.state = remains;
    this.energy = 0;
    this.body.retire(remains === 'frozen');
  }

  slope(from: number, to: number): number {
    const { parts } = this.body;
    const dx = parts[3 * to] - parts[3 * from];
    const dy = parts[3 * to + 1] - parts[3 * from + 1];
    const dz = parts[3 * to + 2] - parts[3 * from + 2];
    return dy === 0 ? 0 : dy / Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  tilt(part: number, direction: Vector): number {
    return dot(this.body.upOf(part), direction);
  }

  clearance(part: number): number {
    let gap = this.body.heightOf(part);
    for (const other of this.touching) gap = Math.min(gap, gapToBody(this.body, part, other.body));
    return gap;
  }

  smell(part: number, population?: number): number {
    const { parts } = this.body;
    let sum = 0;
    for (const scent of this.scents) {
      if (scent === this || (population !== undefined && scent.population !== population)) continue;
      const dx = scent.position.x - parts[3 * part];
      const dy = scent.position.y - parts[3 * part + 1];
      const dz = scent.position.z - parts[3 * part + 2];
      sum += scent.energy / Math.max(NEAREST_SCENT * NEAREST_SCENT, dx * dx + dy * dy + dz * dz);
    }
    return sum;
  }
}
