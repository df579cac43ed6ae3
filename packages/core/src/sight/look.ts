import { HEADING, MOTION_DOUBLES, POSE_DOUBLES, VELOCITY } from '../kernel/layout/agents.js';
import { rangeInLight } from '../kernel/sight/viewer.js';
import { Frame, Point } from '../math/frame.js';
import { atan2 } from '../math/portable.js';
import { clamp, RADIANS_PER_DEGREE } from '../math/scalar.js';
import type { State } from '../world/state.js';
import type { SightSettings, ViewZone } from './settings.js';

const readPoint = (point: Point, array: Float64Array, at: number): Point =>
  point.set(array[at], array[at + 1], array[at + 2]);

/** One viewer's look, and how far it fills a meter. The fields that start as fractions are then stored unboxed. */
export class Look {
  viewer = 0;
  sight: SightSettings | undefined;
  /** Since the viewer last looked. */
  seconds = 0.5;
  /** Of the subject in hand. */
  exposure = 0.5;
  /** What `measureGain` found: the share of a full meter that this look adds. */
  gain = 0.5;

  /** Whether `eye` and `axis` are this viewer's. Most looks fill no meter, and do not need them. */
  private isAimed = false;
  private readonly eye = new Point();
  private readonly axis = new Point();
  private readonly frame = new Frame();
  private readonly offset = new Point();
  private readonly across = new Point();

  constructor(private readonly state: State) {}

  start(viewer: number, sight: SightSettings | undefined): void {
    this.viewer = viewer;
    this.sight = sight;
    this.seconds = this.state.seconds;
    this.isAimed = false;
  }

  /** The quickest of a mask of zones counts. */
  measureGain(subject: number, zones: number): void {
    const { poses, systems } = this.state;
    const sight = this.sight as SightSettings;
    if (!this.isAimed) this.#aim(sight);
    const { eye, axis, offset, across } = this;
    readPoint(offset, poses.rows.values, POSE_DOUBLES * subject);
    offset.set(offset.x - eye.x, offset.y - eye.y, offset.z - eye.z);
    across.cross(axis, offset);
    const distance = Math.sqrt(offset.x * offset.x + offset.y * offset.y + offset.z * offset.z);
    const sine = Math.sqrt(across.x * across.x + across.y * across.y + across.z * across.z);
    const degrees = atan2(sine, axis.x * offset.x + axis.y * offset.y + axis.z * offset.z) / RADIANS_PER_DEGREE;
    const light = systems.light.isDark ? systems.light.cachedOn(subject) : 1;

    let motion = 1;
    if (sight.motionGain > 0) {
      const { x, y, z } = readPoint(across, poses.motions.values, MOTION_DOUBLES * subject + VELOCITY);
      motion += sight.motionGain * Math.sqrt(x * x + y * y + z * z);
    }
    this.gain = 0;
    for (let i = 0; i <= sight.zones.length; i++) {
      if (!(zones & (1 << i))) continue;
      const zone: ViewZone = i === 0 ? sight : sight.zones[i - 1];
      const range = light < 1 ? rangeInLight(zone.range, sight.darkRange, light) : zone.range;
      // Each of these runs from 0, at best, to 1 at the limit of sight.
      const far = clamp(2 * (distance / range || 0) - 1, 0, 1);
      const aside = clamp((2 * degrees) / zone.fov || 0, 0, 1);
      const dark = range < zone.range ? 1 - range / zone.range : 0;
      const rate =
        (1 - (1 - sight.farRate) * far) * (1 - (1 - sight.edgeRate) * aside) * (1 - (1 - sight.darkRate) * dark);
      const noticeTime = zone.noticeTime ?? sight.noticeTime;
      const gain = noticeTime > 0 ? (this.seconds * this.exposure * (rate * motion)) / noticeTime : 1;
      if (gain > this.gain) this.gain = gain;
    }
  }

  #aim(sight: SightSettings): void {
    const { poses, bySlot } = this.state;
    const { eye, axis, viewer } = this;
    readPoint(eye, poses.rows.values, POSE_DOUBLES * viewer);
    readPoint(axis, poses.rows.values, POSE_DOUBLES * viewer + HEADING);
    if (sight.eye) this.frame.set(axis, bySlot[viewer].settings.up).shift(eye, sight.eye);
    axis.normalize();
    this.isAimed = true;
  }
}
