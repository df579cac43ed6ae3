// What the navmesh examples share: a level as plain triangles, and a game loop in which a squad hunts there.
import { World } from '@packhunt/core';
import { Crowd, routeSound, Squad } from '@packhunt/core/tactics';
import { BoxGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

const box = (x, y, z, width, height, depth) => new BoxGeometry(width, height, depth).translate(x, y, z);
const racks = [-9, -3, 3, 9].flatMap((x) => [box(x, 1.5, -6, 1, 3, 8), box(x, 1.5, 6, 1, 3, 8)]);
const geometry = mergeGeometries([box(0, -0.1, 0, 30, 0.2, 26), ...racks]);

export const level = { positions: geometry.attributes.position.array, indices: geometry.index.array };

/** A thief is seen, and slips behind the racks. Returns who finds it. */
export function hunt(floor) {
  const world = new World();
  world.obstacles.addMesh(level);
  routeSound(world, floor);
  const senses = { sight: { range: 14 }, hearing: {} };
  const guards = ['Ada', 'Bo', 'Cy'].map((data, i) =>
    world.add({ team: 'guards', position: { x: -13, y: 1, z: i - 1 }, forward: { x: 1, y: 0, z: 0 }, data, ...senses }),
  );
  const thief = world.add({ team: 'thieves', position: { x: 0, y: 1, z: 0 } });
  const crowd = new Crowd(world, floor);
  const squad = new Squad(world, floor, { members: guards, crowd });
  squad.on('stateChanged', ({ agent, state, reason }) =>
    console.log(`${world.time.toFixed(1)} s  ${agent.data} ${reason}: ${state}`),
  );

  let hasLostIt = false;
  while (world.time < 60) {
    thief.place({ ...floor.moveToward(thief.position, { x: 10.5, y: 0, z: 8 }, 0.4), y: 1 });
    world.step(0.1);
    squad.update(0.1);
    crowd.update(0.1);
    for (const guard of guards) {
      hasLostIt ||= squad.orderFor(guard).state === 'search';
      if (hasLostIt && guard.sees(thief)) return guard;
    }
  }
}
