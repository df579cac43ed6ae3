import { amount, between, callback, finite, object, optional, or, record, vector } from '../../fields/checks.js';
import { copy, ZERO } from '../../math/directions.js';
import { cos, sin } from '../../math/portable.js';
import { Random } from '../../math/random.js';
import { hypot } from '../../math/scalar.js';
import type { Vector } from '../../math/vector.js';
import { checkUp, checkVerticalReach, GroundPlan } from './ground-plan.js';

export interface SearchOptions {
  /** Metres from the last known place within which to look. Default 6. */
  radius?: number;
  /** How many more places to try, after the last known one and the one it was heading for. Default 3. */
  extraPlaces?: number;
  /** Seconds for which the target is supposed to have kept going. Default 1.5. */
  lead?: number;
  /** Metres from a place, along the ground, that count as there. Default 1. */
  reach?: number;
  /** Metres above or below a place that count as there. Default: any. Set it in a level with storeys. */
  verticalReach?: number;
  /** Give each searcher its own, such as its id, so that they fan out. Default 1. */
  seed?: number;
  /** Moves each place onto your floor, which may slope or end. Return nothing to drop the place. */
  snap?: (place: Vector) => Vector | undefined | null;
  /** Rules out places, such as those in a wall or off the map. */
  allows?: (place: Vector) => boolean;
  /** The way along which height is measured. Default +y. */
  up?: Vector;
}

const checkOptions = record<Required<SearchOptions>>({
  radius: or(amount, 6),
  extraPlaces: or(between(0, 1000), 3),
  lead: or(amount, 1.5),
  reach: or(amount, 1),
  verticalReach: checkVerticalReach,
  seed: or(finite, 1),
  snap: or(callback(), (place: Vector) => place),
  allows: or(callback(), () => true),
  up: checkUp,
});

const TRIES_PER_PLACE = 8;

/** Where to look for someone lost: the last known place, then where they were heading, then round about. */
export class Search {
  /** The places still to visit, the next one first. */
  readonly places: Vector[];
  /** How many places are done. While it is 0, the searcher is on its way to the last known one. */
  visited = 0;
  readonly #reach: number;
  readonly #plan: GroundPlan;

  /** `clue` can be a memory, a suspicion or a noise. */
  constructor(clue: { position: Vector; velocity?: Vector }, options: SearchOptions = {}) {
    const last = vector(object(clue, 'clue').position, 'clue.position');
    const velocity = or(vector, ZERO)(clue.velocity, 'clue.velocity');
    const { radius, extraPlaces, lead, reach, verticalReach, seed, snap, allows, up } = checkOptions(options, '');
    const plan = new GroundPlan(up, verticalReach);
    const toward = (x: number, z: number, times: number): Vector => plan.shift(last, x * times, z * times);
    this.#plan = plan;
    this.#reach = reach;
    const snapped = (place: Vector): Vector | undefined => optional(vector)(snap(copy(place)), 'snap result');
    this.places = [snapped(last) ?? last];

    const heading = plan.flatten(velocity);
    const speed = hypot(...heading);
    const ahead = snapped(toward(...heading, speed > 0 ? Math.min(lead, radius / speed) : 0));
    if (ahead && !plan.isAt(ahead, this.places[0], reach) && allows(copy(ahead))) this.places.push(ahead);

    // One place in each slice of the circle, so that the search goes round and does not double back.
    const random = new Random(seed);
    const firstSlice = random.next();
    for (let slice = 0; slice < extraPlaces; slice++) {
      for (let attempt = 0; attempt < TRIES_PER_PLACE; attempt++) {
        const angle = 2 * Math.PI * (firstSlice + (slice + random.next()) / extraPlaces);
        const place = snapped(toward(cos(angle), sin(angle), radius * random.between(0.5, 1)));
        if (!place || !allows(copy(place))) continue;
        this.places.push(place);
        break;
      }
    }
  }

  /** Where someone at `position` should go now, or `undefined` once it is time to give up. */
  goal(position: Vector): Vector | undefined {
    const here = vector(position, 'position');
    while (this.places.length > 0 && this.#plan.isAt(here, this.places[0], this.#reach)) this.skip();
    return this.places[0] && copy(this.places[0]);
  }

  /** Gives up on the current place. */
  skip(): void {
    if (this.places.shift()) this.visited++;
  }
}
