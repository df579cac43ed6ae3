// Input and output through flat arrays, for entity systems. None of it makes an object for an agent.

import {
  ArgumentError,
  coordinate,
  isCoordinate,
  numberList,
  object,
  output,
  refuse,
  type WritableArray,
} from '../fields/checks.js';
import { HEADING, MOTION_DOUBLES, POSE_DOUBLES, POSITION, VELOCITY } from '../kernel/layout/agents.js';
import { SEEN } from '../kernel/layout/knowledge.js';
import type { Member } from '../senses/state.js';
import { noteMove } from '../state/roster.js';
import type { WorldState } from './state.js';

/** A vector for each agent: x, y and z in turn in one flat array, or an array for each. */
export type VectorList = ArrayLike<number> | Record<'x' | 'y' | 'z', ArrayLike<number>>;

const AXES = ['x', 'y', 'z'] as const;

/** Reads a `VectorList` of either form. */
class VectorReader {
  readonly #lists: ArrayLike<number>[];
  /** 1 if the axes lie in turn in one array. */
  readonly #isFlat: number;

  constructor(value: unknown, field: string, count: number) {
    const isFlat = Array.isArray(value) || ArrayBuffer.isView(value);
    const pathOf = (axis: number): string => (isFlat ? field : `${field}.${AXES[axis]}`);
    this.#isFlat = +isFlat;
    this.#lists = AXES.map((name, axis) => numberList(isFlat ? value : object(value, field)[name], pathOf(axis)));
    for (let axis = 0; axis < 3; axis++) {
      const list = this.#lists[axis];
      output(list, pathOf(axis), isFlat ? 3 * count : count);
      for (let i = 0; i < count; i++) {
        const at = this.#indexOf(i, axis);
        if (!isCoordinate(list[at])) coordinate(list[at], `${pathOf(axis)}[${at}]`);
      }
    }
  }

  isZero(i: number): boolean {
    for (let axis = 0; axis < 3; axis++) if (this.#lists[axis][this.#indexOf(i, axis)] !== 0) return false;
    return true;
  }

  copy(i: number, to: Float64Array, at: number): void {
    for (let axis = 0; axis < 3; axis++) to[at + axis] = this.#lists[axis][this.#indexOf(i, axis)];
  }

  #indexOf(i: number, axis: number): number {
    return i + this.#isFlat * (2 * i + axis);
  }
}

/** Everything is checked before anyone is moved. */
export function placeMany(
  state: WorldState,
  idList: unknown,
  positions: unknown,
  forwards: unknown,
  velocities: unknown,
): void {
  state.assertIdle();
  const { members, poses } = state;
  const ids = numberList(idList, 'ids');
  const places = new VectorReader(positions, 'positions', ids.length);
  const headings =
    forwards === undefined || forwards === null ? undefined : new VectorReader(forwards, 'forwards', ids.length);
  const motions =
    velocities === undefined || velocities === null
      ? undefined
      : new VectorReader(velocities, 'velocities', ids.length);
  for (let i = 0; i < ids.length; i++) {
    if (!members.get(ids[i])) refuse(`ids[${i}]`, 'the id of an agent in this world', ids[i]);
    if (headings?.isZero(i)) throw new ArgumentError(`forwards[${i}]`, 'must not be zero');
  }
  for (let i = 0; i < ids.length; i++) {
    const { slot } = members.get(ids[i]) as Member;
    places.copy(i, poses.rows.values, POSE_DOUBLES * slot + POSITION);
    headings?.copy(i, poses.rows.values, POSE_DOUBLES * slot + HEADING);
    motions?.copy(i, poses.motions.values, MOTION_DOUBLES * slot + VELOCITY);
    noteMove(state, slot, motions !== undefined);
  }
}

export function readTargets({ members, systems }: WorldState, idList: unknown, targetList: unknown): void {
  const ids = numberList(idList, 'ids');
  const targets = output(targetList, 'targets', ids.length);
  for (let i = 0; i < ids.length; i++) {
    const member = members.get(ids[i]);
    targets[i] = (member && systems.targeting.targetOf(member.slot)?.id) ?? 0;
  }
}

/** Sorts the start of a list in place (heapsort, which needs no memory and has no bad case). */
function sortSubjects(ids: number[], count: number): void {
  for (let start = count >> 1, end = count; end > 1; ) {
    const isBuilding = start > 0;
    const id = ids[isBuilding ? --start : --end];
    if (!isBuilding) ids[end] = ids[0];
    let at = start;
    for (let child = 2 * at + 1; child < end; at = child, child = 2 * at + 1) {
      if (child + 1 < end && ids[child + 1] > ids[child]) child++;
      if (ids[child] <= id) break;
      ids[at] = ids[child];
    }
    ids[at] = id;
  }
}

export function readSightings({ order, members, bySlot, systems }: WorldState, pairList: unknown): number {
  const pairs: WritableArray = output(pairList, 'pairs', 0);
  const { contacts } = systems.memory;
  const subjects: number[] = [];
  let total = 0;
  for (let i = 0; i < members.size; i++) {
    let count = 0;
    for (let contact = contacts.firstOf(order[i]), end = contacts.endOf(order[i]); contact < end; contact++) {
      if (contacts.has(contact, SEEN)) subjects[count++] = contacts.idOf(contact);
    }
    sortSubjects(subjects, count);
    for (let j = 0; j < count && 2 * (total + j) + 1 < pairs.length; j++) {
      pairs[2 * (total + j)] = bySlot[order[i]].id;
      pairs[2 * (total + j) + 1] = subjects[j];
    }
    total += count;
  }
  return total;
}
