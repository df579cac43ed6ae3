// Whether a member can hit a point: in range, and with a line of fire from its eye.

import { hypot } from '../../math/scalar.js';
import { add, type Vector } from '../../math/vector.js';
import { flatDistance, raised } from '../../navigation/floor/plane.js';
import { pointsOf } from '../../senses/bodies/body-points.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { Shooter } from '../places/fire.js';
import type { Weapon } from './fields.js';

/** Metres up or down that a blow reaches for nothing, since a position may be feet or a centre. */
const ARM = 1;
/** Metres by which a shot must miss a corner. */
const GRAZE = 0.01;

export function isInRange({ range, isMelee }: Weapon, from: Vector, to: Vector): boolean {
  const rise = Math.abs(to.y - from.y);
  return hypot(flatDistance(from, to), isMelee ? Math.max(0, rise - ARM) : rise) <= range;
}

/** A shot has a little width, since the game's own ray might well hit a corner that ours only grazes. */
export function canHit(world: World, agent: Agent, weapon: Weapon, point: Vector): boolean {
  if (!isInRange(weapon, agent.position, point)) return false;
  const [shooter, { eye }] = [new Shooter(world, agent, weapon), agent];
  const across = GRAZE / (flatDistance(eye, point) || 1);
  const isStoppedAt = (side: number): boolean => {
    const shift = { x: side * across * (point.z - eye.z), y: 0, z: side * across * (eye.x - point.x) };
    return shooter.isStopped(add(eye, shift), add(point, shift));
  };
  return shooter.isClear(eye, point) && !isStoppedAt(1) && !isStoppedAt(-1);
}

/** The heights on a body that stands at `position`, its middle first, so that a head over a wall is a mark too. */
function marksOn({ settings }: Agent, position: Vector): Vector[] {
  const heights = pointsOf(settings.body)?.map(({ y }) => y) ?? [0];
  const middle = heights.reduce((sum, y) => sum + y, 0) / heights.length;
  return [...new Set(heights)]
    .sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle))
    .map((height) => raised(position, height));
}

/** The first mark that can be hit, on a foe that is sensed. Of one that is not, with no id here, only a place is known. */
export function aimOf(
  world: World,
  agent: Agent,
  weapon: Weapon,
  foe: number | undefined,
  place: Vector,
): Vector | undefined {
  const body = foe === undefined ? undefined : world.get(foe);
  const mark = (body ? marksOn(body, place) : [place]).find((each) => canHit(world, agent, weapon, each));
  // Adding zero turns -0 into 0, as a save would.
  return mark && { x: mark.x + 0, y: mark.y + 0, z: mark.z + 0 };
}
