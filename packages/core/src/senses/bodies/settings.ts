import { amount, mask, optional, or } from '../../fields/checks.js';
import type { ValuesOf } from '../../fields/field.js';
import { metres, offset, vertical } from '../../fields/units.js';
import { somePoints } from '../sight/line-of-sight.js';

export const BODY_SETTINGS = {
  /** Its radius, in metres. Above 0, the body blocks the sight of others. */
  radius: or(metres, 0),
  /** Metres from foot to crown, for a capsule along `up`. Default: a sphere. */
  // With no height, it is looked at in the plane alone, and never over or under a wall.
  height: optional(vertical(amount, 0)),
  /** A bit for each layer that it lies on. */
  layers: or(mask, 1),
  /** Up to 64 offsets that others look at: x to the side, y up, z ahead. Default: spread over `radius` and `height`. */
  points: optional(somePoints(offset)),
};

/** An agent's shape, as others see it. */
export interface BodySettings extends ValuesOf<typeof BODY_SETTINGS> {}
