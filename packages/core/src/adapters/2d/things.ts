import { ArgumentError, listOf, refuse } from '../../fields/checks.js';
import type { Obstacle } from '../../geometry/obstacles.js';
import type { ThingOptions, ThingState } from '../../senses/things/settings.js';
import type { Thing } from '../../senses/things/things.js';
import { ObstacleHandle2D } from './obstacles.js';
import type { Plane } from './plane.js';
import type { Agent2D, Flat, Thing2D, Things2D } from './types.js';
import { fields, type Vector2D } from './units.js';

function thingToCore(plane: Plane, options: unknown): ThingOptions {
  const obstacle = (handle: unknown, field: string): Obstacle => {
    if (!(handle instanceof ObstacleHandle2D)) refuse(field, 'an obstacle', handle);
    const core = plane.coreOf<Obstacle>(handle);
    if (core) return core;
    throw new ArgumentError(field, 'is an obstacle of another world');
  };
  return fields({ position: plane.point, points: listOf(plane.level), range: plane.length, obstacle })(options, '');
}

export class ThingHandle2D implements Thing2D {
  readonly id: number;
  readonly #core: Thing;
  readonly #plane: Plane;

  constructor(core: Thing, plane: Plane) {
    this.id = core.id;
    this.#core = core;
    this.#plane = plane;
  }

  get state(): ThingState {
    return this.#core.state;
  }

  set state(state: ThingState) {
    this.#core.state = state;
  }

  get position(): Vector2D {
    return this.#plane.flatten(this.#core.position);
  }

  get tag(): string | undefined {
    return this.#core.tag;
  }

  get options(): Thing2D['options'] {
    return this.#plane.project(this.#core.options);
  }

  get data(): unknown {
    return this.#core.data;
  }

  get removed(): boolean {
    return this.#core.removed;
  }

  update(changes: Partial<Flat<ThingOptions>>): void {
    this.#core.update(thingToCore(this.#plane, changes));
  }

  stateKnownTo(agent: Agent2D): ThingState | null {
    return this.#core.stateKnownTo(this.#plane.agent(agent, 'agent'));
  }

  tell(who: Agent2D | string): void {
    this.#core.tell(typeof who === 'string' ? who : this.#plane.agent(who, 'who'));
  }

  toJSON(): object {
    return { id: this.id, tag: this.tag, state: this.state, data: this.data };
  }
}

export class ThingsHandle2D<Data> implements Things2D<Data> {
  readonly #plane: Plane;

  constructor(plane: Plane) {
    this.#plane = plane;
  }

  get size(): number {
    return this.#plane.core.things.size;
  }

  get signals(): Things2D<Data>['signals'] {
    return this.#plane.project(this.#plane.core.things.signals);
  }

  add(options: Flat<ThingOptions>): Thing2D {
    return this.#plane.handleOf(this.#plane.core.things.add(thingToCore(this.#plane, options)));
  }

  get(id: number): Thing2D | undefined {
    return this.#plane.handleOf(this.#plane.core.things.get(id));
  }

  remove(thing: Thing2D): boolean {
    if (!(thing instanceof ThingHandle2D)) refuse('thing', 'a thing', thing);
    const core = this.#plane.coreOf<Thing>(thing);
    return !!core && this.#plane.core.things.remove(core);
  }

  *[Symbol.iterator](): Iterator<Thing2D> {
    for (const thing of this.#plane.core.things) yield this.#plane.handleOf(thing);
  }
}
