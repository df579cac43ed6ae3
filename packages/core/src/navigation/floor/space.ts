import { flag, optional, or, record } from '../../fields/checks.js';
import type { OptionsOf } from '../../fields/field.js';
import { floorPoint, metres, renamedIn2D } from '../../fields/units.js';
import { distance, type Vector } from '../../math/vector.js';
import { Corners } from './corners.js';
import type { Doors, Tolls } from './doors.js';
import type { Erosion } from './erosion.js';
import type { Groundwork } from './groundwork.js';
import { Islands } from './islands.js';
import type { Footing, NavMesh } from './mesh.js';

const LINK_FIELDS = {
  /** Where it starts, on the floor. */
  from: floorPoint,
  /** Where it ends, on the floor. */
  to: floorPoint,
  /** The metres of walking that it counts as, and never less than its length. Default: its length. */
  metres: optional(renamedIn2D('length', metres)),
  /** Whether it leads only from `from` to `to`, as a drop does. */
  oneWay: or(flag, false),
};

/** A way that is not a walk over the floor: a ladder, a jump or a lift. */
export interface LinkOptions extends OptionsOf<typeof LINK_FIELDS> {}

export const checkLink = record(LINK_FIELDS);

/** Metres to the side within which a point counts as on the floor: navmeshes stop short of the walls. */
export const SNAP = 1.5;

/** A link in one direction, with its ends on the mesh. */
export interface Jump {
  link: number;
  from: Footing;
  to: Footing;
  metres: number;
}

/** What is worked out from one version of a mesh. */
export interface Survey {
  version: number;
  corners: Corners;
  jumps: Jump[];
  /** The jumps that start in each polygon, and those that end in it. */
  leaving: Map<number, number[]>;
  arriving: Map<number, number[]>;
  islands?: Islands;
}

/** Where the centre of a body of one radius may be. The body is a point here. */
export class Space {
  readonly mesh: NavMesh;
  readonly doors: Doors;
  #survey: Survey | undefined;

  constructor(
    readonly ground: Groundwork,
    readonly links: readonly LinkOptions[],
    readonly erosion?: Erosion,
  ) {
    this.mesh = (erosion ?? ground).mesh;
    this.doors = ground.doors;
  }

  /** In an order that does not depend on the order of past changes. */
  polygons(): number[] {
    return this.#piecesOf(this.ground.polygons());
  }

  #piecesOf(polygons: number[]): number[] {
    const { erosion } = this;
    if (!erosion) return polygons;
    const pieces: number[] = [];
    for (const polygon of polygons) erosion.piecesOf(polygon, pieces);
    return pieces;
  }

  get survey(): Survey {
    if (this.#survey?.version !== this.mesh.version) this.#survey = this.#takeSurvey();
    return this.#survey;
  }

  #takeSurvey(): Survey {
    // A link is left out while an end of it is off the floor, or where the body does not fit.
    const jumps = this.links.flatMap(({ metres = 0, oneWay, ...ends }, link): Jump[] => {
      const [from, to] = [ends.from, ends.to].map((end) =>
        this.#fit(this.ground.snap(end, SNAP), SNAP, this.#allShut()),
      );
      if (!from || !to) return [];
      const there = { link, from, to, metres: Math.max(metres, distance(from, to)) };
      return oneWay ? [there] : [there, { ...there, from: to, to: from }];
    });
    const byPolygon = (end: 'from' | 'to'): Map<number, number[]> => {
      const lists = new Map<number, number[]>();
      for (const [i, { [end]: footing }] of jumps.entries())
        lists.get(footing.polygon)?.push(i) ?? lists.set(footing.polygon, [i]);
      return lists;
    };
    const { mesh } = this;
    return {
      version: mesh.version,
      corners: new Corners(mesh),
      jumps,
      leaving: byPolygon('from'),
      arriving: byPolygon('to'),
    };
  }

  /** The end of a link stays on its own side of every door, so that it does not move when one opens. */
  #allShut(): Tolls {
    return this.erosion ? this.doors.tollsWhere(() => Infinity) : [];
  }

  #fit(footing: Footing | undefined, reach: number, tolls: Tolls): Footing | undefined {
    const { erosion } = this;
    return footing && erosion ? erosion.enter(footing, 2 * erosion.radius + reach, tolls) : footing;
  }

  /** The nearest spot where the body fits, on the point's own side of walls and shut doors. */
  locate(point: Vector, reach = SNAP, isOpenBetween = this.ground.isOpenBetween): Footing | undefined {
    const tolls = this.doors.tolls(false);
    const footing = this.ground.snap(point, reach, isOpenBetween);
    let fit = this.#fit(footing, reach, tolls);
    if (fit || !footing || !isOpenBetween) return fit;
    // It is over a top that no body fits on, such as that of a post, and so counts as beside that.
    for (const other of this.ground.footingsBeside(point, reach)) {
      if (isOpenBetween(point, other)) fit = this.#fit(other, reach, tolls);
      if (fit) break;
    }
    return fit;
  }

  canReach(from: Footing, to: Footing, tolls: Tolls): boolean {
    return this.#islands().leads(from.polygon, to.polygon, tolls);
  }

  #islands(): Islands {
    const { survey } = this;
    survey.islands ??= new Islands(this.mesh, survey.jumps);
    return survey.islands;
  }

  /** Where a point stands if that can be reached, or else the nearest point that can. It may be far off the floor. */
  nearestReachable(from: Footing, point: Vector, tolls: Tolls, andBack = false): Footing {
    const { mesh, ground } = this;
    const islands = this.#islands();
    const leadsTo = (polygon: number): boolean =>
      islands.leads(from.polygon, polygon, tolls) && (!andBack || islands.leads(polygon, from.polygon, tolls));
    const own = this.locate(point);
    if (own && leadsTo(own.polygon)) return own;
    const aim = own ? { x: point.x, y: own.y, z: point.z } : point;
    let best = from;
    let least = distance(from, aim);
    for (let reach = 4 * ground.layout.spacing; ; reach *= 4) {
      // Past a certain reach there are more cells to look in than polygons.
      const isAll = reach / ground.layout.spacing > 8 * Math.sqrt(mesh.polygonCount);
      for (const polygon of isAll ? this.polygons() : this.#piecesOf(ground.near([aim.x, aim.z], reach))) {
        if (!leadsTo(polygon)) continue;
        const closest = mesh.closestIn(polygon, aim.x, aim.z);
        const gap = distance(closest, aim);
        const order = gap - least || closest.x - best.x || closest.z - best.z;
        if ((order || (best === from ? 0 : mesh.compare(polygon, best.polygon))) >= 0) continue;
        best = closest;
        least = gap;
      }
      if (isAll || least <= reach) return best;
    }
  }
}
