// A busy world that uses every feature, driven by a script that depends only on the seed and the tick.
import { World } from '@packhunt/core';
import { addObstacle, dice } from './random-scene.js';
import { EVENTS } from './stage.js';

function recruit(world, roll) {
  const agent = roll.agent();
  const rate = { interval: roll.pick([0, 0, 0.25]) };
  return world.add({
    ...agent,
    sight: agent.sight && { ...agent.sight, ...rate, noticeTime: roll.pick([0, 0, 0.5]), calmTime: 1 },
    proximity: roll.pick([null, { range: 6, ...rate }]),
    hearing: roll.pick([null, { range: 15 }]),
    memory: { span: roll.pick([1, 2, Infinity]) },
    communicator: roll.pick([null, { range: 25, interval: 0.3, toldSpan: 1, signalSpeed: roll.pick([9, Infinity]) }]),
  });
}

export function skirmish(seed, size = 24) {
  const roll = dice(seed);
  const world = new World({ seed });
  world.teams.set('a', 'c', 'friend');
  world.teams.set('Infinity', '__proto__', 'neutral', { mutual: false });
  for (let i = 0; i < size; i++) recruit(world, roll);
  const shapes = ['mesh', 'box', 'sphere', 'capsule'];
  for (let i = 0; i < size / 2; i++) {
    addObstacle(world.obstacles, { ...roll.obstacle(shapes[i % 4]), owner: i === 1 ? { handle: world.get(1) } : null });
  }
  world.obstacles.addInstance(world.obstacles.get(1), { position: roll.place(), yaw: 30 });
  for (let i = 0; i < 4; i++) world.things.add({ position: roll.place(), state: 'open', expected: 'shut' });
  return world;
}

/** A step, and then the calls that a game makes between steps. */
export function play(world, seed, tick) {
  const roll = dice(1000 * seed + tick);
  world.step(0.1);
  for (const agent of world.agents) agent.place(roll.near(agent.position, 1), roll.near(agent.forward, 0.4));
  const [a, b] = [roll.pick(world.agents), roll.pick(world.agents)];
  world.sound({ position: roll.place(), maker: roll.pick([a, undefined]), tag: 'step' });
  if (roll.chance(0.3)) world.hit({ victim: a, attacker: b });
  if (roll.chance(0.1) && a !== b) b.target = a;
  if (roll.chance(0.1)) a.configure({ team: roll.pick(['a', 'b', 'c']) });
  if (roll.chance(0.05)) world.teams.set('b', 'c', roll.pick(['foe', 'neutral']));
  if (roll.chance(0.2)) world.remove(a);
  if (roll.chance(0.2)) recruit(world, roll);
  if (roll.chance(0.1)) addObstacle(world.obstacles, roll.obstacle());
}

/** Every event of the ticks from `from` up to `to`, as text. */
export function eventsOf(world, seed, from, to) {
  const lines = [];
  const asIds = (_, value) => (value?.sees ? value.id : value);
  const stops = EVENTS.map((name) =>
    world.on(name, (event) => lines.push(`${world.time} ${name} ${JSON.stringify(event, asIds)}`)),
  );
  for (let tick = from; tick < to; tick++) play(world, seed, tick);
  for (const stop of stops) stop();
  return lines;
}
