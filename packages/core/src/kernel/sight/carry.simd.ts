// What hid somebody, or left them in plain view, mostly still does. So a pair keeps its verdict, less of its clearance
// by how far the two have moved. Four pairs go at a time, and 32 bits sort out those who are well in or out of view.

import { bytesOf } from '../blocks.js';
import { NEAR_MOVERS } from '../layout/bundles.js';
import { SIGHT_STEP, SUBJECTS, WORKSPACE } from '../layout/heap.js';
import {
  FIRST_ZONE,
  IN_MAIN_ZONE,
  LAST_PAIR,
  NO_WINDOW,
  PAIR_WORDS,
  SIDE_COSINE,
  SIDE_RANGE,
  STRIDE,
  SUBJECT_WORDS,
  ZONE_BEARING_COSINE,
  ZONE_COSINE,
  ZONE_COUNT,
  ZONE_LOSE_RANGE,
  ZONE_RANGE,
} from '../layout/sight.js';
import { doubles, ints } from '../memory.js';
import { magnitude } from '../points.js';
import {
  appendLanes,
  dot,
  highHalves,
  highLanes,
  lengthOf,
  lowHalves,
  lowLanes,
  VECTOR_BYTES,
} from '../screen/lanes.js';
import { ROUNDING, TINY, touchesCone } from './cull.js';
import { isAllowanceNew } from './drift.js';
import { subjectOf } from './rows.js';
import type { Viewer } from './viewer.js';

/** A setting in every lane. @inline */
function settingOf(viewer: Viewer, field: i32): v128 {
  return f32x4.splat(<f32>doubles[viewer.settings + field]);
}

/** Two coordinates of the position at an address, from those of the eye, in the low lanes. @inline */
function fromEye(position: usize, eye: v128): v128 {
  return f32x4.demote_f64x2_zero(f64x2.sub(v128.load(position), eye));
}

/** It reads and writes up to three pairs past the last. @inline */
export function carryPairs(viewer: Viewer, first: i32, end: i32, to: i32, isNewList: bool, isDark: bool): i32 {
  const eye = viewer.gaze.eye;
  const axis = viewer.gaze.axis;
  const own = i32x4.splat(viewer.slot);
  const error = f32x4.splat(<f32>(1e-14 * magnitude(eye.x, eye.y, eye.z) + TINY));
  const isRound = !isDark && doubles[viewer.settings + FIRST_ZONE + ZONE_BEARING_COSINE] === NO_WINDOW;
  const sureRange = isRound ? settingOf(viewer, FIRST_ZONE + ZONE_RANGE) : f32x4.splat(-1);
  const zero = i32x4.splat(0);
  const nearMovers = i32x4.splat(isAllowanceNew() ? NEAR_MOVERS : 0);
  const listed: usize = bytesOf(WORKSPACE);
  let listEnd = listed;
  do {
    // Each vector starts as a pair, and becomes one word of all four.
    const old: usize = first << 2;
    const place = i32x4(0, PAIR_WORDS, 2 * PAIR_WORDS, 3 * PAIR_WORDS);
    const fronts01 = lowLanes(v128.load(old), v128.load(old, VECTOR_BYTES));
    const fronts23 = lowLanes(v128.load(old, 2 * VECTOR_BYTES), v128.load(old, 3 * VECTOR_BYTES));
    const backs01 = highLanes(v128.load(old), v128.load(old, VECTOR_BYTES));
    const backs23 = highLanes(v128.load(old, 2 * VECTOR_BYTES), v128.load(old, 3 * VECTOR_BYTES));
    let subjects = v128.bitselect(lowHalves(fronts01, fronts23), own, i32x4.lt_s(place, i32x4.splat(end - first)));
    const someGotThrough = i32x4.lt_s(highHalves(fronts01, fronts23), zero);
    const stopped = v128.or(highHalves(fronts01, fronts23), v128.and(someGotThrough, nearMovers));

    const rows = i32x4.add(i32x4.mul(subjects, i32x4.splat(4 * SUBJECT_WORDS)), i32x4.splat(bytesOf(SUBJECTS)));
    const a: usize = i32x4.extract_lane(rows, 0);
    const b: usize = i32x4.extract_lane(rows, 1);
    const c: usize = i32x4.extract_lane(rows, 2);
    const d: usize = i32x4.extract_lane(rows, 3);
    const wordsA = v128.load(a, 4 * LAST_PAIR);
    const wordsB = v128.load(b, 4 * LAST_PAIR);
    const wordsC = v128.load(c, 4 * LAST_PAIR);
    const wordsD = v128.load(d, 4 * LAST_PAIR);
    const strides = lowHalves(highLanes(wordsA, wordsB), highLanes(wordsC, wordsD));
    const reaches = highHalves(highLanes(wordsA, wordsB), highLanes(wordsC, wordsD));
    if (!isNewList) {
      const stamps = highHalves(lowLanes(wordsA, wordsB), lowLanes(wordsC, wordsD));
      const isKnown = v128.and(
        i32x4.eq(stamps, i32x4.splat(ints[SIGHT_STEP] << 1)),
        f32x4.lt(strides, f32x4.splat(Infinity)),
      );
      subjects = v128.bitselect(subjects, own, isKnown);
    }
    const stride = f32x4.pmax(strides, v128.load32_splat(subjectOf(viewer.slot) << 2, 4 * STRIDE));
    const clearances = f32x4.sub(f32x4.mul(lowHalves(backs01, backs23), f32x4.splat(<f32>(1 - ROUNDING))), stride);

    const eyeXY = f64x2(eye.x, eye.y);
    const eyeZ = f64x2.splat(eye.z);
    const xy01 = lowLanes(fromEye(a, eyeXY), fromEye(b, eyeXY));
    const xy23 = lowLanes(fromEye(c, eyeXY), fromEye(d, eyeXY));
    const x = lowHalves(xy01, xy23);
    const y = highHalves(xy01, xy23);
    const z = lowHalves(
      lowLanes(fromEye(a + 16, eyeZ), fromEye(b + 16, eyeZ)),
      lowLanes(fromEye(c + 16, eyeZ), fromEye(d + 16, eyeZ)),
    );
    const distance = lengthOf(x, y, z);
    const along = dot(x, y, z, f32x4.splat(<f32>axis.x), f32x4.splat(<f32>axis.y), f32x4.splat(<f32>axis.z));
    const margin = f32x4.add(f32x4.mul(f32x4.add(distance, reaches), f32x4.splat(<f32>ROUNDING)), error);
    const radius = f32x4.add(reaches, margin);
    const cosine = settingOf(viewer, FIRST_ZONE + ZONE_COSINE);
    let mayShow = touchesCone(distance, along, radius, settingOf(viewer, FIRST_ZONE + ZONE_LOSE_RANGE), cosine);
    let isSure = v128.and(
      f32x4.le(f32x4.add(distance, margin), sureRange),
      f32x4.ge(f32x4.sub(along, margin), f32x4.mul(cosine, distance)),
    );
    if (doubles[viewer.settings + ZONE_COUNT] > 1) {
      const isAside = touchesCone(
        distance,
        along,
        radius,
        settingOf(viewer, SIDE_RANGE),
        settingOf(viewer, SIDE_COSINE),
      );
      mayShow = v128.or(mayShow, isAside);
      isSure = v128.andnot(isSure, isAside);
    }
    const isHidden = v128.andnot(f32x4.ge(clearances, zero), someGotThrough);
    mayShow = v128.andnot(mayShow, v128.or(isHidden, i32x4.eq(subjects, own)));
    // The commit's note lasts for one step. A blocker's leaf, which lies in the same word, stays.
    const notes = v128.andnot(highHalves(backs01, backs23), v128.andnot(someGotThrough, mayShow));

    const pair: usize = to << 2;
    v128.store(pair, lowHalves(lowLanes(subjects, stopped), lowLanes(clearances, notes)));
    v128.store(pair, highHalves(lowLanes(subjects, stopped), lowLanes(clearances, notes)), VECTOR_BYTES);
    v128.store(pair, lowHalves(highLanes(subjects, stopped), highLanes(clearances, notes)), 2 * VECTOR_BYTES);
    v128.store(pair, highHalves(highLanes(subjects, stopped), highLanes(clearances, notes)), 3 * VECTOR_BYTES);
    const entries = v128.or(i32x4.add(place, i32x4.splat(to)), v128.and(isSure, i32x4.splat(IN_MAIN_ZONE)));
    listEnd = appendLanes(listEnd, entries, i32x4.bitmask(mayShow));
    first += 4 * PAIR_WORDS;
    to += 4 * PAIR_WORDS;
  } while (first < end);
  return <i32>((listEnd - listed) >> 2);
}
