// Two guards hunt a thief that follows the pointer among meshes, instances and thin instances.
// Run it with `npm run example babylon`.
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import '@babylonjs/core/Culling/ray.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color3, Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { CreateCapsule } from '@babylonjs/core/Meshes/Builders/capsuleBuilder.js';
import { CreateCylinder } from '@babylonjs/core/Meshes/Builders/cylinderBuilder.js';
import { CreateGround } from '@babylonjs/core/Meshes/Builders/groundBuilder.js';
import '@babylonjs/core/Meshes/instancedMesh.js';
import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import { Scene } from '@babylonjs/core/scene.js';
import { World } from '@packhunt/core';
import { addObstacles, drive, follow, SensesHelper, toVector3 } from '@packhunt/core/babylon';
import { Crowd, Floor, Squad } from '@packhunt/core/tactics';

const engine = new Engine(document.querySelector('canvas'), true);
const scene = new Scene(engine);
scene.clearColor = Color4.FromHexString('#14181fff');
new FreeCamera('camera', new Vector3(0, 26, -22), scene).setTarget(Vector3.Zero());
new HemisphericLight('sky', new Vector3(0.4, 1, -0.3), scene).specular = Color3.Black();

function place(mesh, color, x, y, z) {
  mesh.material = Object.assign(new StandardMaterial(mesh.name, scene), { diffuseColor: Color3.FromHexString(color) });
  mesh.position.set(x, y, z);
  return mesh;
}

const ground = place(CreateGround('ground', { width: 40, height: 30 }, scene), '#262d37', 0, 0, 0);
const crate = place(CreateBox('crate', { size: 3, height: 2 }, scene), '#a9825a', 0, 1, -4);
const secondCrate = crate.createInstance('second crate');
secondCrate.position.set(9, 1, -3);
secondCrate.rotation.y = 0.3;
const pillars = place(CreateCylinder('pillars', { diameter: 2, height: 4 }, scene), '#8d99ab', 0, 2, 0);
for (const z of [-6, -2, 2, 6]) pillars.thinInstanceAdd(Matrix.Translation(-5, 0, z));

const figure = { radius: 0.4, height: 2 };
const guardMeshes = [0, -12].map((x) => place(CreateCapsule('guard', figure, scene), '#eb5757', x, 1, 8));
const thiefMesh = place(CreateCapsule('thief', figure, scene), '#3ddc84', 0, 1, -7);

const world = new World();
addObstacles(world, scene);
const senses = {
  team: 'guards',
  forward: { x: 0, y: 0, z: -1 },
  sight: { range: 17, fov: 100, verticalFov: 10, noticeTime: 0.6 },
};
const guards = guardMeshes.map((mesh) => {
  const guard = world.add({ position: mesh.position, ...senses });
  drive(world, guard, mesh);
  return guard;
});
const thief = world.add({ team: 'thieves', position: thiefMesh.position });
follow(world, thief, thiefMesh);

const floor = Floor.fromObstacles(world);
const crowd = new Crowd(world, floor);
const squad = new Squad(world, floor, { members: guards, crowd });
const helper = new SensesHelper(world, scene, { agents: [guards[0]] });

const pointedAt = thiefMesh.position.clone();
addEventListener('pointermove', ({ clientX, clientY }) => {
  const { pickedPoint } = scene.pick(clientX, clientY, (mesh) => mesh === ground);
  if (pickedPoint) pointedAt.set(pickedPoint.x, 1, pickedPoint.z);
});
addEventListener('resize', () => engine.resize());

engine.runRenderLoop(() => {
  const seconds = Math.min(0.1, engine.getDeltaTime() / 1000);
  // Babylon's vectors go in as they are, and come back by toVector3.
  const way = pointedAt.subtract(thiefMesh.position);
  const next = thiefMesh.position.add(way.normalizeToNew().scale(Math.min(way.length(), 6 * seconds)));
  toVector3(floor.slide(thiefMesh.position, next), thiefMesh.position).y += 1;

  world.step(seconds);
  squad.update(seconds);
  crowd.update(seconds);

  const isCaught = guardMeshes.some(({ position }) => Vector3.Distance(position, thiefMesh.position) < 1.5);
  const states = guards.map((guard) => squad.orderFor(guard).state).join(', ');
  const { blocker, text } = guards[0].explain(thief);
  const sight = blocker ? `Hidden by the ${blocker.data.name}.` : text;
  document.querySelector('output').value = isCaught ? 'Caught!' : `${states}. ${sight}`;
  helper.update();
  scene.render();
});
