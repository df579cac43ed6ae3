import { World } from 'packhunt';
import { addObstacle, isObstacle, type Piece, piece } from '../pieces.js';
import type { Scene } from '../scene.js';
import { type Cast, perform, type Script } from '../script.js';
import { distanceBetween, metresAgainst, sourceReading, theOnes } from './words.js';

/** Every piece on the straight line that takes some of the sound. */
function mufflersIn({ setup, agents: { guard, thief } }: Cast): string[] {
  const isOnTheLine = (piece: Piece): boolean => {
    const alone = new World();
    addObstacle(alone, piece);
    return alone.raycast(guard.position, thief.position, { includeTransparent: true }) !== undefined;
  };
  return setup.pieces
    .filter((piece) => isObstacle(piece) && piece.passesSound < 1 && isOnTheLine(piece))
    .map(({ name }) => name);
}

function figuresOf({ agents: { guard, thief } }: Cast, reach: number): string {
  const [away, limit] = metresAgainst(distanceBetween(guard, thief), reach);
  return `${away} away, and in the open it carries ${limit}`;
}

/** For a sound of the thief's that would carry `reach` metres in the open. */
export function whyUnheard(cast: Cast, reach: number): string {
  const mufflers = distanceBetween(cast.agents.guard, cast.agents.thief) > reach ? [] : mufflersIn(cast);
  return `${mufflers.length > 0 ? `Muffled by ${theOnes(mufflers)}` : 'Too far'}: ${figuresOf(cast, reach)}.`;
}

const script: Script = {
  guard: ({ range }) => ({ hearing: { range } }),
  opening: ({ values: { loudness, hasMaker } }) => ({
    code: [`world.sound({ position: thief.position, loudness: ${loudness}${hasMaker ? ', maker: thief' : ''} });`],
    run: ({ world, agents: { thief } }) =>
      world.sound({ position: thief.position, loudness, maker: hasMaker ? thief : undefined }),
  }),
  readings: ({ agents, agents: { guard } }) => [
    ['Heard', 'guard.noise !== undefined', guard.noise !== undefined],
    ['Volume', 'guard.noise?.volume.toFixed(2)', guard.noise?.volume.toFixed(2)],
    sourceReading(agents),
  ],
  why(cast) {
    const { range, loudness, hasMaker } = cast.setup.values;
    const { noise } = cast.agents.guard;
    if (!noise) return whyUnheard(cast, range * loudness);
    const mufflers = mufflersIn(cast);
    const through = mufflers.length > 0 ? ` through ${theOnes(mufflers)}` : '';
    const volume = Math.round(100 * noise.volume) || 'under 1';
    const maker = hasMaker ? '' : ' Who made it is unknown.';
    return `Heard${through} at ${volume}% volume: ${figuresOf(cast, range * loudness)}.${maker}`;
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
  shares: ['passesSound'],
  seconds: () => 0,
  shows: { line: 'distance' },
  start: (setup) => perform(script, setup),
};
