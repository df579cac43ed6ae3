import { Floor, findCover } from '@packhunt/core/tactics';
import { generateSoloNavMesh } from 'navcat/blocks';
import { cpuMilliseconds, figureOf } from '../senses/timing.js';
import { pairsOf } from './accuracy.js';
import { above, openLevel, pointOf } from './level.js';
import { playRound, SEEKERS } from './storeys.js';

/** For a body of 0.5 m radius and 2 m height, that climbs 0.9 m. */
export const NAVCAT = {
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
const ROUNDS = 8;
const REPEATS = 5;

const medianOf = (values) => figureOf(values).median;
const meanOf = (values) => values.reduce((a, b) => a + b) / values.length;

/** The time of `work` over that of `peer`, which take turns. */
export function ratioOf(work, peer) {
  const ratios = Array.from({ length: 2 + REPEATS }, () => cpuMilliseconds(work) / cpuMilliseconds(peer));
  return medianOf(ratios.slice(2));
}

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

/** Each update's cost in rays, for each repeat of the same seeded rounds. The peer's rays are timed after every round. */
function updateCosts(level, timeRay) {
  const playTimed = (seed) => {
    const times = [];
    const timed = (work) => {
      const results = [];
      times.push(cpuMilliseconds(() => results.push(work())));
      return results[0];
    };
    playRound(level, 'runner', (...round) => SEEKERS.search(...round, timed), seed);
    const ray = timeRay();
    return times.map((time) => time / ray);
  };
  const playAll = () => Array.from({ length: ROUNDS }, (_, i) => playTimed(i + 1)).flat();
  return Array.from({ length: 1 + REPEATS }, playAll).slice(1);
}

export function costsOf(data) {
  const level = openLevel(data);
  const lines = pairsOf(level, 5000, 20).map(([a, b]) => [above(a, 1.6), above(b)]);
  const castRays = () => lines.filter(([a, b]) => level.isClear(a, b));
  const timeRay = () => cpuMilliseconds(castRays) / lines.length;
  const standoffs = pairsOf(level, 200, 15, (a, b) => level.isClear(above(a), above(b, 1.6)));
  const costsIn = (where) => {
    const repeats = updateCosts(where, timeRay);
    const medians = repeats[0].map((_, update) => medianOf(repeats.map((costs) => costs[update])));
    const world = where.newWorld();
    const findCovers = () =>
      standoffs.map(([position, threat]) => findCover(world, where.floor, { position, threats: [above(threat, 1.6)] }));
    return {
      places: where.places.length,
      'mean update': Math.round(meanOf(repeats.flat())),
      'costliest update': Math.round(Math.max(...medians)),
      'worst single timing': Math.round(Math.max(...repeats.flat())),
      'cover query': Math.round((ratioOf(findCovers, castRays) * lines.length) / standoffs.length),
    };
  };
  const table = { level: costsIn(level), 'ten times': costsIn(openLevel(tenfold(data))) };
  const building = ratioOf(
    () => Floor.fromMesh(data.navmesh).places(),
    () => generateSoloNavMesh(data.mesh, NAVCAT),
  );
  return {
    table,
    text: `A ray takes ${(1000 * timeRay()).toFixed(1)} µs. The floor takes ${building.toFixed(2)} of navcat's time.`,
  };
}
