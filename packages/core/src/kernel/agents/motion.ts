import { bytesOf, doublesOf, intsOf } from '../blocks.js';
import {
  GLIMPSE_DOUBLES,
  GLIMPSED,
  MOTION_DOUBLES,
  MOVING,
  POSE_DOUBLES,
  PREVIOUS,
  VELOCITY,
  VELOCITY_GIVEN,
} from '../layout/agents.js';
import {
  AGENT_FLAGS,
  GLIMPSE_FACTS,
  GLIMPSES,
  MOTIONS,
  NONE,
  PENDING_PACE,
  POSES,
  STEP_SECONDS,
} from '../layout/heap.js';
import { NO_FACT } from '../layout/knowledge.js';
import { bytes, copyPoint, doubles, ints, larger } from '../memory.js';
import { nextFlagged } from './flags.js';

/** Sets each moving agent's velocity from how far it has come in `STEP_SECONDS`, unless it was given one. */
export function measureVelocities(): void {
  const seconds = doubles[STEP_SECONDS];
  const poses = doublesOf(POSES);
  const motions = doublesOf(MOTIONS);
  const flags = bytesOf(AGENT_FLAGS);
  let farthest: number = 0;
  for (let slot = nextFlagged(flags, MOVING, 0); slot !== NONE; slot = nextFlagged(flags, MOVING, slot + 1)) {
    const pose = poses + POSE_DOUBLES * slot;
    const motion = motions + MOTION_DOUBLES * slot;
    let x = doubles[pose] - doubles[motion + PREVIOUS];
    let y = doubles[pose + 1] - doubles[motion + PREVIOUS + 1];
    let z = doubles[pose + 2] - doubles[motion + PREVIOUS + 2];
    copyPoint(pose, motion + PREVIOUS);
    // The last term stands in for a move whose square is too small for a double.
    farthest = larger(farthest, x * x + y * y + z * z + 1e-300);
    if (Math.abs(x) + Math.abs(y) + Math.abs(z) === 0) {
      bytes[flags + slot] = bytes[flags + slot] & ~MOVING;
      // This velocity stays, so it must not be -0.
      x = y = z = 0;
    }
    if ((bytes[flags + slot] & VELOCITY_GIVEN) !== 0) continue;
    doubles[motion + VELOCITY] = x / seconds;
    doubles[motion + VELOCITY + 1] = y / seconds;
    doubles[motion + VELOCITY + 2] = z / seconds;
  }
  doubles[PENDING_PACE] += Math.sqrt(farthest) * (1 + 1e-9);
}

/** Copies the position and velocity of everyone who may have been seen into `GLIMPSES`. */
export function keepGlimpses(): void {
  const poses = doublesOf(POSES);
  const motions = doublesOf(MOTIONS);
  const glimpses = doublesOf(GLIMPSES);
  const flags = bytesOf(AGENT_FLAGS);
  for (let slot = nextFlagged(flags, GLIMPSED, 0); slot !== NONE; slot = nextFlagged(flags, GLIMPSED, slot + 1)) {
    bytes[flags + slot] = bytes[flags + slot] & ~GLIMPSED;
    ints[intsOf(GLIMPSE_FACTS) + slot] = NO_FACT;
    copyPoint(poses + POSE_DOUBLES * slot, glimpses + GLIMPSE_DOUBLES * slot);
    copyPoint(motions + MOTION_DOUBLES * slot + VELOCITY, glimpses + GLIMPSE_DOUBLES * slot + 3);
  }
}
