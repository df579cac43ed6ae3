import { type Creature, DEFAULT_STEERING } from '../../src/creatures/species.js';
import { readGenotypeRows } from './reference.js';

/** The slowest that counts as walking, m/s. */
export const WALKING_SPEED = 0.25;

/** The bend muscle and smoothing that the original Framsbots gives its two creatures. */
const STEERING = { 'framsbots/4-legs': { bend: 8, smoothing: 0 }, 'framsbots/worm': { bend: 3, smoothing: 9 } };

/** The creatures that the physics is fitted to: the two of Framsbots, and the 56 of walking.gen. */
export function readPublishedCreatures(folder: string): { steered: Creature[]; walkers: Creature[] } {
  const all = readGenotypeRows(folder).map(({ id, genotype }) => ({ name: id, genotype, ...DEFAULT_STEERING }));
  return {
    steered: Object.entries(STEERING).flatMap(([id, steering]) =>
      all.filter(({ name }) => name === id).map((creature) => ({ ...creature, ...steering })),
    ),
    walkers: all.filter(({ name }) => name.startsWith('walking/')),
  };
}
