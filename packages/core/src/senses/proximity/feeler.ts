import { ALL_LAYERS, type RayFilter } from '../../geometry/rays.js';
import { POSE_DOUBLES } from '../../kernel/layout/agents.js';
import { IS_BODY } from '../../kernel/layout/obstacles.js';
import { Point } from '../../math/frame.js';
import type { Member } from '../../state/member.js';
import type { State } from '../../state/state.js';
import { pointsOf } from '../bodies/body-points.js';
import { pointsOn } from '../sight/line-of-sight.js';
import type { ProximitySettings } from './settings.js';

/** Tells whether anything keeps a proximity sensor from someone in its range. It is asked in every step. */
export class Feeler {
  readonly #from = new Point();
  readonly #to = new Point();
  readonly #filter: RayFilter = { layers: 0, viewer: undefined, target: undefined, skippedFlags: 0 };

  constructor(private readonly state: State) {}

  reaches(member: Member, other: Member, { layers }: ProximitySettings): boolean {
    if (layers === 0) return true;
    const filter = this.#filter;
    filter.layers = layers ?? ALL_LAYERS;
    filter.skippedFlags = layers === undefined ? IS_BODY : 0;
    filter.viewer = member.agent;
    filter.target = other.agent;
    if (this.state.rays.transmission(this.#at(member, this.#from), this.#at(other, this.#to), filter) > 0) return true;
    return layers === undefined && this.#reachesOver(member, other);
  }

  #at({ slot }: Member, point: Point): Point {
    const rows = this.state.poses.rows.values;
    return point.set(rows[POSE_DOUBLES * slot], rows[POSE_DOUBLES * slot + 1], rows[POSE_DOUBLES * slot + 2]);
  }

  /** A kerb or a crate may lie between two positions, above all if they are at the feet, and is no wall. */
  #reachesOver(member: Member, other: Member): boolean {
    const { state } = this;
    const offsets = pointsOf(other.settings.body);
    if (!offsets && !member.settings.sight?.eye) return false;
    const eye = state.eyeOf(member);
    return pointsOn(state.poseOf(other), offsets).some((to) => state.rays.transmission(eye, to, this.#filter) > 0);
  }
}
