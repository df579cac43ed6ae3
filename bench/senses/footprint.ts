// What the library costs besides time: memory and garbage.
import { setImmediate as nextTask } from 'node:timers/promises';
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { type AgentChanges, World } from 'packhunt';
import { city, pose, SIGHT, triangulate } from './city.js';
import { TICK, warmUp } from './contender.js';
import { GUARD } from './guard.js';
import { packhunt } from './ours.js';
import { SCENES } from './scenes.js';
import { type Row, whole } from './text.js';

/** The heap, typed arrays and WebAssembly memories. Buffers and finalizers are dealt with a collection late. */
async function bytesInUse(): Promise<number> {
  if (!globalThis.gc) throw new Error('Run with --expose-gc, as `npm run bench` does');
  for (let pass = 0; pass < 3; pass++) {
    globalThis.gc();
    await nextTask();
  }
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

const megabytes = (readings: number[]): string => `${readings.map((size) => (size / 1e6).toFixed(2)).join(', ')} MB`;

/** Once their memories are full, and without the obstacles, which a world with two agents holds as well. */
async function bytesPerAgent(id: string, agents: number): Promise<number> {
  const scene = SCENES[id].make(agents);
  const start = await bytesInUse();
  const bare = packhunt({ ...scene, actors: scene.actors.slice(0, 2) });
  bare.step();
  bare.world.raycast(scene.actors[0].position, scene.actors[1].position);
  const middle = await bytesInUse();
  const full = packhunt(scene);
  warmUp(scene, full);
  const end = await bytesInUse();
  // Reading from both worlds keeps them alive until here.
  return (end - middle - (middle - start)) / (full.agents.length - bare.agents.length);
}

export async function memoryRows(agents = 100_000): Promise<Row[]> {
  return [
    [
      `Memory per agent, among ${whole(agents)} with full memories`,
      `${whole(await bytesPerAgent('city-mesh', agents))} bytes`,
    ],
    ['The same for real guards', `${whole(await bytesPerAgent('guards', agents))} bytes`],
  ];
}

function bytesAllocatedBy(work: () => void): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  let bytes = getHeapStatistics().used_heap_size - before;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return bytes;
}

function garbagePerStep(agents: number, settings: AgentChanges): number {
  const STEPS = 500;
  const contender = packhunt(SCENES.city.make(agents), { settings: () => settings });
  // Meters fill, alarms use up their signals, and news passed on is forgotten.
  for (let second = 0; second < 60; second++) contender.step(1);
  // A function that is called once in a step takes thousands of them to be compiled, and boxes its numbers until then.
  for (let step = 0; step < 8000; step++) contender.step();
  const stand = (): void => {
    for (let step = 0; step < STEPS; step++) contender.step();
  };
  // The least of a few tries, since compiling allocates too. Measuring does, so that is taken off.
  const least = (work: () => void): number => Math.min(...[1, 2, 3].map(() => bytesAllocatedBy(work)));
  return Math.max(0, least(stand) - least(() => {})) / STEPS;
}

export function garbageRows(agents = 1000): Row[] {
  const kinds: [string, AgentChanges][] = [
    [`Allocated by a step in which ${whole(agents)} agents stand still`, {}],
    ['The same for real guards, with meters', GUARD],
    ['The same with proximity', { proximity: { range: 10 } }],
    ['The same with communicators', { communicator: {} }],
  ];
  return kinds.map(([title, settings]) => [title, `${whole(garbagePerStep(agents, settings))} bytes`]);
}

/** Bytes in use after each fifth of the repeats. */
async function readings(repeats: number, work: (repeat: number) => void): Promise<number[]> {
  const sizes = [];
  for (let fifth = 0, repeat = 1; fifth < 5; fifth++) {
    for (; repeat <= ((fifth + 1) * repeats) / 5; repeat++) work(repeat);
    sizes.push(await bytesInUse());
  }
  return sizes;
}

export async function soakRows(steps = 100_000): Promise<Row[]> {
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
  const sizes = await readings(steps, (tick) => {
    const oldest = tick % agents.length;
    world.remove(agents[oldest]);
    agents[oldest] = recruit(oldest, tick);
    world.sound({ position: agents[oldest].position, maker: agents[oldest] });
    agents.forEach((agent, i) => {
      const { position, forward } = pose(walkers[i], tick);
      agent.place(position, forward);
    });
    world.step(TICK);
  });
  return [
    [
      `The process's memory after each fifth of ${whole(steps)} steps, with an agent replaced in every one`,
      megabytes(sizes),
    ],
  ];
}

/** Each world casts a ray, and each fifth of them is made in one task, in which no finalizer can run. */
export async function worldRows(worlds = 100_000): Promise<Row[]> {
  const sizes = await readings(worlds, () => {
    const world = new World();
    world.obstacles.addBox({ center: { x: 2, y: 0, z: 5 }, size: { x: 1, y: 1, z: 1 } });
    const guard = world.add({ team: 'red', position: { x: 0, y: 0, z: 0 }, sight: SIGHT });
    const thief = world.add({ team: 'blue', position: { x: 0, y: 0, z: 9 } });
    world.step(TICK);
    if (!guard.sees(thief)) throw new Error('A guard in a new world missed the thief');
  });
  return [
    [`The process's memory after each fifth of ${whole(worlds)} worlds made, stepped and dropped`, megabytes(sizes)],
  ];
}
