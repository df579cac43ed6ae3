import { listenToCameraKeys } from '../game/keys.js';
import { toggleMute } from '../sound/mute-button.js';
import { playSound } from '../sound/sounds.js';
import type { PagePoint, Stage } from '../stage/stage.js';
import { Value } from '../store/value.js';
import { prefersReducedMotion } from '../ui/motion.js';
import { Controls } from './controls.js';
import type { Level } from './level.js';
import { type Report, reportOf } from './report.js';
import { Heist, type Rules, STEP_SECONDS } from './sim/heist.js';
import { HeistView } from './view/heist-view.js';

declare global {
  /** Browser tests set this, to get hold of each game. */
  var onHeistPlay: ((play: Play) => void) | undefined;
}

/** The page's words follow the game this often, s. */
const REPORT_SECONDS = 0.1;

/** One heist on a stage: its clock, its controls and its picture. */
export class Play {
  readonly heist: Heist;
  readonly view: HeistView;
  readonly report: Value<Report>;
  readonly isPaused: Value<boolean>;
  /** The Run button, which stays down. */
  readonly alwaysRuns = new Value(false);
  /** Stops the clock whatever the player does, as while another level is being built. */
  private isHeld = false;
  private readonly controls: Controls;
  private readonly listening = new AbortController();
  private unplayed = 0;
  private unreported = 0;

  constructor(
    readonly stage: Stage,
    level: Level,
    rules: Rules,
    restart: () => void,
    /** Holds until the player first moves, which is when the clock starts. */
    public isWaiting: boolean,
  ) {
    const { signal } = this.listening;
    this.isPaused = new Value(prefersReducedMotion() || isWaiting);
    this.heist = new Heist(level, rules);
    this.view = new HeistView(stage, this.heist);
    this.report = new Value(reportOf(this.heist));
    const keys = {
      Space: () => this.act('switchLamp'),
      KeyF: () => this.act('throwStone'),
      KeyG: () => this.act('raiseAlarm'),
      KeyP: () => this.togglePause(),
      KeyR: restart,
      KeyM: toggleMute,
    };
    const wake = (): void => this.isPaused.set(false);
    const halt = (): void => {
      this.heist.thief.goal = undefined;
    };
    this.controls = new Controls(stage, { keys, wake, halt, walkTo: (pointer) => this.walkTo(pointer) }, signal);
    listenToCameraKeys(stage, signal);
    this.isPaused.watch(() => stage.invalidate());
    signal.addEventListener(
      'abort',
      stage.onFrame((seconds) => this.frame(seconds)),
    );
    globalThis.onHeistPlay?.(this);
  }

  act(action: 'switchLamp' | 'throwStone' | 'raiseAlarm'): void {
    if (this.isHeld || this.heist.outcome) return;
    this.isPaused.set(false);
    this.heist[action]();
  }

  togglePause(): void {
    this.isPaused.set(!this.isPaused.get());
  }

  hold(isHeld: boolean): void {
    this.isHeld = isHeld;
    this.stage.invalidate();
  }

  dispose(): void {
    this.listening.abort();
    this.view.dispose();
  }

  private walkTo(pointer: PagePoint): void {
    const goal = this.view.floorAt(pointer);
    if (goal) this.heist.thief.goal = goal;
  }

  private frame(seconds: number): boolean {
    const { heist, controls } = this;
    const isRunning = !this.isPaused.get() && !this.isHeld && !heist.outcome;
    if (isRunning) {
      this.isWaiting = false;
      const { heldAt, way } = controls;
      if (heldAt) this.walkTo(heldAt);
      const orders = { way, isRunning: controls.isRunning || this.alwaysRuns.get() };
      for (this.unplayed += seconds; this.unplayed >= STEP_SECONDS; this.unplayed -= STEP_SECONDS) heist.step(orders);
      this.tellOutcome();
    }
    this.unreported += seconds;
    if (!isRunning || this.unreported >= REPORT_SECONDS) {
      this.unreported = 0;
      this.report.set(reportOf(heist));
    }
    return this.view.draw(seconds, isRunning ? seconds : 0) || isRunning;
  }

  private tellOutcome(): void {
    const { outcome } = this.heist;
    if (outcome) playSound(outcome.won ? 'won' : 'lost');
  }
}
