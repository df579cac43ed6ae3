// A bundle is up to four rays from one eye to points that lie close together, such as those of one body.
// Bundles wait in a queue at a fixed place in the heap, and are cast together.
import { BUNDLE_QUEUE } from './heap.js';

export const BUNDLE_RAYS = 4;
export const MAX_BUNDLES = 64;

// A bundle's doubles.
export const BUNDLE_EYE = 0;
export const BUNDLE_POINTS = 3;
export const BUNDLE_DOUBLES = 20;

// Its integers, which follow them.
export const RAY_COUNT = 30;
export const BUNDLE_LAYERS = 31;
export const BUNDLE_VIEWER = 32;
export const BUNDLE_TARGET = 33;
/** The index in `doubles` to which the share that gets along each ray is added. */
export const BUNDLE_SUM = 34;
/** The mask of rays that are known to be stopped. */
export const STOPPED_RAYS = 35;
/** The mask of rays that must be traced one by one, unless they are stopped. All others are clear. */
export const OPEN_RAYS = 36;
/** Any number that is the same for the like bundle of the next step; or 0, if there will be none. */
export const BUNDLE_KEY = 37;

/** The index of the first bundle in `doubles`. */
export const FIRST_BUNDLE = BUNDLE_QUEUE / 8;
