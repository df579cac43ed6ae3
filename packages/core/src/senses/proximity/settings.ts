import {
  ArgumentError,
  amount,
  amountOrInfinity,
  callback,
  either,
  flag,
  listOf,
  mask,
  optional,
  or,
  record,
  text,
  vector,
} from '../../fields/checks.js';
import { type Field, type ValueOf, type ValuesOf, withTraits } from '../../fields/field.js';
import { AWAITED } from '../../fields/saving.js';
import { metresOrInfinity } from '../../fields/units.js';
import type { Vector } from '../../math/vector.js';
import { PAIR } from '../../state/events.js';
import { AGENT, type AgentBase } from '../../state/member.js';
import { SCAN } from '../../state/settings.js';

export const PROXIMITY_SETTINGS = {
  ...SCAN,
  /** Metres within which it feels others, all round. */
  range: or(metresOrInfinity, 2),
  /**
   * A bit for each layer that blocks it, on the line between the two positions; 0 feels through walls. Default: walls
   * and glass that cover the other altogether, and nobody's body.
   */
  layers: optional(mask),
};

/** How an agent feels those who are near, even in the dark or behind it. */
export interface ProximitySettings extends ValuesOf<typeof PROXIMITY_SETTINGS> {}

export const HINT = record({
  /** The share of a full meter that each second of it adds. */
  strength: amountOrInfinity,
  /** Where it seems to come from. Default: the true position. */
  position: optional(vector),
});

/** A trace of someone, which feeds the meter and gives a memory only once that is full. */
export interface Hint extends ValueOf<typeof HINT> {}

const DETECTION = either((answer) =>
  typeof answer !== 'object' || !answer ? flag : 'strength' in answer ? HINT : vector,
);

export const SENSOR_SETTINGS = {
  ...SCAN,
  /** Metres within which `detect` is asked. */
  range: metresOrInfinity,
  /** The `source` of the memories that it gives. */
  source: text,
  /** Sensors run cheapest first, and skip whoever was already sensed in this step. */
  cost: or(amount, 1),
  /** Asked about each agent in range. Return true for its true position, a point for a guess, a hint, or false. Not saved. */
  detect: callback<(agent: AgentBase, other: AgentBase) => boolean | Vector | Hint | undefined>(
    [AGENT, AGENT],
    DETECTION,
  ),
};

/** A sense of your own, such as smell or radar. */
export interface SensorSettings extends ValuesOf<typeof SENSOR_SETTINGS> {}

const SENSOR = record(SENSOR_SETTINGS);
const SENSOR_LIST = listOf(SENSOR, 64);

/** Whether it was loaded from a snapshot, and has yet to be given its function again. */
export const isWaiting = ({ detect }: SensorSettings): boolean => detect === AWAITED;

/** A sensor that is waiting keeps the settings that it was saved with, as far as the new one leaves them out. */
function overSaved(given: unknown, before: readonly SensorSettings[] = []): unknown {
  if (!Array.isArray(given) || !before.some(isWaiting)) return given;
  return given.map((sensor) => {
    const saved = before.find((old) => isWaiting(old) && old.source === sensor?.source);
    return saved ? { ...saved, detect: undefined, ...sensor } : sensor;
  });
}

export const SENSORS: Field<readonly SensorSettings[]> = withTraits(
  (value: unknown, field: string, before?: readonly SensorSettings[]) => {
    const sensors = SENSOR_LIST(overSaved(value, before), field).sort((a, b) => a.cost - b.cost);
    const sources = new Set(['sight', 'proximity', ...sensors.map(({ source }) => source)]);
    if (sources.size < sensors.length + 2) {
      throw new ArgumentError(field, 'must each have a source of their own, not sight or proximity');
    }
    return sensors;
  },
  SENSOR_LIST,
);

const CROSSING = record({
  ...PAIR,
  /** `'proximity'`, or the `source` of your sensor. */
  source: text,
});

export const PROXIMITY_EVENTS = {
  /** `target` came within reach of the proximity sensor, or of a sensor of your own. */
  entered: CROSSING,
  /** `target` left that reach. */
  left: CROSSING,
};
