import type { FightFacts } from './fields.js';

/** Seconds between any two barks of a squad, between two of one member, and between two of the same words. */
const GAPS = { squad: 1, member: 3, words: 6 };

/** Notes a bark and returns true, unless it would talk over another or repeat one. */
export function admitBark(facts: FightFacts, agent: number, what: string, time: number, isUrgent: boolean): boolean {
  const recent = facts.barks.filter((bark) => time - bark.time < GAPS.words);
  const gapAfter = (bark: FightFacts['barks'][number]): number => {
    if (isUrgent) return bark.what === what ? GAPS.member : 0;
    return bark.what === what ? GAPS.words : bark.agent === agent ? GAPS.member : GAPS.squad;
  };
  if (recent.some((bark) => time === bark.time || time - bark.time < gapAfter(bark))) return false;
  facts.barks = [...recent, { what, agent, time }];
  return true;
}
