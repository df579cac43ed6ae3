import {
  amount,
  amountOrInfinity,
  callback,
  mask,
  optional,
  or,
  record,
  wholeOrInfinity,
} from '../../fields/checks.js';
import type { Agent } from '../../world/agent.js';
import { checkEnabled } from '../../world/settings.js';

export interface CommunicatorSettings<Data = unknown> {
  enabled: boolean;
  /** Metres to the farthest ally that it can signal. Default 15. */
  range: number;
  /** A bit for each layer of obstacles that stops it, if they pass no sight. Default 0: it reaches through walls. */
  layers: number;
  /** Return false for an ally in range whom it cannot signal. Not saved. */
  filter?(agent: Agent<Data>, ally: Agent<Data>): boolean;
  /** Seconds between signals. The first leaves at once. Default 2. */
  interval: number;
  /** Signals before it falls silent. 0 only listens. Default 3. */
  maxSignals: number;
  /** News that has come through this many signals is not passed on. Default 3. */
  maxHops: number;
  /** Metres per second. Default 20. */
  signalSpeed: number;
  /** Metres from its receiver at which a signal has arrived. Default 1. */
  signalReach: number;
  /** Seconds after which a signal that has not arrived ends. Default 5. */
  signalLifetime: number;
  /** Seconds between clearings of the list of allies already told. Default 10. */
  toldSpan: number;
}

export const checkCommunicator = record<CommunicatorSettings>({
  enabled: checkEnabled,
  range: or(amountOrInfinity, 15),
  layers: or(mask, 0),
  filter: optional(callback()),
  interval: or(amountOrInfinity, 2),
  maxSignals: or(wholeOrInfinity, 3),
  maxHops: or(wholeOrInfinity, 3),
  signalSpeed: or(amountOrInfinity, 20),
  signalReach: or(amount, 1),
  signalLifetime: or(amount, 5),
  toldSpan: or(amountOrInfinity, 10),
});
