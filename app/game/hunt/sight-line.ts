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

/** Is told of a stretch of evenly sloping ground, by its ends' distances from the eye and their heights. */
export type OnStretch = (near: number, far: number, nearHeight: number, farHeight: number) => void;

const STEP = { shortest: 0.4, most: 70 };
/** A change of height within one step that is a wall and no slope, m. */
const WALL = 0.45;
const SLOPE_TOLERANCE = 0.03;
const REFINEMENTS = 4;

/** Finds the stretches along one bearing, a unit vector, where an enemy would see the player. */
export function traceSightLine(
  eye: Vector,
  way: Spot,
  reach: number,
  around: Surroundings,
  onStretch: OnStretch,
): void {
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
  let [last, lastHeight, wasSeen] = [0, groundAt(0), true];
  let [start, startHeight, slope] = [0, lastHeight, Number.NaN];
  const restart = (end: number, endHeight: number, nextHeight = endHeight): void => {
    if (wasSeen && end > start) onStretch(start, end, startHeight, endHeight);
    [start, startHeight, slope] = [end, nextHeight, Number.NaN];
  };

  for (let step = 1; step <= steps; step++) {
    const away = (reach * step) / steps;
    const height = groundAt(away);
    if (Math.abs(height - lastHeight) > WALL * Math.max(1, away - last)) {
      const edge = boundary(
        last,
        away,
        (at) => Math.abs(groundAt(at) - lastHeight) < Math.abs(height - lastHeight) / 2,
      );
      restart(edge, lastHeight, height);
      horizon = Math.max(horizon, (Math.max(height, lastHeight) - eye.y) / edge);
      [last, lastHeight, wasSeen] = [edge, height, isSeen(edge, height)];
    }
    const rise = (height - lastHeight) / (away - last);
    if (Math.abs(rise - slope) > SLOPE_TOLERANCE) restart(last, lastHeight);
    if (isSeen(away, height) !== wasSeen) {
      const between = (at: number): number => lastHeight + rise * (at - last);
      const edge = boundary(last, away, (at) => isSeen(at, between(at)) === wasSeen);
      restart(edge, between(edge));
      wasSeen = !wasSeen;
    }
    if (Number.isNaN(slope)) slope = rise;
    horizon = Math.max(horizon, (height - eye.y) / away);
    last = away;
    lastHeight = height;
  }
  restart(last, lastHeight);
}

/** Where `holds` stops being true, between a distance at which it is and one at which it is not. */
function boundary(from: number, to: number, holds: (at: number) => boolean): number {
  let at = (from + to) / 2;
  for (let halving = 2; halving < 2 + REFINEMENTS; halving++) at += (holds(at) ? 1 : -1) * ((to - from) / 2 ** halving);
  return at;
}
