// What the library costs besides time per step: memory, garbage, and building a mesh's index.
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { World } from 'packhunt';
import { city, pose, SIGHT, triangulate } from './city.js';
import { packhunt } from './ours.js';
import { meshBvhOf } from './peers.js';
import { warmUp } from './race.js';
import { SCENES } from './scenes.js';
import { cpuMilliseconds, type Figure, figureOf } from './timing.js';

/** Heap and typed arrays, after collection. Buffers are freed a collection late. */
function bytesInUse(): number {
  if (!globalThis.gc) throw new Error('Run with --expose-gc, as `npm run bench` does');
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Per agent, once their memories are full: all that a world holds, and the share of that which is obstacles. */
export function bytesPerAgent(agents: number): { all: number; obstacles: number } {
  const scene = SCENES.city.make(agents);
  const start = bytesInUse();
  const bare = packhunt({ ...scene, actors: [] });
  bare.world.raycast(scene.actors[0].position, scene.actors[1].position);
  const middle = bytesInUse();
  const full = packhunt(scene);
  warmUp(scene, full, 8);
  const end = bytesInUse();
  // Reading from both worlds keeps them alive until here.
  const count = full.world.agents.length + bare.world.agents.length;
  return { all: (end - middle) / count, obstacles: (middle - start) / count };
}

/** Bytes allocated by a step of a world in which nothing changes. */
export function garbagePerStep(agents: number): number {
  const contender = packhunt(SCENES.city.make(agents));
  const STEPS = 500;
  for (let step = 0; step < STEPS; step++) contender.step();
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  for (let step = 0; step < STEPS; step++) contender.step();
  let bytes = getHeapStatistics().used_heap_size - before;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return bytes / STEPS;
}

/** The process's bytes in use after each fifth of a long run, in every step of which one agent replaces another. */
export function soak(steps: number): number[] {
  const { walkers, boxes } = city(24);
  const world = new World();
  world.obstacles.addMesh(triangulate(boxes));
  const senses = { sight: { ...SIGHT, noticeTime: 0.1 }, hearing: {}, communicator: {} };
  const recruit = (i: number, tick: number) => {
    const agent = world.add({ team: walkers[i].team, ...pose(walkers[i], tick), ...senses });
    world.obstacles.addSphere({ center: agent.position, radius: 0.3, owner: agent });
    return agent;
  };
  const agents = walkers.map((_, i) => recruit(i, 0));
  world.on('spotted', () => {});
  const readings = [];
  for (let tick = 1; tick <= steps; tick++) {
    const oldest = tick % agents.length;
    world.remove(agents[oldest]);
    agents[oldest] = recruit(oldest, tick);
    world.sound({ position: agents[oldest].position, maker: agents[oldest] });
    agents.forEach((agent, i) => {
      const { position, forward } = pose(walkers[i], tick);
      agent.place(position, forward);
    });
    world.step(1 / 60);
    if (tick % (steps / 5) === 0) readings.push(bytesInUse());
  }
  return readings;
}

/** Milliseconds per step of the city with plain sight, and with every agent using the costlier settings. */
export function richTimes(agents: number, rounds: number): { plain: Figure; rich: Figure } {
  const scene = SCENES.city.make(agents);
  const sight = { ...SIGHT, verticalFov: 80, eye: { x: 0, y: 0.1, z: 0.2 }, noticeTime: 0.5 };
  const body = { points: [-1.2, -0.5, 0.1].map((y) => ({ x: 0, y, z: 0 })) };
  const [plain, rich] = [{}, { sight, body }].map((settings) => {
    const contender = packhunt(scene, settings);
    warmUp(scene, contender);
    return { contender, times: [] as number[] };
  });
  for (let tick = 0; tick < rounds; tick++) {
    scene.advance(tick);
    for (const { contender, times } of [plain, rich]) times.push(cpuMilliseconds(contender.step));
  }
  return { plain: figureOf(plain.times), rich: figureOf(rich.times) };
}

/** Milliseconds to index the hills and answer a first ray. */
export function buildTimes(rounds: number): { ours: Figure; peer: Figure } {
  const { mesh } = SCENES.hills.make(10_000);
  const [ours, peer]: number[][] = [[], []];
  for (let round = 0; round < rounds; round++) {
    ours.push(
      cpuMilliseconds(() => {
        const world = new World();
        world.obstacles.addMesh(mesh);
        world.raycast({ x: 9, y: 9, z: 9 }, { x: 9, y: -9, z: 9 });
      }),
    );
    peer.push(cpuMilliseconds(() => meshBvhOf(mesh)));
  }
  return { ours: figureOf(ours), peer: figureOf(peer) };
}
