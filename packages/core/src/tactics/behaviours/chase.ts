import { atan2, cos, hypot, sin, type Vector } from '../../math/index.js';
import type { Behaviour, Self } from '../squad/behaviour.js';
import type { Hunt } from '../squad/knowledge.js';

/** Metres from the foe within which it looks that way, and picks its side. */
const NEAR = 4;
/** Radians between two chasers round the foe, and the steps in which one tries to either side for room. */
const APART = 1.05;
const STEP = 0.35;
/** Seconds for which a side stays taken after its chaser last stood up for it. */
const HELD = 0.3;

/** Seconds of the foe's flight that it makes up for, or it would trail one who walks away for ever. */
const LEAD = 0.5;

interface Side {
  id: number;
  angle: number;
  time: number;
}

/** Metres a second at which the foe draws away from where the member stands. */
export function fleeingSpeed({ position }: Self, { position: foe, velocity }: Hunt): number {
  const [x, z] = [foe.x - position.x, foe.z - position.z];
  return Math.max(0, (velocity.x * x + velocity.z * z) / (hypot(x, z) || 1));
}

/** A spot `gap` metres from the foe, as near to its own side as the other chasers and the walls allow. */
function spotBeside(me: Self, { position: foe, shared }: Hunt, gap: number): Vector {
  const { position, id, time, floor } = me;
  const bearing = atan2(position.z - foe.z, position.x - foe.x);
  const at = (angle: number, far: number): Vector => ({
    x: foe.x + far * cos(angle),
    y: foe.y,
    z: foe.z + far * sin(angle),
  });
  const sides: Side[] = (shared.sides ?? []).filter((side: Side) => side.id !== id && time - side.time <= HELD);
  shared.sides = sides;
  for (let i = 0; i * STEP < 2 * Math.PI; i++) {
    const angle = bearing + STEP * (i % 2 ? (i + 1) / 2 : -i / 2);
    if (sides.some((side) => cos(side.angle - angle) > cos(APART))) continue;
    const wanted = at(angle, gap);
    const spot = floor.slide(foe, wanted);
    if (hypot(spot.x - wanted.x, spot.z - wanted.z) > gap / 4) continue;
    sides.push({ id, angle, time });
    return spot;
  }
  // With no room left, it waits behind the others. A foe in a nook is gone straight for.
  return sides.length > 0 ? floor.slide(foe, at(bearing, 2 * gap)) : foe;
}

/**
 * Runs at a foe that the hunt has in sight. Chasers spread round it, and stop short by the share `standOff` of the
 * squad's `reach`.
 */
export const chase: Behaviour<object, { pace: number; standOff: number }> = {
  name: 'chase',
  settings: { pace: 1, standOff: 0.9 },
  decide(me, _, { pace, standOff }) {
    const hunt = me.isFoeInSight && me.hunt;
    if (!hunt || !me.canWalk) return undefined;
    const gap = Math.max(0, standOff * me.reach - LEAD * fleeingSpeed(me, hunt));
    const isNear = me.isAt(hunt.position, Math.max(NEAR, 3 * gap));
    // Round a corner or through a wall, near in a straight line is not yet near.
    const isClosing =
      isNear && gap > 0 && (hunt.isSensed || me.floor.distance(me.position, hunt.position) <= NEAR + 3 * gap);
    const goal = isClosing ? spotBeside(me, hunt, gap) : hunt.position;
    return {
      reason: hunt.reason,
      goal,
      pace,
      lookAt: hunt.isSensed || isNear ? hunt.position : undefined,
      oneWay: true,
    };
  },
};
