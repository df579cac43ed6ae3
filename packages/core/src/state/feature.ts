import type { Check } from '../fields/checks.js';
import type { Tape } from '../fields/tape.js';
import type { Explanation } from '../world/agent.js';
import type { AgentSettings } from '../world/features.js';
import type { Member } from './member.js';
import type { State } from './state.js';

/** What one world keeps of a feature, and the moments at which the world calls it. */
export interface System {
  /** An agent has taken a slot, whose state is left over from the last one there. */
  join?(member: Member): void;
  /**
   * Brings whatever is derived from an agent's settings in line with them. It has none `before` it joins or `after` it
   * leaves. A rollback calls this too, so it must raise no event.
   */
  derive?(member: Member, before: AgentSettings | undefined, after: AgentSettings | undefined): void;
  /** The user has changed an agent's settings. */
  configured?(member: Member, before: AgentSettings): void;
  /** An agent is being removed, and everyone has already forgotten it. */
  leave?(member: Member): void;
  /** Its phase of a step. */
  step?(): void;
  /** Writes all of its state that is not derived from settings. */
  capture?(tape: Tape): void;
  restore?(tape: Tape): void;
}

/** Some fields of a snapshot. `Subject` is the agent that they belong to, if any. */
export interface SavedFields<Saved, Subject = void> {
  checks: { [K in keyof Saved]-?: Check<Saved[K]> };
  save(state: State, subject: Subject): Saved;
  load(state: State, saved: Saved, subject: Subject): void;
}

/** A sense, or another mechanism that has a folder of its own. `features.ts` lists them. */
export interface Feature<S extends System = System> {
  create(state: State): S;
  /** A check for each field that it adds to an agent's settings. */
  settings?: { [K in keyof AgentSettings]?: Check<AgentSettings[K]> };
  events?: readonly string[];
  savedAgent?: SavedFields<object, Member>;
  savedWorld?: SavedFields<object>;
  /** Its part of `agent.explain`. */
  explain?(state: State, member: Member, other: Member): Partial<Explanation>;
}
