// Scenes that a library can get badly wrong. Each is timed against a plain twin, or against linear growth.
import type { AgentChanges } from 'packhunt';
import { SIGHT } from './city.js';
import {
  addAndRemoveBox,
  building,
  type Crowd,
  crowd,
  groups,
  inLine,
  lattice,
  openGround,
  pairAmongBoxes,
  rescaled,
  scattered,
  shifted,
} from './cliff-scenes.js';
import type { Ours } from './ours.js';
import { SCENES } from './scenes.js';
import { type Row, timeOf, times, whole } from './text.js';
import { inTurns, type Job } from './timing.js';

interface Cliff {
  title: string;
  /** What it is set against. */
  twin: string;
  /** Agents, or boxes. */
  size: number;
  /** The cliff, then its twin. */
  make(size: number): Job[];
  /** How many of the twin's runs are as much work as one of the cliff's. */
  factor?: number;
  /** For those whose one run is a long job. */
  mostRounds?: number;
}

const twins = (title: string, twin: string, cliff: Crowd, plain: Crowd = {}): Cliff => ({
  title,
  twin,
  size: 10_000,
  make: (size) => [crowd(size, cliff), crowd(size, plain)],
});

const growth = (title: string, size: number, make: (size: number) => Job): Cliff => ({
  title,
  twin: 'Ten times a tenth as many',
  size,
  make: (count) => [make(count), make(Math.ceil(count / 10))],
  factor: 10,
});

const amongBoxes = (title: string, twin: string, make: (boxes: number) => Job[]): Cliff => ({
  title,
  twin,
  size: 100_000,
  make,
});

const all = (settings: AgentChanges): Crowd => ({ settings: () => settings });
const first = (odd: AgentChanges, rest: AgentChanges = {}): Crowd => ({ settings: (i) => (i ? rest : odd) });

const FAR_SIGHT = { sight: { ...SIGHT, range: 1000 } };
const FEELER = { sight: null, proximity: { range: 5 } };
const LISTENER = { hearing: {} };
const METER = { sight: { ...SIGHT, noticeTime: 0.5 } };
const BLIND = { sight: null };
const PLAIN = 'The plain city';

const sounds: Crowd['each'] = ({ world, agents }, _, { actors }) => {
  for (let i = 0; i < agents.length; i += 10) world.sound({ position: actors[i].position, maker: agents[i] });
};

const configureAll = ({ agents }: Ours, tick: number): void => {
  for (const agent of agents)
    agent.configure({ sight: { range: 30 - (tick % 2) / 100 }, visibility: 1 - (tick % 2) / 4 });
};

const replaceTenth = ({ world, agents, optionsOf }: Ours, tick: number): void => {
  for (let i = tick % 10; i < agents.length; i += 10) {
    world.remove(agents[i]);
    agents[i] = world.add(optionsOf(i));
  }
};

const replacing = (title: string, settings: AgentChanges): Cliff =>
  twins(
    `Replacing a tenth of the agents, with ${title}`,
    'Plain ones',
    { ...all(settings), each: replaceTenth },
    { each: replaceTenth },
  );

/** A query by each agent and its move: turn about, or with all the queries first. */
function queries(title: string, ask: (ours: Ours, index: number) => unknown, settings: AgentChanges = {}): Cliff {
  const each =
    (movesBetween: boolean): Crowd['each'] =>
    (ours, _, { actors }) => {
      for (let i = 0; i < actors.length; i++) {
        ask(ours, i);
        if (movesBetween) ours.agents[i].place(actors[i].position);
      }
    };
  return twins(
    `${title} then \`place\`, for each agent`,
    'The queries first',
    { ...all(settings), each: each(true) },
    { ...all(settings), each: each(false) },
  );
}

const watcher = (settings: AgentChanges, each?: Crowd['each']) => (size: number) =>
  crowd(size, { ...first(settings, BLIND), scene: (agents) => alone(agents), each });

/** Open ground on which the first actor is the foe of all the rest. */
function alone(agents: number) {
  const scene = openGround(agents);
  for (const [i, actor] of scene.actors.entries()) actor.team = i ? 'red' : 'blue';
  return scene;
}

const SEES_ALL = { range: 1e5, fov: 360 };

export const CLIFFS: Record<string, Cliff> = {
  within: queries('`within`', ({ world, agents }, i) => world.within(agents[i].position, 5)),
  'raycast-bodies': queries(
    'Among bodies, `raycast`',
    ({ world, agents }, i) => {
      const { x, y, z } = agents[i].position;
      return world.raycast({ x, y, z }, { x: x + 10, y, z }, { ignore: agents[i] });
    },
    { body: { radius: 0.4 } },
  ),
  'far-ear': twins(
    'A sound for every ten agents, and one who hears 2,000 m',
    'Without that one',
    { ...first({ hearing: { range: 2000 } }, LISTENER), each: sounds },
    { ...all(LISTENER), each: sounds },
  ),
  'loud-sound': twins(
    'The same sounds, and one a hundred times as loud',
    'Without that one',
    {
      ...all(LISTENER),
      each(ours, tick, scene) {
        sounds(ours, tick, scene);
        ours.world.sound({ position: scene.actors[0].position, loudness: 100 });
      },
    },
    { ...all(LISTENER), each: sounds },
  ),
  'far-eye': twins(
    'One with 1,000 m of sight, among agents with only proximity',
    'Without that one',
    first(FAR_SIGHT, FEELER),
    all(FEELER),
  ),
  'far-feeler': twins('One with 1,000 m of proximity', PLAIN, first({ proximity: { range: 1000 } })),
  'far-caller': twins(
    'One who signals 2,000 m, among communicators',
    'Without that one',
    first({ communicator: { range: 2000 } }, { communicator: {} }),
    all({ communicator: {} }),
  ),
  prime: {
    title: 'An exact head count, the first far-sighted',
    twin: 'One more',
    size: 7919,
    make: (size) => [crowd(size, first(FAR_SIGHT)), crowd(size + 1, first(FAR_SIGHT))],
  },
  kilometres: twins('The city in kilometres', PLAIN, {
    scene: rescaled(1e-3),
    ...all({ sight: { ...SIGHT, range: SIGHT.range * 1e-3 } }),
  }),
  millimetres: twins('The city in millimetres', PLAIN, {
    scene: rescaled(1e3),
    ...all({ sight: { ...SIGHT, range: SIGHT.range * 1e3 } }),
  }),
  'far-off': twins('The city 100,000 km from the origin', PLAIN, { scene: rescaled(1, 1e8) }),
  stray: twins('One agent 100,000 km from the rest', PLAIN, {
    scene: (agents) =>
      shifted(SCENES.city.make(agents), (position, i) => {
        if (i === 0) position.x = position.z = 1e8;
      }),
  }),
  'stray-box': twins('One box 100,000 km from the rest', PLAIN, {
    setUp: ({ world }) => world.obstacles.addBox({ center: { x: 1e8, y: 0, z: 1e8 }, size: { x: 1, y: 1, z: 1 } }),
  }),
  ground: twins('One box, 1,000 km wide, as the ground', PLAIN, {
    setUp: ({ world }) => world.obstacles.addBox({ center: { x: 0, y: -1, z: 0 }, size: { x: 1e6, y: 2, z: 1e6 } }),
  }),
  groups: twins('Groups of four, 7,680 m apart', '100 m apart', { scene: lattice(7680) }, { scene: lattice(100) }),
  'groups-binary': twins(
    'Groups of four, 8,192 m apart',
    '100 m apart',
    { scene: lattice(8192) },
    { scene: lattice(100) },
  ),
  tower: twins(
    'Groups of four, one above another',
    'Side by side',
    { scene: groups((group) => [0, 100 * group, 0]) },
    { scene: lattice(100) },
  ),
  road: twins(
    'Groups of four, along one diagonal road',
    'Side by side',
    { scene: groups((group) => [70 * group, 0, 70 * group]) },
    { scene: lattice(100) },
  ),
  'replace-meters': replacing('`noticeTime`', METER),
  'replace-proximity': replacing('`proximity`', { proximity: { range: 5 } }),
  'replace-communicators': replacing('communicators', { communicator: {} }),
  'sees-all': growth('One agent who sees all the rest', 30_000, watcher({ sight: SEES_ALL })),
  'notices-all': growth(
    'One agent with a meter for all the rest',
    30_000,
    watcher({ sight: { ...SEES_ALL, noticeTime: 1000 } }),
  ),
  'feels-all': growth('One agent who feels all the rest', 30_000, watcher({ sight: null, proximity: { range: 1e5 } })),
  'sees-replaced': growth(
    'One agent who sees all the rest, as a tenth are replaced',
    30_000,
    watcher({ sight: SEES_ALL }, (ours, tick) => replaceTenth(ours, 1 + (tick % 9))),
  ),
  'seen-by-all': growth('One agent whom all the rest see', 30_000, (size) =>
    crowd(size, { ...first(BLIND, { sight: SEES_ALL }), scene: alone }),
  ),
  'one-body': amongBoxes('Two agents among boxes, one with a `body.radius`', 'With none', (boxes) => [
    pairAmongBoxes(boxes, { body: { radius: 0.4 } }),
    pairAmongBoxes(boxes),
  ]),
  'box-comes-and-goes': amongBoxes(
    'Two agents among boxes, one added and removed in every step',
    'Among a hundredth as many',
    (boxes) => [boxes, Math.ceil(boxes / 100)].map((count) => pairAmongBoxes(count, {}, addAndRemoveBox)),
  ),
  'box-line': {
    ...growth('Adding a box a step along a line: the whole job', 100_000, (boxes) => building(boxes, inLine, 'all')),
    mostRounds: 1,
  },
  'box-line-hitch': {
    ...amongBoxes('The same: its longest step', 'Scattered boxes', (boxes) =>
      [inLine, scattered].map((placeOf) => building(boxes, placeOf, 'longest')),
    ),
    mostRounds: 1,
  },
  bodies: twins('Every agent with a `body.radius`', PLAIN, all({ body: { radius: 0.4, height: 1.8 } })),
  smoke: twins('One see-through obstacle', PLAIN, {
    setUp: ({ world }) => world.obstacles.addSphere({ center: { x: 50, y: 1, z: 50 }, radius: 5, passes: 0.5 }),
  }),
  layers: twins('Every agent with its own sight layers', PLAIN, {
    settings: (i) => ({ sight: { ...SIGHT, layers: 1 + 2 * i } }),
  }),
  window: twins('Every agent with a `verticalFov`', PLAIN, all({ sight: { ...SIGHT, verticalFov: 60 } })),
  'teams-set': twins('`teams.set` in every step', PLAIN, {
    each: ({ world }, tick) => world.teams.set('red', 'green', tick % 2 ? 'friend' : 'neutral'),
  }),
  'many-teams': twins(
    'Every agent in a team of its own',
    'Two teams that detect friends too',
    { settings: (i) => ({ team: `team ${i}` }) },
    all({ sight: { ...SIGHT, detects: ['foe', 'friend'] } }),
  ),
  'configure-one': twins('One `configure` in every step', PLAIN, {
    each: ({ agents }, tick) => agents[tick % agents.length].configure({ sight: { range: 29 + (tick % 2) } }),
  }),
  'configure-all': twins('The step after every agent has been configured', PLAIN, { before: configureAll }),
  'configure-calls': growth('The same, with the calls of `configure`', 10_000, (size) =>
    crowd(size, { each: configureAll }),
  ),
  turncoat: twins('One agent who changes team in every step', PLAIN, {
    each: ({ agents }, tick) => agents[0].configure({ team: tick % 2 ? 'red' : 'blue' }),
  }),
};

export function cliffRow(
  { title, twin, size: usual, make, factor = 1, mostRounds = Infinity }: Cliff,
  rounds: number,
  size = usual,
): Row {
  const [cliff, plain] = inTurns(make(size), Math.min(rounds, mostRounds));
  const fair = { ...plain, median: factor * plain.median };
  return [title, whole(size), timeOf(cliff), twin, timeOf(fair), times(cliff.median / fair.median)];
}
