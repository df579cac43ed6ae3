import type { Vector } from 'packhunt';
import { listenToCameraKeys } from '../game/keys.js';
import { toggleMute } from '../sound/mute-button.js';
import { playSound } from '../sound/sounds.js';
import type { PagePoint, Stage } from '../stage/stage.js';
import { Value } from '../store/value.js';
import { prefersReducedMotion } from '../ui/motion.js';
import { type Aim, Controls } from './controls.js';
import type { Level } from './level.js';
import { type Report, reportOf } from './report.js';
import { type AnyGame, newGame } from './sim/modes.js';
import { type Rules, STEP_SECONDS } from './sim/setup.js';
import { GameView } from './view/game-view.js';

declare global {
  /** Browser tests set this, to get hold of each game. */
  var onHeistPlay: ((play: Play) => void) | undefined;
}

/** The page's words follow the game this often, s. */
const REPORT_SECONDS = 0.1;

interface Listener {
  controls: Controls;
  listening: AbortController;
}

/** One game on a stage: its clock, its controls and its picture. */
export class Play {
  readonly game: AnyGame;
  readonly view: GameView;
  readonly report: Value<Report>;
  readonly isPaused: Value<boolean>;
  /** The Run button, which stays down. */
  readonly alwaysRuns = new Value(false);
  /** It has none while it is held. */
  private listener: Listener | undefined;
  private readonly stopFrames: () => void;
  private unplayed = 0;
  private unreported = 0;

  constructor(
    readonly stage: Stage,
    level: Level,
    rules: Rules,
    private readonly restart: () => void,
    /** Holds until the player first moves, which is when the clock starts. */
    public isWaiting: boolean,
  ) {
    this.isPaused = new Value(prefersReducedMotion() || isWaiting);
    this.game = newGame(level, rules);
    this.view = new GameView(stage, this.game);
    this.report = new Value(reportOf(this.game));
    this.hold(false);
    this.isPaused.watch(() => stage.invalidate());
    this.stopFrames = stage.onFrame((seconds) => this.frame(seconds));
    globalThis.onHeistPlay?.(this);
  }

  act(action: 'lamp' | 'throw' | 'alarm'): void {
    const { game, listener } = this;
    if (!listener || game.outcome) return;
    this.isPaused.set(false);
    const { mouse } = listener.controls;
    if (action === 'lamp') game.switchLamp();
    else if (action === 'alarm') game.raiseAlarm();
    else if (game.mode === 'heist') game.throwStone();
    else game.throwGrenade(mouse && this.view.floorAt(mouse));
  }

  holdTrigger(isHeld: boolean): void {
    this.listener?.controls.holdTrigger(isHeld);
  }

  togglePause(): void {
    this.isPaused.set(!this.isPaused.get());
  }

  /** Stops the clock and gives up the keys, as while another level is being built or something lies over this one. */
  hold(isHeld: boolean): void {
    if (isHeld) this.listener?.listening.abort();
    this.listener = isHeld ? undefined : (this.listener ?? this.listen());
    this.stage.invalidate();
  }

  dispose(): void {
    this.hold(true);
    this.stopFrames();
    this.view.dispose();
  }

  private listen(): Listener {
    const { stage, game } = this;
    const listening = new AbortController();
    const keys = {
      ...(game.mode === 'heist' && { Space: () => this.act('lamp') }),
      KeyF: () => this.act('throw'),
      KeyG: () => this.act('alarm'),
      KeyP: () => this.togglePause(),
      KeyR: this.restart,
      KeyM: toggleMute,
    };
    const wake = (): void => this.isPaused.set(false);
    const halt = (): void => {
      game.thief.goal = undefined;
    };
    const walkTo = (pointer: PagePoint): void => this.walkTo(pointer);
    const isOnFoe = game.mode === 'firefight' ? (pointer: PagePoint) => !!this.view.guardAt(pointer) : undefined;
    listenToCameraKeys(stage, listening.signal);
    return { controls: new Controls(stage, { keys, wake, halt, walkTo, isOnFoe }, listening.signal), listening };
  }

  private walkTo(pointer: PagePoint): void {
    const goal = this.view.floorAt(pointer);
    if (goal) this.game.thief.goal = goal;
  }

  /** A shot goes to the soldier under the pointer, or else level with the gun. */
  private pointOf(aim: Aim | undefined): Vector | 'nearest' | undefined {
    const { game } = this;
    if (game.mode !== 'firefight' || !aim) return undefined;
    if (aim === 'nearest') return aim;
    const guard = this.view.guardAt(aim);
    return guard ? game.markOn(guard) : this.stage.groundAt(aim, () => game.muzzle.y);
  }

  private frame(seconds: number): boolean {
    const { game } = this;
    const controls = this.listener?.controls;
    const isRunning = !!controls && !this.isPaused.get() && !game.outcome;
    if (isRunning) {
      this.isWaiting = false;
      const { heldAt, way } = controls;
      if (heldAt) this.walkTo(heldAt);
      const orders = { way, isRunning: controls.isRunning || this.alwaysRuns.get() };
      for (this.unplayed += seconds; this.unplayed >= STEP_SECONDS; this.unplayed -= STEP_SECONDS) {
        game.step({ ...orders, fire: this.pointOf(controls.takeAim()) });
      }
      this.tellOutcome();
    }
    this.unreported += seconds;
    if (!isRunning || this.unreported >= REPORT_SECONDS) {
      this.unreported = 0;
      this.report.set(reportOf(game));
    }
    return this.view.draw(seconds, isRunning ? seconds : 0) || isRunning;
  }

  private tellOutcome(): void {
    const { outcome } = this.game;
    if (outcome) playSound(outcome.won ? 'won' : 'lost');
  }
}
