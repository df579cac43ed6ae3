// A heap is a header and then blocks. Blocks may move, so each is known by a handle: its row in the directory.

/** Bytes. Below this lie the WebAssembly module's own stacks and scratch objects. */
export const HEADER_START = 46080;
/** The index in `ints` of a copy of the named tables' addresses, which spares a look at the directory. */
export const TABLE_ADDRESSES = HEADER_START / 4 + 48;
export const BUNDLE_QUEUE = HEADER_START + 448;
/** All that a heap keeps outside its blocks lies before the queue, which is empty between calls. */
export const HEADER_INTS = (BUNDLE_QUEUE - HEADER_START) / 4;
export const FIRST_BLOCK = BUNDLE_QUEUE + 11776;

// The header's integers.
/** The directory's index in `ints`. A row of it is a block's address and its size, both in bytes. */
export const DIRECTORY = HEADER_START / 4;
/** Set when a ray met more see-through surfaces than `CROSSINGS` holds. The caller grows that, and asks again. */
export const CROSSINGS_OVERFLOWED = DIRECTORY + 1;
export const AGENT_SLOTS = DIRECTORY + 2;
export const AGENT_TREE_SIZE = DIRECTORY + 3;
export const SIGHTING_COUNT = DIRECTORY + 4;
export const HAS_TEAM_EXCEPTIONS = DIRECTORY + 5;
/** Rises each time that sight runs. Only pairs from the very last count, so raising it at other times voids them all. */
export const SIGHT_STEP = DIRECTORY + 6;
/** The handle of this step's pairs. The other of `EVEN_PAIRS` and `ODD_PAIRS` has the last step's. */
export const NEW_PAIRS = DIRECTORY + 7;
export const PAIR_COUNT = DIRECTORY + 8;
/** The handle of the table that last ran out of room and so stopped `querySight`. */
export const FULL_TABLE = DIRECTORY + 9;
/** What prefetches read ends here, so that no compiler drops them. */
export const PREFETCH_SINK = DIRECTORY + 10;
/** 1 if this step began by readying every agent for sight. */
export const IS_EVERYONE_READY = DIRECTORY + 11;

// The header's doubles.
export const AMBIENT_LIGHT = HEADER_START / 8 + 6;
/** Where the last `castRay` or `stopAtOwner` ended, as a fraction of its segment. */
export const HIT_FRACTION = AMBIENT_LIGHT + 1;
/** The length of the step under way, and the time at its end. As arguments they would be boxed. */
export const STEP_SECONDS = AMBIENT_LIGHT + 2;
export const STEP_TIME = AMBIENT_LIGHT + 3;
/** No less than how far any agent's centre has moved since sight last ran; Infinity if it is not known. */
export const PENDING_PACE = AMBIENT_LIGHT + 5;
/** What that was as sight began. */
export const WORLD_PACE = AMBIENT_LIGHT + 6;
/** No less than how far any box of the dynamic tree has moved outward since sight last ran; Infinity if one has come. */
export const PENDING_DRIFT = AMBIENT_LIGHT + 7;
/** How much more those boxes may drift before any ray that is clear of them must be tested again. */
export const DRIFT_ALLOWANCE = AMBIENT_LIGHT + 8;
/** The `SIGHT_STEP` in which that was last renewed. */
export const ALLOWANCE_STEP = AMBIENT_LIGHT + 9;

/** The handle of no block. */
export const NO_BLOCK = 0;

// The handles of the tables that the kernel knows by name. Each table's rows are described beside this file.
export const OBSTACLE_NUMBERS = 1;
export const OBSTACLE_TAGS = 2;
/** Per owner number: the slot of its first obstacle. */
export const OWNERS = 3;
export const STATIC_TREE = 4;
export const DYNAMIC_TREE = 5;
export const CROSSINGS = 6;
export const POSES = 7;
export const MOTIONS = 8;
export const AGENT_FLAGS = 9;
export const AGENT_TAGS = 10;
export const AGENT_TREE_NUMBERS = 11;
export const AGENT_TREE_TAGS = 12;
export const AGENT_TREE_LEAVES = 13;
/** The slots, or the leaves, that the last neighbour search found. */
export const FOUND = 14;
/** Room for `WORKSPACE_BYTES` an agent, used by one kernel call at a time, or by sight's commit of one batch. */
export const WORKSPACE = 15;
export const TEAM_MASKS = 16;
export const TEAM_EXCEPTIONS = 17;
export const SIGHTINGS = 18;
export const WATCH_LISTS = 19;
export const GLIMPSES = 20;
/** Per agent: its hearing range, or a negative number. */
export const HEARING_RANGES = 21;
export const LAMPS = 22;
export const LAMP_TREE = 23;
/** The lamps that the last `findLamps` found, as pairs of id and slot. */
export const FOUND_LAMPS = 24;
export const AGENT_LIGHT = 25;
/** The points or lines that a query is asked about, and after them its answers. */
export const BATCH = 26;
export const EVEN_PAIRS = 27;
export const ODD_PAIRS = 28;
export const SUBJECTS = 29;
/** The slots of agents who have moved since the agent tree was settled. */
export const CHANGED_AGENTS = 30;
export const CONTACT_TAGS = 31;
// Per contact, in a world that has had a meter: its level, and the fact that says where its subject was last sensed.
export const METER_LEVELS = 32;
export const METER_CLUES = 33;
/** Per agent: the handle of its block of tunings. */
export const TUNING_BLOCKS = 34;
/** A byte per agent: the flags of a contact that it has long seen, and to which one more sighting changes nothing. */
export const STEADY_FLAGS = 35;
/** Per agent: when it last looked, if it does so at an interval; or else NaN. */
export const LOOKED_AT = 36;
export const TARGETS = 37;
/** A byte per agent: 1 if somebody in sight may now be a better target. */
export const HAS_RIVAL = 38;
export const RUNS = 39;
/** Per contact: what is remembered, unless it is `LIVE`. */
export const CONTACT_FACTS = 40;
export const WATCHERS = 41;
export const FACTS = 42;
export const FACT_TAGS = 43;
/** Per agent: the fact that has been made of its present glimpse, or `NO_FACT`. */
export const GLIMPSE_FACTS = 44;
export const LEDGER = 45;
export const NEWS = 46;
/** Per agent: no later than the time at which its oldest memory runs out. */
export const EXPIRIES = 47;
/** A byte per agent: 1 if something has happened that may change its target. */
export const IS_UNDECIDED = 48;
/** A byte per agent: 1 from when it loses sight of its target until its grace is found to be over. */
export const AWAITS_GRACE_END = 49;
/** Per agent, a double. A free slot keeps its last. */
export const AGENT_IDS = 50;
export const FIRST_FREE_HANDLE = 51;

export const WORKSPACE_BYTES = 32;

/** No slot, node or row. */
export const NONE = -1;
