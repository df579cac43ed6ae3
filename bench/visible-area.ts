// How well `viewPolygon` agrees with `canSee` in a real level, and what it costs beside a fan of rays.
// Usage: npm run bench:visible-area -- LEVEL.json, a file of { mesh, navmesh }, each { positions, indices }.
import { readFileSync } from 'node:fs';
import { Random } from '@packhunt/core/math';
import { type Vector, viewPolygon, World } from 'packhunt';
import { isInside } from '../test/unit/senses/outlines.js';

const VIEWERS = 300;
const POINTS = 2000;
const RANGE = 30;
const EYE_HEIGHT = 1.6;
const FAN_RAYS = 110;

const [path] = process.argv.slice(2);
if (!path) throw new Error('Give the path of a level');
const { mesh, navmesh } = JSON.parse(readFileSync(path, 'utf8'));
const random = new Random(1);
const world = new World();
world.obstacles.addMesh(mesh);

function anyEye(): Vector {
  const first = 3 * Math.floor((random.next() * navmesh.indices.length) / 3);
  const [x, y, z] = [0, 1, 2].map(
    (axis) => [0, 1, 2].reduce((sum, i) => sum + navmesh.positions[3 * navmesh.indices[first + i] + axis], 0) / 3,
  );
  return { x, y: y + EYE_HEIGHT, z };
}

const toward = ({ x, y, z }: Vector, angle: number, metres: number): Vector => ({
  x: x + metres * Math.sin(angle),
  y,
  z: z + metres * Math.cos(angle),
});

const guards = Array.from({ length: VIEWERS }, () => {
  const forward = toward({ x: 0, y: 0, z: 0 }, random.between(0, 2 * Math.PI), 1);
  return world.add({ team: 'guards', position: anyEye(), forward, sight: { range: RANGE } });
});

const counts = { visible: 0, wrong: 0, corners: 0 };
for (const guard of guards) {
  const outline = viewPolygon(world, guard);
  counts.corners += outline.length;
  for (let i = 0; i < POINTS; i++) {
    const point = toward(guard.eye, random.between(0, 2 * Math.PI), 1.05 * RANGE * Math.sqrt(random.next()));
    counts.visible += +guard.canSee(point);
    counts.wrong += +(guard.canSee(point) !== isInside(outline, point));
  }
}

/** CPU microseconds for each guard, at best. */
function cost(work: (guard: (typeof guards)[number]) => unknown): number {
  const rounds = Array.from({ length: 12 }, () => {
    const start = process.cpuUsage();
    for (let i = 0; i < 3; i++) guards.forEach(work);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / (3 * VIEWERS);
  });
  return Math.min(...rounds);
}

const outline = cost((guard) => viewPolygon(world, guard));
const fan = cost(({ eye, forward }) => {
  const middle = Math.atan2(forward.x, forward.z);
  for (let i = 0; i < FAN_RAYS; i++)
    world.raycast(eye, toward(eye, middle + ((i - FAN_RAYS / 2) * Math.PI) / 180, RANGE));
});
console.log(`${counts.wrong} points differ, for ${counts.visible} visible of ${VIEWERS * POINTS}`);
console.log(`An outline has ${Math.round(counts.corners / VIEWERS)} points and takes ${outline.toFixed(0)} µs`);
console.log(`That is ${(outline / fan).toFixed(2)} times a fan of one ray a degree (${fan.toFixed(0)} µs)`);
if (counts.wrong > counts.visible / 200) process.exitCode = 1;
