import type { Point } from '../../math/frame.js';
import {
  BLOCKER,
  BUNDLE_EYE,
  BUNDLE_LAYERS,
  BUNDLE_RAYS,
  BUNDLE_STRIDE,
  BUNDLE_SUM,
  BUNDLE_TARGET,
  BUNDLE_TARGET_REACH,
  BUNDLE_VERDICT,
  BUNDLE_VIEWER,
  MAX_BUNDLES,
  MOVERS_VERDICT,
  NO_VERDICT,
  OPEN_RAYS,
  RAY_COUNT,
  STOPPED_RAYS,
} from '../layout/bundles.js';
import { NONE } from '../layout/heap.js';
import { NO_OWNER } from '../layout/obstacles.js';
import { doubles, type int, ints } from '../memory.js';
import { writePoint } from '../points.js';
import { aimAlongRay, askAsBundle, bundleAt } from './bundle.js';
import { screenBundles } from './screen.js';
import { Trace } from './trace.js';
import { transmit } from './transmission.js';

/** Gathers rays, since many cost far less together than one by one. No sum is whole until `cast` has been called. */
export class BundleQueue {
  private count: int = 0;
  private readonly trace: Trace = new Trace();

  start(medium: int, skippedFlags: int): void {
    this.count = 0;
    this.trace.ask(medium, 0, NO_OWNER, NO_OWNER, skippedFlags);
  }

  /** The bundles of the next so many rays will be cast together. @inline */
  keepTogether(rays: int): void {
    if (rays > BUNDLE_RAYS * (MAX_BUNDLES - this.count)) this.cast();
  }

  /** Returns the index in `doubles` of a bundle, to which the caller must give its `rays` points. @inline */
  add(eye: Point, rays: int, layers: int, viewer: int, target: int, sum: int): int {
    if (this.count === MAX_BUNDLES) this.cast();
    const bundle = bundleAt(this.count++);
    const tags = 2 * bundle;
    writePoint(bundle + BUNDLE_EYE, eye);
    ints[tags + RAY_COUNT] = rays;
    ints[tags + BUNDLE_LAYERS] = layers;
    ints[tags + BUNDLE_VIEWER] = viewer;
    ints[tags + BUNDLE_TARGET] = target;
    ints[tags + BUNDLE_SUM] = sum;
    ints[tags + BUNDLE_VERDICT] = NO_VERDICT;
    ints[tags + MOVERS_VERDICT] = NO_VERDICT;
    ints[tags + BLOCKER] = NONE;
    ints[tags + STOPPED_RAYS] = 0;
    ints[tags + OPEN_RAYS] = 0;
    doubles[bundle + BUNDLE_STRIDE] = 0;
    doubles[bundle + BUNDLE_TARGET_REACH] = Infinity;
    return bundle;
  }

  /** Adds to each sum in the order of its rays, since a sum's last bit depends on that. */
  cast(): void {
    const trace = this.trace;
    screenBundles(this.count, trace);
    for (let i = 0; i < this.count; i++) {
      const bundle = bundleAt(i);
      const stopped = ints[2 * bundle + STOPPED_RAYS];
      const open = ints[2 * bundle + OPEN_RAYS] & ~stopped;
      const at = ints[2 * bundle + BUNDLE_SUM];
      let sum = doubles[at];
      if (open !== 0) askAsBundle(trace, bundle);
      for (let ray = 0, rays = ints[2 * bundle + RAY_COUNT]; ray < rays; ray++) {
        let share: number = (~stopped >> ray) & 1;
        if (((open >> ray) & 1) !== 0) {
          aimAlongRay(trace, bundle, ray);
          share = transmit(trace);
        }
        sum += share;
      }
      doubles[at] = sum;
    }
    this.count = 0;
  }
}
