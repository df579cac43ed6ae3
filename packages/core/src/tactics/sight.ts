// Everything that tactics asks of the world's sight goes through here, in batches.

import { FieldOfView } from '../index.js';
import { distance, type Vector } from '../math/vector.js';
import type { Agent } from '../world/agent.js';
import type { World } from '../world/world.js';
import { pointAt } from './floor/plane.js';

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

  /** Range, view and line of sight. */
  seenBy(world: World, agent: Agent): Uint8Array {
    return this.answer((points, results) => {
      const { eye, forward, up, settings } = agent;
      const view = new FieldOfView({ fov: settings.sight?.fov, verticalFov: settings.sight?.verticalFov });
      for (let i = 0; i < results.length; i++) {
        const point = pointAt(points, i);
        const isInView =
          distance(eye, point) <= rangeAt(world, agent, point) && view.contains({ position: eye, forward, up }, point);
        results[i] = +(isInView && isClear(world, eye, point, agent));
      }
    });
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
    return this.answer((lines, results) => {
      for (let i = 0; i < results.length; i++)
        results[i] = +isClear(world, pointAt(lines, 2 * i), pointAt(lines, 2 * i + 1), viewer);
    });
  }
}

/** Bodies do not count: they are no cover, and one that nobody has sensed must change no plan. */
function isClear(world: World, from: Vector, to: Vector, viewer: Agent | undefined): boolean {
  const layers = viewer?.settings.sight?.layers;
  const passed = new Set([viewer]);
  let hit = world.raycast(from, to, { layers, ignore: viewer });
  while (hit?.owner && !hit.obstacle && !passed.has(hit.owner)) {
    passed.add(hit.owner);
    hit = world.raycast(hit.point, to, { layers, ignore: hit.owner });
  }
  return !hit;
}

/** A world has no lights, so it is day everywhere. */
export const lightAt = (_world: World, _point: Vector): number => 1;

/** Metres from which an agent would see someone at `point`. */
export function rangeAt(_world: World, agent: Agent, _point: Vector): number {
  const { sight } = agent.settings;
  return sight?.enabled ? sight.range : 0;
}
