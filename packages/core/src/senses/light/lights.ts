import {
  amount,
  between,
  data,
  direction,
  flag,
  fraction,
  mask,
  or,
  orNull,
  record,
  vector,
} from '../../fields/checks.js';
import type { OptionsOf } from '../../fields/field.js';
import { metres } from '../../fields/units.js';
import { ALL_LAYERS } from '../../geometry/rays.js';
import type { Vector } from '../../math/vector.js';

const LAMP_OPTIONS = {
  /** Where it shines from. */
  position: vector,
  /** Metres at which its light has fallen, evenly, to nothing. */
  range: metres,
  /** Its light at its own position. */
  intensity: or(amount, 1),
  /** Makes it a spotlight that points this way. */
  direction: orNull(direction),
  /** Degrees: the full opening of a spotlight's beam. */
  angle: or(between(0, 360), 60),
  /** The share of that opening, at its rim, over which the beam fades. */
  penumbra: or(fraction, 0.2),
  /** A bit for each layer of obstacles that casts its shadows. Bodies cast none. */
  layers: or(mask, ALL_LAYERS),
  /** Metres. What holds the lamp and is narrower than this is its lantern, and casts no shadow from it. */
  lanternSize: or(metres, 1),
  /** Whether it is lit. */
  enabled: or(flag, true),
  /** Anything of yours. Not saved. */
  data,
};

/** What `lights.add` takes. */
export interface LampOptions extends OptionsOf<typeof LAMP_OPTIONS> {}

/** A light at a point: a bulb, or with a `direction` a spotlight. */
export interface Lamp {
  /** Its number, which stays the same across save and load. */
  readonly id: number;
  /** A copy of its options as they are now, defaults included. */
  readonly options: Required<LampOptions>;
  /** The `data` that you gave it. */
  readonly data: unknown;
  /** Whether it has been removed from its world. */
  readonly removed: boolean;
  /** Moves it, switches it or changes any other option, at once. */
  update(changes: Partial<LampOptions>): void;
}

/** A world's light. It iterates over the lamps, in the order in which they were added. */
export interface Lights extends Iterable<Lamp> {
  /** The light that is everywhere, from 0 to 1. A world starts in full daylight. */
  ambient: number;
  /** How many lamps there are. */
  readonly size: number;
  /** Adds a lamp, and returns it. */
  add(options: LampOptions): Lamp;
  /** The lamp with this id, if there is one. */
  get(id: number): Lamp | undefined;
  /** Takes a lamp away. Returns whether it was here. */
  remove(lamp: Lamp): boolean;
  /** From 0 to 1: the ambient light plus that of every lamp that reaches the point. */
  at(point: Vector): number;
}

export const checkLamp = record<Required<LampOptions>>(LAMP_OPTIONS);
