import { INSTANT } from '../../math/instant.js';
import { poseOf } from '../agents/rows.js';
import { bytesOf, doublesOf, intsOf } from '../blocks.js';
import { CONTACT_TAGS, HAS_RIVAL, SIGHTINGS, STEP_TIME, TARGETS } from '../layout/heap.js';
import {
  GRACE_TIME,
  LAST_KNOWN,
  LOST_AT,
  SEEN,
  TARGET_DOUBLES,
  TARGET_MARGIN,
  TARGET_SLOT,
} from '../layout/knowledge.js';
import {
  SIGHTING_DOUBLES,
  SIGHTING_NOTE,
  SIGHTING_SQUARED_DISTANCE,
  SIGHTING_SUBJECT,
  SIGHTING_VIEWER,
} from '../layout/sight.js';
import { bytes, doubles, type int, ints, oneIf, smaller, toInt } from '../memory.js';

/** More than any squared distance. Adding it takes the place of a branch. */
const FAR = 1e300;

/** To where a target that is hidden but in its grace was last known to be; for any other, `FAR`. @inline */
function squaredDistanceInGrace(viewer: int, target: int): number {
  const x = doubles[target + LAST_KNOWN] - doubles[poseOf(viewer)];
  const y = doubles[target + LAST_KNOWN + 1] - doubles[poseOf(viewer) + 1];
  const z = doubles[target + LAST_KNOWN + 2] - doubles[poseOf(viewer) + 2];
  const isInGrace = doubles[STEP_TIME] - doubles[target + LOST_AT] < doubles[target + GRACE_TIME] - INSTANT;
  return isInGrace ? smaller(FAR, x * x + y * y + z * z) : FAR;
}

/** Sets `HAS_RIVAL` for the viewers of the first `count` sightings, which must have been committed. */
export function findRivals(count: int): void {
  const tags = intsOf(CONTACT_TAGS);
  const end = doublesOf(SIGHTINGS) + SIGHTING_DOUBLES * count;
  for (let row = doublesOf(SIGHTINGS); row < end; ) {
    const viewer = ints[2 * row + SIGHTING_VIEWER];
    const target = doublesOf(TARGETS) + TARGET_DOUBLES * viewer;
    const targetSlot = toInt(doubles[target + TARGET_SLOT]);
    let toNearest = FAR;
    let toTarget = FAR;
    do {
      const isUnseen = oneIf((ints[tags + ints[2 * row + SIGHTING_NOTE]] & SEEN) === 0);
      const squared = doubles[row + SIGHTING_SQUARED_DISTANCE] + FAR * isUnseen;
      toNearest = smaller(toNearest, squared);
      toTarget = smaller(toTarget, squared + FAR * oneIf(ints[2 * row + SIGHTING_SUBJECT] !== targetSlot));
      row += SIGHTING_DOUBLES;
    } while (row < end && ints[2 * row + SIGHTING_VIEWER] === viewer);
    if (toNearest === toTarget) continue;
    if (toTarget === FAR) toTarget = squaredDistanceInGrace(viewer, target);
    // By the default score, no foe farther than this outscores the target.
    const rival: number = (1 + Math.sqrt(toTarget)) / (1 + doubles[target + TARGET_MARGIN]) - 0.999;
    if (toNearest < smaller(toTarget, rival * Math.abs(rival))) bytes[bytesOf(HAS_RIVAL) + viewer] = 1;
  }
}
