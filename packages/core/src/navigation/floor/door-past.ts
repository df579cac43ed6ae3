import { lastFrameNumber, type Restore } from '../../state/attachment.js';

/** Frames between which a door changed. Of frames older than so many, the oldest state that is known serves. */
const MOST_CHANGES = 1000;

let made = 0;

export interface DoorState {
  until: number;
  open: readonly boolean[];
}

export const openIn = (past: readonly DoorState[], frameNumber: number): readonly boolean[] =>
  past[past.findIndex(({ until }) => until >= frameNumber)].open;

/** How a floor's doors stood in recent frames, for a world that meets the floor later and is then rolled back. */
export class DoorPast {
  /** Higher for a floor that was made later. */
  readonly order = made++;
  /** Each held in the frames up to `until`. After that the game set the doors in `written`. */
  readonly states: (DoorState & { written: Set<number> })[] = [];
  /** Whether any world has met the floor. */
  isMet = false;

  /** Call it before a door is set. */
  note(open: readonly boolean[], door: number): void {
    const until = lastFrameNumber();
    const { states } = this;
    if (states.at(-1)?.until !== until && states.push({ until, open, written: new Set() }) > MOST_CHANGES)
      states.shift();
    states[states.length - 1].written.add(door);
  }

  /** How they would have stood in each frame, and would stand now, had a world's restores reached them. */
  after(restores: readonly Restore[], now: readonly boolean[]): DoorState[] {
    const { states } = this;
    const past: DoorState[] = [];
    let open = states[0]?.open ?? now;
    let next = 0;
    const restoreUpTo = (frameNumber: number): void => {
      for (; next < restores.length && restores[next].at <= frameNumber; next++) {
        past.push({ until: restores[next].at - 1, open });
        open = openIn(past, restores[next].frameNumber);
      }
    };
    for (const [i, { until, written }] of states.entries()) {
      restoreUpTo(until);
      past.push({ until, open });
      const set = states[i + 1]?.open ?? now;
      open = restores.length === 0 ? set : set.map((isOpen, door) => (written.has(door) ? isOpen : open[door]));
    }
    restoreUpTo(Infinity);
    return [...past, { until: Infinity, open: states.length > 0 ? open : now }];
  }
}
