import type { SquadState } from 'packhunt/tactics';
import { type Question, questionsOf } from './questions.js';
import type { Flank } from './sim/flank-watch.js';
import type { Outcome } from './sim/game.js';
import type { Guard } from './sim/guard.js';
import type { AnyGame } from './sim/modes.js';
import type { Mode } from './sim/setup.js';

export interface GuardReport {
  name: string;
  state: SquadState | 'down';
  reason: string;
  /** Its meter for the thief, from 0 to 1. */
  awareness: number;
  health: number;
  /** What it has just called out. */
  says: string | undefined;
}

/** A game in words and figures, for the page. */
export interface Report {
  mode: Mode;
  mood: 'unseen' | 'noticed' | 'seen' | 'fighting' | 'flanked' | 'hunted';
  guards: GuardReport[];
  /** While the squad searches: the share of its belief that it has ruled out, and that lies on a storey overhead. */
  ruledOut: number;
  overhead: number;
  /** On the thief. */
  light: number;
  health: number;
  gemsLeft: number;
  grenadesLeft: number;
  /** Whether a grenade is ready, and there is a soldier to throw it at from a safe distance. */
  canThrow: boolean;
  flanks: Flank[];
  lampInReach: 'lit' | 'out' | undefined;
  outcome: Outcome | undefined;
  questions: Question[];
}

const MOODS: [Report['mood'], Report['guards'][number]['state'][]][] = [
  ['fighting', ['advance', 'flank', 'cover', 'fire', 'pin', 'fall-back', 'scatter', 'circle', 'lunge', 'back-off']],
  ['seen', ['chase', 'cut-off', 'watch']],
  ['hunted', ['search']],
  ['noticed', ['wonder', 'investigate']],
];

const BARKS = new Map([
  ['contact', 'Contact!'],
  ['taking-cover', 'Taking cover!'],
  ['covering', 'Covering you!'],
  ['flanking', 'Going round!'],
  ['advancing', 'Moving up!'],
  ['flanked', 'I’m exposed!'],
  ['falling-back', 'I’m hit! Falling back!'],
  ['danger', 'Grenade!'],
  ['behind-cover', 'Behind there!'],
  ['surrounding', 'Close in!'],
  ['lost', 'Lost them!'],
]);

/** Metres above the thief's feet from which a place counts as on another storey. */
const STOREY = 2;
/** Seconds for which a bark, or the news of a flank, is shown. */
const NEWS_SECONDS = 2.2;

function reportOn(guard: Guard, { thief, world }: AnyGame): GuardReport {
  const { name, health, agent, bark } = guard;
  if (guard.isDown) return { name, health, state: 'down', reason: '', awareness: 0, says: undefined };
  const { state, reason } = guard.order;
  const says = bark && world.time - bark.time < NEWS_SECONDS ? (BARKS.get(bark.what) ?? bark.what) : undefined;
  return { name, health, state, reason, awareness: agent.awareness(thief.agent), says };
}

export function reportOf(game: AnyGame): Report {
  const { mode, roster, squad, thief, world, lampInReach, outcome } = game;
  const guards = roster.map((guard) => reportOn(guard, game));
  const overhead = squad.chances().filter(({ position }) => position.y > thief.feet.y + STOREY);
  const flanks = mode === 'firefight' ? [...game.flanks.all] : [];
  const mood = MOODS.find(([, states]) => guards.some(({ state }) => states.includes(state)))?.[0] ?? 'unseen';
  return {
    mode,
    mood: flanks.some(({ time }) => world.time - time < NEWS_SECONDS) ? 'flanked' : mood,
    guards,
    ruledOut: squad.ruledOut,
    overhead: overhead.reduce((sum, { chance }) => sum + chance, 0),
    light: thief.agent.light,
    health: thief.health,
    gemsLeft: mode === 'heist' ? game.gems.size : 0,
    grenadesLeft: mode === 'firefight' ? game.grenadesLeft : 0,
    canThrow: mode === 'firefight' && game.hasGrenadeReady && !!game.safeThrow,
    flanks,
    lampInReach: lampInReach && (lampInReach.options.enabled ? 'lit' : 'out'),
    outcome,
    questions: questionsOf(game),
  };
}

const MOOD_NAMES: Record<Report['mood'], string> = {
  unseen: 'Unseen',
  noticed: 'They noticed something',
  seen: 'Seen! Run and hide',
  fighting: 'Under fire',
  flanked: 'Flanked!',
  hunted: 'They are searching',
};
const ENDINGS = { heist: { won: 'Got away', lost: 'Caught' }, firefight: { won: 'Won', lost: 'Down' } };

/** How the game stands, in a few words. */
export function statusOf({ mode, mood, outcome }: Report, isPaused: boolean, isWaiting: boolean): string {
  if (outcome) return ENDINGS[mode][outcome.won ? 'won' : 'lost'];
  if (isPaused) return isWaiting ? 'Move to begin' : 'Paused';
  return MOOD_NAMES[mode === 'firefight' && mood === 'seen' ? 'fighting' : mood];
}

function describeFlanks(flanks: Flank[]): string {
  const last = flanks.at(-1);
  if (!last) return 'They never flanked you.';
  const { time, decoy, flanker, degrees } = last;
  const when = `${flanks.length > 1 ? `${flanks.length} times, last ` : ''}at ${Math.round(time)} s`;
  return `You were flanked ${when}: ${decoy} kept you busy, and ${flanker} hit you from ${Math.round(degrees)}° round.`;
}

/** The words on the card that ends a game. */
export function resultOf({ mode, flanks }: Report, outcome: Outcome): { title: string; text: string } {
  if (mode === 'firefight') {
    const defeat = !outcome.won && outcome.captor ? `${outcome.captor} got you` : 'Your own grenade got you';
    return { title: outcome.won ? 'Last one standing!' : defeat, text: describeFlanks(flanks) };
  }
  return outcome.won
    ? { title: 'Clean away!', text: 'Now try more guards, a firefight, or a level of your own.' }
    : {
        title: `${outcome.captor} caught you`,
        text: 'Get round a corner, then sneak to where the floor does not glow.',
      };
}
