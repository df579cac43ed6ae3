import {
  amount,
  amountOrInfinity,
  callback,
  flag,
  optional,
  or,
  part,
  record,
  refuse,
  whole,
} from '../../fields/checks.js';
import type { Feature, SavedFields } from '../../state/feature.js';
import type { Member } from '../../state/member.js';
import type { Agent } from '../../world/agent.js';
import { savedTime } from '../../world/snapshot/checks.js';
import type { Memory } from '../memory/memories.js';
import { COMMITTED, HELD, Targeting, UNDECIDED } from './targeting.js';

/** A remembered foe, as a `targeting.score` function gets it. */
export interface Candidate<Data = unknown> {
  agent: Agent<Data>;
  target: Agent<Data>;
  seen: boolean;
  memory: Memory;
  /** Metres to the remembered position. */
  distance: number;
  /** Seconds since the memory was true. */
  age: number;
}

export interface TargetingSettings<Data = unknown> {
  /** The share by which a rival must outscore the target to replace it. Default 0.2. */
  margin: number;
  /** Seconds for which the built-in score still takes the target as seen, once it is hidden. Default 0.7. */
  graceTime: number;
  /** Scores a remembered foe: the highest wins, and `-Infinity` rules one out. Not saved. */
  score?(candidate: Candidate<Data>): number;
}

export interface TargetingEvents<Data = unknown> {
  targetChanged: { agent: Agent<Data>; target: Agent<Data> | undefined; previous: Agent<Data> | undefined };
}

const checkTargeting = record<TargetingSettings>({
  margin: or(amount, 0.2),
  graceTime: or(amountOrInfinity, 0.7),
  score: optional(callback()),
});

interface SavedChoice {
  target: number | undefined;
  isTargetHeld: boolean;
  isUndecided: boolean;
  isCommitted: boolean;
  lostAt: number | undefined;
}

const savedAgent: SavedFields<SavedChoice, Member> = {
  checks: {
    target: optional(whole),
    isTargetHeld: flag,
    isUndecided: flag,
    isCommitted: or(flag, false),
    lostAt: optional(savedTime),
  },
  save: ({ systems: { targeting } }, { slot }) => ({
    target: targeting.targetOf(slot)?.id,
    isTargetHeld: (targeting.flags[slot] & HELD) !== 0,
    isUndecided: (targeting.flags[slot] & UNDECIDED) !== 0,
    isCommitted: (targeting.flags[slot] & COMMITTED) !== 0,
    lostAt: Number.isNaN(targeting.lostAt[slot]) ? undefined : targeting.lostAt[slot],
  }),
  load({ members, systems: { targeting, memory } }, saved, { slot }) {
    const target = saved.target === undefined ? undefined : members.get(saved.target);
    if (saved.target !== undefined && !(target && memory.records.find(slot, target.slot))) {
      refuse('target', 'the id of one it remembers', saved.target);
    }
    targeting.assign(slot, target);
    targeting.lostAt[slot] = saved.lostAt ?? Number.NaN;
    targeting.flags[slot] =
      (saved.isTargetHeld && target ? HELD : 0) |
      (saved.isUndecided ? UNDECIDED : 0) |
      (saved.isCommitted ? COMMITTED : 0);
  },
};

export const TARGETING: Feature<Targeting> = {
  create: (state) => new Targeting(state),
  settings: { targeting: part(checkTargeting, checkTargeting({}, '')) },
  events: ['targetChanged'],
  savedAgent,
};
