import { between, callback, finite, flag, listOf, optional, or, record, vector, whole } from '../../fields/checks.js';
import type { OptionsOf, ValueOf, ValuesOf } from '../../fields/field.js';
import { metres, seconds } from '../../fields/units.js';
import { copy } from '../../math/directions.js';
import { cos, sin } from '../../math/portable.js';
import { Random } from '../../math/random.js';
import { hypot } from '../../math/scalar.js';
import type { Vector } from '../../math/vector.js';
import type { Agent } from '../../world/agent.js';
import { CLUE, type Clue } from './clue.js';
import { Errand } from './errand.js';
import { ARRIVAL, GroundPlan, OWNER } from './ground-plan.js';

export const SOLO_SEARCH_OPTIONS = {
  /** Metres from the last known place within which to look. */
  radius: or(metres, 6),
  /** How many more places to try, after the last known one and the one it was heading for. */
  extraPlaces: or(between(0, 1000), 3),
  /** Seconds for which the target is supposed to have kept going. */
  lead: or(seconds, 1.5),
  /** Searchers with different seeds fan out. Default: the agent's id, or else 1. */
  seed: optional(finite),
  /** Moves each place onto your floor, which may slope or end. Return nothing to drop the place. */
  snap: optional(callback<(place: Vector) => Vector | undefined | null>([vector], optional(vector))),
  /** Rules out places, such as those in a wall or off the map. */
  allows: optional(callback<(place: Vector) => boolean>([vector])),
  ...ARRIVAL,
  ...OWNER,
};
/** What `new Search` takes. */
export interface SearchOptions extends OptionsOf<typeof SOLO_SEARCH_OPTIONS> {}

const checkOptions = record(SOLO_SEARCH_OPTIONS);

const PROGRESS = record({
  /** The last known place comes first. */
  places: listOf(vector),
  visited: whole,
  /** Whether the others were only given its height, though the ground may slope. */
  areHeightsGuessed: flag,
  /** Whether the searcher got there, and so is on the right storey. */
  hasReachedClue: flag,
});

const TRIES_PER_PLACE = 8;

function placesFor(clue: ValueOf<typeof CLUE>, settings: ValuesOf<typeof SOLO_SEARCH_OPTIONS>): Vector[] {
  const { radius, extraPlaces, lead, snap = (place) => place, allows = () => true } = settings;
  const plan = new GroundPlan(settings);
  const toward = (x: number, z: number, times: number): Vector => plan.shift(clue.position, x * times, z * times);
  const snapped = (place: Vector): Vector | undefined => optional(vector)(snap(copy(place)), 'snap result');
  const places = [snapped(clue.position) ?? clue.position];

  const heading = plan.flatten(clue.velocity);
  const speed = hypot(...heading);
  const ahead = snapped(toward(...heading, speed > 0 ? Math.min(lead, radius / speed) : 0));
  if (ahead && !plan.isAt(ahead, places[0]) && allows(copy(ahead))) places.push(ahead);

  // One place in each slice of the circle, so that the search goes round and does not double back.
  const random = new Random(settings.seed ?? settings.agent?.id ?? 1);
  const firstSlice = random.next();
  for (let slice = 0; slice < extraPlaces; slice++) {
    for (let attempt = 0; attempt < TRIES_PER_PLACE; attempt++) {
      const angle = 2 * Math.PI * (firstSlice + (slice + random.next()) / extraPlaces);
      const place = snapped(toward(cos(angle), sin(angle), radius * random.between(0.5, 1)));
      if (!place || !allows(copy(place))) continue;
      places.push(place);
      break;
    }
  }
  return places;
}

/** Where to look for someone lost: the last known place, then where they were heading, then round about. */
export class Search {
  readonly #errand: Errand<ValueOf<typeof PROGRESS>>;

  /** `clue` can be a memory, a suspicion or a noise. */
  constructor(clue: Clue, options: SearchOptions = {}) {
    const known = CLUE(clue, 'clue');
    const settings = checkOptions(options, '');
    settings.up ??= settings.agent?.up;
    const { reach, verticalReach, up, snap, agent } = settings;
    const areHeightsGuessed = !snap && verticalReach === undefined;
    const progress = { places: placesFor(known, settings), visited: 0, areHeightsGuessed, hasReachedClue: false };
    const isOver = ({ places, visited }: ValueOf<typeof PROGRESS>): boolean => visited >= places.length;
    this.#errand = new Errand('soloSearch', PROGRESS, progress, { reach, verticalReach, up }, agent, isOver);
  }

  /** The agent that it was given, if any. */
  get agent(): Agent | undefined {
    return this.#errand.agent;
  }

  /** The places still to visit, the next one first, as a new list. */
  get places(): Vector[] {
    return this.#errand.progress.places.slice(this.visited).map(copy);
  }

  /** How many places are done. While it is 0, the searcher is on its way to the last known one. */
  get visited(): number {
    return this.#errand.progress.visited;
  }

  /** Where someone at `position` should go now, or `undefined` once it is time to give up. */
  goal(position: Vector): Vector | undefined {
    const here = vector(position, 'position');
    const errand = this.#errand;
    for (;;) {
      const { places, visited, areHeightsGuessed, hasReachedClue } = errand.progress;
      const place = places[visited];
      if (!place) return undefined;
      errand.touch();
      // Ground that can be walked rises or falls by at most a metre in each metre.
      const doubt = areHeightsGuessed && hasReachedClue ? errand.plan.distance(places[0], place) : 0;
      if (!errand.plan.isAt(here, place, doubt)) return copy(place);
      errand.change({ visited: visited + 1, hasReachedClue: hasReachedClue || visited === 0 });
    }
  }

  /** Gives up on the current place. */
  skip(): void {
    const { places, visited } = this.#errand.progress;
    if (visited < places.length) this.#errand.change({ visited: visited + 1 });
  }

  /** Takes it out of its agent's world. */
  dispose(): void {
    this.#errand.dispose();
  }
}
