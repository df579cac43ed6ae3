import { record } from '../fields/checks.js';
import type { Fields, ValuesOf } from '../fields/field.js';
import { Store } from '../fields/store.js';
import { declareFloor } from '../navigation/attached-floor.js';
import type { FloorGraph } from '../navigation/floor/graph.js';
import { stateOf } from '../world/state.js';
import type { World } from '../world/world.js';

/** The store of a search or a squad, with its floor and its settings, which only loading changes. */
export function storeOfGroup<F extends Fields>(
  world: World,
  graph: FloorGraph,
  fields: F,
  settings: ValuesOf<F>,
): Store {
  // Laid now, while the level loads, and not in the frame of the first alarm.
  void graph.regions;
  const stored = new Store();
  declareFloor(stateOf(world), graph, stored);
  stored.compute(
    'settings',
    record(fields),
    () => settings,
    (loaded) => Object.assign(settings, loaded),
  );
  return stored;
}
