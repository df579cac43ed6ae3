import { Random } from '@packhunt/core/math';
import { Floor } from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';
import { graphOf, spaceOf } from '../../../packages/core/src/navigation/floor/floor.js';
import { PLAIN_FINDER } from '../../../packages/core/src/navigation/floor/paths.js';
import { routeOf } from '../../../packages/core/src/navigation/floor/route.js';
import { PathSearch } from '../../../packages/core/src/navigation/floor/search.js';
import { SiteGraph } from '../../../packages/core/src/navigation/floor/site-graph.js';
import { MANY_STARTS } from '../../../packages/core/src/navigation/floor/sound-finder.js';
import { Terminal, Wavefront } from '../../../packages/core/src/navigation/floor/wavefront.js';
import { FloorWays } from '../../../packages/core/src/navigation/route-sound.js';
import { Way } from '../../../packages/core/src/state/ways.js';
import { above, at, CLOSET_DOOR, HOUSE, STOREYS, scatteredWalls, tilesOf } from './levels.js';
import { randomRooms } from './rooms.js';
import { changeAnything, clutter, yard } from './scenery.js';

const SHUT = [CLOSET_DOOR, { from: at(1, 5), to: at(3, 5), muffling: 3 }].map((door) => ({ ...door, open: false }));
const LINKS = [
  { from: at(5, 2), to: at(5, 8), oneWay: true },
  { from: at(22, 1.5), to: at(22, 8), metres: 9 },
];

const FLOORS = {
  tiles: (seed) => Floor.fromTiles(tilesOf(scatteredWalls(seed, 14))),
  'tiles, for a body': (seed) => Floor.fromTiles(tilesOf(scatteredWalls(seed, 9))).forBody(0.3),
  'shut doors and links': () => Floor.fromTiles({ ...tilesOf(HOUSE), doors: SHUT, links: LINKS }),
  storeys: () => Floor.fromMesh(STOREYS),
  rooms: (seed) => Floor.fromMesh(randomRooms(seed).mesh),
  clutter: (seed) => Floor.fromObstacles(clutter(seed, 6).world),
};

/** Half of them are right on places, between which many ways are equally long. */
function footingsOn(floor, random, count) {
  const places = floor.places();
  return Array.from({ length: count }, (_, i) => {
    const { x, y, z } = places[random.index(places.length)];
    const off = () => (i % 2) * random.between(-0.4, 0.4);
    return spaceOf(floor).locate({ x: x + off(), y, z: z + off() });
  });
}

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 1) }, (_, i) => i + 1);
const LIMITS = [7.3, 19.1, 45.7, Infinity];

const flatGap = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);

function flatMetresOf(source, { last, muffling }, ear, { jumps }) {
  const all = new Way(source, last, ear, 0).points;
  return all.slice(1).reduce((sum, to, i) => {
    const jump = jumps.find((each) => flatGap(each.from, all[i]) + flatGap(each.to, to) === 0);
    return sum + (jump?.metres ?? flatGap(all[i], to));
  }, muffling);
}

describe('ways from one point to many', () => {
  it.each(Object.keys(FLOORS))('are as short as a plain search finds, whatever was asked before: %s', (kind) => {
    let found = 0;
    for (const seed of SEEDS) {
      const random = new Random(seed);
      const floor = FLOORS[kind](seed);
      const space = spaceOf(floor);
      const tolls = space.doors.tolls(true);
      const used = LIMITS.map((limit) => new Wavefront(space, Math.min(1.2 * limit, 200)));
      const ears = footingsOn(floor, random, 8).map((ear) => new Terminal(ear));
      for (const source of footingsOn(floor, random, 6)) {
        const from = new Terminal(source);
        for (const to of ears) {
          const ear = to.footing;
          const choice = random.index(LIMITS.length);
          const { radius } = used[choice].graph;
          const limit = Math.min(radius, LIMITS[random.index(choice + 1)]);
          if (random.next() < 0.1) used[choice].graph.trim(0.5);
          const way = used[choice].wayBetween(from, to, tolls, limit);
          expect(way).toEqual(new Wavefront(space, radius).wayBetween(from, new Terminal(ear), tolls, limit));
          const search = new PathSearch(space).start(source, tolls);
          const node = search.reach(ear, limit);
          expect(!!way).toBe(node >= 0);
          if (!way) continue;
          found++;
          const metres = flatMetresOf(source, way, ear, space.survey);
          expect(metres).toBeCloseTo(search.metres, space.mesh.seam < 1e-3 ? 4 : 1.5);
          expect(way.metres).toBeCloseTo(routeOf(search, node, ear).metres, 0);
        }
      }
    }
    expect(found).toBeGreaterThan(10);
  });

  it.each(Object.keys(FLOORS))('find the same straight lines by a walk as by a look: %s', (kind) => {
    const counts = [0, 0];
    for (const seed of SEEDS) {
      const floor = FLOORS[kind](seed);
      const points = footingsOn(floor, new Random(seed), 16);
      const { graph } = new Wavefront(spaceOf(floor), 50);
      for (const point of points) {
        const sites = graph.approachesTo(point, 50, graph.space.doors.noTolls).map(({ site }) => site);
        for (const from of [...points, ...sites]) {
          const [walked, seen] = [graph.sightlines.between(from, point), graph.sightlines.lookAlong(from, point)];
          expect(walked?.hasDoor).toBe(seen?.hasDoor);
          counts[+!!walked]++;
        }
      }
    }
    expect(Math.min(...counts)).toBeGreaterThan(10);
  });

  it.each(['tiles', 'shut doors and links'])('keep off the walls as a lone way does, at any range: %s', (kind) => {
    for (const seed of SEEDS) {
      const random = new Random(seed);
      const floor = FLOORS[kind](seed);
      const [few, many] = [0, 1].map(() => new FloorWays(graphOf(floor), false));
      const { parts, doors } = graphOf(floor);
      const offLane = (end) => flatGap(end, PLAIN_FINDER.entry(parts.shape.lane, end, doors.noTolls));
      const ears = footingsOn(floor, random, 12);
      let unequal = 0;
      for (const source of footingsOn(floor, random, 12)) {
        for (const door of floor.doors) door.open = random.next() < 0.5;
        for (const ear of ears) {
          const limit = [2.1, ...LIMITS][random.index(5)];
          const [alone, among] = [few.find(source, ear, limit), many.find(source, ear, limit, undefined, MANY_STARTS)];
          if (among.metres === alone.metres || Math.abs(among.metres - alone.metres) < 1e-9) continue;
          // Ways may tie in the lane. Joining one to an end outside the lane adds or saves up to that end's gap.
          expect(Math.abs(among.metres - alone.metres)).toBeLessThan(2 * (offLane(source) + offLane(ear)));
          unequal++;
        }
      }
      expect(unequal).toBeLessThanOrEqual(1);
    }
  });

  it.each([0, 0.35])('are the same after a change as if nothing had been kept, for a radius of %d', (radius) => {
    for (const seed of SEEDS) {
      const random = new Random(seed);
      const { world, add } = yard(6);
      const anywhere = () => at(random.between(-6, 6), random.between(-6, 6));
      const crates = Array.from({ length: 24 }, () => add([0, 0, 0], [0.8, 2, 0.5]));
      const move = (crate) => crate.update({ center: above(anywhere(), 1), yaw: 30 * random.index(3) });
      crates.forEach(move);
      const floor = Floor.fromObstacles(world).forBody(radius);
      const used = new FloorWays(graphOf(floor), false);
      const points = Array.from({ length: 24 }, anywhere);
      for (let change = 0; change < 4; change++) {
        if (change === 2) crates[0].update({ door: 'shut' });
        else move(crates[change]);
        const waysBy = (ways) =>
          points.flatMap((source) => points.map((ear) => ways.find(source, ear, 5.5, undefined, MANY_STARTS)));
        expect(waysBy(used)).toEqual(waysBy(new FloorWays(graphOf(floor), false)));
      }
    }
  });

  it('keep no line to a corner that a change has renumbered, even from out of sight', () => {
    for (const seed of SEEDS) {
      const random = new Random(seed);
      const { world, add } = yard(6);
      const crates = Array.from({ length: 24 }, () => add([0, 0, 0], [0.8, 2, 0.5]));
      const move = (crate) =>
        crate.update({ center: at(random.between(-6, 6), random.between(-6, 6), 1), yaw: 30 * random.index(3) });
      crates.forEach(move);
      const floor = Floor.fromObstacles(world);
      const linesIn = (graph) => {
        const { mesh, survey } = spaceOf(floor);
        graph.refresh();
        const sides = graph.space.polygons().flatMap((polygon) => mesh.sidesOf(polygon));
        const corners = sides.map((side) => survey.corners.at(side)).filter((each) => survey.corners.isCorner[each]);
        return corners.map((corner) =>
          graph
            .lookoutOf(graph.sites.ofCorner(corner))
            .lines.map(({ site }) => Object.values(graph.sites.footings[site]))
            .sort()
            .join(),
        );
      };
      const used = new SiteGraph(spaceOf(floor), 2);
      for (const crate of crates.slice(0, 6)) {
        expect(linesIn(used)).toEqual(linesIn(new SiteGraph(spaceOf(floor), 2)));
        move(crate);
      }
    }
  });

  it('are the same on a floor that has changed as on a new one', () => {
    const scene = clutter(3, 6);
    const floor = Floor.fromObstacles(scene.world);
    for (let change = 0; change < 3; change++) {
      changeAnything(scene);
      floor.places();
    }
    const [old, anew] = [floor, Floor.fromObstacles(scene.world)].map((each) => {
      const ways = new FloorWays(graphOf(each), false);
      const [source, ...ears] = footingsOn(each, new Random(1), 40).map(({ x, y, z }) => ({ x, y, z }));
      return ears.map((ear) => ways.find(source, ear, 30, undefined, MANY_STARTS));
    });
    expect(old.filter(({ last }) => last).length).toBeGreaterThan(0);
    expect(old).toEqual(anew);
  });

  it('forget only what is near a change', () => {
    const { world, add } = yard(30);
    for (let i = 0; i < 25; i++) add([10 * (i % 5) - 21, 0, 2 * i - 25], [10 * (i % 5) - 19, 2, 2 * i - 24]);
    const floor = Floor.fromObstacles(world);
    const { graph } = new Wavefront(spaceOf(floor), 6);
    for (const point of footingsOn(floor, new Random(1), 100)) graph.approachesTo(point, 6, [0]);
    const before = graph.size;
    add([-18, 0, -25], [-17, 2, -24]);
    spaceOf(floor);
    graph.refresh();
    expect(graph.size).toBeLessThan(before);
    expect(graph.size).toBeGreaterThan(before / 4);
  });
});
