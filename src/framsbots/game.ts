import type { Engine } from '../creatures/engine.js';
import type { Ground, Spot } from '../creatures/ground.js';
import { TICKS_PER_SECOND } from '../creatures/physics.js';
import type { Actor } from './actor.js';
import type { Apple, Arena, Rule, Status } from './arena.js';
import type { GameEvent } from './events.js';
import { type GameOptions, setupOf } from './game-options.js';
import { hashOf } from './hash.js';
import type { HuntView } from './hunt/view.js';
import type { Level } from './level.js';
import { ORDER_HANDLERS, type Order, type OrderKind, orderableSpot } from './orders.js';
import { classicPursuit, type HuntPursuit, type Pursuit } from './pursuit.js';
import { consumeApples } from './rules/consume-apples.js';
import { crossEdges } from './rules/cross-edges.js';
import { drainTouches } from './rules/drain-touches.js';
import { dropApples } from './rules/drop-apples.js';
import { judgeOutcome } from './rules/judge-outcome.js';
import { killEnemies } from './rules/kill-enemies.js';
import { moveBodies } from './rules/move-bodies.js';
import { reportHits } from './rules/report-hits.js';
import { rightPlayer } from './rules/right-player.js';
import { steerPlayer } from './rules/steer-player.js';
import { tireChasers } from './rules/tire-chasers.js';
import { type Setup, setUp } from './set-up.js';

function phasesOfATick(arena: Arena, pursuit: Pursuit): Rule[] {
  return [
    steerPlayer,
    () => pursuit.aim(),
    moveBodies,
    reportHits(),
    crossEdges,
    rightPlayer(),
    drainTouches,
    tireChasers(arena, pursuit),
    killEnemies,
    dropApples,
    consumeApples,
    judgeOutcome,
  ];
}

/** One attempt at one level. It holds engine memory until `dispose`. */
export class Game {
  /** @internal The options, with their defaults filled in. */
  readonly setup: Setup;
  readonly level: Level;
  /** @internal */
  readonly ground: Ground;
  /** The player and then the enemies. Events refer to them by index. */
  readonly actors: readonly Actor[];
  readonly player: Actor;
  /** Living and dead. */
  readonly enemies: readonly Actor[];
  private readonly arena: Arena;
  private readonly huntState: HuntPursuit | undefined;
  private readonly phases: Rule[];
  private readonly log: Order[] = [];
  private readonly hashLog: string[];
  private disposed = false;

  /** Throws an `InputError` if the level cannot be set up. */
  constructor(engine: Engine, options: GameOptions) {
    this.setup = setupOf(options);
    const { arena, hunt } = setUp(engine, this.setup, options.frozen);
    this.arena = arena;
    this.huntState = hunt;
    this.phases = phasesOfATick(arena, hunt ?? classicPursuit(arena));
    this.level = this.setup.level;
    this.ground = this.arena.ground;
    this.actors = this.arena.actors;
    this.player = this.arena.player;
    this.enemies = this.arena.enemies;
    this.hashLog = [this.hash()];
  }

  get status(): Status {
    return this.arena.status;
  }

  /** Ticks since the first order. */
  get tick(): number {
    return this.arena.tick;
  }

  get seconds(): number {
    return this.arena.tick / TICKS_PER_SECOND;
  }

  /** This one included, until it is lost. */
  get lives(): number {
    return this.arena.lives;
  }

  get enemiesLeft(): number {
    return this.arena.living.length;
  }

  get apples(): readonly Apple[] {
    return this.arena.apples;
  }

  /** Where the player is headed. */
  get goal(): Spot | undefined {
    return this.arena.goal;
  }

  /** In a hunt level, what the player can read of the enemies' minds. Each read makes a new one. */
  get hunt(): HuntView | undefined {
    return this.huntState?.view;
  }

  /** What happened in the last step. */
  get events(): readonly GameEvent[] {
    return this.arena.events;
  }

  /** @internal Given again at the same ticks to a game with the same `setup`, they make the same game. */
  get orders(): readonly Order[] {
    return this.log;
  }

  /** @internal The hash at each whole second so far, from second 0. */
  get hashes(): readonly string[] {
    return this.hashLog;
  }

  /**
   * Sends the player to a spot, or in a hunt throws a noise there, from the next step on. The first order starts
   * the game.
   */
  order(spot: Spot, kind: OrderKind = 'walk'): void {
    const { arena, log } = this;
    if (arena.status === 'won' || arena.status === 'lost') return;
    if (!Object.hasOwn(ORDER_HANDLERS, kind)) throw new RangeError(`an order is "walk" or "throw", not "${kind}"`);
    const { x, z } = orderableSpot(spot, arena.level);
    if (!ORDER_HANDLERS[kind]({ x, z }, arena, this.huntState)) return;
    arena.status = 'playing';
    const last = log.at(-1);
    // Of two walks in one tick only the later has any effect, so the log keeps just that.
    if (kind === 'walk' && last?.kind === kind && last.tick === arena.tick) log.pop();
    log.push({ kind, tick: arena.tick, x, z });
  }

  /** One tick, a hundredth of a second. Nothing moves before the first order, or after the end. */
  step(): void {
    const { arena } = this;
    if (this.disposed) throw new Error('this game was disposed of');
    if (arena.events.length > 0) arena.events = [];
    if (arena.status !== 'playing') return;
    for (const phase of this.phases) phase(arena);
    if (++arena.tick % TICKS_PER_SECOND === 0) this.hashLog.push(this.hash());
  }

  /** A digest of the poses, the energies and the tick. */
  hash(): string {
    return hashOf(this.arena);
  }

  dispose(): void {
    if (!this.disposed) this.arena.habitat.dispose();
    this.disposed = true;
  }
}
