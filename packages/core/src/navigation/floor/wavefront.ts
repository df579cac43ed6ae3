// Shortest ways from one point to many, by A* over the lines between corners. Each end takes up the search where the
// last one left it. What is kept only saves time: every tie is broken by place, and never by what was met first.

import { resized, roomFor } from '../../math/arrays.js';
import { hypot } from '../../math/scalar.js';
import { beeline, CLEAR, exitsOfBeeline } from './beeline.js';
import type { Tolls } from './doors.js';
import type { Erosion } from './erosion.js';
import { Heap } from './heap.js';
import { extended, type Leg, legOf, legThrough, NO_TRAIL, type Trail, trailOf } from './legs.js';
import type { Footing } from './mesh.js';
import { findRoute, reversed } from './route.js';
import { type Approach, LINE_SIZE, SiteGraph } from './site-graph.js';
import type { Space } from './space.js';

/** Metres that each bend counts, so that of two ways that are equally long the straighter wins. */
const BEND = 1e-9;
/** Radians by which a way may bend away from a corner, and still count as tight round it. */
const SLACK = 1e-3;
/** Metres by which a site may seem to be of no use, and still be followed in case that is rounding. */
const DOUBT = 1e-5;
const SOURCE = -1;

// A site is open until its lines are followed, and leaves the fringe some time after that.
const OFF_FRINGE = 0;
const OPEN = 1;
const FOLLOWED = 2;

/** A point's approaches in one era of a graph, as of so many onlookers. */
interface Known {
  graph: SiteGraph;
  era: number;
  count: number;
  approaches: Approach[];
}

/** An end of many ways. It holds until the floor or a door changes. */
export class Terminal {
  readonly #known: Known[] = [];

  /** An end that is within a floor's margin is at `outer`, and `footing` is where it enters the lane. */
  constructor(
    readonly footing: Footing,
    readonly outer?: Footing,
  ) {}

  /** From the sites that have been looked from so far. */
  approachesIn(graph: SiteGraph, tolls: Tolls): Approach[] {
    let at = 0;
    while (at < this.#known.length && this.#known[at].graph !== graph) at++;
    if (at === this.#known.length || this.#known[at].era !== graph.era)
      this.#known[at] = { graph, era: graph.era, count: 0, approaches: [] };
    const known = this.#known[at];
    const count = graph.onlookers.lengths[this.footing.polygon];
    if (known.count < count) graph.addApproaches(known.approaches, this.footing, known.count, tolls);
    known.count = count;
    return known.approaches;
  }
}

export class Wavefront {
  readonly graph: SiteGraph;
  /** By site: the metres to it in this run, or `Infinity`. */
  #metres = new Float64Array(0);
  /** By site: the one before it, and the line from there, or else the source's approach. */
  #before = new Int32Array(0);
  #via = new Int32Array(0);
  #states = new Uint8Array(0);
  /** By site: the metres from it to the end in hand, if it sees that, or `Infinity`. */
  #rest = new Float64Array(0);
  readonly #trails: (Trail | undefined)[] = [];
  /** The sites of the way in hand that have no trail yet. */
  readonly #unknown: number[] = [];
  /** The sites that this run has reached, and those of them that may be open. */
  #reached = new Int32Array(0);
  #reachedCount = 0;
  #fringe = new Int32Array(0);
  #fringeCount = 0;
  /** The open sites that may lead to a better way to the end in hand. */
  readonly #heap = new Heap();
  /** The x and z of that end, and the metres that a way to it must beat. */
  readonly #aim = new Float64Array(3);
  #source: Terminal | undefined;
  #approaches: Approach[] = [];
  #tolls: Tolls = [];
  #era = 0;
  /** The metres within which this run finds every way. */
  #bound = 0;

  /** For ways of up to `radius` metres. A lane comes with the whole floor. */
  constructor(
    space: Space,
    radius: number,
    private readonly whole = space,
  ) {
    this.graph = new SiteGraph(space, radius);
  }

  /** The shortest way, if it is within `limit` metres, seen from above and with its tolls. None of them may bar a door. */
  wayBetween(from: Terminal, to: Terminal, tolls: Tolls, limit: number): Trail | undefined {
    const { graph } = this;
    graph.refresh();
    const direct = graph.sightlines.between(from.footing, to.footing);
    const straight = direct ? direct.metres + graph.tollOn(direct, tolls) : Infinity;
    if (!direct || straight > direct.metres) {
      if (from !== this.#source || tolls !== this.#tolls || graph.era !== this.#era || limit > this.#bound)
        this.#start(from, tolls, limit);
      const last = this.#reach(to, Math.min(limit, straight - BEND));
      if (last) return this.#wayBy(last, to);
    }
    if (!direct || straight > limit) return undefined;
    const leg =
      from.outer || to.outer
        ? this.#join(from.outer ?? this.#inWhole(from.footing), to.outer ?? this.#inWhole(to.footing), tolls)
        : legThrough(graph.space, direct, from.footing, to.footing);
    return leg && trailOf(leg);
  }

  #inWhole({ x, y, z, polygon }: Footing): Footing {
    return { x, y, z, polygon: (this.graph.space.erosion as Erosion).parentOf[polygon] };
  }

  #join(from: Footing, to: Footing, tolls: Tolls): Leg | undefined {
    const { whole } = this;
    if (beeline(whole.mesh, to, from) === CLEAR) {
      const leg = legThrough(whole, { polygon: to.polygon, exits: exitsOfBeeline() }, from, to);
      if (leg.muffling === 0) return leg;
    }
    const route = findRoute(whole, from, to, tolls);
    return route && legOf(reversed(route), whole.doors);
  }

  #start(source: Terminal, tolls: Tolls, bound: number): void {
    this.#source = source;
    this.#tolls = tolls;
    this.#era = this.graph.era;
    this.#bound = bound;
    for (let i = 0; i < this.#reachedCount; i++) {
      const site = this.#reached[i];
      this.#metres[site] = Infinity;
      this.#states[site] = OFF_FRINGE;
    }
    this.#reachedCount = 0;
    this.#fringeCount = 0;
    this.#approaches = this.graph.approachesTo(source.footing, bound, tolls);
    this.#makeRoom();
    for (let i = 0; i < this.#approaches.length; i++) {
      const { site, metres } = this.#approaches[i];
      if (metres + BEND >= this.#metres[site]) continue;
      this.#arrive(site, SOURCE, i);
      this.#metres[site] = metres + BEND;
    }
  }

  #makeRoom(): void {
    const { length } = this.#metres;
    const count = this.graph.sites.footings.length;
    if (count <= length) return;
    const room = roomFor(count);
    this.#metres = resized(this.#metres, room).fill(Infinity, length);
    this.#rest = resized(this.#rest, room).fill(Infinity, length);
    this.#before = resized(this.#before, room);
    this.#via = resized(this.#via, room);
    this.#states = resized(this.#states, room);
    this.#reached = resized(this.#reached, room);
    this.#fringe = resized(this.#fringe, room);
    while (this.#trails.length < room) this.#trails.push(undefined);
  }

  /** Comes before the site's metres are set. */
  #arrive(site: number, from: number, via: number): void {
    if (this.#metres[site] === Infinity) this.#reached[this.#reachedCount++] = site;
    if (this.#states[site] === OFF_FRINGE) this.#fringe[this.#fringeCount++] = site;
    this.#states[site] = OPEN;
    this.#before[site] = from;
    this.#via[site] = via;
    this.#trails[site] = undefined;
  }

  /** Queues each open site, unless even a straight way on from it would be too long. */
  #offerFringe(): void {
    const { x, z } = this.graph.sites;
    const fringe = this.#fringe;
    const states = this.#states;
    const metres = this.#metres;
    const aimX = this.#aim[0];
    const aimZ = this.#aim[1];
    const most = this.#aim[2] + DOUBT;
    let count = this.#fringeCount;
    for (let i = count - 1; i >= 0; i--) {
      const site = fringe[i];
      if (states[site] === OPEN) {
        const least = metres[site] + hypot(x[site] - aimX, z[site] - aimZ);
        if (least <= most) this.#heap.push(site, least);
      } else {
        states[site] = OFF_FRINGE;
        fringe[i] = fringe[--count];
      }
    }
    this.#fringeCount = count;
  }

  /** Notes in `#aim` how long the way by it is. */
  #bestOf(approaches: readonly Approach[], limit: number): Approach | undefined {
    let best: Approach | undefined;
    let least = limit;
    for (let i = 0; i < approaches.length; i++) {
      const { site } = approaches[i];
      const metres = this.#metres[site] + approaches[i].metres;
      if (metres > least || metres === Infinity) continue;
      if (metres === least && best && !this.graph.sites.isBefore(site, best.site)) continue;
      best = approaches[i];
      least = metres;
    }
    this.#aim[2] = least;
    return best;
  }

  /** Spreads until the best approach to a point is known. */
  #reach(to: Terminal, limit: number): Approach | undefined {
    const { graph } = this;
    const heap = this.#heap;
    const aim = this.#aim;
    const approaches = to.approachesIn(graph, this.#tolls);
    const best = this.#bestOf(approaches, limit);
    aim[0] = to.footing.x;
    aim[1] = to.footing.z;
    heap.size = 0;
    this.#offerFringe();
    if (heap.size === 0) return best;
    for (let noted = 0; heap.size > 0 && heap.leastKey <= aim[2] + DOUBT; ) {
      const site = heap.pop();
      if (this.#states[site] !== OPEN) continue;
      const { numbers } = graph.lookoutOf(site);
      this.#makeRoom();
      for (to.approachesIn(graph, this.#tolls); noted < approaches.length; noted++)
        this.#rest[approaches[noted].site] = approaches[noted].metres;
      aim[2] = Math.min(aim[2], this.#metres[site] + this.#rest[site]);
      this.#goOnFrom(site, numbers);
    }
    for (let i = 0; i < approaches.length; i++) this.#rest[approaches[i].site] = Infinity;
    return this.#bestOf(approaches, limit);
  }

  /** Follows the lines that bend round a site's wall. By any other, a way could be cut short. */
  #goOnFrom(from: number, numbers: readonly number[]): void {
    const { graph } = this;
    const { sites } = graph;
    const known = this.#metres;
    const before = this.#before[from];
    this.#states[from] = FOLLOWED;
    let dx: number;
    let dz: number;
    if (before === SOURCE) {
      const { x, z } = (this.#source as Terminal).footing;
      const scale = 1 / Math.max(1, this.#approaches[this.#via[from]].metres);
      dx = (sites.x[from] - x) * scale;
      dz = (sites.z[from] - z) * scale;
    } else {
      const at = 2 + LINE_SIZE * this.#via[from];
      const earlier = graph.lookoutOf(before).numbers;
      dx = earlier[at + 2];
      dz = earlier[at + 3];
    }
    const inX = numbers[0];
    const inZ = numbers[1];
    const side = dx * inZ - dz * inX;
    const spent = known[from] + BEND;
    const bound = this.#bound;
    const aim = this.#aim;
    for (let line = 0, at = 2; at < numbers.length; line++, at += LINE_SIZE) {
      const onX = numbers[at + 2];
      const onZ = numbers[at + 3];
      if (side * (dx * onZ - dz * onX) < -SLACK || side * (onX * inZ - onZ * inX) < -SLACK) continue;
      let metres = spent + numbers[at + 1];
      if (metres > bound) continue;
      if (numbers[at + 4]) metres += graph.tollOn(graph.lookoutOf(from).lines[line], this.#tolls);
      const site = numbers[at] | 0;
      if (metres > known[site] || (metres === known[site] && !sites.isBefore(from, this.#before[site]))) continue;
      this.#arrive(site, from, line);
      known[site] = metres;
      const least = metres + hypot(sites.x[site] - aim[0], sites.z[site] - aim[1]);
      if (least <= aim[2] + DOUBT) this.#heap.push(site, least);
    }
  }

  /** An end within the margin is joined straight to the nearest turn, and not to where it enters the lane. */
  #legOf({ footing, outer }: Terminal, approach: Approach, isStart: boolean): Leg | undefined {
    if (approach.leg) return approach.leg;
    if (outer) {
      const turn = this.#inWhole(this.graph.sites.footings[approach.site]);
      approach.leg = this.#join(isStart ? outer : turn, isStart ? turn : outer, this.#tolls);
    } else approach.leg = this.graph.legOf(footing, approach, isStart);
    return approach.leg;
  }

  #wayBy(last: Approach, to: Terminal): Trail | undefined {
    const trail = this.#trails[last.site] ?? this.#trailTo(last.site);
    const leg = this.#legOf(to, last, false);
    return trail && leg && extended(trail, leg, leg.muffling);
  }

  #trailTo(end: number): Trail | undefined {
    const { graph } = this;
    const sites = this.#unknown;
    let count = 0;
    let known = end;
    for (; known !== SOURCE && !this.#trails[known]; known = this.#before[known]) sites[count++] = known;
    let trail = known === SOURCE ? NO_TRAIL : (this.#trails[known] as Trail);
    for (let i = count - 1; i >= 0; i--) {
      const site = sites[i];
      const before = this.#before[site];
      const via = this.#via[site];
      const leg =
        before === SOURCE
          ? this.#legOf(this.#source as Terminal, this.#approaches[via], true)
          : graph.legAlong(before, via);
      if (!leg) return undefined;
      const muffling = before === SOURCE ? leg.muffling : graph.tollOn(graph.lookoutOf(before).lines[via], this.#tolls);
      trail = extended(trail, leg, muffling, graph.lookoutOf(site).turn);
      this.#trails[site] = trail;
    }
    return trail;
  }
}
