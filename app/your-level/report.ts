import type { SquadState } from 'packhunt/tactics';
import { QUESTIONS, type Question } from './questions.js';
import type { Heist } from './sim/heist.js';

export interface GuardReport {
  name: string;
  state: SquadState;
  reason: string;
  /** Its meter for the thief, from 0 to 1. */
  awareness: number;
}

/** A heist in words and figures, for the page. */
export interface Report {
  mood: 'unseen' | 'noticed' | 'seen' | 'hunted';
  guards: GuardReport[];
  /** While the squad searches: the share of its belief that it has ruled out, and that lies on a storey overhead. */
  ruledOut: number;
  overhead: number;
  /** On the thief. */
  light: number;
  gemsLeft: number;
  lampInReach: 'lit' | 'out' | undefined;
  outcome: Heist['outcome'];
  /** Those that the recording can answer. */
  questions: Question[];
}

const MOODS: [Report['mood'], SquadState[]][] = [
  ['seen', ['chase', 'cut-off', 'watch']],
  ['hunted', ['search']],
  ['noticed', ['wonder', 'investigate']],
];

/** Metres above the thief's feet from which a place counts as on another storey. */
const STOREY = 2;

export function reportOf(game: Heist): Report {
  const { guards, squad, thief, gems, lampInReach, outcome } = game;
  const reports = guards.map(({ name, order: { state, reason }, agent }) => ({
    name,
    state,
    reason,
    awareness: agent.awareness(thief.agent),
  }));
  const overhead = squad.chances().filter(({ position }) => position.y > thief.feet.y + STOREY);
  return {
    mood: MOODS.find(([, states]) => reports.some(({ state }) => states.includes(state)))?.[0] ?? 'unseen',
    guards: reports,
    ruledOut: squad.ruledOut,
    overhead: overhead.reduce((sum, { chance }) => sum + chance, 0),
    light: thief.agent.light,
    gemsLeft: gems.size,
    lampInReach: lampInReach && (lampInReach.options.enabled ? 'lit' : 'out'),
    outcome,
    questions: (Object.keys(QUESTIONS) as Question[]).filter((question) => QUESTIONS[question].bookmarkIn(game)),
  };
}

const MOOD_NAMES: Record<Report['mood'], string> = {
  unseen: 'Unseen',
  noticed: 'They noticed something',
  seen: 'Seen! Run and hide',
  hunted: 'They are searching',
};

/** How the game stands, in a few words. */
export function statusOf({ mood, outcome }: Report, isPaused: boolean, isWaiting: boolean): string {
  if (outcome) return outcome.won ? 'Got away' : 'Caught';
  if (isPaused) return isWaiting ? 'Move to begin' : 'Paused';
  return MOOD_NAMES[mood];
}
