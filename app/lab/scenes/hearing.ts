import { piece } from '../pieces.js';
import type { Scene } from '../scene.js';
import { perform, type Script } from '../script.js';
import { distanceBetween, metres, sourceReading } from './words.js';

const script: Script = {
  guard: ({ range }) => ({ hearing: { range } }),
  opening: ({ loudness, hasMaker }) => ({
    code: [`world.sound({ position: thief.position, loudness: ${loudness}${hasMaker ? ', maker: thief' : ''} });`],
    run: ({ world, agents: { thief } }) =>
      world.sound({ position: thief.position, loudness, maker: hasMaker ? thief : undefined }),
  }),
  readings: ({ agents, agents: { guard } }) => [
    ['Heard', 'guard.noise !== undefined', guard.noise !== undefined],
    ['Volume', 'guard.noise?.volume.toFixed(2)', guard.noise?.volume.toFixed(2)],
    sourceReading(agents),
  ],
  why({ world, agents: { guard, thief }, values: { range, loudness, hasMaker } }) {
    const away = distanceBetween(guard, thief);
    const muffler = world.raycast(guard.position, thief.position, { includeTransparent: true })?.data;
    const figures = `${metres(away)} away, and in the open it carries ${metres(range * loudness)}`;
    if (guard.noise) {
      const through = muffler ? ` through the ${muffler}` : '';
      const volume = Math.round(100 * guard.noise.volume);
      return `Heard${through} at ${volume}% volume: ${figures}.${hasMaker ? '' : ' Who made it is unknown.'}`;
    }
    return away > range * loudness || !muffler ? `Too far: ${figures}.` : `Muffled by the ${muffler}: ${figures}.`;
  },
};

export const HEARING: Scene = {
  id: 'hearing',
  title: 'Hearing',
  about: 'The thief makes a sound. It carries as far as the range times its loudness, and each wall shortens that.',
  size: 30,
  pieces: [piece('guard', -2, 0), piece('thief', 5, 5), piece('wall', 2.5, -3), piece('cube', -7, -4)],
  knobs: {
    range: { label: 'Hearing range', value: 11, range: [2, 20, 0.5], unit: 'm' },
    loudness: { label: 'Loudness', value: 1, range: [0.1, 3, 0.1] },
    hasMaker: { label: 'The sound gives the thief away', value: 1 },
  },
  seconds: () => 0,
  shows: { line: 'distance' },
  start: (setup) => perform(script, setup),
};
