import type { Agent, Explanation } from 'packhunt';
import { piece } from '../pieces.js';
import type { Scene } from '../scene.js';
import { type Cast, perform, type Script } from '../script.js';
import { distanceBetween, explainSight, listed, metresAgainst } from './words.js';

const POSTS: [name: string, x: number, z: number, yaw: number][] = [
  ['ash', -7, 5, -60],
  ['birch', -5, -3, -150],
  ['cedar', 1, 7, 20],
  ['elm', 3, -6, 180],
  ['fir', 9, 4, 60],
  ['oak', 11, -9, 120],
];

const guardsOf = ({ agents }: Cast): Agent[] => POSTS.map(([name]) => agents[name]);

/** The library's reasons for not having told an ally, the most hopeful first. */
const EXCUSES: Partial<Record<NonNullable<Explanation['alert']>['reason'], string>> = {
  'in-flight': 'a signal is on its way',
  'too-slow': 'a signal would end on the way',
  waiting: 'the next signal is not due yet',
  'already-told': 'its signal came too late',
  silent: 'no signals are left',
  'too-many-hops': 'the news ran out of hops',
};

/** Why a guard who knows nothing has not been told: in short, and as the likeliest ally explains it. */
function excuseFor(cast: Cast, guard: Agent): { short: string; long: string } {
  const gap = (ally: Agent): number => distanceBetween(ally, guard);
  const knowing = guardsOf(cast)
    .filter((ally) => ally.target)
    .sort((a, b) => gap(a) - gap(b));
  const near = knowing.filter((ally) => gap(ally) <= cast.setup.values.range);
  const alerts = near.map((ally) => ({ ally, alert: ally.explain(guard).alert }));
  for (const [reason, short] of Object.entries(EXCUSES)) {
    const found = alerts.find(({ alert }) => alert?.reason === reason);
    if (found) return { short, long: `Not told by ${found.ally.data}. ${found.alert?.text}` };
  }
  const [away, range] = metresAgainst(gap(knowing[0]), cast.setup.values.range);
  return {
    short: 'nobody in range knows',
    long: `${knowing[0].data} is the nearest who knows, ${away} away, and signals reach ${range}.`,
  };
}

const script: Script = {
  guard: ({ range, interval, maxSignals, maxHops, signalSpeed }) => ({
    sight: { range: 7, fov: 70 },
    communicator: { range, interval, maxSignals, maxHops, signalSpeed },
  }),
  opening: () => ({ code: [`const guards = [${POSTS.map(([name]) => name).join(', ')}];`], run() {} }),
  readings(cast) {
    const guards = guardsOf(cast);
    const hops = guards.map((guard) => guard.recall(cast.agents.thief)?.hops ?? '-').join(' ');
    return [
      ['Alarm', 'guards.some((guard) => guard.target)', guards.some((guard) => guard.target)],
      ['Hops', "guards.map((guard) => guard.recall(thief)?.hops ?? '-').join(' ')", hops],
      ['Signals in flight', 'world.signals.length', cast.world.signals.length],
    ];
  },
  why(cast) {
    const { thief } = cast.agents;
    const guards = guardsOf(cast);
    const unaware = guards.filter((guard) => !guard.target);
    if (unaware.length === 0) return `All ${guards.length} guards know.`;
    if (unaware.length < guards.length) {
      const count = `Known to ${guards.length - unaware.length} of ${guards.length} guards`;
      const excuses = unaware.map((guard) => excuseFor(cast, guard).short);
      const sentences = [...new Set(excuses)].map((excuse) => {
        const names = unaware.filter((_, i) => excuses[i] === excuse).map(({ data }) => String(data));
        return `Not to ${listed(names)}: ${excuse}.`;
      });
      return `${count}. ${sentences.join(' ')}`;
    }
    const [nearest] = guards.sort((a, b) => distanceBetween(a, thief) - distanceBetween(b, thief));
    return `${nearest.data} is nearest. ${explainSight(nearest, thief)}`;
  },
  details(cast) {
    const guards = guardsOf(cast);
    const isKnown = guards.some((guard) => guard.target);
    return guards.map((guard) => {
      const hops = guard.recall(cast.agents.thief)?.hops;
      if (hops) return [String(guard.data), `Told, through ${hops} signal${hops > 1 ? 's' : ''}.`];
      return [
        String(guard.data),
        isKnown && !guard.target ? excuseFor(cast, guard).long : explainSight(guard, cast.agents.thief),
      ];
    });
  },
  notes({ agents }) {
    const noteOn = (guard: Agent): string => {
      const memory = guard.recall(agents.thief);
      return memory ? (memory.hops > 0 ? `hop ${memory.hops}` : 'sees') : '';
    };
    return Object.fromEntries(POSTS.map(([name]) => [name, noteOn(agents[name])]));
  },
};

export const COMMUNICATOR: Scene = {
  id: 'communicator',
  title: 'Communicator',
  about: 'A guard with a target signals one ally at a time. A signal carries the dated sighting, and counts its hops.',
  size: 30,
  pieces: [
    ...POSTS.map(([name, x, z, yaw]) => piece('guard', x, z, { name, yaw })),
    piece('thief', -11.5, 8.5),
    piece('cube', -11, -1),
  ],
  knobs: {
    range: { label: 'Range', value: 10, range: [2, 30, 0.5], unit: 'm' },
    interval: { label: 'Between signals', value: 2, range: [0.25, 4, 0.25], unit: 's' },
    maxSignals: { label: 'Most signals', value: 3, range: [0, 5, 1] },
    maxHops: { label: 'Most hops', value: 2, range: [1, 5, 1] },
    signalSpeed: { label: 'Signal speed', value: 6, range: [2, 40, 1], unit: 'm/s' },
  },
  seconds: () => 8,
  shows: {},
  start: (setup) => perform(script, setup),
};
