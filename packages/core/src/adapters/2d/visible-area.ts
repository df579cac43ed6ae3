import { FogOfWar, type FogOfWarOptions } from '../../drawing/visible-area/fog-of-war.js';
import { type TeamView, teamView as teamView3D, type Viewers } from '../../drawing/visible-area/team-view.js';
import { type ViewPolygonOptions, viewPolygon as viewPolygon3D } from '../../drawing/visible-area/view-polygon.js';
import { listOf } from '../../fields/checks.js';
import { type Plane, planeOf } from './plane.js';
import type { Agent2D, Flat } from './types.js';
import { fields, type Vector2D } from './units.js';
import type { World2D } from './world.js';

const viewToCore = ({ length }: Plane, options: unknown): ViewPolygonOptions =>
  fields({ range: length, tolerance: length })(options, '');

const viewersToCore = ({ agent }: Plane, team: unknown): Viewers =>
  (Array.isArray(team) ? listOf(agent)(team, 'team') : team) as Viewers;

/**
 * The points of a closed outline: what an agent sees, from where everything stands now. They go round the eye, which
 * is the first of them unless it sees all round, so a fan of triangles from the eye fills it.
 */
export function viewPolygon(world: World2D, agent: Agent2D, options: ViewPolygonOptions = {}): Vector2D[] {
  const plane = planeOf(world);
  return viewPolygon3D(plane.core, plane.agent(agent, 'agent'), viewToCore(plane, options)).map(plane.flatten);
}

/** What the members of a team see between them. */
export function teamView<Data>(
  world: World2D<Data>,
  team: Flat<Viewers<Data>>,
  options: ViewPolygonOptions = {},
): Flat<TeamView<Data>> {
  const plane = planeOf(world);
  return plane.project(teamView3D(plane.core, viewersToCore(plane, team), viewToCore(plane, options)));
}

/** A grid of what a team sees, and of what it has ever seen. */
export class FogOfWar2D {
  /** Row by row: 1 for each cell whose middle a member could see at the last `update`. */
  readonly visible: Uint8Array;
  /** The same for any `update` so far. It is yours to save, fill or clear. */
  readonly explored: Uint8Array;
  readonly #core: FogOfWar;
  readonly #plane: Plane;

  constructor(world: World2D, options: Flat<FogOfWarOptions>) {
    const plane = planeOf(world);
    const convert = fields({
      team: (team) => viewersToCore(plane, team),
      tileSize: plane.length,
      position: plane.level,
    });
    this.#plane = plane;
    this.#core = new FogOfWar(plane.core, convert(options, ''));
    this.visible = this.#core.visible;
    this.explored = this.#core.explored;
  }

  /** Looks again, from where everything stands now. Darkness and lamps count. */
  update(): void {
    this.#core.update();
  }

  /** False off the grid. */
  isVisible(point: Vector2D): boolean {
    return this.#core.isVisible(this.#plane.point(point, 'point'));
  }

  isExplored(point: Vector2D): boolean {
    return this.#core.isExplored(this.#plane.point(point, 'point'));
  }
}
