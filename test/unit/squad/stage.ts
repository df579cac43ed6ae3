import { World } from '@packhunt/core';
import { Crowd, Floor, Squad } from '@packhunt/core/tactics';
import { at } from '../tactics/levels.js';

export { at };
export const AWAY = at(500, 500, 1);
export const STEP = 0.1;

/** A wall or a block that stands on the ground, from one corner to the other. */
export const block = (x0, z0, x1, z1, height = 3, more = {}) => ({
  center: at((x0 + x1) / 2, (z0 + z1) / 2, height / 2),
  size: at(x1 - x0, z1 - z0, height),
  ...more,
});

/** A yard from (0, 0) to (width, depth) with some blocks in it, a crowd, and an empty squad. */
export function stage({ width = 30, depth = 12, blocks = [], links, ...options } = {}) {
  const world = new World();
  world.obstacles.addBox({ center: at(width / 2, depth / 2, -0.5), size: at(width, depth, 1) });
  const obstacles = blocks.map((each) => world.obstacles.addBox(each));
  const floor = Floor.fromObstacles(world, { spacing: 1, links });
  const crowd = new Crowd(world, floor);
  const squad = new Squad(world, floor, { crowd, ...options });
  const log = [];
  squad.on('stateChanged', ({ agent, state, reason }) => log.push({ agent, state, line: `${state}: ${reason}` }));
  const announced = [];
  squad.on('announced', (event) => announced.push(event));
  const person = (x, z, more = {}) =>
    world.add({ team: 'guards', position: at(x, z, 1), forward: at(1, 0), sight: { range: 10 }, hearing: {}, ...more });
  return {
    ...{ world, floor, crowd, squad, obstacles, announced, person },
    guard(x, z, senses = {}, duty = {}) {
      const agent = person(x, z, { data: 'guard', ...senses });
      squad.add(agent, duty);
      return agent;
    },
    thief: (position = AWAY) => world.add({ team: 'thieves', position }),
    stateOf: (agent) => squad.orderFor(agent).state,
    storyOf: (agent) => log.filter((entry) => entry.agent === agent).map(({ line }) => line),
  };
}

/** Returns every order that was given. */
export function run({ world, squad, crowd }, seconds, eachStep = () => {}) {
  const orders = [];
  for (let step = 0; step < Math.round(seconds / STEP); step++) {
    eachStep(step);
    world.step(STEP);
    squad.update(STEP);
    crowd.update(STEP);
    orders.push(...squad.members.map((member) => squad.orderFor(member)));
  }
  return orders;
}

/** The thief shows itself at a point for a moment, and is gone. */
export function glimpse(scene, thief, point) {
  thief.teleport(point);
  run(scene, 0.2);
  thief.teleport(AWAY);
}
