import type { Cone } from '../geometry/cone.js';
import { copy } from '../math/directions.js';
import { Point } from '../math/frame.js';
import { length, subtract } from '../math/vector.js';
import { drain, fill, fillRate, type Meter } from '../senses/awareness.js';
import { angleBetween } from '../senses/view.js';
import { dropMeter } from './knowledge.js';
import type { Member } from './member.js';
import type { SightSettings } from './settings.js';
import type { State } from './state.js';

/** Moves the awareness meters of one viewer at a time, whose eye is `cone`. */
export class Meters {
  /** Since the viewer last looked. */
  seconds = 0.5;
  private viewer: Member | undefined;

  constructor(
    private readonly state: State,
    private readonly cone: Cone,
  ) {}

  /** Fills the meter for a target that shows at `position`, and says whether it is full. */
  notice(viewer: Member, target: Member, position: Point, wasSeen: boolean, exposure: number): boolean {
    const sight = viewer.settings.sight as SightSettings;
    let meter = viewer.meters?.get(target);
    if (!meter) {
      meter = { level: 0, position: new Point(), suspicious: false, shows: false };
      viewer.meters?.set(target, meter);
    }
    meter.position.copy(position);
    meter.shows = true;
    if (wasSeen) meter.level = 1;
    else {
      const { tip, axis } = this.cone;
      const offset = subtract(position, tip);
      const rate = fillRate(
        sight,
        length(offset) / sight.range || 0,
        (2 * angleBetween(axis, offset)) / sight.fov || 0,
      );
      fill(meter, sight, this.seconds * exposure * rate);
    }
    if (!meter.suspicious && meter.level >= sight.suspiciousAt) {
      meter.suspicious = true;
      this.state.events.emit('suspicious', { agent: viewer.agent, target: target.agent, position: copy(position) });
    }
    return meter.level === 1;
  }

  /** Drains the meters that this look did not fill. */
  drainOthers(viewer: Member): void {
    this.viewer = viewer;
    viewer.meters?.forEach(this.drainOne);
  }

  private readonly drainOne = (meter: Meter, target: Member): void => {
    const viewer = this.viewer as Member;
    if (!meter.shows) {
      drain(meter, viewer.settings.sight as SightSettings, this.seconds);
      if (meter.level === 0) dropMeter(this.state, viewer, target);
    }
    meter.shows = false;
  };
}
