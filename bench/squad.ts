// Times squads' updates, as ratios within one run. See packages/core/docs/quality.md.
import { World } from '@packhunt/core';
import { Random } from '@packhunt/core/math';
import { Crowd, Floor, Squad } from '@packhunt/core/tactics';
import { cpuMilliseconds } from './senses/timing.js';

const STEP = 1 / 60;
const AWAY = { x: 5000, y: 1, z: 5000 };
const REPEATS = 5;

const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;

/** Each squad has a room of 30 m with pillars. All see a thief in the same frame, which is gone 2 s later. */
function play(squadCount: number, size: number, seconds: number): { squads: number[]; crowd: number[] } {
  const random = new Random(1);
  const isSolid = (x: number, z: number): boolean => x % 31 === 30 || (x % 5 === 3 && z % 5 >= 3);
  const tiles = { columns: 31 * squadCount, rows: 30, isSolid };
  const world = new World();
  world.obstacles.addTiles({ ...tiles, height: 3 });
  const floor = Floor.fromTiles(tiles);
  const crowd = new Crowd(world, floor);
  const rooms = Array.from({ length: squadCount }, (_, room) => {
    const members = Array.from({ length: size }, (_, i) => {
      const spot =
        i === 0 ? { x: 10, z: 11 } : { x: random.between(1, 29), z: 5 * random.index(6) + random.between(0.5, 2.5) };
      const position = { x: 31 * room + spot.x, y: 1, z: spot.z };
      return world.add({ team: 'guards', position, forward: { x: 1, y: 0, z: 0 }, sight: { range: 12 } });
    });
    return {
      squad: new Squad(world, floor, { members, crowd }),
      thief: world.add({ team: 'thieves', position: AWAY }),
    };
  });
  const times = { squads: [] as number[], crowd: [] as number[] };
  for (let frame = 0; frame < seconds / STEP; frame++) {
    if (frame === 10 || frame === 130) {
      for (const [room, { thief }] of rooms.entries())
        thief.teleport(frame === 10 ? { x: 31 * room + 20, y: 1, z: 11 } : AWAY);
    }
    world.step(STEP);
    times.squads.push(
      cpuMilliseconds(() => {
        for (const { squad } of rooms) squad.update(STEP);
      }),
    );
    times.crowd.push(cpuMilliseconds(() => crowd.update(STEP)));
  }
  return times;
}

/** Every repeat does the same work, so the least time of each frame leaves out compiling and collecting. */
function report(squadCount: number, size: number, seconds: number): object {
  const runs = Array.from({ length: REPEATS }, () => play(squadCount, size, seconds));
  const least = (part: 'squads' | 'crowd'): number[] =>
    runs[0][part].map((_, frame) => Math.min(...runs.map((run) => run[part][frame])));
  const frames = least('squads');
  const worst = Math.max(...frames);
  return {
    'costliest frame / mean': +(worst / mean(frames)).toFixed(1),
    'that frame': frames.indexOf(worst),
    'mean / that of the crowd': +(mean(frames) / mean(least('crowd'))).toFixed(1),
  };
}

console.table({ '20 squads of 8': report(20, 8, 8), 'one squad of 1,000, chasing': report(1, 1000, 2) });
