import { Random } from '@packhunt/core/math';

/** Seeded descriptions of agents and obstacles in a cube `span` metres across. */
export function dice(seed, span = 30) {
  const random = new Random(seed);
  const number = (low, high) => random.between(low, high);
  const chance = (share) => random.next() < share;
  const pick = (list) => list[random.index(list.length)];
  const vector = (low, high = -low) => ({ x: number(low, high), y: number(low, high), z: number(low, high) });
  const place = () => vector(-span / 2);
  const near = ({ x, y, z }, by) => ({ x: x + number(-by, by), y: y + number(-by, by), z: z + number(-by, by) });
  const rotation = () => ({ ...vector(-1), w: number(-1, 1) });

  /** The options that say where an obstacle is. */
  function placement(shape, middle) {
    if (shape === 'box') return { center: middle, rotation: rotation() };
    if (shape === 'sphere') return { center: middle };
    if (shape === 'capsule') return { start: middle, end: near(middle, 6) };
    return { position: middle, rotation: rotation(), scale: { ...vector(0.5, 2), x: pick([-1.5, 1]) } };
  }

  function obstacle(shape = pick(['box', 'sphere', 'capsule', 'mesh'])) {
    const triangles = 1 + random.index(12);
    const bulk = {
      box: { size: vector(0.1, 9) },
      mesh: { positions: Array.from({ length: 9 * triangles }, () => number(-3, 3)) },
    }[shape] ?? { radius: number(0.2, 3) };
    const material = { layers: pick([1, 1, 2, 3]), passes: pick([0, 0, 0, 0.23, 0.55, 1]) };
    return { shape, ...placement(shape, place()), ...bulk, ...material };
  }

  /** A `plain` agent has only what the look phase's fast path handles. */
  function agent(plain = chance(0.5)) {
    const range = number(0.2, 0.8) * span;
    const sight = {
      range,
      loseRange: range * pick([1, 1.3]),
      fov: pick([40, 110, 180, 250, 360]),
      layers: pick([-1, 1, 2]),
    };
    const base = { team: pick(['a', 'b', 'c']), position: place(), forward: vector(-2), visibility: 1 };
    if (plain) return { ...base, up: { x: 0, y: 1, z: 0 }, sight: chance(0.9) ? sight : undefined };
    if (chance(0.4)) sight.verticalFov = number(20, 170);
    if (chance(0.4)) sight.eye = vector(-1);
    const body = pick([
      undefined,
      { radius: 1 },
      { radius: 0.7, height: 3 },
      { points: [vector(-1), vector(-1), vector(-1)] },
    ]);
    return { ...base, up: vector(-1), sight, body, visibility: pick([1, 1, 0.37]) };
  }

  return { number, chance, pick, vector, place, near, placement, obstacle, agent };
}

export function addObstacle(obstacles, { shape, handle, owner, ...options }) {
  const method = `add${shape[0].toUpperCase()}${shape.slice(1)}`;
  return obstacles[method]({ ...options, owner: owner?.handle });
}
