// Measures that set one piece of work against another.
import { captureWorld, restoreWorld, World } from 'packhunt';
import { Vector3 } from 'three';
import { anyHit } from './any-hit.js';
import { SIGHT } from './city.js';
import { walking } from './contender.js';
import { GUARD } from './guard.js';
import { packhunt } from './ours.js';
import { aim, type IsBlocked } from './peer-sight.js';
import { firstHit, meshBvhOf } from './peers.js';
import { SCENES, type Scene, type SceneKind } from './scenes.js';
import { type Row, timeOf, times, whole } from './text.js';
import { type Figure, inTurns } from './timing.js';

const against = (ours: Figure, other: Figure, name: string): string =>
  `${timeOf(ours)} ms, ${times(ours.median / other.median)} ${name}`;

/** Packhunt alone, with a tenth as many agents and then with all. */
export function growthRow({ title, make }: SceneKind, rounds: number, agents = 100_000): Row {
  const jobs = [Math.ceil(agents / 10), agents].map(make).map((scene) => walking(scene, packhunt(scene)));
  const [few, many] = inTurns(jobs, rounds);
  return [title, whole(agents), timeOf(few), timeOf(many), times(many.median / few.median)];
}

/** From eyes to the bodies within sight's range, as they stand at many ticks, in no helpful order. Six numbers each. */
function sightLines({ actors, advance }: Scene, count: number): Float64Array {
  const lines: number[] = [];
  for (let tick = 1; lines.length < 6 * count; tick++) {
    advance(17 * tick);
    for (const [i, { position }] of actors.entries()) {
      const { x, y, z } = actors[(i + 1 + (tick % (actors.length - 1))) % actors.length].position;
      const eye = [position.x, position.y + GUARD.sight.eye.y, position.z];
      if (Math.hypot(x - eye[0], y - eye[1], z - eye[2]) <= SIGHT.range) lines.push(...eye, x, y, z);
    }
  }
  return Float64Array.from(lines.slice(0, 6 * count));
}

export function rayRows(dungeon: SceneKind, rounds: number): Row[] {
  const scene = dungeon.make(dungeon.agents);
  const lines = sightLines(scene, 10_000);
  const world = new World();
  world.obstacles.addMesh(scene.mesh);
  const ray = new Float64Array(7);
  const peer = (isBlocked: IsBlocked) => () => {
    let clear = 0;
    for (let at = 0; at < lines.length; at += 6) {
      for (let axis = 0; axis < 3; axis++) ray[axis] = lines[at + axis];
      if (!isBlocked(aim(ray, lines[at + 3] - ray[0], lines[at + 4] - ray[1], lines[at + 5] - ray[2]))) clear++;
    }
    return clear;
  };
  const [from, to] = [new Vector3(), new Vector3()];
  const ours = (): number => {
    let clear = 0;
    for (let at = 0; at < lines.length; at += 6) {
      if (world.hasLineOfSight(from.fromArray(lines, at), to.fromArray(lines, at + 3))) clear++;
    }
    return clear;
  };
  const casters = [ours, peer(firstHit(meshBvhOf(scene.mesh))), peer(anyHit(meshBvhOf(scene.mesh)))];
  const counts = casters.map((cast) => cast());
  if (Math.max(...counts) - Math.min(...counts) > 1)
    throw new Error(`Counts of clear rays differ: ${counts.join(', ')}`);
  const jobs = casters.map((cast) => ({ run: () => void cast() }));
  const [own, first, any] = inTurns(jobs, rounds).map(({ median }) => (1e6 * median) / (lines.length / 6));
  return [
    ['One `hasLineOfSight` in the dungeon', `${whole(own)} ns`],
    ["three-mesh-bvh's `raycastFirst` for the same rays", `${whole(first)} ns, ${times(first / own)} as long`],
    ['Its any-hit search', `${whole(any)} ns, ${times(any / own)} as long`],
  ];
}

const LAMPS = 200;
/** Sight stays long in the dark, or the lit world would win by having fewer pairs to test. */
const NIGHT_SIGHT = { ...GUARD.sight, darkRange: 25, zones: [{ range: 8, fov: 220, noticeTime: 1 }] };

export function lampRow({ title, make, agents: usual }: SceneKind, rounds: number, agents = usual): Row {
  const scene = make(agents);
  const lit = packhunt(scene, { settings: () => ({ sight: NIGHT_SIGHT }) });
  lit.world.lights.ambient = 0.3;
  for (let lamp = 0; lamp < LAMPS; lamp++) {
    const { x, y, z } = scene.actors[lamp % agents].position;
    lit.world.lights.add({ position: { x, y: y + 1, z }, range: 12 });
  }
  const [rich, plain] = inTurns([walking(scene, lit), walking(scene, packhunt(scene))], rounds);
  return [`${title}: ${whole(agents)} with a second zone and ${LAMPS} lamps`, against(rich, plain, 'a step without')];
}

/** The same actors, who stay where they are and turn a degree a tick. */
const turning = (scene: Scene): Scene => ({
  ...scene,
  advance(tick) {
    for (const [i, { forward }] of scene.actors.entries()) {
      forward.x = Math.sin(i + tick / 57);
      forward.z = Math.cos(i + tick / 57);
    }
  },
});

function rollbackRow(what: string, makeScene: () => Scene, rounds: number): Row {
  const [scene, plain] = [makeScene(), makeScene()];
  const rolled = packhunt(scene);
  const walk = walking(scene, rolled);
  let frame = captureWorld(rolled.world);
  let spare = captureWorld(rolled.world);
  // Each restore undoes a real step. The step after it counts too, less a plain one, in case work was put off.
  const rollback = {
    prepare() {
      frame = captureWorld(rolled.world, frame);
      walk.prepare?.();
      walk.run();
      // To play the same poses again would flatter it, since every ray's verdict would still hold.
      walk.prepare?.();
    },
    run() {
      spare = captureWorld(rolled.world, spare);
      restoreWorld(rolled.world, frame);
      return walk.run();
    },
  };
  const [withStep, step] = inTurns([rollback, walking(plain, packhunt(plain))], rounds);
  const alone = { median: withStep.median - step.median, spread: withStep.spread };
  return [what, against(alone, step, 'a step')];
}

export const rollbackRows = ({ make }: SceneKind, rounds: number, agents = 200): Row[] => [
  rollbackRow(
    `\`captureWorld\` and \`restoreWorld\`, with ${whole(agents)} real guards in the dungeon`,
    () => make(agents),
    rounds,
  ),
  rollbackRow('The same, when they stand and turn', () => turning(make(agents)), rounds),
];

/** Indexing the hills, up to the answer to a first ray. */
export function buildRows(rounds: number): Row[] {
  const { mesh } = SCENES.hills.make(10_000);
  function index(): undefined {
    const world = new World();
    world.obstacles.addMesh(mesh);
    world.raycast({ x: 9, y: 9, z: 9 }, { x: 9, y: -9, z: 9 });
  }
  const [ours, peer] = inTurns([{ run: index }, { run: () => void meshBvhOf(mesh) }], rounds);
  return [['Indexing 200,000 triangles', against(ours, peer, "three-mesh-bvh's SAH build")]];
}
