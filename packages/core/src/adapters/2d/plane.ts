import { ArgumentError, isAbsent, refuse } from '../../fields/checks.js';
import type { Vector } from '../../math/vector.js';
import { nameIn } from '../../state/words.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { Units } from './units.js';

/** The fields of the core's answers that hold metres, or metres per second. */
const LENGTHS = new Set([
  'distance',
  'radius',
  'range',
  'loseRange',
  'darkRange',
  'signalSpeed',
  'signalReach',
  'lanternSize',
]);
const VERTICAL = new Set(['up', 'height', 'verticalFov']);

/** Holds an obstacle's 2D form as its `data` in the core, where a rollback restores it with all else. */
export class Label {
  constructor(
    readonly shape: string,
    readonly options: { data?: unknown },
    readonly id: number,
  ) {}

  /** What `explain` calls the obstacle. */
  get name(): string {
    return nameIn(this.options.data) ?? `${this.shape} ${this.id}`;
  }
}

/** What the parts of one 2D world share: its core, its units, and the 2D handle for each of the core's. */
export class Plane extends Units {
  /** Set once, by the world. Its ray test needs the plane before the core can be made. */
  core!: World;
  readonly #handles = new WeakMap<object, object>();
  readonly #cores = new WeakMap<object, object>();

  constructor(
    perMetre: number,
    private readonly makeHandle: (core: object, plane: Plane) => object | undefined,
  ) {
    super(perMetre);
  }

  /** The same 2D handle every time, or `undefined` for what is no handle of the core. */
  handleOf<Handle>(core: object | undefined): Handle {
    if (!core) return undefined as Handle;
    const known = this.#handles.get(core);
    if (known) return known as Handle;
    const handle = this.makeHandle(core, this);
    if (handle) {
      this.#handles.set(core, handle);
      this.#cores.set(handle, core);
    }
    return handle as Handle;
  }

  /** `undefined` for anything but a handle of this world. */
  coreOf<Core>(handle: unknown): Core | undefined {
    return this.#cores.get(handle as object) as Core | undefined;
  }

  readonly agent = (handle: unknown, field: string): Agent => {
    const core = this.coreOf<Agent>(handle);
    if (core && 'team' in core) return core;
    if (core || typeof handle !== 'object' || !handle || !('sees' in handle)) refuse(field, 'an agent', handle);
    throw new ArgumentError(field, 'is an agent of another world');
  };

  readonly maybeAgent = (handle: unknown, field: string): Agent | undefined =>
    isAbsent(handle) ? undefined : this.agent(handle, field);

  /** A copy of any answer or event of the core, in 2D. The caller's type says what comes of it. */
  project<Result>(value: unknown, key = ''): Result {
    return this.#project(value, key) as Result;
  }

  #project(value: unknown, key: string): unknown {
    if (key === 'data') return value instanceof Label ? value.options.data : value;
    if (typeof value === 'number') return LENGTHS.has(key) ? this.fromMetres(value) : value;
    if (typeof value !== 'object' || !value) return value;
    if (Array.isArray(value)) return value.map((item) => this.#project(item, key));
    if ('z' in value) {
      const { x, z } = value as Vector;
      return key === 'direction' ? { x, y: z } : this.flatten(value as Vector);
    }
    if (Object.getPrototypeOf(value) !== Object.prototype) return this.handleOf(value) ?? value;
    const result: Record<string, unknown> = {};
    for (const name in value) if (!VERTICAL.has(name)) result[name] = this.#project(value[name as never], name);
    return result;
  }
}

/** The plane behind each 2D world. It is kept here, and not on the world, so that users cannot reach it. */
export const PLANES = new WeakMap<object, Plane>();

export const planeOf = (world: object): Plane => PLANES.get(world) ?? refuse('world', 'a World2D', world);
