import { Point } from '../../math/frame.js';
import { agentTagsOf, poseOf } from '../agents/rows.js';
import { doublesOf } from '../blocks.js';
import { AGENT_OWNER, HEADING, POSITION, SIGHT_BLOCK, UP_BLOCK } from '../layout/agents.js';
import {
  DARK_RANGE,
  EYE,
  FIRST_ZONE,
  NEEDS_FRAME,
  NO_WINDOW,
  SIGHT_LAYERS,
  WITHIN_LOSE_RANGE,
  ZONE_BEARING_COSINE,
  ZONE_COSINE,
  ZONE_COUNT,
  ZONE_DOUBLES,
  ZONE_ELEVATION_COSINE,
  ZONE_LOSE_RANGE,
  ZONE_RANGE,
} from '../layout/sight.js';
import { doubles, type int, ints, larger, oneIf, toInt } from '../memory.js';
import { magnitude, readPoint } from '../points.js';
import type { Body } from './body.js';
import { Gaze } from './gaze.js';
import { listsOf, subjectOf } from './rows.js';

const SMALLEST_NUMBER = 5e-324;

/** A mean of shares can fall a last bit short of the limit that each of them meets. @inline */
export function isExposedEnough(exposure: number, minExposure: number): boolean {
  return exposure >= larger(minExposure * (1 - 1e-12), SMALLEST_NUMBER);
}

/** A range in dim light: it grows evenly from `darkRange` in the dark to the whole in full light. */
export function rangeInLight(range: number, darkRange: number, light: number): number {
  if (light >= 1 || darkRange >= range) return range;
  return light > 0 ? darkRange + (range - darkRange) * light : darkRange;
}

/** The gap between a zone's two ranges shrinks along with them. */
export function loseRangeInLight(range: number, loseRange: number, dimmedRange: number): number {
  if (dimmedRange === range) return loseRange;
  return loseRange === range || dimmedRange === 0 ? dimmedRange : dimmedRange * (loseRange / range);
}

/** An agent with sight, as it stands now. */
export class Viewer {
  readonly gaze: Gaze = new Gaze();
  slot: int = 0;
  owner: int = 0;
  layers: int = 0;
  /** The index of its sight settings in `doubles`. */
  settings: int = 0;
  private readonly point: Point = new Point();

  set(slot: int): void {
    readPoint(this.gaze.axis, poseOf(slot) + HEADING).normalize();
    this.stand(slot, poseOf(slot) + POSITION);
  }

  /** The same, for one who has been readied for sight in this step. @inline */
  setReady(slot: int): void {
    readPoint(this.gaze.axis, listsOf(slot) >> 1);
    this.stand(slot, subjectOf(slot) >> 1);
  }

  private stand(slot: int, position: int): void {
    const gaze = this.gaze;
    const tags = agentTagsOf(slot);
    const settings = doublesOf(ints[tags + SIGHT_BLOCK]);
    this.slot = slot;
    this.settings = settings;
    this.owner = ints[tags + AGENT_OWNER];
    this.layers = toInt(doubles[settings + SIGHT_LAYERS]);
    readPoint(gaze.eye, position);
    readPoint(gaze.frame.up, doublesOf(ints[tags + UP_BLOCK]));
    if (doubles[settings + NEEDS_FRAME] !== 0) gaze.frame.face(gaze.axis);
    gaze.frame.shift(gaze.eye, readPoint(this.point, settings + EYE));
  }

  /** The mask of zones that hold a point on which `light` falls. */
  zonesAt(point: Point, light: number): int {
    const gaze = this.gaze;
    const squared = point.squaredDistanceTo(gaze.eye);
    let zones = 0;
    for (let i = 0, count = toInt(doubles[this.settings + ZONE_COUNT]); i < count; i++) {
      const zone = this.settings + FIRST_ZONE + ZONE_DOUBLES * i;
      let range = doubles[zone + ZONE_RANGE];
      let loseRange = doubles[zone + ZONE_LOSE_RANGE];
      if (light < 1) {
        const dimmed = rangeInLight(range, doubles[this.settings + DARK_RANGE], light);
        loseRange = loseRangeInLight(range, loseRange, dimmed);
        range = dimmed;
      }
      if (squared > loseRange * loseRange || !gaze.isInCone(point, doubles[zone + ZONE_COSINE])) continue;
      const bearing = doubles[zone + ZONE_BEARING_COSINE];
      if (bearing !== NO_WINDOW && !gaze.isInWindow(point, bearing, doubles[zone + ZONE_ELEVATION_COSINE])) continue;
      zones |= squared <= range * range ? WITHIN_LOSE_RANGE | (1 << i) : WITHIN_LOSE_RANGE;
    }
    return zones;
  }

  /** The mask of zones that hold a body's centre or any of its points. @inline */
  zonesHolding(body: Body, light: number): int {
    let zones = this.zonesAt(body.center, light);
    if (body.points === 0) return zones;
    const zonesInReach = this.zonesInReachOf(body);
    for (let i = 0; i < body.pointCount && zones !== zonesInReach; i++) {
      zones |= this.zonesAt(body.pointAt(i, this.point), light);
    }
    return zones;
  }

  /** A mask that holds all that any point of a body can give. @inline */
  private zonesInReachOf(body: Body): int {
    const center = body.center;
    const squared = center.squaredDistanceTo(this.gaze.eye);
    const radius = body.reach + 1e-14 * magnitude(center.x, center.y, center.z);
    let zones = WITHIN_LOSE_RANGE | 1;
    for (let i = 1, count = toInt(doubles[this.settings + ZONE_COUNT]); i < count; i++) {
      const reach = 1.000001 * (doubles[this.settings + FIRST_ZONE + ZONE_DOUBLES * i + ZONE_RANGE] + radius);
      zones |= oneIf(squared <= reach * reach) << i;
    }
    return zones;
  }
}
