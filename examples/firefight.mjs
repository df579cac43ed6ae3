// Three soldiers take cover, take turns to fire, and flank a player who stands still. Run it with Node.
import { World } from '@packhunt/core';
import { Crowd, Floor, Squad } from '@packhunt/core/tactics';

const at = (x, z, y = 1) => ({ x, y, z });
const world = new World();
world.obstacles.addBox({ center: at(0, 0, -0.5), size: at(40, 40, 1) });
for (const crate of [at(-3, 9), at(4, 10), at(-9, 1), at(10, -1)])
  world.obstacles.addBox({ center: crate, size: at(2, 2, 2) });
const player = world.add({ team: 'players', position: at(0, 0) });

const floor = Floor.fromObstacles(world);
const crowd = new Crowd(world, floor);
const squad = new Squad(world, floor, { crowd });
for (const [i, data] of ['Ada', 'Bo', 'Cy'].entries()) {
  const soldier = world.add({ team: 'soldiers', data, position: at(i - 1, 16), forward: at(0, -1, 0), sight: {} });
  squad.add(soldier, { weapon: { range: 20 } });
}
squad.on('barked', ({ agent, what }) => console.log(`${agent.data}: ${what}`));

let health = 100;
while (health > 0 && world.time < 60) {
  world.step(0.1);
  squad.update(0.1);
  crowd.update(0.1);
  for (const soldier of squad.members) if (squad.orderFor(soldier).attackAt) health -= 0.5;
}
console.log(health > 0 ? 'Survived.' : `The ${player.team} lose.`); // → The players lose.
