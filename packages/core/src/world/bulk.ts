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
import { noteMove } from '../state/roster.js';
import type { WorldState } from './state.js';

/** A vector for each agent: x, y and z in turn in one flat array, or an array for each. */
export type VectorList = ArrayLike<number> | Record<'x' | 'y' | 'z', ArrayLike<number>>;

const AXES = ['x', 'y', 'z'] as const;

/** Reads a `VectorList` of either form. */
class VectorReader {
  readonly #xs: ArrayLike<number>;
  readonly #ys: ArrayLike<number>;
  readonly #zs: ArrayLike<number>;
  /** How far each axis lies after the one before: 1 if they lie in turn in one array, or else 0. */
  readonly #shift: number;

  constructor(value: unknown, field: string, count: number) {
    const isFlat = Array.isArray(value) || ArrayBuffer.isView(value);
    const pathOf = (axis: number): string => (isFlat ? field : `${field}.${AXES[axis]}`);
    const lists = AXES.map((name, axis) =>
      output(isFlat ? value : object(value, field)[name], pathOf(axis), isFlat ? 3 * count : count),
    );
    [this.#xs, this.#ys, this.#zs] = lists;
    this.#shift = +isFlat;
    const faulty = this.#firstFaulty(count);
    if (faulty < 0) return;
    for (const [axis, list] of lists.entries()) {
      const at = isFlat ? 3 * faulty + axis : faulty;
      coordinate(list[at], `${pathOf(axis)}[${at}]`);
    }
  }

  /** The index of the first vector of no length, or -1. */
  firstZero(count: number): number {
    const [xs, ys, zs, shift] = [this.#xs, this.#ys, this.#zs, this.#shift];
    for (let i = 0, at = 0; i < count; i++, at += 1 + 2 * shift) {
      if (xs[at] === 0 && ys[at + shift] === 0 && zs[at + 2 * shift] === 0) return i;
    }
    return -1;
  }

  /** Copies each vector to the place `start` in its slot's row. */
  scatter(slots: Int32Array, count: number, rows: Float64Array, rowLength: number, start: number): void {
    const [xs, ys, zs, shift] = [this.#xs, this.#ys, this.#zs, this.#shift];
    for (let i = 0, at = 0; i < count; i++, at += 1 + 2 * shift) {
      const to = rowLength * slots[i] + start;
      rows[to] = xs[at];
      rows[to + 1] = ys[at + shift];
      rows[to + 2] = zs[at + 2 * shift];
    }
  }

  #firstFaulty(count: number): number {
    const [xs, ys, zs, shift] = [this.#xs, this.#ys, this.#zs, this.#shift];
    for (let i = 0, at = 0; i < count; i++, at += 1 + 2 * shift) {
      if (!(isCoordinate(xs[at]) && isCoordinate(ys[at + shift]) && isCoordinate(zs[at + 2 * shift]))) return i;
    }
    return -1;
  }
}

/** The slots of the last call. A game passes much the same ids in every frame, so each is the first guess for the next. */
let lastSlots = new Int32Array(0);

function slotsOf({ members, bySlot }: WorldState, ids: ArrayLike<number>): Int32Array {
  if (lastSlots.length < ids.length) lastSlots = new Int32Array(2 * ids.length);
  const slots = lastSlots;
  for (let i = 0; i < ids.length; i++) {
    const guess = bySlot[slots[i]];
    if (guess !== undefined && guess.id === ids[i] && !guess.removed) continue;
    slots[i] = (members.get(ids[i]) ?? refuse(`ids[${i}]`, 'the id of an agent in this world', ids[i])).slot;
  }
  return slots;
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
  const ids = numberList(idList, 'ids');
  const count = ids.length;
  const places = new VectorReader(positions, 'positions', count);
  const headings =
    forwards === undefined || forwards === null ? undefined : new VectorReader(forwards, 'forwards', count);
  const motions =
    velocities === undefined || velocities === null ? undefined : new VectorReader(velocities, 'velocities', count);
  const slots = slotsOf(state, ids);
  const aimless = headings?.firstZero(count) ?? -1;
  if (aimless >= 0) throw new ArgumentError(`forwards[${aimless}]`, 'must not be zero');
  const { poses } = state;
  places.scatter(slots, count, poses.rows.values, POSE_DOUBLES, POSITION);
  headings?.scatter(slots, count, poses.rows.values, POSE_DOUBLES, HEADING);
  motions?.scatter(slots, count, poses.motions.values, MOTION_DOUBLES, VELOCITY);
  for (let i = 0; i < count; i++) noteMove(state, slots[i], motions !== undefined);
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
