import type { Thing, ThingExplanation, ThingOptions } from 'packhunt';
import { addObstacle, leafOf, obstacleCode, piece, pieceNamed } from '../pieces.js';
import type { Scene, Setup } from '../scene.js';
import { type Action, type Cast, perform, type Script } from '../script.js';
import { literal } from '../source-code.js';
import { inTurn, lighting } from './actions.js';
import { theOnes } from './words.js';

const GUARDS = ['ash', 'birch'];

function traces({ pieces, values }: Setup): Action {
  const [body, door, lamp] = ['body', 'door', 'lamp'].map((name) => pieceNamed(pieces, name));
  const leaf = leafOf(door, values.door > 0);
  const at = ({ x, z }: typeof leaf, y: number) => ({ position: { x, y, z }, noticeTime: values.noticeTime });
  const things: ThingOptions[] = [
    { tag: 'body', ...at(body, 0.3), state: 'dead', expected: null },
    { tag: 'door', ...at(leaf, 1), state: values.door ? 'open' : 'shut', expected: 'shut' },
    { tag: 'lamp', ...at(lamp, lamp.height), state: values.lamp ? 'lit' : 'out', expected: 'lit', light: 1 },
  ];
  return {
    code: [
      `const leaf = ${obstacleCode(leaf)}`,
      ...things.map((thing) => `const ${thing.tag} = world.things.add(${literal(thing)});`),
      'door.update({ obstacle: leaf });',
      'const reports = [];',
      "world.on('reported', ({ thing }) => reports.push(thing.tag));",
    ],
    run({ world }) {
      const obstacle = addObstacle(world, leaf);
      for (const thing of things) world.things.add({ ...thing, obstacle: thing.tag === 'door' ? obstacle : null });
    },
  };
}

const LOOK_ROUND: Action = {
  code: ['const { x, z } = ash.forward;', 'ash.place(ash.position, { x: x + 0.012 * z, y: 0, z: z - 0.012 * x });'],
  run({ agents: { ash } }) {
    const { x, z } = ash.forward;
    ash.place(ash.position, { x: x + 0.012 * z, y: 0, z: z - 0.012 * x });
  },
};

const reportsIn = ({ log }: Cast): string[] =>
  log.flatMap(({ name, tag }) => (name === 'reported' && tag ? [tag] : []));

const knowersOf = ({ agents }: Cast, thing: Thing): string[] =>
  GUARDS.filter((name) => thing.stateKnownTo(agents[name]) === thing.state).map((name) => String(agents[name].data));

const isAmiss = (thing: Thing): boolean => thing.state !== thing.options.expected;

/** By the library's reasons, from the worst view of a thing to the best that still misses it. */
const MISSES: [ThingExplanation['reason'], string][] = [
  ['out-of-view', 'was never in view'],
  ['out-of-range', 'was out of range'],
  ['too-dark', 'was too dark'],
  ['blocked', 'was hidden'],
  ['too-faint', 'was too faint'],
  ['noticing', 'was not in sight for long enough'],
];
const STEPS_BETWEEN_LOOKS = 6;

/** The best view that anyone has had of each thing. A guard who looks round has since turned away from the cause. */
class BestViews implements Action {
  readonly code = [];
  private readonly ranks = new Map<Thing, number>();

  run({ world, agents }: Cast, step: number): void {
    if (step % STEPS_BETWEEN_LOOKS !== 0) return;
    for (const thing of world.things) {
      const reasons = GUARDS.map((name) => agents[name].explain(thing).reason);
      const rank = MISSES.findLastIndex(([reason]) => reasons.includes(reason));
      this.ranks.set(thing, Math.max(rank, this.ranks.get(thing) ?? 0));
    }
  }

  whyMissed(thing: Thing): string {
    return `The ${thing.tag} ${MISSES[this.ranks.get(thing) ?? 0][1]}.`;
  }
}

const scriptWith = (views: BestViews): Script => ({
  guard: ({ range, signals }) => ({
    sight: { range, fov: 90 },
    communicator: signals ? { range: 18, signalSpeed: 10 } : undefined,
  }),
  opening: (setup) => inTurn(lighting(setup), traces(setup)),
  beforeEachStep: ({ values }) => inTurn(values.turns ? LOOK_ROUND : undefined, views),
  readings(cast) {
    const reports = reportsIn(cast);
    const beliefs = [...cast.world.things].map((thing) => String(thing.stateKnownTo(cast.agents.birch))).join(' ');
    return [
      ['Alarm', 'reports.length > 0', reports.length > 0],
      ['Reports', "reports.join(' ')", reports.join(' ')],
      ['Birch believes', "[body, door, lamp].map((thing) => String(thing.stateKnownTo(birch))).join(' ')", beliefs],
    ];
  },
  why(cast) {
    const reports = reportsIn(cast);
    const missed = [...cast.world.things].filter((thing) => isAmiss(thing) && !reports.includes(thing.tag as string));
    const found = reports.length > 0 ? [`The team has reported ${theOnes(reports)}.`] : [];
    return [...found, ...missed.map((thing) => views.whyMissed(thing))].join(' ');
  },
  details: ({ world, agents }) =>
    [...world.things].flatMap((thing) =>
      GUARDS.map((name): [string, string] => [
        `${agents[name].data}, of the ${thing.tag}`,
        agents[name].explain(thing).text,
      ]),
    ),
  notes: (cast) =>
    Object.fromEntries(
      [...cast.world.things].filter(isAmiss).map((thing) => {
        const knowers = knowersOf(cast, thing);
        return [thing.tag, knowers.length > 1 ? 'both know' : knowers.map((name) => `${name} knows`).join('')];
      }),
    ),
});

export const THINGS: Scene = {
  id: 'things',
  title: 'Things',
  about:
    'The thief has left traces. A guard notices a thing that is not as it last knew, its team reports that once, and signals carry the news.',
  size: 30,
  pieces: [
    piece('guard', 0, 1, { name: 'ash', yaw: -60 }),
    piece('guard', -11, -9, { name: 'birch', yaw: -120 }),
    piece('body', 1, 9),
    piece('door', 8, 3, { yaw: 10 }),
    piece('lamp', 0, -6),
    piece('cube', 8.5, -7),
    piece('thief', 12.5, -11.5),
  ],
  knobs: {
    door: { label: 'The door is open', value: 1 },
    lamp: { label: 'The lamp is lit', value: 0 },
    turns: { label: 'Ash looks round', value: 1 },
    signals: { label: 'The guards signal each other', value: 1 },
    range: { label: 'Sight range', value: 11, range: [2, 20, 0.5], unit: 'm' },
    noticeTime: { label: 'Notice time', value: 0.5, range: [0, 3, 0.25], unit: 's' },
    ambient: { label: 'Ambient light', value: 1, range: [0, 1, 0.05] },
  },
  seconds: () => 8,
  shows: {},
  start: (setup) => perform(scriptWith(new BestViews()), setup),
};
