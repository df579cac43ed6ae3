// The worlds that the cliffs are made of.
import { type AgentChanges, type Vector, World } from 'packhunt';
import { SIGHT } from './city.js';
import { TICK } from './contender.js';
import { type Ours, packhunt } from './ours.js';
import { SCENES, type Scene } from './scenes.js';
import { cpuMilliseconds, type Job } from './timing.js';

export interface Crowd {
  scene?: (agents: number) => Scene;
  settings?: (index: number) => AgentChanges;
  /** Done once. */
  setUp?: (ours: Ours) => void;
  /** Done before each step, and not timed. */
  before?: (ours: Ours, tick: number) => void;
  /** Done before each step, and timed with it. */
  each?: (ours: Ours, tick: number, scene: Scene) => void;
}

/** Steps of the city, or of another scene. */
export function crowd(
  agents: number,
  { scene: make = SCENES.city.make, settings, setUp, before, each }: Crowd = {},
): Job {
  const scene = make(agents);
  const ours = packhunt(scene, { settings });
  setUp?.(ours);
  let tick = 0;
  for (; tick < 3; tick++) ours.step();
  return {
    prepare() {
      scene.advance(++tick);
      before?.(ours, tick);
    },
    run() {
      each?.(ours, tick, scene);
      ours.step();
    },
  };
}

export const openGround = (agents: number): Scene => ({ ...SCENES.city.make(agents), boxes: [] });

/** A scene whose actors are moved on by `shift` after every advance. */
export function shifted(scene: Scene, shift: (position: Vector, index: number) => void): Scene {
  function advance(tick: number): void {
    scene.advance(tick);
    for (const [i, { position }] of scene.actors.entries()) shift(position, i);
  }
  advance(0);
  return { ...scene, advance };
}

/** The city, scaled about the origin and then moved along x and z. */
export const rescaled =
  (scale: number, offset = 0) =>
  (agents: number): Scene => {
    const scene = SCENES.city.make(agents);
    function move(point: Vector): void {
      point.x = point.x * scale + offset;
      point.y *= scale;
      point.z = point.z * scale + offset;
    }
    for (const box of scene.boxes ?? []) {
      move(box.center);
      box.size = { x: box.size.x * scale, y: box.size.y * scale, z: box.size.z * scale };
    }
    return shifted(scene, move);
  };

/** Groups of four on open ground, each walking round its own home. */
export const groups =
  (homeOf: (group: number, columns: number) => number[]) =>
  (agents: number): Scene => {
    const scene = openGround(agents);
    const starts = scene.actors.map(({ position }) => ({ ...position }));
    const homes = starts.map((_, i) => homeOf(i >> 2, Math.ceil(Math.sqrt(agents / 4))));
    return shifted(scene, (position, i) => {
      position.x += homes[i][0] + 4 * (i & 1) - starts[i].x;
      position.y += homes[i][1];
      position.z += homes[i][2] + 2 * (i & 2) - starts[i].z;
    });
  };

export const lattice = (spacing: number) =>
  groups((group, columns) => [spacing * (group % columns), 0, spacing * Math.floor(group / columns)]);

const CRATE = { x: 1, y: 1, z: 1 };
export const inLine = (i: number): Vector => ({ x: 2 * i, y: 0, z: 5 });
export const scattered = (i: number): Vector => ({ x: (i * 618.034) % 1000, y: 0, z: 5 + ((i * 414.2136) % 997) });

/** Two agents who pace in sight of each other among crates. `step` casts their rays. */
function pair(settings: AgentChanges): { world: World; step(): undefined } {
  const world = new World();
  const sight = { ...SIGHT, fov: 360 };
  const guard = world.add({ team: 'red', position: { x: 0, y: 0, z: 0 }, sight, ...settings });
  const thief = world.add({ team: 'blue', position: { x: 0, y: 0, z: 9 }, sight });
  let tick = 0;
  return {
    world,
    step() {
      const x = 3 * Math.sin(tick++ / 60);
      guard.place({ x, y: 0, z: 0 });
      thief.place({ x: -x, y: 0, z: 9 });
      world.step(TICK);
    },
  };
}

/** `each` is done before every step, and timed with it. */
export function pairAmongBoxes(boxes: number, settings: AgentChanges = {}, each?: (world: World) => void): Job {
  const { world, step } = pair(settings);
  for (let i = 0; i < boxes; i++) world.obstacles.addBox({ center: scattered(i), size: CRATE });
  step();
  return {
    run() {
      each?.(world);
      step();
    },
  };
}

export function addAndRemoveBox(world: World): void {
  const box = world.obstacles.addBox({ center: inLine(1), size: CRATE });
  world.raycast(inLine(0), inLine(2));
  world.obstacles.remove(box);
}

/** Adds a box in every step, from none. It counts the whole time, or only the longest step. */
export const building = (boxes: number, placeOf: (i: number) => Vector, counts: 'all' | 'longest'): Job => ({
  run() {
    const { world, step } = pair({});
    let longest = 0;
    for (let i = 0; i < boxes; i++) {
      const add = (): void => {
        world.obstacles.addBox({ center: placeOf(i), size: CRATE });
        step();
      };
      if (counts === 'all') add();
      else longest = Math.max(longest, cpuMilliseconds(add));
    }
    return counts === 'all' ? undefined : longest;
  },
});
