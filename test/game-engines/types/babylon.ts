import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { World } from '@packhunt/core';
import { addObstacles, follow, SensesHelper, toVector3 } from '@packhunt/core/babylon';

declare const scene: Scene;
declare const robot: Mesh;
declare const camera: Camera;

const world = new World<{ health: number }>();
addObstacles(world, scene, { each: (mesh) => mesh.checkCollisions || { passes: 1 } }).update();
const guard = world.add({ team: 'guards', position: robot.position, data: { health: 3 } });
follow(world, guard, camera);
robot.lookAt(toVector3(guard.position));
new SensesHelper(world, scene).lines.renderingGroupId = 1;

// @ts-expect-error A plain vector is not one of Babylon's.
robot.lookAt(guard.position);
// @ts-expect-error A scene is not a node.
follow(world, guard, scene);
