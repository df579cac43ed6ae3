import { explainRemoved } from '../senses/sight/explain.js';
import type { Feature } from '../state/feature.js';
import type { Member } from '../state/member.js';
import type { State } from '../state/state.js';
import type { Explanation } from './agent.js';
import { FEATURES } from './features.js';

/** Puts together what each feature has to say of a pair. */
export function explain(state: State, member: Member, other: Member): Explanation {
  if (member.removed || other.removed) return explainRemoved();
  return Object.assign(
    {},
    ...Object.values<Feature>(FEATURES).map((feature) => feature.explain?.(state, member, other)),
  );
}
