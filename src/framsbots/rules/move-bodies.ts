import type { Arena } from '../arena.js';

/** Brains think, muscles pull, and the physics takes a step. */
export const moveBodies = ({ habitat }: Arena): void => habitat.step();
