import { Point } from '../../math/frame.js';
import {
  BUNDLE_DOUBLES,
  BUNDLE_EYE,
  BUNDLE_LAYERS,
  BUNDLE_POINTS,
  BUNDLE_TARGET,
  BUNDLE_VIEWER,
  FIRST_BUNDLE,
} from '../layout/bundles.js';
import { type int, ints } from '../memory.js';
import { readPoint } from '../points.js';
import type { Trace } from './trace.js';

const eye = new Point();
const point = new Point();

/** The index in `doubles` of a bundle of the queue. Twice that is its index in `ints`. @inline */
export function bundleAt(index: int): int {
  return FIRST_BUNDLE + BUNDLE_DOUBLES * index;
}

/** Has a trace ask what a bundle does. Its medium and skipped flags stay. @inline */
export function askAsBundle(trace: Trace, bundle: int): void {
  const tags = 2 * bundle;
  const layers = ints[tags + BUNDLE_LAYERS];
  trace.ask(trace.medium, layers, ints[tags + BUNDLE_VIEWER], ints[tags + BUNDLE_TARGET], trace.skippedFlags);
}

export function aimAlongRay(trace: Trace, bundle: int, ray: int): void {
  trace.segment.set(readPoint(eye, bundle + BUNDLE_EYE), readPoint(point, bundle + BUNDLE_POINTS + 3 * ray));
}
