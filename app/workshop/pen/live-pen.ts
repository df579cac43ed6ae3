import type { Species, Spot } from '../../../src/creatures/internal.js';
import { InputError } from '../../../src/input/internal.js';
import { type Figure, figureOf } from '../../creatures/figure.js';
import { Value } from '../../store/value.js';
import { prefersReducedMotion } from '../../ui/motion.js';
import type { Request } from '../workers/protocol.js';
import { startRemote, type WorkshopRemote } from '../workers/remote.js';
import type { PenFrame } from './frame.js';

/** A body is shown at once, but comes alive only when the typing has paused this long, ms. */
const TYPING_PAUSE = 300;
/** A worker that has been this long over one body is not waited for by the next, ms. */
const PATIENCE = 5000;
/** Time lost beyond this is not made up, s. */
const LONGEST_FRAME = 0.25;

/** The page's end of the pen. It asks for one frame at a time, so a hidden tab or a slow body builds up no work. */
export class LivePen {
  readonly species = new Value<Species | undefined>(undefined);
  readonly figure = new Value<Figure | undefined>(undefined);
  /** There is none until the figure has come alive. */
  readonly frame = new Value<PenFrame | undefined>(undefined);
  readonly trouble = new Value<Error | undefined>(undefined);
  readonly paused = new Value(prefersReducedMotion());
  /** The neuron to trace. */
  readonly watched = new Value<number | undefined>(undefined);
  goal: Spot | undefined;
  private remote: WorkshopRemote | undefined;
  /** Stands for the present creature's run. Answers to an earlier one are dropped. */
  private run = new AbortController();
  private hasAnswered = false;
  private busySince: number | undefined;

  /** With `inPlace` it has the same body as the one before, and takes over from it. */
  show(species: Species, inPlace: boolean): void {
    const takesOver = inPlace && this.frame.get() !== undefined;
    this.run.abort();
    this.run = new AbortController();
    const { signal } = this.run;
    this.trouble.set(undefined);
    if (!takesOver) {
      this.goal = undefined;
      this.frame.set(undefined);
      this.figure.set(figureOf(species));
    }
    this.species.set(species);
    this.live(species, takesOver, signal).catch((error) => {
      if (signal.aborted) return;
      if (!(error instanceof InputError)) this.endWorker();
      this.trouble.set(error);
    });
  }

  /** Sets the creature down afresh, in a new worker if the last one crashed. */
  restart(): void {
    const species = this.species.get();
    if (species) this.show(species, false);
  }

  /** Stops the creature while nobody watches it. `show` sets one going again. */
  rest(): void {
    this.run.abort();
    this.frame.set(undefined);
  }

  dispose(): void {
    this.run.abort();
    this.endWorker();
  }

  private async live({ creature }: Species, inPlace: boolean, signal: AbortSignal): Promise<void> {
    if (this.remote) await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE));
    signal.throwIfAborted();
    if (this.hasAnswered && performance.now() - (this.busySince ?? Number.POSITIVE_INFINITY) > PATIENCE)
      this.endWorker();
    this.figure.set(await this.ask<Figure>({ admit: creature, inPlace }, signal));
    for (let seconds = 0, last = performance.now(); ; ) {
      const advance = { seconds, goal: this.goal, watched: this.watched.get() };
      this.frame.set(await this.ask<PenFrame>({ advance }, signal));
      const now = await this.nextFrame(signal);
      seconds = Math.min(LONGEST_FRAME, Math.max(0, now - last) / 1000);
      last = now;
    }
  }

  private async nextFrame(signal: AbortSignal): Promise<number> {
    for (;;) {
      const now = await new Promise(requestAnimationFrame);
      signal.throwIfAborted();
      if (!this.paused.get()) return now;
    }
  }

  private async ask<Result>(request: Request, signal: AbortSignal): Promise<Result> {
    this.remote ??= startRemote('pen');
    this.busySince ??= performance.now();
    const result = await this.remote.ask<Result>(request);
    this.hasAnswered = true;
    this.busySince = undefined;
    signal.throwIfAborted();
    return result;
  }

  private endWorker(): void {
    this.remote?.end();
    this.remote = this.busySince = undefined;
    this.hasAnswered = false;
  }
}
