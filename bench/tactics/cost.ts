import { Floor, findCover } from '@packhunt/core/tactics';
import { generateSoloNavMesh } from 'navcat/blocks';
import { cpuMilliseconds, figureOf } from '../senses/timing.js';
import { pairsOf } from './accuracy.js';
import { above, openLevel, pointOf } from './level.js';
import { playRound, SEEKERS } from './storeys.js';

/** For a body of 0.5 m radius and 2 m height, that climbs 0.9 m. */
const NAVCAT = {
  cellSize: 0.25,
  cellHeight: 0.15,
  walkableRadiusWorld: 0.5,
  walkableRadiusVoxels: 2,
  walkableClimbWorld: 0.9,
  walkableClimbVoxels: 6,
  walkableHeightWorld: 2,
  walkableHeightVoxels: 14,
  walkableSlopeAngleDegrees: 45,
  borderSize: 0,
  minRegionArea: 8,
  mergeRegionArea: 20,
  maxSimplificationError: 1.3,
  maxEdgeLength: 12,
  maxVerticesPerPoly: 5,
  detailSampleDistance: 1.5,
  detailSampleMaxError: 0.15,
};
const REPEATS = 3;

const medianOf = (work) => figureOf(Array.from({ length: 5 }, () => cpuMilliseconds(work))).median;

/** Ten copies side by side, each joined to the next by links, so that a search can spread over all of them. */
function tenfold({ mesh, navmesh, routes }) {
  const xs = mesh.positions.filter((_, i) => i % 3 === 0);
  const width = Math.ceil(xs.reduce((a, b) => Math.max(a, b)) - xs.reduce((a, b) => Math.min(a, b)));
  const copies = [...Array(10).keys()];
  const repeat = ({ positions, indices }) => ({
    positions: copies.flatMap((copy) => positions.map((value, i) => (i % 3 === 0 ? value + copy * width : value))),
    indices: copies.flatMap((copy) => indices.map((index) => index + (copy * positions.length) / 3)),
  });
  const ends = routes.map(({ points }) => pointOf(points[0])).sort((a, b) => a.x - b.x);
  const shifted = (point, copy) => ({ ...point, x: point.x + copy * width });
  const links = copies.slice(1).map((copy) => ({ from: shifted(ends.at(-1), copy - 1), to: shifted(ends[0], copy) }));
  return { mesh: repeat(mesh), navmesh: { ...repeat(navmesh), links } };
}

/** Each update's CPU time. Rounds are seeded, so each is played several times and an update's median is taken. */
function updateTimes(level) {
  const runs = Array.from({ length: 1 + REPEATS }, () => {
    const times = [];
    const timed = (work) => {
      const results = [];
      times.push(cpuMilliseconds(() => results.push(work())));
      return results[0];
    };
    for (let seed = 1; seed <= 8; seed++)
      playRound(level, 'runner', (...round) => SEEKERS.search(...round, timed), seed);
    return times;
  }).slice(1);
  return { all: runs.flat(), medians: runs[0].map((_, i) => figureOf(runs.map((run) => run[i])).median) };
}

export function costsOf(data) {
  const level = openLevel(data);
  const lines = pairsOf(level, 5000, 20).map(([a, b]) => [above(a, 1.6), above(b)]);
  const ray = medianOf(() => lines.filter(([a, b]) => level.isClear(a, b))) / lines.length;
  const rays = (milliseconds) => Math.round(milliseconds / ray);
  const costsIn = (where) => {
    const { all, medians } = updateTimes(where);
    const world = where.newWorld();
    const standoffs = pairsOf(where, 200, 15, (a, b) => where.isClear(above(a), above(b, 1.6)));
    const cover = medianOf(() =>
      standoffs.map(([position, threat]) => findCover(world, where.floor, { position, threats: [above(threat, 1.6)] })),
    );
    return {
      places: where.places.length,
      'mean update, rays': rays(all.reduce((a, b) => a + b) / all.length),
      'costliest update': rays(Math.max(...medians)),
      'worst single timing': rays(Math.max(...all)),
      'cover query': rays(cover / standoffs.length),
    };
  };
  const navcat = medianOf(() => generateSoloNavMesh(data.mesh, NAVCAT));
  const floor = medianOf(() => Floor.fromMesh(data.navmesh));
  return {
    table: { level: costsIn(level), 'ten times': costsIn(openLevel(tenfold(data))) },
    text: `A ray takes ${(1000 * ray).toFixed(2)} µs. The floor takes ${floor.toFixed(0)} ms, ${(floor / navcat).toFixed(2)} of navcat's ${navcat.toFixed(0)} ms.`,
  };
}
