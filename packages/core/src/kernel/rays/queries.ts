// The ray queries that the library calls. Owners are given by number.
import { Point } from '../../math/frame.js';
import { doublesOf } from '../blocks.js';
import { BATCH, HIT_FRACTION } from '../layout/heap.js';
import { SIGHT } from '../layout/obstacles.js';
import { doubles, type int, smaller } from '../memory.js';
import { readPoint } from '../points.js';
import { shortenToNearest, shortenToTarget } from './nearest.js';
import { Trace } from './trace.js';
import { transmit } from './transmission.js';

/** A bullet's ray counts a surface at its very end but none at its very start, so none slips between two such rays. */
const BULLET_START = 1e-9;
export const BULLET_END = 1 + 2 * BULLET_START;

// Each query sets all that it reads of these, and calls nothing outside the kernel, so none can see another's values.
const trace = new Trace();
const from = new Point();
const to = new Point();

/** Takes the `index`th line of `BATCH`, which is six doubles. */
function readLine(index: int): void {
  const at = doublesOf(BATCH) + 6 * index;
  trace.segment.set(readPoint(from, at), readPoint(to, at + 3));
}

/**
 * Writes the share of `medium` that gets along each of the first `count` lines of `BATCH`, at `results` in it.
 * Nothing past the fraction `end` counts.
 */
export function transmitLines(
  count: int,
  results: int,
  end: number,
  medium: int,
  layers: int,
  viewer: int,
  target: int,
  skippedFlags: int,
  lanternSize: number,
): void {
  for (let i = 0; i < count; i++) {
    trace.ask(medium, layers, viewer, target, skippedFlags);
    trace.lanternSize = lanternSize;
    readLine(i);
    trace.segment.end = smaller(trace.segment.end, end);
    doubles[doublesOf(BATCH) + results + i] = transmit(trace);
  }
}

/** Sets `HIT_FRACTION` to where the first line of `BATCH` meets something that `target` owns, or to where it ends. */
export function stopAtOwner(layers: int, target: int): void {
  trace.ask(SIGHT, layers, 0, target, 0);
  readLine(0);
  shortenToTarget(trace);
  doubles[HIT_FRACTION] = trace.segment.end;
}

/**
 * The slot of the first obstacle on the first line of `BATCH` that passes at most `maxPasses` or that `target` owns,
 * no later than the fraction `end`; or `NONE`. Sets `HIT_FRACTION`.
 */
export function castRay(
  isBullet: boolean,
  end: number,
  maxPasses: number,
  medium: int,
  layers: int,
  viewer: int,
  target: int,
  lanternSize: number,
): int {
  trace.ask(medium, layers, viewer, target, 0);
  trace.maxPasses = maxPasses;
  trace.lanternSize = lanternSize;
  readLine(0);
  if (isBullet) trace.segment.start = BULLET_START;
  trace.segment.end = smaller(isBullet ? BULLET_END : trace.segment.end, end);
  shortenToNearest(trace);
  doubles[HIT_FRACTION] = trace.segment.end;
  return trace.blocker;
}
