import type { Vector } from '@packhunt/core/math';
import type { Spot } from '../../../src/creatures/ground.js';
import type { Cover } from '../../../src/framsbots/hunt/view.js';
import type { HeightAt } from '../../stage/pick.js';

export interface Surroundings {
  heightAt: HeightAt;
  covers: readonly Cover[];
  /** How far above the ground the player is looked for, m. */
  eyeHeight: number;
}

/** A part of a ray, by its ends' distances from the eye, m. */
export interface Stretch {
  near: number;
  far: number;
}

const STEP = { shortest: 0.4, most: 70 };
/** A change of height within one step that is a wall and no slope, m. */
const WALL = 0.45;
const REFINEMENTS = 4;

/** Finds the stretches along one bearing, a unit vector, where an enemy would see the player. */
export function traceSightLine(eye: Vector, way: Spot, reach: number, around: Surroundings): Stretch[] {
  const { heightAt, eyeHeight } = around;
  const groundAt = (away: number): number => heightAt(eye.x + away * way.x, eye.z + away * way.z);

  // Each ball that the bearing passes through, as a circle in the upright plane of the bearing.
  const circles: { away: number; up: number; squaredRadius: number }[] = [];
  for (const { center, radius } of around.covers) {
    const [x, z] = [center.x - eye.x, center.z - eye.z];
    const squaredRadius = radius ** 2 - (x * way.z - z * way.x) ** 2;
    if (squaredRadius > 0) circles.push({ away: x * way.x + z * way.z, up: center.y - eye.y, squaredRadius });
  }
  /** The steepest rise from the eye to any ground so far. */
  let horizon = Number.NEGATIVE_INFINITY;
  const isSeen = (away: number, ground: number): boolean => {
    const up = ground + eyeHeight - eye.y;
    if (up < horizon * away) return false;
    for (const circle of circles) {
      const share = Math.min(1, Math.max(0, (circle.away * away + circle.up * up) / (away * away + up * up)));
      if ((circle.away - share * away) ** 2 + (circle.up - share * up) ** 2 < circle.squaredRadius) return false;
    }
    return true;
  };

  const steps = Math.min(STEP.most, Math.ceil(reach / STEP.shortest));
  const stretches: Stretch[] = [];
  let [last, lastHeight, wasSeen, near] = [0, groundAt(0), true, 0];
  const turn = (edge: number): void => {
    if (wasSeen) stretches.push({ near, far: edge });
    near = edge;
    wasSeen = !wasSeen;
  };

  for (let step = 1; step <= steps; step++) {
    const away = (reach * step) / steps;
    const height = groundAt(away);
    if (Math.abs(height - lastHeight) > WALL * Math.max(1, away - last)) {
      const isBeforeWall = (at: number): boolean =>
        Math.abs(groundAt(at) - lastHeight) < Math.abs(height - lastHeight) / 2;
      const edge = boundary(last, away, isBeforeWall);
      horizon = Math.max(horizon, (Math.max(height, lastHeight) - eye.y) / edge);
      if (isSeen(edge, height) !== wasSeen) turn(edge);
      [last, lastHeight] = [edge, height];
    }
    if (isSeen(away, height) !== wasSeen) turn(boundary(last, away, (at) => isSeen(at, groundAt(at)) === wasSeen));
    horizon = Math.max(horizon, (height - eye.y) / away);
    last = away;
    lastHeight = height;
  }
  if (wasSeen) turn(reach);
  return stretches;
}

/** Where `holds` stops being true, between a distance at which it is and one at which it is not. */
function boundary(from: number, to: number, holds: (at: number) => boolean): number {
  let at = (from + to) / 2;
  for (let halving = 2; halving < 2 + REFINEMENTS; halving++) at += (holds(at) ? 1 : -1) * ((to - from) / 2 ** halving);
  return at;
}
