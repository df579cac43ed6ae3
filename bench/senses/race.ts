import type { Contender, Entrant } from './contender.js';
import { packhunt } from './ours.js';
import { gridAndMeshBvh, gridAndRapier, yuka } from './peers.js';
import { SCENES, type Scene } from './scenes.js';
import { cpuMilliseconds, type Figure, figureOf } from './timing.js';

export const OURS = 'Packhunt';
export const GRID_PEERS = ['three-mesh-bvh', 'Rapier'];

const ENTRANTS: Record<string, { make: Entrant; takes(scene: Scene): boolean }> = {
  [OURS]: { make: (scene) => packhunt(scene), takes: () => true },
  'three-mesh-bvh': { make: gridAndMeshBvh, takes: ({ actors }) => actors.length <= 10_000 },
  Rapier: { make: gridAndRapier, takes: ({ actors }) => actors.length <= 10_000 },
  // Its tree cannot be refitted.
  Yuka: { make: yuka, takes: ({ actors, movers }) => actors.length <= 1000 && movers.length === 0 },
};
export const NAMES = Object.keys(ENTRANTS);

export interface Result extends Figure {
  scene: string;
  agents: number;
  name: string;
  /** Summed over the steps, as is how far each step's count was from Packhunt's. */
  sightings: number;
  difference: number;
}

/** A walker comes round in 377 ticks, and by then remembers all it ever will. */
const LAP = 384;
const SETTLING_STEPS = 24;
const TIMED_STEPS = 5;
/** Peers hold boxes in 32 bits, so a ray that grazes one may fall the other way. */
const MOST_DIFFERENCE = 1e-4;

/** Fills the memories by striding round a lap, then lets the caches settle at walking pace. */
export function warmUp(scene: Scene, contender: Contender, stride = 24): void {
  for (let tick = -LAP - SETTLING_STEPS; tick < 0; tick += tick < -SETTLING_STEPS ? stride : 1) {
    scene.advance(tick);
    contender.step();
  }
}

/** Times every contender at every size on one scene, in turns, on the same ticks. */
export function race(id: string, sizes: number[], names: string[], rounds: number): Result[] {
  const runners = sizes.flatMap((agents) => {
    const scene = SCENES[id].make(agents);
    return NAMES.filter((name) => names.includes(name) && ENTRANTS[name].takes(scene)).map((name) => {
      const contender = ENTRANTS[name].make(scene);
      if (name === OURS) warmUp(scene, contender);
      else contender.step();
      return { scene, agents, name, contender, times: [] as number[], counts: [] as number[] };
    });
  });
  for (let round = 0; round < rounds; round++) {
    for (const { scene, contender, times, counts } of runners) {
      let spent = 0;
      // The first step of a turn is not timed: it brings the contender's data back into the cache.
      for (let step = 0; step <= TIMED_STEPS; step++) {
        scene.advance(round * (TIMED_STEPS + 1) + step);
        const milliseconds = cpuMilliseconds(() => counts.push(contender.step()));
        if (step > 0) spent += milliseconds;
      }
      times.push(spent / TIMED_STEPS);
    }
  }
  return runners.map(({ agents, name, contender, times, counts }) => {
    contender.free?.();
    const expected = runners.find((other) => other.agents === agents)?.counts as number[];
    const sightings = counts.reduce((sum, count) => sum + count);
    const difference = counts.reduce((sum, count, i) => sum + Math.abs(count - expected[i]), 0);
    if (difference > MOST_DIFFERENCE * sightings) {
      throw new Error(`${name} is off by ${difference} of ${sightings} sightings in ${id} with ${agents} agents`);
    }
    return { scene: id, agents, name, ...figureOf(times), sightings, difference };
  });
}
