import { callback, flag, mask, optional, or, wholeOrInfinity } from '../../fields/checks.js';
import type { ValuesOf } from '../../fields/field.js';
import { metres, metresOrInfinity, seconds, secondsOrInfinity } from '../../fields/units.js';
import { AGENT, type AgentBase } from '../../state/member.js';
import { SCAN } from '../../state/settings.js';

export const COMMUNICATOR_SETTINGS = {
  enabled: SCAN.enabled,
  /** Metres to the farthest ally that it can signal. */
  range: or(metresOrInfinity, 15),
  /** A bit for each layer of obstacles that stops it, if they pass no sight. With 0 it reaches through walls. */
  layers: or(mask, 0),
  /** Return false for an ally in range whom it cannot signal. Not saved. */
  filter: optional(callback<(agent: AgentBase, ally: AgentBase) => boolean>([AGENT, AGENT])),
  /** Seconds between signals. The first leaves at once. */
  interval: or(secondsOrInfinity, 2),
  /** Signals before it falls silent. 0 only listens. */
  maxSignals: or(wholeOrInfinity, 3),
  /** Whether it also sends fresher news to those that it has told, as the target moves. */
  sendsUpdates: or(flag, true),
  /** News that has come through this many signals is not passed on. */
  maxHops: or(wholeOrInfinity, 3),
  /** Metres per second at which its signals fly. */
  signalSpeed: or(metresOrInfinity, 20),
  /** Metres from its receiver at which a signal has arrived. */
  signalReach: or(metres, 1),
  /** Seconds after which a signal that has not arrived ends. */
  signalLifetime: or(seconds, 5),
  /** Seconds between clearings of the list of allies already told. */
  toldSpan: or(secondsOrInfinity, 10),
};

export interface CommunicatorSettings extends ValuesOf<typeof COMMUNICATOR_SETTINGS> {}
