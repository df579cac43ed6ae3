// Run by leaks.test.ts, in a process of its own with --expose-gc. Each figure is in megabytes.
import { setImmediate as nextTask } from 'node:timers/promises';
import { captureWorld, restoreWorld, World } from '@packhunt/core';

const at = (x, y, z) => ({ x, y, z });
const crate = (z) => ({ center: at(0, 0, z), size: at(1, 1, 1) });

async function inUse() {
  for (let pass = 0; pass < 3; pass++) {
    globalThis.gc();
    await nextTask();
  }
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1e6;
}

/** How much a world grows while its scenery comes, changes and goes. Its first frame must still restore. */
async function growth({ holdsFirst, capturesMore }) {
  const world = new World();
  const door = world.obstacles.addBox(crate(5));
  const map = world.obstacles.addTiles({ columns: 9, rows: 9, isSolid: () => false });
  const frames = [captureWorld(world)].slice(0, +holdsFirst);
  function play(ticks) {
    for (let tick = 0; tick < ticks; tick++) {
      door.update(crate(6 + tick));
      map.setSolid(3, 3, tick % 2 === 1);
      const brief = world.obstacles.addTiles({ columns: 20, rows: 20, isSolid: () => false });
      brief.setSolid(0, 0, true);
      const lamp = world.lights.add({ position: at(0, 0, 0), range: 1 });
      const thing = world.things.add({ position: at(0, 0, 0), state: 1 });
      if (capturesMore) captureWorld(world);
      world.obstacles.remove(brief);
      world.lights.remove(lamp);
      world.things.remove(thing);
    }
  }
  play(300);
  const before = await inUse();
  play(1500);
  const grown = (await inUse()) - before;
  for (const frame of frames) restoreWorld(world, frame);
  const isRestored = door.options.center.z === 5 && !map.isSolid(3, 3) && world.obstacles.size === 2;
  return isRestored === holdsFirst ? grown : Infinity;
}

async function manyWorlds() {
  const before = await inUse();
  const worlds = Array.from({ length: 300 }, () => new World());
  const alive = (await inUse()) - before;
  worlds.length = 0;
  return { alive, left: (await inUse()) - before };
}

export async function measure() {
  return {
    worlds: await manyWorlds(),
    dropped: await growth({ holdsFirst: false, capturesMore: false }),
    allDropped: await growth({ holdsFirst: false, capturesMore: true }),
    unused: await growth({ holdsFirst: true, capturesMore: false }),
    oneHeld: await growth({ holdsFirst: true, capturesMore: true }),
  };
}
