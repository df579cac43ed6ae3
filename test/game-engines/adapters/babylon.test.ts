import { Bone } from '@babylonjs/core/Bones/bone.js';
import { Skeleton } from '@babylonjs/core/Bones/skeleton.js';
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { Ray } from '@babylonjs/core/Culling/ray.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { SpotLight } from '@babylonjs/core/Lights/spotLight.js';
import { Material } from '@babylonjs/core/Materials/material.js';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { CreateCylinder } from '@babylonjs/core/Meshes/Builders/cylinderBuilder.js';
import { CreateGround } from '@babylonjs/core/Meshes/Builders/groundBuilder.js';
import { CreateLines } from '@babylonjs/core/Meshes/Builders/linesBuilder.js';
import { CreateSphere } from '@babylonjs/core/Meshes/Builders/sphereBuilder.js';
import { CreateTorus } from '@babylonjs/core/Meshes/Builders/torusBuilder.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import '@babylonjs/core/Meshes/instancedMesh.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { MorphTarget } from '@babylonjs/core/Morph/morphTarget.js';
import { MorphTargetManager } from '@babylonjs/core/Morph/morphTargetManager.js';
import { Scene } from '@babylonjs/core/scene.js';
import { saveWorld, World } from '@packhunt/core';
import { addObstacles, drive, follow, SensesHelper, toVector3 } from '@packhunt/core/babylon';
import { Crowd, Floor } from '@packhunt/core/tactics';
import { beforeEach, describe, expect, it } from 'vitest';
import { dice } from '../../unit/world/random-scene.js';
import { at, ORIGIN, stage } from '../../unit/world/stage.js';

const near = ({ x, y, z }) => at(expect.closeTo(x), expect.closeTo(y), expect.closeTo(z));

describe.each(['left', 'right'])('in a %s-handed scene', (hand) => {
  let scene: Scene;
  beforeEach(() => {
    const engine = new NullEngine();
    // Without it, a mesh has no thin instances.
    engine.getCaps().instancedArrays = true;
    scene = Object.assign(new Scene(engine), { useRightHandedSystem: hand === 'right' });
    return () => engine.dispose();
  });

  it.each([
    ['box', (sideOrientation) => CreateBox('box', { size: 10, sideOrientation }, scene)],
    ['sphere', (sideOrientation) => CreateSphere('sphere', { diameter: 10, segments: 6, sideOrientation }, scene)],
    ['cylinder', (sideOrientation) => CreateCylinder('cylinder', { diameter: 10, height: 10, sideOrientation }, scene)],
  ])('a large %s has a floor inside only if it is drawn from within', (_, create) => {
    CreateGround('ground', { width: 30, height: 30 }, scene);
    const hasFloor = (side, mirror) => {
      const [world, mesh] = [new World(), create(side)];
      mesh.scaling.x = mirror;
      addObstacles(world, scene);
      mesh.dispose();
      return Floor.fromObstacles(world).nearest(ORIGIN) !== undefined;
    };
    for (const mirror of [1, -1]) {
      const sides = [Mesh.FRONTSIDE, Mesh.DOUBLESIDE, Mesh.BACKSIDE];
      expect(sides.map((side) => hasFloor(side, mirror))).toEqual([false, false, true]);
    }
  });

  it("a box's bare data, set on the ground, has no floor inside", () => {
    const world = new World();
    for (const mesh of [
      CreateGround('ground', { width: 30, height: 30 }, scene),
      CreateBox('box', { size: 10 }, scene),
    ]) {
      const position = at(0, mesh.name === 'box' ? 5 : 0, 0);
      world.obstacles.addMesh({ positions: mesh.getVerticesData('position'), indices: mesh.getIndices(), position });
    }
    expect(Floor.fromObstacles(world).nearest(ORIGIN)).toBeUndefined();
  });

  it.each(['angles', 'quaternion'])('a walker drives a node by its %s, under a mirrored parent', (kind) => {
    const [world, mirror] = [new World(), new World()];
    const crowd = new Crowd(world, Floor.fromTiles({ columns: 9, rows: 9, isSolid: () => false }));
    const [agent, shadow] = [world, mirror].map((each) => each.add({ team: 'guards', position: at(1, 1, 1) }));
    const [parent, node] = [new TransformNode('parent', scene), new TransformNode('robot', scene)];
    node.parent = parent;
    parent.position.set(3, 2, 1);
    parent.scaling.set(2, 2, -2);
    parent.rotation.y = 1;
    if (kind === 'quaternion') node.rotationQuaternion = Quaternion.Identity();
    const options = { offset: at(0.1, 0.5, 0) };
    drive(world, agent, node, options);
    follow(mirror, shadow, node, options);
    crowd.add(agent);
    crowd.goTo(agent, at(8, 0, 3));
    for (let frame = 0; frame < 20; frame++) {
      crowd.update(0.1);
      mirror.step(0.1);
      expect([shadow.position, shadow.forward]).toMatchObject([near(agent.position), near(agent.forward)]);
    }
    expect([agent.position.x > 5, node.rotationQuaternion === null]).toEqual([true, kind === 'angles']);

    node.dispose();
    const left = node.position.clone();
    crowd.update(1);
    expect(node.position.equals(left)).toBe(true);
  });

  function cube(z, options = {}) {
    const mesh = CreateBox('cube', { size: 2, ...options }, scene);
    mesh.position.z = z;
    return mesh;
  }

  /** Returns a function that makes a change, updates the obstacles, and gives the distance to what lies ahead. */
  function watch(root = scene, options = {}) {
    const world = new World();
    const level = addObstacles(world, root, options);
    return (change) => {
      change?.();
      level.update();
      const hit = world.raycast(ORIGIN, at(0, 0, 50));
      return hit && Number(hit.distance.toFixed(4));
    };
  }

  it.each([
    ['scenery', 'following'],
    ['following', 'scenery'],
  ])("leaves a followed character's meshes out of the scenery, with %s before %s", (...order) => {
    const { world, guard, thief, seesAt } = stage({ sight: { fov: 360 } });
    const [robot, player] = [cube(0), cube(5)];
    cube(0.5).parent = player;
    cube(10);
    const steps = {
      scenery: () => addObstacles(world, scene),
      following: () => [follow(world, guard, robot), follow(world, thief, player)],
    };
    for (const name of order) steps[name]();
    expect([seesAt(), world.obstacles.size]).toEqual([true, 1]);
  });

  describe('addObstacles', () => {
    it("agrees with Babylon's picking on meshes, clones, instances and thin instances, mirrored and nested", () => {
      const roll = dice(4, 12);
      const vector = (...range) => toVector3(roll.vector(...range));
      const ring = () => CreateTorus('ring', { diameter: 4, thickness: 1.5, tessellation: 6 }, scene);
      const [source, crowd] = [ring(), Object.assign(ring(), { thinInstanceEnablePicking: true })];
      for (let i = 0; i < 3; i++) {
        crowd.thinInstanceAdd(Matrix.Compose(vector(0.5, 1.5), Quaternion.FromEulerVector(vector(-3)), vector(-5)));
      }
      const meshes = [source, source.clone('clone'), source.createInstance('a'), source.createInstance('b'), crowd];
      const parent = new TransformNode('parent', scene);
      parent.scaling.set(-1, 1.3, 0.8);
      for (const [i, mesh] of meshes.entries()) {
        Object.assign(mesh, { position: vector(-4), rotation: vector(-3), parent: i % 2 ? null : parent });
      }
      const world = new World();
      expect(addObstacles(world, scene).obstacles).toHaveLength(7);
      expect(saveWorld(world).meshes).toHaveLength(2);
      const found = new Set();
      for (let i = 0; i < 400; i++) {
        const [from, to] = [vector(-7), vector(-7)];
        const ray = new Ray(from, to.subtract(from).normalize(), Vector3.Distance(from, to));
        // By default Babylon grows each triangle a little.
        const picked = scene.pickWithRay(Object.assign(ray, { epsilon: 0 }));
        const hit = world.raycast(from, to);
        expect(hit?.data.uniqueId).toBe(picked.pickedMesh?.uniqueId);
        if (hit && found.add(hit.obstacle)) expect(hit.distance).toBeCloseTo(picked.distance, 2);
      }
      expect(found.size).toBe(7);
    });

    it('catches up with moves, and meshes that come, go or are disabled, with no frame drawn', () => {
      const [level, door] = [new TransformNode('level', scene), cube(10)];
      door.parent = level;
      cube(3);
      const after = watch(level);
      expect(after(() => (level.position.z = 5))).toBe(14);
      expect(after(() => (door.isVisible = false))).toBe(14);
      expect(after(() => door.setEnabled(false))).toBeUndefined();
      expect(after(() => door.setEnabled(true))).toBe(14);
      cube(20).parent = level;
      expect(after(() => door.dispose())).toBe(24);
    });

    it('catches up with vertices and indices', () => {
      const mesh = cube(10, { updatable: true });
      const after = watch();
      const positions = mesh.getVerticesData('position');
      for (const i of positions.keys()) positions[i] *= 2;
      expect(after(() => mesh.updateVerticesData('position', positions))).toBe(8);
      const farSide = mesh.getIndices().filter((index) => positions[3 * index + 2] > 0 && index < 8);
      expect(after(() => mesh.setIndices(farSide))).toBe(12);
      expect(after(() => mesh.convertToUnIndexedMesh())).toBe(12);
      expect(after(() => mesh.bakeTransformIntoVertices(Matrix.Translation(0, 0, 1)))).toBe(13);
    });

    it("catches up with thin instances' buffer and count, and puts nothing where their mesh is", () => {
      const mesh = cube(2);
      const matrices = new Float32Array([...Matrix.Translation(0, 0, 20).m, ...Matrix.Translation(0, 0, 10).m]);
      mesh.thinInstanceSetBuffer('matrix', matrices, 16, false);
      const after = watch();
      expect(after()).toBe(11);
      matrices[16 + 14] = 5;
      expect(after(() => mesh.thinInstanceBufferUpdated('matrix'))).toBe(6);
      expect(after(() => (mesh.thinInstanceCount = 1))).toBe(21);
    });

    it('leaves out a hidden template, coarser levels of detail, lines, the sky and the helper', () => {
      const template = Object.assign(cube(3), { isVisible: false });
      const instance = template.createInstance('instance');
      const bush = cube(5).addLODLevel(30, cube(5));
      CreateLines('line', { points: [Vector3.Zero(), Vector3.Up(), Vector3.Right(), Vector3.One()] }, scene);
      cube(0).infiniteDistance = true;
      new SensesHelper(stage().world, scene);
      const { obstacles } = addObstacles(new World(), scene);
      expect(obstacles.map(({ data }) => data.uniqueId)).toEqual([instance.uniqueId, bush.uniqueId]);
    });

    it('lets a bone raise a door', () => {
      const door = cube(10);
      door.skeleton = new Skeleton('hinge', 'hinge', scene);
      const bone = new Bone('bone', door.skeleton, null, Matrix.Identity());
      door.setVerticesData('matricesIndices', Array(96).fill(0), false, 4);
      door.setVerticesData(
        'matricesWeights',
        Array.from({ length: 96 }, (_, i) => +(i % 4 === 0)),
        false,
        4,
      );
      const after = watch();
      expect(after(() => (bone.position = new Vector3(0, 3, 0)))).toBeUndefined();
      expect(after(() => (bone.position = new Vector3(0, 0, 2)))).toBe(11);
    });

    it('poses a mesh once when it is skinned on the CPU', () => {
      const door = Object.assign(cube(10), {
        skeleton: new Skeleton('s', 's', scene),
        computeBonesUsingShaders: false,
      });
      const bone = new Bone('bone', door.skeleton, null, Matrix.Identity());
      door.setVerticesData('matricesIndices', Array(96).fill(0), false, 4);
      door.setVerticesData(
        'matricesWeights',
        Array.from({ length: 96 }, (_, i) => +(i % 4 === 0)),
        false,
        4,
      );
      const after = watch();
      expect(after(() => (bone.position = new Vector3(0, 0, 2)))).toBe(11);
      expect(after(() => door.applySkeleton(door.skeleton))).toBe(11);
      expect(Math.min(...door.getVerticesData('position').filter((_, i) => i % 3 === 2))).toBe(1);
    });

    it.each([
      ['TriangleStripDrawMode', [0, 1, 3, 2], 4],
      ['TriangleFanDrawMode', [0, 1, 2, 3], 4],
      ['TriangleStripDrawMode', [0, 1, 3, 65535, 2, 2], 2],
      ['WireFrameFillMode', [0, 1, 2, 0, 2, 3], 4],
      ['LineListDrawMode', [0, 1, 2, 0, 2, 3], 0],
      ['LineStripDrawMode', [0, 1, 2, 3], 0],
      ['PointListDrawMode', [0, 1, 2, 3], 0],
    ])('blocks what %s draws of a square, with the indices %j', (mode, indices, sides) => {
      const square = cube(10);
      square.setVerticesData('position', [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0]);
      square.setIndices(indices);
      square.material = Object.assign(new Material('drawn', scene), { fillMode: Material[mode] });
      const world = new World();
      addObstacles(world, scene);
      const nearSides = [at(0.8, 0, 0), at(-0.8, 0, 0), at(0, 0.8, 0), at(0, -0.8, 0)];
      expect(nearSides.filter((from) => world.raycast(from, { ...from, z: 20 }))).toHaveLength(sides);
    });

    it('keeps a mesh whose cached vertices are cleared, and says so if it never saw them', () => {
      const mesh = cube(10, { updatable: true });
      const after = watch();
      expect(after(() => scene.clearCachedVertexData())).toBe(9);
      expect(after(() => (mesh.position.z = 20))).toBe(19);
      expect(watch).toThrow('the mesh "cube", whose vertices are only on the graphics card');
    });

    it('lets a morph target move a wall', () => {
      const wall = cube(10);
      const target = new MorphTarget('back', 0, scene);
      target.setPositions(wall.getVerticesData('position').map((value, i) => (i % 3 === 2 ? value + 4 : value)));
      wall.morphTargetManager = new MorphTargetManager(scene);
      wall.morphTargetManager.addTarget(target);
      const after = watch();
      expect([1, 0.5, 0].map((share) => after(() => (target.influence = share)))).toEqual([13, 11, 9]);
    });

    it('names what it cannot use', () => {
      const mesh = Object.assign(cube(10), { name: 'Gate' });
      mesh.setVerticesData('position', mesh.getVerticesData('position').with(3, Number.NaN));
      expect(() => addObstacles(new World(), scene)).toThrow('root holds the mesh "Gate", whose vertices[1].x');
      expect(() => addObstacles(new World(), [mesh])).toThrow('root must be a Babylon scene or node, not an array');
      expect(addObstacles(new World(), scene, { each: ({ name }) => name !== 'Gate' }).obstacles).toEqual([]);
    });
  });

  describe('follow', () => {
    it("goes by a node's world matrix and its `forward`, until it is disposed", () => {
      const { world, guard } = stage();
      const [cart, rider] = ['cart', 'rider'].map((name) => new TransformNode(name, scene));
      rider.parent = cart;
      follow(world, guard, rider, { offset: at(0, 1, 0) });
      cart.position.x = 3;
      cart.rotation.y = 1;
      world.step(0.5);
      expect([guard.position, guard.velocity, guard.forward]).toEqual([at(3, 1, 0), at(6, 0, 0), near(rider.forward)]);
      rider.dispose();
      world.step(0.5);
      expect(guard.position).toEqual(at(3, 1, 0));
    });

    it("takes no game's `direction` for a light's, and faces a glTF model's +z", () => {
      const { world, guard, thief } = stage();
      const walker = Object.assign(new TransformNode('walker', scene), { direction: new Vector3(1, 0, 0) });
      const model = new TransformNode('__root__', scene);
      // As the glTF loader leaves it.
      if (hand === 'left')
        Object.assign(model, { rotationQuaternion: new Quaternion(0, 1, 0, 0), scaling: new Vector3(1, 1, -1) });
      model.name = 'knight';
      follow(world, guard, walker);
      follow(world, thief, model);
      expect([guard.forward, thief.forward]).toEqual([walker.forward, at(0, 0, 1)].map(near));
    });

    it('goes with a bone and its mesh, with no frame drawn', () => {
      const { world, guard } = stage();
      const body = Object.assign(cube(0), { skeleton: new Skeleton('s', 's', scene) });
      const head = new Bone('head', body.skeleton, null, Matrix.Identity());
      const eye = new TransformNode('eye', scene);
      eye.parent = new TransformNode('helmet', scene).attachToBone(head, body);
      follow(world, guard, eye);
      head.position = new Vector3(0, 2, 0);
      body.position.x = 1;
      world.step(0.1);
      expect(guard.position).toEqual(near(at(1, 2, 0)));
      expect(() => follow(world, guard, head)).toThrow('node is a bone');
    });

    it('faces where a camera looks, and where a light on a turning mast shines', () => {
      const { world, guard, thief } = stage();
      const camera = new FreeCamera('camera', new Vector3(0, 2, 3), scene);
      const light = new SpotLight('lamp', new Vector3(0, 5, 0), new Vector3(0, 0, 1), 1, 1, scene);
      light.parent = new TransformNode('mast', scene);
      follow(world, guard, camera);
      follow(world, thief, light);
      camera.setTarget(new Vector3(-9, 2, 3));
      light.parent.rotation.y = Math.PI / 2;
      world.step(0.1);
      expect([guard.position, guard.forward]).toEqual([at(0, 2, 3), at(-1, 0, 0)].map(near));
      expect([thief.position, thief.forward]).toEqual([at(0, 5, 0), at(1, 0, 0)].map(near));
    });
  });

  it('SensesHelper draws a sphere where each ray ends, grows and shrinks, and leaves nothing behind', () => {
    const { world, thief, run } = stage();
    const helper = new SensesHelper(world, scene, { cones: false, meters: false, memories: false });
    const drawn = () => {
      run(0.1);
      helper.update();
      const { lines, spheres } = helper;
      return [lines.subMeshes[0].indexCount / 2, spheres.thinInstanceCount, lines.getVerticesData('position')[5]];
    };
    expect(drawn()).toEqual([1, 1, 5]);
    world.remove(thief);
    const crowd = Array.from({ length: 20 }, (_, i) => world.add({ team: 'thieves', position: at(0, 0, 7 + i) }));
    expect(drawn()).toEqual([20, 20, 7]);
    for (const agent of crowd) world.remove(agent);
    drawn();
    expect([helper.lines.isVisible, helper.spheres.isVisible]).toEqual([false, false]);
    helper.dispose();
    expect([
      scene.meshes.length,
      scene.materials.filter((material) => material.name !== 'default material').length,
    ]).toEqual([0, 0]);
  });
});

it("toVector3 makes the library's vectors work in Babylon's functions", () => {
  const { position } = stage().thief;
  expect(Vector3.Distance(Vector3.Zero(), position)).toBeNaN();
  expect(Vector3.Distance(Vector3.Zero(), toVector3(position))).toBe(5);
  const result = new Vector3();
  expect([toVector3(position, result) === result, result.z]).toEqual([true, 5]);
});
