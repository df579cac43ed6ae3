import { refuse } from '../../fields/checks.js';
import { copy } from '../../math/directions.js';
import type { State } from '../state.js';
import type { Noticing } from './noticing.js';
import { isInFlight } from './rumours.js';
import type { ThingOptions } from './settings.js';
import { StoredThing } from './stored-thing.js';
import type { Thing, ThingSignal, Things } from './things.js';

/** The `Things` that users hold. */
export class ThingsHandle implements Things {
  readonly #noticing: Noticing;

  constructor(state: State<{ things: Noticing }>) {
    this.#noticing = state.systems.things;
  }

  get size(): number {
    return this.#noticing.listed.size;
  }

  get signals(): ThingSignal[] {
    return this.#noticing.rumours.world.thingSignals.filter(isInFlight).map(({ from, to, position, thing, news }) => ({
      from: from?.removed ? undefined : from?.agent,
      to: to.agent,
      position: copy(position),
      thing,
      state: news.state,
    }));
  }

  add(options: ThingOptions): Thing {
    return this.#noticing.create(options);
  }

  get(id: number): Thing | undefined {
    return this.#noticing.listed.get(id);
  }

  remove(thing: Thing): boolean {
    if (!(thing instanceof StoredThing)) refuse('thing', 'a thing', thing);
    const isHere = this.get(thing.id) === thing;
    if (isHere) this.#noticing.setPresent(thing, false);
    return isHere;
  }

  [Symbol.iterator](): Iterator<Thing> {
    return this.#noticing.listed[Symbol.iterator]();
  }
}
