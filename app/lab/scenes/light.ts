import { World } from 'packhunt';
import { formatPercent } from '../../ui/format.js';
import { piece } from '../pieces.js';
import type { Scene } from '../scene.js';
import { type Cast, perform, type Script } from '../script.js';
import { lighting } from './actions.js';
import { explainSight, shareReading, sightReadings, theOnes } from './words.js';

/** What stands between the thief and each lamp that would light it in the open. */
function shadowsOn({ world, agents: { thief } }: Cast): unknown[] {
  return [...world.lights].flatMap(({ options }) => {
    const open = new World();
    open.lights.ambient = 0;
    open.lights.add(options);
    const blocker = world.raycast(options.position, thief.position, { includeTransparent: true });
    return blocker && blocker.obstacle?.options.passes !== 1 && open.lights.at(thief.position) > 0
      ? [blocker.data]
      : [];
  });
}

const script: Script = {
  guard: ({ range, darkRange }) => ({ sight: { range, fov: 100, darkRange } }),
  opening: lighting,
  readings: ({ agents }) => [...sightReadings(agents), shareReading('Light', 'thief.light', agents.thief.light)],
  why(cast) {
    const { guard, thief } = cast.agents;
    const shadows = guard.explain(thief).reason === 'too-dark' ? shadowsOn(cast) : [];
    return explainSight(guard, thief) + (shadows.length > 0 ? ` It is in the shadow of ${theOnes(shadows)}.` : '');
  },
  notes: ({ agents: { thief } }) => ({ thief: `${formatPercent(thief.light)} lit` }),
};

export const LIGHT: Scene = {
  id: 'light',
  title: 'Light',
  about:
    'Sight reaches as far as the light on the thief allows, and walls cast shadows. The guard would see a thief on any red patch.',
  size: 30,
  pieces: [
    piece('guard', -10, 1),
    piece('thief', -2, 4.5),
    piece('lamp', 2, 2),
    piece('spotlight', -9, -9, { yaw: 75 }),
    piece('cube', 4, 7),
  ],
  knobs: {
    ambient: { label: 'Ambient light', value: 0.05, range: [0, 1, 0.05] },
    lamp: { label: 'The lamp is lit', value: 1 },
    spotlight: { label: 'The spotlight is lit', value: 1 },
    angle: { label: 'Opening of its beam', value: 45, range: [10, 120, 5], unit: '°', needs: 'spotlight' },
    range: { label: 'Sight range', value: 22, range: [2, 30, 0.5], unit: 'm' },
    darkRange: { label: 'Range in the dark', value: 2, range: [0, 30, 0.5], unit: 'm' },
  },
  seconds: () => 0,
  shows: {},
  start: (setup) => perform(script, setup),
};
