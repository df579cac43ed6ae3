import { direction, optional, record, vector } from '../../fields/checks.js';
import type { ValuesOf } from '../../fields/field.js';
import { metres } from '../../fields/units.js';
import { unit } from '../../math/directions.js';
import { distance, subtract, type Vector } from '../../math/vector.js';
import { AGENT, type AgentBase } from '../../state/member.js';
import { SCAN } from '../../state/settings.js';

/** What a victim learns from being hit. */
export interface HitReport<Attacker = object> {
  /** Who struck, if anyone was named. */
  attacker: Attacker | undefined;
  /** Where the blow came from. */
  position: Vector;
  /** From the victim toward that place, of length 1; zero if they coincide. */
  direction: Vector;
  /** Metres to that place. */
  distance: number;
}

export const reportHit = <T>(victim: Vector, attacker: T | undefined, position: Vector): HitReport<T> => ({
  attacker,
  position,
  direction: unit(subtract(position, victim)),
  distance: distance(position, victim),
});

export const HIT_SETTINGS = {
  /** Whether it learns from being hit. */
  enabled: SCAN.enabled,
};

/** How an agent takes being hit. */
export interface HitSettings extends ValuesOf<typeof HIT_SETTINGS> {}

export const HIT_EVENTS = {
  /** `agent` was hit. */
  hit: record<HitReport<AgentBase> & { agent: AgentBase }>({
    /** The one to whom it happened. */
    agent: AGENT,
    attacker: optional(AGENT),
    position: vector,
    direction,
    distance: metres,
  }),
};
