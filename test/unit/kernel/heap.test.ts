import { inspect } from 'node:util';
import { describe, expect, it } from 'vitest';
import { Heap } from '../../../packages/core/src/geometry/heap.js';
import { at, ORIGIN, pane } from '../world/stage.js';
import { ENGINES, kernelWorld } from './engines.js';

describe.each(ENGINES)('the memory of %s', (_, makeWorld) => {
  it.each([1, 2, 3, 5, 8, 13])('keeps every block as it grows and closes its gaps, with meshes of %i panes', (size) => {
    const world = makeWorld();
    const { positions, indices } = pane(0, 0.4);
    const panes = { positions, indices: Array(size).fill(indices).flat() };
    for (let i = 0; i < 300; i++) {
      world.obstacles.addMesh({ ...panes, position: at(i, 0, 2), data: i });
      world.add({ team: 'guards', position: at(i, 0, 0), sight: { range: 1 + i / 1000 } });
    }
    for (const [i, agent] of world.agents.entries()) {
      expect(world.raycast(at(i, 0, 0), at(i, 0, 5)).data).toBe(i);
      expect([0.9995, 1.0005].map((z) => agent.canSee(at(i, 0, z + i / 1000)))).toEqual([true, false]);
    }
  });
});

it('shows nothing of the kernel to one who logs what a world hands out', () => {
  const world = kernelWorld();
  const agent = world.add({ team: 'guards', position: ORIGIN });
  const box = world.obstacles.addBox({ center: ORIGIN, size: at(1, 1, 1), owner: agent });
  const lamp = world.lights.add({ position: ORIGIN, range: 1 });
  expect(inspect([world, agent, box, lamp], { depth: Infinity }).length).toBeLessThan(2000);
});

// Closing gaps lays blocks on these lines, so one that lay off them would slide forward, over the next.
it('starts every block on a cache line', () => {
  const heap = new Heap();
  const handles = [1, 9, 3].map((length) => heap.store(new Array(length).fill(1)));
  expect(handles.map((handle) => heap.addressOf(handle) % 64)).toEqual([0, 0, 0]);
});

it('grows large blocks with no room for a second copy, and keeps what every block holds', () => {
  const heap = new Heap();
  const tables = [1, 2, 3].map(() => heap.table(undefined, Int32Array));
  const small = [];
  for (let length = 400_001; length < 1_000_000; length += 100_001) {
    for (const [i, table] of tables.entries()) {
      const old = table.values.length;
      table.resize(length);
      expect([table.values.findLastIndex((value) => value !== 0), table.values.lastIndexOf(i + 1)]).toEqual([
        old - 1,
        old - 1,
      ]);
      table.values.fill(i + 1, old);
      // So many that the directory too moves behind the tables.
      for (let j = 0; j < 20; j++) small.push(heap.store([small.length]));
    }
  }
  expect(tables.map(({ values }, i) => values.every((value) => value === i + 1))).toEqual([true, true, true]);
  expect(small.map((handle) => heap.doubles[heap.addressOf(handle) / 8])).toEqual([...small.keys()]);
  expect(heap.bytes.length).toBeLessThan(1.15 * 3 * tables[0].values.byteLength);
});
