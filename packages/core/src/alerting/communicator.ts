import { isDue } from '../math/time.js';

export interface CommunicatorSettings {
  enabled: boolean;
  /** Metres to the farthest ally that it can signal. Default 15. */
  range: number;
  /** Seconds between signals. The first leaves at once. Default 2. */
  interval: number;
  /** Signals before it falls silent. 0 only listens. Default 3. */
  maxSignals: number;
  /** News that has come through this many signals is not passed on. Default 3. */
  maxHops: number;
  /** Metres per second. Default 20. */
  signalSpeed: number;
  /** Metres from its receiver at which a signal has arrived. Default 1. */
  signalReach: number;
  /** Seconds after which a signal that has not arrived ends. Default 5. */
  signalLifetime: number;
  /** Seconds between clearings of the list of allies already told. Default 10. */
  toldSpan: number;
}

/** One alarm: how many signals it has used, whom it has told, and when. Restarting is making a new one. */
export class Alarm {
  sent = 0;
  /** Agents' ids. */
  told: number[] = [];
  triedAt: number | undefined;

  constructor(public clearedAt: number) {}

  /** Runs the timers, and says whether it is time to look for an ally to signal. */
  tick(now: number, { interval, maxSignals, toldSpan }: CommunicatorSettings): boolean {
    if (isDue(now, this.clearedAt, toldSpan)) {
      this.told.length = 0;
      this.clearedAt = now;
    }
    if (this.sent >= maxSignals || !isDue(now, this.triedAt, interval)) return false;
    this.triedAt = now;
    return true;
  }

  noteSignalTo(id: number): void {
    this.sent++;
    this.told.push(id);
  }
}
