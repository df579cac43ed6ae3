import {
  BufferAttribute,
  BufferGeometry,
  Color,
  type ColorRepresentation,
  Group,
  InstancedMesh,
  LineBasicMaterial,
  LineSegments,
  Matrix4,
  MeshBasicMaterial,
  SphereGeometry,
} from 'three';
import { type DebugOptions, type DebugRole, type DebugShape, debugShapes } from '../../world/debug-shapes.js';
import type { World } from '../../world/world.js';

const COLORS: Record<DebugRole, ColorRepresentation> = {
  view: 0xf2c94c,
  proximity: 0xf2994a,
  hearing: 0x9b7bff,
  communicator: 0x2d9cdb,
  'clear-ray': 0x3ddc84,
  'blocked-ray': 0xeb5757,
  'ray-hit': 0xffffff,
  meter: 0xff7a45,
  memory: 0xc792ea,
  signal: 0x56e0f2,
};

const color = new Color();
const matrix = new Matrix4();

/** Draws ranges, cones, rays, meters, memories and signals, in two draw calls. Add it to the scene's root. */
export class SensesHelper extends Group {
  readonly isSensesHelper = true;
  /** What to draw. Change it at any time. */
  options: DebugOptions;
  readonly colors = { ...COLORS };
  readonly #world: World;
  readonly #lines = new LineSegments(new BufferGeometry(), new LineBasicMaterial({ vertexColors: true }));
  #spheres = new InstancedMesh(new SphereGeometry(1, 12, 8), new MeshBasicMaterial(), 0);

  constructor(world: World, options: DebugOptions = {}) {
    super();
    this.#world = world;
    this.options = options;
    this.add(this.#lines, this.#spheres);
    this.update();
  }

  /** Call it after each step. */
  update(): void {
    const shapes = debugShapes(this.#world, this.options);
    this.#drawLines(shapes.filter((shape) => shape.kind === 'line'));
    this.#drawSpheres(shapes.filter((shape) => shape.kind === 'sphere'));
    for (const child of [this.#lines, this.#spheres]) {
      child.frustumCulled = false;
      child.raycast = () => {};
    }
  }

  override clone(): this {
    const twin = new SensesHelper(this.#world, { ...this.options }).copy(this, false);
    Object.assign(twin.colors, this.colors);
    return twin as this;
  }

  /** Frees what it holds on the graphics card. */
  override dispose(): void {
    for (const { geometry, material } of [this.#lines, this.#spheres]) {
      geometry.dispose();
      material.dispose();
    }
    this.#spheres.dispose();
  }

  #drawLines(lines: (DebugShape & { kind: 'line' })[]): void {
    const count = lines.reduce((sum, { points }) => sum + 2 * (points.length - 1), 0);
    const { geometry } = this.#lines;
    if (!(geometry.attributes.position?.count >= count)) {
      geometry.dispose();
      for (const name of ['position', 'color'])
        geometry.setAttribute(name, new BufferAttribute(new Float32Array(6 * count), 3));
    }
    const { position: positions, color: colors } = geometry.attributes;
    let vertex = 0;
    for (const { points, role } of lines) {
      color.set(this.colors[role]);
      for (let end = 1; end < 2 * points.length - 1; end++) {
        const { x, y, z } = points[end >> 1];
        positions.setXYZ(vertex, x, y, z);
        colors.setXYZ(vertex++, color.r, color.g, color.b);
      }
    }
    geometry.setDrawRange(0, count);
    positions.needsUpdate = colors.needsUpdate = true;
  }

  #drawSpheres(spheres: (DebugShape & { kind: 'sphere' })[]): void {
    if (this.#spheres.instanceMatrix.count < spheres.length) {
      this.#spheres.removeFromParent().dispose();
      this.#spheres = new InstancedMesh(this.#spheres.geometry, this.#spheres.material, 2 * spheres.length);
      this.add(this.#spheres);
    }
    const mesh = this.#spheres;
    spheres.forEach(({ center, radius, role }, i) => {
      mesh.setMatrixAt(i, matrix.makeScale(radius, radius, radius).setPosition(center.x, center.y, center.z));
      mesh.setColorAt(i, color.set(this.colors[role]));
    });
    mesh.count = spheres.length;
    mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  }
}
