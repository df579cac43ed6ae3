// A block of sight settings, in doubles.
export const EYE = 0;
export const MIN_EXPOSURE = 3;
export const DARK_RANGE = 4;
export const SIGHT_LAYERS = 5;
/** 1 if the eye lies off the upright axis or a zone has a vertical limit, which needs the viewer's own axes. */
export const NEEDS_FRAME = 6;
// One round cone that holds every zone but the main one. With no such zone, it is empty.
export const SIDE_RANGE = 7;
export const SIDE_COSINE = 8;
/** Metres from the body's centre to the farthest point that it can see. */
export const SIGHT_REACH = 9;
export const ZONE_COUNT = 10;
// How its meters fill.
export const FAR_RATE = 11;
export const EDGE_RATE = 12;
export const DARK_RATE = 13;
export const MOTION_GAIN = 14;
export const LOSE_TIME = 15;
export const FIRST_ZONE = 16;

// A zone's doubles. Zone 0 is the main cone.
export const ZONE_RANGE = 0;
export const ZONE_LOSE_RANGE = 1;
/** Of the widest angle from the axis. */
export const ZONE_COSINE = 2;
/** Of the widest bearing, or `NO_WINDOW` for a round cone. */
export const ZONE_BEARING_COSINE = 3;
export const ZONE_ELEVATION_COSINE = 4;
/** Degrees. */
export const ZONE_FOV = 5;
export const ZONE_NOTICE_TIME = 6;
export const ZONE_DOUBLES = 7;

export const NO_WINDOW = -2;

// A mask of zones has a bit for each zone in which a body can be spotted, and this one if it can stay seen.
export const WITHIN_LOSE_RANGE = 1 << 30;

// A row of `SIGHTINGS`: six integers, then doubles. A viewer's rows lie together.
export const SIGHTING_VIEWER = 0;
export const SIGHTING_SUBJECT = 1;
export const SIGHTING_ZONES = 2;
/** The word at which its pair starts, in the table of new pairs. */
export const SIGHTING_PAIR = 3;
/** Its contact, as the commit noted it in that pair in the last step. It is only a hint, and any number will do. */
export const SIGHTING_NOTE = 4;
/** No part of this sighting: down the rows, these words are a list of the rows that fill a meter. */
export const SIGHTING_LIST = 5;
export const SIGHTING_EXPOSURE = 3;
/** Between the two bodies' centres. */
export const SIGHTING_SQUARED_DISTANCE = 4;
// If the viewer keeps meters, from the eye to the subject's centre: in all, along the axis of view, and across it.
export const SIGHTING_SQUARED_RANGE = 5;
export const SIGHTING_ALONG = 6;
export const SIGHTING_SQUARED_ACROSS = 7;
/** In place of the last, the commit puts the angle from the axis of view, in degrees, and then a meter's gain. */
export const SIGHTING_GAIN = 7;
export const SIGHTING_DOUBLES = 8;
export const SIGHTING_INTS = 16;

// A pair is what is carried from step to step about somebody in or near a viewer's view. Its words:
/** The viewer itself, once that one has been struck off its list. */
export const PAIR_SUBJECT = 0;
/** See bundles.ts. */
export const PAIR_VERDICT = 1;
/** A word for the commit. It is the verdict's last too, which is needed only when the commit never sees the pair. */
export const PAIR_NOTE = 3;
export const PAIR_WORDS = 4;
/** Added to a pair's index in `ints`: its subject is surely in the main zone, and in no other. */
export const IN_MAIN_ZONE = 1;

// A row of `WATCH_LISTS`, which fills one cache line. It starts with three doubles: the agent's axis of view, of length
// 1, when sight last had to do with it. Then come its list of the last step and that of this one, and these words.
export const OLD_LIST = 6;
export const NEW_LIST = 10;
/** A 32-bit float: no less than how far the tip of that axis had moved. */
export const TURN = 14;
/** A 32-bit float: no less than the metres from the upright axis to its eye or to its farthest body point. */
export const TURNING_RADIUS = 15;
export const WATCH_WORDS = 16;

// A list's words. It has a pair for everyone who is in view, or could come to be within its two leeways.
/** The word of its first pair, and the one after its last. */
export const LIST_START = 0;
export const LIST_END = 1;
/** A 32-bit float: the metres that its viewer and anyone else may yet move, between them. Below 0, it does not hold. */
export const LEEWAY = 2;
/** The same for the sum of its viewer's `TURN`s. */
export const TURN_LEEWAY = 3;

/** No `LEEWAY` is more than this share of its viewer's `SIGHT_REACH`. */
export const MAX_LEEWAY = 0.06;

// A row of `SUBJECTS` has in one cache line all that a viewer reads of another agent, as it was when sight last had to
// do with that one. It starts with its position, and one more double.
export const SUBJECT_VISIBILITY = 3;
// These four words are copies of its tags.
export const SUBJECT_OWNER = 8;
export const SUBJECT_POINTS = 9;
export const SUBJECT_UP = 10;
export const SUBJECT_TEAM = 11;
/** The last step's pair of it and the viewer in hand, or else some stale number. */
export const LAST_PAIR = 12;
/** Twice the `SIGHT_STEP` of that time, and 1 more if the agent's verdicts are void. */
export const SUBJECT_STAMP = 13;
/** A 32-bit float: no less than how far its eye or any body point had moved since the step before. */
export const STRIDE = 14;
/** A 32-bit float: no less than its `BODY_REACH`. */
export const ROUGH_REACH = 15;
export const SUBJECT_WORDS = 16;
