import { viewPolygon, type World } from 'packhunt';
import { BufferAttribute, BufferGeometry, Color, DoubleSide, Mesh, ShaderMaterial, Vector3 } from 'three';
import type { Guard } from '../sim/guard.js';
import type { Setup } from '../sim/setup.js';
import { STATE_COLORS } from './colors.js';
import { LIGHT_GLSL, type LightVolume } from './light-volume.js';

const MOST_EDGES = 600;

const vertexShader = `
  varying vec3 point;
  void main() {
    point = position;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

// Sight's range grows evenly with the light on the target.
const fragmentShader = `
  ${LIGHT_GLSL}
  uniform vec3 eye;
  uniform vec3 tint;
  uniform float darkRange;
  uniform float fullRange;
  varying vec3 point;
  void main() {
    float range = mix(darkRange, fullRange, lightAt(point + vec3(0.0, 0.85, 0.0)));
    float spare = range - distance(point.xz, eye.xz);
    float rim = 1.0 - smoothstep(0.1, 0.5, spare);
    gl_FragColor = vec4(tint, smoothstep(0.0, 0.1, spare) * (0.3 + 0.3 * rim));
    #include <colorspace_fragment>
  }`;

/** Where a guard would see someone: its view, cut by walls and by the dark. */
export class Cone extends Mesh<BufferGeometry, ShaderMaterial> {
  private readonly corners = new BufferAttribute(new Float32Array(9 * MOST_EDGES), 3);

  constructor(light: LightVolume, sight: Setup['guard']['sight']) {
    const ranges = { darkRange: { value: sight.darkRange }, fullRange: { value: sight.range } };
    const uniforms = { ...light.uniforms, ...ranges, eye: { value: new Vector3() }, tint: { value: new Color() } };
    super(
      new BufferGeometry(),
      new ShaderMaterial({
        vertexShader,
        fragmentShader,
        uniforms,
        side: DoubleSide,
        transparent: true,
        depthWrite: false,
      }),
    );
    this.geometry.setAttribute('position', this.corners);
    this.frustumCulled = false;
  }

  show(world: World, { agent, feet, order }: Guard): void {
    const { eye } = agent;
    const outline = viewPolygon(world, agent, { light: 1, tolerance: 0.05 }).slice(0, MOST_EDGES);
    for (const [i, point] of outline.entries()) {
      for (const [k, { x, z }] of [eye, point, outline[(i + 1) % outline.length]].entries()) {
        this.corners.setXYZ(3 * i + k, x, feet.y + 0.05, z);
      }
    }
    this.corners.needsUpdate = true;
    this.geometry.setDrawRange(0, 3 * outline.length);
    this.material.uniforms.eye.value.copy(eye);
    this.material.uniforms.tint.value.set(STATE_COLORS[order.state]);
  }
}
