import { between, fraction, optional, or, record } from '../../fields/checks.js';
import type { OptionsOf, ValuesOf } from '../../fields/field.js';
import { inMetres, metresOrInfinity } from '../../fields/units.js';
import type { Entry } from '../../geometry/obstacle-index.js';
import { layersOf, type MeshPlacement, type SolidOptions } from '../../geometry/obstacle-options.js';
import type { TileGrid } from '../../geometry/tile-grid.js';
import { DYNAMIC_TREE, OBSTACLE_NUMBERS, STATIC_TREE } from '../../kernel/layout/heap.js';
import { OBSTACLE_DOUBLES } from '../../kernel/layout/obstacles.js';
import { isExposedEnough } from '../../kernel/sight/viewer.js';
import { unit } from '../../math/directions.js';
import { Frame } from '../../math/frame.js';
import { dot, length, type Vector } from '../../math/vector.js';
import { eyeOf } from '../../senses/sight/eye.js';
import type { SightSettings } from '../../senses/sight/settings.js';
import type { Member } from '../../senses/state.js';
import type { Agent } from '../../world/agent.js';
import { AgentHandle } from '../../world/handle.js';
import { stateOf, type WorldState } from '../../world/state.js';
import type { World } from '../../world/world.js';
import { type FlatPoint, pointAt } from './bearing.js';
import { CrossSection } from './cross-section.js';
import type { Horizon } from './horizon.js';
import { openView } from './open-view.js';
import { addStretch, Outline, stretchesOf } from './outline.js';
import { Projection } from './projection.js';
import { addSampled, farthestPassing, Landmarks, type Probe } from './sampling.js';
import { walkTree } from './walk-tree.js';

const VIEW_OPTIONS = {
  /**
   * The light on whatever is to be seen. Lamps do not count: give 1 for how far it sees someone who is lit. Default:
   * `world.lights.ambient`.
   */
  light: optional(fraction),
  /** Metres at which to cut the outline off. An endless range is otherwise cut off at {@value ENDLESS_RANGE}. */
  range: optional(metresOrInfinity),
  /** Metres by which a straight edge may stray from a curve. More gives fewer points. */
  tolerance: or(inMetres(between(1e-6, 1e9)), 0.001),
};

/** What `viewPolygon` and `teamView` take. */
export interface ViewPolygonOptions extends OptionsOf<typeof VIEW_OPTIONS> {}

export type CheckedOptions = ValuesOf<typeof VIEW_OPTIONS>;

export const checkViewOptions = record(VIEW_OPTIONS);

function projectionOf(eye: Vector, { side, up, ahead }: Frame): Projection {
  const axes = [side.x, up.x, ahead.x, side.y, up.y, ahead.y, side.z, up.z, ahead.z];
  return new Projection([...axes, -dot(side, eye), -dot(up, eye), -dot(ahead, eye)], 1e-14 * (16 + length(eye)));
}

/** The least share of sight that one ray can have left after an obstacle. */
function leastPassedBy({ shape, material }: Entry): number {
  const { passes = 0, depth, countWalls } = material as SolidOptions & MeshPlacement;
  return depth || shape === 'tiles' || (shape === 'mesh' && countWalls !== false) ? 0 : passes;
}

/** Adds the walls to the horizon. Returns what only dims sight, if there is enough of it to hide anything. */
function cutObstacles(state: WorldState, member: Member, section: CrossSection, world: Projection, horizon: Horizon) {
  const { heap, store } = state;
  const { layers, minExposure } = member.settings.sight as SightSettings;
  const landmarks = new Landmarks();
  let leastPassed = 1;
  const cut = (slot: number): void => {
    const entry = store.index.entryAt(slot) as Entry;
    const { material, contents } = entry;
    if ((layersOf(material) & layers) === 0 || material.passes === 1 || material.owner === member.agent) return;
    if (material.passes !== 0) leastPassed *= leastPassedBy(entry);
    const sink = material.passes === 0 ? horizon : landmarks;
    const shape = heap.addressOf(OBSTACLE_NUMBERS) / 8 + OBSTACLE_DOUBLES * slot;
    if (entry.shape === 'box') section.box(sink, shape);
    else if (!contents) section.capsule(sink, shape);
    else if (entry.shape === 'tiles') section.tiles(sink, shape, contents as TileGrid);
    else section.mesh(sink, shape, heap.addressOf(store.index.blocks.handleOf(contents) as number) / 4);
  };
  store.index.settle();
  for (const tree of [STATIC_TREE, DYNAMIC_TREE]) walkTree(heap, heap.addressOf(tree) / 4, world, horizon, cut);
  return isExposedEnough(leastPassed, minExposure) && !state.rays.test ? undefined : landmarks;
}

function probeFor(
  { rays }: WorldState,
  member: Member,
  inWorld: (point: FlatPoint) => Vector,
  tolerance: number,
): Probe {
  const { layers, minExposure } = member.settings.sight as SightSettings;
  const filter = { layers, viewer: member.agent };
  const eye = inWorld({ x: 0, z: 0 });
  return (bearing, reach) => {
    const at = (distance: number): Vector => inWorld(pointAt(bearing, distance));
    const wall = rays.test ? rays.first(eye, at(reach), 0, filter)?.distance : undefined;
    const short = Math.max(0, (wall ?? reach) * (1 - 1e-4) - tolerance / 4);
    const found = farthestPassing(short, tolerance / 4, (distance) =>
      isExposedEnough(rays.transmission(eye, at(distance), filter), minExposure),
    );
    return found < short ? found : (wall ?? reach);
  };
}

/** `sight` may have other cones than the member's own. */
export function viewPolygonOf(
  state: WorldState,
  member: Member,
  { light, range, tolerance }: CheckedOptions,
  sight = member.settings.sight,
): Vector[] {
  if (member.removed || !sight?.enabled) return [];
  const { forward, up } = state.poseOf(member);
  const eye = eyeOf(state, member);
  const frame = new Frame().set(forward, up);
  const { side, ahead } = frame;
  const inWorld = ({ x, z }: FlatPoint): Vector => ({
    x: eye.x + side.x * x + ahead.x * z,
    y: eye.y + side.y * x + ahead.y * z,
    z: eye.z + side.z * x + ahead.z * z,
  });

  const level = Math.abs(dot(unit(forward), ahead));
  const horizon = openView(sight, level, light ?? state.systems.light.ambient, range);
  const world = projectionOf(eye, frame);
  const section = new CrossSection(state.heap, eye, world, horizon, tolerance);
  const landmarks = cutObstacles(state, member, section, world, horizon);

  const outline = new Outline();
  const probe = landmarks && probeFor(state, member, inWorld, tolerance);
  for (const stretch of stretchesOf(horizon)) {
    if (landmarks && probe && stretch.range > 0) addSampled(outline, stretch, landmarks, probe, tolerance);
    else addStretch(outline, stretch, tolerance);
  }
  return outline.close().map(inWorld);
}

/**
 * The points of a closed outline: what an agent sees at its eye's height, from where everything stands now. They go
 * round the eye, which is the first of them unless it sees all round, so a fan of triangles from the eye fills it.
 */
export function viewPolygon(world: World, agent: Agent, options: ViewPolygonOptions = {}): Vector[] {
  const state = stateOf(world);
  return viewPolygonOf(state, AgentHandle.memberOf(state, agent, 'agent'), checkViewOptions(options, ''));
}
