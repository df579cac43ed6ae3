import { withRoom } from '../../math/arrays.js';
import { Frame, Point } from '../../math/frame.js';
import { isDue } from '../../math/time.js';
import { Gaze } from '../../senses/gaze.js';
import { ANY_TAG, type Grid, RANK } from '../../space/grid.js';
import { HEADING, POSE, POSITION } from '../../space/poses.js';
import { Tracks } from '../../space/tracks.js';
import { NONE } from '../../targeting/chains.js';
import { FACTS, LEARNED, TIME } from '../../targeting/memories.js';
import { FOE } from '../../targeting/teams.js';
import { gainSight, loseSight } from '../knowledge.js';
import type { Member } from '../member.js';
import { Meters } from '../meters.js';
import type { SightSettings } from '../settings.js';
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
  RANGE,
  TEAM,
} from '../traits.js';

/** Runs everyone's sight, in the grid's order, so that neighbours find each other's data in the cache. */
export class Lookout {
  private readonly tracks: Tracks;
  private readonly meters: Meters;
  private readonly gaze = new Gaze();
  private readonly center = new Point();
  private readonly point = new Point();
  private readonly frame = new Frame();
  /** Ranks in the grid. */
  private inView = new Int32Array(0);
  /** Per subject, the record by which the viewer in hand saw it, until it is seen again. Stale for others. */
  private marks = new Int32Array(0);
  /** How far the eye in hand has moved since the last step. */
  private eyeTravel = 0.5;
  private exposure = 0.5;

  constructor(private readonly state: State) {
    this.tracks = new Tracks(state.store.index);
    this.meters = new Meters(state, this.gaze.cone);
  }

  look(): void {
    const { grid, poses } = this.state;
    this.inView = withRoom(this.inView, grid.count + 1);
    this.marks = withRoom(this.marks, poses.slotCount);
    this.tracks.startStep(poses.slotCount);
    for (let rank = 0; rank < grid.count; rank++) this.lookFrom(grid.slots[rank], grid);
    this.tracks.finishStep();
  }

  private lookFrom(viewer: number, grid: Grid): void {
    const { state, tracks, marks, gaze, center, inView } = this;
    const { memories, teams } = state;
    const { integers, numbers } = state.traits;
    const { rows, travel } = state.poses;
    const { cone } = gaze;
    const flags = integers[INTEGERS * viewer + FLAGS];
    const team = integers[INTEGERS * viewer + TEAM];
    const member = flags & ELABORATE_SIGHT ? state.bySlot[viewer] : undefined;
    tracks.open(viewer);

    cone.tip.read(rows, POSE * viewer + POSITION);
    cone.axis.read(rows, POSE * viewer + HEADING).normalize();
    cone.radius = numbers[NUMBERS * viewer + LOSE_RANGE];
    cone.leastCosine = numbers[NUMBERS * viewer + LEAST_COSINE];
    this.eyeTravel = travel[viewer];
    if (member && !this.prepare(member)) return;

    let unconfirmed = 0;
    for (let record = memories.firstSeen(viewer); record !== NONE; record = memories.next(record)) {
      marks[memories.subject(record)] = record;
      unconfirmed++;
    }

    const attitudes = flags & ATTITUDES;
    const areOthersFoes = attitudes === FOE && teams.exceptions.size === 0;
    const count = attitudes ? grid.gather(cone, inView, areOthersFoes ? team : ANY_TAG) : 0;
    const range = numbers[NUMBERS * viewer + RANGE];
    const { ray } = state.store.index;
    const isOpenGround = !state.rays.test && state.store.index.owned.size === 0;
    const layers = integers[INTEGERS * viewer + LAYERS];
    for (let i = 0; i < count; i++) {
      const subject = grid.slots[inView[i]];
      if (!areOthersFoes && (subject === viewer || !(state.regard(viewer, subject) & attitudes))) continue;
      ray.set(cone.tip, center.read(grid.points, RANK * inView[i]));
      if (range < cone.radius && ray.dx * ray.dx + ray.dy * ray.dy + ray.dz * ray.dz > range * range) {
        if (!memories.isSeenBy(marks[subject], viewer, subject)) continue;
      }
      if (member && !gaze.isInWindow(center)) continue;

      tracks.travel = Math.max(this.eyeTravel, travel[subject]);
      if (isOpenGround && !(integers[INTEGERS * subject + FLAGS] & ELABORATE_BODY)) {
        this.exposure = tracks.trace(subject, 0, layers, undefined, undefined);
      } else this.measureExposure(state.bySlot[viewer], state.bySlot[subject], layers);
      if (this.exposure === 0) continue;
      if (this.exposure < 1 && this.exposure < (state.bySlot[viewer].settings.sight as SightSettings).minExposure)
        continue;

      let record = marks[subject];
      const wasSeen = memories.isSeenBy(record, viewer, subject);
      if (member?.meters && !this.meters.notice(member, state.bySlot[subject], center, wasSeen, this.exposure))
        continue;
      if (wasSeen) unconfirmed--;
      else record = gainSight(state, viewer, subject);
      marks[subject] = NONE;
      const { facts } = memories;
      // Position, then velocity.
      for (let field = 0; field < 6; field++) facts[FACTS * record + field] = rows[POSE * subject + field];
      facts[FACTS * record + TIME] = facts[FACTS * record + LEARNED] = state.time;
    }
    tracks.close(viewer);
    if (member?.meters) this.meters.drainOthers(member);

    for (let record = memories.firstSeen(viewer), next = NONE; unconfirmed > 0; record = next) {
      next = memories.next(record);
      if (marks[memories.subject(record)] !== record) continue;
      loseSight(state, record);
      unconfirmed--;
    }
  }

  /** Sees to an eye offset, a vertical limit, a rate and a meter. Says whether it is time to look. */
  private prepare(member: Member): boolean {
    const { state, gaze } = this;
    const { time } = state;
    const sight = member.settings.sight as SightSettings;
    if (!isDue(time, member.lookedAt, sight.interval)) return false;
    this.meters.start(member.lookedAt === undefined ? state.seconds : time - member.lookedAt);
    if (sight.interval) member.lookedAt = time;
    const heading = this.point.read(state.poses.rows, POSE * member.slot + HEADING);
    gaze.face(heading, member.settings.up, sight.fov, sight.verticalFov);
    if (!sight.eye) return true;

    const { x, y, z } = gaze.frame.shift(gaze.cone.tip, sight.eye);
    member.lastEye ??= new Point();
    const last = member.lastEye;
    const moved = Math.sqrt((x - last.x) * (x - last.x) + (y - last.y) * (y - last.y) + (z - last.z) * (z - last.z));
    this.eyeTravel = Math.max(this.eyeTravel, moved);
    last.copy(gaze.cone.tip);
    return true;
  }

  /** For bodies with several points, shadow, gear, and the user's own ray test. */
  private measureExposure(viewer: Member, target: Member, layers: number): void {
    const { state, tracks, point, frame, center } = this;
    const { tip } = this.gaze.cone;
    const { body, up, visibility } = target.settings;
    const offsets = body?.points;
    const count = offsets ? offsets.length : 1;
    const { travel } = tracks;
    if (offsets) frame.set(point.read(state.poses.rows, POSE * target.slot + HEADING), up);
    let sum = 0;
    for (let i = 0; i < count; i++) {
      point.copy(center);
      if (offsets) frame.shift(point, offsets[i]);
      // A point off the body's axis also moves as the body turns.
      tracks.travel = offsets && (offsets[i].x !== 0 || offsets[i].z !== 0) ? Infinity : travel;
      state.store.index.ray.set(tip, point);
      sum += state.rays.test
        ? state.rays.transmission(tip, point, 'passes', layers, viewer.agent, target.agent)
        : tracks.trace(target.slot, i, layers, viewer.agent, target.agent);
    }
    this.exposure = (sum / count) * visibility;
  }
}

const lookouts = new WeakMap<State, Lookout>();

export function look(state: State): void {
  if (!lookouts.has(state)) lookouts.set(state, new Lookout(state));
  lookouts.get(state)?.look();
}
