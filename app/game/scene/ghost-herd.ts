import { BackSide, type Mesh, type MeshLambertMaterial } from 'three';
import { Herd } from '../../creatures/herd.js';

/** Draws creatures see-through and glowing, with no outline and no shadow. */
export class GhostHerd extends Herd {
  constructor(glow: number, opacity = 0.5) {
    super(10);
    this.traverse((object) => {
      const material = (object as Mesh).material as MeshLambertMaterial | undefined;
      object.castShadow = false;
      if (!material) return;
      Object.assign(material, { transparent: true, opacity, visible: material.side !== BackSide });
      material.emissive?.set(glow);
    });
  }
}
