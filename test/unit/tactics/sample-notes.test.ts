// Sampling with notes from before a change must give the very places and links that sampling without them does.
import { World } from '@packhunt/core';
import { Random } from '@packhunt/core/math';
import { Floor } from '@packhunt/core/tactics';
import { describe, expect, it } from 'vitest';
import { spaceOf } from '../../../packages/core/src/navigation/floor/floor.js';
import { sample } from '../../../packages/core/src/navigation/floor/sample.js';
import { SampleNotes } from '../../../packages/core/src/navigation/floor/sample-notes.js';
import { changeAnything, clutter } from './scenery.js';

/** For a longer hunt: NOTES_SEEDS=100 npx vitest run test/unit/tactics/sample-notes */
const SEEDS = [100, ...Array.from({ length: Number(process.env.NOTES_SEEDS ?? 0) }, (_, i) => i + 101)];

const bytesOf = ({ points, polygons, pairs }) =>
  Buffer.concat([points, polygons, pairs].map((list) => Buffer.from(list.slice().buffer)));

function expectSameAfterEach(floor, change) {
  const notes = new SampleNotes(spaceOf(floor));
  for (let round = 0; round < 6; round++) {
    expect(bytesOf(sample(spaceOf(floor), notes)).equals(bytesOf(sample(spaceOf(floor))))).toBe(true);
    change();
  }
}

describe.each([[0], [0.3]])('places for a radius of %f, sampled with notes', (radius) => {
  it.each(SEEDS)('are as without them in clutter, with seed %i', (seed) => {
    const scene = clutter(seed, 12);
    expectSameAfterEach(Floor.fromObstacles(scene.world, { radius }), () => changeAnything(scene));
  });

  it.each(SEEDS)('are as without them in a yard that is far wider than a change, with seed %i', (seed) => {
    const world = new World();
    const random = new Random(seed);
    const anywhere = () => ({ x: random.between(-15, 15), y: 1, z: random.between(-15, 15) });
    world.obstacles.addBox({ center: { x: 0, y: -0.5, z: 0 }, size: { x: 30, y: 1, z: 30 } });
    const boxes = Array.from({ length: 40 }, () =>
      world.obstacles.addBox({
        center: anywhere(),
        size: { x: random.between(0.5, 5), y: 2, z: random.between(0.2, 2) },
        yaw: random.between(0, 180),
      }),
    );
    expectSameAfterEach(Floor.fromObstacles(world, { radius }), () => boxes.pop().update({ center: anywhere() }));
  });
});
