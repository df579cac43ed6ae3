import { Random } from '@packhunt/core/math';
import { FogOfWar, teamView, viewPolygon, World } from 'packhunt';
import { expect, it } from 'vitest';
import { at } from '../world/stage.js';

const MAP = ['#########', '#...#...#', '#...#...#', '#...#...#', '#########'];
const GRID = { columns: 9, rows: 5 };
const picture = (cells) => MAP.map((_, row) => cells.slice(9 * row, 9 * row + 9).join(''));

function twoRooms() {
  const world = new World();
  world.obstacles.addTiles({ ...GRID, isSolid: (column, row) => MAP[row][column] === '#' });
  return { world, scout: world.add({ team: 'red', position: at(2.5, 1, 2.5), sight: { fov: 360 } }) };
}

it('shows a room with its walls, and keeps it explored after the scout has left', () => {
  const { world, scout } = twoRooms();
  const fog = new FogOfWar(world, { ...GRID, team: 'red' });
  fog.update();
  expect(picture(fog.visible)).toEqual(['011100000', '111110000', '111110000', '111110000', '011100000']);
  scout.place(at(6.5, 1, 2.5));
  fog.update();
  expect([fog.isVisible(at(2, 0, 2)), fog.isExplored(at(2, 0, 2)), fog.isVisible(at(6, 0, 2))]).toEqual([
    false,
    true,
    true,
  ]);
  expect(fog.isExplored(at(-1, 0, 2))).toBe(false);
  world.remove(scout);
  fog.update();
  expect(fog.visible.includes(1)).toBe(false);
});

it.each([
  ['by day', 1],
  ['by lamplight', 0.1],
])('shows the cells that some member can see, %s', (_, ambient) => {
  const random = new Random(3);
  const world = new World();
  const grid = { columns: 40, rows: 30, tileSize: 0.7, position: at(-3, 0, 4) };
  const anywhere = () => at(random.between(-3, 25), 1, random.between(4, 25));
  world.obstacles.addTiles({ ...grid, isSolid: () => random.next() < 0.08 });
  world.lights.ambient = ambient;
  for (let i = 0; i < 6; i++) world.lights.add({ position: anywhere(), range: 8 });
  const team = Array.from({ length: 5 }, () =>
    world.add({ team: 'red', position: anywhere(), forward: at(random.between(-1, 1), 0, 0.3), sight: { range: 12 } }),
  );
  world.add({ team: 'blue', position: anywhere(), sight: { fov: 360 } });
  const fog = new FogOfWar(world, { ...grid, team: 'red', revealWalls: false });
  fog.update();
  const expected = Array.from(fog.visible, (_, cell) => {
    const middle = at(-3 + 0.7 * ((cell % 40) + 0.5), 1, 4 + 0.7 * (Math.floor(cell / 40) + 0.5));
    return +team.some((member) => member.canSee(middle));
  });
  expect([...fog.visible]).toEqual(expected);
  expect(expected.filter(Boolean).length).toBeGreaterThan(50);
});

it("gives a team's outlines, and everyone whom it sees", () => {
  const { world, scout } = twoRooms();
  world.add({ team: 'red', position: at(1.5, 1, 1.5) });
  const near = world.add({ team: 'blue', position: at(3.5, 1, 3.5) });
  const far = world.add({ team: 'blue', position: at(7.5, 1, 3.5) });
  const ally = world.add({ team: 'green', position: at(5.5, 1, 1.5), sight: { fov: 360 } });
  world.step(0.1);
  const view = teamView(world, 'red');
  expect(view.outlines).toEqual([{ agent: scout, points: viewPolygon(world, scout) }]);
  expect(view.visible.map(({ id }) => id)).toEqual([near.id]);
  expect(teamView(world, [scout, ally]).visible.map(({ id }) => id)).toEqual([near.id, far.id]);
});

it('refuses what is not a team, and a grid past the limit', () => {
  const { world, scout } = twoRooms();
  expect(() => teamView(world, scout as never)).toThrow("team must be a team's name or an array of agents");
  expect(() => new FogOfWar(world, { team: 'red', columns: 1e5, rows: 1e5 })).toThrow('columns times rows');
});
