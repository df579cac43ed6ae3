import { copy, ZERO } from '../../math/directions.js';
import { Random } from '../../math/random.js';
import { distance, type Vector } from '../../math/vector.js';
import type { Tolls } from '../../navigation/floor/doors.js';
import type { FloorGraph } from '../../navigation/floor/graph.js';
import { raised } from '../../navigation/floor/plane.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { noticeTimeOf, PointBatch, rangeOf, sightRangeOf } from '../sight.js';
import { census } from './census.js';
import { tollsOfTarget } from './doorways.js';
import { type Escape, rouse, scatter, shelterIn } from './escape.js';
import type { SearchSettings } from './fields.js';
import { HIDER, habitAt, LURKERS } from './habits.js';
import { suspectsAround } from './hiding.js';
import { HABIT, INTEGERS, PARTICLES, Particles } from './particles.js';
import type { BeliefFacts, Trail } from './state.js';

/** The share of new particles that are put where nobody has looked yet, in case every habit is wrong. */
const DOUBT = 0.1;
/** The share of copies that change their habit. */
const MUTATION = 0.15;
/** Once less than this is left of the chance, the search only sweeps what it has not seen. */
const NEGLIGIBLE = 1e-4;
/** The share of fugitives that freeze nearby, where it is pitch dark. */
const LURKING = 0.7;
/** Metres. With a shorter range than this, someone at the far side of a place is missed too often. */
const SHORT_SIGHT = 5;
const MOST_REGIONS = 1500;
const MOST_PLACES_SURVEYED = 1200;

// All searches share these, since no beat keeps anything in them for the next.
const batch = new PointBatch();
const asked: number[] = [];
/** By entry of the census: the chance that someone there goes unnoticed in this beat. */
const missed = new Float64Array(PARTICLES);

/** Where the target can be by now: a particle filter on the floor, and a note of which places have been seen. */
export class Belief {
  readonly particles = new Particles();
  readonly random: Random;
  /** A bit for each place. */
  seen: Int32Array;
  facts: BeliefFacts = { origin: 0, reach: 0, remaining: 1, trail: undefined, headStart: undefined, suspects: [] };
  #tolls: { common: Tolls; trail: Trail | undefined; own: Tolls } | undefined;

  constructor(
    readonly world: World,
    readonly graph: FloorGraph,
    readonly settings: SearchSettings,
  ) {
    this.random = new Random(settings.seed);
    this.seen = new Int32Array((graph.placeCount + 31) >> 5);
  }

  /** The facts keep one shape, as a searcher does. */
  #change(changes: Partial<BeliefFacts>): void {
    const { origin, reach, remaining, trail, headStart, suspects } = this.facts;
    this.facts = Object.assign({ origin, reach, remaining, trail, headStart, suspects }, changes);
  }

  isSeen(place: number): boolean {
    return (this.seen[place >> 5] & (1 << place)) !== 0;
  }

  markSeen(place: number): void {
    this.seen[place >> 5] |= 1 << place;
  }

  /** Those of the doors as the target meets them. */
  get tolls(): Tolls {
    const { doors } = this.graph;
    const { trail } = this.facts;
    const common = doors.tolls(false);
    if (this.#tolls?.common !== common || this.#tolls.trail !== trail)
      this.#tolls = { common, trail, own: tollsOfTarget(doors, trail) };
    return this.#tolls.own;
  }

  #escape(searchers: readonly number[]): Escape {
    const { graph, particles, random, tolls } = this;
    return { lattice: graph.lattice, particles, random, searchers, tolls, targetSpeed: this.settings.targetSpeed };
  }

  /** Starts afresh from a clue that is `age` seconds old. All the fugitives stand there until `setOff`. */
  reset(place: number, velocity: Vector, team: string | undefined, age: number): void {
    const { graph, particles } = this;
    const trail = { position: graph.pointOf(place), velocity: copy(velocity), team };
    this.seen.fill(0);
    this.facts = { origin: place, reach: 0, remaining: 1, trail, headStart: age, suspects: [] };
    particles.count = 0;
    for (let i = 0; i < PARTICLES; i++) particles.add(place, habitAt(i / PARTICLES), 0);
  }

  /** `gloom` is the share of the searchers' range that darkness takes at the clue. */
  setOff(searchers: readonly number[], gloom: number): void {
    const { particles, random } = this;
    const lurking = LURKING * gloom * gloom;
    for (let particle = 0; particle < particles.count && lurking > 0; particle++)
      if (random.next() < lurking) particles.integers[INTEGERS * particle + HABIT] = LURKERS[particle % LURKERS.length];
    const { origin, trail, headStart = 0 } = this.facts;
    const suspects = suspectsAround(this.graph, this.settings.hidingSpots, origin, this.tolls);
    this.#change({ headStart: undefined, suspects });
    scatter(this.#escape(searchers), origin, trail?.velocity ?? ZERO);
    this.advance(headStart);
  }

  advance(seconds: number): void {
    const { graph, tolls } = this;
    const { regions } = graph;
    const isBarred = (from: number, to: number): boolean => regions.isBarred(from, to, tolls);
    this.particles.advance(seconds, graph.points, tolls.includes(Infinity) ? isBarred : undefined);
    this.#change({ reach: this.facts.reach + seconds * this.settings.targetSpeed });
  }

  rouse(searchers: readonly number[]): void {
    // A door that it slipped through at the clue is not taken to be its own to use ever after.
    rouse({ ...this.#escape(searchers), tolls: this.graph.doors.tollsFor(this.facts.trail?.team) });
  }

  #ask(points: Float64Array, place: number, eye: Vector, range: number): boolean {
    const x = points[3 * place];
    const z = points[3 * place + 2];
    if ((x - eye.x) * (x - eye.x) + (z - eye.z) * (z - eye.z) > range * range) return false;
    batch.add(x, points[3 * place + 1] + this.settings.height, z);
    return true;
  }

  /** Tells whether a place whose middle an agent sees is in its range as a whole. */
  #wholly(agent: Agent): (place: number) => boolean {
    const { world, graph } = this;
    if (world.lights.ambient >= 1) return () => true;
    const { eye } = agent;
    const rangeAt = rangeOf(world, agent);
    return (place) => {
      const point = raised(graph.pointOf(place), this.settings.height);
      const range = rangeAt(point);
      return (
        range >= SHORT_SIGHT ||
        distance(eye, point) <= range - Math.min(range / 4, graph.parts.shape.layout.spacing / 2)
      );
    };
  }

  sees(agent: Agent, place: number): boolean {
    const isSeen =
      this.#ask(this.graph.points, place, agent.eye, sightRangeOf(agent)) && batch.seenBy(this.world, agent)[0] === 1;
    return isSeen && this.#wholly(agent)(place);
  }

  /** Drops the particles that the agents see. One who is slow to notice drops them by degrees, so its gaze lingers. */
  ruleOut(agents: readonly Agent[], seconds: number): void {
    const { particles, random } = this;
    const { points, counts, entryOf, near } = census;
    const before = particles.count;
    census.take(particles, this.graph.points);
    missed.fill(1, 0, census.size);
    for (const agent of agents) {
      const { eye } = agent;
      const count = census.listNear(eye.x, eye.z, sightRangeOf(agent));
      for (let i = 0; i < count; i++) {
        const at = 3 * near[i];
        batch.add(points[at], points[at + 1] + this.settings.height, points[at + 2]);
      }
      const isSeen = batch.seenBy(this.world, agent);
      const missedShare = noticeTimeOf(agent) / (noticeTimeOf(agent) + seconds);
      const isWhole = this.#wholly(agent);
      for (let i = 0; i < count; i++) {
        if (!isSeen[i] || !isWhole(census.places[near[i]])) continue;
        this.markSeen(census.places[near[i]]);
        missed[near[i]] *= missedShare;
      }
    }
    for (let particle = before - 1; particle >= 0; particle--) {
      const chance = missed[entryOf[particle]];
      if (chance === 1 || (chance > 0 && random.next() < chance)) continue;
      counts[entryOf[particle]]--;
      particles.remove(particle);
    }
    if (particles.count < before) this.#change({ remaining: (this.facts.remaining * particles.count) / before });
  }

  /** Notes the places that an agent sees, whether or not a particle is there. */
  survey(agent: Agent, place: number): void {
    const { regions, points } = this.graph;
    const { flood, regionOf, places } = regions;
    const { eye } = agent;
    const range = sightRangeOf(agent);
    let count = 0;
    flood.start([regionOf[place]]);
    while (count < MOST_PLACES_SURVEYED && flood.size < MOST_REGIONS / 4) {
      const region = flood.next(range + 2);
      if (region < 0) break;
      for (const other of places[region])
        if (!this.isSeen(other) && this.#ask(points, other, eye, range)) asked[count++] = other;
    }
    const isSeen = batch.seenBy(this.world, agent);
    const isWhole = this.#wholly(agent);
    for (let i = 0; i < count; i++) if (isSeen[i] && isWhole(asked[i])) this.markSeen(asked[i]);
  }

  strikeOff(spot: number): void {
    this.#change({ suspects: this.facts.suspects.filter((suspect) => suspect.spot !== spot) });
  }

  /** Gives up on a region that a searcher has reached and still cannot see all of. This rules nothing out. */
  abandon(region: number): void {
    const { particles } = this;
    const { regionOf, places } = this.graph.regions;
    for (const place of places[region]) this.markSeen(place);
    for (let particle = particles.count - 1; particle >= 0; particle--) {
      if (regionOf[particles.placeOf(particle)] === region) particles.remove(particle);
    }
  }

  /** The regions near the origin that have a place not yet seen, and that `canReach` allows. */
  #unseenRegions(metres: number, canReach: (place: number) => boolean): number[] {
    const { flood, regionOf, places, hub } = this.graph.regions;
    const isWanted = (region: number): boolean =>
      places[region].some((place) => !this.isSeen(place)) && canReach(hub[region]);
    const found = [];
    flood.start([regionOf[this.facts.origin]], { tolls: this.tolls }).spread(metres, MOST_REGIONS);
    for (let i = 0; i < flood.size; i++) if (isWanted(flood.order[i])) found.push(flood.order[i]);
    while (found.length === 0) {
      const region = flood.next(metres);
      if (region < 0) break;
      if (!isWanted(region)) continue;
      found.push(region);
      this.#change({ origin: hub[region] });
    }
    return found;
  }

  /** Whether any fugitive is at a place that passes a test. */
  isAnyAt(test: (place: number) => boolean): boolean {
    const { particles } = this;
    for (let particle = 0; particle < particles.count; particle++) if (test(particles.placeOf(particle))) return true;
    return false;
  }

  /** Replaces the particles that were ruled out. Returns whether anywhere that `canReach` allows is left to look. */
  resample(canReach: (place: number) => boolean): boolean {
    const { graph, particles, random } = this;
    const isSweeping = this.facts.remaining < NEGLIGIBLE || !this.isAnyAt(canReach);
    if (!isSweeping && particles.count === PARTICLES) return true;

    let unseen = this.#unseenRegions(this.facts.reach, canReach);
    if (isSweeping) {
      if (unseen.length === 0) unseen = this.#unseenRegions(Infinity, canReach);
      if (unseen.length === 0) return false;
      particles.count = 0;
    }
    const survivors = particles.count;
    while (particles.count < PARTICLES) {
      if (unseen.length > 0 && (isSweeping || random.next() < DOUBT)) {
        const region = unseen[random.index(unseen.length)];
        const shelter = shelterIn(graph.lattice, region, random);
        const place = this.isSeen(shelter)
          ? graph.regions.places[region].find((other) => !this.isSeen(other))
          : shelter;
        particles.add(place ?? shelter, HIDER, random.between(30, 300));
      } else {
        particles.copy(random.index(survivors), particles.count);
        if (random.next() < MUTATION) particles.integers[INTEGERS * particles.count + HABIT] = habitAt(random.next());
        particles.count++;
      }
    }
    return true;
  }
}
