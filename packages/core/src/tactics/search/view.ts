import type { Vector } from '../../math/vector.js';
import type { Footholds } from '../../navigation/floor/footholds.js';
import type { FloorGraph } from '../../navigation/floor/graph.js';
import type { World } from '../../world/world.js';
import type { Belief } from './belief.js';
import type { SearchSettings } from './fields.js';
import type { Gaze } from './gaze.js';
import type { SearchFacts } from './state.js';

/** A search, as the parts that only read it have it. */
export interface SearchView {
  readonly world: World;
  readonly graph: FloorGraph;
  readonly settings: SearchSettings;
  readonly facts: SearchFacts;
  readonly belief: Belief;
  readonly gaze: Gaze;
  /** Two rows for each searcher: one for its place, and one for its goal. */
  readonly footholds: Footholds;
  /** At the height at which the target is looked for. */
  readonly cluePoint: Vector;
  /** Where the places lay when the floor was last followed: three numbers each. */
  readonly points: Float64Array;
  pointOf(place: number): Vector;
}
