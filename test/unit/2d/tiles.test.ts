import { World2D } from '@packhunt/core/2d';
import { Random } from '@packhunt/core/math';
import { expect, it } from 'vitest';

/** Whether a segment meets a square: their boxes overlap, and its corners are not all on one side of the line. */
function crosses(a, b, left, top, size) {
  if (Math.max(a.x, b.x) < left || Math.min(a.x, b.x) > left + size) return false;
  if (Math.max(a.y, b.y) < top || Math.min(a.y, b.y) > top + size) return false;
  const sides = [left, left + size].flatMap((x) =>
    [top, top + size].map((y) => Math.sign((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x))),
  );
  return sides.includes(1) && sides.includes(-1);
}

it.each([
  [1, 1],
  [32, 32],
  [32, 12],
])('sight agrees with trying every tile, at %d units to the metre and %d to a tile', (unitsPerMetre, size) => {
  const random = new Random(size);
  const [columns, rows, origin] = [24, 17, { x: -3 * size, y: 2.5 * size }];
  const solid = Array.from({ length: columns * rows }, () => random.next() < 0.12);
  const cornerOf = (tile) => [origin.x + (tile % columns) * size, origin.y + Math.floor(tile / columns) * size];
  const world = new World2D({ unitsPerMetre });
  const isSolid = (column, row) => solid[row * columns + column];
  const tiles = world.obstacles.addTiles({ columns, rows, tileSize: size, position: origin, isSolid });
  const sight = { range: 12 * size, fov: 110 };
  const agents = Array.from({ length: 20 }, (_, i) => world.add({ team: `${i}`, position: origin, sight }));
  const verdicts = { seen: 0, hidden: 0, wrong: 0 };

  for (let round = 0; round < 20; round++) {
    const flipped = random.index(solid.length);
    solid[flipped] = !solid[flipped];
    tiles.setSolid(flipped % columns, Math.floor(flipped / columns), solid[flipped]);
    const squares = solid.flatMap((isWall, tile) => (isWall ? [cornerOf(tile)] : []));
    const free = solid.flatMap((isWall, tile) => (isWall ? [] : [cornerOf(tile)]));
    const poses = agents.map((agent) => {
      const [x, y] = free[random.index(free.length)].map((edge) => edge + size * random.next());
      const rotation = random.between(-7, 7);
      agent.place({ x, y }, rotation);
      return { x, y, rotation, agent };
    });
    world.step(0.1);
    for (const from of poses) {
      for (const to of poses.filter((other) => other !== from)) {
        const isClear = !squares.some(([left, top]) => crosses(from, to, left, top, size));
        const bearing = Math.atan2(to.y - from.y, to.x - from.x) - from.rotation;
        const isInCone =
          Math.hypot(to.x - from.x, to.y - from.y) <= sight.range &&
          Math.cos(bearing) >= Math.cos((55 * Math.PI) / 180);
        if (isInCone) verdicts[isClear ? 'seen' : 'hidden']++;
        if (world.hasLineOfSight(from, to) !== isClear) verdicts.wrong++;
        if (from.agent.sees(to.agent) !== (isClear && isInCone)) verdicts.wrong++;
        if (from.agent.canSee(to) !== (isClear && isInCone)) verdicts.wrong++;
      }
    }
  }
  expect(verdicts.wrong).toBe(0);
  expect(Math.min(verdicts.seen, verdicts.hidden)).toBeGreaterThan(300);
});

it('agents who stand still feel a tile open and shut', () => {
  const world = new World2D();
  const tiles = world.obstacles.addTiles({ columns: 8, rows: 3, isSolid: (column) => column === 3 });
  const guard = world.add({ team: 'guards', position: { x: 0.5, y: 1.5 }, sight: {} });
  const thief = world.add({ team: 'thieves', position: { x: 6.5, y: 1.5 } });
  for (const isShut of [true, true, false, false, true]) {
    tiles.setSolid(3, 1, isShut);
    world.step(0.1);
    expect(guard.sees(thief)).toBe(!isShut);
  }
});
