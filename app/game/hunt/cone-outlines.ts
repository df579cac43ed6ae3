import type { Spot } from '../../../src/creatures/ground.js';
import type { HuntSettings } from '../../../src/framsbots/hunt/settings.js';
import type { Watcher } from '../../../src/framsbots/hunt/view.js';
import { pointAlong } from '../../../src/framsbots/spots.js';
import type { Cone } from './cones.js';
import { type Stretch, type Surroundings, traceSightLine } from './sight-line.js';

/** Radians between the rays of a cone. They spread when there would be more than this many in all. */
const RAYS = { closest: Math.PI / 180, most: 1100 };

interface Ray {
  heading: Spot;
  stretches: Stretch[];
}

const overlap = (a: Stretch, b: Stretch): boolean => a.near < b.far && b.near < a.far;

/**
 * The part of a stretch that goes on into `partner`, on the next ray. One that forks into several is shared out among
 * them, at the middles of their gaps.
 */
function partToward(stretch: Stretch, partner: Stretch, others: Stretch[]): Stretch {
  const partners = others.filter((other) => overlap(stretch, other));
  const at = partners.indexOf(partner);
  return {
    near: at > 0 ? (partners[at - 1].far + partner.near) / 2 : stretch.near,
    far: at + 1 < partners.length ? (partner.far + partners[at + 1].near) / 2 : stretch.far,
  };
}

/** Joins the ends of the stretches on two neighbouring rays, so that an outline runs smoothly and not in steps. */
function quadsBetween(eye: Spot, left: Ray, right: Ray): Spot[][] {
  const at = ({ heading }: Ray, away: number): Spot => pointAlong(eye, heading, away);
  return left.stretches.flatMap((onLeft) =>
    right.stretches
      .filter((onRight) => overlap(onLeft, onRight))
      .map((onRight) => {
        const a = partToward(onLeft, onRight, right.stretches);
        const b = partToward(onRight, onLeft, left.stretches);
        return [at(left, a.near), at(left, a.far), at(right, b.far), at(right, b.near)];
      }),
  );
}

/** Where on the ground each watcher would see the player. */
export function outlineCones(
  watchers: readonly Watcher[],
  { sightRange, fov }: HuntSettings,
  around: Surroundings,
): Cone[] {
  const opening = (fov * Math.PI) / 180;
  const spacing = Math.max(RAYS.closest, (opening * watchers.length) / RAYS.most);
  return watchers.map((watcher) => {
    const { eye, look } = watcher;
    const first = Math.atan2(look.z, look.x) - opening / 2;
    // The inner rays keep to fixed bearings, so that shadows stand still while a gaze sweeps over them.
    const bearings = [first];
    for (let index = Math.floor(first / spacing) + 1; index * spacing < first + opening; index++)
      bearings.push(index * spacing);
    const rays = [...bearings, first + opening].map((bearing): Ray => {
      const heading = { x: Math.cos(bearing), z: Math.sin(bearing) };
      return { heading, stretches: traceSightLine(eye, heading, sightRange, around) };
    });
    return { watcher, polygons: rays.slice(1).flatMap((ray, index) => quadsBetween(eye, rays[index], ray)) };
  });
}
