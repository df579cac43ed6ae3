import { type Entrant, stepsPerTurn, warmUp } from './contender.js';
import { packhunt } from './ours.js';
import { gridAndAnyHit, gridAndFirstHit, gridAndRapier, yuka } from './peers.js';
import type { Scene, SceneKind } from './scenes.js';
import { cpuMilliseconds, type Figure, figureOf } from './timing.js';

export const OURS = 'Packhunt';
export const GRID_PEERS = ['three-mesh-bvh', 'bvh-any-hit', 'Rapier'];

const ENTRANTS: Record<string, { make: Entrant; takes?(scene: Scene): boolean }> = {
  [OURS]: { make: (scene) => packhunt(scene) },
  'three-mesh-bvh': { make: gridAndFirstHit },
  'bvh-any-hit': { make: gridAndAnyHit },
  Rapier: { make: gridAndRapier },
  // It is too slow for crowds, and its tree cannot be refitted.
  Yuka: { make: yuka, takes: ({ actors, movers, hasGuards }) => actors.length <= 1000 && !movers.length && !hasGuards },
};
export const NAMES = Object.keys(ENTRANTS);

export interface Result extends Figure {
  title: string;
  agents: number;
  name: string;
  /** Summed over the steps, as is how far each step's count was from the first contender's. */
  sightings: number;
  difference: number;
}

/** Seconds in which the meter for anyone who shows at all is sure to fill. */
const LONG_STEP = 60;
const LONG_STEPS = 3;

/**
 * Times the contenders on one scene, in turns, on the same ticks. Meters lag behind what shows, and peers have none.
 * So with guards a timed step may only count fewer than a peer, and long steps at the end must count the same.
 */
export function race({ title, make }: SceneKind, agents: number, names: string[], rounds: number): Result[] {
  const scene = make(agents);
  const steps = stepsPerTurn(scene);
  const runners = NAMES.filter((name) => names.includes(name) && (ENTRANTS[name].takes?.(scene) ?? true)).map(
    (name) => {
      const contender = ENTRANTS[name].make(scene);
      warmUp(scene, contender);
      return { name, contender, times: [] as number[], counts: [] as number[] };
    },
  );
  for (let round = 0; round < rounds; round++) {
    for (const { contender, times, counts } of runners) {
      let spent = 0;
      // The first step of a turn is not timed: it brings the contender's data back into the cache.
      for (let step = 0; step <= steps; step++) {
        scene.advance(round * (steps + 1) + step);
        const milliseconds = cpuMilliseconds(() => counts.push(contender.step()));
        if (step > 0) spent += milliseconds;
      }
      times.push(spent / steps);
    }
  }
  const ticks = rounds * (steps + 1);
  for (let step = 0; scene.hasGuards && step < LONG_STEPS * Math.ceil(steps / 3); step++) {
    scene.advance(ticks + 7 * step);
    for (const { contender, counts } of runners) counts.push(contender.step(LONG_STEP));
  }
  const lagsUntil = scene.hasGuards && runners[0]?.name === OURS ? ticks : 0;
  return runners.map(({ name, contender, times, counts }) => {
    contender.free?.();
    const gaps = counts.map((count, i) => runners[0].counts[i] - count);
    const difference = gaps.reduce((sum, gap, i) => sum + (i < lagsUntil ? Math.max(0, gap) : Math.abs(gap)), 0);
    const sightings = counts.slice(lagsUntil).reduce((sum, count) => sum + count);
    return { title, agents, name, ...figureOf(times), sightings, difference };
  });
}

/** Peers work in 32 bits, so a ray that grazes an edge may fall the other way. */
const MOST_DIFFERENCE = 1e-4;

export const disagreements = (results: Result[]): string[] =>
  results
    .filter(({ difference, sightings }) => difference > MOST_DIFFERENCE * sightings)
    .map(
      ({ name, difference, sightings, title }) => `${title}: ${name} is off by ${difference} of ${sightings} sightings`,
    );
