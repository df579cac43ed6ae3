import { type Engine, TICKS_PER_SECOND } from '../../src/creatures/internal.js';
import type { Replay } from '../../src/framsbots/internal.js';
import { InputError } from '../../src/input/internal.js';
import { FIELD, type Frame } from '../game/frame.js';
import { Score } from '../game/score.js';
import { HostedGame } from '../game/worker/hosted-game.js';
import { type Stretch, TICKS_PER_POSE } from './protocol.js';

/** Long enough that a busy page, which is slow to ask for more, does not hold the recording back. */
const STRETCH_TICKS = 4 * TICKS_PER_SECOND;
/** The poses of a longer game are not kept past this many numbers, 32 MB: an hour or so of a built-in creature. */
const MAX_POSE_NUMBERS = 8_000_000;

/** Runs a friend's replay, to learn where their creature went and what they really scored. */
export class GhostRecorder {
  private readonly hosted: HostedGame;
  private readonly score = new Score();
  private readonly poseLength: number;
  private frame: Frame;
  private posesTaken = 0;

  static async open(engine: Engine, replay: Replay): Promise<GhostRecorder> {
    return new GhostRecorder(await HostedGame.open(engine, { replay }));
  }

  private constructor(hosted: HostedGame) {
    this.hosted = hosted;
    this.poseLength = FIELD.pose + this.hosted.opening.figures[0].restPose.length;
    this.frame = this.hosted.frame([]);
  }

  /** Throws an `InputError` if the game comes out otherwise than it was recorded. */
  nextStretch(): Stretch {
    const poses: Float32Array[] = [];
    const end = this.frame.tick + STRETCH_TICKS;
    while (!this.frame.finished && this.frame.tick < end) {
      const isKept = this.posesTaken * this.poseLength < MAX_POSE_NUMBERS;
      if (isKept) poses.push(this.frame.actors.slice(0, this.poseLength));
      this.runTo(++this.posesTaken * TICKS_PER_POSE);
    }
    const { finished, divergedAt, status, tick } = this.frame;
    if (divergedAt !== undefined) {
      throw new InputError(
        `Your friend’s game does not play out as recorded at second ${divergedAt}, so there is no score to beat. The link was changed, or comes from a release that simulates differently.`,
      );
    }
    if (!finished) return { poses };
    return { poses, result: { isWon: status === 'won', score: this.score.total, seconds: tick / TICKS_PER_SECOND } };
  }

  private runTo(tick: number): void {
    // On a slow device, one call may stop short.
    while (!this.frame.finished && this.frame.tick < tick) {
      this.frame = this.hosted.advance(tick);
      for (const event of this.frame.events) this.score.add(event);
    }
  }
}
