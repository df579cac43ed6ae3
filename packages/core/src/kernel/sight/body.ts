import { Frame, Point } from '../../math/frame.js';
import { agentTagsOf, poseOf } from '../agents/rows.js';
import { doublesOf, intsOf } from '../blocks.js';
import {
  AGENT_OWNER,
  FIRST_POINT,
  HEADING,
  POINT_COUNT,
  POINTS_BLOCK,
  POINTS_TURN,
  POSITION,
  UP_BLOCK,
} from '../layout/agents.js';
import { NO_BLOCK, NONE, OWNERS } from '../layout/heap.js';
import { IS_BODY, NEXT_OWNED, OBSTACLE_FLAGS } from '../layout/obstacles.js';
import { doubles, type int, ints, toInt } from '../memory.js';
import { readPoint, writePoint } from '../points.js';
import { tagsOf } from '../rays/nearest.js';

/** @inline */
export function pointCountOf(slot: int): number {
  const block = ints[agentTagsOf(slot) + POINTS_BLOCK];
  return block === NO_BLOCK ? 1 : doubles[doublesOf(block) + POINT_COUNT];
}

/** Whether an owner of obstacles has any but its own body. @inline */
export function hasGear(owner: int): boolean {
  const tags = tagsOf(ints[intsOf(OWNERS) + owner]);
  return (ints[tags + OBSTACLE_FLAGS] & IS_BODY) === 0 || ints[tags + NEXT_OWNED] !== NONE;
}

/** An agent as something to look at. */
export class Body {
  slot: int = 0;
  owner: int = 0;
  readonly center: Point = new Point();
  /** The index of its points in `doubles`, or 0 if it is looked at by its centre alone. */
  points: int = 0;
  pointCount: int = 0;
  private readonly frame: Frame = new Frame();
  private readonly offset: Point = new Point();
  private readonly scratch: Point = new Point();

  /** @inline */
  set(slot: int): void {
    const tags = agentTagsOf(slot);
    this.slot = slot;
    this.owner = ints[tags + AGENT_OWNER];
    readPoint(this.center, poseOf(slot) + POSITION);
    this.points = 0;
    this.pointCount = 1;
    if (ints[tags + POINTS_BLOCK] !== NO_BLOCK) this.setPoints(tags);
  }

  /** Puts one of its points in `point`. @inline */
  pointAt(index: int, point: Point): Point {
    point.copy(this.center);
    if (this.points !== 0) this.frame.shift(point, readPoint(this.offset, this.points + FIRST_POINT + 3 * index));
    return point;
  }

  /** The same, into three doubles. @inline */
  writePoint(index: int, at: int): void {
    writePoint(at, this.pointAt(index, this.scratch));
  }

  private setPoints(tags: int): void {
    this.points = doublesOf(ints[tags + POINTS_BLOCK]);
    this.pointCount = toInt(doubles[this.points + POINT_COUNT]);
    readPoint(this.frame.up, doublesOf(ints[tags + UP_BLOCK]));
    // Points on the upright axis multiply the other two axes by zero, so those need not be worked out.
    if (doubles[this.points + POINTS_TURN] === 0) return;
    this.frame.face(readPoint(this.offset, poseOf(this.slot) + HEADING).normalize());
  }
}
