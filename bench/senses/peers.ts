import RAPIER from '@dimforge/rapier3d-simd-compat';
import { BoxGeometry, BufferAttribute, BufferGeometry, DoubleSide, Ray, Vector3 } from 'three';
import { MeshBVH, SAH } from 'three-mesh-bvh';
import * as YUKA from 'yuka';
import { anyHit } from './any-hit.js';
import type { Mesh } from './city.js';
import type { Contender } from './contender.js';
import { gridStep } from './peer-grid.js';
import type { IsBlocked } from './peer-sight.js';
import type { Box, Scene } from './scenes.js';

await RAPIER.init();

/** The index is copied, since three-mesh-bvh reorders it. */
export function meshBvhOf({ positions, indices }: Mesh): MeshBVH {
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3));
  return new MeshBVH(geometry.setIndex(new BufferAttribute(indices.slice(), 1)), { strategy: SAH });
}

/** Moving boxes as a mesh, and a function that moves its vertices to where they now are. */
function moverMesh(movers: Box[]): Mesh & { move(): void } {
  const cube = new BoxGeometry();
  const [corners, faces] = [cube.attributes.position, cube.index?.array as Uint16Array];
  const offsets = movers.flatMap(({ size, rotation }) =>
    Array.from({ length: corners.count }, (_, i) =>
      new Vector3().fromBufferAttribute(corners, i).multiply(size).applyQuaternion(rotation),
    ),
  );
  const positions = new Float32Array(3 * offsets.length);
  const indices = Uint32Array.from(movers.flatMap((_, box) => Array.from(faces, (i) => i + box * corners.count)));
  const vertex = new Vector3();
  function move(): void {
    for (let i = 0; i < offsets.length; i++) {
      vertex.addVectors(offsets[i], movers[Math.floor(i / corners.count)].center).toArray(positions, 3 * i);
    }
  }
  move();
  return { positions, indices, move };
}

export function firstHit(tree: MeshBVH): IsBlocked {
  const ray = new Ray();
  return (numbers) => {
    ray.origin.fromArray(numbers, 0);
    ray.direction.fromArray(numbers, 3);
    return tree.raycastFirst(ray, DoubleSide, 0, numbers[6]) !== null;
  };
}

/** One tree for what is still, and a second, refitted in each step, for what moves. */
function gridAndMeshBvh(scene: Scene, search: (tree: MeshBVH) => IsBlocked): Contender {
  const hitsStill = search(meshBvhOf(scene.mesh));
  if (scene.movers.length === 0) return { step: gridStep(scene, hitsStill) };
  const moving = moverMesh(scene.movers);
  const movingTree = meshBvhOf(moving);
  const hitsMoving = search(movingTree);
  const look = gridStep(scene, (ray) => hitsStill(ray) || hitsMoving(ray));
  return {
    step() {
      moving.move();
      movingTree.refit();
      return look();
    },
  };
}

export const gridAndFirstHit = (scene: Scene): Contender => gridAndMeshBvh(scene, firstHit);
export const gridAndAnyHit = (scene: Scene): Contender => gridAndMeshBvh(scene, anyHit);

/** Cuboids wherever the scene has boxes. It steps only when something moves, which is how its rays learn of that. */
export function gridAndRapier(scene: Scene): Contender {
  const { mesh, boxes, movers } = scene;
  const physics = new RAPIER.World({ x: 0, y: 0, z: 0 });
  const add = ({ center, size, rotation }: Box): RAPIER.Collider =>
    physics.createCollider(
      RAPIER.ColliderDesc.cuboid(size.x / 2, size.y / 2, size.z / 2)
        .setTranslation(center.x, center.y, center.z)
        .setRotation(rotation),
    );
  boxes?.forEach(add);
  const level = boxes ? undefined : physics.createCollider(RAPIER.ColliderDesc.trimesh(mesh.positions, mesh.indices));
  const moving = movers.map(add);
  physics.step();
  const [origin, direction] = [new Vector3(), new Vector3()];
  const ray = new RAPIER.Ray(origin, direction);
  const look = gridStep(scene, (numbers) => {
    origin.fromArray(numbers, 0);
    direction.fromArray(numbers, 3);
    // Asking the one mesh itself, for a yes or no, is faster than asking the world.
    return level ? level.intersectsRay(ray, numbers[6]) : physics.castRay(ray, numbers[6], false) !== null;
  });
  return {
    step() {
      for (let i = 0; i < moving.length; i++) moving[i].setTranslation(movers[i].center);
      if (moving.length > 0) physics.step();
      return look();
    },
    free: () => physics.free(),
  };
}

/** Yuka's `Vision`, fed by the same grid, with its own BVH over the mesh as the one obstacle. */
export function yuka(scene: Scene): Contender {
  const { mesh } = scene;
  // Its BVH ignores back faces, so it gets each triangle both ways round.
  const indices = Uint32Array.from([...mesh.indices, ...mesh.indices.toReversed()]);
  const tree = new YUKA.BVH(2, 4, 24).fromMeshGeometry(new YUKA.MeshGeometry(mesh.positions, indices));
  const obstacle = new YUKA.GameEntity();
  obstacle.lineOfSightTest = (ray: unknown, point: unknown) => tree.root.intersectRay(ray, point);
  const eye = new YUKA.GameEntity();
  const vision = Object.assign(new YUKA.Vision(eye), { range: Infinity, fieldOfView: 2 * Math.PI }).addObstacle(
    obstacle,
  );
  const target = new YUKA.Vector3();
  return {
    step: gridStep(scene, (numbers) => {
      eye.position.fromArray(numbers, 0);
      return !vision.visible(target.fromArray(numbers, 3).multiplyScalar(numbers[6]).add(eye.position));
    }),
  };
}
