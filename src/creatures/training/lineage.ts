import type { Creature } from '../species.js';
import { CmaEs } from './cma-es.js';
import { type Anatomy, creatureWith, type Gait } from './gait.js';
import { GaitSpace, type Style } from './gait-space.js';
import { indexOfBest, type Session } from './session.js';

export const POPULATION = 16;
/** First steps of the search: wide to find a gait, narrow to keep one while it learns to steer. */
const SPREAD = { straight: 0.3, course: 0.07 };
/** The share of its standing that a lineage earns anew in each round. */
const FRESHNESS = 0.3;

export interface LineageOptions {
  anatomy: Anatomy;
  style: Style;
  start: Gait;
  exercise: keyof typeof SPREAD;
}

export interface Member {
  creature: Creature;
  score: number;
}

/** One search for a gait, a round at a time. Several compete, since each finds only the gait nearest its start. */
export class Lineage {
  /** A running mean of its better scores. */
  standing = 0;
  best: { gait: Gait; score: number };
  private readonly space: GaitSpace;
  private readonly search: CmaEs;

  constructor(
    private readonly session: Session,
    readonly options: LineageOptions,
  ) {
    const { start, style, anatomy, exercise } = options;
    this.best = { gait: start, score: Number.NEGATIVE_INFINITY };
    this.space = new GaitSpace(start, style, anatomy.twins, exercise === 'course');
    this.search = new CmaEs({
      start: new Array(this.space.size).fill(0),
      spread: SPREAD[exercise],
      population: POPULATION,
      random: session.random,
    });
  }

  /** The middle of the search. It is sturdier than the best sample, which owes something to luck. */
  get typical(): Gait {
    return this.space.gaitAt(this.search.mean);
  }

  creatureOf(gait: Gait): Creature {
    return creatureWith(this.options.anatomy, gait);
  }

  /** Runs a round, and returns its members. */
  async breed(): Promise<Member[]> {
    const gaits = this.search.ask().map((point) => this.space.gaitAt(point));
    const creatures = gaits.map((gait) => this.creatureOf(gait));
    const scores =
      this.options.exercise === 'course'
        ? await this.session.run('course', creatures)
        : (await this.session.run('straight', creatures)).map((mark) => mark.score);
    this.search.tell(scores);
    const top = indexOfBest(scores);
    if (scores[top] > this.best.score) this.best = { gait: gaits[top], score: scores[top] };
    const upperQuartile = scores.toSorted((a, b) => b - a)[POPULATION / 4];
    this.standing += FRESHNESS * (upperQuartile - this.standing);
    return creatures.map((creature, index) => ({ creature, score: scores[index] }));
  }
}
