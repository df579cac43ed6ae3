// Every kind of change that a game can make to a world, drawn from a seed, and everything that it can then ask.
import { saveWorld, World } from '@packhunt/core';
import { addObstacle, dice } from '../world/random-scene.js';
import { EVENTS } from '../world/stage.js';

const TEAMS = ['a', 'b', 'c', 'd'];
const SMELL = { source: 'smell', range: 9, interval: 0.2, detect: (agent, other) => (agent.id + other.id) % 3 === 0 };
const HUNCH = { source: 'hunch', range: 12, detect: (_, other) => ({ strength: other.id % 4 }) };
/** Without it, few pairs in so large a space would be in view. */
const KEEN = { range: 28, loseRange: 30, fov: 250 };
const farthestFirst = ({ distance }) => distance;
const evenAlliesOnly = (_, ally) => ally.id % 2 === 0;

/** Agents and obstacles by their ids, so that the same thing in two worlds reads the same. */
export const asText = (value) =>
  JSON.stringify(value, (key, item) => (item?.sees ? `agent ${item.id}` : key === 'data' ? undefined : item));

function senses(roll, { functions = true }) {
  const { team, position, forward, sight, body, ...rest } = roll.agent();
  const rate = { interval: roll.pick([0, 0, 0, 0.25]) };
  const filter = roll.pick([undefined, undefined, evenAlliesOnly]);
  return {
    ...rest,
    body: body ?? null,
    sight: sight
      ? {
          ...sight,
          ...roll.pick([{}, KEEN, KEEN]),
          ...rate,
          noticeTime: roll.pick([0, 0.3, 0.8]),
          calmTime: 1,
          loseTime: roll.pick([0, 0.35]),
          darkRange: roll.pick([8, 25]),
          zones: roll.pick([[], [{ range: 6, fov: 300, noticeTime: 1 }]]),
        }
      : null,
    proximity: roll.pick([null, { range: 7, ...rate }]),
    hearing: roll.pick([null, { range: 15 }, { range: 20, blur: 0.2, noticeVolume: 0.8 }]),
    memory: { span: roll.pick([0.5, 2, Infinity]) },
    sensors: roll.pick([[], [], [SMELL], [HUNCH, SMELL]]),
    targeting: roll.pick([null, null, { score: farthestFirst }]),
    communicator: roll.pick([
      null,
      { range: 25, interval: 0.2, toldSpan: 1, signalSpeed: roll.pick([9, 30]), filter: functions ? filter : null },
    ]),
  };
}

function recruit(world, roll, options) {
  const data = roll.pick([undefined, 'Ann', { name: 'Bo' }]);
  return world.add({ team: roll.pick(TEAMS), position: roll.place(), data, ...senses(roll, options) });
}

const lamp = (roll) => ({
  position: roll.place(),
  range: roll.number(5, 25),
  direction: roll.pick([null, roll.vector(-1)]),
  enabled: roll.chance(0.8),
});

const tiles = (roll) => ({ columns: 8, rows: 8, tileSize: 2, height: 9, isSolid: () => roll.chance(0.2) });
const THING_STATES = ['open', 'shut', true, 3];
const thing = (world, roll) => ({
  position: roll.place(),
  state: roll.pick(THING_STATES),
  noticeTime: roll.pick([0, 0.25]),
  obstacle: roll.pick([null, null, ...world.obstacles].slice(0, 3)),
});
const tileMaps = (world) => [...world.obstacles].filter(({ shape }) => shape === 'tiles');

/** Each gets the world, the dice, and two different agents. */
export const CHANGES = {
  add: (world, roll, _a, _b, options) => recruit(world, roll, options),
  remove: (world, _, a) => world.agents.length > 6 && world.remove(a),
  replace(world, roll, a, _, options) {
    world.remove(a);
    recruit(world, roll, options);
  },
  retune: (_, roll, a, _b, options) => a.configure(senses(roll, options)),
  defect: (_, roll, a) => a.configure({ team: roll.pick(TEAMS) }),
  teleport: (_, roll, a) => a.teleport(roll.place()),
  giveVelocity: (_, roll, a) => a.place(a.position, undefined, roll.vector(-3)),
  giveLight: (_, roll, a) => Object.assign(a, { light: roll.pick([undefined, 0.1, 0.9]) }),
  hit: (world, _, a, b) => world.hit({ victim: a, attacker: b }),
  sound: (world, roll, a) => world.sound({ position: roll.place(), maker: roll.pick([a, undefined]), tag: 'step' }),
  order: (_, roll, a, b) => Object.assign(a, { target: roll.pick([b, b, undefined]) }),
  remember: (_, roll, a, b) => a.remember(b, { position: roll.place(), source: roll.pick(['order', 'rumour']) }),
  forget: (_, roll, a) => a.forget(roll.pick(a.known)),
  restartAlarm: (_world, _roll, a) => a.restartAlarm(),
  ally: (world, roll) => world.teams.set(roll.pick(TEAMS), roll.pick(TEAMS), roll.pick(['friend', 'neutral', 'foe'])),
  build(world, roll, a) {
    const extras = { owner: roll.pick([null, null, { handle: a }]), data: roll.pick([undefined, 'crate', {}]) };
    addObstacle(world.obstacles, { ...roll.obstacle(), ...extras });
  },
  instance(world, roll) {
    const mesh = [...world.obstacles].find(({ shape }) => shape === 'mesh');
    if (mesh) world.obstacles.addInstance(mesh, { position: roll.place() });
  },
  move(world, roll) {
    const obstacle = roll.pick([...world.obstacles].filter(({ shape }) => shape !== 'tiles'));
    obstacle?.update(roll.placement(obstacle.shape, roll.place()));
  },
  handOver: (world, roll, a) => roll.pick([...world.obstacles])?.update({ owner: roll.pick([a, null]), passes: 0.3 }),
  demolish: (world, roll) => world.obstacles.size > 3 && world.obstacles.remove(roll.pick([...world.obstacles])),
  layTiles(world, roll) {
    const [map] = tileMaps(world);
    if (map) map.update(tiles(roll));
    else world.obstacles.addTiles(tiles(roll));
  },
  dig(world, roll) {
    for (const map of tileMaps(world)) {
      for (let i = 0; i < 12; i++) map.setSolid(roll.pick([0, 1, 2, 3]), roll.pick([0, 1, 2, 3]), roll.chance(0.5));
    }
  },
  dim: (world, roll) => Object.assign(world.lights, { ambient: roll.pick([0, 0.4, 1]) }),
  addLamp: (world, roll) => world.lights.add(lamp(roll)),
  moveLamp: (world, roll) => roll.pick([...world.lights])?.update(lamp(roll)),
  removeLamp: (world, roll) => world.lights.size > 0 && world.lights.remove(roll.pick([...world.lights])),
  addThing: (world, roll) => world.things.add({ ...thing(world, roll), expected: roll.pick([null, 'shut']) }),
  changeThing: (world, roll) => roll.pick([...world.things])?.update(thing(world, roll)),
  tell: (world, roll, a) => roll.pick([...world.things])?.tell(roll.pick([a, a.team])),
  removeThing: (world, roll) => world.things.size > 1 && world.things.remove(roll.pick([...world.things])),
};

/** A world, and the list that its events are written to. With `functions: false`, `explain` calls none of the game's. */
export function newGame(seed, options = {}) {
  const roll = dice(seed);
  const world = new World({ seed, raycast: options.raycast });
  for (let i = 0; i < (options.agents ?? 12); i++) recruit(world, roll, options);
  const { build, layTiles, addLamp, dim, addThing } = CHANGES;
  for (const change of [build, build, build, build, build, layTiles, addLamp, addLamp, dim, addThing, addThing]) {
    change(world, roll, roll.pick(world.agents));
  }
  const events = [];
  for (const name of EVENTS) world.on(name, (event) => events.push(`${world.time} ${name} ${asText(event)}`));
  return { world, events, options };
}

/** A few changes and, mostly, a step. What it does depends only on the seed and on what the world then holds. */
export function turn({ world, options }, seed) {
  const roll = dice(seed);
  const change = () => {
    const a = roll.pick(world.agents);
    roll.pick(Object.values(CHANGES))(world, roll, a, roll.pick(world.agents.filter((b) => b !== a)), options);
  };
  const movingShare = roll.pick([0, 0.1, 1, 1]);
  const stride = roll.pick([0.03, 1.5]);
  for (const agent of world.agents) {
    if (roll.chance(movingShare)) agent.place(roll.near(agent.position, stride), roll.near(agent.forward, stride / 3));
  }
  while (roll.chance(0.6)) change();
  if (roll.chance(0.9)) world.step(0.1);
  while (roll.chance(0.5)) change();
}

/** All that a snapshot holds, and answers that rest on what it does not: trees, caches and the game's functions. */
export function observe(world) {
  const roll = dice(1);
  const { agents } = world;
  const probes = Array.from({ length: 6 }, (_, i) => {
    const [from, to] = [roll.place(), roll.place()];
    const [agent, other] = [agents[i % agents.length], agents.at(-1 - (i % agents.length))];
    return [
      world.raycast(from, to, { includeTransparent: true }),
      world.raycast(agent.position, other.position, { ignore: agent }),
      world.lights.at(from),
      world.within(from, 12),
      agent.canSee(to),
      agent.explain(other),
      [...world.things].map((each) => agent.explain(each)),
    ];
  });
  return asText([saveWorld(world), probes, agents.map(({ light, suspicion, nearby }) => [light, suspicion, nearby])]);
}
