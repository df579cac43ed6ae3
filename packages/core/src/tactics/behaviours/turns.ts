import type { Self } from '../squad/behaviour.js';

/** Whether it is the member's turn to attack. */
export const hasTurn = ({ attack }: Self): boolean =>
  attack === 'closing' || attack === 'aiming' || attack === 'attacking';
