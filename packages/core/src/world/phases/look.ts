import { BOTH_GROUPS, type Grid } from '../../geometry/grid.js';
import { HEADING, POSE } from '../../geometry/poses.js';
import { Tracks } from '../../geometry/tracks.js';
import { Frame, Point } from '../../math/frame.js';
import { roughMax } from '../../math/scalar.js';
import { isDue } from '../../math/time.js';
import { Gaze } from '../../senses/gaze.js';
import { FOE } from '../../targeting/teams.js';
import type { Member } from '../member.js';
import type { SightSettings } from '../settings.js';
import { Sightings } from '../sightings.js';
import type { State } from '../state.js';
import {
  ATTITUDES,
  ELABORATE_BODY,
  ELABORATE_SIGHT,
  FLAGS,
  INTEGERS,
  LAYERS,
  LEAST_COSINE,
  LOSE_RANGE,
  NUMBERS,
  RESURVEY,
  TEAM,
} from '../traits.js';

const BATCH = 64;

/** Finds who shows to whom, in the grid's order, so that neighbours find each other's data in the cache. */
class Lookout {
  private readonly tracks: Tracks;
  private readonly sightings: Sightings;
  private readonly gaze = new Gaze();
  private readonly point = new Point();
  private readonly frame = new Frame();
  /** How far the eye in hand has moved since the last step. */
  private eyeTravel = 0.5;
  private exposure = 0.5;

  constructor(private readonly state: State) {
    this.tracks = new Tracks(state.store.index);
    this.sightings = new Sightings(state, this.tracks, this.gaze.cone);
  }

  look(): void {
    const { grid, poses } = this.state;
    this.sightings.reserve(poses.slotCount);
    this.tracks.startStep(poses.slotCount);
    for (let rank = 0; rank < grid.count; rank++) {
      if (rank % BATCH === 0) this.#prefetch(grid, rank);
      const viewer = grid.slots[rank];
      this.tracks.open(viewer);
      if (this.#aim(viewer)) this.sightings.update(viewer, this.#traceAll(viewer, this.#gather(viewer, grid)));
      this.tracks.close(viewer);
    }
    this.tracks.finishStep();
  }

  /**
   * Reads what the next few viewers will need. In a large world each of these reads misses the cache; made in a
   * tight loop, with none waiting for another, the misses overlap.
   */
  #prefetch({ slots, count }: Grid, first: number): void {
    const { rows, travel } = this.state.poses;
    const { numbers, integers } = this.state.traits;
    const { spans } = this.tracks;
    let sum = 0;
    for (let rank = Math.min(first + BATCH, count); rank-- > first; ) {
      const slot = slots[rank];
      sum += rows[POSE * slot] + rows[POSE * slot + HEADING + 2] + travel[slot];
      sum += numbers[NUMBERS * slot] + integers[INTEGERS * slot] + spans[2 * slot];
    }
    // Kept, or the reads would be optimised away.
    this.exposure = sum;
  }

  /** Sets the gaze, and says whether it is time to look. */
  #aim(viewer: number): boolean {
    const { poses, traits, bySlot } = this.state;
    const { cone } = this.gaze;
    cone.tip.read(poses.rows, POSE * viewer);
    cone.axis.read(poses.rows, POSE * viewer + HEADING).normalize();
    cone.radius = traits.numbers[NUMBERS * viewer + LOSE_RANGE];
    cone.leastCosine = traits.numbers[NUMBERS * viewer + LEAST_COSINE];
    this.eyeTravel = poses.travel[viewer];
    return !(traits.integers[INTEGERS * viewer + FLAGS] & ELABORATE_SIGHT) || this.#aimElaborately(bySlot[viewer]);
  }

  /** Sees to an eye offset, a vertical limit and a rate. */
  #aimElaborately(member: Member): boolean {
    const { state, gaze } = this;
    const { time } = state;
    const sight = member.settings.sight as SightSettings;
    if (sight.interval || member.meters) state.traits.raise(member.slot, RESURVEY);
    if (!isDue(time, member.lookedAt, sight.interval)) return false;
    this.sightings.meters.seconds = member.lookedAt === undefined ? state.seconds : time - member.lookedAt;
    if (sight.interval) member.lookedAt = time;
    const heading = this.point.read(state.poses.rows, POSE * member.slot + HEADING);
    gaze.face(heading, member.settings.up, sight.fov, sight.verticalFov);
    if (!sight.eye) return true;

    const eye = gaze.frame.shift(gaze.cone.tip, sight.eye);
    member.lastEye ??= new Point();
    this.eyeTravel = Math.max(this.eyeTravel, Math.sqrt(eye.squaredDistanceTo(member.lastEye)));
    member.lastEye.copy(eye);
    return true;
  }

  /** Lists those in range and in view whom the viewer cares about, and returns how many. */
  #gather(viewer: number, grid: Grid): number {
    const { state, gaze, point } = this;
    const { subjects } = this.sightings;
    const { teams } = state;
    const flags = state.traits.integers[INTEGERS * viewer + FLAGS];
    const attitudes = flags & ATTITUDES;
    if (!attitudes) return 0;
    // The grid keeps one large team apart from the rest, so that most viewers skip their allies unread.
    const isApart = state.traits.integers[INTEGERS * viewer + TEAM] === state.teamApart;
    const isSplit = attitudes === FOE && teams.exceptions.size === 0 && (isApart || teams.count === 2);
    const count = grid.gather(gaze.cone, isSplit ? 1 + +isApart : BOTH_GROUPS, subjects);
    if (isSplit && !(flags & ELABORATE_SIGHT)) return count;
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const subject = subjects[i];
      if (subject === viewer || !(state.regard(viewer, subject) & attitudes)) continue;
      if (flags & ELABORATE_SIGHT && !gaze.isInWindow(point.read(state.poses.rows, POSE * subject))) continue;
      subjects[kept++] = subject;
    }
    return kept;
  }

  /** Keeps those who show, with their tracks and exposures, and returns how many. */
  #traceAll(viewer: number, count: number): number {
    const { state, tracks, point, eyeTravel } = this;
    const { subjects, trackOf, exposures } = this.sightings;
    const { rows, travel } = state.poses;
    const { integers } = state.traits;
    const { index } = state.store;
    const { isAllStill } = index;
    const isPlain = !state.rays.test && (isAllStill || index.owned.size === 0);
    const layers = integers[INTEGERS * viewer + LAYERS];
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const subject = subjects[i];
      // Not a number if either has jumped, and then no room is left.
      tracks.travel = roughMax(eyeTravel, travel[subject]);
      const track = tracks.follow(subject, 0);
      let exposure = +tracks.wasClear(track);
      if (!isPlain || integers[INTEGERS * subject + FLAGS] & ELABORATE_BODY) {
        this.#measureExposure(state.bySlot[viewer], state.bySlot[subject], layers);
        exposure = this.exposure;
      } else if (!(tracks.hasRoom(track) && (isAllStill || exposure === 0))) {
        exposure = tracks.trace(this.gaze.cone.tip, point.read(rows, POSE * subject), layers);
      }
      if (
        exposure < 1 &&
        (exposure === 0 || exposure < (state.bySlot[viewer].settings.sight as SightSettings).minExposure)
      ) {
        tracks.setNote(track, -1);
        continue;
      }
      subjects[kept] = subject;
      trackOf[kept] = track;
      exposures[kept++] = exposure;
    }
    return kept;
  }

  /** For bodies with several points, shadow, gear, and the user's own ray test. */
  #measureExposure(viewer: Member, target: Member, layers: number): void {
    const { state, tracks, point, frame } = this;
    const { tip } = this.gaze.cone;
    const { rows } = state.poses;
    const { body, up, visibility } = target.settings;
    const offsets = body?.points;
    const count = offsets ? offsets.length : 1;
    const { travel } = tracks;
    if (offsets) frame.set(point.read(rows, POSE * target.slot + HEADING), up);
    let sum = 0;
    for (let i = 0; i < count; i++) {
      point.read(rows, POSE * target.slot);
      if (offsets) {
        frame.shift(point, offsets[i]);
        // A point off the body's axis also moves as the body turns.
        tracks.travel = offsets[i].x !== 0 || offsets[i].z !== 0 ? Infinity : travel;
        tracks.follow(target.slot, i + 1);
      }
      sum += state.rays.test
        ? state.rays.transmission(tip, point, 'passes', layers, viewer.agent, target.agent)
        : tracks.trace(tip, point, layers, viewer.agent, target.agent);
    }
    this.exposure = (sum / count) * visibility;
  }
}

const lookouts = new WeakMap<State, Lookout>();

export function look(state: State): void {
  if (!lookouts.has(state)) lookouts.set(state, new Lookout(state));
  lookouts.get(state)?.look();
}
