// Where a member can get to.

import { cos, sin } from '../../math/portable.js';
import type { Vector } from '../../math/vector.js';
import { Footholds } from '../../navigation/floor/footholds.js';
import type { FloorGraph, Spot } from '../../navigation/floor/graph.js';
import { blankFooting, type Footing } from '../../navigation/floor/mesh.js';
import { raised } from '../../navigation/floor/plane.js';
import { SNAP } from '../../navigation/floor/space.js';
import { connects } from '../../navigation/floor/walk.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { LineBatch, PointBatch } from '../sight.js';

/** Metres to the side within which a point off the floor, such as a stone in a pond, still has a spot. */
const FAR_SNAP = 8;
/** Metres above the floor from which a point is looked at, at least. */
const HEIGHT = 1;
/** Metres from a point that is behind a wall at which ground on its own side is looked for, and in how many directions. */
const RINGS = [0.75, 1.5, 2.5];
const SPOKES = 12;

export const spotNear = (graph: FloorGraph, point: Vector): Spot | undefined =>
  graph.locate(point) ?? graph.locate(point, FAR_SNAP);

/** A walker's place on the floor, and whose doors it opens. */
export interface Stance {
  footing: Footing;
  team: string;
}

const lines = new LineBatch();
const points = new PointBatch();

export class Reach {
  /** Two rows for each member, by its seat: one for its position, and one for its goal. The first is for any point. */
  readonly #footholds = new Footholds();
  readonly #position = blankFooting();
  readonly #goal = blankFooting();
  /** The last point that was asked about in this update, and its ground. A horde all asks about one foe. */
  readonly #last = { x: Number.NaN, y: Number.NaN, z: Number.NaN, footing: undefined as Footing | undefined };

  constructor(
    readonly world: World,
    readonly graph: FloorGraph,
  ) {}

  readonly #isOpenBetween = (point: Vector, footing: Vector): boolean => {
    const { x, y, z } = raised(footing, Math.max(HEIGHT, point.y - footing.y));
    lines.add(raised(point, Math.max(0, footing.y + 0.1 - point.y)), x, y, z);
    return lines.clear(this.world)[0] === 1;
  };

  /** A floor works out its corners and islands when it is first asked for a way, which should not be in the first hunt. */
  prepare(): void {
    const { space, doors, parts } = this.graph;
    const hasLane = parts.shape.layout.margin > 0 && !space.erosion;
    for (const each of hasLane ? [space, parts.shape.lane] : [space]) {
      const polygon = each.mesh.first.findIndex((side, i) => side >= 0 && i < each.mesh.polygonCount);
      const footing = { x: 0, y: 0, z: 0, polygon };
      if (polygon >= 0) each.canReach(footing, footing, doors.tolls(false));
    }
  }

  /** The ground for a point, on its own side of any wall. */
  locate(point: Vector, within = SNAP): Footing | undefined {
    const { space } = this.graph;
    return space.locate(point, within, space.ground.isOpenBetween ?? this.#isOpenBetween);
  }

  #find(row: number, point: Vector, found: Footing): Footing | undefined {
    const { space } = this.graph;
    return this.#footholds.find(row, space, point, found, space.ground.isOpenBetween ?? this.#isOpenBetween);
  }

  /**
   * As `locate`, for a point that many may want. The answer lasts until the next call. Call `forget` whenever the world
   * may have changed.
   */
  locateGoal(point: Vector, seat = -1): Footing | undefined {
    const last = this.#last;
    if (point.x === last.x && point.y === last.y && point.z === last.z) return last.footing;
    last.x = point.x;
    last.y = point.y;
    last.z = point.z;
    last.footing = this.#find(2 * seat + 2, point, this.#goal);
    return last.footing;
  }

  forget(): void {
    this.#last.x = Number.NaN;
  }

  /** Bodies do not count, since one that nobody has sensed must change no order. */
  isSeenBy(agent: Agent, { x, y, z }: Vector): boolean {
    points.add(x, y, z);
    return points.seenBy(this.world, agent)[0] === 1;
  }

  /** The answer lasts until the next call. */
  footingOf(position: Vector, seat: number): Footing | undefined {
    return this.#find(2 * seat + 1, position, this.#position) ?? this.locate(position, FAR_SNAP);
  }

  /** Unless `oneWay`, there must be a way back too. */
  leadsTo({ footing, team }: Stance, to: Footing | undefined, oneWay: boolean): to is Footing {
    if (!to || to.polygon === footing.polygon) return !!to;
    const { space, doors } = this.graph;
    const tolls = doors.tollsFor(team);
    return space.canReach(footing, to, tolls) && (oneWay || space.canReach(to, footing, tolls));
  }

  /** Whether a straight walk leads to a point of the floor. */
  isStraightTo({ footing }: Stance, { x, y, z }: Vector): boolean {
    const { space, doors } = this.graph;
    return connects(space.mesh, footing, { x, y, z, polygon: -2 }, doors.tolls(false));
  }

  /** For a point that is out of reach. Ground from which it is in plain view comes before nearer ground behind a wall. */
  nearest(from: Stance, point: Vector, oneWay: boolean): Footing {
    const { space, doors } = this.graph;
    const nearest = space.nearestReachable(from.footing, point, doors.tollsFor(from.team), !oneWay);
    if (this.#isOpenBetween(point, nearest)) return nearest;
    for (const radius of RINGS) {
      for (let spoke = 0; spoke < SPOKES; spoke++) {
        const angle = (2 * Math.PI * spoke) / SPOKES;
        const other = space.locate(
          { x: point.x + radius * cos(angle), y: nearest.y, z: point.z + radius * sin(angle) },
          0,
        );
        if (this.leadsTo(from, other, oneWay) && this.#isOpenBetween(point, other)) return other;
      }
    }
    return nearest;
  }
}
