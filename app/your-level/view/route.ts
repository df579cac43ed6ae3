import {
  CircleGeometry,
  type ColorRepresentation,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  type Plane,
  Vector3,
} from 'three';
import type { Person } from '../sim/person.js';

const MOST_DOTS = 150;
/** Metres. */
const DOT_GAP = 0.55;
const GOAL_SCALE = 2.6;

/** The way that someone is about to go, in dots. */
export class Route extends InstancedMesh<CircleGeometry, MeshBasicMaterial> {
  constructor(cut: Plane) {
    const dot = new CircleGeometry(0.1, 10).rotateX(-Math.PI / 2);
    super(dot, new MeshBasicMaterial({ clippingPlanes: [cut], transparent: true, opacity: 0.9 }), MOST_DOTS);
    this.frustumCulled = false;
    this.renderOrder = 1;
  }

  show({ path }: Person, color: ColorRepresentation): void {
    // From the goal backward, so that the dots lie still.
    const corners = path.toReversed();
    const [point, matrix] = [new Vector3(), new Matrix4()];
    let along = 0;
    this.count = 0;
    for (let i = 1; i < corners.length; i++) {
      const length = point.copy(corners[i - 1]).distanceTo(corners[i]);
      for (; along < length && this.count < MOST_DOTS; along += DOT_GAP) {
        const { x, y, z } = point.copy(corners[i - 1]).lerp(corners[i], along / length);
        const size = this.count === 0 ? GOAL_SCALE : 1;
        this.setMatrixAt(this.count++, matrix.makeScale(size, 1, size).setPosition(x, y + 0.15, z));
      }
      along -= length;
    }
    this.instanceMatrix.needsUpdate = true;
    this.material.color.set(color);
  }
}
