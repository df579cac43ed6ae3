import type { Tape } from '../../fields/tape.js';
import { SharedBlocks } from '../../geometry/shared-blocks.js';
import { DETECTS, SIGHT_BLOCK, SKIPS_LOOK } from '../../kernel/layout/agents.js';
import {
  DARK_RANGE,
  EYE,
  FIRST_ZONE,
  MIN_EXPOSURE,
  NEEDS_FRAME,
  SIDE_COSINE,
  SIDE_RANGE,
  SIGHT_LAYERS,
  SIGHT_REACH,
  ZONE_COUNT,
} from '../../kernel/layout/sight.js';
import { HAS_METER, LIVE, SEEN, SUSPICIOUS } from '../../knowledge/awareness/awareness.js';
import { keepsMeters } from '../../knowledge/awareness/settings.js';
import { ensureCapacity } from '../../math/arrays.js';
import { ZERO } from '../../math/directions.js';
import { INSTANT } from '../../math/time.js';
import { length } from '../../math/vector.js';
import type { System } from '../../state/feature.js';
import type { Member } from '../../state/member.js';
import type { State } from '../../state/state.js';
import { attitudeMask } from '../../state/teams.js';
import type { AgentSettings } from '../../world/features.js';
import { SightCommit } from './commit.js';
import { SightQuery } from './query.js';
import { loseRangeOf, type SightSettings, zonesOf } from './settings.js';
import { viewCosines } from './view.js';

/** Sight settings as the kernel reads them. */
function sightBlock(sight: SightSettings): number[] {
  const eye = sight.eye ?? ZERO;
  const block = new Array<number>(FIRST_ZONE).fill(0);
  block.splice(EYE, 3, eye.x, eye.y, eye.z);
  block[MIN_EXPOSURE] = sight.minExposure;
  block[DARK_RANGE] = sight.darkRange;
  block[SIGHT_LAYERS] = sight.layers;
  block[NEEDS_FRAME] = +(eye.x !== 0 || eye.z !== 0);
  block[SIDE_RANGE] = -Infinity;
  block[SIDE_COSINE] = 1;
  for (const zone of zonesOf(sight)) {
    const loseRange = loseRangeOf(sight, zone);
    const cosines = viewCosines(zone);
    block.push(zone.range, loseRange, ...cosines);
    block[SIGHT_REACH] = Math.max(block[SIGHT_REACH], loseRange + length(eye));
    if (zone.verticalFov !== undefined) block[NEEDS_FRAME] = 1;
    if (block[ZONE_COUNT]++ === 0) continue;
    block[SIDE_RANGE] = Math.max(block[SIDE_RANGE], loseRange);
    block[SIDE_COSINE] = Math.min(block[SIDE_COSINE], cosines[0]);
  }
  return block;
}

const enabledSight = (settings?: AgentSettings): SightSettings | undefined =>
  settings?.sight?.enabled ? settings.sight : undefined;

const hasSameRays = (a: AgentSettings, b: AgentSettings): boolean =>
  a.body === b.body && a.up === b.up && a.sight?.eye === b.sight?.eye && a.sight?.layers === b.sight?.layers;

/** Sight is a query, which finds who shows to whom, and then a commit, which turns that into what agents know. */
export class Sight implements System {
  /** Per slot: its sight, if that is switched on. */
  readonly settings: (SightSettings | undefined)[] = [];
  /** Per slot: the flags of a contact that it has long seen, and to which one more sighting changes nothing. */
  steadyFlags = new Uint8Array(0);
  /** Per slot: when it last looked, if it does so at an interval; otherwise NaN. */
  lookedAt = new Float64Array(0);
  /** How many look at an interval. */
  timedCount = 0;
  readonly #blocks: SharedBlocks<SightSettings>;
  readonly #query: SightQuery;
  readonly #commit: SightCommit;

  constructor(private readonly state: State) {
    this.#blocks = new SharedBlocks(state.heap, sightBlock);
    this.#query = new SightQuery(state);
    this.#commit = new SightCommit(state, this, this.#query);
  }

  join({ slot }: Member): void {
    this.steadyFlags = ensureCapacity(this.steadyFlags, slot + 1);
    this.lookedAt = ensureCapacity(this.lookedAt, slot + 1);
    this.lookedAt[slot] = Number.NaN;
  }

  derive({ slot }: Member, before: AgentSettings | undefined, after: AgentSettings | undefined): void {
    if (!before || !after || !hasSameRays(before, after)) this.#query.reshape(slot, after);
    if (before && after && before.sight === after.sight && before.hearing === after.hearing) return;
    const { poses, neighbours } = this.state;
    const old = enabledSight(before);
    const sight = enabledSight(after);
    this.settings[slot] = sight;
    this.timedCount += +!!sight?.interval - +!!old?.interval;
    poses.setTag(slot, SIGHT_BLOCK, this.#blocks.swap(old, sight));
    poses.setTag(slot, DETECTS, sight ? attitudeMask(sight.detects) : 0);
    poses.setFlag(slot, SKIPS_LOOK, false);
    neighbours.retuned(slot);
    this.steadyFlags[slot] = after && keepsMeters(after) ? SEEN | LIVE | HAS_METER | SUSPICIOUS : SEEN | LIVE;
  }

  configured({ slot }: Member): void {
    if (!this.settings[slot]?.interval) this.lookedAt[slot] = Number.NaN;
  }

  step(): void {
    if (this.timedCount > 0) this.#markWhoIsDue();
    const query = this.#query;
    query.start();
    do this.#commit.takeSightings(query.next());
    while (!query.isDone);
    this.#commit.finish();
  }

  capture(tape: Tape): void {
    tape.writeArray(this.lookedAt, this.state.poses.slotCount);
  }

  restore(tape: Tape): void {
    tape.readArray(this.lookedAt);
    // Pairs note contacts, which are now others.
    this.state.store.index.voidVerdicts();
  }

  #markWhoIsDue(): void {
    const { poses, time } = this.state;
    for (let slot = 0; slot < poses.slotCount; slot++) {
      const sight = this.settings[slot];
      if (sight?.interval) poses.setFlag(slot, SKIPS_LOOK, time - this.lookedAt[slot] < sight.interval - INSTANT);
    }
  }
}
