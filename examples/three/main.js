// A guard, an ally and a thief that follows the pointer. Run it with `npm run example three`.
import { turnToward, World } from '@packhunt/core';
import { addObstacles, follow, SensesHelper } from '@packhunt/core/three';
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
scene.add(sun, new THREE.AmbientLight(0xffffff, 1), new THREE.GridHelper(40, 20, 0x39424e, 0x262d37));

function mesh(geometry, color, x, z, parent = scene) {
  const object = new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color }));
  object.position.set(x, 1, z);
  parent.add(object);
  return object;
}

const level = new THREE.Group();
scene.add(level);
const crate = new THREE.BoxGeometry(3, 2, 3);
mesh(crate, 0xa9825a, 0, 4, level);
mesh(crate, 0xa9825a, -7, 1, level).rotation.y = 0.6;
mesh(crate, 0xa9825a, 9, 3, level).rotation.y = -0.3;

const figure = new THREE.CapsuleGeometry(0.5, 1);
const guardMesh = mesh(figure, 0xeb5757, 0, -8);
const allyMesh = mesh(figure, 0xb04a4a, 10, -10);
const thiefMesh = mesh(figure, 0x3ddc84, 0, 7);

const world = new World();
addObstacles(world, level);
function agentFor(object, options) {
  const agent = world.add({ position: object.position, ...options });
  follow(world, agent, object);
  return agent;
}
const guard = agentFor(guardMesh, {
  team: 'guards',
  sight: { range: 20, fov: 90, verticalFov: 10, noticeTime: 0.6 },
  communicator: { range: 12, signalSpeed: 8 },
});
agentFor(allyMesh, { team: 'guards' });
const thief = agentFor(thiefMesh, { team: 'thieves' });
const helper = new SensesHelper(world);
scene.add(helper);

const raycaster = new THREE.Raycaster();
const waistHeight = new THREE.Plane(new THREE.Vector3(0, 1, 0), -1);
addEventListener('pointermove', ({ clientX, clientY }) => {
  raycaster.setFromCamera(new THREE.Vector2((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight), camera);
  raycaster.ray.intersectPlane(waistHeight, thiefMesh.position);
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
  world.step(seconds);

  // The guard turns to where it believes the thief is.
  const clue = guard.recall(guard.target) ?? guard.suspicion;
  if (clue) {
    const wanted = new THREE.Vector3().subVectors(clue.position, guardMesh.position);
    guardMesh.lookAt(guardMesh.position.clone().add(turnToward(guard.forward, wanted, 90 * seconds)));
  }

  document.querySelector('output').value = guard.explain(thief).text;
  helper.update();
  renderer.render(scene, camera);
});
