// What the navmesh examples share: a level as plain triangles, and a game loop that moves a squad through it.
import { turnToward, World } from '@packhunt/core';
import { routeSound, Squad } from '@packhunt/core/tactics';
import { BoxGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

const box = (x, y, z, width, height, depth) => new BoxGeometry(width, height, depth).translate(x, y, z);
const racks = [-9, -3, 3, 9].flatMap((x) => [box(x, 1.5, -6, 1, 3, 8), box(x, 1.5, 6, 1, 3, 8)]);
const geometry = mergeGeometries([box(0, -0.1, 0, 30, 0.2, 26), ...racks]);

export const level = { positions: geometry.attributes.position.array, indices: geometry.index.array };

/** A thief is seen, and slips behind the racks. `pathOf(from, to)` is the game's own path finder. Returns who finds it. */
export function hunt(floor, pathOf) {
  const world = new World();
  world.obstacles.addMesh(level);
  routeSound(world, floor);
  const senses = { sight: { range: 14, eye: { x: 0, y: 1.6, z: 0 } }, hearing: {} };
  const guards = ['Ada', 'Bo', 'Cy'].map((data, i) =>
    world.add({ team: 'guards', position: { x: -13, y: 0, z: i - 1 }, forward: { x: 1, y: 0, z: 0 }, data, ...senses }),
  );
  const thief = world.add({
    team: 'thieves',
    position: { x: 0, y: 0, z: 0 },
    body: { points: [{ x: 0, y: 1, z: 0 }] },
  });
  const squad = new Squad(world, floor, { members: guards });
  squad.on('stateChanged', ({ agent, state, reason }) =>
    console.log(`${world.time.toFixed(1)} s  ${agent.data} ${reason}: ${state}`),
  );

  const walk = (agent, goal, metres, forward) => {
    const { x, z } = agent.position;
    const next = pathOf(agent.position, goal).find((point) => Math.hypot(point.x - x, point.z - z) > 0.05) ?? goal;
    const share = Math.min(1, metres / Math.hypot(next.x - x, next.z - z));
    agent.place({ x: x + (next.x - x) * share, y: 0, z: z + (next.z - z) * share }, forward);
  };
  let hasLostIt = false;
  while (world.time < 60) {
    walk(thief, { x: 10.5, y: 0, z: 8 }, 0.4);
    world.step(0.1);
    squad.update(0.1);
    for (const guard of guards) {
      const { state, goal, lookAt } = squad.orderFor(guard);
      const toLook = { x: lookAt.x - guard.position.x, y: 0, z: lookAt.z - guard.position.z };
      walk(guard, goal, 0.3, turnToward(guard.forward, toLook, 36));
      hasLostIt ||= state === 'search';
      if (hasLostIt && guard.sees(thief)) return guard;
    }
  }
}
