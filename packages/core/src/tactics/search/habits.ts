/** One way for a fugitive to behave. A belief holds all of them, so that no one kind of player fools it. */
export interface Habit {
  /** Of the particles at a fresh clue. */
  share: number;
  /** Metres of each run. */
  run: readonly [number, number];
  /** Seconds of each rest. */
  rest: readonly [number, number];
  /** Metres by which it wants its goal to be nearer to itself than to any searcher. */
  lead: number;
  /** How many goals it compares, to take the most sheltered. */
  choosiness: number;
}

export const HABITS: readonly Habit[] = [
  // Runs far, and hides.
  { share: 0.24, run: [10, 45], rest: [30, 300], lead: 6, choosiness: 2 },
  // Ducks out of sight close by.
  { share: 0.13, run: [2, 14], rest: [30, 300], lead: -Infinity, choosiness: 3 },
  // Runs, catches its breath, and runs on.
  { share: 0.29, run: [10, 34], rest: [2, 8], lead: 6, choosiness: 1 },
  // Never rests.
  { share: 0.22, run: [12, 36], rest: [0, 0], lead: 4, choosiness: 1 },
  // Doubles back past the searchers.
  { share: 0.08, run: [6, 30], rest: [0, 10], lead: -Infinity, choosiness: 1 },
  // Stays where it was, as one who shoots from cover does.
  { share: 0.04, run: [0, 0], rest: [30, 300], lead: -Infinity, choosiness: 1 },
  // Freezes a few steps off, or a few more, and trusts to the dark. They have no share in the light.
  { share: 0, run: [0, 5], rest: [30, 300], lead: -Infinity, choosiness: 1 },
  { share: 0, run: [0, 12], rest: [30, 300], lead: -Infinity, choosiness: 1 },
];

export const HIDER = 0;
const STAYER = 5;
export const LURKERS = [6, 7];
export const LONGEST_RUN = 45;

/** The habit at a fraction of the way through the shares. */
export function habitAt(fraction: number): number {
  let passed = 0;
  for (let habit = 0; habit < STAYER; habit++) {
    passed += HABITS[habit].share;
    if (fraction < passed) return habit;
  }
  return STAYER;
}
