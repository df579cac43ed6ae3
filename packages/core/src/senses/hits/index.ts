import { part, record } from '../../fields/checks.js';
import { copy } from '../../math/directions.js';
import type { Vector } from '../../math/vector.js';
import type { Feature } from '../../state/feature.js';
import type { Member } from '../../state/member.js';
import type { State } from '../../state/state.js';
import type { Agent } from '../../world/agent.js';
import { checkEnabled } from '../../world/settings.js';
import { type HitReport, reportHit } from './report.js';

export interface HitSettings {
  /** Whether it learns from being hit. It does by default. */
  enabled: boolean;
}

export interface HitEvents<Data = unknown> {
  hit: { agent: Agent<Data> } & HitReport<Agent<Data>>;
}

const checkHits = record<HitSettings>({ enabled: checkEnabled });

/** A hit is felt at once, and not in a phase of the step. */
export function feelHit(state: State, victim: Member, attacker: Member | undefined, position: Vector): void {
  const { agent } = victim;
  state.events.emit('hit', { agent, ...reportHit(agent.position, attacker?.agent, copy(position)) });
  if (!attacker || attacker.removed || attacker === victim) return;
  state.systems.memory.sense(victim.slot, attacker.slot, 'hit', position);
  state.systems.targeting.choose(victim.slot);
}

export const HITS: Feature = {
  create: () => ({}),
  settings: { hits: part(checkHits, checkHits({}, '')) },
  events: ['hit'],
};
