// What the biters of one hunt share. In one update those near the foe enter a roll, and in the next they have slots.

import type { Self } from '../../squad/behaviour.js';
import type { Hunt } from '../../squad/knowledge.js';
import { bearingOf, metresBetween } from './polar.js';
import { type Entry, formRings, type RingSettings, type Rings, type Slot, sizeOfRings } from './rings.js';

/** Seconds between rolls. */
const ROLL_EVERY = 0.25;
/** The share of the way to the rim by which one may be beyond it and still enter. */
const OUTSKIRTS = 0.2;
/** Metres within which a straight move counts as having got to a biter. */
const REACHED = 0.1;

interface Pack extends Rings {
  /** The time of the last roll, and who entered it, until that is made into slots. */
  rollAt: number;
  roll: Entry[];
}

/** A biter's own part in the pack. */
export interface Standing {
  slot: Slot | undefined;
  /** The metres from the foe at which it waits, if it is near and has no slot. */
  rim: number | undefined;
  /** When it last had a turn, and the time of the last roll that it answered, and of the last that it had a slot from. */
  turnAt: number;
  answered: number;
  seated: number;
}

export const hasTurn = ({ attack }: Self): boolean =>
  attack === 'closing' || attack === 'aiming' || attack === 'attacking';

/** Through a wall or a floor, near in a straight line is not yet near. A pillar does not cost one its slot. */
function isNear(me: Self, { position: foe }: Hunt, metres: number, hasSlot: boolean): boolean {
  if (!me.isAt(foe, metres)) return false;
  const { floor, position } = me;
  const end = floor.slide(foe, floor.nearest(position) ?? position);
  return me.isAt(end, me.radius + REACHED) || (hasSlot && floor.distance(position, foe) <= metres);
}

function answer(me: Self, hunt: Hunt, pack: Pack, standing: Standing, { rings }: RingSettings): void {
  const { id, position, radius } = me;
  const range = me.weapon?.range ?? 0;
  const { first, gap } = sizeOfRings(radius, range, hunt.radius);
  const rim = Math.max(pack.rim, first + rings * gap);
  standing.answered = pack.rollAt;
  standing.rim = isNear(me, hunt, (1 + OUTSKIRTS) * rim, standing.slot !== undefined) ? rim : undefined;
  if (standing.rim === undefined) return;
  pack.roll.push({
    id,
    bearing: bearingOf(position, hunt.position),
    metres: metresBetween(position, hunt.position),
    radius,
    range,
    ring: standing.slot?.ring ?? Infinity,
    hasTurn: hasTurn(me),
    turnAt: standing.turnAt,
  });
}

/** Brings its standing up to date. Returns how many have slots. */
export function joinPack(me: Self, hunt: Hunt, standing: Standing, settings: RingSettings): number {
  const { time } = me;
  hunt.shared.pack ??= { rollAt: time, roll: [], slots: [], rim: 0 };
  const pack: Pack = hunt.shared.pack;
  if (pack.roll.length > 0 && pack.rollAt < time) {
    const scene = { floor: me.floor, foe: hunt.position, foeRadius: hunt.radius, time };
    Object.assign(pack, formRings(pack.roll, scene, settings), { roll: [] });
  }
  if (!me.isActive) standing.slot = standing.rim = undefined;
  if (standing.seated !== standing.answered && standing.answered < time) {
    const { id } = me;
    const slot = standing.rim === undefined ? undefined : pack.slots.find((each) => each.id === id);
    standing.slot = slot && { ...slot };
    standing.seated = standing.answered;
  }
  if (time - pack.rollAt >= ROLL_EVERY - 1e-9) pack.rollAt = time;
  if (pack.rollAt === time && standing.answered !== time) answer(me, hunt, pack, standing, settings);
  return pack.slots.length;
}
