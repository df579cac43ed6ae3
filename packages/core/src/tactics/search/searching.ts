import type { Store } from '../../fields/store.js';
import { distance, type Vector } from '../../math/vector.js';
import type { Tolls } from '../../navigation/floor/doors.js';
import { Footholds } from '../../navigation/floor/footholds.js';
import type { FloorGraph } from '../../navigation/floor/graph.js';
import { flatDistance, pointAt, raised } from '../../navigation/floor/plane.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { gloomAt } from '../sight.js';
import { ARRIVED, AT_HAND, isAtDoor, isWithinWalk } from './arriving.js';
import { Belief } from './belief.js';
import { doorsBy } from './doorways.js';
import type { SearchOrder, SearchSettings } from './fields.js';
import { Gaze } from './gaze.js';
import { orderOf } from './orders.js';
import { beatsPerTurn } from './pacing.js';
import { INTEGERS, NUMBERS } from './particles.js';
import { inklingOf } from './peering.js';
import { Planner } from './plan.js';
import { clueCheckedAfter, isAnyStaring } from './staring.js';
import {
  changedFacts,
  changedSearcher,
  movedTo,
  SEARCH_MOMENT,
  type Searcher,
  type SearchFacts,
  type SearchMoment,
} from './state.js';
import type { SearchView } from './view.js';

/** Seconds between beats. Updates that come faster are gathered up. */
const BEAT = 0.1;
/** Beats between the rarer jobs. They fall on different beats, so that no update does them all. */
const ROUSE_EVERY = 4;
const RESAMPLE_EVERY = 16;
/** Seconds for which a plan is kept: as a rule, and at the least. */
const PLAN_LIFE = 1;
const LEAST_PLAN_LIFE = 0.3;
/** It has stopped once it has moved less than so many metres in so many seconds. */
const STANDING_STILL = 0.5;
const PATIENCE = 1.2;
/** Regions round a clue in which a searcher is looked for, to send there. */
const MOST_TO_SCOUT = 1000;
/** Seconds for which a searcher stays at a hiding spot that it has opened. */
const OPENING_TIME = 1;
/** Seconds after the clue for which a locked door is watched, before the rest of the level is swept. */
const VIGIL = 30;

/** Beats keep to the clue's clock, so that one long frame does not bring all searches into step. */
const beatsBy = (elapsed: number, phase: number): number => Math.floor(elapsed / BEAT + phase + 1e-6);

/** Spreads the ids of a level's agents evenly from 0 to 1, whatever their stride. */
const spread = (id: number, irrational: number): number => ((id - 1) * irrational) % 1;

/** The workings of a `GroupSearch`, which trust their arguments. */
export class Searching implements SearchView {
  readonly belief: Belief;
  readonly #planner: Planner;
  readonly gaze: Gaze;
  facts: SearchFacts = {
    status: 'stopped',
    cluePlace: -1,
    clueTime: 0,
    clueChecked: 0,
    elapsed: 0,
    unspent: 0,
    beats: 0,
    phase: 0,
    sitsOut: undefined,
    searchers: [],
  };
  /** The last moment captured. Between beats the arrays do not change, and are shared with it. */
  #kept: SearchMoment | undefined;
  points: Float64Array;
  readonly footholds = new Footholds();

  constructor(
    readonly world: World,
    readonly graph: FloorGraph,
    readonly settings: SearchSettings,
    stored: Store,
  ) {
    this.points = graph.points;
    this.belief = new Belief(world, graph, settings);
    this.#planner = new Planner(world, this.belief);
    this.gaze = new Gaze(world, this.belief);
    stored.adopt<'moment', SearchMoment>('search', SEARCH_MOMENT, this, 'moment');
  }

  /** Moves to the floor's new places, if it has changed shape. Call it before a place's number is given to the floor. */
  followFloor(): void {
    if (this.points !== this.graph.points) this.moment = movedTo(this.graph.lattice, this.moment);
  }

  /** Where a place lay when the floor was last followed. Between beats this spares laying the places again. */
  pointOf(place: number): Vector {
    return pointAt(this.points, place);
  }

  /** The floor's present place for one of its own. */
  placeNowOf(place: number): number {
    const { lattice } = this.graph;
    return lattice.points === this.points ? place : lattice.placeFor(this.pointOf(place));
  }

  /** Whether its orders depend on which links between places a door bars. */
  get #isAboutDoors(): boolean {
    const { status, searchers } = this.facts;
    return status === 'unreachable' || searchers.some(({ plan }) => plan?.doorstep !== undefined);
  }

  #change(changes: Partial<SearchFacts>): void {
    this.facts = changedFacts(this.facts, changes);
  }

  #changeEach(change: (searcher: Searcher, agent: Agent) => Partial<Searcher> | undefined): void {
    const searchers = [];
    for (const searcher of this.facts.searchers) {
      const agent = this.world.get(searcher.id);
      if (!agent) continue;
      const changes = change(searcher, agent);
      searchers.push(changes ? changedSearcher(searcher, changes) : searcher);
    }
    this.#change({ searchers });
  }

  #standing(agent: Agent): Pick<Searcher, 'place' | 'eyeHeight'> {
    const spot = this.graph.locate(agent.position);
    return spot ? { place: spot.place, eyeHeight: agent.eye.y - spot.footing.y } : { place: -1, eyeHeight: 0 };
  }

  get #places(): number[] {
    return this.facts.searchers.map(({ place }) => place).filter((place) => place >= 0);
  }

  #tollsOf({ id }: { id: number }): Tolls {
    return this.graph.doors.tollsFor(this.world.get(id)?.team);
  }

  /** Tells whether any searcher can walk to a place, through the doors that it may open or else by `tolls`. */
  #reach(tolls?: Tolls): (place: number) => boolean {
    const { regions } = this.graph;
    const starts = this.facts.searchers
      .filter(({ place }) => place >= 0)
      .map((searcher) => ({ from: searcher.place, own: tolls ?? this.#tollsOf(searcher) }));
    return (place) => starts.length === 0 || starts.some(({ from, own }) => regions.areJoined(from, place, own));
  }

  /** Whether a searcher can get to a place, or to a door that shuts it off. */
  canApproach(place: number): boolean {
    this.followFloor();
    return this.#reach(this.graph.doors.noTolls)(place);
  }

  get isOver(): boolean {
    return this.facts.status !== 'searching' && this.facts.status !== 'unreachable';
  }

  get isUnderWay(): boolean {
    if (this.isOver) return false;
    for (const { id } of this.facts.searchers) if (this.world.get(id)) return true;
    return false;
  }

  #indexOf({ id }: Agent): number {
    const { searchers } = this.facts;
    for (let i = 0; i < searchers.length; i++) if (searchers[i].id === id) return i;
    return -1;
  }

  has(agent: Agent): boolean {
    return this.#indexOf(agent) >= 0;
  }

  join(agent: Agent): void {
    if (this.has(agent)) return;
    this.followFloor();
    const { place, eyeHeight } = this.#standing(agent);
    const searcher = {
      id: agent.id,
      place,
      eyeHeight,
      plan: undefined,
      plannedAt: 0,
      stoodAt: agent.position,
      stoodSince: this.facts.elapsed,
      glance: undefined,
      inkling: undefined,
      opening: undefined,
    };
    this.#change({ searchers: [...this.facts.searchers.filter(({ id }) => this.world.get(id)), searcher] });
  }

  leave(agent: Agent): boolean {
    const { searchers } = this.facts;
    this.#change({ searchers: searchers.filter(({ id }) => id !== agent.id) });
    return this.facts.searchers.length < searchers.length;
  }

  stop(): void {
    this.#change({ status: 'stopped' });
  }

  /** Cheap, since many may begin in one frame. The work is left to the first beat, or to `setOff`. */
  begin(place: number, velocity: Vector, clueTime: number, team = this.settings.targetTeam): void {
    this.followFloor();
    this.#kept = undefined;
    this.#changeEach((_, agent) => ({
      ...this.#standing(agent),
      plan: undefined,
      plannedAt: 0,
      stoodSince: 0,
      glance: undefined,
      opening: undefined,
    }));
    const id = this.facts.searchers[0]?.id ?? 1;
    const turn = { phase: spread(id, 0.6180339887), beats: Math.floor(RESAMPLE_EVERY * spread(id, Math.SQRT2)) };
    this.#change({ status: 'searching', cluePlace: place, clueTime, clueChecked: 0, elapsed: 0, unspent: 0, ...turn });
    // Setting off is the costliest beat, so searches that begin together wait for their turns from the first.
    this.#change({ sitsOut: Math.floor(beatsPerTurn(this.world) * spread(id, Math.E)) || undefined });
    this.belief.reset(place, velocity, team, this.world.time - clueTime);
    // Whether there is anything to search for must be known at once.
    if (!this.#reach()(place)) this.setOff();
  }

  /** Sends the imagined fugitives off from the clue, unless they have gone. */
  setOff(): void {
    if (this.belief.facts.headStart === undefined) return;
    const agents = this.facts.searchers.flatMap(({ id }) => this.world.get(id) ?? []);
    const gloom = agents.map((agent) => gloomAt(this.world, agent, this.cluePoint));
    this.belief.setOff(this.#places, gloom.length > 0 ? Math.min(...gloom) : 0);
    this.#resample();
  }

  update(seconds: number): void {
    if (this.isOver) return;
    const { phase, searchers } = this.facts;
    const elapsed = this.facts.elapsed + seconds;
    const unspent = this.facts.unspent + seconds;
    const passed = this.#take(beatsBy(elapsed, phase) - beatsBy(this.facts.elapsed, phase));
    if (passed > 0 || this.#isAboutDoors) this.followFloor();
    if (this.isOver) return;
    // Setting off costs as much as a beat, so it takes the place of the first, unless a whole beat has gone by.
    const isSettingOff = passed > 0 && this.belief.facts.headStart !== undefined && seconds < BEAT - 1e-9;
    this.#change({ elapsed, unspent: passed > 0 && !isSettingOff ? 0 : unspent });
    if (searchers.some(({ opening }) => opening))
      this.#changeEach(({ opening }) => ({
        opening: opening && elapsed - opening.since < OPENING_TIME ? { ...opening, isNew: false } : undefined,
      }));
    if (elapsed >= this.settings.giveUpAfter) this.#change({ status: 'timed-out' });
    else if (isSettingOff) this.setOff();
    else if (passed > 0) this.#beat(unspent, passed);
  }

  /** How many of the beats that have come it thinks at. Among many searches it sits some out. */
  #take(beats: number): number {
    if (beats === 0) return 0;
    const { sitsOut = 0 } = this.facts;
    const skips = beats > sitsOut ? beatsPerTurn(this.world) - 1 : sitsOut - beats;
    if (skips !== sitsOut) this.#change({ sitsOut: skips || undefined });
    return Math.max(0, beats - sitsOut);
  }

  #beat(seconds: number, passed: number): void {
    const { belief } = this;
    const beats = this.facts.beats + passed;
    const isDue = (every: number, offset: number): boolean => (beats + offset) % every < passed;
    this.#kept = undefined;
    this.#change({ beats });
    const isFirst = belief.facts.headStart !== undefined;
    this.setOff();
    belief.advance(seconds);
    const agents = this.facts.searchers.flatMap(({ id }) => this.world.get(id) ?? []);
    belief.ruleOut(agents, seconds);
    this.#change({ clueChecked: clueCheckedAfter(this, agents, seconds) });
    this.#changeEach(({ inkling }, agent) => {
      const { place, eyeHeight } = this.#standing(agent);
      return { place, eyeHeight, inkling: inklingOf(this.world, agent, inkling) };
    });
    const isResampling = (!isFirst && isDue(RESAMPLE_EVERY, 2)) || belief.particles.count === 0;
    const isRousing = !isFirst && isDue(ROUSE_EVERY, 0);
    if (isResampling) this.#resample();
    if (isRousing) belief.rouse(this.#places);
    if (!this.#givesOrders) return;
    const plans = Math.min(this.facts.searchers.length, Math.ceil((passed * this.facts.searchers.length) / 10));
    for (let i = 0; i < plans; i++) this.#replanMostDue(isResampling || isRousing ? BEAT : 0);
    if (belief.facts.suspects.length > 0) this.#changeEach((searcher, agent) => this.#open(searcher, agent));
    const { cluePlace, clueChecked } = this.facts;
    this.#changeEach(({ id, plan }, agent) => {
      const atClue = clueChecked < 1 && plan?.goal === cluePlace && this.gaze.glanceAt(agent, this.cluePoint);
      if (atClue) return { glance: atClue };
      // A careless searcher has spells, of a few seconds, of looking only where it walks.
      const isAlert = ((beats + 17 * id) % 50) / 50 < this.settings.thoroughness;
      return { glance: isAlert ? this.gaze.bestGlance(agent) : undefined };
    });
  }

  /** Opens the hiding spot that a searcher has come to, or has come as near to as it can. */
  #open({ plan, opening, stoodSince }: Searcher, agent: Agent): Partial<Searcher> | undefined {
    const spot = plan?.spot;
    if (!plan || spot === undefined || opening) return undefined;
    const { elapsed } = this.facts;
    const goal = this.graph.pointOf(plan.goal);
    const reach = elapsed - stoodSince >= PATIENCE ? ARRIVED : AT_HAND;
    if (!isWithinWalk(this.graph, agent, goal, reach)) return undefined;
    this.belief.strikeOff(spot);
    return { plan: undefined, opening: { spot, since: elapsed, isNew: true } };
  }

  /** With the target behind a locked door there is nowhere to look, and still somewhere to stand. */
  get #givesOrders(): boolean {
    const { status } = this.facts;
    return (
      status === 'searching' || (status === 'unreachable' && this.belief.isAnyAt(this.#reach(this.graph.doors.noTolls)))
    );
  }

  get cluePoint(): Vector {
    return raised(this.pointOf(this.facts.cluePlace), this.settings.height);
  }

  #resample(): void {
    const { belief, graph } = this;
    const { elapsed, cluePlace, searchers } = this.facts;
    const canReach = this.#reach();
    const canApproach = this.#reach(graph.doors.noTolls);
    // A door is watched if the target went through it. One that was sealed in all along is only out of reach.
    const isVigil = elapsed < VIGIL && (canReach(cluePlace) || doorsBy(graph.doors, belief.facts.trail).length > 0);
    this.#kept = undefined;
    const isAnyLeft =
      belief.resample(isVigil ? canApproach : canReach) ||
      belief.facts.suspects.some(({ place }) => canReach(place)) ||
      searchers.some(({ opening, inkling }) => opening || inkling?.roseAt === this.world.time);
    const isShutOff = !isAnyLeft && (!canReach(belief.facts.origin) || belief.resample(canApproach));
    this.#change({ status: isAnyLeft ? 'searching' : isShutOff ? 'unreachable' : 'exhausted' });
  }

  /** Until the clue's own place is checked, the searcher who is nearest on foot goes to look at it. */
  #scout(): Searcher | undefined {
    const { cluePlace, clueChecked, searchers } = this.facts;
    if (clueChecked === 1) return undefined;
    const { flood, regionOf } = this.graph.regions;
    const known = searchers.find(({ plan }) => plan?.goal === cluePlace);
    if (known) return known;
    flood.start([regionOf[cluePlace]], { tolls: this.#tollsOf(searchers[0]) });
    while (flood.size < MOST_TO_SCOUT) {
      const region = flood.next();
      if (region < 0) break;
      const nearest = searchers.find(({ place }) => regionOf[place] === region);
      if (nearest) return nearest;
    }
    return undefined;
  }

  /** A plan that is overdue by less than `grace` seconds waits, so that a busy beat can leave it to the next. */
  #replanMostDue(grace: number): void {
    const { graph, belief } = this;
    const { searchers, elapsed } = this.facts;
    const overdue = searchers.map(({ place, plan, plannedAt, opening }) => {
      if (place < 0 || opening) return -1;
      if (!plan) return Infinity;
      const isThere = !plan.watches && distance(graph.pointOf(place), graph.pointOf(plan.goal)) < ARRIVED;
      return elapsed - plannedAt - (isThere ? LEAST_PLAN_LIFE : PLAN_LIFE) + 1e-9;
    });
    const most = overdue.reduce((a, b) => Math.max(a, b), grace);
    const searcher = searchers[overdue.indexOf(most)];
    if (!searcher) return;
    const { place, eyeHeight, plan: present } = searcher;
    const agent = this.world.get(searcher.id) as Agent;
    const { position } = agent;
    belief.survey(agent, place);
    const hasStopped = flatDistance(position, searcher.stoodAt) < STANDING_STILL;
    const isThere = present && distance(graph.pointOf(place), graph.pointOf(present.goal)) < ARRIVED;
    const stoodSince = hasStopped ? searcher.stoodSince : elapsed;
    if (
      isThere &&
      !present.watches &&
      !isAtDoor(graph, agent, present) &&
      elapsed - stoodSince >= PATIENCE &&
      !isAnyStaring(this)
    ) {
      belief.abandon(graph.regions.regionOf[present.goal]);
      if (present.goal === this.facts.cluePlace) this.#change({ clueChecked: 1 });
    }

    const others = searchers.flatMap((other) => (other !== searcher && other.plan) || []);
    const { searcherSpeed, thoroughness } = this.settings;
    const errand = this.#scout() === searcher ? this.facts.cluePlace : undefined;
    const tolls = this.#tollsOf(agent);
    const mayWatch = elapsed < VIGIL || this.facts.status === 'unreachable';
    const plan = this.#planner.plan({
      agent,
      place,
      tolls,
      eyeHeight,
      present,
      others,
      errand,
      mayWatch,
      searcherSpeed,
      thoroughness,
    });
    this.#changeEach(({ id }) =>
      id === searcher.id
        ? { plan, plannedAt: elapsed, stoodAt: hasStopped ? searcher.stoodAt : position, stoodSince }
        : undefined,
    );
  }

  orderFor(agent: Agent): SearchOrder | undefined {
    if (!this.isOver && this.#isAboutDoors) this.followFloor();
    const index = this.#indexOf(agent);
    return index >= 0 && this.#givesOrders ? orderOf(this, index, agent) : undefined;
  }

  get moment(): SearchMoment {
    const { particles, seen, random } = this.belief;
    const arrays = this.#kept ?? {
      integers: particles.integers.slice(0, INTEGERS * particles.count),
      numbers: particles.numbers.slice(0, NUMBERS * particles.count),
      seen: seen.slice(),
    };
    this.#kept = {
      ...arrays,
      points: this.points,
      facts: this.facts,
      belief: this.belief.facts,
      random: random.state,
    };
    return this.#kept;
  }

  set moment(moment: SearchMoment) {
    const { belief } = this;
    this.points = moment.points;
    this.facts = moment.facts;
    belief.facts = moment.belief;
    belief.random.state = moment.random;
    if (this.#kept?.integers !== moment.integers) {
      belief.particles.count = moment.numbers.length / NUMBERS;
      belief.particles.integers.set(moment.integers);
      belief.particles.numbers.set(moment.numbers);
      if (belief.seen.length !== moment.seen.length) belief.seen = new Int32Array(moment.seen.length);
      belief.seen.set(moment.seen);
    }
    this.#kept = moment;
  }
}
