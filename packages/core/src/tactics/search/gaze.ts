// Chooses where one searcher looks.

import { cos } from '../../math/portable.js';
import { RADIANS_PER_DEGREE } from '../../math/scalar.js';
import { distance, dot, scale, subtract, type Vector } from '../../math/vector.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { flatDistance, raised } from '../floor/plane.js';
import { LineBatch, rangeAt, sightRangeOf } from '../sight.js';
import type { Belief } from './belief.js';
import type { Plan } from './plan.js';

const MOST_SAMPLES = 48;
/** Metres. The head does not bow to what is underfoot, and looks this far along its way. */
const UNDERFOOT = 0.4;
const AHEAD = 4;
/** Metres past its range at which something draws the eye already, since the searcher is moving. */
const ANTICIPATION = 1;

export class Gaze {
  readonly #lines = new LineBatch();

  constructor(
    readonly world: World,
    readonly belief: Belief,
  ) {}

  /** The direction with the most chance that is in line of sight. What is in view already has been ruled out. */
  bestGlance(agent: Agent): Vector | undefined {
    const { graph, particles, settings } = this.belief;
    const { points } = graph;
    const { eye, forward } = agent;
    const fov = agent.settings.sight?.fov ?? 0;
    const reach = sightRangeOf(agent) + ANTICIPATION;
    const near = [];
    for (let particle = 0; particle < particles.count; particle++) {
      const place = particles.placeOf(particle);
      const dx = points[3 * place] - eye.x;
      const dz = points[3 * place + 2] - eye.z;
      if (dx * dx + dz * dz <= reach * reach && dx * dx + dz * dz > UNDERFOOT * UNDERFOOT) near.push(place);
    }
    const samples = [];
    for (let i = 0, count = Math.min(MOST_SAMPLES, near.length); i < count; i++) {
      const point = raised(graph.places[near[Math.floor((i * near.length) / count)]], settings.height);
      samples.push(point);
      this.#lines.add(eye, point.x, point.y, point.z);
    }
    const isClear = this.#lines.clear(this.world, agent);
    const inSight = samples.filter(
      (point, i) => isClear[i] && distance(eye, point) <= rangeAt(this.world, agent, point) + ANTICIPATION,
    );
    const directions = inSight.map((point) => scale(subtract(point, eye), 1 / distance(eye, point)));
    const leastDot = cos(0.4 * Math.min(fov, 180) * RADIANS_PER_DEGREE);
    let best: Vector | undefined;
    let bestScore = 0;
    directions.forEach((direction, i) => {
      let inView = 0;
      for (const other of directions) if (dot(direction, other) >= leastDot) inView++;
      // A small turn is preferred, so that the head sweeps and does not flick to and fro.
      const score = inView * (2 + dot(direction, forward));
      if (score > bestScore) [best, bestScore] = [inSight[i], score];
    });
    return best;
  }

  /** A point a little further along a plan's way. */
  ahead(agent: Agent, { goal, way }: Plan): Vector {
    const { graph, settings } = this.belief;
    const { position, forward, eye } = agent;
    const gaps = way.map((place) => distance(graph.places[place], position));
    const nearest = gaps.indexOf(gaps.reduce((a, b) => Math.min(a, b), Infinity));
    const point = graph.places[way.find((_, i) => i > nearest && gaps[i] >= AHEAD) ?? goal];
    if (flatDistance(point, position) > UNDERFOOT) return raised(point, settings.height);
    return { x: eye.x + AHEAD * forward.x, y: eye.y, z: eye.z + AHEAD * forward.z };
  }
}
