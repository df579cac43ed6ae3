// Who stands where round a foe. The slots are worked out afresh from where the biters are, a few times a second.

import { clamp, cos, sin, type Vector } from '../../../math/index.js';
import type { Floor } from '../../../navigation/floor/floor.js';
import { type Arc, arcsOf, findOnArcs, isSingleFile, type Polar, placeAlong } from './arcs.js';
import { TURN } from './polar.js';

/** In the radii of the largest biter: how far beyond their reach the innermost ring lies, and one ring from the next. */
const STAND_OFF = 2.3;
const RING_GAP = 3.5;
/** The same for the least that the innermost may be, which has room for eight. */
const LEAST_RING = 5.5;
/** Radii of floor that two need to pass each other. */
const ABREAST = 4;
/** Gaps between rings by which one who has a slot counts as nearer, so that it keeps it. */
const LOYALTY = 1.5;
/** Gaps between rings within which two change places. */
const SWAP_REACH = 1.8;
/** Radians of the innermost ring by which a slot runs ahead of its biter, and the seconds in which the rings go one way and back. */
const CIRCLING = { lead: 0.13, seconds: 13 };
/** The most that the settings count as. */
const MOST_RINGS = 16;
const MOST_SPACING = 100;
const MOST_CIRCLING = 4;

/** A biter who is near enough for a slot, and where it is from the foe. */
export interface Entry extends Polar {
  id: number;
  radius: number;
  range: number;
  /** The one that it is in, from 0, or `Infinity`. */
  ring: number;
  /** It is in its ring, or has none, and is free to change places. */
  isSettled: boolean;
  isTight: boolean;
  hasTurn: boolean;
  /** When it last had one. */
  turnAt: number;
}

export interface Slot extends Polar {
  id: number;
  ring: number;
  /** There is no room beside it to let another past. */
  isTight: boolean;
}

export interface Rings {
  slots: Slot[];
  /** Metres from the foe at which those with no slot wait. */
  rim: number;
}

export interface RingSettings {
  rings: number;
  spacing: number;
  circling: number;
}

export interface Scene {
  floor: Floor;
  foe: Vector;
  foeRadius: number;
  time: number;
}

interface RingSizes {
  count: number;
  first: number;
  gap: number;
  rim: number;
}

interface Seated {
  entry: Entry;
  along: number;
  width: number;
}

const squaredGap = (a: Polar, b: Polar): number =>
  a.metres * a.metres + b.metres * b.metres - 2 * a.metres * b.metres * cos(a.bearing - b.bearing);

/** One who has had a turn changes places with one behind it who has waited longer, so that everyone gets a turn. */
function relieve(entries: readonly Entry[], ring: number, reach: number): void {
  const behind = entries.filter((each) => each.ring > ring && each.isSettled);
  for (const front of entries) {
    if (front.ring !== ring || !front.isSettled) continue;
    let relief: Entry | undefined;
    for (const other of behind) {
      const isFresher = other.isSettled && !(front.isTight && other.isTight) && other.turnAt < (relief ?? front).turnAt;
      if (isFresher && squaredGap(front, other) <= reach * reach) relief = other;
    }
    if (!relief) continue;
    [front.ring, relief.ring] = [ring + 1, ring];
    front.isSettled = relief.isSettled = false;
  }
}

/** Spreads them evenly, in the order in which they stand, so that no two cross. `lead` moves them on by so many metres. */
function spread(arc: Arc, seated: Seated[], ring: number, lead: number): Slot[] {
  seated.sort((a, b) => a.along - b.along);
  const share = arc.length / seated.reduce((sum, { width }) => sum + width, 0);
  let taken = 0;
  const places = seated.map(({ width }) => {
    taken += width;
    return share * (taken - width / 2);
  });
  const lag = seated.reduce((sum, { along }, i) => sum + along - places[i], 0) / seated.length;
  const shift = lead + (arc.isLoop ? lag : 0);
  const isTight = isSingleFile(arc, ABREAST * seated[0].entry.radius);
  return seated.map(({ entry }, i) => ({ id: entry.id, ring, isTight, ...placeAlong(arc, places[i] + shift) }));
}

/** Gives each arc those who are first in line, as far as it has room. Returns the rest. */
function fill(arcs: readonly Arc[], line: readonly Entry[], spacing: number, seats: Map<Arc, Seated[]>): Entry[] {
  const taken = new Map<Arc, number>();
  return line.filter((entry) => {
    const { arc, along } = findOnArcs(arcs, entry.bearing);
    const [width, used] = [2 * spacing * entry.radius, taken.get(arc) ?? 0];
    // Those at the ends of an arc need room on one side only.
    const isFull = used + (arc.isLoop ? width : 0) > arc.length || isSingleFile(arc, ABREAST * entry.radius);
    if (used > 0 && isFull) return true;
    taken.set(arc, used + width);
    seats.set(arc, [...(seats.get(arc) ?? []), { entry, along, width }]);
    return false;
  });
}

/** How many rings there are. In metres: the radius of the innermost, the gap to the next, and the rim round them all. */
export function sizeOfRings(radius: number, range: number, foeRadius: number, { rings }: RingSettings): RingSizes {
  const count = clamp(Math.ceil(rings), 1, MOST_RINGS);
  const first = Math.max(Math.max(range, radius + foeRadius) + STAND_OFF * radius, LEAST_RING * radius);
  const gap = RING_GAP * radius;
  return { count, first, gap, rim: first + count * gap };
}

export function formRings(
  entries: readonly Entry[],
  { floor, foe, foeRadius, time }: Scene,
  settings: RingSettings,
): Rings {
  const most = (key: 'radius' | 'range'): number => entries.reduce((top, each) => Math.max(top, each[key]), 0);
  if (entries.length === 0) return { slots: [], rim: 0 };
  const body = most('radius');
  const { count, first, gap, rim } = sizeOfRings(body, most('range'), foeRadius, settings);
  const spacing = clamp(settings.spacing, 1, MOST_SPACING);
  const sway = clamp(4 * sin((TURN * time) / CIRCLING.seconds), -1, 1);
  const outermost = entries.reduce((top, { ring }) => (ring < Infinity ? Math.max(top, ring) : top), -1);
  for (let ring = outermost; ring >= 0; ring--) relieve(entries, ring, SWAP_REACH * gap);
  const slots: Slot[] = [];
  let line = [...entries];
  for (let ring = 0; ring < count && line.length > 0; ring++) {
    const radius = first + ring * gap;
    const least = ring === 0 ? foeRadius + 2 * body : first;
    const arcs = arcsOf(floor, foe, { radius, least, width: 2 * spacing * body, isInnermost: ring === 0 });
    if (arcs.length === 0) break;
    const rankOf = ({ hasTurn, metres, ring: own }: Entry): number =>
      hasTurn ? -Infinity : metres - (own <= ring && metres <= radius + LOYALTY * gap ? LOYALTY * gap : 0);
    const seats = new Map<Arc, Seated[]>();
    line = fill(
      arcs,
      line.sort((a, b) => rankOf(a) - rankOf(b)),
      spacing,
      seats,
    );
    const lead = (ring % 2 ? -1 : 1) * sway * Math.min(settings.circling, MOST_CIRCLING) * CIRCLING.lead * first;
    for (const [arc, seated] of seats) slots.push(...spread(arc, seated, ring, lead));
  }
  return { slots, rim };
}
