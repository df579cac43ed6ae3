import type { Level } from '../../../src/framsbots/internal.js';
import { Value } from '../../store/value.js';
import type { Attempt, Report, Request, Standing } from './protocol.js';

/** A level should also not win itself, so the last player stands still. */
export const ATTEMPTS: readonly Attempt[] = [
  ...[1, 2, 3, 4, 5].map((seed) => ({ player: 'bot' as const, seed })),
  { player: 'still', seed: 1 },
];

export interface Findings {
  level: Level;
  /** Of the attempts that have begun, in order. */
  standings: Standing[];
  isRunning: boolean;
  failure?: string;
}

/** Has the bot play a level in a worker of its own, beside whatever the page shows. */
export class BotCheck {
  readonly findings = new Value<Findings | undefined>(undefined);
  private worker: Worker | undefined;

  start(level: Level): void {
    this.stop();
    this.findings.set({ level, standings: [], isRunning: true });
    this.worker = new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' });
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.stop(event.message || 'its script did not load');
    };
    this.worker.postMessage({ level, attempts: ATTEMPTS } satisfies Request);
  }

  /** The games that were finished are kept. */
  stop(failure?: string): void {
    const findings = this.findings.get();
    if (!findings || !this.worker) return;
    Object.assign(this.worker, { onmessage: null, onerror: null }).terminate();
    this.worker = undefined;
    const standings = findings.standings.filter(({ outcome }) => outcome);
    this.findings.set({ ...findings, standings, isRunning: false, failure });
  }

  private receive(report: Report): void {
    const findings = this.findings.get() as Findings;
    if ('failure' in report) this.stop(report.failure);
    else {
      const { index, standing } = report;
      this.findings.set({ ...findings, standings: [...findings.standings.slice(0, index), standing] });
      if (standing.outcome && index === ATTEMPTS.length - 1) this.stop();
    }
  }
}

/** What the finished games say of the level, if anything yet. */
export function verdictOf(standings: Standing[]): { isGood: boolean; text: string } | undefined {
  const outcomesOf = (player: Attempt['player']) =>
    standings.flatMap(({ outcome }, index) => (outcome && ATTEMPTS[index].player === player ? [outcome] : []));
  const played = outcomesOf('bot');
  const wins = played.filter((outcome) => outcome === 'won').length;
  if (played.length === 0) return undefined;
  const tally = `the bot won ${wins} of ${played.length}`;
  if (outcomesOf('still').includes('won'))
    return { isGood: false, text: `Too easy: standing still wins, and ${tally}.` };
  if (wins > 0) return { isGood: true, text: `It can be won: ${tally}.` };
  return { isGood: false, text: `No win yet: ${tally}. A person may do better.` };
}
