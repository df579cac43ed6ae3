import {
  BufferGeometry,
  DoubleSide,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  ShaderMaterial,
} from 'three';
import type { Spot } from '../../../src/creatures/internal.js';
import { isHunting, type Watcher } from '../../../src/framsbots/internal.js';
import { GROUND_MAP_GLSL, type GroundMap } from './ground-map.js';

/** The ground that one enemy sees. */
export interface Cone {
  watcher: Watcher;
  /**
   * Each is filled as a fan from its first point, which must see all the others. An outline that is seen from the eye
   * is one such polygon, with the eye put first.
   */
  polygons: readonly (readonly Spot[])[];
}

/** A vertex is its place, and then the x and z of its offset from the eye, the meter and the alarm. */
const STRIDE = 7;
const FIRST_CAPACITY = 4096;

const VERTEX_SHADER = /* glsl */ `
  attribute vec4 beam;
  varying vec4 vBeam;
  varying vec2 vSpot;
  void main() {
    vBeam = beam;
    vSpot = position.xz;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1);
  }`;

/**
 * A calm cone is plain, and fills from the eye with the meter. One on the hunt is red and banded. At night
 * the light at each spot sets its range there, and beyond that only a trace shows which way the enemy faces.
 */
const FRAGMENT_SHADER = /* glsl */ `
  uniform float fullRange, darkRange;
  varying vec4 vBeam;
  varying vec2 vSpot;
  ${GROUND_MAP_GLSL}
  float rangeAt(vec2 spot) { return darkRange < fullRange ? mix(darkRange, fullRange, mapAt(spot)) : fullRange; }
  void main() {
    float range = rangeAt(vSpot);
    float away = length(vBeam.xy);
    // Toward a lamp the range grows almost as fast as the distance, so their difference is no measure of the way to the edge.
    vec2 reach = vec2(0.6, 0);
    vec2 rise = vec2(rangeAt(vSpot + reach.xy) - rangeAt(vSpot - reach.xy), rangeAt(vSpot + reach.yx) - rangeAt(vSpot - reach.yx));
    float toEdge = (range - away) / clamp(length(rise / 1.2 - vBeam.xy / max(away, 0.01)), 0.05, 4.0);
    float filled = smoothstep(0.0, 0.15, vBeam.z * range - away) * (1.0 - vBeam.w);
    float band = vBeam.w * smoothstep(0.2, 0.3, abs(fract(away / 2.0) - 0.5));
    float rim = smoothstep(0.45, 0.25, toEdge);
    vec3 color = mix(mix(vec3(1, 0.92, 0.54), vec3(1, 0.73, 0.31), filled), vec3(1, 0.4, 0.48), vBeam.w);
    float alpha = mix(0.55, 0.3, away / range) + 0.18 * filled + 0.1 * band + 0.3 * rim;
    float trace = 0.05 * smoothstep(0.0, 0.12, fullRange - away);
    gl_FragColor = vec4(color, mix(trace, alpha, smoothstep(0.0, 0.12, toEdge)));
  }`;

/** Paints cones, whatever gave their outlines, in one draw call. It is flat, and belongs among the ground's decals. */
export class Cones extends Mesh<BufferGeometry, ShaderMaterial> {
  private buffer!: InterleavedBuffer;
  private at = 0;

  /** At night it takes how far enemies see in the dark, m, and the light on the ground. */
  constructor(sightRange: number, night?: { darkRange: number; light: GroundMap }) {
    const light = new ShaderMaterial({
      uniforms: {
        fullRange: { value: sightRange },
        darkRange: { value: night?.darkRange ?? sightRange },
        // A sampler left unset may read the very texture that is being painted, and WebGL then draws nothing.
        ...(night?.light.uniforms ?? { map: { value: null } }),
      },
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      transparent: true,
      side: DoubleSide,
    });
    super(new BufferGeometry(), light);
    this.frustumCulled = false;
    this.allocate(new Float32Array(FIRST_CAPACITY * STRIDE));
  }

  update(cones: readonly Cone[]): void {
    this.at = 0;
    for (const { watcher, polygons } of cones) {
      for (const polygon of polygons) {
        for (let corner = 2; corner < polygon.length; corner++) {
          this.addVertex(polygon[0], watcher);
          this.addVertex(polygon[corner - 1], watcher);
          this.addVertex(polygon[corner], watcher);
        }
      }
    }
    this.geometry.setDrawRange(0, this.at / STRIDE);
    this.buffer.clearUpdateRanges();
    this.buffer.addUpdateRange(0, this.at);
    this.buffer.needsUpdate = true;
  }

  private addVertex({ x, z }: Spot, { eye, awareness, conduct }: Watcher): void {
    if (this.at === this.buffer.array.length) {
      const larger = new Float32Array(2 * this.at);
      larger.set(this.buffer.array);
      this.allocate(larger);
    }
    const { array } = this.buffer;
    array[this.at++] = x;
    array[this.at++] = 0;
    array[this.at++] = z;
    array[this.at++] = x - eye.x;
    array[this.at++] = z - eye.z;
    array[this.at++] = awareness;
    array[this.at++] = Number(isHunting(conduct));
  }

  private allocate(array: Float32Array): void {
    this.geometry.dispose();
    this.buffer = new InterleavedBuffer(array, STRIDE).setUsage(DynamicDrawUsage);
    this.geometry.setAttribute('position', new InterleavedBufferAttribute(this.buffer, 3, 0));
    this.geometry.setAttribute('beam', new InterleavedBufferAttribute(this.buffer, 4, 3));
  }
}
