import {
  ArgumentError,
  amount,
  amountOrInfinity,
  type Check,
  callback,
  listOf,
  mask,
  optional,
  or,
  record,
  text,
} from '../../fields/checks.js';
import type { Vector } from '../../math/vector.js';
import type { Agent } from '../../world/agent.js';
import { type Changes, SCAN_CHECKS, type ScanSettings } from '../../world/settings.js';

export interface ProximitySettings extends ScanSettings {
  /**
   * A bit for each layer that blocks it, on the line between the two positions; 0 feels through walls. By default it is
   * blocked by scenery that hides the other altogether, and by nobody's body.
   */
  layers: number | undefined;
}

/** A trace of someone, which feeds the meter and gives a memory only once that is full. */
export interface Hint {
  /** The share of a full meter that each second of it adds. */
  strength: number;
  /** Where it seems to come from. Default: the true position. */
  position?: Vector;
}

/** A sense of your own, such as smell or radar. */
export interface SensorSettings<Data = unknown> extends ScanSettings {
  /** The `source` of the memories that it gives. */
  source: string;
  /** Sensors run cheapest first, and skip whoever was already sensed in this step. Default 1. */
  cost: number;
  /** Asked about each agent in range. Return true for its true position, a point for a guess, a hint, or false. Not saved. */
  detect(agent: Agent<Data>, other: Agent<Data>): boolean | Vector | Hint | undefined;
}

export type SensorOptions<Data = unknown> = Pick<SensorSettings<Data>, 'source' | 'range' | 'detect'> &
  Changes<SensorSettings<Data>>;

export const checkProximity = record<ProximitySettings>({
  ...SCAN_CHECKS,
  range: or(amountOrInfinity, 2),
  layers: optional(mask),
});

const checkList = listOf(
  record<SensorSettings>({
    ...SCAN_CHECKS,
    range: amountOrInfinity,
    source: text,
    cost: or(amount, 1),
    detect: callback(),
  }),
  64,
);

export const checkSensors: Check<readonly SensorSettings[]> = (value, field) => {
  const sensors = checkList(value, field).sort((a, b) => a.cost - b.cost);
  const sources = new Set(['sight', 'proximity', ...sensors.map(({ source }) => source)]);
  if (sources.size < sensors.length + 2) {
    throw new ArgumentError(field, 'must each have a source of their own, not sight or proximity');
  }
  return sensors;
};
