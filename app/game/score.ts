import { TICKS_PER_SECOND } from '../../src/creatures/internal.js';
import type { TimedEvent } from './frame.js';

const POINTS = { kill: 100, apple: 50, secondUnderPar: 10 };
/** Deaths no further apart than this make a chain, in which each is worth more than the last. */
const CHAIN_TICKS = 1.5 * TICKS_PER_SECOND;
const LONGEST_CHAIN = 5;
const PAR_SECONDS = 120;

/** How points are earned, fit to show. */
export const SCORING = `${POINTS.kill} points an enemy, and up to ${POINTS.kill * LONGEST_CHAIN} when they fall in a chain; ${POINTS.apple} an apple; ${POINTS.secondUnderPar} for each second that a win is under ${PAR_SECONDS / 60} minutes.`;

/** The score of one game. It follows from the events alone, so a replay scores the same. */
export class Score {
  total = 0;
  private chain = 0;
  private lastKill = Number.NEGATIVE_INFINITY;

  /** Returns the points that the event earned. */
  add(event: TimedEvent): number {
    const points = this.pointsFor(event);
    this.total += points;
    return points;
  }

  private pointsFor(event: TimedEvent): number {
    if (event.type === 'apple-eaten') return POINTS.apple;
    if (event.type === 'won') {
      return Math.round(POINTS.secondUnderPar * Math.max(0, PAR_SECONDS - event.tick / TICKS_PER_SECOND));
    }
    if (event.type !== 'death' || event.actor === 0) return 0;
    this.chain = event.tick - this.lastKill <= CHAIN_TICKS ? Math.min(LONGEST_CHAIN, this.chain + 1) : 1;
    this.lastKill = event.tick;
    return POINTS.kill * this.chain;
  }
}
