import { ALL_LAYERS, type RayFilter } from '../../geometry/rays.js';
import { meetsSolid } from '../../geometry/solidity.js';
import { HEADING, POSE_DOUBLES, POSITION } from '../../kernel/layout/agents.js';
import { IS_BODY } from '../../kernel/layout/obstacles.js';
import { Frame, Point } from '../../math/frame.js';
import type { Vector } from '../../math/vector.js';
import { pointsOf } from '../bodies/body-points.js';
import type { Member, State } from '../state.js';
import type { ProximitySettings } from './settings.js';

/** Tells whether anything keeps a proximity sensor from someone in its range. It is asked in every step. */
export class Feeler {
  readonly #from = new Point();
  readonly #to = new Point();
  readonly #frame = new Frame();
  readonly #filter: RayFilter = { layers: 0, viewer: undefined, target: undefined, skippedFlags: 0 };

  constructor(private readonly state: State) {}

  reaches(member: Member, other: Member, { layers }: ProximitySettings): boolean {
    if (layers === 0) return true;
    const filter = this.#filter;
    filter.layers = layers ?? ALL_LAYERS;
    filter.skippedFlags = layers === undefined ? IS_BODY : 0;
    filter.viewer = member.agent;
    filter.target = other.agent;
    this.#read(member, POSITION, this.#from);
    this.#read(other, POSITION, this.#to);
    return this.#isClear() || (layers === undefined && this.#reachesOver(member, other));
  }

  #read({ slot }: Member, field: number, point: Point): Point {
    const rows = this.state.poses.rows.values;
    const at = POSE_DOUBLES * slot + field;
    point.x = rows[at];
    point.y = rows[at + 1];
    point.z = rows[at + 2];
    return point;
  }

  /** Puts in `point` where an offset on a body lies. */
  #place(member: Member, offset: Vector | undefined, point: Point): void {
    if (offset) this.#frame.set(this.#read(member, HEADING, point), member.settings.up);
    this.#read(member, POSITION, point);
    if (offset) this.#frame.shift(point, offset);
  }

  #isClear(): boolean {
    const { rays } = this.state;
    const passed = rays.transmission(this.#from, this.#to, this.#filter);
    if (passed === 0) return false;
    return !((rays.test || rays.index.mayHoldGlass) && this.#meetsGlass(passed));
  }

  /** The user's ray test tells nothing of shapes, so there only what dims no sight at all is glass. */
  #meetsGlass(passed: number): boolean {
    return meetsSolid(this.state.rays, this.#from, this.#to, this.#filter, ({ owner }) => !owner && passed === 1);
  }

  /** A kerb or a crate may lie between two positions, above all if they are at the feet, and is no wall. */
  #reachesOver(member: Member, other: Member): boolean {
    const eye = member.settings.sight?.eye;
    const offsets = pointsOf(other.settings.body);
    this.#place(member, eye, this.#from);
    if (!offsets) return !!eye && this.#isClear();
    for (let i = 0; i < offsets.length; i++) {
      this.#place(other, offsets[i], this.#to);
      if (this.#isClear()) return true;
    }
    return false;
  }
}
