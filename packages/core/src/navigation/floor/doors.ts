import { ArgumentError, amount, type Check, flag, or, record, vector } from '../../fields/checks.js';
import type { Vector } from '../../math/vector.js';
import { flatDistance, fractionAlong, mix, sideOf } from './plane.js';

export interface DoorOptions {
  /** The two ends of its threshold, on the floor, from wall to wall. */
  from: Vector;
  to: Vector;
  /** Default true. */
  open?: boolean;
  /** Whether it stops walkers while it is shut. Give false for one that anybody can open. Default true. */
  blocksWalking?: boolean;
  /** Metres that it adds to the way of a sound while it is shut. Default 8. */
  muffling?: number;
}

/** A door of a floor. It does not block sight: give the world an obstacle for that. */
export interface Door {
  open: boolean;
  readonly from: Readonly<Vector>;
  readonly to: Readonly<Vector>;
}

const checkFields = record<Required<DoorOptions>>({
  from: vector,
  to: vector,
  open: or(flag, true),
  blocksWalking: or(flag, true),
  muffling: or(amount, 8),
});

export const checkDoor: Check<Required<DoorOptions>> = (value, field) => {
  const door = checkFields(value, field);
  if (flatDistance(door.from, door.to) === 0)
    throw new ArgumentError(`${field}.to`, 'must be across the doorway from `from`');
  return door;
};

/** Metres above or below a threshold within which a walk passes through the door, and not on another storey. */
const DOOR_REACH = 1.5;

/** The doors that a floor shares with its narrower copies. */
export class Doors {
  readonly handles: readonly Door[];
  /** Replaced at each change and never written to, so that it serves as its own version and snapshot. */
  open: readonly boolean[];

  constructor(readonly settings: readonly Required<DoorOptions>[]) {
    this.open = settings.map(({ open }) => open);
    const doors = this;
    this.handles = Object.freeze(
      settings.map(({ from, to }, index) => ({
        from: Object.freeze(from),
        to: Object.freeze(to),
        get open(): boolean {
          return doors.open[index];
        },
        set open(value: boolean) {
          if (flag(value, 'open') !== doors.open[index])
            doors.open = doors.open.map((open, i) => (i === index ? value : open));
        },
      })),
    );
  }

  blocks(door: number): boolean {
    return !this.open[door] && this.settings[door].blocksWalking;
  }

  muffling(door: number): number {
    return this.open[door] ? 0 : this.settings[door].muffling;
  }

  isCrossed(door: number, a: Vector, b: Vector): boolean {
    const { from, to } = this.settings[door];
    const before = sideOf(from, to, a);
    const after = sideOf(from, to, b);
    if (before > 0 === after > 0) return false;
    const crossing = mix(a, b, before / (before - after));
    const t = fractionAlong(from, to, crossing);
    return t >= -1e-6 && t <= 1 + 1e-6 && Math.abs(crossing.y - mix(from, to, t).y) <= DOOR_REACH;
  }

  /** Whether a shut door stands between two points: any at all for a sound, or one that stops walkers. */
  isShutBetween(a: Vector, b: Vector, isSound: boolean): boolean {
    return this.open.some((open, door) => !open && (isSound || this.blocks(door)) && this.isCrossed(door, a, b));
  }
}
