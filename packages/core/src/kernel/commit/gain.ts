// How far one look fills a meter. A sighting is known here by its index in `doubles`.
import { atan2 } from '../../math/arctangent.js';
import { agentTagsOf } from '../agents/rows.js';
import { bytesOf, doublesOf } from '../blocks.js';
import { MOTION_DOUBLES, SIGHT_BLOCK, VELOCITY } from '../layout/agents.js';
import { AGENT_LIGHT, LOOKED_AT, MOTIONS, STEADY_FLAGS, STEP_SECONDS, STEP_TIME } from '../layout/heap.js';
import { NEVER_STEADY } from '../layout/knowledge.js';
import { AGENT_LIGHT_DOUBLES, CACHED_LIGHT } from '../layout/light.js';
import {
  DARK_RANGE,
  DARK_RATE,
  EDGE_RATE,
  FAR_RATE,
  FIRST_ZONE,
  MOTION_GAIN,
  SIGHTING_ALONG,
  SIGHTING_EXPOSURE,
  SIGHTING_GAIN,
  SIGHTING_SQUARED_ACROSS,
  SIGHTING_SQUARED_RANGE,
  SIGHTING_SUBJECT,
  SIGHTING_VIEWER,
  SIGHTING_ZONES,
  WITHIN_LOSE_RANGE,
  ZONE_DOUBLES,
  ZONE_FOV,
  ZONE_NOTICE_TIME,
  ZONE_RANGE,
} from '../layout/sight.js';
import { bytes, doubles, type int, ints, larger, lowestBit, smaller } from '../memory.js';
import { rangeInLight } from '../sight/viewer.js';

/** Must come before `measureGain`. @inline */
export function measureAngle(row: int): void {
  const across = Math.sqrt(doubles[row + SIGHTING_SQUARED_ACROSS]);
  doubles[row + SIGHTING_GAIN] = atan2(across, doubles[row + SIGHTING_ALONG]) / (Math.PI / 180);
}

/** From 0 to 1, and 0 for NaN. @inline */
function toShare(value: number): number {
  return smaller(larger(0, value), 1);
}

/** @inline */
export function secondsSinceLook(viewer: int): number {
  if ((bytes[bytesOf(STEADY_FLAGS) + viewer] & NEVER_STEADY) === 0) return doubles[STEP_SECONDS];
  const lookedAt = doubles[doublesOf(LOOKED_AT) + viewer];
  return Math.abs(lookedAt) >= 0 ? doubles[STEP_TIME] - lookedAt : doubles[STEP_SECONDS];
}

/** @inline */
function speedOf(slot: int): number {
  const velocity = doublesOf(MOTIONS) + MOTION_DOUBLES * slot + VELOCITY;
  const x = doubles[velocity];
  const y = doubles[velocity + 1];
  const z = doubles[velocity + 2];
  return Math.sqrt(x * x + y * y + z * z);
}

/** The quickest of the zones that hold its subject counts. @inline */
export function measureGain(row: int, isDark: boolean): void {
  const viewer = ints[2 * row + SIGHTING_VIEWER];
  const subject = ints[2 * row + SIGHTING_SUBJECT];
  const sight = doublesOf(ints[agentTagsOf(viewer) + SIGHT_BLOCK]);
  const distance = Math.sqrt(doubles[row + SIGHTING_SQUARED_RANGE]);
  const degrees = doubles[row + SIGHTING_GAIN];
  const exposedTime = secondsSinceLook(viewer) * doubles[row + SIGHTING_EXPOSURE];
  const light: number = isDark ? doubles[doublesOf(AGENT_LIGHT) + AGENT_LIGHT_DOUBLES * subject + CACHED_LIGHT] : 1;
  let motion: number = 1;
  if (doubles[sight + MOTION_GAIN] > 0) motion += doubles[sight + MOTION_GAIN] * speedOf(subject);
  let gain: number = 0;
  for (let zones = ints[2 * row + SIGHTING_ZONES] & ~WITHIN_LOSE_RANGE; zones !== 0; zones &= zones - 1) {
    const zone = sight + FIRST_ZONE + ZONE_DOUBLES * lowestBit(zones);
    const fullRange = doubles[zone + ZONE_RANGE];
    const range = light < 1 ? rangeInLight(fullRange, doubles[sight + DARK_RANGE], light) : fullRange;
    // Each of these runs from 0, at best, to 1 at the limit of sight.
    const far = toShare(2 * (distance / range) - 1);
    const aside = toShare((2 * degrees) / doubles[zone + ZONE_FOV]);
    const dark: number = range < fullRange ? 1 - range / fullRange : 0;
    const rate: number =
      (1 - (1 - doubles[sight + FAR_RATE]) * far) *
      (1 - (1 - doubles[sight + EDGE_RATE]) * aside) *
      (1 - (1 - doubles[sight + DARK_RATE]) * dark);
    const noticeTime = doubles[zone + ZONE_NOTICE_TIME];
    gain = larger(gain, noticeTime > 0 ? (exposedTime * (rate * motion)) / noticeTime : 1);
  }
  doubles[row + SIGHTING_GAIN] = gain;
}
