import {
  amount,
  anything,
  between,
  direction,
  flag,
  fraction,
  mask,
  optional,
  or,
  record,
  vector,
} from '../../fields/checks.js';
import { ALL_LAYERS } from '../../geometry/rays.js';
import type { Vector } from '../../math/vector.js';

export interface LampOptions {
  position: Vector;
  /** Metres at which its light has fallen, evenly, to nothing. */
  range: number;
  /** Its light at its own position. Default 1. */
  intensity?: number;
  /** Makes it a spotlight that points this way. */
  direction?: Vector | null;
  /** Degrees: the full opening of a spotlight's beam. Default 60. */
  angle?: number;
  /** The share of that opening, at its rim, over which the beam fades. Default 0.2. */
  penumbra?: number;
  /** A bit for each layer of obstacles that casts its shadows. Default: all. */
  layers?: number;
  /** Metres. What holds the lamp and is narrower than this is its lantern, and casts no shadow from it. Default 1. */
  lanternSize?: number;
  /** Default true. */
  enabled?: boolean;
  /** Anything of yours. Not saved. */
  data?: unknown;
}

export interface Lamp {
  /** Stable, also across save and load. */
  readonly id: number;
  /** A copy of its options as they are now, defaults included. */
  readonly options: Required<LampOptions>;
  readonly data: unknown;
  readonly removed: boolean;
  /** Moves it, switches it or changes any other option, at once. */
  update(changes: Partial<LampOptions>): void;
}

/** A world's light. It iterates over the lamps, in the order in which they were added. */
export interface Lights extends Iterable<Lamp> {
  /** The light that is everywhere: from 0 to 1, the default, which is full daylight. */
  ambient: number;
  readonly size: number;
  add(options: LampOptions): Lamp;
  get(id: number): Lamp | undefined;
  /** Returns whether it was here. */
  remove(lamp: Lamp): boolean;
  /** From 0 to 1: the ambient light plus that of every lamp that reaches the point. */
  at(point: Vector): number;
}

export const checkLamp = record<Required<LampOptions>>({
  position: vector,
  range: amount,
  intensity: or(amount, 1),
  direction: (value, field) => optional(direction)(value, field) ?? null,
  angle: or(between(0, 360), 60),
  penumbra: or(fraction, 0.2),
  layers: or(mask, ALL_LAYERS),
  lanternSize: or(amount, 1),
  enabled: or(flag, true),
  data: anything,
});
