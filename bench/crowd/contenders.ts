// Crowds in the form that the scenes take: given a tile map and starts, they give `goTo`, `step` and `positionOf`.
import { World } from '@packhunt/core';
import { Crowd, Floor } from '@packhunt/core/tactics';
import { Crowd as DetourCrowd, init } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';

export const floorOf = ({ width, height, open }) =>
  Floor.fromTiles({ columns: width, rows: height, isSolid: (column, row) => !open[row * width + column] });

/** `frames` is the number of updates that a step is cut into. */
export function walkersOn(floor, starts, body, frames = 1) {
  const world = new World();
  const crowd = new Crowd(world, floor);
  const agents = starts.map((position) => world.add({ team: 'walkers', position }));
  for (const agent of agents) crowd.add(agent, body);
  return {
    world,
    goTo: (i, point) => crowd.goTo(agents[i], point),
    step(seconds) {
      for (let frame = 0; frame < frames; frame++) crowd.update(seconds / frames);
    },
    positionOf: (i) => agents[i].position,
  };
}

export const ours =
  (body, frames = 1) =>
  ({ map, starts }) =>
    walkersOn(floorOf(map), starts, body, frames);

/** Anticipated turns, obstacle avoidance and both optimisations of the path. */
const DETOUR_FLAGS = 1 | 2 | 8 | 16;
const CELL = 0.1;

export async function detour({ radius, speed }) {
  await init();
  return ({ map, starts }) => {
    const positions = map.tiles.flatMap((tile) => {
      const [x, z] = [tile % map.width, Math.floor(tile / map.width)];
      return [x, 0, z, x, 0, z + 1, x + 1, 0, z + 1, x + 1, 0, z];
    });
    const indices = map.tiles.flatMap((_, i) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * i + corner));
    const { navMesh } = generateSoloNavMesh(positions, indices, {
      cs: CELL,
      ch: CELL,
      walkableRadius: Math.round(radius / CELL),
    });
    const crowd = new DetourCrowd(navMesh, { maxAgents: starts.length, maxAgentRadius: radius });
    const settings = {
      radius,
      height: 1.8,
      maxSpeed: speed,
      maxAcceleration: 5 * speed,
      collisionQueryRange: 12 * radius,
      pathOptimizationRange: 30 * radius,
      updateFlags: DETOUR_FLAGS,
    };
    const agents = starts.map((start) => crowd.addAgent(start, settings));
    return {
      goTo: (i, point) => agents[i].requestMoveTarget(point),
      step: (seconds) => crowd.update(seconds),
      positionOf: (i) => agents[i].position(),
    };
  };
}
