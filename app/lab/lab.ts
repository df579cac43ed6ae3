import { clamp } from '@packhunt/core/math';
import { Value } from '../store/value.js';
import { type Piece, pieceNamed, tidy } from './pieces.js';
import { type Experiment, type Report, type Scene, type Setup, STEPS_PER_SECOND } from './scene.js';

/** What the page shows. The report and the setup always belong together. */
export interface LabState {
  setup: Setup;
  report: Report;
  /** The name of the piece whose settings are on show. */
  selected: string;
  steps: number;
  isPlaying: boolean;
}

/** While it plays, the words change no more often than this, so that they can be read, s. */
const REPORT_SECONDS = 0.2;

function firstSetup({ pieces, knobs }: Scene): Setup {
  return { pieces, values: Object.fromEntries(Object.entries(knobs).map(([key, { value }]) => [key, value])) };
}

/** One scene, as the user has arranged it. It knows nothing of the page. */
export class Lab {
  readonly state: Value<LabState>;
  experiment: Experiment;
  private setup: Setup;
  private selected = 'thief';
  /** Not always whole, as frames are not steps. */
  private steps = 1;
  private isPlaying = false;
  private sinceReport = 0;

  constructor(
    readonly scene: Scene,
    setup = firstSetup(scene),
  ) {
    this.setup = setup;
    this.experiment = scene.start(this.setup);
    if (Number.isFinite(this.lastStep)) this.steps = this.lastStep;
    this.run();
    this.state = new Value(this.describe());
  }

  get lastStep(): number {
    return Math.max(1, this.scene.seconds(this.setup.values) * STEPS_PER_SECOND);
  }

  pieceNamed(name: string): Piece {
    return pieceNamed(this.setup.pieces, name);
  }

  select(name: string): void {
    this.selected = name;
    this.state.set({ ...this.state.get(), selected: name });
  }

  /** Keeps the piece on the field, and its figures round. */
  change(name: string, changes: Partial<Piece>): void {
    const edge = this.scene.size / 2 - 1;
    const wanted = { ...this.pieceNamed(name), ...changes };
    const [x, z] = [wanted.x, wanted.z].map((metres) => tidy(clamp(metres, -edge, edge), 1));
    const yaw = Math.abs(wanted.yaw) > 180 ? wanted.yaw - 360 * Math.sign(wanted.yaw) : wanted.yaw;
    const pieces = this.setup.pieces.map((piece) => (piece.name === name ? { ...wanted, x, z, yaw } : piece));
    this.arrange({ ...this.setup, pieces });
  }

  tune(key: string, value: number): void {
    this.arrange({ ...this.setup, values: { ...this.setup.values, [key]: value } });
  }

  reset(): void {
    this.arrange(firstSetup(this.scene));
  }

  seek(steps: number): void {
    this.isPlaying = false;
    this.steps = clamp(steps, 1, this.lastStep);
    this.refresh();
  }

  /** At the end, playing starts over. */
  setPlaying(isPlaying: boolean): void {
    this.isPlaying = isPlaying && this.lastStep > 1;
    if (this.isPlaying && this.steps >= this.lastStep) this.steps = 1;
    this.refresh();
  }

  /** Stops the clock, so that the screen goes on showing what the code prints. */
  takeCode(): string {
    this.setPlaying(false);
    return this.state.get().report.code;
  }

  /** Lets time pass, if it is playing. Returns whether it still is. */
  advance(seconds: number): boolean {
    if (!this.isPlaying) return false;
    this.steps = Math.min(this.lastStep, this.steps + seconds * STEPS_PER_SECOND);
    this.isPlaying = this.steps < this.lastStep;
    this.sinceReport += seconds;
    if (this.sinceReport >= REPORT_SECONDS || !this.isPlaying) this.refresh();
    else this.run();
    return this.isPlaying;
  }

  /** A scene that has played out shows how the new setup would end. */
  private arrange(setup: Setup): void {
    const hasEnded = this.steps >= this.lastStep;
    this.setup = setup;
    if (hasEnded || this.steps > this.lastStep) this.steps = this.lastStep;
    this.refresh();
  }

  private run(): void {
    while (!this.experiment.runTo(this.setup, Math.round(this.steps))) this.experiment = this.scene.start(this.setup);
  }

  private refresh(): void {
    this.run();
    this.sinceReport = 0;
    this.state.set(this.describe());
  }

  private describe(): LabState {
    const { setup, selected, isPlaying } = this;
    return { setup, selected, isPlaying, steps: Math.round(this.steps), report: this.experiment.report() };
  }
}
