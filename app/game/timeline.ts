import { FIELD, type Frame, type TimedEvent } from './frame.js';
import type { Opening } from './protocol.js';

/** The frames that have arrived, and a clock that moves smoothly through them. */
export class Timeline {
  /** In ticks, and between them. */
  clock: number;
  /** The actors' records at the clock. */
  readonly actors: Float32Array;
  /** By actor: where its record begins. One more marks the end. */
  readonly offsets = [0];
  private frames: Frame[];

  constructor(
    private readonly opening: Opening,
    first: Frame,
  ) {
    for (const { restPose } of opening.figures) {
      this.offsets.push((this.offsets.at(-1) as number) + FIELD.pose + restPose.length);
    }
    this.frames = [first];
    this.clock = first.tick;
    this.actors = first.actors.slice();
  }

  /** The last frame that the clock has reached. */
  get shown(): Frame {
    return this.frames[0];
  }

  get next(): Frame | undefined {
    return this.frames[1];
  }

  get newest(): Frame {
    return this.frames[this.frames.length - 1];
  }

  add(frame: Frame): void {
    this.frames.push(frame);
  }

  jumpTo(frame: Frame): void {
    this.frames = [frame];
    this.clock = frame.tick;
    this.blend();
  }

  /** Moves the clock on, but never past the newest frame. Returns what happened on the way. */
  advance(ticks: number): TimedEvent[] {
    const events: TimedEvent[] = [];
    this.clock = Math.min(this.clock + ticks, this.newest.tick);
    while (this.next && this.next.tick <= this.clock) {
      this.frames.shift();
      events.push(...this.shown.events);
    }
    this.blend();
    return events;
  }

  private blend(): void {
    const { actors, offsets, shown, next } = this;
    actors.set(shown.actors);
    if (!next) return;
    const share = (this.clock - shown.tick) / (next.tick - shown.tick);
    const [from, to] = [shown.actors, next.actors];
    for (let actor = 0; actor + 1 < offsets.length; actor++) {
      const at = offsets[actor];
      const moved = Math.hypot(to[at + FIELD.x] - from[at + FIELD.x], to[at + FIELD.z] - from[at + FIELD.z]);
      // One that teleports must not be seen to fly across the field.
      if (moved > this.opening.level.size / 2) continue;
      for (let i = at; i < offsets[actor + 1]; i++) {
        if (i < at + FIELD.state || i >= at + FIELD.pose) actors[i] += share * (to[i] - from[i]);
      }
    }
  }
}
