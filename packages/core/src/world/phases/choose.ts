import { Alarm } from '../../alerting/communicator.js';
import { POSE } from '../../geometry/poses.js';
import { NONE } from '../../targeting/chains.js';
import { FACTS } from '../../targeting/memories.js';
import { defaultScore, outscores } from '../../targeting/score.js';
import { FOE } from '../../targeting/teams.js';
import { refuse } from '../../validate/checks.js';
import type { Member } from '../member.js';
import type { State } from '../state.js';
import { FLAGS, INTEGERS, OWN_SCORE, TARGET, UNDECIDED } from '../traits.js';

/** Lets each agent pick its target. With the default score, only news can change the choice of one who sees no foe. */
export function chooseTargets(state: State): void {
  const { poses, teams } = state;
  const { integers } = state.traits;
  for (let slot = 0; slot < poses.slotCount; slot++) {
    const mayChange = integers[INTEGERS * slot + FLAGS] & (UNDECIDED | OWN_SCORE);
    if ((mayChange || teams.changed) && poses.used[slot]) chooseTarget(state, slot);
  }
  teams.changed = false;
}

export function chooseTarget(state: State, slot: number): void {
  const { memories, bySlot } = state;
  const { integers } = state.traits;
  const { rows } = state.poses;
  const { facts } = memories;
  const flags = integers[INTEGERS * slot + FLAGS];
  const current = integers[INTEGERS * slot + TARGET];
  if (flags & UNDECIDED && bySlot[slot].isTargetHeld && memories.find(slot, current) === NONE) {
    bySlot[slot].isTargetHeld = false;
  }
  integers[INTEGERS * slot + FLAGS] &= ~UNDECIDED;
  let best = NONE;
  let bestScore = -Infinity;
  let bestDistance = 0;
  let currentScore = -Infinity;
  for (let seen = 1; seen >= 0 && (best === NONE || flags & OWN_SCORE); seen--) {
    let record = seen ? memories.firstSeen(slot) : memories.firstUnseen(slot);
    for (; record !== NONE; record = memories.next(record)) {
      const subject = memories.subject(record);
      if (state.regard(slot, subject) !== FOE) continue;
      const dx = facts[FACTS * record] - rows[POSE * slot];
      const dy = facts[FACTS * record + 1] - rows[POSE * slot + 1];
      const dz = facts[FACTS * record + 2] - rows[POSE * slot + 2];
      const distance = Math.sqrt(dx * dx + dy * dy + dz * dz);
      const score =
        flags & OWN_SCORE
          ? askScore(state, record, distance)
          : defaultScore(seen === 1, distance, seen ? 0 : state.time - memories.learned(record));
      if (subject === current) currentScore = score;
      if (score < bestScore || score === -Infinity) continue;
      const losesTie = distance > bestDistance || (distance === bestDistance && bySlot[subject].id > bySlot[best]?.id);
      if (score === bestScore && losesTie) continue;
      best = subject;
      bestScore = score;
      bestDistance = distance;
    }
  }
  if (best === current) return;
  const member = bySlot[slot];
  if (member.isTargetHeld) return;
  if (best === NONE) setTarget(state, member, undefined);
  else if (outscores(bestScore, currentScore, member.settings.targeting.margin)) setTarget(state, member, bySlot[best]);
}

function askScore({ memories, bySlot, time }: State, record: number, distance: number): number {
  const { agent, settings } = bySlot[memories.owner(record)];
  const memory = memories.read(record);
  const target = bySlot[memories.subject(record)].agent;
  const seen = memories.isSeen(record);
  const score = settings.targeting.score?.({ agent, target, seen, memory, distance, age: time - memory.time });
  return typeof score === 'number' && !Number.isNaN(score)
    ? score
    : refuse('targeting.score result', 'a number', score);
}

export function setTarget(state: State, member: Member, target: Member | undefined, isHeld = false): void {
  const previous = member.target;
  member.isTargetHeld = isHeld;
  if (target === previous) return;
  member.target = target;
  state.traits.integers[INTEGERS * member.slot + TARGET] = target?.slot ?? NONE;
  if (!previous && member.settings.communicator) member.alarm = new Alarm(state.time);
  state.events.emit('targetChanged', { agent: member.agent, target: target?.agent, previous: previous?.agent });
}
