// A contact is all that one agent, its owner, holds about another. An owner's contacts lie together, as a run.
// A word of `CONTACT_TAGS` is its subject's slot plus 1, and below that its flags. A row that has never been used has 0.
// The row before a run is its head. That has its owner's slot inverted as a tag, and as a fact the count of used rows.
/** It is in no run, and its words stay 0. */
export const NO_CONTACT = 0;
/** So many rows are dealt with at once. The table has as many to spare, so that they may reach past any run. */
export const ROWS_AT_ONCE = 16;

// A contact's flags. With none, its row is vacant.
export const SEEN = 1;
/** It showed in the last step. Its memory is then its subject's glimpse, which spares a copy in every step. */
export const LIVE = 2;
export const HAS_METER = 4;
/** From passing `suspiciousAt` until the meter is empty. */
export const SUSPICIOUS = 8;
/** Its meter does not drain until the time of its clue, since a sensor that runs at an interval is still feeding it. */
export const HELD = 16;
// Sight's marks: its subject has shown in the step under way, or showed in the last. Its meter's clue is then the
// subject's glimpse.
export const SHOWS = 32;
export const SHOWED = 64;
/** Its subject is remembered, as is anyone who is seen. */
export const KNOWN = 128;
/** Its subject is inside a reading of one of its owner's sensors. */
export const NEAR = 256;
export const CONTACT_FLAGS = 511;
export const SUBJECT_SHIFT = 9;

/** Among `STEADY_FLAGS`, for one who looks at an interval. No contact is steady then. */
export const NEVER_STEADY = 128;

// A row of `RUNS`, which has one for each agent.
export const RUN_START = 0;
export const RUN_LENGTH = 1;
/** No fewer than those of its contacts that are seen or have a meter. */
export const RUN_WATCHED = 2;
/** Where its target's contact was last found. It is only a hint. */
export const RUN_TARGET = 3;
export const RUN_INTS = 4;

// The bits of a byte of `WATCHERS`.
/** It may have a contact that is seen or has a meter. */
export const WATCHES = 1;
/** Its sightings of the step under way have been committed. */
export const COMMITTED = 2;

// A row of `FACTS`: position, velocity, then the time. All who had the same glimpse share it, so it never changes.
export const FACT_VELOCITY = 3;
export const FACT_TIME = 6;
export const FACT_DOUBLES = 7;
/** Its row is where a fact is drafted. */
export const NO_FACT = 0;
// A word of `FACT_TAGS`: a number for the fact's source, and above it how many hold it. A free row has the next, negated.
export const SIGHT_SOURCE = 0;
/** JavaScript keeps its origin. */
export const OTHER_SOURCE = 7;
export const SOURCE_BITS = 7;
export const ONE_HOLDER = 8;

// The integers of `LEDGER`.
/** No contact is numbered this or higher. */
export const CONTACT_LIMIT = 0;
/** The rows below that which are in no run. */
export const WASTED_CONTACTS = 1;
export const FACT_LIMIT = 2;
export const FACT_COUNT = 3;
export const FIRST_FREE_FACT = 4;
export const NEWS_COUNT = 5;
// When the kernel stops for want of room: the rows for a new run, and the contacts that may be about to change.
export const WANTED_ROWS = 6;
export const WANTED_CHANGES = 7;
// Its doubles.
/** When the glimpses were kept. */
export const GLIMPSE_TIME = 4;
/** No later than any of `EXPIRIES`. */
export const FIRST_EXPIRY = 5;
export const LEDGER_DOUBLES = 6;

// The most that one change to a contact takes.
export const FACTS_PER_CHANGE = 2;
export const NEWS_PER_CHANGE = 3;

// A row of `NEWS`: its kind, a viewer and a subject.
export const NEWS_INTS = 3;
export const SPOTTED = 0;
export const LOST = 1;
export const CALMED = 2;
export const SUSPECTED = 3;
/** In place of a subject it has a fact of `OTHER_SOURCE`, which has gone. */
export const SUPERSEDED = 4;

/** A meter this near full or empty is so. Sums of many steps fall a hair short. */
export const NEARLY = 1e-9;

// The doubles of a block of tunings, which all agents with those settings share.
export const SUSPICIOUS_AT = 0;
export const CALM_TIME = 1;
export const MEMORY_SPAN = 2;
export const TARGET_MARGIN = 3;
export const GRACE_TIME = 4;

// A row of `TARGETS`, which has one for each agent.
/** Its target's slot, or `NONE`. */
export const TARGET_SLOT = 0;
/** When it last lost sight of its present target, or NaN. */
export const LOST_AT = 1;
export const TARGET_DOUBLES = 2;

// A tally sums up one viewer's sightings. Those of a batch stay in `WORKSPACE` until it has been committed.
export const TALLY_VIEWER = 0;
/** The number of the sighting after its last. */
export const TALLY_END = 1;
/** How many of them change nothing. */
export const TALLY_STEADY = 2;
/** How many of them need a new contact. */
export const TALLY_MISSING = 3;
// Its doubles, which are squared distances.
export const TO_NEAREST = 2;
export const TO_TARGET = 3;
export const TALLY_INTS = 8;
