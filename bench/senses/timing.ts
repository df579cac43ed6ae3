export interface Figure {
  median: number;
  /** Half the range of the middle half, as a share of the median. */
  spread: number;
}

/** The process's CPU time, garbage collection included, which other work on the machine disturbs less than a clock. */
export function cpuMilliseconds(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function figureOf(samples: number[]): Figure {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.round(share * (sorted.length - 1))];
  return { median: at(0.5), spread: (at(0.75) - at(0.25)) / 2 / at(0.5) };
}

/** Work that can be done again and again. */
export interface Job {
  /** Comes before each run, and is not timed. */
  prepare?(): void;
  /** May return the milliseconds that are to count in place of its own. */
  run(): number | undefined;
}

const TURN_MILLISECONDS = 30;

/** The mean of as many runs as fill a turn. */
function turn({ prepare, run }: Job): number {
  let [spent, counted, runs] = [0, 0, 0];
  while (spent < TURN_MILLISECONDS && runs < 2000) {
    prepare?.();
    let own: number | undefined;
    const milliseconds = cpuMilliseconds(() => {
      own = run();
    });
    spent += milliseconds;
    counted += own ?? milliseconds;
    runs++;
  }
  return counted / runs;
}

/** Milliseconds per run of each job. They take turns, and the first round only warms them up. */
export function inTurns(jobs: Job[], rounds: number): Figure[] {
  const times = Array.from({ length: rounds + 1 }, () => jobs.map(turn)).slice(1);
  return jobs.map((_, job) => figureOf(times.map((round) => round[job])));
}
