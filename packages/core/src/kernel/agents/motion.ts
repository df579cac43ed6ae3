import { bytesOf, doublesOf } from '../blocks.js';
import { GLIMPSE_DOUBLES, MOTION_DOUBLES, POSE_DOUBLES, PREVIOUS, VELOCITY, VELOCITY_GIVEN } from '../layout/agents.js';
import { AGENT_FLAGS, AGENT_SLOTS, GLIMPSES, MOTIONS, POSES, STEP_SECONDS } from '../layout/heap.js';
import { bytes, doubles, ints } from '../memory.js';

/** Sets each agent's velocity from how far it has come in `STEP_SECONDS`, unless it was given one. */
export function measureVelocities(): void {
  const seconds = doubles[STEP_SECONDS];
  let pose = doublesOf(POSES);
  let motion = doublesOf(MOTIONS);
  const flags = bytesOf(AGENT_FLAGS);
  for (let slot = 0, slots = ints[AGENT_SLOTS]; slot < slots; slot++) {
    const x = doubles[pose];
    const y = doubles[pose + 1];
    const z = doubles[pose + 2];
    if ((bytes[flags + slot] & VELOCITY_GIVEN) === 0) {
      doubles[motion + VELOCITY] = (x - doubles[motion + PREVIOUS]) / seconds;
      doubles[motion + VELOCITY + 1] = (y - doubles[motion + PREVIOUS + 1]) / seconds;
      doubles[motion + VELOCITY + 2] = (z - doubles[motion + PREVIOUS + 2]) / seconds;
    }
    doubles[motion + PREVIOUS] = x;
    doubles[motion + PREVIOUS + 1] = y;
    doubles[motion + PREVIOUS + 2] = z;
    pose += POSE_DOUBLES;
    motion += MOTION_DOUBLES;
  }
}

/** Copies every agent's position and velocity into `GLIMPSES`. */
export function keepGlimpses(): void {
  let pose = doublesOf(POSES);
  let motion = doublesOf(MOTIONS);
  let glimpse = doublesOf(GLIMPSES);
  for (let slots = ints[AGENT_SLOTS]; slots > 0; slots--) {
    doubles[glimpse] = doubles[pose];
    doubles[glimpse + 1] = doubles[pose + 1];
    doubles[glimpse + 2] = doubles[pose + 2];
    doubles[glimpse + 3] = doubles[motion + VELOCITY];
    doubles[glimpse + 4] = doubles[motion + VELOCITY + 1];
    doubles[glimpse + 5] = doubles[motion + VELOCITY + 2];
    pose += POSE_DOUBLES;
    motion += MOTION_DOUBLES;
    glimpse += GLIMPSE_DOUBLES;
  }
}
