import { DisjointSets } from '../../math/disjoint-sets.js';
import { hypot } from '../../math/scalar.js';
import { Cells } from './cells.js';
import type { Tolls } from './doors.js';
import { Flood } from './flood.js';
import { gapBetween, type Link, Network, OFF_MESH, ONE_WAY } from './network.js';

/** Metres across a region, unless places are farther apart than half of it. */
const REGION_SIZE = 2;
const NO_PAIRS = new Int32Array(0);

/** A coarse copy of a floor, for plans that range far. A region is the linked places of one square, on one side of any door. */
export class Regions {
  readonly network: Network;
  /** By place. */
  readonly regionOf: Int32Array;
  /** By region: its places, and the most central of them. */
  readonly places: number[][];
  readonly hub: Int32Array;
  /** Scratch for whoever plans: a second is there for comparing two walkers. */
  readonly flood: Flood;
  readonly rivalFlood: Flood;
  /** By region: its room, which is all that is joined to it with no door. */
  readonly #roomOf: Int32Array;
  readonly #doorways: { from: number; to: number; gate: number }[] = [];
  /** The rooms that are joined, for each set of tolls. */
  readonly #joined = new WeakMap<Tolls, DisjointSets>();

  constructor(fine: Network, cells: Cells) {
    const { points } = fine;
    const { regionOf, places } = group(fine, cells);
    this.places = places;
    this.regionOf = regionOf;
    this.hub = Int32Array.from(this.places, (members) => centralOf(points, members));
    const hubPoints = new Float64Array(3 * this.hub.length);
    for (let i = 0; i < hubPoints.length; i++) hubPoints[i] = points[3 * this.hub[Math.floor(i / 3)] + (i % 3)];
    const links: Link[] = [];
    for (const members of places) addExits(fine, regionOf, hubPoints, members, links);
    this.network = new Network(hubPoints, fine.doors, NO_PAIRS, links);
    this.flood = new Flood(this.network);
    this.rivalFlood = new Flood(this.network);
    const rooms = new DisjointSets();
    for (const { from, to, gate, flags } of links) if (!gate && !(flags & ONE_WAY)) rooms.join(from, to);
    const numbers = new Map<number, number>();
    this.#roomOf = this.hub.map((_, region) => {
      const root = rooms.rootOf(region);
      if (root === region) numbers.set(root, numbers.size);
      return numbers.get(root) as number;
    });
    for (const { from, to, gate } of links)
      if (gate && from < to) this.#doorways.push({ from: this.#roomOf[from], to: this.#roomOf[to], gate });
  }

  /** Whether two places lie in neighbouring regions, and every link between those is shut. */
  isBarred(place: number, other: number, tolls = this.network.doors.tolls(false)): boolean {
    const { first, to, gate } = this.network;
    const region = this.regionOf[place];
    let isBarred = false;
    for (let link = first[region]; link < first[region + 1]; link++) {
      if (to[link] !== this.regionOf[other]) continue;
      if (tolls[gate[link]] === 0) return false;
      isBarred = true;
    }
    return isBarred;
  }

  /** Whether one can walk from either place to the other, by no door that `tolls` bar and no one-way link. */
  areJoined(place: number, other: number, tolls = this.network.doors.tolls(false)): boolean {
    const room = this.#roomOf[this.regionOf[place]];
    const otherRoom = this.#roomOf[this.regionOf[other]];
    if (room === otherRoom) return true;
    let sets = this.#joined.get(tolls);
    if (!sets) {
      sets = new DisjointSets();
      for (const { from, to, gate } of this.#doorways) if (tolls[gate] === 0) sets.join(from, to);
      this.#joined.set(tolls, sets);
    }
    return sets.rootOf(room) === sets.rootOf(otherRoom);
  }
}

function group(fine: Network, { originX, originZ, size: spacing }: Cells): Pick<Regions, 'regionOf' | 'places'> {
  const { points, first, to, gate, flags } = fine;
  const places: number[][] = [];
  const squares = new Cells(originX, originZ, spacing * Math.max(2, Math.round(REGION_SIZE / spacing)));
  const squareOf = new Int32Array(fine.count);
  for (let place = 0; place < fine.count; place++) {
    squareOf[place] = squares.column(points[3 * place]) * 0x10000 + squares.row(points[3 * place + 2]);
  }
  const regionOf = new Int32Array(fine.count).fill(-1);
  for (let seed = 0; seed < fine.count; seed++) {
    if (regionOf[seed] >= 0) continue;
    const members = [seed];
    regionOf[seed] = places.push(members) - 1;
    for (const place of members) {
      for (let link = first[place]; link < first[place + 1]; link++) {
        if (regionOf[to[link]] >= 0 || gate[link] || flags[link] || squareOf[to[link]] !== squareOf[seed]) continue;
        regionOf[to[link]] = regionOf[seed];
        members.push(to[link]);
      }
    }
  }
  return { regionOf, places };
}

/** Adds one link to each neighbouring region, for each gate and each kind of link that leads there. */
function addExits(
  fine: Network,
  regionOf: Int32Array,
  hubPoints: Float64Array,
  members: number[],
  links: Link[],
): void {
  const { first, to, gate, flags } = fine;
  const region = regionOf[members[0]];
  const own = links.length;
  for (const place of members) {
    for (let link = first[place]; link < first[place + 1]; link++) {
      const other = regionOf[to[link]];
      let isKnown = other === region;
      for (let i = links.length - 1; i >= own && !isKnown; i--)
        isKnown = links[i].to === other && links[i].gate === gate[link] && links[i].flags === flags[link];
      if (isKnown) continue;
      const metres = Math.max(gapBetween(hubPoints, region, other), flags[link] & OFF_MESH ? fine.metres[link] : 0);
      links.push({ from: region, to: other, metres, gate: gate[link], flags: flags[link] });
    }
  }
}

function centralOf(points: Float64Array, members: number[]): number {
  const middle = { x: 0, y: 0, z: 0 };
  for (const place of members) {
    middle.x += points[3 * place] / members.length;
    middle.y += points[3 * place + 1] / members.length;
    middle.z += points[3 * place + 2] / members.length;
  }
  let central = members[0];
  let least = Infinity;
  for (const place of members) {
    const gap = hypot(
      hypot(points[3 * place] - middle.x, points[3 * place + 2] - middle.z),
      points[3 * place + 1] - middle.y,
    );
    if (gap >= least) continue;
    central = place;
    least = gap;
  }
  return central;
}
