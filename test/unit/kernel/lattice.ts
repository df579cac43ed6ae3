// Rays among unit cubes on a lattice, where most touch an edge or a corner, or lie in a face or a seam. Whole numbers
// say exactly which cubes a ray touches, and touching must block, in every form that the cubes can be given in.
import { dice } from '../world/random-scene.js';
import { kernelWorld, twinWorld } from './engines.js';
import { CUBE } from './scene.js';

const SIDE = 6;
const AXES = ['x', 'y', 'z'];

/** Whether a segment touches a closed cube. All is in halves, and fractions are compared by cross-multiplying. */
function touches(cell, from, to) {
  let [enter, leave] = [
    [0, 1],
    [1, 1],
  ];
  const isLess = ([a, b], [c, d]) => a * d < c * b;
  for (let axis = 0; axis < 3; axis++) {
    const run = to[axis] - from[axis];
    const [low, high] = [0, 2].map((side) => 2 * cell[axis] + side - from[axis]);
    if (run === 0 && (low > 0 || high < 0)) return false;
    if (run === 0) continue;
    const [near, far] = (run > 0 ? [low, high] : [-high, -low]).map((distance) => [distance, Math.abs(run)]);
    if (isLess(enter, near)) enter = near;
    if (isLess(far, leave)) leave = far;
  }
  return !isLess(leave, enter);
}

/** Each adds the cubes to some obstacles. `at` takes lattice coordinates into the world. */
export const FORMS = {
  boxes(obstacles, cells, at, size, material) {
    for (const cell of cells) obstacles.addBox({ center: at(cell.map((n) => n + 0.5)), size, ...material });
  },
  'turned boxes'(obstacles, cells, at, size, material) {
    cells.forEach((cell, i) => {
      obstacles.addBox({ center: at(cell.map((n) => n + 0.5)), size, yaw: 90 * i, ...material });
    });
  },
  tiles(obstacles, cells, at, size, material) {
    for (let y = 0; y < 2; y++) {
      const isSolid = (column, row) => cells.some((cell) => cell.join() === [column, y, row].join());
      const tiles = { columns: SIDE, rows: SIDE, tileSize: size.x, height: size.y, isSolid };
      obstacles.addTiles({ ...tiles, position: at([0, y, 0]), ...material });
    }
  },
  'one mesh'(obstacles, cells, at, _, material) {
    const corner = (cell, index) => at(cell.map((n, axis) => n + CUBE.positions[3 * index + axis]));
    const corners = cells.flatMap((cell) => CUBE.indices.map((index) => corner(cell, index)));
    obstacles.addMesh({ positions: corners.flatMap(({ x, y, z }) => [x, y, z]), ...material });
  },
  instances(obstacles, cells, at, scale, material) {
    const mesh = obstacles.addMesh({ ...CUBE, position: at(cells[0]), scale, ...material });
    for (const cell of cells.slice(1)) obstacles.addInstance(mesh, { position: at(cell), scale, ...material });
  },
};

/**
 * A step casts its rays by another path than a single query does. So agents stand on the lattice too, and after one
 * second each one's meter for another is half the share of that one's points which show.
 */
function checkSight(world, bodies, isClear, at, scale) {
  const sight = { range: 20 * scale, fov: 360, minExposure: 0, noticeTime: 2, farRate: 1, edgeRate: 1 };
  const agents = bodies.map(([center, ...points], i) => {
    const offsetOf = (point) => Object.fromEntries(AXES.map((axis, n) => [axis, (scale * (point[n] - center[n])) / 2]));
    const body = points.length > 0 ? { points: points.map(offsetOf) } : null;
    return world.add({ team: `${i}`, position: at(center.map((n) => n / 2)), sight, body });
  });
  world.step(1);
  for (const [i, [eye]] of bodies.entries()) {
    for (const [j, body] of bodies.entries()) {
      const points = body.length > 1 ? body.slice(1) : body;
      const expected = i === j ? 0 : points.filter((point) => isClear(eye, point)).length;
      const shown = Math.round(2 * agents[i].awareness(agents[j]) * points.length);
      if (shown !== expected) return `From ${eye}, ${expected} of ${points.join(' ')} should show, and not ${shown}`;
    }
  }
  return undefined;
}

/** Throws at the first wrong answer. Returns how many rays were clear, and how many were blocked by a touch alone. */
export function runLattice({ seed, scale, offset, form, rays }) {
  const roll = dice(seed);
  const whole = (low, high) => Math.floor(roll.number(low, high + 1));
  const at = (point) => Object.fromEntries(AXES.map((axis, i) => [axis, offset[axis] + scale * point[i]]));
  const everyCell = Array.from({ length: 2 * SIDE * SIDE }, (_, i) => [
    i % SIDE,
    +(i >= SIDE * SIDE),
    Math.floor(i / SIDE) % SIDE,
  ]);
  const cells = everyCell.filter((_, i) => i === 7 || roll.chance(0.15));
  const worlds = [kernelWorld(), twinWorld()];
  for (const { obstacles } of worlds) FORMS[form](obstacles, cells, at, { x: scale, y: scale, z: scale }, {});

  const openPoint = () => {
    const point = [whole(-2, 2 * SIDE + 2), whole(-1, 5), whole(-2, 2 * SIDE + 2)];
    return cells.some((cell) => touches(cell, point, point)) ? openPoint() : point;
  };
  const scene = JSON.stringify({ seed, scale, offset, form });
  const tally = { clear: 0, grazed: 0 };
  for (let i = 0; i < rays; i++) {
    const ends = [openPoint(), openPoint()];
    const isBlocked = (nudge) =>
      cells.some((cell) =>
        touches(
          cell.map((n, axis) => n + nudge[axis]),
          ...ends,
        ),
      );
    const isClear = !isBlocked([0, 0, 0]);
    if (isClear) tally.clear++;
    else if ([1e-4, -1e-4].some((n) => !isBlocked([n, 3 * n, 7 * n]))) tally.grazed++;
    const [a, b] = ends.map((end) => at(end.map((n) => n / 2)));
    const hits = worlds.map((world) => JSON.stringify([world.raycast(a, b), world.raycast(b, a)]));
    const answers = worlds.flatMap((world) => [
      world.hasLineOfSight(a, b),
      world.hasLineOfSight(b, a),
      !world.raycast(a, b),
    ]);
    if (hits[0] !== hits[1] || answers.some((answer) => answer !== isClear)) {
      throw new Error(
        `The ray ${ends.join(' to ')} should be ${isClear ? 'clear' : 'blocked'} in ${scene}: ${answers} ${hits}`,
      );
    }
  }
  const bodies = Array.from({ length: 16 }, () => Array.from({ length: roll.pick([1, 1, 4, 6]) }, openPoint));
  for (const world of worlds) {
    const fault = checkSight(world, bodies, (from, to) => !cells.some((cell) => touches(cell, from, to)), at, scale);
    if (fault) throw new Error(`${fault}, in ${scene}`);
  }
  return tally;
}
