import { amount, mask, optional, or, record } from '../../fields/checks.js';
import type { Vector } from '../../math/vector.js';
import { checkPoints } from '../sight/line-of-sight.js';

export interface BodySettings {
  /** Metres. Above 0, the body blocks the sight of others. Default 0. */
  radius: number;
  /** Metres from foot to crown, for a capsule along `up`. Default: a sphere. */
  height: number | undefined;
  /** A bit for each layer that it lies on. Default 1. */
  layers: number;
  /** Offsets that others look at: x to the side, y up, z ahead. Default: spread over `radius` and `height`. */
  points: readonly Vector[] | undefined;
}

export const checkBody = record<BodySettings>({
  radius: or(amount, 0),
  height: optional(amount),
  layers: or(mask, 1),
  points: optional(checkPoints),
});
