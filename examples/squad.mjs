// Three guards lose a thief round a corner, split up, and find it again. Run it with Node.
import { World } from '@packhunt/core';
import { Crowd, Floor, Squad } from '@packhunt/core/tactics';

const map = [
  '........................',
  '.#####.#########.######.',
  '.#........#...........#.',
  '.#........#.####.####.#.',
  '.####.#####.#.......#.#.',
  '............#.......#...',
];
const world = new World();
world.obstacles.addTiles({ columns: 24, rows: 6, height: 3, isSolid: (column, row) => map[row][column] === '#' });

const at = (x, z) => ({ x, y: 1, z });
const senses = { team: 'guards', forward: { x: 1, y: 0, z: 0 }, sight: { range: 12 } };
const guards = ['Ada', 'Bo', 'Cy'].map((data, i) => world.add({ data, position: at(0.5, 0.5 + 2 * i), ...senses }));
const thief = world.add({ team: 'thieves', position: at(10, 0.5) });

const floor = Floor.fromObstacles(world);
const crowd = new Crowd(world, floor);
const squad = new Squad(world, floor, { members: guards, crowd });
squad.on('stateChanged', ({ agent, state, reason }) => console.log(`${agent.data} ${reason}: ${state}`));

function update(seconds) {
  world.step(seconds);
  squad.update(seconds);
  crowd.update(seconds);
}

while (world.time < 30) {
  thief.place({ ...floor.moveToward(thief.position, at(13.5, 5.5), 0.4), y: 1 });
  update(0.1);
}
console.log(guards.some((guard) => guard.sees(thief)) ? 'Cornered.' : 'It got away.'); // → Cornered.
