import { type InstancedMesh, type Mesh, type Object3D, Texture } from 'three';

/** Takes a tree out of its scene, and frees what it holds on the GPU. */
export function disposeTree(root: Object3D): void {
  root.removeFromParent();
  root.traverse((object) => {
    const { geometry, material } = object as Partial<Mesh>;
    geometry?.dispose();
    for (const each of material ? [material].flat() : []) {
      for (const value of Object.values(each)) if (value instanceof Texture) value.dispose();
      each.dispose();
    }
    if ((object as InstancedMesh).isInstancedMesh) (object as InstancedMesh).dispose();
  });
}
