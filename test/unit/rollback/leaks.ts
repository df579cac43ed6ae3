// Run by leaks.test.ts, in a process of its own with --expose-gc. Each figure is in megabytes.
import { setImmediate as nextTask } from 'node:timers/promises';
import { captureWorld, restoreWorld, World } from '@packhunt/core';
import { Floor, GroupSearch, Squad } from '@packhunt/core/tactics';

const at = (x, y, z) => ({ x, y, z });
const crate = (z) => ({ center: at(0, 0, z), size: at(1, 1, 1) });

async function inUse() {
  // A shared memory goes in stages: its worlds are collected, its registry is told in a task, and then it is swept.
  for (let pass = 0; pass < 8; pass++) {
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

/** How much a world grows while searches and squads are made and dropped, and a frame is held. */
async function undisposed() {
  const world = new World();
  const floor = Floor.fromTiles({ columns: 4, rows: 4, isSolid: () => false });
  const guard = world.add({ team: 'guards', position: at(1, 1, 1) });
  const frame = captureWorld(world);
  function play(count) {
    for (let i = 0; i < count; i++) {
      const search = new GroupSearch(world, floor, { searchers: [guard], clue: { position: at(3, 0, 3) } });
      new Squad(world, floor, { members: i % 2 ? [guard] : [] });
      if (i % 3 === 0) search.stop();
      if (i % 5 === 0) captureWorld(world);
    }
  }
  play(20);
  const before = await inUse();
  // Each search or squad that stayed alive would take 0.16.
  play(60);
  const grown = (await inUse()) - before;
  restoreWorld(world, frame);
  return grown;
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
    undisposed: await undisposed(),
    dropped: await growth({ holdsFirst: false, capturesMore: false }),
    allDropped: await growth({ holdsFirst: false, capturesMore: true }),
    unused: await growth({ holdsFirst: true, capturesMore: false }),
    oneHeld: await growth({ holdsFirst: true, capturesMore: true }),
  };
}
