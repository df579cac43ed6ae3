// Questions about one viewer, asked between steps.
import { Point } from '../../math/frame.js';
import { doublesOf } from '../blocks.js';
import { BATCH } from '../layout/heap.js';
import { NO_OWNER, SIGHT } from '../layout/obstacles.js';
import { MIN_EXPOSURE, WITHIN_LOSE_RANGE } from '../layout/sight.js';
import { doubles, type int, oneIf } from '../memory.js';
import { readPoint } from '../points.js';
import { Trace } from '../rays/trace.js';
import { transmit } from '../rays/transmission.js';
import { Body } from './body.js';
import { lightAt } from './light.js';
import { isExposedEnough, Viewer } from './viewer.js';

// Each query sets all that it reads of these, and calls nothing outside the kernel, so none can see another's values.
const viewer = new Viewer();
const body = new Body();
const trace = new Trace();
const point = new Point();

/** The mask of one agent's zones that hold another, on whom `light` falls. */
export function zonesHolding(slot: int, subject: int, light: number): int {
  viewer.set(slot);
  body.set(subject);
  return viewer.zonesHolding(body, light);
}

/** The same for the first point of `BATCH`. */
export function zonesAtPoint(slot: int, light: number): int {
  viewer.set(slot);
  return viewer.zonesAt(readPoint(point, doublesOf(BATCH)), light);
}

/** Writes 1 or 0 at `results` in `BATCH`, for whether an agent can see each of the first `count` points there. */
export function seePoints(slot: int, count: int, results: int, skippedFlags: int): void {
  viewer.set(slot);
  trace.ask(SIGHT, viewer.layers, viewer.owner, NO_OWNER, skippedFlags);
  for (let i = 0; i < count; i++) {
    let isSeen = viewer.zonesAt(readPoint(point, doublesOf(BATCH) + 3 * i), 1) > WITHIN_LOSE_RANGE;
    if (isSeen) {
      trace.segment.set(viewer.gaze.eye, point);
      isSeen = isExposedEnough(transmit(trace), doubles[viewer.settings + MIN_EXPOSURE]);
    }
    if (isSeen) {
      const light = lightAt(point, NO_OWNER);
      isSeen = light === 1 || viewer.zonesAt(point, light) > WITHIN_LOSE_RANGE;
    }
    doubles[doublesOf(BATCH) + results + i] = oneIf(isSeen);
  }
}
