import { turnToward } from 'packhunt';
import { formatPercent } from '../../ui/format.js';
import { piece, pieceNamed } from '../pieces.js';
import type { Scene, Setup } from '../scene.js';
import { type Action, type Cast, perform, type Script } from '../script.js';
import { literal } from '../source-code.js';
import { inTurn } from './actions.js';
import { whyUnheard } from './hearing.js';
import { awarenessReading, explainSight, sourceReading } from './words.js';

/** In the world's steps. */
const STRIDE = 30;
const CRASH_AT = 15;

const footsteps = ({ values: { loudness } }: Setup): Action => ({
  code: [
    `const footstep = { position: thief.position, loudness: ${loudness}, tag: 'footstep', maker: thief };`,
    `if (step % ${STRIDE} === 0) world.sound(footstep);`,
  ],
  run({ world, agents: { thief } }, step) {
    if (step % STRIDE === 0) world.sound({ position: thief.position, loudness, tag: 'footstep', maker: thief });
  },
});

function crash({ pieces }: Setup): Action {
  const { x, z } = pieceNamed(pieces, 'vase');
  const sound = { position: { x, y: 1, z }, tag: 'crash', rank: 1 };
  return {
    code: [`if (step === ${CRASH_AT}) world.sound(${literal(sound)});`],
    run({ world }, step) {
      if (step === CRASH_AT) world.sound(sound);
    },
  };
}

const LOOK_ROUND: Action = {
  imports: ['turnToward'],
  code: [
    'const here = guard.position;',
    "const isCurious = guard.suspicion || guard.target || guard.noise?.tag === 'crash';",
    'const there = (isCurious && guard.noise?.position) || here;',
    'const toward = { x: there.x - here.x, y: 0, z: there.z - here.z };',
    'guard.place(here, turnToward(guard.forward, toward, 1.5));',
  ],
  run({ agents: { guard } }) {
    const here = guard.position;
    const isCurious = guard.suspicion || guard.target || guard.noise?.tag === 'crash';
    const there = (isCurious && guard.noise?.position) || here;
    guard.place(here, turnToward(guard.forward, { x: there.x - here.x, y: 0, z: there.z - here.z }, 1.5));
  },
};

function why(cast: Cast): string {
  const { agents, log, setup } = cast;
  const { guard, thief } = agents;
  const footfalls = log.filter(({ tag }) => tag === 'footstep');
  const sure = log.find(({ name }) => name === 'targetChanged');
  const count = footfalls.filter(({ time }) => !sure || time <= sure.time).length;
  const heard = `${count} footstep${count === 1 ? '' : 's'}`;
  const isInSight = ['noticing', 'seen'].includes(guard.explain(thief).reason);
  const distraction = guard.noise?.tag === 'crash' ? ' The crash outranks footsteps, and holds its attention.' : '';
  if (sure) {
    const sight = guard.sees(thief) ? 'It sees the thief.' : 'It does not see the thief.';
    return `The meter filled after ${sure.time.toFixed(1)} s and ${heard}. ${sight}${distraction}`;
  }
  const meter = `${guard.suspicion ? 'Suspicious' : 'Calm'}: the meter is at ${formatPercent(guard.awareness(thief))}`;
  if (count > 0) return `${meter} after ${heard}${isInSight ? ', and sight is adding to it' : ''}.${distraction}`;
  const reach = setup.values.range * setup.values.loudness;
  return `${meter}. ${whyUnheard(cast, reach)} ${explainSight(guard, thief)}${distraction}`;
}

const script: Script = {
  guard: ({ range, noticeVolume, blur, calmTime }) => ({
    sight: { range: 14, fov: 70, noticeTime: 3, calmTime },
    hearing: { range, noticeVolume, blur },
  }),
  beforeEachStep: (setup, { values } = setup) =>
    inTurn(footsteps(setup), values.vase ? crash(setup) : undefined, values.turns ? LOOK_ROUND : undefined),
  readings: ({ agents, agents: { guard, thief } }) => [
    ['Is the target', 'guard.target === thief', guard.target === thief],
    awarenessReading(agents),
    ['Suspicious', 'guard.suspicion !== undefined', guard.suspicion !== undefined],
    ['Noise', 'guard.noise?.tag', guard.noise?.tag],
    sourceReading(agents),
  ],
  why,
  notes: ({ agents: { guard, thief } }) => ({ guard: `${formatPercent(guard.awareness(thief))} aware` }),
};

export const SUSPICION: Scene = {
  id: 'suspicion',
  title: 'Suspicion',
  about:
    'The thief’s footsteps and the guard’s glimpses fill one meter. Past its first mark the guard wonders and turns. Only a full meter gives a target.',
  size: 30,
  pieces: [piece('guard', 2, 0), piece('thief', -5, 4), piece('vase', 8, -6), piece('wall', -4, -5, { yaw: -30 })],
  knobs: {
    loudness: { label: 'Loudness of a footstep', value: 0.6, range: [0.1, 2, 0.1] },
    range: { label: 'Hearing range', value: 18, range: [2, 30, 0.5], unit: 'm' },
    noticeVolume: { label: 'Volume that fills the meter', value: 1.5, range: [0.25, 4, 0.25] },
    calmTime: { label: 'Time to calm down', value: 6, range: [1, 12, 0.5], unit: 's' },
    blur: { label: 'Error in placing a sound', value: 0.2, range: [0, 0.6, 0.05] },
    turns: { label: 'Turn toward the noise', value: 1 },
    vase: { label: 'The vase falls, with a higher rank', value: 0 },
  },
  shares: ['passes', 'passesSound'],
  seconds: () => 8,
  shows: { clues: true },
  start: (setup) => perform(script, setup),
};
