// Small levels of our own, shared by the tests and the benchmark.
import { World } from '@packhunt/core';
import { Random } from '@packhunt/core/math';
import { Floor } from '@packhunt/core/tactics';

export const at = (x, z, y = 0) => ({ x, y, z });
export const above = (point, height = 1) => ({ ...point, y: point.y + height });

export const tilesOf = (rows) => ({
  columns: rows[0].length,
  rows: rows.length,
  isSolid: (column, row) => rows[row][column] === '#',
});

export function levelOf(rows, features = {}) {
  const world = new World();
  world.obstacles.addTiles({ ...tilesOf(rows), height: 3 });
  return { rows, world, floor: Floor.fromTiles({ ...tilesOf(rows), ...features }) };
}

/** Two halls joined at both ends, and a closet at the top right. */
export const HOUSE = [
  '########################',
  '#..................#...#',
  '#..................#...#',
  '#......................#',
  '#..##############..#####',
  '#..##############......#',
  '#..##############......#',
  '#......................#',
  '#..........#...........#',
  '#..........#...........#',
  '########################',
];
export const CLOSET_DOOR = { from: at(19.5, 3), to: at(19.5, 4) };

export function scatteredWalls(seed, size = 20, share = 0.22) {
  const random = new Random(seed);
  return Array.from({ length: size }, () =>
    Array.from({ length: size }, () => (random.next() < share ? '#' : '.')).join(''),
  );
}

/** Whether a line touches a solid tile, by clipping it against each: nothing of the library's. */
export function crossesWall(rows, from, to, grown = 0) {
  const span = (start, end, low) => {
    const [near, far] = [low - grown, low + 1 + grown];
    if (start === end) return start > near && start < far ? [0, 1] : [1, 0];
    return [(near - start) / (end - start), (far - start) / (end - start)].sort((a, b) => a - b);
  };
  return rows.some((line, row) =>
    [...line].some((tile, column) => {
      if (tile !== '#') return false;
      const [x, z] = [span(from.x, to.x, column), span(from.z, to.z, row)];
      return Math.max(0, x[0], z[0]) < Math.min(1, x[1], z[1]);
    }),
  );
}

export const legsOf = (points) => points.slice(1).map((point, i) => [points[i], point]);

/** Quads as [x0, z0, x1, z1, y at x0, y at x1], with no vertex shared. */
export const meshOf = (quads) => ({
  positions: quads.flatMap(([x0, z0, x1, z1, y0 = 0, y1 = y0]) => [x0, y0, z0, x1, y1, z0, x1, y1, z1, x0, y0, z1]),
  indices: quads.flatMap((_, i) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * i + corner)),
});

/** A hall, a ramp along its side, and a gallery above the hall. */
export const STOREYS = meshOf([
  [0, 0, 20, 8],
  [0, 8, 2, 11],
  [2, 9, 18, 11, 0, 4],
  [18, 8, 20, 11, 4],
  [0, 0, 20, 8, 4],
]);

/** Moves an agent, whose centre is 1 m up, one step along the floor's path to its goal. */
export function obey(floor, agent, { goal, lookAt }, metres) {
  let here = floor.nearest(agent.position);
  let left = metres;
  for (const next of floor.path(here, goal).slice(1)) {
    const gap = Math.hypot(next.x - here.x, next.y - here.y, next.z - here.z);
    const t = Math.min(1, left / gap);
    here = at(here.x + (next.x - here.x) * t, here.z + (next.z - here.z) * t, here.y + (next.y - here.y) * t);
    left -= gap;
    if (left <= 0) break;
  }
  const forward = at(lookAt.x - here.x, lookAt.z - here.z);
  agent.place(above(here), forward.x || forward.z ? forward : undefined);
}

export const addGuard = (world, x, z, more = {}) =>
  world.add({ team: 'guards', position: at(x, z, 1), sight: { range: 10, fov: 100 }, hearing: {}, ...more });
