import { outlinesOf, viewPolygon, World2D } from '@packhunt/core/2d';
import { loadRecording, Recorder } from '@packhunt/core/recorder';
import { expect, it } from 'vitest';

const at = (x, y) => ({ x, y });

it.each([1, 32])("answers in a 2D world's own units, at %d to the metre, also from a file", (unitsPerMetre) => {
  const world = new World2D({ unitsPerMetre });
  const guard = world.add({ team: 'guards', position: at(0, 64), sight: { range: 400 }, data: 'Ann' });
  const thief = world.add({ team: 'thieves', position: at(160, 64) });
  const recorder = new Recorder(world);
  world.step(0.1);
  world.obstacles.addCircle({ center: at(96, 64), radius: 32, data: 'the well' });
  world.step(0.1);
  for (const recording of [recorder.read(), loadRecording(recorder.read().save())]) {
    const moment = recording.at(9);
    const { text, distance, blocker } = moment.explain(guard, thief);
    expect([text, distance, blocker.point]).toEqual([guard.explain(thief).text, 160, at(expect.closeTo(64), 64)]);
    expect(blocker.obstacle).toBe(moment.world.obstacles.get(1));
    expect(moment.recall(guard, thief).position).toEqual(at(160, 64));
    expect(viewPolygon(moment.world, moment.world.get(guard.id))).toEqual(viewPolygon(world, guard));
    expect([recording.is2D, recording.agents[0].name, recording.unitsPerMetre]).toEqual([true, 'Ann', unitsPerMetre]);
    expect(recording.in3D().at(9).recall(guard, thief).position).toEqual({
      x: 160 / unitsPerMetre,
      y: 1,
      z: 64 / unitsPerMetre,
    });
  }
});

it('gives each wall back in its own shape', () => {
  const world = new World2D({ unitsPerMetre: 50 });
  const owner = world.add({ team: 'guards', position: at(0, 0) });
  const recorder = new Recorder(world);
  const { obstacles } = world;
  const placed = { points: [at(0, 0), at(33, 7), at(10, 41)], position: at(5, 6), rotation: 0.5 };
  obstacles.addSegment({ from: at(1, 2), to: at(30, 4), passes: 0.5 });
  obstacles.addPolyline(placed);
  obstacles.addPolyline({ points: [at(0, 0), at(9, 9)] });
  obstacles.addPolygon(placed);
  obstacles.addCircle({ center: at(9, 8), radius: 7, depth: 3, owner });
  obstacles.addRectangle({ center: at(70, 80), size: at(20, 10), rotation: -2 });
  obstacles.addTiles({ columns: 2, rows: 1, tileSize: 16, position: at(3, 3), isSolid: (column) => column });
  world.step(0.1);
  const corners = (wall) =>
    [
      ...new Set(
        outlinesOf(wall)
          .flat()
          .map(({ x, y }) => `${x.toFixed(6)} ${y.toFixed(6)}`),
      ),
    ].sort();
  const described = (walls) =>
    [...walls].map((wall) => [
      wall.shape,
      corners(wall),
      wall.options.passes,
      wall.options.depth,
      wall.options.owner?.id,
    ]);
  expect(described(loadRecording(recorder.read().save()).at(1).world.obstacles)).toEqual(described(obstacles));
});
