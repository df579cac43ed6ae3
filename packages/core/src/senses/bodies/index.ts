import { amount, mask, optional, or, part, record } from '../../fields/checks.js';
import type { Vector } from '../../math/vector.js';
import type { Feature } from '../../state/feature.js';
import { checkPoints } from '../sight/line-of-sight.js';
import { Bodies } from './bodies.js';

export interface BodySettings {
  /** Metres. Above 0, the body blocks the sight of others. Default 0. */
  radius: number;
  /** Metres from foot to crown, for a capsule along `up`. Default: a sphere. */
  height: number;
  /** A bit for each layer that it lies on. Default 1. */
  layers: number;
  /** Offsets that others look at: x to the side, y up, z ahead. Default: the centre alone. */
  points: readonly Vector[] | undefined;
}

const checkBody = record<BodySettings>({
  radius: or(amount, 0),
  height: or(amount, 0),
  layers: or(mask, 1),
  points: optional(checkPoints),
});

export const BODIES: Feature<Bodies> = { create: (state) => new Bodies(state), settings: { body: part(checkBody) } };
