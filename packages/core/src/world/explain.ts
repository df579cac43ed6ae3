import { anything, optional } from '../fields/checks.js';
import type { Field, ValuesOf } from '../fields/field.js';
import { type AlertExplanation, explainAlert } from '../knowledge/alerts/explain.js';
import { explainHearing, HEARING_EXPLANATION } from '../senses/hearing/explain.js';
import { explainSensors, type SensorExplanation } from '../senses/proximity/explain.js';
import { explainRemoved, explainSight, SIGHT_EXPLANATION } from '../senses/sight/explain.js';
import type { Member } from '../senses/state.js';
import type { WorldState } from './state.js';

export const EXPLANATION = {
  ...SIGHT_EXPLANATION,
  /** Whether it would hear the other. Present if it has hearing. */
  hearing: optional(HEARING_EXPLANATION),
  /** Present if it has a proximity sensor or sensors of your own: one for each, in the order in which they run. */
  sensors: optional(anything as Field<SensorExplanation[]>),
  /** Why it has or has not told the other. Present if it has a communicator and the other is its friend. */
  alert: optional(anything as Field<AlertExplanation>),
};

/** What each of the other senses has to add to sight. */
export const EXPLAINERS = { hearing: explainHearing, sensors: explainSensors, alert: explainAlert };

export function explain(state: WorldState, member: Member, other: Member): ValuesOf<typeof EXPLANATION> {
  if (member.removed || other.removed) return explainRemoved();
  const sight = explainSight(state, member, other);
  const others = Object.entries(EXPLAINERS).map(([name, explainPart]) => [name, explainPart(state, member, other)]);
  return { ...sight, ...Object.fromEntries(others) };
}
