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

function lineTestFor(state: State, member: Member): (from: Vector, to: Vector) => boolean {
  const { layers } = member.settings.hearing as HearingSettings;
  const filter = { layers, viewer: member.agent, skippedFlags: IS_BODY };
  return (from, to) => state.rays.transmission(from, to, filter) > 0;
}

/** How a sound reaches a listener: straight, or along the floor if that is louder. */
export function arrivalAt(state: State, member: Member, sound: Sound): Arrival | undefined {
  const hearing = member.settings.hearing as HearingSettings;
  const volume = volumeAt(state.rays, hearing, member.agent, sound);
  if (!state.ways) return volume === undefined ? undefined : { volume };
  const ear = state.positionOf(member);
  const reach = hearing.range * (sound.loudness as number);
  const straight = volume === undefined ? undefined : { volume, way: [sound.position, ear] };
  const loudestPossible = 1 - distance(ear, sound.position) / reach;
  if (volume !== undefined && volume >= loudestPossible) return straight;
  const way = state.ways.find(sound.position, ear, reach, lineTestFor(state, member));
  if (!way || !(way.metres <= reach && reach > 0)) return straight;
  const round = Math.min(loudestPossible, 1 - way.metres / reach);
  return straight && straight.volume >= round
    ? { ...straight, way: way.points }
    : { volume: round, way: way.points, metresRound: way.metres };
}

/** The farthest point back along a way that stays in clear line of the ear, or `undefined` if all of it is. */
export function openingOf(state: State, member: Member, way: Vector[]): Vector | undefined {
  const ear = way[way.length - 1];
  const isClearLine = lineTestFor(state, member);
  const isClear = (point: Vector): boolean => isClearLine(ear, point);
  if (isClear(way[0])) return undefined;
  const hidden = way.findLastIndex((point) => !isClear(point));
  const [near, far] = [way[hidden + 1] ?? ear, way[hidden]];
  const along = (t: number): Vector => add(near, scale(subtract(far, near), t));
  let clear = 0;
  for (let step = 0.5; step >= 1 / (1 << HALVINGS); step /= 2) if (isClear(along(clear + step))) clear += step;
  const setBack = along(Math.max(0, clear - SET_BACK / distance(near, far)));
  return isClear(setBack) ? setBack : along(clear);
}
