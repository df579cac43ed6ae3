import { lastFrameNumber } from '../../state/attachment.js';

/** Frames between which a door changed. Of frames older than so many, the oldest state that is known serves. */
const MOST_CHANGES = 1000;

let made = 0;

/** How a floor's doors stood in recent frames, for a world that meets the floor later and is then rolled back. */
export class DoorPast {
  /** Higher for a floor that was made later. */
  readonly order = made++;
  /** Each held in the frames up to `until`. */
  readonly states: { until: number; open: readonly boolean[] }[] = [];

  /** Call it before a door changes. */
  note(open: readonly boolean[]): void {
    const until = lastFrameNumber();
    if (this.states.at(-1)?.until === until) return;
    if (this.states.push({ until, open }) > MOST_CHANGES) this.states.shift();
  }
}
