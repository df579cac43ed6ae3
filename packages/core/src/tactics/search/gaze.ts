// Chooses where one searcher looks.

import { cos } from '../../math/portable.js';
import { RADIANS_PER_DEGREE } from '../../math/scalar.js';
import { distance, dot, scale, subtract, type Vector } from '../../math/vector.js';
import { flatDistance, pointAt, raised } from '../../navigation/floor/plane.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { LineBatch, rangeOf, sightRangeOf } from '../sight.js';
import type { Belief } from './belief.js';
import { census } from './census.js';

const MOST_SAMPLES = 32;
/** Metres. The head does not bow to what is underfoot, and looks this far along its way. */
const UNDERFOOT = 0.4;
const AHEAD = 4;
/** Metres past its range at which something draws the eye already, since the searcher is moving. */
const ANTICIPATION = 1;

interface Glimpse {
  point: Vector;
  direction: Vector;
  /** How many of the samples are there. */
  samples: number;
}

const lines = new LineBatch();

export class Gaze {
  constructor(
    readonly world: World,
    readonly belief: Belief,
  ) {}

  /** Samples the particles near an agent evenly, and keeps those that it could see by turning its head. */
  #glimpses(agent: Agent, eye: Vector): Glimpse[] {
    const { settings } = this.belief;
    const { points, counts, near } = census;
    const count = census.listNear(eye.x, eye.z, sightRangeOf(agent) + ANTICIPATION);
    let particles = 0;
    for (let i = 0; i < count; i++) particles += counts[near[i]];
    const stride = Math.max(1, particles / MOST_SAMPLES);
    const sampled = [];
    for (let i = 0, passed = 0, taken = 0; i < count; i++) {
      passed += counts[near[i]];
      const samples = Math.ceil(passed / stride) - taken;
      if (samples === 0) continue;
      taken += samples;
      const at = 3 * near[i];
      const point = { x: points[at], y: points[at + 1] + settings.height, z: points[at + 2] };
      if (flatDistance(point, eye) <= UNDERFOOT) continue;
      sampled.push({ point, samples });
      lines.add(eye, point.x, point.y, point.z);
    }
    const isClear = lines.clear(this.world, agent);
    const rangeAt = rangeOf(this.world, agent);
    const glimpses = [];
    for (let i = 0; i < sampled.length; i++) {
      if (!isClear[i]) continue;
      const { point, samples } = sampled[i];
      const metres = distance(eye, point);
      if (metres > rangeAt(point) + ANTICIPATION) continue;
      glimpses.push({ point, samples, direction: scale(subtract(point, eye), 1 / metres) });
    }
    return glimpses;
  }

  /** The direction with the most chance that is in line of sight. What is in view already has been ruled out. */
  bestGlance(agent: Agent): Vector | undefined {
    const { eye, forward } = agent;
    const glimpses = this.#glimpses(agent, eye);
    const leastDot = cos(0.4 * Math.min(agent.settings.sight?.fov ?? 0, 180) * RADIANS_PER_DEGREE);
    let best: Vector | undefined;
    let bestScore = 0;
    for (const { point, direction } of glimpses) {
      let inView = 0;
      for (const other of glimpses) if (dot(direction, other.direction) >= leastDot) inView += other.samples;
      // A small turn is preferred, so that the head sweeps and does not flick to and fro.
      const score = inView * (2 + dot(direction, forward));
      if (score <= bestScore) continue;
      best = point;
      bestScore = score;
    }
    return best;
  }

  /** The point, if the agent has only to turn its head to see it. */
  glanceAt(agent: Agent, point: Vector): Vector | undefined {
    const { eye } = agent;
    if (flatDistance(point, eye) <= UNDERFOOT || distance(eye, point) > rangeOf(this.world, agent)(point))
      return undefined;
    lines.add(eye, point.x, point.y, point.z);
    return lines.clear(this.world, agent)[0] ? point : undefined;
  }

  /** A point a little further along a plan's way. The places lie at `points`. */
  ahead(agent: Agent, points: Float64Array, way: readonly number[], goal: number): Vector {
    const { x, y, z } = agent.position;
    let next = -1;
    let least = Infinity;
    for (let i = 0; i < way.length; i++) {
      const dx = points[3 * way[i]] - x;
      const dy = points[3 * way[i] + 1] - y;
      const dz = points[3 * way[i] + 2] - z;
      const gap = Math.sqrt(dx * dx + dy * dy + dz * dz);
      if (gap < least) {
        least = gap;
        next = -1;
      } else if (next < 0 && gap >= AHEAD) next = way[i];
    }
    return this.toward(agent, pointAt(points, next < 0 ? goal : next));
  }

  /** The point over one of the floor, or straight ahead if that is underfoot. */
  toward(agent: Agent, point: Vector): Vector {
    if (flatDistance(point, agent.position) > UNDERFOOT) return raised(point, this.belief.settings.height);
    const { forward, eye } = agent;
    return { x: eye.x + AHEAD * forward.x, y: eye.y, z: eye.z + AHEAD * forward.z };
  }
}
