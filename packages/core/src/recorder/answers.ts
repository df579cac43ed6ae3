import type { RayAnswer, RayQuery } from '../geometry/rays.js';
import type { Question } from '../state/journal.js';
import type { Agent } from '../world/agent.js';
import { ANSWER, type Cursor, type Log, QUESTIONS, RAY, RICH_ANSWER, walk } from './log.js';

export type RecordedHit = Omit<RayAnswer, 'owner'> & { owner: number };

/** What the game's own functions said in one step. They stand in for those functions in a replay. */
export class Answers {
  /** How many questions it has had to guess at, since the game was not asked them. */
  guesses = 0;
  /** The same question may come twice in a step, and is then answered in turn. The last answer stands. */
  readonly #byQuestion = new Map<string, unknown[]>();

  /** Reads the entries between two places in a log. */
  load(log: Log, from: Cursor, end: number): void {
    const { numbers } = log;
    this.#byQuestion.clear();
    walk(log, from, end, (kind, at, value) => {
      if (kind !== ANSWER && kind !== RICH_ANSWER && kind !== RAY) return;
      const key = numbers.subarray(at, at + (kind === RAY ? 8 : 3)).join();
      const answers = this.#byQuestion.get(key) ?? [];
      answers.push(kind === ANSWER ? numbers[at + 3] : value);
      this.#byQuestion.set(key, answers);
    });
  }

  about(question: Question, agent: Agent, other: Agent): unknown {
    return this.#next(`${QUESTIONS.indexOf(question)},${agent.id},${other.id}`);
  }

  hitsOn({ from, to, layers, ignore }: RayQuery<Agent>): RecordedHit[] {
    const key = [from.x, from.y, from.z, to.x, to.y, to.z, layers, ignore?.id ?? 0].join();
    return (this.#next(key) ?? []) as RecordedHit[];
  }

  #next(key: string): unknown {
    const answers = this.#byQuestion.get(key);
    if (!answers) this.guesses++;
    return answers && (answers.length > 1 ? answers.shift() : answers[0]);
  }
}
