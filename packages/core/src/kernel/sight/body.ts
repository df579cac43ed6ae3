import { Frame, Point } from '../../math/frame.js';
import { agentTagsOf, poseOf } from '../agents/rows.js';
import { doublesOf, intsOf } from '../blocks.js';
import {
  AGENT_OWNER,
  BODY_REACH,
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
import { ROUGH_REACH, SUBJECT_OWNER, SUBJECT_POINTS, SUBJECT_UP } from '../layout/sight.js';
import { doubles, floats, type int, ints, toInt } from '../memory.js';
import { readPoint, writePoint } from '../points.js';
import { tagsOf } from '../rays/nearest.js';
import { listsOf, subjectOf } from './rows.js';

/** @inline */
export function pointCountOf(block: int): number {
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
  /** No point is farther from its centre. */
  reach: number = 0.5;
  private turns: boolean = false;
  private readonly frame: Frame = new Frame();
  private readonly offset: Point = new Point();
  private readonly scratch: Point = new Point();

  /** @inline */
  set(slot: int): void {
    const tags = agentTagsOf(slot);
    this.owner = ints[tags + AGENT_OWNER];
    this.reach = doubles[poseOf(slot) + BODY_REACH];
    this.stand(slot, poseOf(slot) + POSITION, ints[tags + POINTS_BLOCK], ints[tags + UP_BLOCK]);
    if (this.turns) this.frame.face(readPoint(this.offset, poseOf(slot) + HEADING).normalize());
  }

  /** The same, for one who has been readied for sight in this step. @inline */
  setReady(slot: int): void {
    const subject = subjectOf(slot);
    this.owner = ints[subject + SUBJECT_OWNER];
    this.reach = floats[subject + ROUGH_REACH];
    this.stand(slot, subject >> 1, ints[subject + SUBJECT_POINTS], ints[subject + SUBJECT_UP]);
    if (this.turns) this.frame.face(readPoint(this.offset, listsOf(slot) >> 1));
  }

  /** Puts one of its points in `point`. @inline */
  pointAt(index: int, point: Point): Point {
    const offset = this.points + FIRST_POINT + 3 * index;
    const center = this.center;
    if (this.turns) {
      this.frame.shift(point.copy(center), readPoint(this.offset, offset));
      return point;
    }
    if (this.points === 0) return point.copy(center);
    const up = this.frame.up;
    const height = doubles[offset + 1];
    return point.set(center.x + up.x * height, center.y + up.y * height, center.z + up.z * height);
  }

  /** The same, into three doubles. @inline */
  writePoint(index: int, at: int): void {
    writePoint(at, this.pointAt(index, this.scratch));
  }

  /** @inline */
  private stand(slot: int, position: int, pointsBlock: int, upBlock: int): void {
    this.slot = slot;
    readPoint(this.center, position);
    this.points = 0;
    this.pointCount = 1;
    this.turns = false;
    if (pointsBlock === NO_BLOCK) return;
    this.points = doublesOf(pointsBlock);
    this.pointCount = toInt(doubles[this.points + POINT_COUNT]);
    this.turns = doubles[this.points + POINTS_TURN] !== 0;
    readPoint(this.frame.up, doublesOf(upBlock));
  }
}
