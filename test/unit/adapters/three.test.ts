import { Obstacles, saveWorld, World } from '@packhunt/core';
import { addObstacles, follow, SensesHelper } from '@packhunt/core/three';
import * as THREE from 'three';
import { Line2 } from 'three/addons/lines/Line2.js';
import { LineGeometry } from 'three/addons/lines/LineGeometry.js';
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

/** Returns a function that makes a change, updates the obstacles, and gives the distance to what lies ahead. */
function watch(root, options) {
  const world = new World();
  const level = addObstacles(world, root, options);
  return (change) => {
    change?.();
    level.update();
    return distanceAhead(world);
  };
}

describe('what counts as a wall', () => {
  it('heeds a matrix or a world matrix that is set by hand', () => {
    const mesh = Object.assign(cube(0, 1, 1, 1), { matrixAutoUpdate: false });
    const parent = Object.assign(new THREE.Group().add(mesh), { matrixAutoUpdate: false });
    const after = watch(mesh);
    expect(after(() => mesh.matrix.makeTranslation(0, 0, 10))).toBe(9.5);
    expect(after(() => parent.matrix.makeTranslation(0, 0, 5))).toBeCloseTo(14.5);
    mesh.matrixWorldAutoUpdate = false;
    expect(after(() => mesh.matrixWorld.makeTranslation(0, 0, 3))).toBe(2.5);
  });

  it('counts only the finest level of an LOD, and its other children', () => {
    const { world, guard, thief } = stage();
    const bush = new THREE.LOD();
    for (const distance of [20, 0, 50]) bush.addLevel(new THREE.Group().add(cube(2, 1 + distance, 1, 1)), distance);
    const level = addObstacles(world, bush, { passes: 0.5 });
    expect([guard.explain(thief).exposure, level.obstacles[0].data.scale.x]).toEqual([0.5, 1]);
    bush.add(cube(4, 1, 1, 1));
    level.update();
    expect(guard.explain(thief).exposure).toBe(0.25);
  });

  it('leaves out what a shader places', () => {
    const line = new Line2(new LineGeometry().setPositions([9, 9, 9, 10, 9, 9]));
    const grass = new THREE.Mesh(new THREE.InstancedBufferGeometry().copy(new THREE.BoxGeometry()));
    expect(addObstacles(new World(), new THREE.Group().add(line, grass)).obstacles).toEqual([]);
  });

  it("leaves out faces that no group of a mesh's materials draws", () => {
    const mesh = cube(10, 2, 2, 2);
    const material = mesh.material;
    const after = watch(mesh);
    // The last of a box's six groups is its side toward -z.
    expect(after(() => (mesh.material = Array(6).fill(material)))).toBe(9);
    expect(after(() => mesh.material.pop())).toBe(11);
    expect(after(() => mesh.geometry.clearGroups())).toBeUndefined();
    expect(after(() => (mesh.material = material))).toBe(9);
  });

  it('takes a BatchedMesh apart', () => {
    const batch = new THREE.BatchedMesh(4, 200, 200, new THREE.MeshBasicMaterial());
    const place = (id, z) => batch.setMatrixAt(id, new THREE.Matrix4().makeTranslation(0, 0, z));
    const [thin, thick] = [1, 4].map((depth) => {
      const geometry = batch.addGeometry(new THREE.BoxGeometry(1, 1, depth), 50, 50);
      return batch.addInstance?.(geometry) ?? geometry;
    });
    place(thin, 10);
    place(thick, 20);
    batch.position.z = 1;
    const after = watch(batch);
    expect(after()).toBe(10.5);
    expect(after(() => batch.setVisibleAt(thin, false))).toBe(19);
    expect(after(() => place(thick, 30))).toBeCloseTo(29);
    expect(after(() => (batch.deleteInstance ?? batch.deleteGeometry).call(batch, thick))).toBeUndefined();
  });

  it('lets a bone raise a door', () => {
    const geometry = new THREE.BoxGeometry(2, 2, 2);
    const weights = Array.from({ length: 4 * 24 }, (_, i) => +(i % 4 === 0));
    geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(new Uint16Array(4 * 24), 4));
    geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(weights, 4));
    const [door, bone] = [new THREE.SkinnedMesh(geometry), new THREE.Bone()];
    const gate = new THREE.Group().add(door, bone);
    door.bind(new THREE.Skeleton([bone]));
    const after = watch(door);
    expect(after(() => gate.position.setZ(10))).toBeCloseTo(9);
    expect(after(() => bone.position.setY(3))).toBeUndefined();
    expect(after(() => bone.position.set(0, 0, 2))).toBeCloseTo(11);
  });

  it('keeps a quantised skin on its bones, far from the origin', () => {
    const geometry = new THREE.BoxGeometry(2, 2, 2);
    const quantised = Int16Array.from(geometry.attributes.position.array, (value) => value * 32767);
    geometry.setAttribute('position', new THREE.BufferAttribute(quantised, 3, true));
    geometry.setAttribute('skinIndex', new THREE.BufferAttribute(new Uint8Array(96), 4));
    const weights = Uint8Array.from({ length: 96 }, (_, i) => (i % 4 < 2 ? 127 : 0));
    geometry.setAttribute('skinWeight', new THREE.BufferAttribute(weights, 4, true));
    const [door, bone] = [new THREE.SkinnedMesh(geometry), new THREE.Bone()];
    door.bind(new THREE.Skeleton([bone], [new THREE.Matrix4().makeScale(2, 2, 2)]), new THREE.Matrix4());
    const world = new World();
    addObstacles(world, new THREE.Group().add(door, bone).translateZ(1000));
    expect(world.raycast(at(0, 0, 990), at(0, 0, 1010)).point.z).toBeCloseTo(998, 1);
  });

  it('lets a morph target move one mesh of two that share a geometry', () => {
    const geometry = new THREE.BoxGeometry(2, 2, 2);
    geometry.morphAttributes.position = [geometry.clone().translate(0, 4, 0).attributes.position];
    const [near, far] = [10, 20].map((z) => new THREE.Mesh(geometry).translateZ(z));
    const after = watch(new THREE.Group().add(near, far));
    expect([0, 1, 0.1].map((share) => after(() => near.morphTargetInfluences.fill(share)))).toEqual([9, 19, 9]);
  });
});

describe('update', () => {
  it('notices a new index of the same length, and a new position attribute', () => {
    const mesh = cube(10, 2, 2, 2);
    const { geometry } = mesh;
    const farSideOnly = Array.from(geometry.index.array, (_, i) => geometry.index.getX(24 + (i % 6)));
    const after = watch(mesh);
    expect(after(() => geometry.setIndex(farSideOnly))).toBe(11);
    const deeper = new THREE.BoxGeometry(1, 1, 3).attributes.position;
    expect(after(() => geometry.setAttribute('position', deeper))).toBe(13);
  });

  it('takes new options from `each`, and leaves alone what was set by hand', () => {
    let verdict = { passes: 1 };
    const level = addObstacles(new World(), cube(10, 1, 1, 1), { each: () => verdict });
    const [obstacle] = level.obstacles;
    obstacle.update({ passesSound: 0.1 });
    verdict = { layers: 4 };
    level.update();
    expect(obstacle.options).toMatchObject({ passes: 0, layers: 4, passesSound: 0.1 });
  });

  it('gives gear back to a new owner', () => {
    const { world, guard, thief } = stage();
    let owner = thief;
    const level = addObstacles(world, cube(10, 1, 1, 1), { each: () => ({ owner }) });
    world.remove(thief);
    level.update();
    owner = guard;
    level.update();
    expect([...world.obstacles].map(({ options }) => options.owner.id)).toEqual([guard.id]);
  });

  it('names the mesh and the vertex that is not a number, and still updates the others', () => {
    const [broken, sound] = [cube(30, 1, 1, 1), cube(10, 2, 2, 2)];
    const root = new THREE.Group().add(Object.assign(new THREE.Group(), { name: 'Keep' }).add(broken), sound);
    const world = new World();
    const level = addObstacles(world, root);
    broken.geometry.attributes.position.setY(7, Number.NaN).needsUpdate = true;
    sound.position.z = 5;
    const message = 'root holds the mesh root > "Keep" > children[0], whose vertices[7].y must be a number';
    expect(level.update).toThrow(message);
    expect(distanceAhead(world)).toBe(4);
    expect(() => addObstacles(world, root)).toThrow(message);
    expect(world.obstacles.size).toBe(2);
  });
});

describe('follow', () => {
  const forwardOf = (object) => {
    const { world, guard } = stage();
    follow(world, guard, object);
    return guard.forward;
  };
  const ALONG_X = at(expect.closeTo(1), expect.closeTo(0), expect.closeTo(0));

  const kinds = [THREE.Object3D, THREE.PerspectiveCamera, THREE.SpotLight, THREE.RectAreaLight];

  it.each(kinds)('faces where an object of kind %# looks', (Kind) => {
    const object = new Kind();
    object.position.set(0, 2, 3);
    object.lookAt(9, 2, 3);
    expect(forwardOf(object)).toEqual(ALONG_X);
  });

  it("faces a light's target", () => {
    const light = new THREE.SpotLight().rotateY(1);
    light.position.set(0, 2, 3);
    light.target.position.set(9, 2, 3);
    expect(forwardOf(light)).toEqual(ALONG_X);
  });

  it('heeds a matrix that is set by hand', () => {
    const object = Object.assign(new THREE.Object3D(), { matrixAutoUpdate: false });
    object.matrix.makeRotationY(Math.PI / 2);
    expect(forwardOf(object)).toEqual(ALONG_X);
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

describe('a followed character that is also in the scenery', () => {
  function cast(options = {}) {
    const [robot, player] = [0, 5].map((z) => new THREE.Group().add(cube(0, 1, 2, 1)).translateZ(z));
    const scene = new THREE.Scene().add(robot, player, cube(10, 4, 4, 2));
    const { world, guard, thief, seesAt } = stage();
    const steps = {
      scenery: () => addObstacles(world, scene, options),
      following: () => [follow(world, guard, robot), follow(world, thief, player)],
    };
    return { world, guard, thief, seesAt, scene, robot, player, steps };
  }

  it.each([
    ['scenery', 'following'],
    ['following', 'scenery'],
  ])('sees and is seen, and leaves no copy behind, with %s before %s', (...order) => {
    const { world, seesAt, player, steps } = cast();
    for (const name of order) steps[name]();
    expect([seesAt(), distanceAhead(world)]).toEqual([true, 9]);
    player.position.z = 15;
    expect(seesAt()).toBe(false);
  });

  it('is scenery again at the next update, once nobody follows it', () => {
    const { world, guard, steps } = cast();
    const [level, [, stopThief]] = [steps.scenery(), steps.following()];
    const counts = [() => {}, stopThief, () => world.remove(guard)].map((change) => {
      change();
      level.update();
      return world.obstacles.size;
    });
    expect(counts).toEqual([1, 2, 3]);
  });

  it('keeps what was given an owner, and is still scenery in another world', () => {
    const { world, thief, scene, player, steps } = cast({ each: (mesh) => mesh.parent !== player || { owner: thief } });
    const other = addObstacles(new World(), scene);
    const level = steps.scenery();
    steps.following();
    level.update();
    expect([world.raycast(ORIGIN, at(0, 0, 50)).owner, other.obstacles.length]).toEqual([thief, 3]);
  });

  it('is followed as a whole by one of its bones', () => {
    const { world, guard, thief, seesAt, robot, player, steps } = cast();
    const head = new THREE.Bone();
    robot.add(new THREE.Bone().add(head));
    steps.scenery();
    follow(world, guard, head);
    follow(world, thief, player);
    expect(seesAt()).toBe(true);
  });
});

describe('by default, follow', () => {
  function speedsAt(places, seconds = 1 / 60) {
    const { world, thief } = stage();
    const model = new THREE.Group();
    follow(world, thief, model);
    return places.map((z) => {
      model.position.z = z;
      world.step(seconds);
      return Math.round(thief.velocity.z);
    });
  }

  it('takes a respawn for no speed', () => expect(speedsAt([0.1, 40, 40.1, 0, 0])).toEqual([6, 0, 6, 0, 0]));
  it('takes a dash for speed', () => expect(speedsAt([0, 1.5, 3])).toEqual([0, 90, 90]));
  it('takes a long stride in a long step for speed', () => expect(speedsAt([9, 18], 1)).toEqual([9, 9]));
  it('gives a jet its speed from its second step', () => expect(speedsAt([5, 10, 15])).toEqual([0, 300, 300]));
});
