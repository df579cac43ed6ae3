import { SharedBlocks } from '../../geometry/shared-blocks.js';
import { DETECTS, SIGHT_BLOCK, SKIPS_LOOK } from '../../kernel/layout/agents.js';
import { HAS_METER, LIVE, NEVER_STEADY, SEEN, SUSPICIOUS } from '../../kernel/layout/knowledge.js';
import {
  DARK_RANGE,
  DARK_RATE,
  EDGE_RATE,
  EYE,
  FAR_RATE,
  FIRST_ZONE,
  LOSE_TIME,
  MIN_EXPOSURE,
  MOTION_GAIN,
  NEEDS_FRAME,
  SIDE_COSINE,
  SIDE_RANGE,
  SIGHT_LAYERS,
  SIGHT_REACH,
  ZONE_COUNT,
} from '../../kernel/layout/sight.js';
import { keepsMeters } from '../../knowledge/awareness/settings.js';
import type { Knowledge } from '../../knowledge/knowledge.js';
import { ZERO } from '../../math/directions.js';
import { INSTANT } from '../../math/time.js';
import { length } from '../../math/vector.js';
import type { System } from '../../state/system.js';
import { attitudeMask } from '../../state/teams.js';
import type { Lighting } from '../light/lighting.js';
import type { SenseSettings } from '../settings.js';
import type { Member, State } from '../state.js';
import { SightCommit } from './commit.js';
import { SightQuery } from './query.js';
import { loseRangeOf, type SightSettings, zonesOf } from './settings.js';
import { viewCosines } from './view.js';
import { Viewers } from './viewers.js';

/** Sight settings as the kernel reads them. */
function sightBlock(sight: SightSettings): number[] {
  const eye = sight.eye ?? ZERO;
  const block = new Array<number>(FIRST_ZONE).fill(0);
  block.splice(EYE, 3, eye.x, eye.y, eye.z);
  block[MIN_EXPOSURE] = sight.minExposure;
  block[DARK_RANGE] = sight.darkRange;
  block[SIGHT_LAYERS] = sight.layers;
  block[NEEDS_FRAME] = +(eye.x !== 0 || eye.z !== 0);
  block[FAR_RATE] = sight.farRate;
  block[EDGE_RATE] = sight.edgeRate;
  block[DARK_RATE] = sight.darkRate;
  block[MOTION_GAIN] = sight.motionGain;
  block[LOSE_TIME] = sight.loseTime;
  block[SIDE_RANGE] = -Infinity;
  block[SIDE_COSINE] = 1;
  for (const zone of zonesOf(sight)) {
    const loseRange = loseRangeOf(sight, zone);
    const cosines = viewCosines(zone);
    block.push(zone.range, loseRange, ...cosines, zone.fov, zone.noticeTime ?? sight.noticeTime);
    block[SIGHT_REACH] = Math.max(block[SIGHT_REACH], loseRange + length(eye));
    if (zone.verticalFov !== undefined) block[NEEDS_FRAME] = 1;
    if (block[ZONE_COUNT]++ === 0) continue;
    block[SIDE_RANGE] = Math.max(block[SIDE_RANGE], loseRange);
    block[SIDE_COSINE] = Math.min(block[SIDE_COSINE], cosines[0]);
  }
  return block;
}

const enabledSight = (settings?: SenseSettings): SightSettings | undefined =>
  settings?.sight?.enabled ? settings.sight : undefined;

const hasSameLooks = (a: SenseSettings, b: SenseSettings): boolean =>
  a.team === b.team &&
  a.body === b.body &&
  a.up === b.up &&
  a.sight?.eye === b.sight?.eye &&
  a.sight?.layers === b.sight?.layers;

/** Sight is a query, which finds who shows to whom, and then a commit, which turns that into what agents know. */
export class Sight implements System<SenseSettings> {
  readonly #viewers: Viewers;
  readonly #blocks: SharedBlocks<SightSettings>;
  readonly #query: SightQuery;
  readonly #commit: SightCommit;

  constructor(private readonly state: State<Knowledge & { light: Lighting }>) {
    this.#blocks = new SharedBlocks(state.heap, sightBlock);
    this.#query = new SightQuery(state);
    this.#viewers = new Viewers(state);
    this.#commit = new SightCommit(state, this.#viewers);
  }

  derive({ slot }: Member, before: SenseSettings | undefined, after: SenseSettings | undefined): void {
    if (!before || !after || !hasSameLooks(before, after)) this.#query.reshape(slot, after);
    if (before && after && before.sight === after.sight && before.hearing === after.hearing) return;
    const { poses, neighbours } = this.state;
    const old = enabledSight(before);
    const sight = enabledSight(after);
    this.#viewers.setInterval(slot, sight?.interval ?? 0);
    poses.setTag(slot, SIGHT_BLOCK, this.#blocks.swap(old, sight));
    poses.setTag(slot, DETECTS, sight ? attitudeMask(sight.detects) : 0);
    poses.setFlag(slot, SKIPS_LOOK, false);
    neighbours.retuned(slot);
    this.#query.dropWatchList(slot);
    this.#viewers.columns.steadyFlags.values[slot] =
      SEEN | LIVE | (after && keepsMeters(after) ? HAS_METER | SUSPICIOUS : 0) | (sight?.interval ? NEVER_STEADY : 0);
  }

  configured({ slot }: Member): void {
    const timed = this.#viewers.timed.ifUsed;
    if (timed && !this.#viewers.intervalOf(slot)) timed.lookedAt.values[slot] = Number.NaN;
  }

  step(): void {
    if (this.#viewers.timedCount > 0) this.#markWhoIsDue();
    const query = this.#query;
    query.start();
    do this.#commit.takeSightings(query.next());
    while (!query.isDone);
    this.#commit.finish();
  }

  #markWhoIsDue(): void {
    const { poses, time } = this.state;
    const { lookedAt } = this.#viewers.timed.use();
    for (let slot = 0; slot < poses.slotCount; slot++) {
      const interval = this.#viewers.intervalOf(slot);
      if (interval) poses.setFlag(slot, SKIPS_LOOK, time - lookedAt.values[slot] < interval - INSTANT);
    }
  }
}
