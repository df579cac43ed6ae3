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
import type { DebugOptions, DebugRole } from '../../drawing/debug-shapes.js';
import type { World } from '../../world/world.js';
import { DEBUG_COLORS, type DebugDrawing, debugDrawing } from '../shared/debug-drawing.js';

const color = new Color();
const matrix = new Matrix4();

/** Draws a world's debug shapes, in two draw calls. Add it to the scene's root. */
export class SensesHelper extends Group {
  /** Tells it from other objects of the scene. */
  readonly isSensesHelper = true;
  /** What to draw. Change it at any time. */
  options: DebugOptions;
  /** The colour of each role. Change them at any time. */
  readonly colors: Record<DebugRole, ColorRepresentation> = { ...DEBUG_COLORS };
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

  /** Draws the world as it is now. Call it after each step. */
  update(): void {
    const drawing = debugDrawing(this.#world, this.options);
    this.#drawLines(drawing);
    this.#drawSpheres(drawing);
    for (const child of [this.#lines, this.#spheres]) {
      child.frustumCulled = false;
      child.raycast = () => {};
    }
  }

  /** Another helper for the same world, with the same options and colours. */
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

  #drawLines({ lines, endCount: count }: DebugDrawing): void {
    const { geometry } = this.#lines;
    if (!(geometry.attributes.position?.count >= count)) {
      geometry.dispose();
      for (const name of ['position', 'color'])
        geometry.setAttribute(name, new BufferAttribute(new Float32Array(6 * count), 3));
    }
    const { position: positions, color: colors } = geometry.attributes;
    let vertex = 0;
    for (const { ends, role } of lines) {
      color.set(this.colors[role]);
      for (const { x, y, z } of ends) {
        positions.setXYZ(vertex, x, y, z);
        colors.setXYZ(vertex++, color.r, color.g, color.b);
      }
    }
    geometry.setDrawRange(0, count);
    positions.needsUpdate = colors.needsUpdate = true;
  }

  #drawSpheres({ spheres }: DebugDrawing): void {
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
