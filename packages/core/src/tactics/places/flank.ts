import { between, listOf, optional, or, record } from '../../fields/checks.js';
import type { OptionsOf, ValuesOf } from '../../fields/field.js';
import { floorPoint, metres, renamedIn2D, vertical } from '../../fields/units.js';
import type { Vector } from '../../math/vector.js';
import { attachDoors } from '../../navigation/attached-floor.js';
import { integrate } from '../../navigation/floor/costly-paths.js';
import { type Floor, graphOf, routeBetween } from '../../navigation/floor/floor.js';
import { raised } from '../../navigation/floor/plane.js';
import { stateOf } from '../../world/state.js';
import type { World } from '../../world/world.js';
import { GIVEN_AGENT } from '../agents.js';
import { tooNear } from './approach.js';
import { askerIn, checkWatchers, seenBy, WATCHERS } from './watchers.js';

export const FLANK_OPTIONS = {
  /** Where the path starts. */
  from: floorPoint,
  /** Where it ends. */
  to: floorPoint,
  /** Eyes that see every way, or agents, who see only what is in their range and view now. */
  threats: WATCHERS,
  /** The one who asks. Other agents are taken to be where it knows them to be. */
  agent: optional(GIVEN_AGENT),
  /** Metres above the floor that must stay out of sight. */
  height: or(vertical(metres), 1),
  /** The metres of detour that are worth one metre less in sight. */
  caution: or(between(0, 1e6), 50),
};

/** What `findFlankingPath` takes. */
export interface FlankOptions extends OptionsOf<typeof FLANK_OPTIONS> {}

export const FLANKING_PATH = {
  /** Its points, on the floor. */
  points: listOf(floorPoint),
  /** Its length, in metres. */
  metres: renamedIn2D('length', metres),
  /** How many metres of it a threat sees: 0 if it stays out of sight. */
  exposedMetres: renamedIn2D('exposedLength', metres),
};
/** What `findFlankingPath` gives. */
export interface FlankingPath extends ValuesOf<typeof FLANKING_PATH> {}

/** Metres between the points at which the finished path is tried. */
const PROOF_STEP = 0.05;

/** What a metre at a threat's back costs, as a share of one in its sight. */
const NEARNESS = 0.1;

const checkOptions = record(FLANK_OPTIONS);

/**
 * The path that shows least of itself to the threats, and keeps a few metres from them where it can. It is `undefined`
 * if there is no way at all.
 */
export function findFlankingPath(world: World, floor: Floor, options: FlankOptions): FlankingPath | undefined {
  const graph = graphOf(floor);
  attachDoors(stateOf(world), graph);
  const { from, to, height, caution, ...given } = checkOptions(options, '');
  const lookouts = checkWatchers(world, askerIn(world, given.agent), given.threats, 'threats');
  const exposureAt = (point: Vector): number =>
    +lookouts.some((lookout) => seenBy(world, lookout, [raised(point, height)])[0]);
  const eyes = lookouts.map(({ eye }) => eye);
  const isNear = tooNear(from, eyes, true);
  const costAt = (point: Vector): number => 1 + caution * (exposureAt(point) || NEARNESS * +isNear(point));
  const path = routeBetween(graph, from, to, costAt);
  return (
    path && {
      points: path.points.map(({ x, y, z }) => ({ x, y, z })),
      metres: path.metres,
      exposedMetres: integrate(path.points, PROOF_STEP, exposureAt),
    }
  );
}
