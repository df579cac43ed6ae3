import { World } from '@packhunt/core';
import { Random } from '@packhunt/core/math';
import { Floor, routeSound } from '@packhunt/core/tactics';
import { cpuMilliseconds, inTurns } from '../senses/timing.js';
import { above } from '../tactics/level.js';

const LISTENERS = 80;
const NOISES = 100;
const STEP = 1 / 60;
const PACE = 3;
const ROUNDS = 7;
const MAKERS = 10;
const AWAY = { x: 5000, y: 1, z: 5000 };
/** A listener heeds one noise, so the others need no way unless they have a maker to blame, or the game asks for them. */
const KINDS = ['plain', 'with makers', 'with an event for each'] as const;
type Kind = (typeof KINDS)[number];

/** Listeners who walk about, and noises at places where there was never one before. Only `world.step` is timed. */
export function noisyScene({ addWalls, floorOf }, isRouted: boolean, kind: Kind) {
  const world = new World();
  addWalls(world);
  const floor = floorOf(world);
  if (isRouted) routeSound(world, floor);
  const random = new Random(1);
  const places = floor.places();
  const anywhere = () => {
    const place = places[random.index(places.length)];
    const off = () => floor.spacing * random.between(-0.5, 0.5);
    return floor.slide(place, { x: place.x + off(), y: place.y, z: place.z + off() });
  };
  const walkers = Array.from({ length: LISTENERS }, () => {
    const at = anywhere();
    return { at, goal: anywhere(), agent: world.add({ team: 'guards', position: above(at), hearing: {} }) };
  });
  const tally = { steps: 0, heard: 0 };
  const makers = Array.from({ length: kind === 'with makers' ? MAKERS : 0 }, () =>
    world.add({ team: 'thieves', position: AWAY }),
  );
  if (kind === 'with an event for each') world.on('heard', () => tally.heard++);
  return {
    world,
    tally,
    prepare() {
      for (const walker of walkers) {
        const { at, goal } = walker;
        const share = (PACE * STEP) / Math.hypot(goal.x - at.x, goal.z - at.z);
        walker.at = floor.slide(at, { x: at.x + (goal.x - at.x) * share, y: at.y, z: at.z + (goal.z - at.z) * share });
        if (Math.hypot(walker.at.x - at.x, walker.at.z - at.z) < (PACE * STEP) / 2) walker.goal = anywhere();
        walker.agent.place(above(walker.at));
      }
      for (let noise = 0; noise < NOISES; noise++)
        world.sound({ position: above(anywhere()), maker: makers[noise % MAKERS] });
      tally.steps++;
    },
    run: () => cpuMilliseconds(() => world.step(STEP)),
  };
}

/** Rooms of 9 m with a doorway in each wall. */
const ROOMS = {
  columns: 61,
  rows: 61,
  isSolid: (x: number, z: number): boolean => (x % 10 === 0 && z % 10 !== 3) || (z % 10 === 0 && x % 10 !== 6),
};

export const noisyLevels = ({ mesh, navmesh }) => ({
  navmesh: {
    addWalls: ({ obstacles }) => obstacles.addMesh(mesh),
    floorOf: () => Floor.fromMesh(navmesh),
  },
  'floor from obstacles': {
    addWalls: ({ obstacles }) => obstacles.addMesh(mesh),
    floorOf: (world) => Floor.fromObstacles(world),
  },
  'rooms of tiles': {
    addWalls: ({ obstacles }) => obstacles.addTiles({ ...ROOMS, height: 3 }),
    floorOf: () => Floor.fromTiles(ROOMS),
  },
});

export function soundTable(data): object {
  const rowOf = (level, kind: Kind) => {
    const scenes = [false, true].map((isRouted) => noisyScene(level, isRouted, kind));
    for (let step = 0; step < 20; step++) for (const { prepare, run } of scenes) run(prepare());
    const [straight, routed] = inTurns(scenes, ROUNDS).map(({ median }) => median);
    const [few, many] = scenes.map(({ tally }) => Math.round(tally.heard / tally.steps));
    return {
      'straight, ms': +straight.toFixed(2),
      'along the floor, ms': +routed.toFixed(2),
      ratio: +(routed / straight).toFixed(1),
      'heard in a step': many > 0 ? `${few} and ${many}` : '',
    };
  };
  return Object.fromEntries(
    Object.entries(noisyLevels(data)).flatMap(([name, level]) =>
      KINDS.map((kind) => [`${name}, ${kind}`, rowOf(level, kind)]),
    ),
  );
}
