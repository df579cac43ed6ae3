// Levels made of obstacles, and a judge of their floors that knows only rays.
import { World } from '@packhunt/core';
import { Random } from '@packhunt/core/math';
import { BoxGeometry, CylinderGeometry } from 'three';
import { spaceOf } from '../../../packages/core/src/navigation/floor/floor.js';
import { above, at, legsOf } from './levels.js';

export const boxOf = ([x0, y0, z0], [x1, y1, z1]) => ({
  center: { x: (x0 + x1) / 2, y: (y0 + y1) / 2, z: (z0 + z1) / 2 },
  size: { x: x1 - x0, y: y1 - y0, z: z1 - z0 },
});

export const trianglesOf = ({ attributes, index }) => ({ positions: attributes.position.array, indices: index.array });

/** A world with ground from -`half` to `half`, and a short way to add boxes. */
export function yard(half = 10) {
  const world = new World();
  const add = (low, high, options = {}) => world.obstacles.addBox({ ...boxOf(low, high), ...options });
  if (half > 0) add([-half, -1, -half], [half, 0, half]);
  return { world, add };
}

/** Treads round a pole at the origin, 20 to a turn. Returns the middle of one near the top. */
export function addSpiral({ obstacles }, { treads = 45, width = 0.9, rise = 0.18 } = {}) {
  const pole = 0.15;
  obstacles.addCapsule({ start: at(0, 0), end: at(0, 0, treads * rise + 2), radius: pole });
  const middleOf = (tread) => {
    const [angle, reach] = [(tread * Math.PI) / 10, pole + width / 2];
    return at(reach * Math.sin(angle), reach * Math.cos(angle), tread * rise - 0.025);
  };
  for (let tread = 1; tread <= treads; tread++) {
    obstacles.addBox({ center: middleOf(tread), size: { x: 0.3, y: 0.05, z: width }, yaw: 18 * tread });
  }
  return above(middleOf(treads - 2), 0.025);
}

/** Adds one obstacle of any shape and turn. Half of them lie on a coarse grid, so that faces coincide. */
export function addAnything({ obstacles }, random, half = 8) {
  const isTidy = random.next() < 0.5;
  const between = (low, high) => (isTidy ? Math.ceil(4 * random.between(low, high)) / 4 : random.between(low, high));
  const spot = at(between(-half, half), between(-half, half), random.next() < 0.7 ? 0 : between(0, 3));
  const size = { x: between(0.02, 4), y: between(0.02, 2.5), z: between(0.02, 4) };
  const center = above(spot, size.y / 2);
  const yaw = isTidy ? 45 * random.index(4) : random.between(0, 360);
  const tilt = { x: random.between(-0.4, 0.4), y: random.between(-1, 1), z: random.between(-0.2, 0.2), w: 1 };
  const sheet = [0, 0, 0, size.x, 0, 0, size.x, 2, 0, 0, 0, 0, size.x, 2, 0, 0, 2, 0];
  return [
    () => obstacles.addBox({ center, size, yaw }),
    () => obstacles.addBox({ center, size, yaw }),
    () => obstacles.addBox({ center: spot, size, rotation: tilt }),
    () => obstacles.addSphere({ center: spot, radius: size.y }),
    () => obstacles.addCapsule({ start: spot, end: at(spot.x + size.x, spot.z, size.y), radius: size.z / 6 }),
    () => obstacles.addMesh({ ...trianglesOf(new BoxGeometry(size.x, size.y, size.z)), position: center, yaw }),
    () =>
      obstacles.addMesh({ ...trianglesOf(new CylinderGeometry(size.x / 3, size.z / 3, size.y, 9)), position: center }),
    () => obstacles.addMesh({ positions: sheet, position: spot, yaw }),
  ][random.index(8)]();
}

export function clutter(seed, count = 25) {
  const random = new Random(seed);
  const { world } = yard();
  const things = Array.from({ length: count }, () => addAnything(world, random));
  return { world, random, things };
}

/** Whether a path meets anything at a height that no step reaches. */
export const meetsAnything = (world, path) =>
  legsOf(path).some(([a, b]) =>
    [1.05, 1.25].some((height) => !world.hasLineOfSight(above(a, height), above(b, height))),
  );

/** What is wrong with standing at a point, if anything. */
export function faultAt(world, point, radius = 0.3) {
  if (!world.hasLineOfSight(above(point, 0.52), above(point, 1.78))) return 'no headroom';
  const round = (reach, i) => at(point.x + reach * Math.cos(i), point.z + reach * Math.sin(i), point.y);
  const ways = [0, 1, 2, 3, 4, 5, 6, 7].map((i) => (i * Math.PI) / 4);
  const isOverGround = (foot) => world.raycast(above(foot, 0.52), above(foot, -0.8));
  if (!isOverGround(point) && !ways.some((i) => isOverGround(round(0.16, i)))) return 'in the air';
  const isClear = (i) => world.hasLineOfSight(above(point, 1.15), above(round(0.95 * radius, i), 1.15));
  return ways.every(isClear) ? undefined : 'too near a wall';
}

/** The edges of a floor's own polygons that stop a walker although the same ground goes on beyond them. */
export function hairlinesOf(floor) {
  const { ground } = spaceOf(floor);
  const { mesh } = ground;
  const heightAt = (polygon, corner) => mesh.heightAt(polygon, mesh.x[corner], mesh.z[corner]);
  return ground.polygons().flatMap((polygon) =>
    mesh.sidesOf(polygon).flatMap((side) => {
      const length = mesh.lengthOf(side);
      if (mesh.twin[side] >= 0 || mesh.isSealed[side] || length < 1e-3) return [];
      const here = mesh.footing(polygon, mesh.xAlong(side, 0.5), mesh.zAlong(side, 0.5));
      const end = mesh.next[side];
      const x = here.x + (1e-5 * (mesh.z[end] - mesh.z[side])) / length;
      const z = here.z - (1e-5 * (mesh.x[end] - mesh.x[side])) / length;
      const goesOn = (other) =>
        mesh.holds(other, x, z) &&
        [side, end].every((corner) => Math.abs(heightAt(other, corner) - heightAt(polygon, corner)) < 0.4) &&
        mesh.sidesOf(other).every((own) => !mesh.isSealed[own] || mesh.gapTo(own, x, z) > 1e-4);
      return ground.near([x, z], 0).some(goesOn) ? [{ ...here, length }] : [];
    }),
  );
}

/** Moves, adds or removes one obstacle. */
export function changeAnything({ world, random, things }) {
  const thing = things[random.index(things.length)];
  const spot = at(random.between(-8, 8), random.between(-8, 8), random.between(0, 1));
  const choice = random.next();
  if (thing.removed || choice < 0.3) things.push(addAnything(world, random));
  else if (choice < 0.5) world.obstacles.remove(thing);
  else if (choice < 0.65) thing.update({ door: thing.options.door ? null : 'shut' });
  else thing.update({ [{ mesh: 'position', capsule: 'start' }[thing.shape] ?? 'center']: spot });
}
