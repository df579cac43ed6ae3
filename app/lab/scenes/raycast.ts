import { piece } from '../pieces.js';
import type { Scene } from '../scene.js';
import { perform, type Script } from '../script.js';
import { explainSight, shareReading, sightReadings } from './words.js';

const FEET_CHEST_AND_HEAD = [-0.8, 0, 0.7].map((y) => ({ x: 0, y, z: 0 }));

const script: Script = {
  guard: ({ eye, minExposure }) => ({ sight: { range: 45, fov: 360, eye: { x: 0, y: eye, z: 0 }, minExposure } }),
  thief: ({ hasPoints, visibility }) => ({
    body: hasPoints ? { points: FEET_CHEST_AND_HEAD } : undefined,
    visibility: visibility < 1 ? visibility : undefined,
  }),
  readings: ({ agents, agents: { guard, thief } }) => [
    ...sightReadings(agents),
    shareReading('Exposure', 'guard.explain(thief).exposure', guard.explain(thief).exposure),
    ['In the way', 'guard.explain(thief).blocker?.data', guard.explain(thief).blocker?.data],
  ],
  why: ({ agents: { guard, thief } }) => explainSight(guard, thief),
};

export const RAYCAST: Scene = {
  id: 'raycast',
  title: 'Raycast',
  about: 'Rays run from the eye to points on the body. A low wall stops some, smoke dims them, and glass lets them by.',
  size: 30,
  pieces: [
    piece('guard', -9, 0),
    piece('thief', 8, 4),
    piece('cube', 0, -1.5),
    piece('wall', -1, 8, { label: 'Low wall', height: 1.2, yaw: 30 }),
    piece('smoke', -3, -8),
    piece('glass', -9, 7, { yaw: 90 }),
    piece('pillar', -11, -7),
  ],
  knobs: {
    eye: { label: 'Eye above the centre', value: 0.7, range: [-0.8, 3, 0.1], unit: 'm' },
    hasPoints: { label: 'Look at feet, chest and head', value: 1 },
    minExposure: { label: 'Least exposure', value: 0.1, range: [0.05, 1, 0.05] },
    visibility: { label: 'Light on the thief', value: 1, range: [0, 1, 0.05] },
  },
  seconds: () => 0,
  shows: {},
  start: (setup) => perform(script, setup),
};
