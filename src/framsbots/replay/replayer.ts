import { clamp } from '@packhunt/core/math';
import type { Engine } from '../../creatures/engine.js';
import { TICKS_PER_SECOND } from '../../creatures/physics.js';
import { Game } from '../game.js';
import type { HuntMode } from '../pursuit.js';
import type { Replay } from './replay.js';

/** Runs a replay again, under the pursuit that it is handed, and checks it along the way. */
export class Replayer {
  /** To be read, never ordered or stepped. Seeking back replaces it. */
  game: Game;
  /** The second by which the game had become another than the recorded one. It goes no further. */
  divergedAt: number | undefined;
  readonly replay: Replay;
  private readonly newGame: () => Game;
  private nextOrder = 0;

  /** @internal `frozen` is what `loadFrozen` gave for the replay's setup. */
  constructor(engine: Engine, replay: Replay, frozen: HuntMode | undefined) {
    this.replay = replay;
    this.newGame = () => new Game(engine, { ...replay.setup, frozen });
    this.game = this.newGame();
    this.check();
  }

  /** At the end of the recording, or where it diverged. */
  get finished(): boolean {
    return this.divergedAt !== undefined || this.game.tick >= this.replay.ticks;
  }

  /** One tick, unless it has finished. */
  step(): void {
    if (this.finished) return;
    const { game } = this;
    const { orders } = this.replay;
    for (; orders[this.nextOrder]?.tick === game.tick; this.nextOrder++) {
      game.order(orders[this.nextOrder], orders[this.nextOrder].kind);
    }
    if (game.status !== 'playing') {
      // The recording has a next tick, and this game has none.
      this.divergedAt = Math.floor(game.seconds) + 1;
      return;
    }
    game.step();
    this.check();
  }

  /**
   * Goes toward a tick, from the start if it lies behind. It takes at most `mostSteps`, so that a caller can stay
   * responsive, and returns whether it is there or can go no further.
   */
  seek(tick: number, mostSteps = Number.POSITIVE_INFINITY): boolean {
    const target = clamp(Math.floor(tick), 0, this.replay.ticks);
    if (target < this.game.tick) this.rewind();
    const isThere = (): boolean => this.finished || this.game.tick >= target;
    for (let steps = 0; steps < mostSteps && !isThere(); steps++) this.step();
    return isThere();
  }

  dispose(): void {
    this.game.dispose();
  }

  private rewind(): void {
    this.game.dispose();
    this.game = this.newGame();
    this.nextOrder = 0;
    this.divergedAt = undefined;
    this.check();
  }

  private check(): void {
    const { game, replay } = this;
    const isWrong =
      (game.tick % TICKS_PER_SECOND === 0 && !game.hashes.at(-1)?.startsWith(replay.hashes[game.seconds])) ||
      (game.tick === replay.ticks && game.hash() !== replay.finalHash);
    if (isWrong) this.divergedAt = Math.ceil(game.seconds);
  }
}
