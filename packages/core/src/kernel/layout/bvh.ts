// A bounding volume hierarchy (BVH) with four children a node. It fills a block: a header, then nodes. Its boxes are
// 32-bit floats, rounded outward and measured from the tree's origin, so that a far-off scene keeps its precision.

export const LANES = 4;
/** Words in a node, and in the header. */
export const NODE_WORDS = 32;

// The header's doubles.
export const TREE_ORIGIN = 0;
/** In a mesh: no corner lies farther than this from the origin along any axis. */
export const MESH_EXTENT = 3;

// The header's integers.
/** A link, as below; 0 if the tree is empty. */
export const TREE_ROOT = 8;
/** In a mesh: the word at which its leaves start. */
export const MESH_LEAVES = 9;
/** In a mesh: the double at which its 64-bit corners start, nine to a triangle; 0 if the leaves' own are exact. */
export const MESH_CORNERS = 10;
/** In a mesh: the word at which the number of each triangle's part starts. */
export const MESH_TRIANGLE_PARTS = 11;
/** In a mesh: the word at which its parts start. A part is a set of triangles that hang together. */
export const MESH_PARTS = 12;

// A node's words. Each field has a word for each lane, so that one vector holds it for all four children.
export const NODE_LOW = 0;
export const NODE_HIGH = 3 * LANES;
/** Above 0, the word at which a child node starts. Below 0, `~leaf`. An unused lane has 0, and an inverted box. */
export const NODE_LINKS = 6 * LANES;

/**
 * Words in a mesh's leaf: three coordinates of three corners and then a hinge, with a lane for each of four triangles.
 * A link names a leaf by its last triangle in use, and triangle `t` is lane `t % 4` of leaf `t / 4`.
 */
export const LEAF_WORDS = 10 * LANES;
/**
 * The first two triangles of a leaf may share an edge, along which they are wound opposite ways, and so may the last
 * two. A hinge is 1 more than the corner at which that edge starts, or 0 if there is none.
 */
export const LEAF_HINGES = 9 * LANES;

// A part's words: the box round it, measured as a node's is, and its kind.
export const PART_LOW = 0;
export const PART_HIGH = 3;
export const PART_KIND = 6;
export const PART_WORDS = 7;

// Kinds of part.
export const OPEN_PART = 0;
export const CLOSED_PART = 1;
/** Closed, but with its triangles wound either way, so that their fronts say nothing. */
export const TWISTED_PART = 2;

/** No tree has more levels than this. */
export const MAX_DEPTH = 100;
