// Finds the meshes that have moved, in one walk over the tree, so that it can run in every step.
import type { BufferGeometry, InstancedMesh, Mesh, Object3D, Texture } from 'three';
import { areSameNumbers } from '../shared/changes.js';
import { forEachMesh } from './add-obstacles.js';

interface Sighting {
  mesh: Mesh;
  geometry: BufferGeometry;
  matrix: number[];
  count: number | undefined;
  version: number | undefined;
}

/** Changes when an instance of an instanced or batched mesh is moved. */
const versionOfInstances = (mesh: Mesh): number | undefined =>
  ((mesh as InstancedMesh).instanceMatrix ?? (mesh as { _matricesTexture?: Texture })._matricesTexture)?.version;

const sightingOf = (mesh: Mesh): Sighting => ({
  mesh,
  geometry: mesh.geometry,
  matrix: [...mesh.matrixWorld.elements],
  count: (mesh as InstancedMesh).count,
  version: versionOfInstances(mesh),
});

/** A skinned mesh needs a new BVH wherever it goes, which is too dear to do unasked. */
const hasMoved = ({ mesh, matrix, count, version }: Sighting): boolean =>
  (!areSameNumbers(matrix, mesh.matrixWorld.elements) && !('skeleton' in mesh)) ||
  count !== (mesh as InstancedMesh).count ||
  version !== versionOfInstances(mesh);

/** Returns a function that gives what has moved since its last call, or `'all'` if meshes have come or gone. */
export function watchMoves(root: Object3D): () => Mesh[] | 'all' {
  const seen: Sighting[] = [];
  function look(): Mesh[] | 'all' {
    const moved: Mesh[] = [];
    let [count, isRebuilt] = [0, false];
    forEachMesh(root, (mesh) => {
      const last = seen[count++];
      if (last?.mesh !== mesh || last.geometry !== mesh.geometry) isRebuilt = true;
      else if (hasMoved(last)) moved.push(mesh);
      else return;
      seen[count - 1] = sightingOf(mesh);
    });
    const haveGone = seen.splice(count).length > 0;
    return isRebuilt || haveGone ? 'all' : moved;
  }
  look();
  return look;
}
