import { FOG_OPTIONS, FogOfWar, type FogOfWarOptions } from '../../drawing/visible-area/fog-of-war.js';
import {
  TEAM_VIEW,
  type TeamView,
  teamView as teamView3D,
  VIEWERS,
  type Viewers,
} from '../../drawing/visible-area/team-view.js';
import {
  checkViewOptions,
  type ViewPolygonOptions,
  viewPolygon as viewPolygon3D,
} from '../../drawing/visible-area/view-polygon.js';
import { anything, listOf, record, vector } from '../../fields/checks.js';
import { AGENT } from '../../state/member.js';
import { Face } from './face/face.js';
import { construct, defineFace, fixed, method } from './face/members.js';
import type { Flat, FlatMembers } from './types.js';
import { type AnyWorld2D, inWorld, unitsOf, WORLD, type World2D } from './world.js';

/**
 * The points of a closed outline: what an agent sees, from where everything stands now. They go round the eye, which
 * is the first of them unless it sees all round, so a fan of triangles from the eye fills it.
 */
export const viewPolygon = inWorld(viewPolygon3D, { agent: AGENT, options: checkViewOptions }, listOf(vector));

/** What the members of a team see between them. */
export const teamView = inWorld(teamView3D, { team: VIEWERS, options: checkViewOptions }, TEAM_VIEW) as <Data>(
  world: World2D<Data>,
  team: Flat<Viewers<Data>>,
  options?: ViewPolygonOptions,
) => Flat<TeamView<Data>>;

const FOG = record(FOG_OPTIONS);

export interface FogOfWar2D extends FlatMembers<FogOfWar> {}

/** A grid of what a team sees, and of what it has ever seen. */
export class FogOfWar2D extends Face<FogOfWar> {
  constructor(world: AnyWorld2D, options: Flat<FogOfWarOptions>) {
    super(...construct(unitsOf(world), FogOfWar, { world: WORLD, options: FOG }, [world, options]));
  }
}

defineFace(FogOfWar2D, 'fog of war', {
  visible: fixed(anything),
  explored: fixed(anything),
  update: method(),
  isVisible: method({ point: vector }),
  isExplored: method({ point: vector }),
});
