import {
  type BufferGeometry,
  type Color,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  type Matrix4,
} from 'three';

const FIRST_CAPACITY = 16;

function enlarged({ array, itemSize }: InstancedBufferAttribute): InstancedBufferAttribute {
  const larger = new Float32Array(2 * array.length);
  larger.set(array);
  return new InstancedBufferAttribute(larger, itemSize).setUsage(DynamicDrawUsage);
}

/** Any number of tinted copies of one shape, in one draw call. Call `reset`, then `put` each. */
export class Instances extends InstancedMesh {
  declare instanceColor: InstancedBufferAttribute;

  constructor(geometry: BufferGeometry, material: Material) {
    super(geometry, material, FIRST_CAPACITY);
    this.instanceColor = new InstancedBufferAttribute(new Float32Array(3 * FIRST_CAPACITY), 3);
    this.frustumCulled = false;
    this.reset();
  }

  reset(): void {
    this.count = 0;
    this.visible = false;
  }

  put(matrix: Matrix4, color: Color): void {
    if (this.count === this.instanceMatrix.count) {
      this.dispose();
      this.instanceMatrix = enlarged(this.instanceMatrix);
      this.instanceColor = enlarged(this.instanceColor);
    }
    this.setMatrixAt(this.count, matrix);
    this.setColorAt(this.count++, color);
    this.visible = this.instanceMatrix.needsUpdate = this.instanceColor.needsUpdate = true;
  }
}
