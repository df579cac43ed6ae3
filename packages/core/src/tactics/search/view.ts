import type { Vector } from '../../math/vector.js';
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
  /** At the height at which the target is looked for. */
  readonly cluePoint: Vector;
  /** Where a place lay when the floor was last followed. */
  pointOf(place: number): Vector;
}
