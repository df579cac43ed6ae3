import { IS_BODY } from '../../kernel/layout/obstacles.js';
import { add, distance, scale, subtract, type Vector } from '../../math/vector.js';
import type { Member, State } from '../state.js';
import type { HearingSettings } from './settings.js';
import { type Sound, volumeAt } from './sound.js';

/** Metres that a sound's seeming source is kept back from where the view ends, so that it is plainly in sight. */
const SET_BACK = 0.3;
const HALVINGS = 8;

export interface Arrival {
  volume: number;
  /** From the sound to the ear: round the walls, if it is heard that way at all. Present where sound is routed. */
  way?: Vector[];
  /** Present if the way along the floor is the louder. */
  metresRound?: number;
}

const isSame = (a: Vector, b: Vector): boolean => a.x === b.x && a.y === b.y && a.z === b.z;

function endsWith(way: readonly Vector[], tail: readonly Vector[]): boolean {
  const start = way.length - tail.length;
  for (let i = 0; i < tail.length; i++) if (start < 0 || !isSame(way[start + i], tail[i])) return false;
  return true;
}

/** The volume that a sound would have in the open. */
export const loudestAt = (state: State, member: Member, { position, loudness }: Sound): number =>
  1 -
  distance(state.positionOf(member), position) /
    ((member.settings.hearing as HearingSettings).range * (loudness as number));

/** A listener where it stands now. The sounds of one step share what it has worked out. */
export class Ear {
  readonly position: Vector;
  readonly #isClearLine: (from: Vector, to: Vector) => boolean;
  /** Each with the end of its way, from the last point that is hidden. */
  readonly #openings: { tail: Vector[]; opening: Vector }[] = [];

  constructor(
    private readonly state: State,
    private readonly member: Member,
  ) {
    const { layers } = member.settings.hearing as HearingSettings;
    const filter = { layers, viewer: member.agent, skippedFlags: IS_BODY };
    this.position = state.positionOf(member);
    this.#isClearLine = (from, to) => state.rays.transmission(from, to, filter) > 0;
  }

  /** How one of a step's sounds reaches it: straight, or along the floor if that is louder. */
  arrivalOf(sound: Sound, soundCount = 1): Arrival | undefined {
    const { state, member, position: ear } = this;
    const hearing = member.settings.hearing as HearingSettings;
    const volume = volumeAt(state.rays, hearing, member.agent, sound);
    if (!state.ways) return volume === undefined ? undefined : { volume };
    const reach = hearing.range * (sound.loudness as number);
    const straight = volume === undefined ? undefined : { volume, way: [sound.position, ear] };
    const loudestPossible = loudestAt(state, member, sound);
    if (volume !== undefined && volume >= loudestPossible) return straight;
    const way = state.ways.find(sound.position, ear, reach, this.#isClearLine, soundCount);
    if (!way || !(way.metres <= reach && reach > 0)) return straight;
    const round = Math.min(loudestPossible, 1 - way.metres / reach);
    return straight && straight.volume >= round
      ? { volume: straight.volume, way: way.points }
      : { volume: round, way: way.points, metresRound: way.metres };
  }

  #sees(point: Vector): boolean {
    return this.#isClearLine(this.position, point);
  }

  /** The farthest point back along a way that stays in clear line of it, or `undefined` if all of the way is. */
  openingOf(way: Vector[]): Vector | undefined {
    if (this.#sees(way[0])) return undefined;
    for (const { tail, opening } of this.#openings) if (endsWith(way, tail)) return opening;
    let hidden = way.length - 1;
    while (hidden > 0 && this.#sees(way[hidden])) hidden--;
    const opening = this.#lastSeen(way[hidden + 1] ?? this.position, way[hidden]);
    if (hidden > 0) this.#openings.push({ tail: way.slice(hidden), opening });
    return opening;
  }

  #lastSeen(near: Vector, far: Vector): Vector {
    const along = (t: number): Vector => add(near, scale(subtract(far, near), t));
    let clear = 0;
    for (let step = 0.5; step >= 1 / (1 << HALVINGS); step /= 2) if (this.#sees(along(clear + step))) clear += step;
    const setBack = along(Math.max(0, clear - SET_BACK / distance(near, far)));
    return this.#sees(setBack) ? setBack : along(clear);
  }
}
