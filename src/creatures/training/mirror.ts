import { distance, dot, length, type Vector } from '@packhunt/core/math';
import type { Model } from '../../genetics/model.js';
import type { Site } from './sites.js';

/** m. f1's roll step is a little short of 45 degrees, so its mirror images are not exact. */
const SAME_PLACE = 0.02;
const SAME_DIRECTION = 0.99;

/** A site's mirror image. On the body's midline, that is the site itself. */
export interface Twin {
  site: number;
  /** What to multiply an angle by to get the twin's angle in the mirrored pose. */
  sign: 1 | -1;
}

function twinsAcross({ parts, joints }: Model, sites: readonly Site[], normal: 'x' | 'y'): Twin[] | undefined {
  const middle = parts.reduce((sum, { position }) => sum + position[normal], 0) / parts.length;
  const reflect = (vector: Vector, about: number): Vector => ({ ...vector, [normal]: 2 * about - vector[normal] });
  const mirrors = (a: number, b: number): boolean =>
    distance(reflect(parts[a].position, middle), parts[b].position) < SAME_PLACE;
  if (!parts.every((_, a) => parts.some((_, b) => mirrors(a, b)))) return undefined;

  const twins: Twin[] = [];
  for (const site of sites) {
    const { from, to } = joints[site.joint];
    const index = sites.findIndex(
      (other) =>
        other.class === site.class && mirrors(from, joints[other.joint].from) && mirrors(to, joints[other.joint].to),
    );
    if (index < 0) return undefined;
    const { axis } = sites[index];
    const agreement = dot(reflect(site.axis, 0), axis) / (length(site.axis) * length(axis));
    if (Math.abs(agreement) < SAME_DIRECTION) return undefined;
    // A mirror reverses the sense of a turn.
    twins.push({ site: index, sign: agreement > 0 ? -1 : 1 });
  }
  return twins.every((twin, index) => twins[twin.site].site === index) ? twins : undefined;
}

/** By site, if the body is its own mirror image from left to right. */
export const findTwins = (model: Model, sites: readonly Site[]): Twin[] | undefined =>
  twinsAcross(model, sites, 'y') ?? twinsAcross(model, sites, 'x');
