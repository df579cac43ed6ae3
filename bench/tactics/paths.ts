import { distance } from '@packhunt/core/math';
import { Floor } from '@packhunt/core/tactics';
import { DEFAULT_QUERY_FILTER, findPath } from 'navcat';
import { generateSoloNavMesh } from 'navcat/blocks';
import { NAVCAT, ratioOf } from './cost.js';
import { pointOf } from './level.js';

const PASSES = 20;
const sumOf = (values) => values.reduce((a, b) => a + b, 0);
const lengthOf = (points) => sumOf(points.slice(1).map((point, i) => distance(points[i], point)));
const flatLengthOf = (points) => lengthOf(points.map((point) => ({ ...point, y: 0 })));

/** The level's routes, on the same navmesh in both libraries. */
export function pathsOf({ mesh, navmesh, routes }) {
  const { navMesh } = generateSoloNavMesh(mesh, NAVCAT);
  const floor = Floor.fromMesh(navmesh);
  const ends = routes.map(({ points }) => [points[0], points.at(-1)]);
  const points = ends.map((pair) => pair.map(pointOf));
  const ours = () => points.map(([from, to]) => floor.path(from, to));
  const theirs = () => ends.map(([from, to]) => findPath(navMesh, from, to, [1, 1, 1], DEFAULT_QUERY_FILTER).path);
  const repeated = (work) => () => Array.from({ length: PASSES }, work);
  const [own, peer] = [ours(), theirs().map((path) => path.map(({ position }) => pointOf(position)))];
  const worstBy = (measure) => Math.max(...own.map((path, i) => measure(path) / measure(peer[i])));
  const figures = {
    time: ratioOf(repeated(ours), repeated(theirs)),
    length: sumOf(own.map(lengthOf)) / sumOf(peer.map(lengthOf)),
    'worst length': worstBy(lengthOf),
    'worst from above': worstBy(flatLengthOf),
    'forBody over fromMesh':
      ratioOf(
        repeated(() => Floor.fromMesh(navmesh).forBody(0.3)),
        repeated(() => Floor.fromMesh(navmesh)),
      ) - 1,
  };
  return Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, +value.toFixed(3)]));
}
