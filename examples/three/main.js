// Three guards hunt a thief that follows the pointer. Run it with `npm run example three`.
import { World } from '@packhunt/core';
import { Crowd, Floor, Squad } from '@packhunt/core/tactics';
import { addObstacles, drive, follow, SensesHelper } from '@packhunt/core/three';
import * as THREE from 'three';

const renderer = new THREE.WebGLRenderer({ antialias: true });
document.body.append(renderer.domElement);
const camera = new THREE.PerspectiveCamera(45);
camera.position.set(0, 26, 22);
camera.lookAt(0, 0, 0);
const scene = new THREE.Scene();
scene.background = new THREE.Color(0x14181f);
const sun = new THREE.DirectionalLight(0xffffff, 2);
sun.position.set(3, 9, 5);
scene.add(sun, new THREE.AmbientLight(0xffffff, 1));

function mesh(geometry, color, x, y, z) {
  const object = new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color }));
  object.position.set(x, y, z);
  scene.add(object);
  return object;
}

mesh(new THREE.BoxGeometry(32, 1, 24), 0x39424e, 0, -0.5, 0);
const crate = new THREE.BoxGeometry(3, 2, 3);
mesh(crate, 0xa9825a, 0, 1, 4);
mesh(crate, 0xa9825a, -7, 1, 1).rotation.y = 0.6;
mesh(crate, 0xa9825a, 9, 1, 3).rotation.y = -0.3;
// A terrace, and a ramp up to it.
mesh(new THREE.BoxGeometry(6, 2, 6), 0x8d99ab, -13, 1, -9);
mesh(new THREE.BoxGeometry(6.4, 0.2, 3), 0x8d99ab, -7, 0.9, -10).rotation.z = -0.32;

const figure = new THREE.CapsuleGeometry(0.4, 1.2);
const guardMeshes = [
  mesh(figure, 0xeb5757, 0, 1, -8),
  mesh(figure, 0xeb5757, 5, 1, -10),
  mesh(figure, 0xeb5757, -13, 3, -8),
];
const thiefMesh = mesh(figure, 0x3ddc84, 0, 1, 7);

const world = new World();
addObstacles(world, scene);
const guards = guardMeshes.map((object) => {
  const guard = world.add({
    team: 'guards',
    position: object.position,
    sight: { range: 16, fov: 90, verticalFov: 30, noticeTime: 0.6 },
  });
  drive(world, guard, object);
  return guard;
});
const thief = world.add({ team: 'thieves', position: thiefMesh.position });
follow(world, thief, thiefMesh);

const floor = Floor.fromObstacles(world);
const crowd = new Crowd(world, floor);
const squad = new Squad(world, floor, { members: guards, crowd });
squad.add(guards[1], { patrol: [guards[1].position, { x: 13, y: 0, z: -10 }] });

const helper = new SensesHelper(world, { agents: [guards[0]] });
scene.add(helper);

const pointedAt = thiefMesh.position.clone();
const raycaster = new THREE.Raycaster();
const waistHeight = new THREE.Plane(new THREE.Vector3(0, 1, 0), -1);
addEventListener('pointermove', ({ clientX, clientY }) => {
  raycaster.setFromCamera(new THREE.Vector2((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight), camera);
  raycaster.ray.intersectPlane(waistHeight, pointedAt);
});

function resize() {
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener('resize', resize);
resize();

let lastTime = 0;
renderer.setAnimationLoop((time) => {
  const seconds = Math.min(0.1, (time - lastTime) / 1000);
  lastTime = time;
  const stride = pointedAt
    .clone()
    .sub(thiefMesh.position)
    .setY(0)
    .clampLength(0, 6 * seconds);
  thiefMesh.position.copy(floor.slide(thiefMesh.position, stride.add(thiefMesh.position))).y += 1;

  world.step(seconds);
  squad.update(seconds);
  crowd.update(seconds);

  const isCaught = guardMeshes.some(({ position }) => position.distanceTo(thiefMesh.position) < 1.5);
  const states = guards.map((guard) => squad.orderFor(guard).state).join(', ');
  document.querySelector('output').value = isCaught ? 'Caught!' : `${states}. ${guards[0].explain(thief).text}`;
  helper.update();
  renderer.render(scene, camera);
});
