import { clamp } from '@packhunt/core/math';
import { TICKS_PER_SECOND } from '../../src/creatures/internal.js';
import type { GameSession } from '../game/session.js';
import { Value } from '../store/value.js';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8];

/** What the buttons and keys do to a replay of `ticks` ticks. */
export class RemoteControl {
  readonly speed = new Value(1);
  readonly isFree = new Value(false);
  /** Of the latest seek. */
  readonly destination = new Value(0);

  constructor(
    readonly session: GameSession,
    readonly ticks: number,
  ) {}

  /** Where it is, or is on its way to. */
  get tick(): number {
    const { seeking, tick } = this.session.state.get();
    return seeking ? this.destination.get() : tick;
  }

  get isOver(): boolean {
    const { finished, seeking } = this.session.state.get();
    return finished && !seeking;
  }

  /** Pauses or plays. At the end it starts over. */
  toggle(): void {
    const { session, isOver } = this;
    if (isOver) this.seek(0);
    session.setPaused(!isOver && !session.state.get().paused);
  }

  seek(tick: number): void {
    this.destination.set(clamp(Math.round(tick), 0, this.ticks));
    this.session.seek(this.destination.get());
  }

  skip(seconds: number): void {
    this.seek(this.tick + seconds * TICKS_PER_SECOND);
  }

  /** Skips, and stays there. */
  nudge(seconds: number): void {
    this.session.setPaused(true);
    this.skip(seconds);
  }

  setSpeed(speed: number): void {
    this.session.speed = speed;
    this.speed.set(speed);
  }

  shiftSpeed(steps: number): void {
    this.setSpeed(SPEEDS[SPEEDS.indexOf(this.speed.get()) + steps] ?? this.speed.get());
  }
}
