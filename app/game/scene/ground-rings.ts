import {
  BufferAttribute,
  BufferGeometry,
  type Color,
  DoubleSide,
  DynamicDrawUsage,
  Mesh,
  MeshBasicMaterial,
  type MeshBasicMaterialParameters,
} from 'three';
import type { Spot } from '../../../src/creatures/internal.js';
import type { HeightAt } from '../../stage/pick.js';

const SEGMENTS = 48;
/** An inner and an outer one for each segment. */
const VERTICES = 2 * SEGMENTS;
/** Further rings are left out. They come only in a blaze of ripples, where no one misses them. */
const MAX_RINGS = 64;
/** Above the ground, m. It clears the creases that fall between two vertices. */
const LIFT = 0.1;
/** Among blocks, ground that differs from that at a ring's centre by more than this is a wall or a drop, m. */
const MAX_RAMP_RISE = 0.9;

function ringIndices(): number[] {
  return Array.from({ length: MAX_RINGS * SEGMENTS }, (_, segment) => {
    const here = 2 * segment;
    const next = (segment + 1) % SEGMENTS === 0 ? here + 2 - VERTICES : here + 2;
    return [here, here + 1, next, next, here + 1, next + 1];
  }).flat();
}

/** Rings that follow the ground, where a flat one would sink into a hill. Call `reset`, then `put` each. */
export class GroundRings extends Mesh {
  private rings = 0;

  /** `inner` is the hole's radius, as a fraction of the ring's. */
  constructor(
    private readonly heightAt: HeightAt,
    private readonly isHilly: boolean,
    private readonly inner: number,
    look: MeshBasicMaterialParameters,
  ) {
    const geometry = new BufferGeometry().setIndex(ringIndices());
    for (const name of ['position', 'color']) {
      geometry.setAttribute(
        name,
        new BufferAttribute(new Float32Array(3 * VERTICES * MAX_RINGS), 3).setUsage(DynamicDrawUsage),
      );
    }
    const flat = { depthWrite: false, transparent: true, vertexColors: true, side: DoubleSide, forceSinglePass: true };
    super(geometry, new MeshBasicMaterial({ ...flat, ...look }));
    this.frustumCulled = false;
    this.reset();
  }

  reset(): void {
    this.rings = 0;
    this.visible = false;
  }

  put(center: Spot, radius: number, { r, g, b }: Color): void {
    if (this.rings === MAX_RINGS) return;
    const { position, color } = this.geometry.attributes;
    const middle = this.heightAt(center.x, center.z);
    for (let vertex = 0; vertex < VERTICES; vertex++) {
      const angle = (2 * Math.PI * Math.floor(vertex / 2)) / SEGMENTS;
      const reach = vertex % 2 ? radius : radius * this.inner;
      const [x, z] = [center.x + reach * Math.cos(angle), center.z + reach * Math.sin(angle)];
      const ground = this.heightAt(x, z);
      const follows = this.isHilly || Math.abs(ground - middle) <= MAX_RAMP_RISE;
      position.setXYZ(this.rings * VERTICES + vertex, x, (follows ? ground : middle) + LIFT, z);
      color.setXYZ(this.rings * VERTICES + vertex, r, g, b);
    }
    this.geometry.setDrawRange(0, 6 * SEGMENTS * ++this.rings);
    this.visible = position.needsUpdate = color.needsUpdate = true;
  }
}
