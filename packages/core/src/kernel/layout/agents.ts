// A row of `POSES`.
export const POSITION = 0;
/** As given, of any length. */
export const HEADING = 3;
/** Metres from its centre to its farthest body point, or to the tip of its capsule if that is farther. */
export const BODY_REACH = 6;
export const VISIBILITY = 7;
export const POSE_DOUBLES = 8;

// A row of `MOTIONS`.
export const VELOCITY = 0;
/** The position at the last step that took time. */
export const PREVIOUS = 3;
export const MOTION_DOUBLES = 6;

/** A row of `GLIMPSES`: the position and then the velocity, as they were when sight last had to do with the agent. */
export const GLIMPSE_DOUBLES = 6;

// The bits of a byte of `AGENT_FLAGS`.
export const IN_USE = 1;
/** Its velocity came with its position, and is not to be measured. */
export const VELOCITY_GIVEN = 2;
export const HAS_BODY = 4;
/** Its body has yet to follow its last move. */
export const BODY_DIRTY = 8;
/** Its sight runs at an interval, and is not due in this step. */
export const SKIPS_LOOK = 16;
/** From when it is placed until a step finds it at rest. Only then need its velocity be measured. */
export const MOVING = 32;
/** Somebody may see it in the step under way, so its glimpse is to be kept. */
export const GLIMPSED = 64;
/** In a step that readies everyone: its watch list holds, and no search has taken it over. */
export const KEEPS_LIST = 128;

// A row of `AGENT_TAGS`.
export const TEAM = 0;
export const TEAM_BIT = 1;
/** The attitudes that its sight detects; 0 if it is blind. */
export const DETECTS = 2;
export const AGENT_OWNER = 3;
export const SIGHT_BLOCK = 4;
export const POINTS_BLOCK = 5;
/** The handle of three doubles: its `up`, of length 1. */
export const UP_BLOCK = 6;
/** The node of the agent tree that holds it, or `NONE`. */
export const TREE_LEAF = 7;
export const AGENT_INTS = 8;

// A block of body points, in doubles.
export const POINT_COUNT = 0;
/** 1 if some point lies off the upright axis, and so moves as the body turns. */
export const POINTS_TURN = 1;
export const FIRST_POINT = 2;

// Attitudes. A row of `TEAM_MASKS` has, for each in this order, the team bits that a team may regard so.
export const FRIEND = 1;
export const NEUTRAL = 2;
export const FOE = 4;
export const TEAM_MASK_INTS = 3;
/** Teams numbered this or higher share one bit, so a mask can only rule them out. */
export const LAST_TEAM_BIT = 31;
/** A row of the hash table `TEAM_EXCEPTIONS`: team, other team, attitude. An attitude of 0 marks a free row. */
export const EXCEPTION_INTS = 4;

// The agent tree is binary and stored in preorder, so a node's first child follows it. A node's doubles:
export const BOX_LOW = 0;
export const BOX_HIGH = 3;
export const MAX_BODY_REACH = 6;
export const MAX_HEARING = 7;
/** How far from its own centre any of its agents can see. */
export const MAX_SIGHT = 8;
/** In a leaf: the sum of its box's edges when it was built. */
export const BUILT_SIZE = 9;
export const TREE_NODE_DOUBLES = 10;

// A node's integers.
export const LEAF_COUNT = 0;
export const FIRST_LEAF = 1;
export const AGENT_COUNT = 2;
export const TEAM_BITS = 3;
/** The team bits that any of its agents may detect by sight. */
export const WANTED_BITS = 4;
export const PARENT = 5;
/** In a leaf: the `SIGHT_STEP` in which its agents were last readied for sight. */
export const LEAF_STEP = 6;
/** In a leaf, a 32-bit float: the longest `STRIDE` among its agents in that step. */
export const LEAF_STRIDE = 7;
/** In a leaf: the mask of its viewers who may have somebody near. */
export const LEAF_WATCHERS = 8;
/** In a leaf, a 32-bit float: the metres by which the rest are out of range of everybody. Below 0, it is not known. */
export const LEAF_LEEWAY = 9;
export const TREE_NODE_INTS = 10;

export const LEAF_CAPACITY = 16;

// A row of `AGENT_TREE_LEAVES`. Each field has a word for each agent, so that four can be tested at once.
// The first field is their slots.
/** 0 past the last agent. */
export const LEAF_TEAM_BITS = LEAF_CAPACITY;
export const LEAF_WANTED_BITS = 2 * LEAF_CAPACITY;
// These are 32-bit floats. Positions are measured from the low corner of the leaf's box, as it is readied for sight.
export const LEAF_X = 3 * LEAF_CAPACITY;
export const LEAF_Y = 4 * LEAF_CAPACITY;
export const LEAF_Z = 5 * LEAF_CAPACITY;
export const LEAF_REACHES = 6 * LEAF_CAPACITY;
export const AGENT_LEAF_WORDS = 7 * LEAF_CAPACITY;
