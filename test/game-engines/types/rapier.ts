import FLAT from '@dimforge/rapier2d-compat';
import RAPIER from '@dimforge/rapier3d-compat';
import SIMD from '@dimforge/rapier3d-simd-compat';
import { type Agent, World } from '@packhunt/core';
import { type Obstacle2D, World2D } from '@packhunt/core/2d';
import { copyFixedColliders, rapierRaycast } from '@packhunt/core/rapier';

const gravity = { x: 0, y: -9.8, z: 0 };
const owners = new Map<number, Agent>();

const plain = new RAPIER.World(gravity);
new World({ raycast: rapierRaycast(plain, { describe: (collider) => ({ owner: owners.get(collider.handle) }) }) });
rapierRaycast<Agent>(plain, { describe: (collider) => ({ passes: collider.isSensor() ? 0.5 : 0 }) });

const simd = new SIMD.World(gravity);
const world = new World({ raycast: rapierRaycast(simd, { skip: (collider: SIMD.Collider) => collider.isSensor() }) });
copyFixedColliders(world, simd).unsupported satisfies SIMD.Collider[];

const flat = new FLAT.World({ x: 0, y: 0 });
const plane = new World2D({ raycast: rapierRaycast(flat, { scale: 32, skip: (collider) => collider.isSensor() }) });
copyFixedColliders(plane, flat, { scale: 32 }).obstacles satisfies Obstacle2D[];

// @ts-expect-error A 2D world needs Rapier 2D.
copyFixedColliders(plane, plain);
// @ts-expect-error A collider has no such field.
rapierRaycast(simd, { skip: (collider) => collider.isSmoke });
// @ts-expect-error It is not a Rapier world.
rapierRaycast(world);
