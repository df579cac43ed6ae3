import { World } from '@packhunt/core';
import { distance } from '@packhunt/core/math';
import { Floor } from '@packhunt/core/tactics';
import { DoubleSide, Ray, Vector3 } from 'three';
import { meshBvhOf } from '../senses/peers.js';

export const pointOf = ([x, y, z]) => ({ x, y, z });
export const above = (point, height = 1) => ({ ...point, y: point.y + height });

/** A level, with three-mesh-bvh's rays as the judge of what can be seen. */
export function openLevel({ mesh, navmesh }, floor = Floor.fromMesh(navmesh)) {
  const tree = meshBvhOf({ positions: Float32Array.from(mesh.positions), indices: Uint32Array.from(mesh.indices) });
  const [ray, end] = [new Ray(), new Vector3()];
  return {
    floor,
    places: floor.places(),
    isClear(from, to) {
      ray.origin.copy(from);
      ray.lookAt(end.copy(to));
      return !tree.raycastFirst(ray, DoubleSide, 0, distance(from, to));
    },
    newWorld() {
      const world = new World();
      world.obstacles.addMesh(mesh);
      return world;
    },
  };
}
