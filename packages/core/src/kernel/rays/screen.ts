import { BUNDLE_RAYS, OPEN_RAYS } from '../layout/bundles.js';
import { type int, ints } from '../memory.js';
import { bundleAt } from './bundle.js';
import type { Trace } from './trace.js';

/** Settles what it cheaply can of the queue's first `count` bundles. The twin leaves every ray open. */
export function screenBundles(count: int, _trace: Trace): void {
  for (let i = 0; i < count; i++) ints[2 * bundleAt(i) + OPEN_RAYS] = (1 << BUNDLE_RAYS) - 1;
}
