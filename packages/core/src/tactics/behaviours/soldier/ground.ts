// What those who fight from cover have in common: how they picture the foe, and how they get to a place.

import { add, distance, length, scale, type Vector } from '../../../math/index.js';
import type { Self } from '../../squad/behaviour.js';
import type { Hunt } from '../../squad/knowledge.js';

/** Seconds of the foe's motion that are allowed for: while it is in sight, and once it has gone. */
const LEAD = 0.4;
const DUCKING = 0.8;
/** Metres within which a point of its way is passed, and within which it stands on a spot. */
const PASSED = 1.8;
export const ON_THE_SPOT = 0.35;

export interface Build {
  standHeight: number;
  crouchHeight: number;
}
/** Metres above the floor of a head when it stands, which goes for the foe's too, and when it crouches. */
export const BUILD: Build = { standHeight: 1.6, crouchHeight: 0.8 };

export const above = ({ x, y, z }: Vector, height: number): Vector => ({ x, y: y + height, z });

/** Where the foe is about to be, or has just gone, and its eye there. */
export function pictureOf(
  { floor, position: own }: Self,
  { position, velocity, isInSight }: Hunt,
  { standHeight }: Build,
): { body: Vector; eye: Vector } {
  const ground = floor.nearest(position);
  if (!ground) return { body: position, eye: position };
  const lift = position.y - ground.y;
  const speed = length(velocity);
  const isStill = speed === 0;
  // One who is close is not pictured on its far side.
  const lead = Math.min(isInSight ? LEAD : DUCKING, distance(own, position) / (3 * speed));
  const next = isStill ? { ...position, y: ground.y } : floor.slide(ground, add(ground, scale(velocity, lead)));
  return { body: above(next, lift), eye: above(next, Math.max(lift, standHeight)) };
}

/** Drops the points of a way that are passed, and returns the next. */
export function nextOn(me: Self, way: Vector[]): Vector | undefined {
  // It may have been pushed past one.
  const passed = way.slice(0, 3).findLastIndex((point) => me.isAt(point, PASSED));
  way.splice(0, passed + 1);
  return way[0];
}
