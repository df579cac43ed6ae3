// Three guards lose a thief round a corner, split up, and find it again. Run it with Node.
import { turnToward, World } from '@packhunt/core';
import { subtract } from '@packhunt/core/math';
import { Floor, Squad } from '@packhunt/core/tactics';

const map = [
  '........................',
  '.#####.#########.######.',
  '.#........#...........#.',
  '.#........#.####.####.#.',
  '.####.#####.#.......#.#.',
  '............#.......#...',
];
const tiles = { columns: 24, rows: 6, isSolid: (column, row) => map[row][column] === '#' };
const world = new World();
world.obstacles.addTiles({ ...tiles, height: 3 });
const floor = Floor.fromTiles(tiles); // or Floor.fromMesh, with the triangles of your navmesh

const at = (x, z) => ({ x, y: 0, z });
const senses = { team: 'guards', forward: at(1, 0), sight: { range: 12, eye: { x: 0, y: 1.6, z: 0 } } };
const guards = ['Ada', 'Bo', 'Cy'].map((data, i) => world.add({ data, position: at(0.5, 0.5 + 2 * i), ...senses }));
const thief = world.add({ team: 'thieves', position: at(10, 0.5), body: { points: [{ x: 0, y: 1, z: 0 }] } });

const squad = new Squad(world, floor, { members: guards });
squad.on('stateChanged', ({ agent, state, reason }) => console.log(`${agent.data} ${reason}: ${state}`));

for (let step = 0; step < 200; step++) {
  thief.place(floor.moveToward(thief.position, at(13.5, 5.5), 0.4));
  world.step(0.1);
  squad.update(0.1);
  for (const guard of guards) {
    const { goal, lookAt } = squad.orderFor(guard);
    const forward = turnToward(guard.forward, subtract(lookAt, guard.eye), 36);
    guard.place(floor.moveToward(guard.position, goal, 0.3), forward);
  }
}
console.log(guards.some((guard) => guard.sees(thief)) ? 'Cornered.' : 'It got away.'); // → Cornered.
