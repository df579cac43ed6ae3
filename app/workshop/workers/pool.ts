import type { TrainingJob } from '../../../src/creatures/internal.js';
import type { WorkshopRemote } from './remote.js';

/** A round of training has no more jobs than this many can share well, and each worker holds an engine. */
const MOST_WORKERS = 12;

/** One core is left to the page, on machines that can spare it. */
export const poolSizeFor = (cores: number): number => Math.min(MOST_WORKERS, cores > 2 ? cores - 1 : cores);

/** Runs jobs on up to `size` workers, which it starts as they are needed. */
export class Pool {
  private readonly all: WorkshopRemote[] = [];
  private readonly idle: WorkshopRemote[] = [];
  private readonly queue: ((remote: WorkshopRemote) => void)[] = [];
  private ended = false;

  constructor(
    private readonly size: number,
    private readonly start: () => WorkshopRemote,
  ) {}

  async run(job: TrainingJob): Promise<unknown> {
    if (this.ended) throw new Error('the pool was ended');
    const remote =
      this.idle.pop() ?? this.hire() ?? (await new Promise<WorkshopRemote>((take) => this.queue.push(take)));
    try {
      return await remote.ask({ job });
    } finally {
      const next = this.queue.shift();
      if (next) next(remote);
      else this.idle.push(remote);
    }
  }

  /** Every job that has not finished rejects. */
  end(): void {
    this.ended = true;
    for (const remote of this.all) remote.end();
  }

  private hire(): WorkshopRemote | undefined {
    if (this.all.length >= this.size) return undefined;
    this.all.push(this.start());
    return this.all.at(-1);
  }
}
