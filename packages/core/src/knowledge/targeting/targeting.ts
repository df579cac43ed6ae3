import { finite, flag, optional, or, refuse } from '../../fields/checks.js';
import type { ColumnsOf } from '../../fields/columns.js';
import { derived, unsaved } from '../../fields/field.js';
import { inKernel, packed, raw } from '../../fields/layouts.js';
import { time } from '../../fields/units.js';
import { FOE, POSE_DOUBLES } from '../../kernel/layout/agents.js';
import { AWAITS_GRACE_END, NONE, TARGETS } from '../../kernel/layout/heap.js';
import {
  FACT_TIME,
  GRACE_TIME,
  KNOWN,
  LOST_AT,
  NO_CONTACT,
  SEEN,
  TARGET_DOUBLES,
  TARGET_MARGIN,
  TARGET_SLOT,
} from '../../kernel/layout/knowledge.js';
import { INSTANT } from '../../math/time.js';
import type { Channels } from '../../state/events.js';
import type { System } from '../../state/system.js';
import type { Memories } from '../memory/memories.js';
import type { KnowledgeSettings } from '../settings.js';
import { MEMBER, type Member, type State } from '../state.js';
import { defaultScore, outscores } from './score.js';
import { TARGETING_EVENTS } from './settings.js';

const AGENTS = {
  /** It was set from outside. */
  isTargetHeld: or(flag, false),
  /** It has already turned from one unseen foe to another. */
  isCommitted: or(flag, false),
  /** What the kernel needs to find rivals. `kernel/layout/knowledge.ts` says what each field is. */
  rows: inKernel(
    TARGETS,
    packed({
      targetSlot: unsaved(or(finite, NONE)),
      lostAt: optional(time),
    }),
  ),
  awaitsGraceEnd: inKernel(AWAITS_GRACE_END, raw(Uint8Array, 1, 0)),
  hasOwnScore: derived(flag),
  target: unsaved(optional(MEMBER)),
};

/** Seconds. A committed agent keeps an unseen target whose news is fresher than this, so that it does not dither. */
const COMMIT_TIME = 2;

/** The best of the foes weighed so far. The fields that start as fractions are then stored unboxed. */
class Choice {
  best = NONE;
  bestRecord = NO_CONTACT;
  bestScore = 0.5;
  bestDistance = 0.5;
  currentScore = 0.5;
  /** Of the present target, if that was weighed. */
  currentRecord = NO_CONTACT;
}

/** Picks each agent's target. With the default score, only news can change the choice of one who sees no foe. */
export class Targeting implements System<KnowledgeSettings> {
  readonly agents: ColumnsOf<typeof AGENTS>;
  /** Is told when an agent goes from no target to one. */
  onFirstTarget: ((slot: number) => void) | undefined;
  readonly #events: Channels<typeof TARGETING_EVENTS>;
  /** A choice cannot start inside another, since a score function cannot change the world. */
  readonly #choice = new Choice();
  #ownScoreCount = 0;

  constructor(private readonly state: State<{ memory: Memories }>) {
    this.agents = state.agents.declare(AGENTS);
    this.#events = state.events.declare(TARGETING_EVENTS);
    const { memory } = state.systems;
    state.agents.compute(
      'target',
      optional(MEMBER),
      (slot) => this.targetOf(slot),
      (slot, target, path) => {
        if (target && !memory.find(slot, target.slot)) refuse(path, 'the id of one it remembers', target.id);
        this.#assign(slot, target);
      },
    );
  }

  loaded(): void {
    for (const { slot } of this.state.members) this.agents.awaitsGraceEnd.values[slot] = 1;
  }

  derive({ slot }: Member, before: KnowledgeSettings | undefined, after: KnowledgeSettings | undefined): void {
    this.#ownScoreCount += +!!after?.targeting.score - +!!before?.targeting.score;
    if (!after) return;
    this.agents.hasOwnScore.values[slot] = +!!after.targeting.score;
  }

  configured({ slot, settings }: Member, before: KnowledgeSettings): void {
    const { memory } = this.state.systems;
    if (settings.targeting !== before.targeting || settings.team !== before.team) memory.reconsider(slot);
    if (settings.team === before.team) return;
    for (const owner of memory.contacts.ownersOf(slot, KNOWN)) memory.reconsider(owner);
  }

  leave({ slot }: Member): void {
    this.#assign(slot, undefined);
    this.agents.awaitsGraceEnd.values[slot] = 0;
    this.state.systems.memory.agents.isUndecided.values[slot] = 0;
  }

  step(): void {
    const { heap, poses, teams, systems } = this.state;
    const { isUndecided } = systems.memory.agents;
    heap.kernel.endGraces();
    if (teams.changed || this.#ownScoreCount > 0) {
      // They go by id, since a game's own score can tell the order.
      const { order, members } = this.state;
      for (let i = 0; i < members.size; i++) {
        const slot = order[i];
        if (teams.changed || isUndecided.values[slot] | this.agents.hasOwnScore.values[slot]) this.choose(slot);
      }
    } else {
      for (let slot = poses.nextFlagged(isUndecided, 0); slot !== NONE; slot = poses.nextFlagged(isUndecided, slot + 1))
        this.choose(slot);
    }
    teams.changed = false;
  }

  targetOf(slot: number): Member | undefined {
    return this.agents.target.values[slot];
  }

  /** Whether its target has been hidden for so short a time that it still counts as in sight. */
  isInGrace(slot: number): boolean {
    return this.#recordInGrace(slot) !== NO_CONTACT;
  }

  #recordInGrace(slot: number): number {
    const { memory } = this.state.systems;
    const waited = this.state.time - this.agents.rows.values[TARGET_DOUBLES * slot + LOST_AT];
    if (!(waited < memory.tunings.of(slot)[GRACE_TIME] - INSTANT)) return NO_CONTACT;
    const record = memory.find(slot, this.#targetSlotOf(slot));
    return memory.contacts.has(record, SEEN) ? NO_CONTACT : record;
  }

  #targetSlotOf(slot: number): number {
    return this.agents.rows.values[TARGET_DOUBLES * slot + TARGET_SLOT] | 0;
  }

  chooseByDefaultScore(slot: number): void {
    if (!this.agents.hasOwnScore.values[slot]) this.choose(slot);
  }

  choose(slot: number): void {
    const { agents, state } = this;
    const { isTargetHeld, isCommitted } = agents;
    const { memory } = state.systems;
    const current = this.targetOf(slot);
    const hasOwnScore = agents.hasOwnScore.values[slot] === 1;
    if (isTargetHeld.values[slot] && !(current && !current.removed && memory.find(slot, current.slot))) {
      isTargetHeld.values[slot] = 0;
    }
    const choice = this.#choice;
    choice.best = NONE;
    choice.bestScore = -Infinity;
    choice.currentScore = -Infinity;
    choice.currentRecord = NO_CONTACT;
    if (hasOwnScore) {
      // They go by id, since a game's own score can tell the order.
      for (const record of memory.contacts.inOrder(slot, KNOWN)) this.#weigh(slot, record, true);
    } else {
      this.#weighAll(slot, true);
      const inGrace = this.#recordInGrace(slot);
      if (inGrace) this.#weigh(slot, inGrace, true);
      if (choice.best === NONE) this.#weighAll(slot, false);
    }
    memory.agents.isUndecided.values[slot] = 0;

    const best = choice.best === NONE ? undefined : state.bySlot[choice.best];
    if (best === current || isTargetHeld.values[slot]) return;
    if (best && !outscores(choice.bestScore, choice.currentScore, memory.tunings.of(slot)[TARGET_MARGIN])) return;
    const isBetweenUnseen = !hasOwnScore && choice.currentRecord && !memory.contacts.has(choice.bestRecord, SEEN);
    if (isBetweenUnseen && isCommitted.values[slot] && this.#isWorthKeeping()) {
      // The choice changes as the target's news grows old, with no event to prompt it.
      memory.reconsider(slot);
      return;
    }
    this.set(state.bySlot[slot], best);
    if (isBetweenUnseen) isCommitted.values[slot] = 1;
  }

  set({ slot, agent }: Member, target: Member | undefined, isHeld = false): void {
    const { agents } = this;
    const { targetChanged } = this.#events;
    const previous = this.targetOf(slot);
    agents.isTargetHeld.values[slot] = +isHeld;
    if (target === previous) return;
    agents.isCommitted.values[slot] = 0;
    agents.rows.values[TARGET_DOUBLES * slot + LOST_AT] = Number.NaN;
    this.#assign(slot, target);
    if (!previous) this.onFirstTarget?.(slot);
    if (targetChanged.hasListeners) targetChanged.emit({ agent, target: target?.agent, previous: previous?.agent });
  }

  /** Hands back a choice that was made from outside. */
  release(slot: number): void {
    this.agents.isTargetHeld.values[slot] = 0;
    this.choose(slot);
  }

  #assign(slot: number, target: Member | undefined): void {
    this.agents.target.values[slot] = target;
    this.agents.rows.values[TARGET_DOUBLES * slot + TARGET_SLOT] = target ? target.slot : NONE;
  }

  /** Being hit by another is reason to turn, unless the target is hitting too. */
  #isWorthKeeping(): boolean {
    const { time, systems } = this.state;
    const { memory } = systems;
    const { bestRecord, currentRecord } = this.#choice;
    if (memory.isFromHit(bestRecord) && !memory.isFromHit(currentRecord)) return false;
    return time - memory.learned(currentRecord) < COMMIT_TIME;
  }

  /** Those whom an agent sees, or else those whom it only remembers. */
  #weighAll(slot: number, seen: boolean): void {
    const { contacts } = this.state.systems.memory;
    for (let record = contacts.firstOf(slot), end = contacts.endOf(slot); record < end; record++)
      if (contacts.has(record, KNOWN) && contacts.has(record, SEEN) === seen) this.#weigh(slot, record, seen);
  }

  /** `seen` is for the default score. A tie goes to the nearer, and then to the lower id. */
  #weigh(slot: number, record: number, seen: boolean): void {
    const { state } = this;
    const { memory } = state.systems;
    const subject = memory.contacts.subject(record);
    if (state.attitudeOf(slot, subject) !== FOE) return;
    const places = memory.factsOf(record);
    const at = memory.placeOf(record);
    const poses = state.poses.rows.values;
    const dx = places[at] - poses[POSE_DOUBLES * slot];
    const dy = places[at + 1] - poses[POSE_DOUBLES * slot + 1];
    const dz = places[at + 2] - poses[POSE_DOUBLES * slot + 2];
    const distance = Math.sqrt(dx * dx + dy * dy + dz * dz);
    // Unlike `memory.learned`, this makes V8 box no number.
    const later = seen ? undefined : memory.learnedLater(record);
    const newsAge = seen ? 0 : state.time - (later === undefined ? places[at + FACT_TIME] : +later);
    const score = this.agents.hasOwnScore.values[slot]
      ? +this.#askScore(slot, record, distance)
      : defaultScore(seen, distance, newsAge);
    const choice = this.#choice;
    if (subject === this.#targetSlotOf(slot)) {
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

  #askScore(slot: number, record: number, distance: number): number {
    const { systems, bySlot, time } = this.state;
    const { contacts } = systems.memory;
    const { agent, settings } = bySlot[slot];
    const memory = systems.memory.read(record);
    const target = bySlot[contacts.subject(record)].agent;
    const seen = contacts.has(record, SEEN);
    const score = settings.targeting.score?.({ agent, target, seen, memory, distance, age: time - memory.time });
    this.state.journal?.answered('score', agent.id, target.id, score);
    return typeof score === 'number' && !Number.isNaN(score)
      ? score
      : refuse('targeting.score result', 'a number', score);
  }
}
