import { clamp } from '@packhunt/core/math';
import { OrthographicCamera, Scene, Vector3, WebGLRenderTarget } from 'three';
import { disposeTree } from '../stage/dispose.js';
import type { Stage } from '../stage/stage.js';

/** Side of the texture. On a field of 100 m, a texel is 10 cm. */
const TEXELS = 1024;
/** Decals reach this many camera distances from the middle of the view, and at least this many metres. */
const REACH = { distances: 1.6, metres: 40 };

/** For the land's fragment shader: the decals at a spot, in display colours multiplied by their alpha. */
export const DECAL_GLSL = /* glsl */ `
  uniform sampler2D decals;
  uniform vec3 decalArea;
  vec4 decalAt(vec2 spot) {
    if (decalArea.z == 0.0) return vec4(0);
    vec2 offset = (spot - decalArea.xy) / decalArea.z;
    return texture2D(decals, 0.5 + vec2(0.5, -0.5) * offset) * step(max(abs(offset.x), abs(offset.y)), 1.0);
  }`;

/**
 * What is painted on the ground. It is drawn from above into a texture that the land's shader reads, so a flat shape
 * lies exactly on any hill, with no second surface to flicker against the first.
 */
export class GroundDecals {
  /** Add flat meshes at y = 0. Their colours are used as they are, with no lighting or conversion. */
  readonly scene = new Scene();
  private readonly target: WebGLRenderTarget;
  private readonly camera = new OrthographicCamera();
  /** The x and z of the middle of the painted square, and half its side, m. That is 0 until something is painted. */
  private readonly area = new Vector3();

  /** Nothing is painted beyond `bound` metres from the middle, along either axis. */
  constructor(
    private readonly stage: Stage,
    private readonly bound: number,
  ) {
    this.target = new WebGLRenderTarget(TEXELS, TEXELS, { depthBuffer: false, samples: stage.isModest ? 0 : 4 });
    this.camera.rotation.x = -Math.PI / 2;
  }

  get uniforms() {
    return { decals: { value: this.target.texture }, decalArea: { value: this.area } };
  }

  /** Call it in each frame, after the meshes and the camera have moved. */
  paint(): void {
    const { renderer } = this.stage;
    const clearAlpha = renderer.getClearAlpha();
    this.aim();
    renderer.setRenderTarget(this.target);
    renderer.setClearAlpha(0);
    renderer.render(this.scene, this.camera);
    renderer.setRenderTarget(null);
    renderer.setClearAlpha(clearAlpha);
  }

  dispose(): void {
    disposeTree(this.scene);
    this.target.dispose();
  }

  private aim(): void {
    const { orbit } = this.stage;
    const reach = Math.max(REACH.metres, REACH.distances * orbit.getDistance());
    // Whole steps of size and whole texels of place keep edges from crawling as the camera moves.
    const half = Math.min(this.bound, 1.25 ** Math.ceil(Math.log(reach) / Math.log(1.25)));
    const texel = (2 * half) / TEXELS;
    const snap = (value: number): number =>
      clamp(texel * Math.round(value / texel), half - this.bound, this.bound - half);
    this.area.set(snap(orbit.target.x), snap(orbit.target.z), half);
    this.camera.position.set(this.area.x, 1, this.area.y);
    Object.assign(this.camera, { left: -half, right: half, bottom: -half, top: half }).updateProjectionMatrix();
  }
}
