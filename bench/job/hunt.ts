import { World } from '@packhunt/core';
import { distance, Random } from '@packhunt/core/math';
import { Crowd, Floor, routeSound, Squad } from '@packhunt/core/tactics';
import { cpuMilliseconds } from '../senses/timing.js';
import { above, pointOf } from '../tactics/level.js';

const STEP = 1 / 60;
const SQUAD_SIZE = 8;
/** Metres from its squad's home within which a guard's round lies. */
const BEAT = 10;
const AWAY = { x: 5000, y: 1, z: 5000 };
/** In frames: an intruder comes in, runs with loud steps, and is gone through a hatch until its next round. */
const INTRUDER = { first: 60, run: 150, round: 480, footstep: 20, speed: 5 };
const GUARD = { team: 'guards', sight: { range: 20, noticeTime: 0.3 }, hearing: {} };

export const PARTS = ['senses', 'squads', 'crowd'] as const;

/** Guards in squads, who sense, hear round corners, think and walk. All the intruders come and go in the same frames. */
export function huntScene({ mesh, routes }, floorOf, guardCount: number, intruderCount: number) {
  const random = new Random(1);
  const world = new World();
  world.obstacles.addMesh(mesh);
  const floor = floorOf(world);
  routeSound(world, floor);
  const crowd = new Crowd(world, floor);
  const places = routes
    .flatMap(({ points }) =>
      points.map((point, i) => point.map((value, axis) => (value + (points[i + 1] ?? point)[axis]) / 2)),
    )
    .flatMap((middle) => floor.nearest(pointOf(middle)) ?? []);
  const oneOf = (items) => items[random.index(items.length)];
  const squads = Array.from({ length: guardCount / SQUAD_SIZE }, () => {
    const squad = new Squad(world, floor, { crowd });
    const home = oneOf(places);
    const near = places.filter((place) => distance(place, home) < BEAT);
    for (let i = 0; i < SQUAD_SIZE; i++) {
      const patrol = [oneOf(near), oneOf(near), oneOf(near)];
      squad.add(world.add({ ...GUARD, position: above(patrol[0]) }), { patrol });
    }
    return squad;
  });
  const intruders = Array.from({ length: intruderCount }, () => ({
    agent: world.add({ team: 'intruders', position: AWAY }),
    // Worked out now, so that the frames hold only the guards' work.
    runs: Array.from({ length: 4 }, () => {
      const path = floor.path(oneOf(places), oneOf(places)) ?? [oneOf(places)];
      let [at] = path;
      return Array.from({ length: INTRUDER.run }, () => {
        if (path.length > 1 && distance(at, path[0]) < INTRUDER.speed * STEP) path.shift();
        at = floor.moveToward(at, path[0], INTRUDER.speed * STEP);
        return above(at);
      });
    }),
  }));
  const entered: Record<string, number> = {};
  for (const squad of squads)
    squad.on('stateChanged', ({ state }) => {
      entered[state] = (entered[state] ?? 0) + 1;
    });

  function moveIntruders(frame: number): void {
    if (frame < INTRUDER.first) return;
    const into = (frame - INTRUDER.first) % INTRUDER.round;
    for (const { agent, runs } of intruders) {
      const position = runs[Math.floor((frame - INTRUDER.first) / INTRUDER.round) % runs.length][into];
      if (into === 0 || into === INTRUDER.run) agent.teleport(position ?? AWAY);
      else if (position) agent.place(position);
      if (position && into % INTRUDER.footstep === 0) world.sound({ position, maker: agent });
    }
  }

  let frame = 0;
  return {
    world,
    /** How often a guard has gone into each state. */
    entered,
    /** Plays a frame, and gives the milliseconds of each of its parts. */
    play: (): number[] => [
      cpuMilliseconds(() => {
        moveIntruders(frame++);
        world.step(STEP);
      }),
      cpuMilliseconds(() => {
        for (const squad of squads) squad.update(STEP);
      }),
      cpuMilliseconds(() => crowd.update(STEP)),
    ],
  };
}

export const floorsOf = ({ navmesh }) => ({
  navmesh: () => Floor.fromMesh(navmesh),
  obstacles: (world) => Floor.fromObstacles(world),
});
