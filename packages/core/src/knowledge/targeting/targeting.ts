import { refuse } from '../../fields/checks.js';
import type { Tape } from '../../fields/tape.js';
import { FOE, GLIMPSE_DOUBLES, POSE_DOUBLES } from '../../kernel/layout/agents.js';
import { NONE } from '../../kernel/layout/heap.js';
import { ensureCapacity } from '../../math/arrays.js';
import { INSTANT } from '../../math/time.js';
import type { System } from '../../state/feature.js';
import type { Member } from '../../state/member.js';
import { NO_ROW } from '../../state/pair-table.js';
import type { State } from '../../state/state.js';
import type { AgentSettings } from '../../world/features.js';
import { LIVE, SEEN } from '../awareness/awareness.js';
import { FACTS } from '../memory/memories.js';
import { defaultScore, outscores } from './score.js';

// An agent's flags.
/** Its target was set from outside. */
export const HELD = 1;
/** Something has happened that may change its target. */
export const UNDECIDED = 2;
/** It has already turned from one unseen foe to another. */
export const COMMITTED = 4;
const OWN_SCORE = 8;

/** Seconds. A committed agent keeps an unseen target whose news is fresher than this, so that it does not dither. */
const COMMIT_TIME = 2;

/** The best of the foes weighed so far. The fields that start as fractions are then stored unboxed. */
class Choice {
  best = NONE;
  bestRecord = NO_ROW;
  bestScore = 0.5;
  bestDistance = 0.5;
  currentScore = 0.5;
  /** Of the present target, if that was weighed. */
  currentRecord = NO_ROW;
}

/** Picks each agent's target. With the default score, only news can change the choice of one who sees no foe. */
export class Targeting implements System {
  targetSlots = new Int32Array(0);
  flags = new Uint8Array(0);
  margins = new Float64Array(0);
  /** Per slot: when it last lost sight of its present target, or NaN. */
  lostAt = new Float64Array(0);
  #targets: (Member | undefined)[] = [];
  /** A choice cannot start inside another, since a score function cannot change the world. */
  readonly #choice = new Choice();

  constructor(private readonly state: State) {}

  join({ slot }: Member): void {
    this.targetSlots = ensureCapacity(this.targetSlots, slot + 1);
    this.flags = ensureCapacity(this.flags, slot + 1);
    this.margins = ensureCapacity(this.margins, slot + 1);
    this.lostAt = ensureCapacity(this.lostAt, slot + 1);
    this.flags[slot] = UNDECIDED;
    this.assign(slot, undefined);
  }

  derive({ slot }: Member, _: unknown, after: AgentSettings | undefined): void {
    if (!after) return;
    this.margins[slot] = after.targeting.margin;
    this.flags[slot] = (this.flags[slot] & ~OWN_SCORE) | (after.targeting.score ? OWN_SCORE : 0);
  }

  configured({ slot, settings }: Member, before: AgentSettings): void {
    if (settings.targeting !== before.targeting || settings.team !== before.team) this.reconsider(slot);
    if (settings.team === before.team) return;
    const { records } = this.state.systems.memory;
    for (const record of records.about(slot)) this.reconsider(records.owner(record));
  }

  leave({ slot }: Member): void {
    this.assign(slot, undefined);
  }

  step(): void {
    const { order, members, teams } = this.state;
    const { flags } = this;
    const { changed } = teams;
    for (let i = 0, count = members.size; i < count; i++) {
      if (changed || flags[order[i]] & (UNDECIDED | OWN_SCORE)) this.choose(order[i]);
    }
    teams.changed = false;
  }

  targetOf(slot: number): Member | undefined {
    return this.#targets[slot];
  }

  /** Has an agent choose again, later in the step. */
  reconsider(slot: number): void {
    this.flags[slot] |= UNDECIDED;
  }

  lostSight(slot: number, subject: number): void {
    if (subject === this.targetSlots[slot]) this.lostAt[slot] = this.state.time;
  }

  /** Whether its target has been hidden for so short a time that it still counts as in sight. */
  isInGrace(slot: number): boolean {
    if (Number.isNaN(this.lostAt[slot])) return false;
    const { time, bySlot, systems } = this.state;
    if (time - this.lostAt[slot] >= bySlot[slot].settings.targeting.graceTime - INSTANT) return false;
    const record = systems.memory.records.find(slot, this.targetSlots[slot]);
    return record !== NO_ROW && !systems.memory.isSeen(record);
  }

  chooseByDefaultScore(slot: number): void {
    if (!(this.flags[slot] & OWN_SCORE)) this.choose(slot);
  }

  choose(slot: number): void {
    const { flags, state } = this;
    const current = this.#targets[slot];
    if (flags[slot] & HELD && (current?.removed || !state.systems.memory.records.find(slot, this.targetSlots[slot]))) {
      flags[slot] &= ~HELD;
    }
    const choice = this.#choice;
    choice.best = NONE;
    choice.bestScore = -Infinity;
    choice.currentScore = -Infinity;
    choice.currentRecord = NO_ROW;
    this.#weighSeen(slot);
    const isInGrace = !(flags[slot] & OWN_SCORE) && this.isInGrace(slot);
    if (isInGrace) this.#weighHiddenTarget(slot);
    if (choice.best === NONE || flags[slot] & OWN_SCORE) this.#weighUnseen(slot);
    // No event marks the end of the grace, so it chooses in every step until then.
    flags[slot] = isInGrace ? flags[slot] | UNDECIDED : flags[slot] & ~UNDECIDED;

    const best = choice.best === NONE ? undefined : state.bySlot[choice.best];
    if (best === current || flags[slot] & HELD) return;
    if (best && !outscores(choice.bestScore, choice.currentScore, this.margins[slot])) return;
    const { memory } = state.systems;
    const isBetweenUnseen = !(flags[slot] & OWN_SCORE) && choice.currentRecord && !memory.isSeen(choice.bestRecord);
    if (isBetweenUnseen && flags[slot] & COMMITTED && this.#isWorthKeeping()) {
      // The choice changes as the target's news grows old, with no event to prompt it.
      flags[slot] |= UNDECIDED;
      return;
    }
    this.set(state.bySlot[slot], best);
    if (isBetweenUnseen) flags[slot] |= COMMITTED;
  }

  set(member: Member, target: Member | undefined, isHeld = false): void {
    const { events, systems } = this.state;
    const { slot } = member;
    const previous = this.#targets[slot];
    this.flags[slot] = (this.flags[slot] & ~HELD) | (isHeld ? HELD : 0);
    if (target === previous) return;
    this.flags[slot] &= ~COMMITTED;
    this.assign(slot, target);
    if (!previous) systems.alerts.raiseAlarm(slot);
    if (events.hasListeners('targetChanged')) {
      events.emit('targetChanged', { agent: member.agent, target: target?.agent, previous: previous?.agent });
    }
  }

  /** With no event. */
  assign(slot: number, target: Member | undefined): void {
    this.#targets[slot] = target;
    this.targetSlots[slot] = target ? target.slot : NONE;
    this.lostAt[slot] = Number.NaN;
  }

  capture(tape: Tape): void {
    tape.write(this.#targets.slice());
    tape.writeArray(this.targetSlots, this.state.poses.slotCount);
    tape.writeArray(this.flags, this.state.poses.slotCount);
    tape.writeArray(this.lostAt, this.state.poses.slotCount);
  }

  restore(tape: Tape): void {
    this.#targets = tape.read<Member[]>().slice();
    tape.readArray(this.targetSlots);
    tape.readArray(this.flags);
    tape.readArray(this.lostAt);
  }

  /** Being hit by another is reason to turn, unless the target is hitting too. */
  #isWorthKeeping(): boolean {
    const { time, systems } = this.state;
    const { memory } = systems;
    const { bestRecord, currentRecord } = this.#choice;
    if (memory.isFromHit(bestRecord) && !memory.isFromHit(currentRecord)) return false;
    return time - memory.learned(currentRecord) < COMMIT_TIME;
  }

  #weighSeen(slot: number): void {
    const { poses, systems } = this.state;
    const { awareness, memory } = systems;
    const { contacts } = awareness;
    for (let contact = contacts.firstHeld(slot); contact !== NO_ROW; contact = contacts.nextHeld(contact)) {
      const tag = contacts.tag(contact);
      if (!(tag & SEEN)) continue;
      const subject = contacts.subject(contact);
      const record = awareness.recordOf(contact);
      if (tag & LIVE) this.#weigh(slot, subject, record, true, poses.glimpses.values, GLIMPSE_DOUBLES * subject);
      else this.#weigh(slot, subject, record, true, memory.facts, FACTS * record);
    }
  }

  /** As if it were seen where it was last known to be. */
  #weighHiddenTarget(slot: number): void {
    const { records, facts } = this.state.systems.memory;
    const record = records.find(slot, this.targetSlots[slot]);
    this.#weigh(slot, this.targetSlots[slot], record, true, facts, FACTS * record);
  }

  #weighUnseen(slot: number): void {
    const { memory } = this.state.systems;
    const { records } = memory;
    for (let record = records.firstHeld(slot); record !== NO_ROW; record = records.nextHeld(record)) {
      if (!memory.isSeen(record))
        this.#weigh(slot, records.subject(record), record, false, memory.facts, FACTS * record);
    }
  }

  /** The remembered position is at `at` in `places`. A tie goes to the nearer, and then to the lower id. */
  #weigh(slot: number, subject: number, record: number, seen: boolean, places: Float64Array, at: number): void {
    const { state } = this;
    if (state.attitudeOf(slot, subject) !== FOE) return;
    const poses = state.poses.rows.values;
    const dx = places[at] - poses[POSE_DOUBLES * slot];
    const dy = places[at + 1] - poses[POSE_DOUBLES * slot + 1];
    const dz = places[at + 2] - poses[POSE_DOUBLES * slot + 2];
    const distance = Math.sqrt(dx * dx + dy * dy + dz * dz);
    const score =
      this.flags[slot] & OWN_SCORE
        ? this.#askScore(record, distance)
        : defaultScore(seen, distance, seen ? 0 : state.time - state.systems.memory.learned(record));
    const choice = this.#choice;
    if (subject === this.targetSlots[slot]) {
      choice.currentScore = score;
      choice.currentRecord = record;
    }
    if (score < choice.bestScore || score === -Infinity) return;
    if (score === choice.bestScore) {
      if (distance > choice.bestDistance) return;
      if (distance === choice.bestDistance && state.bySlot[subject].id > state.bySlot[choice.best].id) return;
    }
    choice.best = subject;
    choice.bestRecord = record;
    choice.bestScore = score;
    choice.bestDistance = distance;
  }

  #askScore(record: number, distance: number): number {
    const { systems, bySlot, time } = this.state;
    const { records } = systems.memory;
    const { agent, settings } = bySlot[records.owner(record)];
    const memory = systems.memory.read(record);
    const target = bySlot[records.subject(record)].agent;
    const seen = systems.memory.isSeen(record);
    const score = settings.targeting.score?.({ agent, target, seen, memory, distance, age: time - memory.time });
    this.state.journal?.answered('score', agent.id, target.id, score);
    return typeof score === 'number' && !Number.isNaN(score)
      ? score
      : refuse('targeting.score result', 'a number', score);
  }
}
