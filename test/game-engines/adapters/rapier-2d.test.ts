import RAPIER from '@dimforge/rapier2d-compat';
import SOLID from '@dimforge/rapier3d-compat';
import { World } from '@packhunt/core';
import { World2D } from '@packhunt/core/2d';
import { copyFixedColliders, rapierRaycast } from '@packhunt/core/rapier';
import { beforeAll, expect, it } from 'vitest';
import { dice } from '../../unit/world/random-scene.js';
import { at, ORIGIN } from '../../unit/world/stage.js';

beforeAll(() => Promise.all([RAPIER.init(), SOLID.init()]));

const { ColliderDesc, RigidBodyDesc } = RAPIER;
const xy = (x, y) => ({ x, y });
const scale = 32;
const corners = Float32Array.of(-3, -2, 3, -1, 0, 0, 2, 3, -2, 2);
const shapes = {
  ball: () => ColliderDesc.ball(2),
  cuboid: () => ColliderDesc.cuboid(1, 3),
  capsule: () => ColliderDesc.capsule(2, 1),
  'round cuboid': () => ColliderDesc.roundCuboid(1, 2, 0.7),
  segment: () => ColliderDesc.segment(xy(-3, 0), xy(3, 1)),
  polyline: () => ColliderDesc.polyline(corners),
  'broken line': () => ColliderDesc.polyline(corners, Uint32Array.of(0, 1, 3, 4)),
  triangle: () => ColliderDesc.triangle(xy(-3, 0), xy(3, 1), xy(0, 4)),
  trimesh: () => ColliderDesc.trimesh(corners, Uint32Array.of(0, 1, 2, 2, 3, 4)),
  hull: () => ColliderDesc.convexHull(corners),
  heightfield: () => ColliderDesc.heightfield(Float32Array.of(0, 2, 1, 3), xy(6, 0.5)),
  ...(ColliderDesc.compound && {
    compound: () => ColliderDesc.compound([shapes.cuboid().shape, shapes.hull().shape], [xy(-2, 1), xy(3, 0)], [1, 2]),
  }),
};

it.each(Object.keys(shapes))("finds a %s where Rapier's own rays do, asked or copied", (name) => {
  const roll = dice(5, 8);
  const physics = new RAPIER.World(xy(0, 0));
  const collider = physics.createCollider(shapes[name]().setTranslation(1, -0.5).setRotation(0.7));
  physics.step();
  const asking = new World2D({ unitsPerMetre: 20, raycast: rapierRaycast(physics, { scale }) });
  const copied = new World2D({ unitsPerMetre: 20 });
  expect(copyFixedColliders(copied, physics, { scale }).unsupported).toEqual([]);
  let hits = 0;
  for (let i = 0; i < 60; i++) {
    const [from, to] = [xy(12 * Math.cos(i), 12 * Math.sin(i)), xy(roll.place().x, roll.place().z)];
    const share = collider.castRay(new RAPIER.Ray(from, xy(to.x - from.x, to.y - from.y)), 1, true);
    const length = scale * Math.hypot(to.x - from.x, to.y - from.y);
    hits += +(share >= 0);
    for (const world of [asking, copied]) {
      const hit = world.raycast(...[from, to].map(({ x, y }) => xy(x * scale, y * scale)));
      // Rapier reports a heightfield even past the ray's end.
      expect(hit ? hit.distance / length : -1).toBeCloseTo(share > 1 ? -1 : share, 2);
    }
  }
  expect(hits).toBeGreaterThan(5);
});

it("looks out of its own body and into another's, counts a copied pane once, and catches up", () => {
  const physics = new RAPIER.World(xy(0, 0));
  for (const x of [0, 5]) {
    physics.createCollider(
      ColliderDesc.ball(0.5),
      physics.createRigidBody(RigidBodyDesc.dynamic().setTranslation(x, 0)),
    );
  }
  const pane = physics.createCollider(ColliderDesc.cuboid(0.1, 1).setTranslation(2, 0));
  physics.step();
  const options = { scale, describe: ({ handle }) => (handle === pane.handle ? { passes: 0.5 } : undefined) };
  const world = new World2D({ unitsPerMetre: scale, raycast: rapierRaycast(physics, options) });
  const guard = world.add({ team: 'guards', position: xy(0, 0), sight: {} });
  const thief = world.add({ team: 'thieves', position: xy(5 * scale, 0) });
  expect(guard.explain(thief).exposure).toBe(0.5);
  const scenery = copyFixedColliders(world, physics, options);
  expect([guard.explain(thief).exposure, scenery.obstacles[0].shape]).toEqual([0.5, 'rectangle']);
  pane.setTranslation(xy(2, 9));
  scenery.update();
  expect([guard.explain(thief).exposure, world.obstacles.size]).toEqual([1, 1]);
  scenery.remove();
  expect(world.obstacles.size).toBe(0);
});

it('refuses a Rapier world of the other kind', () => {
  const [flat, solid] = [new RAPIER.World(ORIGIN), new SOLID.World(ORIGIN)];
  expect(() => new World({ raycast: rapierRaycast(flat) }).raycast(ORIGIN, at(1, 0, 1))).toThrow('needs a World2D');
  expect(() => new World2D({ raycast: rapierRaycast(solid) }).raycast(xy(0, 0), xy(1, 1))).toThrow('of Rapier 3D');
  expect(() => copyFixedColliders(new World(), flat)).toThrow('needs a World2D');
  expect(() => copyFixedColliders(new World2D(), solid)).toThrow('of Rapier 3D');
});
