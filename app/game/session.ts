import { type Spot, TICKS_PER_SECOND } from '../../src/creatures/internal.js';
import type { OrderKind, Replay, Status } from '../../src/framsbots/internal.js';
import { Value } from '../store/value.js';
import type { Frame, TimedEvent } from './frame.js';
import type { Opening, Source } from './protocol.js';
import { Score } from './score.js';
import { Simulator } from './simulator.js';
import { Timeline } from './timeline.js';

/** What the page shows around the picture. */
export interface SessionState
  extends Pick<Frame, 'tick' | 'finished' | 'divergedAt' | 'hash' | 'lives' | 'enemiesLeft'> {
  status: Status | 'loading';
  /** Of the engine's download, from 0 to 1. */
  progress: number;
  /** An `InputError` if the game was refused, or else why the worker died. */
  error?: Error;
  paused: boolean;
  seeking: boolean;
  score: number;
  /** In a hunt: whole seconds until the next throw. */
  cooldown?: number;
  /** At night: the light on the player from 0 to 1, in steps, and the whole metres within which it is seen. */
  light?: number;
  seenWithin?: number;
}

export type ScoredEvent = TimedEvent & { points: number };

/** The worker is kept this many drawn frames ahead, so that there is always a frame to move toward. */
const FRAMES_AHEAD = 2;

/** No hand aims finer than this, m, and orders that lie on a grid make a shorter link. */
const ORDER_GRID = 0.1;

/** One game or replay, running in the worker until `dispose`. A `GameView` shows it and drives its clock. */
export class GameSession {
  readonly state = new Value<SessionState>({
    status: 'loading',
    progress: 0,
    paused: false,
    seeking: false,
    finished: false,
    tick: 0,
    lives: 0,
    enemiesLeft: 0,
    score: 0,
  });
  /** Game seconds to a real one. */
  speed = 1;
  /** The clock waits at this tick. */
  holdAt = Number.POSITIVE_INFINITY;
  /** There once it has loaded. */
  loaded: { opening: Opening; timeline: Timeline } | undefined;
  /** Counts jumps in time. */
  jumps = 0;
  private readonly simulator = Simulator.get();
  private readonly stopWatching: (() => void)[];
  private score = new Score();
  private wantedTick = 0;
  private seekTick: number | undefined;
  private isAsking = false;

  constructor(readonly source: Source) {
    const { simulator } = this;
    const { progress, ending } = simulator.remote;
    simulator.owner = this;
    this.stopWatching = [
      progress.watch(() => this.change({ progress: progress.get() })),
      ending.watch(() => this.change({ error: ending.get() })),
    ];
    this.change({ progress: progress.get() });
    this.whenAnswered(simulator.ask({ type: 'open', source }), ({ opening, frame }) => {
      this.loaded = { opening, timeline: new Timeline(opening, frame) };
      this.publish(frame);
      this.askForMore();
    });
  }

  /** Whether time is passing. */
  get isRunning(): boolean {
    const { status, paused, seeking, finished, error } = this.state.get();
    const hasBegun = status === 'playing' || (status === 'waiting' && 'replay' in this.source);
    return hasBegun && !(paused || seeking || finished || error);
  }

  get takesOrders(): boolean {
    const { paused, finished, error } = this.state.get();
    const isUsers = 'player' in this.source && this.source.player === 'user';
    return isUsers && this.isOwner && this.loaded !== undefined && !(paused || finished || error);
  }

  private get isOwner(): boolean {
    return this.simulator.owner === this;
  }

  setPaused(paused: boolean): void {
    this.change({ paused });
  }

  order(spot: Spot, kind: OrderKind = 'walk'): void {
    if (!this.takesOrders) return;
    const [x, z] = [spot.x, spot.z].map((metres) => Math.round(metres / ORDER_GRID) * ORDER_GRID);
    this.whenAnswered(this.simulator.ask({ type: 'order', spot: { x, z }, kind }), (frame) => {
      this.loaded?.timeline.add(frame);
      if (this.state.get().status === 'waiting') this.publish(frame);
    });
  }

  /** Jumps to a tick; only a replay can go back. `state.seeking` holds until it is there. */
  seek(tick: number): void {
    this.seekTick = Math.max(0, Math.floor(tick));
    this.change({ seeking: true });
    this.askForMore();
  }

  /** The game so far. */
  record(): Promise<Replay> {
    return this.simulator.ask({ type: 'record' });
  }

  /** Lets real time pass. Returns what happened. */
  advance(seconds: number): ScoredEvent[] {
    const timeline = this.loaded?.timeline;
    if (!timeline || !this.isRunning) return [];
    const ticks = seconds * this.speed * TICKS_PER_SECOND;
    const events = timeline.advance(ticks).map((event) => ({ ...event, points: this.score.add(event) }));
    this.wantedTick = Math.min(this.holdAt, Math.ceil(timeline.clock + FRAMES_AHEAD * ticks));
    this.askForMore();
    this.publish(timeline.shown);
    return events;
  }

  dispose(): void {
    for (const stop of this.stopWatching) stop();
    if (!this.isOwner) return;
    this.whenAnswered(this.simulator.ask({ type: 'close' }), () => {});
    this.simulator.owner = undefined;
  }

  /** One request at a time, so that a slow worker slows the game and builds up no queue. */
  private askForMore(): void {
    const timeline = this.loaded?.timeline;
    if (!timeline || this.isAsking || !this.isOwner) return;
    const { seekTick } = this;
    const { newest } = timeline;
    if (seekTick === undefined && (newest.finished || newest.tick >= this.wantedTick)) return;
    this.isAsking = true;
    this.whenAnswered(this.simulator.ask({ type: 'advance', tick: seekTick ?? this.wantedTick }), (frame) => {
      this.isAsking = false;
      if (seekTick === undefined) timeline.add(frame);
      else this.land(timeline, frame, seekTick);
      this.askForMore();
    });
  }

  /** Takes in one stretch of a seek. */
  private land(timeline: Timeline, frame: Frame, tick: number): void {
    const skipped = timeline.advance(Number.POSITIVE_INFINITY);
    if (tick < timeline.newest.tick) this.score = new Score();
    else for (const event of skipped) this.score.add(event);
    for (const event of frame.events) this.score.add(event);
    timeline.jumpTo(frame);
    this.wantedTick = frame.tick;
    this.jumps++;
    if (tick === this.seekTick && (frame.tick >= tick || frame.finished)) this.seekTick = undefined;
    this.publish(frame);
  }

  private whenAnswered<T>(answer: Promise<T>, use: (answer: T) => void): void {
    answer.then(
      (value) => this.isOwner && use(value),
      (error) => this.change({ error }),
    );
  }

  private publish({ tick, status, finished, divergedAt, hash, lives, enemiesLeft, hunt }: Frame): void {
    const seeking = this.seekTick !== undefined;
    const cooldown = hunt && Math.ceil(hunt.cooldown);
    const light = hunt?.night && Math.round(20 * hunt.night.light) / 20;
    const seenWithin = hunt?.night && Math.round(hunt.night.seenWithin);
    const score = this.score.total;
    this.change({
      tick,
      status,
      finished,
      divergedAt,
      hash,
      lives,
      enemiesLeft,
      seeking,
      score,
      cooldown,
      light,
      seenWithin,
    });
  }

  private change(change: Partial<SessionState>): void {
    const before = this.state.get();
    const differs = Object.entries(change).some(([name, value]) => before[name as keyof SessionState] !== value);
    if (differs) this.state.set({ ...before, ...change });
  }
}
