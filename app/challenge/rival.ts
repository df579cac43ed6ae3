import type { Replay } from '../../src/framsbots/internal.js';
import { Value } from '../store/value.js';
import { Remote } from '../workers/remote.js';
import type { Request, Stretch } from './protocol.js';
import type { GameResult } from './verdict.js';

/**
 * The friend who sent a challenge. Their replay runs once, as fast as it can and in a worker of its own, so the user
 * can begin at once and every later try reuses it.
 */
export class Rival {
  /** It grows as the replay runs; see `Stretch`. */
  readonly poses: Float32Array[] = [];
  /** Empty until the replay has run to its end, or failed to. */
  readonly state = new Value<{ result?: GameResult; error?: unknown }>({});
  private readonly remote = new Remote<Request>(
    new Worker(new URL('./ghost-worker.ts', import.meta.url), { type: 'module' }),
  );

  constructor(replay: Replay) {
    this.record(replay)
      .then(
        (result) => this.state.set({ result }),
        (error) => {
          this.poses.length = 0;
          this.state.set({ error });
        },
      )
      .finally(() => this.dispose());
  }

  /** Ends the worker. What was recorded stays. */
  dispose(): void {
    this.remote.end();
  }

  private async record(replay: Replay): Promise<GameResult> {
    for (let request: Request = { type: 'open', replay }; ; request = { type: 'more' }) {
      const { poses, result }: Stretch = await this.remote.ask(request);
      this.poses.push(...poses);
      if (result) return result;
    }
  }
}
