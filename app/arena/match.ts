import { Scenery } from '../scenery/scenery.js';
import type { Stage } from '../stage/stage.js';
import { Value } from '../store/value.js';
import { arenaRecord, noteScore } from './best-score.js';
import { Controls } from './controls.js';
import { Battle, STEP } from './sim/battle.js';
import { BattleView } from './view/battle-view.js';

declare global {
  /** Browser tests define it, to reach the match. */
  var onArenaMatch: ((match: Match) => void) | undefined;
}

export interface Standing {
  phase: 'briefing' | 'playing' | 'paused' | 'won' | 'lost';
  wave: number;
  enemies: number;
  armour: number;
  score: number;
}

/** The last blast plays out before the result is shown, s. */
const FINALE_SECONDS = 1.3;

/** Joins a battle to a stage and to the controls, and steps it by the clock. */
export class Match {
  readonly controls: Controls;
  readonly standing: Value<Standing>;
  battle = new Battle();
  /** The record as it stood when this battle began. */
  bestBefore = arenaRecord.get().best;
  private view: BattleView;
  private phase: Standing['phase'] = 'briefing';
  /** Seconds that have passed but were not yet stepped. */
  private lag = 0;
  private finale = 0;
  private readonly listening = new AbortController();

  constructor(readonly stage: Stage) {
    const size = this.battle.field.size;
    const scenery = new Scenery(stage, { mode: 'classic', size, edge: 'fence', terrain: 'flat' });
    stage.orbit.enabled = false;
    this.controls = new Controls(stage, this.listening.signal);
    this.view = new BattleView(stage, this.battle);
    this.standing = new Value(this.tally());
    stage.onFrame((seconds) => this.animate(seconds));
    this.listening.signal.addEventListener('abort', () => scenery.dispose());
    addEventListener('blur', () => this.pause(), this.listening);
    globalThis.onArenaMatch?.(this);
  }

  play(): void {
    this.phase = 'playing';
    this.publish();
    this.stage.invalidate();
  }

  pause(): void {
    if (this.phase !== 'playing') return;
    this.phase = 'paused';
    this.controls.release();
    this.publish();
  }

  restart(firstWave = 1): void {
    this.view.dispose();
    this.controls.release();
    this.battle = new Battle({ firstWave });
    this.bestBefore = arenaRecord.get().best;
    this.view = new BattleView(this.stage, this.battle);
    this.finale = 0;
    this.play();
  }

  dispose(): void {
    this.listening.abort();
    this.view.dispose();
  }

  private animate(seconds: number): boolean {
    const { battle, view } = this;
    if (this.stage.lost.get()) this.pause();
    if (this.phase !== 'playing') {
      view.draw(0);
      return false;
    }
    // Rounding to the nearest step keeps a 60 Hz screen at one step a frame, however its timing jitters.
    for (this.lag += seconds; this.lag > STEP / 2; this.lag -= STEP) {
      battle.step(this.controls.read(battle.player.position, STEP));
      for (const event of battle.events) view.react(event);
    }
    view.draw(seconds);
    if (battle.status !== 'playing') this.finale += seconds;
    if (this.finale > FINALE_SECONDS) this.phase = battle.status;
    this.publish();
    return true;
  }

  private tally(): Standing {
    const { wave, enemies, player, score } = this.battle;
    return { phase: this.phase, wave, enemies: enemies.length, armour: player.armour, score };
  }

  private publish(): void {
    const now = this.tally();
    // At once, as a battle can be left at any moment.
    if (now.score > arenaRecord.get().best) noteScore(now.score);
    if (JSON.stringify(now) !== JSON.stringify(this.standing.get())) this.standing.set(now);
  }
}
