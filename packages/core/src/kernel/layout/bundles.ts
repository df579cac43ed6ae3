// A bundle is up to four rays from one eye to points that lie close together, such as those of one body.
// Bundles wait in a queue at a fixed place in the heap, and are cast together.
import { BUNDLE_QUEUE } from './heap.js';

export const BUNDLE_RAYS = 4;
export const MAX_BUNDLES = 64;

// A bundle's doubles.
export const BUNDLE_EYE = 0;
export const BUNDLE_POINTS = 3;
/** How far its ends moved in the last step. A verdict is worth seeking only if that is little. */
export const BUNDLE_STRIDE = 20;
/** All that its target owns lies within so many metres of each of its points. */
export const BUNDLE_TARGET_REACH = 21;
export const BUNDLE_DOUBLES = 23;

// Its integers, which lie among them.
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
/** The index in `ints` at which its verdict is to be written, or one of the two below. */
export const BUNDLE_VERDICT = 37;
/** The bit of that verdict that stands for its first ray. */
export const FIRST_RAY = 38;
/** The slot of the static obstacle that last stopped it, in this step or the one before; or `NONE`. */
export const BLOCKER = 39;
/** If that is a mesh, the link to the leaf that did so, inverted. */
export const BLOCKER_LEAF = 44;
/** The index in `ints` of a verdict that is to lose `NEAR_MOVERS` if it can, or else `NO_VERDICT`. All its bundles must be cast together. */
export const MOVERS_VERDICT = 45;

export const NO_VERDICT = 0;
/** `STOPPED_RAYS` starts as what the static tree stops, so only the dynamic tree is left to walk. */
export const VERDICT_KNOWN = -1;

// A verdict says which rays the static tree stops, and that it leaves the rest clear. Its words:
/** Below 0, a mask of rays, with the bits set of rays that do not exist. Otherwise all are stopped, and it is `BLOCKER`. */
export const VERDICT_STOPPED = 0;
/** A 32-bit float: the verdict holds while no end of a ray has moved farther than this. Below 0, it does not hold. */
export const VERDICT_CLEARANCE = 1;
export const VERDICT_LEAF = 2;
export const MAX_VERDICT_RAYS = 28;
/** A bit of that mask. Without it, the rays miss the dynamic tree's boxes, but for their owners', by the clearance and `DRIFT_ALLOWANCE`. */
export const NEAR_MOVERS = 1 << 30;

/** The index of the first bundle in `doubles`. */
export const FIRST_BUNDLE = BUNDLE_QUEUE / 8;
