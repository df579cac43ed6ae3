// Everything that tactics asks of the world's sight goes through here, in batches. Bodies never count: they are no
// cover, and one that nobody has sensed must change no order.

import { ALL_LAYERS } from '../geometry/rays.js';
import { IS_BODY } from '../kernel/layout/obstacles.js';
import { rangeInLight } from '../kernel/sight/viewer.js';
import type { Vector } from '../math/vector.js';
import { areLinesClear, canSeeMany } from '../senses/sight/can-see.js';
import { longestRangeOf } from '../senses/sight/settings.js';
import type { Agent } from '../world/agent.js';
import { stateOf } from '../world/state.js';
import type { World } from '../world/world.js';

/** A growing list of numbers to ask about, and the answers. It keeps its memory between uses. */
class Batch {
  count = 0;
  protected numbers = new Float64Array(0);
  #results = new Uint8Array(0);

  constructor(readonly width: number) {}

  /** Makes room for one more, and returns where its numbers start. */
  protected append(): number {
    if (this.count === this.#results.length) {
      this.#results = new Uint8Array(2 * this.count + 64);
      const numbers = new Float64Array(this.width * this.#results.length);
      numbers.set(this.numbers);
      this.numbers = numbers;
    }
    return this.width * this.count++;
  }

  /** Empties the batch. The answers, 1 for yes, last until it is used again. */
  protected answer(ask: (numbers: Float64Array, results: Uint8Array) => void): Uint8Array {
    const results = this.#results.subarray(0, this.count);
    const numbers = this.numbers.subarray(0, this.width * this.count);
    this.count = 0;
    if (results.length > 0) ask(numbers, results);
    return results;
  }
}

export class PointBatch extends Batch {
  constructor() {
    super(3);
  }

  add(x: number, y: number, z: number): void {
    const at = this.append();
    this.numbers[at] = x;
    this.numbers[at + 1] = y;
    this.numbers[at + 2] = z;
  }

  /** Range, view, line of sight and light. */
  seenBy(world: World, agent: Agent): Uint8Array {
    const state = stateOf(world);
    const member = state.members.get(agent.id);
    return this.answer((points, results) =>
      member ? canSeeMany(state, member, points, results, IS_BODY) : results.fill(0),
    );
  }
}

export class LineBatch extends Batch {
  constructor() {
    super(6);
  }

  add(from: Vector, x: number, y: number, z: number): void {
    const at = this.append();
    const { numbers } = this;
    numbers[at] = from.x;
    numbers[at + 1] = from.y;
    numbers[at + 2] = from.z;
    numbers[at + 3] = x;
    numbers[at + 4] = y;
    numbers[at + 5] = z;
  }

  /** Line of sight alone, through the layers that `viewer` minds. */
  clear(world: World, viewer?: Agent): Uint8Array {
    const filter = { layers: viewer?.settings.sight?.layers ?? ALL_LAYERS, viewer, skippedFlags: IS_BODY };
    return this.answer((lines, results) => areLinesClear(stateOf(world), lines, results, filter));
  }
}

/** Metres to the end of its longest cone of view, in full light. */
export function sightRangeOf({ settings: { sight } }: Agent): number {
  return sight?.enabled ? longestRangeOf(sight) : 0;
}

/** Seconds for which it must look at someone to spot them, at best. */
export const noticeTimeOf = ({ settings: { sight } }: Agent): number => sight?.noticeTime ?? 0;

/** Gives the metres from which an agent would see someone at a point, in the light that is there. */
export function rangeOf(world: World, agent: Agent): (point: Vector) => number {
  const range = sightRangeOf(agent);
  const darkRange = agent.settings.sight?.darkRange ?? 0;
  if (world.lights.ambient >= 1) return () => range;
  return (point) => rangeInLight(range, darkRange, world.lights.at(point));
}

/** The share of an agent's range that darkness takes at a point. */
export function gloomAt(world: World, agent: Agent, point: Vector): number {
  const [range, left] = [sightRangeOf(agent), rangeOf(world, agent)(point)];
  return left < range ? 1 - left / range : 0;
}
