import { bytesOf } from '../blocks.js';
import { CONTACT_TAGS, METER_LEVELS } from '../layout/heap.js';
import { HAS_METER, HELD, NEARLY, ROWS_AT_ONCE, SEEN, SHOWED, SHOWS, SUBJECT_SHIFT } from '../layout/knowledge.js';

/** @inline */
function isAbout(at: i32, wanted: v128): v128 {
  return i32x4.eq(i32x4.shr_u(v128.load(at), SUBJECT_SHIFT), wanted);
}

/** @inline */
export function rowsAbout(first: i32, subject: i32): i32 {
  const at = bytesOf(CONTACT_TAGS) + 4 * first;
  const wanted = i32x4.splat(subject + 1);
  const low = i16x8.narrow_i32x4_s(isAbout(at, wanted), isAbout(at + 16, wanted));
  const high = i16x8.narrow_i32x4_s(isAbout(at + 32, wanted), isAbout(at + 48, wanted));
  return i8x16.bitmask(i8x16.narrow_i16x8_s(low, high));
}

/** All ones in the first `count` lanes. @inline */
function lanesBelow(count: i32): v128 {
  return i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(count));
}

/** @inline */
export function ageMarks(first: i32, end: i32): i32 {
  const zero = i32x4.splat(0);
  const count = min(end - first, ROWS_AT_ONCE);
  let rows = 0;
  for (let i = 0, at = bytesOf(CONTACT_TAGS) + 4 * first; i < count; i += 4, at += 16) {
    const tags = v128.load(at);
    const own = v128.and(tags, lanesBelow(count - i));
    const shows = v128.and(own, i32x4.splat(SHOWS));
    v128.store(at, v128.or(v128.xor(tags, shows), i32x4.shl(shows, 1)));
    const watched = i32x4.bitmask(i32x4.gt_s(v128.and(own, i32x4.splat(SEEN | HAS_METER)), zero));
    rows |= (watched | ((watched & i32x4.bitmask(i32x4.eq(shows, zero))) << ROWS_AT_ONCE)) << i;
  }
  return rows;
}

/** @inline */
function drainTwo(at: i32, areIdle: v128, drain: v128): i32 {
  const before = v128.load(at);
  const after = f64x2.sub(before, drain);
  const areDrained = v128.and(areIdle, f64x2.ge(after, f64x2.splat(NEARLY)));
  v128.store(at, v128.bitselect(after, before, areDrained));
  return i64x2.bitmask(areDrained);
}

/** @inline */
export function drainMeters(first: i32, end: i32, drain: f64): i32 {
  const tags = bytesOf(CONTACT_TAGS) + 4 * first;
  const levels = bytesOf(METER_LEVELS) + 8 * first;
  const count = min(end - first, ROWS_AT_ONCE);
  let rows = 0;
  for (let i = 0; i < count; i += 4) {
    const flags = v128.and(v128.load(tags + 4 * i), i32x4.splat(SHOWS | SHOWED | SEEN | HELD | HAS_METER));
    const areIdle = v128.and(i32x4.eq(flags, i32x4.splat(HAS_METER)), lanesBelow(count - i));
    const low = drainTwo(levels + 8 * i, i64x2.extend_low_i32x4_s(areIdle), f64x2.splat(drain));
    const high = drainTwo(levels + 8 * i + 16, i64x2.extend_high_i32x4_s(areIdle), f64x2.splat(drain));
    rows |= (low | (high << 2)) << i;
  }
  return rows;
}
