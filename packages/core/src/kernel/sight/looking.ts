import { agentTagsOf } from '../agents/rows.js';
import { bytesOf, doublesOf, intsOf } from '../blocks.js';
import { SIGHT_BLOCK } from '../layout/agents.js';
import {
  BLOCKER,
  BLOCKER_LEAF,
  BUNDLE_POINTS,
  BUNDLE_RAYS,
  BUNDLE_STRIDE,
  BUNDLE_TARGET_REACH,
  BUNDLE_VERDICT,
  FIRST_RAY,
  MAX_VERDICT_RAYS,
  MOVERS_VERDICT,
  NEAR_MOVERS,
  STOPPED_RAYS,
  VERDICT_CLEARANCE,
  VERDICT_KNOWN,
  VERDICT_LEAF,
  VERDICT_STOPPED,
} from '../layout/bundles.js';
import { TREE_ROOT } from '../layout/bvh.js';
import { DYNAMIC_TREE, NEW_PAIRS, SIGHTING_COUNT, SIGHTINGS, STEADY_FLAGS, WORKSPACE } from '../layout/heap.js';
import { HAS_METER } from '../layout/knowledge.js';
import { NO_OWNER, SIGHT } from '../layout/obstacles.js';
import {
  IN_MAIN_ZONE,
  MIN_EXPOSURE,
  PAIR_NOTE,
  PAIR_SUBJECT,
  PAIR_VERDICT,
  SIGHTING_ALONG,
  SIGHTING_DOUBLES,
  SIGHTING_EXPOSURE,
  SIGHTING_LIST,
  SIGHTING_NOTE,
  SIGHTING_PAIR,
  SIGHTING_SQUARED_ACROSS,
  SIGHTING_SQUARED_DISTANCE,
  SIGHTING_SQUARED_RANGE,
  SIGHTING_SUBJECT,
  SIGHTING_VIEWER,
  SIGHTING_ZONES,
  SUBJECT_POINTS,
  SUBJECT_VISIBILITY,
  WITHIN_LOSE_RANGE,
} from '../layout/sight.js';
import {
  bytes,
  copyLine,
  countBits,
  doubles,
  floats,
  type int,
  ints,
  larger,
  oneIf,
  smaller,
  toInt,
} from '../memory.js';
import { squaredDistanceBetween } from '../points.js';
import { BundleQueue } from '../rays/bundle-queue.js';
import { Body, pointCountOf } from './body.js';
import { carryPairs } from './carry.js';
import { isAllowanceNew, isAllowanceSmall } from './drift.js';
import { cachedLightOn } from './light.js';
import { subjectOf } from './rows.js';
import { isGeared, strideOf } from './strides.js';
import { isExposedEnough, type Viewer } from './viewer.js';
import { takePairs } from './watch-list.js';

/** Writes a sighting for each subject in a viewer's view, casts their rays together, and keeps those who show. */
export class Looking {
  private castsRays: boolean = true;
  private isDark: boolean = false;
  /** `NEAR_MOVERS`, or 0 if there are none. */
  private nearMovers: int = 0;
  private firstSighting: int = 0;
  private readonly queue: BundleQueue = new BundleQueue();
  private readonly body: Body = new Body();

  start(castsRays: boolean, isDark: boolean): void {
    this.castsRays = castsRays;
    this.isDark = isDark;
    this.nearMovers = ints[intsOf(DYNAMIC_TREE) + TREE_ROOT] === 0 ? 0 : NEAR_MOVERS;
    this.firstSighting = ints[SIGHTING_COUNT];
    this.queue.start(SIGHT, 0);
  }

  /** At the subjects of the pairs from `first` to `end` in `ints`, which are at least one, and become its new list. */
  look(viewer: Viewer, first: int, end: int, isNewList: boolean): void {
    const listed = intsOf(WORKSPACE);
    const listEnd =
      listed + carryPairs(viewer, first, end, takePairs(viewer.slot, end - first), isNewList, this.isDark);
    for (let at = listed; at < listEnd; at++) {
      const pair = ints[at] & ~IN_MAIN_ZONE;
      const subject = ints[pair + PAIR_SUBJECT];
      const stopped = ints[pair + PAIR_VERDICT + VERDICT_STOPPED];
      // The word is the commit's note if some ray got through, and otherwise the blocker's leaf, which stays.
      const note = ints[pair + PAIR_NOTE] & (stopped >> 31);
      ints[pair + PAIR_NOTE] = ints[pair + PAIR_NOTE] ^ note;
      const zones = pair === ints[at] ? this.zonesHolding(viewer, subject) : WITHIN_LOSE_RANGE | 1;
      if (zones === 0) continue;
      const sum = this.addSighting(viewer, subject, zones, pair, note) + SIGHTING_EXPOSURE;
      const holds = floats[pair + PAIR_VERDICT + VERDICT_CLEARANCE] >= 0;
      if (holds && (stopped & this.nearMovers) === 0) doubles[sum] = countBits(~(stopped | NEAR_MOVERS));
      else if (this.castsRays) this.queueRays(viewer, subject, pair + PAIR_VERDICT, holds, sum);
    }
  }

  /** Turns sums into exposures, and drops the sightings that fall short. */
  finish(): void {
    if (!this.castsRays) return;
    this.queue.cast();
    const rows = doublesOf(SIGHTINGS);
    const end = rows + SIGHTING_DOUBLES * ints[SIGHTING_COUNT];
    const first = rows + SIGHTING_DOUBLES * this.firstSighting;
    for (let row = first; row < end; row += SIGHTING_DOUBLES) {
      const subject = subjectOf(ints[2 * row + SIGHTING_SUBJECT]);
      const settings = doublesOf(ints[agentTagsOf(ints[2 * row + SIGHTING_VIEWER]) + SIGHT_BLOCK]);
      const mean = doubles[row + SIGHTING_EXPOSURE] / pointCountOf(ints[subject + SUBJECT_POINTS]);
      const exposure = mean * doubles[(subject >> 1) + SUBJECT_VISIBILITY];
      doubles[row + SIGHTING_EXPOSURE] = exposure;
      ints[2 * row + SIGHTING_LIST] = oneIf(isExposedEnough(exposure, doubles[settings + MIN_EXPOSURE]));
    }
    // This is a loop of its own, so that no read above waits for a store whose address hangs on a division.
    let kept = first;
    for (let row = first; row < end; row += SIGHTING_DOUBLES) {
      const shows = ints[2 * row + SIGHTING_LIST];
      copyLine(row, kept);
      kept += SIGHTING_DOUBLES * shows;
    }
    ints[SIGHTING_COUNT] = (kept - rows) / SIGHTING_DOUBLES;
  }

  private zonesHolding(viewer: Viewer, subject: int): int {
    this.body.setReady(subject);
    return viewer.zonesHolding(this.body, this.isDark ? cachedLightOn(this.body) : 1);
  }

  /** Returns the index of its row in `doubles`. @inline */
  private addSighting(viewer: Viewer, subject: int, zones: int, pair: int, note: int): int {
    const pose = subjectOf(subject) >> 1;
    const own = subjectOf(viewer.slot) >> 1;
    const row = doublesOf(SIGHTINGS) + SIGHTING_DOUBLES * ints[SIGHTING_COUNT];
    ints[SIGHTING_COUNT] = ints[SIGHTING_COUNT] + 1;
    ints[2 * row + SIGHTING_VIEWER] = viewer.slot;
    ints[2 * row + SIGHTING_SUBJECT] = subject;
    ints[2 * row + SIGHTING_ZONES] = zones;
    ints[2 * row + SIGHTING_PAIR] = pair - intsOf(ints[NEW_PAIRS]);
    ints[2 * row + SIGHTING_NOTE] = note;
    doubles[row + SIGHTING_EXPOSURE] = 0;
    doubles[row + SIGHTING_SQUARED_DISTANCE] = squaredDistanceBetween(pose, own);
    if ((bytes[bytesOf(STEADY_FLAGS) + viewer.slot] & HAS_METER) === 0) return row;
    const axis = viewer.gaze.axis;
    const x = doubles[pose] - viewer.gaze.eye.x;
    const y = doubles[pose + 1] - viewer.gaze.eye.y;
    const z = doubles[pose + 2] - viewer.gaze.eye.z;
    const acrossX = axis.y * z - axis.z * y;
    const acrossY = axis.z * x - axis.x * z;
    const acrossZ = axis.x * y - axis.y * x;
    doubles[row + SIGHTING_SQUARED_RANGE] = x * x + y * y + z * z;
    doubles[row + SIGHTING_ALONG] = axis.x * x + axis.y * y + axis.z * z;
    doubles[row + SIGHTING_SQUARED_ACROSS] = acrossX * acrossX + acrossY * acrossY + acrossZ * acrossZ;
    return row;
  }

  /** The shares that get through to the body's points are added to the double at `sum`. */
  private queueRays(viewer: Viewer, subject: int, verdict: int, holds: boolean, sum: int): void {
    const body = this.body;
    body.setReady(subject);
    const stopped = ints[verdict + VERDICT_STOPPED];
    const leaf = ints[verdict + VERDICT_LEAF];
    if (!holds) ints[verdict + VERDICT_STOPPED] = -1 << body.pointCount;
    ints[verdict + VERDICT_LEAF] = 0;
    // Rays that were found to be near movers try again only with a new verdict or a new allowance.
    const seeksClear =
      this.nearMovers !== 0 &&
      body.pointCount <= MAX_VERDICT_RAYS &&
      (!holds || isAllowanceNew()) &&
      isAllowanceSmall(viewer.gaze.eye, body.center);
    if (seeksClear) this.queue.keepTogether(body.pointCount);
    for (let first = 0; first < body.pointCount; first += BUNDLE_RAYS) {
      const rays = toInt(smaller(body.pointCount - first, BUNDLE_RAYS));
      const bundle = this.queue.add(viewer.gaze.eye, rays, viewer.layers, viewer.owner, body.owner, sum);
      for (let ray = 0; ray < rays; ray++) body.writePoint(first + ray, bundle + BUNDLE_POINTS + 3 * ray);
      if (body.owner !== NO_OWNER && !isGeared(subject)) {
        doubles[bundle + BUNDLE_TARGET_REACH] = 2 * body.reach;
      }
      if (seeksClear) ints[2 * bundle + MOVERS_VERDICT] = verdict;
      if (holds) {
        ints[2 * bundle + BUNDLE_VERDICT] = VERDICT_KNOWN;
        ints[2 * bundle + STOPPED_RAYS] = (stopped >> first) & ((1 << rays) - 1);
      } else if (body.pointCount <= MAX_VERDICT_RAYS) {
        ints[2 * bundle + BUNDLE_VERDICT] = verdict;
        ints[2 * bundle + FIRST_RAY] = first;
        // Rays that were all stopped most likely still are, and then what lies beside them does not matter.
        if (stopped < 0) doubles[bundle + BUNDLE_STRIDE] = larger(strideOf(viewer.slot), strideOf(subject));
        else ints[2 * bundle + BLOCKER] = stopped;
        ints[2 * bundle + BLOCKER_LEAF] = leaf;
      }
    }
  }
}
