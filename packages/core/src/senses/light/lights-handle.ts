import { fraction, refuse, vector } from '../../fields/checks.js';
import type { Vector } from '../../math/vector.js';
import type { State } from '../state.js';
import { StoredLamp } from './lamp-store.js';
import type { Lighting } from './lighting.js';
import type { Lamp, LampOptions, Lights } from './lights.js';

/** The `Lights` that users hold. */
export class LightsHandle implements Lights {
  readonly #state: State;
  readonly #lighting: Lighting;

  constructor(state: State<{ light: Lighting }>) {
    this.#state = state;
    this.#lighting = state.systems.light;
  }

  get ambient(): number {
    return this.#lighting.ambient;
  }

  set ambient(light: number) {
    this.#state.assertIdle();
    this.#lighting.ambient = fraction(light, 'ambient');
  }

  get size(): number {
    return this.#lighting.lamps.listed.size;
  }

  add(options: LampOptions): Lamp {
    return this.#lighting.lamps.create(options);
  }

  get(id: number): Lamp | undefined {
    return this.#lighting.lamps.listed.get(id);
  }

  remove(lamp: Lamp): boolean {
    if (!(lamp instanceof StoredLamp)) refuse('lamp', 'a lamp', lamp);
    const isHere = this.get(lamp.id) === lamp;
    if (isHere) this.#lighting.lamps.set(lamp, undefined);
    return isHere;
  }

  at(point: Vector): number {
    return this.#lighting.at(vector(point, 'point'));
  }

  [Symbol.iterator](): Iterator<Lamp> {
    return this.#lighting.lamps.listed[Symbol.iterator]();
  }
}
