import { formatPercent } from '../../ui/format.js';
import { piece, pieceNamed, poseOf } from '../pieces.js';
import { type Scene, type Setup, STEPS_PER_SECOND } from '../scene.js';
import { type Action, type Cast, perform, type Script } from '../script.js';
import { awarenessReading, explainSight, listed, sightReadings } from './words.js';

const ZONE_NAMES = ['the long zone', 'the wide zone'];
/** To either side of where the thief was put, m. */
const SWING = 1.5;

function pacing({ pieces, values: { paces } }: Setup): Action | undefined {
  const { x, y, z } = poseOf(pieceNamed(pieces, 'thief')).position;
  if (!paces) return undefined;
  return {
    code: [`thief.place({ x: ${x}, y: ${y}, z: ${z} + ${SWING} * Math.sin((2 * step) / ${STEPS_PER_SECOND}) });`],
    run: ({ agents: { thief } }, step) => thief.place({ x, y, z: z + SWING * Math.sin((2 * step) / STEPS_PER_SECOND) }),
  };
}

const spottingsIn = ({ log }: Cast) => log.filter(({ name }) => name === 'spotted');

/** The notice time is the least that a still thief takes, which is not what its name suggests. */
function whyLater({ agents: { guard, thief }, setup: { values } }: Cast, seconds: number): string {
  const { zones } = guard.explain(thief);
  const least = Math.min(...zones.map((zone) => [values.noticeTime, values.wideNoticeTime][zone]));
  return seconds > least + 0.1 ? ` It takes ${least} s only up close, dead ahead and in full view.` : '';
}

const script: Script = {
  guard: ({ range, noticeTime, wideRange, wideFov, wideNoticeTime, paces, motionGain, loseTime }) => ({
    sight: {
      range,
      fov: 40,
      noticeTime,
      zones: [{ range: wideRange, fov: wideFov, noticeTime: wideNoticeTime }],
      ...(paces ? { motionGain, loseTime } : {}),
    },
  }),
  opening: () => ({ code: ['let spottings = 0;', "world.on('spotted', () => spottings++);"], run() {} }),
  beforeEachStep: pacing,
  readings: (cast, { agents, agents: { guard, thief } } = cast) => [
    ...sightReadings(agents),
    ['Zones', "guard.explain(thief).zones.join(' ')", guard.explain(thief).zones.join(' ')],
    awarenessReading(agents),
    ['Times spotted', 'spottings', spottingsIn(cast).length],
  ],
  why(cast) {
    const { guard, thief } = cast.agents;
    const zones = guard.explain(thief).zones.map((zone) => ZONE_NAMES[zone]);
    const [first, ...others] = spottingsIn(cast);
    const again = others.length > 0 ? `, and ${others.length + 1} times in all` : '';
    return [
      explainSight(guard, thief),
      ...(zones.length > 0 ? [`It is in ${listed(zones)}.`] : []),
      ...(first ? [`Spotted after ${first.time.toFixed(1)} s${again}.${whyLater(cast, first.time)}`] : []),
    ].join(' ');
  },
  notes: ({ agents: { guard, thief } }) => ({ guard: `${formatPercent(guard.awareness(thief))} aware` }),
};

export const ZONES: Scene = {
  id: 'zones',
  title: 'Zones',
  about:
    'A long, narrow cone notices slowly, and a short, wide one quickly. Movement catches the eye, and a lose time bridges a moment behind a post.',
  size: 30,
  pieces: [
    piece('guard', -10, 0),
    piece('thief', 6, 2),
    piece('pillar', 0, 0.4, { label: 'Post', name: 'post', width: 0.5 }),
  ],
  knobs: {
    range: { label: 'Long zone: range', value: 22, range: [2, 30, 0.5], unit: 'm' },
    noticeTime: { label: 'Long zone: notice time', value: 2, range: [0, 4, 0.25], unit: 's' },
    wideRange: { label: 'Wide zone: range', value: 8, range: [1, 20, 0.5], unit: 'm' },
    wideFov: { label: 'Wide zone: opening', value: 170, range: [40, 360, 10], unit: '°' },
    wideNoticeTime: { label: 'Wide zone: notice time', value: 0.5, range: [0, 4, 0.25], unit: 's' },
    paces: { label: 'The thief paces to and fro', value: 0 },
    motionGain: { label: 'Gain for each m/s', value: 0.5, range: [0, 2, 0.1], needs: 'paces' },
    loseTime: { label: 'Lose time', value: 0, range: [0, 2, 0.1], unit: 's', needs: 'paces' },
  },
  seconds: () => 6,
  shows: {},
  start: (setup) => perform(script, setup),
};
