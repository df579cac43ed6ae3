import RAPIER from '@dimforge/rapier3d-compat';
import { World } from '@packhunt/core';
import { distance, dot, subtract } from '@packhunt/core/math';
import { copyFixedColliders, rapierRaycast } from '@packhunt/core/rapier';
import { beforeAll, describe, expect, it } from 'vitest';
import { dice } from '../world/random-scene.js';
import { at, ORIGIN, pane, stage, wallAt } from '../world/stage.js';

beforeAll(() => RAPIER.init());

function withRapier(options = {}, guardOptions = {}) {
  const physics = new RAPIER.World(ORIGIN);
  const facts = new Map();
  const raycast = rapierRaycast(physics, { describe: (collider) => facts.get(collider.handle), ...options });
  const add = (description, z, fact) => {
    const collider = physics.createCollider(description.setTranslation(0, 0, z));
    facts.set(collider.handle, fact);
    physics.step();
    return collider;
  };
  return { ...stage(guardOptions, {}, { raycast }), physics, add };
}

const slab = () => RAPIER.ColliderDesc.cuboid(2, 2, 0.2);

describe('Rapier', () => {
  it.each([0, 1000])('does not hide feet behind the floor that they stand on, %i m from the origin', (x) => {
    const { physics, guard, seesAt } = withRapier({}, { position: at(x, 1.7, 0) });
    physics.createCollider(RAPIER.ColliderDesc.cuboid(50, 0.5, 50).setTranslation(x, -0.5, 0));
    physics.step();
    for (let z = 3; z < 29; z += 0.13) expect(seesAt(at(x + z / 7, 0, z))).toBe(true);
    expect(seesAt(at(x, -0.1, 9))).toBe(false);
    expect(guard.visible).toEqual([]);
  });

  it('lets no bullet slip through a thin wall between two rays laid end to end', () => {
    const { world, physics } = withRapier();
    const { positions, indices } = pane(1000);
    physics.createCollider(RAPIER.ColliderDesc.trimesh(new Float32Array(positions), new Uint32Array(indices)));
    physics.step();
    for (const z of [999.995, 1000, 1000.001, 1000.005]) {
      const hit = world.raycast(at(1, 0, z - 1), at(1, 0, z)) ?? world.raycast(at(1, 0, z), at(1, 0, z + 1));
      expect(hit?.point.z).toBeCloseTo(1000, 3);
    }
  });

  it('says whose body was hit', () => {
    const { guard, thief, add, seesAt } = withRapier();
    add(RAPIER.ColliderDesc.ball(0.5), 0, { owner: guard });
    add(slab(), 0.8, { owner: guard });
    add(RAPIER.ColliderDesc.ball(0.4), 5, { owner: thief });
    const shield = add(slab(), 3, { owner: thief });
    add(slab(), 4);
    expect(seesAt()).toBe(true);
    expect(guard.explain(thief).rays[0].hit).toMatchObject({ owner: thief, distance: expect.closeTo(2.8) });
    expect(guard.explain(thief).rays[0].hit.data).toBe(shield);
    add(slab(), 2);
    expect(seesAt()).toBe(false);
  });

  it.each(['ball', 'cuboid', 'capsule'])('blocks an eye inside a %s, but not from someone in there too', (shape) => {
    const { add, seesAt } = withRapier();
    add(RAPIER.ColliderDesc[shape](1, 1, 1), 0);
    expect([at(0, 0, 5), at(0, 0, 0.5), ORIGIN].map(seesAt)).toEqual([false, true, true]);
  });

  it("filters by collision groups, with the sensor's layers", () => {
    const { guard, add, seesAt } = withRapier({ memberships: 0b1 }, { sight: { layers: 0b01 } });
    const wall = add(slab().setCollisionGroups(0x0002_ffff), 2);
    expect(seesAt()).toBe(true);
    guard.configure({ sight: { layers: 0b10 } });
    expect(seesAt()).toBe(false);
    wall.setCollisionGroups(0x0002_fffe);
    expect(seesAt()).toBe(true);
  });

  it.each([
    [false, 1],
    [true, 0.5],
  ])('with sensors %s leaves %d of sight through a smoke sensor', (sensors, exposure) => {
    const { guard, thief, add } = withRapier({ sensors });
    add(slab().setSensor(true), 2, { passes: 0.5 });
    expect(guard.explain(thief).exposure).toBe(exposure);
  });

  it('sees a move only after its own step', () => {
    const { physics, add, seesAt } = withRapier();
    add(slab(), 50).setTranslation(at(0, 0, 2));
    expect(seesAt()).toBe(true);
    physics.step();
    expect(seesAt()).toBe(false);
  });
});

const { ColliderDesc, RigidBodyDesc } = RAPIER;
const trimesh = ({ positions, indices }) => ColliderDesc.trimesh(new Float32Array(positions), new Uint32Array(indices));
const boxCorners = (x, y, z) => [-x, x].flatMap((a) => [-y, y].flatMap((b) => [-z, z].flatMap((c) => [a, b, c])));

/** A square of `cells` by `cells` quads, with `place` giving the point at each u and v from -10 to 10. */
function grid(cells, place) {
  const [positions, indices] = [[], []];
  for (let i = 0; i <= cells; i++) {
    for (let j = 0; j <= cells; j++) {
      const corner = i * (cells + 1) + j;
      positions.push(...place((20 * i) / cells - 10, (20 * j) / cells - 10));
      if (i < cells && j < cells) indices.push(...[0, 1, cells + 2, 0, cells + 2, cells + 1].map((k) => corner + k));
    }
  }
  return { positions, indices };
}

describe('a ray that starts on a Rapier surface', () => {
  const floors = {
    cuboid: () => ColliderDesc.cuboid(30, 0.5, 30).setTranslation(0, -0.5, 0),
    hull: () => ColliderDesc.convexHull(new Float32Array(boxCorners(30, 0.5, 30))).setTranslation(0, -0.5, 0),
    cylinder: () => ColliderDesc.cylinder(0.5, 30).setTranslation(0, -0.5, 0),
    trimesh: () => trimesh(grid(10, (u, v) => [3 * u, 0, 3 * v])),
    heightfield: () => ColliderDesc.heightfield(4, 4, new Float32Array(25), at(60, 1, 60)),
  };

  it.each(Object.keys(floors))('leaves a %s freely, toward a head or toward feet', (name) => {
    const { physics, guard, seesAt } = withRapier({}, { sight: { range: 60, fov: 360 } });
    physics.createCollider(floors[name]());
    physics.step();
    const roll = dice(5, 20);
    const blind = [];
    for (let i = 0; i < 200; i++) {
      guard.place({ ...roll.place(), y: 0 });
      for (const y of [1.7, 0.1, 0]) if (!seesAt({ ...roll.place(), y })) blind.push([i, y]);
    }
    expect(blind).toEqual([]);
  });

  it.each(['cuboid', 'hull', 'cylinder'])('is stopped where it comes out under a %s', (name) => {
    const { world, physics } = withRapier();
    physics.createCollider(floors[name]());
    physics.step();
    expect(world.raycast(at(1, 0, 2), at(1, -3, 6)).distance).toBeCloseTo(5 / 3, 2);
  });

  it('leaves a slope freely', () => {
    const { physics, guard, seesAt } = withRapier({}, { sight: { range: 60, fov: 360 } });
    const rotation = { x: Math.sin(0.15), y: 0, z: 0, w: Math.cos(0.15) };
    physics.createCollider(ColliderDesc.cuboid(30, 0.5, 30).setRotation(rotation));
    physics.step();
    const roll = dice(6, 20);
    const onSlope = ({ x, z }, height) => at(x, 0.5 / Math.cos(0.3) - z * Math.tan(0.3) + height, z);
    for (let i = 0; i < 200; i++) {
      guard.place(onSlope(roll.place(), 0));
      expect(seesAt(onSlope(roll.place(), 0.2))).toBe(true);
    }
  });

  it('still meets a wall that is part of the same trimesh', () => {
    const { world, physics } = withRapier();
    physics.createCollider(trimesh(grid(2, (u, v) => (v > 0 ? [u, v, 5] : [u, 0, v + 5]))));
    physics.step();
    expect(world.raycast(at(1, 0, 0), at(1, 1, 10)).point.z).toBeCloseTo(5, 3);
  });
});

describe("a Rapier trimesh's seams", () => {
  const wall = grid(10, (u, v) => [u, v, 5]);
  const quads = Array.from({ length: 100 }, (_, i) => ({ ...wall, indices: wall.indices.slice(6 * i, 6 * i + 6) }));

  it.each([
    ['one collider', [wall]],
    ['a collider for each quad', quads],
  ])('let no ray through, in %s', (_, meshes) => {
    const { world, physics } = withRapier();
    for (const mesh of meshes) physics.createCollider(trimesh(mesh));
    physics.step();
    const leaks = [];
    for (let x = -8; x <= 8; x++) {
      for (let y = -4; y <= 4; y++) {
        for (const to of [at(-x, y, 10), at(x, y, 10), at(-x, -y, 10), at(y, x, 10), at(0, 0, 15)]) {
          if (!(Math.abs(world.raycast(at(x, y, 0), to)?.point.z - 5) < 1e-3)) leaks.push([x, y, to]);
        }
      }
    }
    expect(leaks).toEqual([]);
  });
});

describe('Rapier smoke', () => {
  it.each([
    [0.5, 0.5],
    [0, 1],
  ])('that passes %d and holds both agents leaves %d, as a built-in solid does', (passes, exposure) => {
    const { guard, thief, add } = withRapier({ sensors: true });
    add(ColliderDesc.ball(20).setSensor(true), 2, { passes });
    expect(guard.explain(thief).exposure).toBe(exposure);
  });

  it('dims once when one is outside, and not at all when the ray only passes by', () => {
    const { guard, thief, add } = withRapier({ sensors: true });
    const smoke = add(ColliderDesc.ball(4).setSensor(true), 0, { passes: 0.5 });
    expect(guard.explain(thief).exposure).toBe(0.5);
    smoke.setTranslation(at(3.5, 3.5, 2));
    expect(guard.explain(thief).exposure).toBe(1);
  });
});

describe('copyFixedColliders', () => {
  const shapes = {
    ball: () => ColliderDesc.ball(2),
    cuboid: () => ColliderDesc.cuboid(1, 2, 3),
    capsule: () => ColliderDesc.capsule(2, 1),
    triangle: () => ColliderDesc.triangle(at(-4, 0, 0), at(4, 0, 1), at(0, 5, 0)),
    trimesh: () => trimesh(grid(4, (u, v) => [u / 2, Math.sin(u + v), v / 2])),
    hull: (roll) => ColliderDesc.convexHull(Float32Array.from({ length: 60 }, () => 0.5 * roll.place().x)),
    cylinder: () => ColliderDesc.cylinder(2, 1.5),
    cone: () => ColliderDesc.cone(2, 2.5),
    'round cylinder': () => ColliderDesc.roundCylinder(1, 1.5, 0.5),
    'round cone': () => ColliderDesc.roundCone(1.5, 2, 0.5),
    'round cuboid': () => ColliderDesc.roundCuboid(0.5, 1, 2, 0.7),
    heightfield: (roll) =>
      ColliderDesc.heightfield(
        3,
        5,
        Float32Array.from({ length: 24 }, () => roll.place().y),
        at(9, 0.2, 7),
      ),
  };

  it.each(Object.keys(shapes))("puts a %s where Rapier's own rays find it", (name) => {
    const roll = dice(9, 12);
    const isCurved = /cylinder|cone|round/.test(name);
    const physics = new RAPIER.World(ORIGIN);
    for (let i = 0; i < 4; i++) {
      const { x, y, z } = roll.vector(-0.5);
      const rotation = { x, y, z, w: Math.sqrt(1 - x * x - y * y - z * z) };
      const body = physics.createRigidBody(RigidBodyDesc.fixed().setRotation(rotation));
      physics.createCollider(shapes[name](roll).setTranslation(...Object.values(roll.vector(-4))), body);
    }
    physics.step();
    const [world, asking] = [new World(), new World({ raycast: rapierRaycast(physics) })];
    expect(copyFixedColliders(world, physics).obstacles).toHaveLength(4);
    let hits = 0;
    for (let i = 0; i < 300; i++) {
      const [from, to] = [at(roll.place().x, 14, roll.place().z), roll.place()];
      const ray = new RAPIER.Ray(from, subtract(to, from));
      const expected = physics.castRayAndGetNormal(ray, 1, true);
      const hit = world.raycast(from, to);
      const asked = asking.raycast(from, to);
      if (isCurved && asked && !hit) {
        // Only a ray that shaves the curve, or ends on it, may miss its mesh.
        const middle = ray.pointAt(
          expected
            ? (expected.timeOfImpact + 1 - asked.data.castRay(new RAPIER.Ray(to, subtract(from, to)), 1, true)) / 2
            : 1,
        );
        expect(distance(asked.data.projectPoint(middle, false).point, middle)).toBeLessThan(0.005);
        continue;
      }
      expect(asked?.data.handle).toBe(hit?.data.handle);
      // Rapier's own ray now and then misses a heightfield, so each hit is also checked by projecting it.
      if (hit) expect(distance(hit.data.projectPoint(hit.point, isCurved).point, hit.point)).toBeLessThan(0.01);
      if (!expected) continue;
      hits++;
      expect(hit.data.handle).toBe(expected.collider.handle);
      const [point, { normal }] = [ray.pointAt(expected.timeOfImpact), expected];
      // A mesh lies a little inside a curve, and a ray that grazes it goes much further than that.
      const error = isCurved ? dot(subtract(hit.point, point), normal) : hit.point.y - point.y;
      expect(error).toBeCloseTo(0, 2);
    }
    expect(hits).toBeGreaterThan(15);
  });

  it.runIf(ColliderDesc.compound)('copies each part of a compound', () => {
    const roll = dice(3, 16);
    const physics = new RAPIER.World(ORIGIN);
    const parts = ['cuboid', 'hull', 'cylinder', 'capsule'].map((name) => shapes[name](roll).shape);
    const turn = { x: 0.5, y: 0.1, z: 0.5, w: 0.7 };
    const compound = ColliderDesc.compound(
      parts,
      parts.map((_, i) => at(4 * i - 6, 1, 0)),
      parts.map(() => turn),
    );
    const collider = physics.createCollider(
      compound.setRotation({ x: 0, y: 0.6, z: 0, w: 0.8 }).setTranslation(1, 0, 1),
    );
    const world = new World();
    const scenery = copyFixedColliders(world, physics);
    const { obstacles } = scenery;
    const found = new Set();
    for (let i = 0; i < 200; i++) {
      const [from, to] = [at(roll.place().x, 14, roll.place().z), roll.place()];
      const share = collider.castRay(new RAPIER.Ray(from, subtract(to, from)), 1, true);
      const hit = world.raycast(from, to);
      expect(hit ? hit.distance / distance(from, to) : -1).toBeCloseTo(share, 2);
      if (hit) found.add(hit.obstacle);
    }
    scenery.update();
    expect([found.size, obstacles.some(({ removed }) => removed)]).toEqual([4, false]);
  });

  it('counts a cylinder as one wall, and follows its radius', () => {
    const { physics, add } = withRapier();
    const pillar = add(ColliderDesc.cylinder(2, 1), 3);
    const { world, guard, thief } = stage();
    const scenery = copyFixedColliders(world, physics, { describe: () => ({ passesSound: 0.5 }) });
    pillar.setRadius(0.5);
    scenery.update();
    expect(world.raycast(ORIGIN, at(0, 0, 5)).distance).toBeCloseTo(2.5, 2);
    scenery.obstacles[0].update({ passes: 0.5 });
    expect(guard.explain(thief).exposure).toBe(0.5);
  });

  it('leaves moving bodies and curved smoke to the ray test, and counts nothing twice', () => {
    const describe = () => ({ passes: 0.5 });
    const { world, physics, guard, thief, add } = withRapier({ describe });
    add(slab(), 1);
    const pillar = add(ColliderDesc.cylinder(2, 0.2), 2);
    physics.createCollider(slab(), physics.createRigidBody(RigidBodyDesc.dynamic().setTranslation(0, 0, 4)));
    physics.step();
    const scenery = copyFixedColliders(world, physics, { describe });
    expect([scenery.obstacles.length, scenery.unsupported.map(({ handle }) => handle)]).toEqual([1, [pillar.handle]]);
    expect(guard.explain(thief).exposure).toBe(0.125);
    scenery.remove();
    expect([world.obstacles.size, guard.explain(thief).exposure]).toEqual([0, 0.125]);
  });

  it('heeds groups and sensors, and catches up with changes', () => {
    const { physics, add } = withRapier();
    const wall = add(slab().setCollisionGroups(0x0004_ffff), 9);
    add(slab().setSensor(true), 1);
    add(slab().setCollisionGroups(0xffff_0002), 2);
    const world = new World();
    const scenery = copyFixedColliders(world, physics, { memberships: 1 });
    const after = (change, layers) => {
      change();
      scenery.update();
      return world.raycast(ORIGIN, at(0, 0, 50), { layers })?.distance;
    };
    expect(after(() => {}, 3)).toBeUndefined();
    expect(after(() => wall.setTranslation(at(0, 0, 7)), 4)).toBeCloseTo(6.8);
    expect(after(() => wall.setHalfExtents(at(2, 2, 1)))).toBeCloseTo(6);
    expect(after(() => wall.setEnabled(false))).toBeUndefined();
    expect(after(() => wall.setEnabled(true))).toBeCloseTo(6);
    expect(after(() => physics.removeCollider(wall, false))).toBeUndefined();
  });
});

describe("a user's ray test", () => {
  it('may give the nearest hit, and says whose body it was', () => {
    let answer = null;
    const queries = [];
    const { world, guard, thief, seesAt } = stage({}, {}, { raycast: (query) => queries.push(query) && answer });
    expect(seesAt()).toBe(true);
    expect(queries[0]).toEqual({ from: ORIGIN, to: at(0, 0, 5), layers: -1, ignore: guard });
    answer = { distance: 2 };
    expect(seesAt()).toBe(false);
    answer = { distance: 6 };
    expect(seesAt()).toBe(true);
    answer = { distance: 3, owner: thief };
    world.obstacles.addBox(wallAt(4));
    expect(seesAt()).toBe(true);
    world.obstacles.addBox(wallAt(2));
    expect(seesAt()).toBe(false);
  });

  it('is told when its answer cannot be used', () => {
    const careless = stage({}, {}, { raycast: ({ ignore }) => ({ distance: 0.5, owner: ignore }) });
    expect(careless.seesAt).toThrow('raycast must skip what `ignore` owns');
    expect(stage({}, {}, { raycast: () => true }).seesAt).toThrow('raycast result must be an object, not true');
  });
});

describe('a moving body that nobody described', () => {
  function withBodies(centreHeight) {
    const { physics, ...rest } = withRapier();
    const addBody = (z, kind = 'kinematicPositionBased') => {
      const body = physics.createRigidBody(RAPIER.RigidBodyDesc[kind]().setTranslation(0, centreHeight, z));
      physics.createCollider(RAPIER.ColliderDesc.capsule(0.5, 0.4), body);
      physics.createCollider(RAPIER.ColliderDesc.cuboid(0.3, 1, 0.05).setTranslation(0, 0, z ? -0.6 : 0.6), body);
      physics.step();
    };
    addBody(0);
    addBody(5, 'dynamic');
    return { ...rest, addBody };
  }

  it.each([0, 0.9])('is that of the agent inside it, whose position is %d m below its centre', (height) => {
    const { seesAt, addBody } = withBodies(height);
    expect(seesAt()).toBe(true);
    addBody(3);
    expect(seesAt()).toBe(false);
  });

  it('still stops a bullet that ends inside it', () => {
    const { world, guard } = withBodies(0);
    expect(world.raycast(ORIGIN, at(0, 0, 5), { ignore: guard }).distance).toBeCloseTo(4.35, 3);
  });
});
