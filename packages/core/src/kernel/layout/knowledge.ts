// A word of `CONTACT_TAGS`: flags, and above them the record of its memory while it is seen.
export const SEEN = 1;
/** It showed in the last step, and its memory follows its subject's glimpse. */
export const LIVE = 2;
export const HAS_METER = 4;
/** From passing `suspiciousAt` until the meter is empty. */
export const SUSPICIOUS = 8;
export const CONTACT_FLAGS = 15;
/** Its meter has a time until which it does not drain, since a sensor that runs at an interval is still feeding it. */
export const HELD = 16;
// Sight's marks: its subject has shown in the step under way, or showed in the last. Its meter's clue is then the
// subject's position or glimpse, which spares a copy in every step.
export const SHOWS = 32;
export const SHOWED = 64;
export const RECORD_SHIFT = 7;

/** Among `STEADY_FLAGS`, for one who looks at an interval. No contact's flags match that. */
export const NEVER_STEADY = 128;

/** A meter this near full or empty is so. Sums of many steps fall a hair short. */
export const NEARLY = 1e-9;

// A row of `METER_TUNINGS`, which has one for each agent.
export const SUSPICIOUS_AT = 0;
export const CALM_TIME = 1;
export const TUNING_DOUBLES = 2;

// A row of `TARGETS`, which has one for each agent.
/** Its target's slot, or `NONE`. */
export const TARGET_SLOT = 0;
export const TARGET_MARGIN = 1;
export const GRACE_TIME = 2;
/** When it last lost sight of its present target, or NaN. */
export const LOST_AT = 3;
/** Where it has remembered that target to be since then. The x is NaN while it sees the target. */
export const LAST_KNOWN = 4;
export const TARGET_DOUBLES = 7;
