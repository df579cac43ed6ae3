import { piece } from '../pieces.js';
import type { Scene } from '../scene.js';
import { perform, type Script } from '../script.js';
import { distanceBetween, metresAgainst, sourceReading } from './words.js';

const script: Script = {
  guard: ({ range, blocks }) => ({ proximity: { range, layers: blocks ? undefined : 0 } }),
  readings: ({ agents, agents: { guard, thief } }) => [
    ['Nearby', 'guard.nearby.includes(thief)', guard.nearby.includes(thief)],
    sourceReading(agents),
  ],
  why({
    world,
    agents: { guard, thief },
    setup: {
      values: { range },
    },
  }) {
    const away = distanceBetween(guard, thief);
    const blocker = world.raycast(guard.position, thief.position);
    const [gap, limit] = metresAgainst(away, range);
    const figures = `${gap} away, and the range is ${limit}`;
    if (guard.nearby.includes(thief)) {
      return `In range: ${figures}.${blocker ? ` It feels through the ${blocker.data}.` : ''}`;
    }
    return away > range || !blocker ? `Out of range: ${figures}.` : `In range, but blocked by the ${blocker.data}.`;
  },
};

export const RANGE: Scene = {
  id: 'range',
  title: 'Range',
  about:
    'A range sensor feels whoever is within a radius, all round. As an agent’s proximity, it catches a foe behind.',
  size: 30,
  pieces: [piece('guard', 0, 0), piece('thief', -5, 3), piece('wall', 4.5, -2)],
  knobs: {
    range: { label: 'Range', value: 8, range: [1, 15, 0.5], unit: 'm' },
    blocks: { label: 'Walls block it', value: 1 },
  },
  seconds: () => 0,
  shows: { line: 'distance' },
  start: (setup) => perform(script, setup),
};
