// What the biters of one hunt share. Those near the foe enter a roll, and a few times a second that is made into slots.

import type { Self } from '../../squad/behaviour.js';
import type { Hunt } from '../../squad/knowledge.js';
import { hasTurn } from '../turns.js';
import { bearingOf, metresBetween } from './polar.js';
import { type Entry, formRings, type RingSettings, type Rings, type Slot, sizeOfRings } from './rings.js';

/** Seconds for which a roll is open. */
export const ROLL_EVERY = 0.2;
/** The share of the way to the rim by which one may be beyond it and still enter. */
const OUTSKIRTS = 0.2;
/** Metres within which a straight move counts as having got to a biter. */
const REACHED = 0.1;
/** So many with slots have something to bark about. */
const SURROUNDING = 3;

interface Pack extends Rings {
  /** When the roll was opened, and when it was closed, if it is. It is made into slots in the update after that. */
  openedAt: number;
  closedAt: number | undefined;
  roll: Entry[];
  hasBarked: boolean;
}

/** A biter's own part in the pack. */
export interface Standing {
  slot: Slot | undefined;
  /** The metres from the foe at which it waits, if it is near and has no slot. */
  rim: number | undefined;
  /** When it last had a turn, and the `openedAt` of the last roll that it knows of, and of the last that it answered. */
  turnAt: number;
  seated: number;
  answered: number;
}

/** Through a wall or a floor, near in a straight line is not yet near. A pillar does not cost one its slot. */
function isNear(me: Self, { position: foe }: Hunt, metres: number, hasSlot: boolean): boolean {
  if (!me.isAt(foe, metres)) return false;
  const { floor, position } = me;
  const end = floor.slide(foe, floor.nearest(position) ?? position);
  return me.isAt(end, me.radius + REACHED) || (hasSlot && floor.distance(position, foe) <= metres);
}

function answer(me: Self, hunt: Hunt, pack: Pack, standing: Standing, settings: RingSettings): void {
  const { id, position, radius } = me;
  const range = me.weapon?.range ?? 0;
  const sizes = sizeOfRings(radius, range, hunt.radius, settings);
  const rim = Math.max(pack.rim, sizes.rim);
  standing.answered = pack.openedAt;
  standing.rim = isNear(me, hunt, (1 + OUTSKIRTS) * rim, standing.slot !== undefined) ? rim : undefined;
  if (standing.rim === undefined) return;
  const { slot } = standing;
  const metres = metresBetween(position, hunt.position);
  pack.roll.push({
    id,
    bearing: bearingOf(position, hunt.position),
    metres,
    radius,
    range,
    ring: slot?.ring ?? Infinity,
    isSettled: !hasTurn(me) && (!slot || Math.abs(metres - slot.metres) < sizes.gap / 2),
    // With no slot it is not known what room it has.
    isTight: slot?.isTight ?? true,
    hasTurn: hasTurn(me),
    turnAt: standing.turnAt,
  });
}

/** Brings its standing up to date. */
export function joinPack(me: Self, hunt: Hunt, standing: Standing, settings: RingSettings): void {
  const { time } = me;
  hunt.shared.pack ??= { openedAt: time, closedAt: undefined, roll: [], slots: [], rim: 0, hasBarked: false };
  const pack: Pack = hunt.shared.pack;
  if (pack.closedAt !== undefined && pack.closedAt < time) {
    const scene = { floor: me.floor, foe: hunt.position, foeRadius: hunt.radius, time };
    Object.assign(pack, formRings(pack.roll, scene, settings), { openedAt: time, closedAt: undefined, roll: [] });
  }
  if (time - pack.openedAt >= ROLL_EVERY - 1e-9) pack.closedAt = time;
  if (!me.isActive) standing.slot = standing.rim = undefined;
  if (standing.seated !== pack.openedAt) {
    const { id } = me;
    const slot = standing.rim === undefined ? undefined : pack.slots.find((each) => each.id === id);
    standing.slot = slot && { ...slot };
    standing.seated = pack.openedAt;
  }
  // The innermost ring answers last, so that its places are fresh. The rest may doze then.
  if (standing.answered !== pack.openedAt && (standing.slot?.ring !== 0 || pack.closedAt === time))
    answer(me, hunt, pack, standing, settings);
  if (standing.slot && pack.slots.length >= SURROUNDING) pack.hasBarked ||= me.bark('surrounding', hunt.position);
}
