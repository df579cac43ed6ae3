// Questions about points and lines, answered from where everything stands now.

import type { WritableArray } from '../../fields/checks.js';
import { BATCH_SIZE } from '../../geometry/obstacle-index.js';
import type { RayFilter } from '../../geometry/rays.js';
import { WITHIN_LOSE_RANGE } from '../../kernel/layout/sight.js';
import { isExposedEnough } from '../../kernel/sight/viewer.js';
import { readVector, writeVector } from '../../math/arrays.js';
import type { Vector } from '../../math/vector.js';
import type { Lighting } from '../light/lighting.js';
import type { Member, State } from '../state.js';
import { eyeOf } from './eye.js';
import type { SightSettings } from './settings.js';

type LitState = State<{ light: Lighting }>;

/** Writes 1 or 0 for each item of `size` numbers, and returns how many are 1. `query` answers one batch. */
function answerInBatches(
  { store: { index } }: LitState,
  numbers: ArrayLike<number>,
  size: number,
  results: WritableArray,
  query: (count: number) => void,
): number {
  index.settle();
  let total = 0;
  for (let first = 0; size * first < numbers.length; first += BATCH_SIZE) {
    const count = Math.min(BATCH_SIZE, numbers.length / size - first);
    let batch = index.batch.values;
    for (let i = 0; i < size * count; i++) batch[i] = numbers[size * first + i];
    query(count);
    batch = index.batch.values;
    for (let i = 0; i < count; i++) {
      const answer = +(batch[size * count + i] > 0);
      results[first + i] = answer;
      total += answer;
    }
  }
  return total;
}

/** The same, for a world with its own ray test, which the kernel cannot call. */
function answerInTurn(count: number, results: WritableArray, test: (index: number) => boolean): number {
  let total = 0;
  for (let i = 0; i < count; i++) {
    const answer = +test(i);
    results[i] = answer;
    total += answer;
  }
  return total;
}

/** Answers for the first `count` points of the batch, after them. */
function seeBatch(
  { heap, store: { index }, systems }: LitState,
  slot: number,
  count: number,
  skippedFlags: number,
): void {
  systems.light.lamps.tree.settle();
  do heap.kernel.seePoints(slot, count, 3 * count, skippedFlags);
  while (index.needsRetry());
}

function seesThroughRayTest(state: LitState, member: Member, point: Vector, skippedFlags: number): boolean {
  const { layers, minExposure } = member.settings.sight as SightSettings;
  const isInSight = (light: number): boolean => {
    writeVector(state.store.index.batch.values, 0, point);
    return state.heap.kernel.zonesAtPoint(member.slot, light) > WITHIN_LOSE_RANGE;
  };
  return (
    isInSight(1) &&
    isExposedEnough(
      state.rays.transmission(eyeOf(state, member), point, { layers, viewer: member.agent, skippedFlags }),
      minExposure,
    ) &&
    isInSight(state.systems.light.at(point))
  );
}

const isBlind = ({ removed, settings }: Member): boolean => removed || !settings.sight?.enabled;

export function canSee(state: LitState, member: Member, point: Vector, skippedFlags = 0): boolean {
  if (isBlind(member)) return false;
  if (state.rays.test) return seesThroughRayTest(state, member, point, skippedFlags);
  const { index } = state.store;
  index.settle();
  writeVector(index.batch.values, 0, point);
  seeBatch(state, member.slot, 1, skippedFlags);
  return index.batch.values[3] === 1;
}

export function canSeeMany(
  state: LitState,
  member: Member,
  points: ArrayLike<number>,
  results: WritableArray,
  skippedFlags = 0,
): number {
  if (isBlind(member) || state.rays.test) {
    return answerInTurn(points.length / 3, results, (i) =>
      canSee(state, member, readVector(points, 3 * i), skippedFlags),
    );
  }
  return answerInBatches(state, points, 3, results, (count) => seeBatch(state, member.slot, count, skippedFlags));
}

export function areLinesClear(
  state: LitState,
  lines: ArrayLike<number>,
  results: WritableArray,
  filter: RayFilter,
): number {
  const { rays } = state;
  if (!rays.test) return answerInBatches(state, lines, 6, results, (count) => rays.transmitBatch(count, filter));
  return answerInTurn(
    lines.length / 6,
    results,
    (i) => rays.transmission(readVector(lines, 6 * i), readVector(lines, 6 * i + 3), filter) > 0,
  );
}
