import { oneOf } from '../fields/checks.js';
import { FOE, FRIEND, NEUTRAL } from '../kernel/layout/agents.js';

/** How one team regards another. Only foes are chosen as targets, and only friends are signalled. */
export type Attitude = 'friend' | 'neutral' | 'foe';

/** How teams regard each other. A team is its own friend and every other's foe, unless told otherwise. */
export interface Teams {
  /** Sets how two teams regard each other. It is felt at the next step. */
  set(
    team: string,
    other: string,
    attitude: Attitude,
    options?: {
      /** Give false to set only how `team` regards `other`, and not the other way round. */
      mutual?: boolean;
    },
  ): void;
  /** How `team` regards `other`. */
  get(team: string, other: string): Attitude;
}

export const checkAttitude = oneOf<Attitude>('friend', 'neutral', 'foe');

export const attitudeBit = (attitude: Attitude): number =>
  attitude === 'foe' ? FOE : attitude === 'friend' ? FRIEND : NEUTRAL;

export function attitudeMask(attitudes: readonly Attitude[]): number {
  let bits = 0;
  for (let i = 0; i < attitudes.length; i++) bits |= attitudeBit(attitudes[i]);
  return bits;
}
