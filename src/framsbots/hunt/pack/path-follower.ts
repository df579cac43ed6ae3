import type { Vector } from '@packhunt/core';
import type { Floor } from '@packhunt/core/tactics';
import type { Spot } from '../../../creatures/ground.js';
import { direction, groundDistance, pointAlong } from '../../spots.js';

/** It steers at the point this far along its path, m. Nearer, a gait weaves; farther, it cuts corners. */
const LOOK_AHEAD = 4;
/** A corner this near is passed, m. */
const CORNER_RADIUS = 2.5;
/** A straight walk that a wall turns aside by less than this is clear, m. */
const LEEWAY = 0.5;
/** A path is found anew after this long, s, or once its goal has moved this far, m. */
const STALE = { seconds: 1, metres: 3 };

/** Takes one walker round the walls. */
export class PathFollower {
  /** Those still to be passed, and then the goal. */
  corners: Spot[] = [];
  private plannedFor: Spot | undefined;
  private plannedAt = 0;

  constructor(private readonly floor: Floor) {}

  stop(): undefined {
    this.corners = [];
    this.plannedFor = undefined;
  }

  /** The spot to steer at. Where the floor has no way, as beyond an open edge, it is straight toward the goal. */
  toward(goal: Vector, from: Vector, now: number): Spot {
    const { plannedFor } = this;
    if (!plannedFor || now - this.plannedAt >= STALE.seconds || groundDistance(plannedFor, goal) > STALE.metres) {
      this.corners = this.floor.path(from, goal)?.slice(1) ?? [];
      this.plannedFor = goal;
      this.plannedAt = now;
    }
    const { corners } = this;
    corners.splice(-1, 1, goal);
    // A path hugs each corner, so it is left for a point further on only where that keeps the walker off the wall.
    const isInLine = ({ x, z }: Spot): boolean =>
      groundDistance(this.floor.slide(from, { x, y: from.y, z }), { x, z }) < LEEWAY;
    while (corners.length > 1 && groundDistance(from, corners[0]) < CORNER_RADIUS && isInLine(corners[1]))
      corners.shift();
    const left = LOOK_AHEAD - groundDistance(from, corners[0]);
    if (corners.length === 1 || left <= 0) return corners[0];
    const ahead = pointAlong(
      corners[0],
      direction(corners[0], corners[1]),
      Math.min(left, groundDistance(corners[0], corners[1])),
    );
    return isInLine(ahead) ? ahead : corners[0];
  }
}
