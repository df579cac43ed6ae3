import { Obstacles, saveWorld, World } from '@packhunt/core';
import { addObstacles, follow, SensesHelper } from '@packhunt/core/three';
import * as THREE from 'three';
import { describe, expect, it } from 'vitest';
import { dice } from '../world/random-scene.js';
import { at, ORIGIN, stage } from '../world/stage.js';

function cube(z, ...scale) {
  const mesh = new THREE.Mesh(new THREE.BoxGeometry());
  mesh.position.z = z;
  mesh.scale.set(...scale);
  return mesh;
}

const distanceAhead = (world) => world.raycast(ORIGIN, at(0, 0, 50))?.distance;

describe('addObstacles', () => {
  it.each([
    ['scaled', () => cube(10, 4, 4, 2)],
    ['mirrored', () => cube(10, -4, 4, 2)],
    ['without indices', () => Object.assign(cube(10, 4, 4, 2), { geometry: new THREE.BoxGeometry().toNonIndexed() })],
    [
      'instanced',
      () => {
        const mesh = new THREE.InstancedMesh(new THREE.BoxGeometry(), undefined, 3);
        mesh.setMatrixAt(0, new THREE.Matrix4().makeScale(0, 0, 0));
        mesh.setMatrixAt(1, new THREE.Matrix4().makeTranslation(9, 0, 0));
        mesh.setMatrixAt(2, new THREE.Matrix4().makeScale(4, 4, 2).setPosition(0, 0, 10));
        return mesh;
      },
    ],
    ['nested', () => ((group) => group.scale.setScalar(2) && group.add(cube(5, 2, 2, 1)))(new THREE.Group())],
  ])('hits a %s cube at 9', (_, make) => {
    const world = new World();
    addObstacles(world, make());
    expect(distanceAhead(world)).toBeCloseTo(9, 9);
  });

  it('keeps a plane whose scale is zero across it', () => {
    const world = new World();
    addObstacles(world, Object.assign(cube(10, 4, 4, 0), { geometry: new THREE.PlaneGeometry() }));
    expect(distanceAhead(world)).toBeCloseTo(10, 9);
  });

  it("agrees with three's Raycaster on sheared trees", () => {
    const roll = dice(3, 12);
    const scene = new THREE.Scene();
    const material = new THREE.MeshBasicMaterial({ side: THREE.DoubleSide });
    const geometry = new THREE.TorusKnotGeometry(2, 0.6, 24, 5);
    const nodes = [scene];
    for (let i = 0; i < 8; i++) {
      const mesh = new THREE.Mesh(geometry, material);
      mesh.position.copy(roll.place());
      mesh.scale.copy(roll.vector(0.5, 1.5));
      mesh.rotation.setFromVector3(roll.vector(-3));
      roll.pick(nodes).add(mesh);
      nodes.push(mesh);
    }
    const world = new World();
    addObstacles(world, scene);
    expect(saveWorld(world).meshes).toHaveLength(1);
    let hits = 0;
    for (let i = 0; i < 500; i++) {
      const [from, to] = [roll.place(), roll.place()].map((point) => new THREE.Vector3().copy(point));
      const [first] = new THREE.Raycaster(
        from,
        to.clone().sub(from).normalize(),
        0,
        from.distanceTo(to),
      ).intersectObject(scene);
      const hit = world.raycast(from, to);
      expect(hit?.data).toBe(first?.object);
      if (hit && ++hits) expect(hit.distance).toBeCloseTo(first.distance, 6);
    }
    expect(hits).toBeGreaterThan(50);
  });

  it('catches up with moves, new and removed meshes, and edited geometry', () => {
    const { world } = stage();
    const door = cube(10, 2, 2, 2);
    const scene = new THREE.Scene().add(door, new SensesHelper(world));
    const level = addObstacles(world, scene);
    const after = (change) => {
      change();
      level.update();
      return distanceAhead(world);
    };
    expect(after(() => door.position.setZ(20))).toBeCloseTo(19);
    expect(after(() => door.geometry.scale(1, 1, 3))).toBeCloseTo(17);
    expect(after(() => scene.add(cube(5, 2, 2, 2)))).toBeCloseTo(4);
    expect(after(() => scene.remove(scene.children[2]))).toBeCloseTo(17);
    expect(level.obstacles).toHaveLength(1);
    level.remove();
    expect(world.obstacles.size).toBe(0);
  });

  it('says whose body was hit, and lets each mesh have its own material', () => {
    const { world, guard, thief, seesAt } = stage();
    const [gun, shield, leaves] = [cube(0.8, 1, 1, 0.4), cube(4, 1, 1, 1), cube(2, 1, 1, 1)];
    const materials = new Map([
      [gun, { owner: guard }],
      [shield, { owner: thief }],
      [leaves, false],
    ]);
    const level = addObstacles(world, new THREE.Group().add(gun, shield, leaves), {
      each: (mesh) => materials.get(mesh),
    });
    expect(seesAt()).toBe(true);
    expect(guard.explain(thief).rays[0].hit).toMatchObject({ owner: thief, distance: expect.closeTo(3.5) });
    world.remove(thief);
    level.update();
    expect(world.obstacles.size).toBe(1);
  });

  it('fills a lone set of obstacles', () => {
    const obstacles = new Obstacles();
    addObstacles(obstacles, cube(1, 1, 1, 1), { layers: 4 });
    expect(obstacles.get(1).options.layers).toBe(4);
  });
});

it('follow moves an agent with its object before each step, until stopped or removed', () => {
  const { world, guard, thief } = stage();
  const [body, camera] = [new THREE.Object3D(), new THREE.PerspectiveCamera()];
  const parent = new THREE.Group().add(body);
  const stop = follow(world, guard, body, { offset: at(0, 1, 0) });
  follow(world, thief, camera);
  parent.position.x = 3;
  parent.rotation.y = Math.PI / 2;
  world.step(0.1);
  expect([guard.position, guard.forward.x, thief.forward.z]).toEqual([at(3, 1, 0), expect.closeTo(1), -1]);
  stop();
  world.remove(thief);
  parent.position.x = 9;
  world.step(0.1);
  expect(guard.position.x).toBe(3);
});

it('SensesHelper draws a sphere where each ray ends, and grows as needed', () => {
  const { world, thief, run } = stage();
  const helper = new SensesHelper(world, { cones: false, meters: false });
  const drawn = () => {
    run(0.1);
    helper.update();
    const [lines, spheres] = helper.children;
    return [lines.geometry.drawRange.count / 2, spheres.count, spheres.instanceMatrix.array[14]];
  };
  expect(drawn()).toEqual([1, 1, 5]);
  world.remove(thief);
  for (let i = 0; i < 20; i++) world.add({ team: 'thieves', position: at(0, 0, 7 + i) });
  expect(drawn()).toEqual([20, 20, 7]);
  helper.dispose();
});

it('follow takes a long jump for a teleport, if told how long', () => {
  const { world, guard } = stage();
  const body = new THREE.Object3D();
  follow(world, guard, body, { offset: at(0, 1, 0), teleportDistance: 5 });
  const velocityAt = (x) => {
    body.position.x = x;
    world.step(0.5);
    return guard.velocity;
  };
  expect([1, 50, 52].map(velocityAt)).toEqual([at(2, 0, 0), ORIGIN, at(4, 0, 0)]);
});

it('SensesHelper can be cloned with its scene', () => {
  const helper = new SensesHelper(stage().world, { cones: false });
  const [twin] = new THREE.Scene().add(helper).clone().children;
  expect([twin.options, twin.children.length, twin.children[1].count]).toEqual([{ cones: false }, 2, 1]);
});
