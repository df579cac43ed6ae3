import { ensureCapacity } from '../math/arrays.js';
import { leastCosine } from '../senses/gaze.js';
import { attitudeMask } from '../targeting/teams.js';
import type { AgentSettings } from './settings.js';

// An agent's numbers.
export const RANGE = 0;
export const LOSE_RANGE = 1;
export const LEAST_COSINE = 2;
/** No later than the time at which its oldest memory runs out. */
export const EXPIRY = 3;
/** How many it saw when it last looked. */
export const SEEN_COUNT = 4;
export const MARGIN = 5;
export const NUMBERS = 6;

// An agent's integers.
export const TEAM = 0;
export const FLAGS = 1;
export const LAYERS = 2;
/** The slot of its target, or -1. */
export const TARGET = 3;
export const INTEGERS = 4;

// Flags. The lowest three bits are the attitudes that its sight detects.
export const ATTITUDES = 7;
/** Its sight needs more than a round cone from the body's centre, checked every step and noticing at once. */
export const ELABORATE_SIGHT = 8;
/** It is not simply one fully visible point. */
export const ELABORATE_BODY = 16;
/** It has a score function of its own. */
export const OWN_SCORE = 32;
/** Something has happened that may change its target. */
export const UNDECIDED = 64;
/** What it sees may have changed in some way that its tracks do not show. */
export const RESURVEY = 128;

/** The settings that a step reads for every agent, copied into flat arrays, a row to a slot. */
export class Traits {
  numbers = new Float64Array(0);
  integers = new Int32Array(0);

  add(slot: number): void {
    this.numbers = ensureCapacity(this.numbers, NUMBERS * (slot + 1));
    this.integers = ensureCapacity(this.integers, INTEGERS * (slot + 1));
    this.integers[INTEGERS * slot + TARGET] = -1;
  }

  write(slot: number, team: number, { sight, body, visibility, targeting }: AgentSettings): void {
    const { numbers, integers } = this;
    let flags = UNDECIDED | RESURVEY;
    if (body?.points || visibility !== 1) flags |= ELABORATE_BODY;
    if (targeting.score) flags |= OWN_SCORE;
    if (sight?.enabled) {
      flags |= attitudeMask(sight.detects);
      if (sight.eye || sight.verticalFov !== undefined || sight.interval || sight.noticeTime) flags |= ELABORATE_SIGHT;
    }
    numbers[NUMBERS * slot + RANGE] = sight?.range ?? 0;
    numbers[NUMBERS * slot + LOSE_RANGE] = sight?.loseRange ?? sight?.range ?? 0;
    numbers[NUMBERS * slot + LEAST_COSINE] = leastCosine(sight?.fov ?? 0);
    numbers[NUMBERS * slot + EXPIRY] = 0;
    numbers[NUMBERS * slot + MARGIN] = targeting.margin;
    integers[INTEGERS * slot + TEAM] = team;
    integers[INTEGERS * slot + FLAGS] = flags;
    integers[INTEGERS * slot + LAYERS] = sight?.layers ?? 0;
  }

  team(slot: number): number {
    return this.integers[INTEGERS * slot + TEAM];
  }

  raise(slot: number, flags: number): void {
    this.integers[INTEGERS * slot + FLAGS] |= flags;
  }

  expireBy(slot: number, time: number): void {
    const at = NUMBERS * slot + EXPIRY;
    if (time < this.numbers[at]) this.numbers[at] = time;
  }
}
