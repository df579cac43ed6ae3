import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { CreateSphere } from '@babylonjs/core/Meshes/Builders/sphereBuilder.js';
import { LinesMesh } from '@babylonjs/core/Meshes/linesMesh.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { DebugOptions, DebugRole } from '../../drawing/debug-shapes.js';
import { refuse } from '../../fields/checks.js';
import type { World } from '../../world/world.js';
import { DEBUG_COLORS, type DebugDrawing, debugDrawing } from '../shared/debug-drawing.js';
import { helperMeshes } from './nodes.js';

const toColor3 = (hex: number): Color3 => Color3.FromInts(hex >> 16, (hex >> 8) & 0xff, hex & 0xff);

/** Draws a world's debug shapes, in two draw calls. */
export class SensesHelper {
  /** What to draw. Change it at any time. */
  options: DebugOptions;
  /** The colour of each role. Change them at any time. */
  readonly colors = Object.fromEntries(
    Object.entries(DEBUG_COLORS).map(([role, hex]) => [role, toColor3(hex)]),
  ) as Record<DebugRole, Color3>;
  /** The mesh of its lines, for setting such things as `layerMask` and `renderingGroupId`. */
  readonly lines: LinesMesh;
  /** The mesh of its spheres. */
  readonly spheres: Mesh;
  readonly #world: World;
  #linePositions = new Float32Array(0);
  #lineColors = new Float32Array(0);
  #sphereMatrices = new Float32Array(0);
  #sphereColors = new Float32Array(0);

  constructor(world: World, scene: Scene, options: DebugOptions = {}) {
    if (!Array.isArray(scene?.meshes)) refuse('scene', 'a Babylon scene', scene);
    // First, so that a bad option leaves nothing in the scene.
    const drawing = debugDrawing(world, options);
    this.#world = world;
    this.options = options;
    const [usesVertexColor, usesVertexAlpha] = [true, false];
    this.lines = new LinesMesh('senses lines', scene, null, null, undefined, usesVertexColor, usesVertexAlpha);
    this.spheres = CreateSphere('senses spheres', { diameter: 2, segments: 6 }, scene);
    const unlit = { disableLighting: true, emissiveColor: Color3.White() };
    this.spheres.material = Object.assign(new StandardMaterial('senses spheres', scene), unlit);
    for (const mesh of [this.lines, this.spheres]) {
      Object.assign(mesh, { isPickable: false, alwaysSelectAsActiveMesh: true, doNotSyncBoundingInfo: true });
      helperMeshes.add(mesh);
    }
    this.#draw(drawing);
  }

  /** Draws the world as it is now. Call it after each step. */
  update(): void {
    this.#draw(debugDrawing(this.#world, this.options));
  }

  /** Takes its meshes and their materials out of the scene. */
  dispose(): void {
    this.spheres.material?.dispose();
    this.spheres.dispose();
    this.lines.dispose();
  }

  #draw(drawing: DebugDrawing): void {
    this.lines.isVisible = drawing.endCount > 0;
    this.spheres.isVisible = drawing.spheres.length > 0;
    if (this.lines.isVisible) this.#drawLines(drawing);
    if (this.spheres.isVisible) this.#drawSpheres(drawing);
  }

  #drawLines({ lines, endCount }: DebugDrawing): void {
    const mesh = this.lines;
    if (this.#linePositions.length < 3 * endCount) {
      const capacity = 2 * endCount;
      this.#linePositions = new Float32Array(3 * capacity);
      this.#lineColors = new Float32Array(4 * capacity);
      mesh.setVerticesData('position', this.#linePositions, true);
      mesh.setVerticesData('color', this.#lineColors, true, 4);
      mesh.setIndices(Array.from({ length: capacity }, (_, i) => i));
    }
    let vertex = 0;
    for (const { ends, role } of lines) {
      const { r, g, b } = this.colors[role];
      for (const { x, y, z } of ends) {
        this.#linePositions.set([x, y, z], 3 * vertex);
        this.#lineColors.set([r, g, b, 1], 4 * vertex++);
      }
    }
    mesh.updateVerticesData('position', this.#linePositions);
    mesh.updateVerticesData('color', this.#lineColors);
    mesh.subMeshes[0].indexCount = endCount;
  }

  #drawSpheres({ spheres }: DebugDrawing): void {
    const mesh = this.spheres;
    if (this.#sphereColors.length < 4 * spheres.length) {
      const [capacity, isStatic] = [2 * spheres.length, false];
      this.#sphereMatrices = new Float32Array(16 * capacity);
      this.#sphereColors = new Float32Array(4 * capacity);
      mesh.thinInstanceSetBuffer('matrix', this.#sphereMatrices, 16, isStatic);
      mesh.thinInstanceSetBuffer('color', this.#sphereColors, 4, isStatic);
    }
    spheres.forEach(({ center: { x, y, z }, radius, role }, i) => {
      const { r, g, b } = this.colors[role];
      this.#sphereMatrices.set([radius, 0, 0, 0, 0, radius, 0, 0, 0, 0, radius, 0, x, y, z, 1], 16 * i);
      this.#sphereColors.set([r, g, b, 1], 4 * i);
    });
    mesh.thinInstanceCount = spheres.length;
    mesh.thinInstanceBufferUpdated('matrix');
    mesh.thinInstanceBufferUpdated('color');
  }
}
