import { MOTION_DOUBLES, VELOCITY } from '../../kernel/layout/agents.js';
import {
  SIGHTING_ALONG,
  SIGHTING_EXPOSURE,
  SIGHTING_SQUARED_ACROSS,
  SIGHTING_SQUARED_RANGE,
} from '../../kernel/layout/sight.js';
import { rangeInLight } from '../../kernel/sight/viewer.js';
import { atan2 } from '../../math/portable.js';
import { clamp, RADIANS_PER_DEGREE } from '../../math/scalar.js';
import type { Lighting } from '../light/lighting.js';
import type { State } from '../state.js';
import type { SightSettings, ViewZone } from './settings.js';

/** One viewer's look, and how far it fills a meter. The fields that start as fractions are then stored unboxed. */
export class Look {
  sight: SightSettings | undefined;
  /** Since the viewer last looked. */
  seconds = 0.5;
  /** What `measureGain` found: the share of a full meter that this look adds. */
  gain = 0.5;

  constructor(private readonly state: State<{ light: Lighting }>) {}

  /** For the sighting whose doubles start at `at`. The quickest of a mask of zones counts. */
  measureGain(subject: number, zones: number, sightings: Float64Array, at: number): void {
    const { poses, systems } = this.state;
    const sight = this.sight as SightSettings;
    const exposure = sightings[at + SIGHTING_EXPOSURE];
    const distance = Math.sqrt(sightings[at + SIGHTING_SQUARED_RANGE]);
    const across = Math.sqrt(sightings[at + SIGHTING_SQUARED_ACROSS]);
    const degrees = atan2(across, sightings[at + SIGHTING_ALONG]) / RADIANS_PER_DEGREE;
    const light = systems.light.isDark ? systems.light.cachedOn(subject) : 1;

    let motion = 1;
    if (sight.motionGain > 0) {
      const motions = poses.motions.values;
      const x = motions[MOTION_DOUBLES * subject + VELOCITY];
      const y = motions[MOTION_DOUBLES * subject + VELOCITY + 1];
      const z = motions[MOTION_DOUBLES * subject + VELOCITY + 2];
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
      const gain = noticeTime > 0 ? (this.seconds * exposure * (rate * motion)) / noticeTime : 1;
      if (gain > this.gain) this.gain = gain;
    }
  }
}
