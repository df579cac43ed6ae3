import { refuse } from '../../fields/checks.js';
import type { Lamp, LampOptions } from '../../senses/light/lights.js';
import type { Plane } from './plane.js';
import type { Lamp2D, LampOptions2D, Lights2D } from './types.js';
import { fields, forwardOf, type Vector2D } from './units.js';

const lampToCore = ({ point, length }: Plane, options: unknown): LampOptions =>
  fields({ position: point, range: length, lanternSize: length, direction: forwardOf })(options, '');

export class LampHandle2D implements Lamp2D {
  readonly id: number;
  readonly #core: Lamp;
  readonly #plane: Plane;

  constructor(core: Lamp, plane: Plane) {
    this.id = core.id;
    this.#core = core;
    this.#plane = plane;
  }

  get options(): Lamp2D['options'] {
    return this.#plane.project(this.#core.options);
  }

  get data(): unknown {
    return this.#core.data;
  }

  get removed(): boolean {
    return this.#core.removed;
  }

  update(changes: Partial<LampOptions2D>): void {
    this.#core.update(lampToCore(this.#plane, changes));
  }
}

export class LightsHandle2D implements Lights2D {
  readonly #plane: Plane;

  constructor(plane: Plane) {
    this.#plane = plane;
  }

  get ambient(): number {
    return this.#plane.core.lights.ambient;
  }

  set ambient(light: number) {
    this.#plane.core.lights.ambient = light;
  }

  get size(): number {
    return this.#plane.core.lights.size;
  }

  add(options: LampOptions2D): Lamp2D {
    return this.#plane.handleOf(this.#plane.core.lights.add(lampToCore(this.#plane, options)));
  }

  get(id: number): Lamp2D | undefined {
    return this.#plane.handleOf(this.#plane.core.lights.get(id));
  }

  remove(lamp: Lamp2D): boolean {
    if (!(lamp instanceof LampHandle2D)) refuse('lamp', 'a lamp', lamp);
    const core = this.#plane.coreOf<Lamp>(lamp);
    return !!core && this.#plane.core.lights.remove(core);
  }

  at(point: Vector2D): number {
    return this.#plane.core.lights.at(this.#plane.point(point, 'point'));
  }

  *[Symbol.iterator](): Iterator<Lamp2D> {
    for (const lamp of this.#plane.core.lights) yield this.#plane.handleOf(lamp);
  }
}
