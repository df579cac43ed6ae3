import type { Agent } from 'packhunt';
import { piece } from '../pieces.js';
import type { Scene } from '../scene.js';
import { type Cast, perform, type Script } from '../script.js';
import { distanceBetween, explainSight } from './words.js';

const POSTS: [name: string, x: number, z: number, yaw: number][] = [
  ['ash', -7, 5, -60],
  ['birch', -5, -3, -150],
  ['cedar', 1, 7, 20],
  ['elm', 3, -6, 180],
  ['fir', 9, 4, 60],
  ['oak', 11, -9, 120],
];

const guardsOf = ({ agents }: Cast): Agent[] => POSTS.map(([name]) => agents[name]);

/** Why a guard who knows nothing has not been told. */
function excuse(cast: Cast, guard: Agent): string {
  const { world, agents, values } = cast;
  const near = guardsOf(cast).filter((ally) => ally.target && distanceBetween(ally, guard) <= values.range);
  if (world.signals.some(({ to }) => to === guard)) return 'a signal is on its way';
  if (near.length === 0) return 'nobody in range knows';
  if (near.every((ally) => (ally.recall(agents.thief)?.hops ?? 0) >= values.maxHops)) return 'the news ran out of hops';
  return 'those in range are between signals, or have sent their last';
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
      return `${count}. Not to ${unaware[0].data}: ${excuse(cast, unaware[0])}.`;
    }
    const [nearest] = guards.sort((a, b) => distanceBetween(a, thief) - distanceBetween(b, thief));
    return `${nearest.data} is nearest. ${explainSight(nearest, thief)}`;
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
