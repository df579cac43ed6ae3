import type { Vector } from '@packhunt/core/math';
import type { Spot } from '../../creatures/ground.js';
import type { Arena } from '../arena.js';

/** The point at the height of eyes and ears over a spot. It does not bob with a gait, so cover is what it seems. */
export const eyePosition = ({ x, z }: Spot, { ground, balance }: Arena): Vector => ({
  x,
  y: ground.heightAt(x, z) + balance.eyeHeight,
  z,
});
