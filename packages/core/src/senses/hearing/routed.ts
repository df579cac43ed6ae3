import { IS_BODY, NO_OWNER } from '../../kernel/layout/obstacles.js';
import { copy } from '../../math/directions.js';
import { distance, type Vector } from '../../math/vector.js';
import { type LineTest, Way, type WayEnd, type Ways } from '../../state/ways.js';
import type { Member, State } from '../state.js';
import type { HearingSettings } from './settings.js';
import { type Sound, volumeAt } from './sound.js';

/** Metres that a sound's seeming source is kept back from where the view ends, so that it is plainly in sight. */
const SET_BACK = 0.3;
const HALVINGS = 8;
/** Above this volume, rounding may swallow what a wall takes off. */
const FULL_VOLUME = 1 - 1e-9;

export interface Arrival {
  volume: number;
  /** From the sound to the ear: round the walls, if it is heard that way at all. */
  way: Way;
  /** Present if the way along the floor is the louder. */
  metresRound: number | undefined;
  /** Whether the ear has a clear line to the sound, if the sound's own line tells that. */
  isInView: boolean | undefined;
}

/** A point that ways to an ear pass, with those that they come from. */
interface Branch {
  point: Vector;
  /** Present if the point is hidden: where the ways through it come into view. */
  opening: Vector | undefined;
  branches: Branch[];
}

const isSame = (a: Vector, b: Vector): boolean => a.x === b.x && a.y === b.y && a.z === b.z;

function putAlong(point: Vector, from: Vector, to: Vector, share: number): Vector {
  point.x = from.x + (to.x - from.x) * share;
  point.y = from.y + (to.y - from.y) * share;
  point.z = from.z + (to.z - from.z) * share;
  return point;
}

/** The volume that a sound would have in the open. */
export const loudestAt = (state: State, member: Member, { position, loudness }: Sound): number =>
  1 -
  distance(state.positionOf(member), position) /
    ((member.settings.hearing as HearingSettings).range * (loudness as number));

/** A listener where it stands now, in a world that routes sound. The sounds of one step share what it has worked out. */
export class Ear {
  readonly position: Vector;
  readonly #isClearLine: LineTest;
  readonly #end: WayEnd;
  /** The ways that it has followed back from itself, each as far as the first point that is hidden. */
  readonly #root: Branch;

  constructor(
    private readonly state: State,
    private readonly ways: Ways,
    private readonly member: Member,
  ) {
    const { layers } = member.settings.hearing as HearingSettings;
    const filter = { layers, viewer: member.agent, skippedFlags: IS_BODY };
    this.position = state.positionOf(member);
    this.#end = ways.endAt(this.position);
    this.#root = { point: this.position, opening: undefined, branches: [] };
    this.#isClearLine = (from, to) => state.rays.transmission(from, to, filter) > 0;
  }

  /** How one of a step's sounds reaches it: straight, or along the floor if that is louder. */
  arrivalOf(sound: Sound, start = this.ways.endAt(sound.position), soundCount = 1): Arrival | undefined {
    const { state, member, position: ear } = this;
    const hearing = member.settings.hearing as HearingSettings;
    const volume = volumeAt(state.rays, hearing, member.agent, sound, ear);
    const reach = hearing.range * (sound.loudness as number);
    const away = distance(ear, sound.position);
    const loudestPossible = 1 - away / reach;
    const isMuffled = volume === undefined || volume < loudestPossible;
    const isInView = loudestPossible < FULL_VOLUME ? this.#isInView(sound, isMuffled) : undefined;
    const way = isMuffled ? this.ways.between(start, this.#end, reach, this.#isClearLine, soundCount) : undefined;
    if (!way || !(way.metres <= reach && reach > 0)) {
      if (volume === undefined) return undefined;
      return { volume, way: new Way(sound.position, undefined, ear, away), metresRound: undefined, isInView };
    }
    const round = Math.min(loudestPossible, 1 - way.metres / reach);
    return volume !== undefined && volume >= round
      ? { volume, way, metresRound: undefined, isInView }
      : { volume: round, way, metresRound: way.metres, isInView };
  }

  /** Bodies neither muffle a sound nor hide it. Whatever else there is mostly does both, which saves a ray. */
  #isInView({ maker }: Sound, isMuffled: boolean): boolean | undefined {
    const { test, index } = this.state.rays;
    if (test || index.mayHoldCurtains) return undefined;
    if (isMuffled) return index.mayHoldGlass ? undefined : false;
    // The sound's line ends at the first thing that its maker owns.
    return index.ownerNumber(maker) === NO_OWNER ? true : undefined;
  }

  #sees(point: Vector): boolean {
    return this.#isClearLine(this.position, point);
  }

  /** The farthest point back along a way that stays in clear line of it, or `undefined` if all of the way is. */
  openingOf({ way, isInView }: Arrival): Vector | undefined {
    if (isInView ?? this.#sees(way.start)) return undefined;
    let near = this.#root;
    for (let waypoint = way.last; waypoint; waypoint = waypoint.before) {
      near = this.#branchOf(near, waypoint.point);
      if (near.opening) return near.opening;
    }
    return this.#lastSeen(near.point, way.start);
  }

  #branchOf(near: Branch, point: Vector): Branch {
    const { branches } = near;
    for (let i = 0; i < branches.length; i++) if (isSame(branches[i].point, point)) return branches[i];
    const branch = { point, opening: this.#sees(point) ? undefined : this.#lastSeen(near.point, point), branches: [] };
    branches.push(branch);
    return branch;
  }

  #lastSeen(near: Vector, far: Vector): Vector {
    const point = copy(near);
    let clear = 0;
    const back = SET_BACK / distance(near, far);
    for (let step = 0.5; step >= 1 / (1 << HALVINGS); step /= 2) {
      if (clear + 2 * step <= back) break;
      if (this.#sees(putAlong(point, near, far, clear + step))) clear += step;
    }
    if (clear <= back) return putAlong(point, near, far, 0);
    return this.#sees(putAlong(point, near, far, clear - back)) ? point : putAlong(point, near, far, clear);
  }
}
