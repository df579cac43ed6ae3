// A block of sight settings, in doubles.
export const EYE = 0;
export const MIN_EXPOSURE = 3;
export const DARK_RANGE = 4;
export const SIGHT_LAYERS = 5;
/** 1 if the eye lies off the upright axis or a zone has a vertical limit, which needs the viewer's own axes. */
export const NEEDS_FRAME = 6;
// One round cone that holds every zone.
export const HULL_RANGE = 7;
export const HULL_COSINE = 8;
/** Metres from the body's centre to the farthest point that it can see. */
export const SIGHT_REACH = 9;
export const ZONE_COUNT = 10;
export const FIRST_ZONE = 11;

// A zone's doubles. Zone 0 is the main cone.
export const ZONE_RANGE = 0;
export const ZONE_LOSE_RANGE = 1;
/** Of the widest angle from the axis. */
export const ZONE_COSINE = 2;
/** Of the widest bearing, or `NO_WINDOW` for a round cone. */
export const ZONE_BEARING_COSINE = 3;
export const ZONE_ELEVATION_COSINE = 4;
export const ZONE_DOUBLES = 5;

export const NO_WINDOW = -2;

// A mask of zones has a bit for each zone in which a body can be spotted, and this one if it can stay seen.
export const WITHIN_LOSE_RANGE = 1 << 30;

// A row of `SIGHTINGS`: two integers, then two doubles.
export const SIGHTING_SUBJECT = 0;
export const SIGHTING_ZONES = 1;
export const SIGHTING_EXPOSURE = 1;
/** Between the two bodies' centres. */
export const SIGHTING_SQUARED_DISTANCE = 2;
export const SIGHTING_DOUBLES = 3;
export const SIGHTING_INTS = 6;

// A row of `SIGHTING_SPANS`: a viewer's first sighting, and the one after its last.
export const SPAN_INTS = 2;
