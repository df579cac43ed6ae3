// Real levels, read from a folder, in which real guards walk up and down the given routes.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CENTRE_HEIGHT } from './guard.js';
import type { Actor, Scene, SceneKind } from './scenes.js';

interface Level {
  mesh: { positions: number[]; indices: number[] };
  routes: { points: number[][] }[];
}

const METRES_PER_TICK = 3 / 60;
/** Multiples of this spread evenly between whole numbers, so no two walkers start alike. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** Returns a function that puts the actor where it is at a tick, upright and facing along its way. */
function walker(actor: Actor, points: number[][], headStart: number): (tick: number) => void {
  const loop = [...points, ...points.toReversed().slice(1)];
  const legs = loop
    .slice(1)
    .map((to, i) => {
      const from = loop[i];
      const [x, y, z] = to.map((value, axis) => value - from[axis]);
      return { from, x, y, z, length: Math.hypot(x, z) };
    })
    .filter(({ length }) => length > 0);
  const lap = legs.reduce((sum, { length }) => sum + length, 0);
  return (tick) => {
    let left = (((headStart * lap + tick * METRES_PER_TICK) % lap) + lap) % lap;
    let leg = 0;
    while (leg < legs.length - 1 && left > legs[leg].length) left -= legs[leg++].length;
    const { from, x, y, z, length } = legs[leg];
    actor.position.x = from[0] + (x * left) / length;
    actor.position.y = from[1] + (y * left) / length + CENTRE_HEIGHT;
    actor.position.z = from[2] + (z * left) / length;
    actor.forward.x = x / length;
    actor.forward.y = 0;
    actor.forward.z = z / length;
  };
}

function patrol(file: string, agents: number): Scene {
  const { mesh, routes }: Level = JSON.parse(readFileSync(file, 'utf8'));
  const actors = Array.from({ length: agents }, (_, i) => ({
    team: i % 2 ? 'red' : 'blue',
    position: { x: 0.5, y: 0.5, z: 0.5 },
    forward: { x: 0.5, y: 0.5, z: 0.5 },
  }));
  const walkers = actors.map((actor, i) => walker(actor, routes[i % routes.length].points, (i * GOLDEN_RATIO) % 1));
  function advance(tick: number): void {
    for (const walk of walkers) walk(tick);
  }
  advance(0);
  const triangles = { positions: Float32Array.from(mesh.positions), indices: Uint32Array.from(mesh.indices) };
  return { actors, mesh: triangles, boxes: undefined, hasGuards: true, crowding: 5, movers: [], advance };
}

export const LEVEL_IDS = ['dungeon', 'nav-test'];

export const levelScenes = (folder: string): Record<string, SceneKind> =>
  Object.fromEntries(
    LEVEL_IDS.map((id) => [
      id,
      {
        title: `Real guards, ${id}`,
        agents: 200,
        grows: false,
        make: (agents: number) => patrol(join(folder, `${id}.json`), agents),
      },
    ]),
  );
