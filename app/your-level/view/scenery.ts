import {
  BackSide,
  BufferAttribute,
  BufferGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  type Plane,
  ShaderMaterial,
} from 'three';
import type { Triangles } from '../level.js';
import { LIGHT_GLSL, type LightVolume } from './light-volume.js';

const vertexShader = `
  #include <clipping_planes_pars_vertex>
  varying vec3 point;
  varying vec3 paint;
  void main() {
    point = position;
    paint = color;
    vec4 mvPosition = modelViewMatrix * vec4(position, 1.0);
    gl_Position = projectionMatrix * mvPosition;
    #include <clipping_planes_vertex>
  }`;

// It works in sRGB, where the even fall of a lamp's light also looks even.
const fragmentShader = `
  #include <clipping_planes_pars_fragment>
  ${LIGHT_GLSL}
  uniform float focusHeight;
  varying vec3 point;
  varying vec3 paint;
  void main() {
    vec3 normal = normalize(cross(dFdx(point), dFdy(point)));
    #include <clipping_planes_fragment>
    // A floor shows the light on someone who stands there, and a wall the light just before it.
    float light = lightAt(point + normal * vec3(0.3, 0.95, 0.3));
    float moon = 0.74 + 0.26 * normal.y - 0.14 * normal.x + 0.04 * normal.z;
    vec2 tile = floor(point.xz + 0.013);
    float checks = 1.0 - 0.06 * step(0.9, normal.y) * mod(tile.x + tile.y, 2.0);
    float depth = mix(1.0, 0.55, smoothstep(0.5, 7.0, focusHeight - point.y));
    vec3 lit = mix(vec3(0.25, 0.26, 0.47) * moon, vec3(1.2, 0.98, 0.62), light);
    gl_FragColor = vec4(paint * lit * checks * depth, 1.0);
  }`;

const CUT_COLOR = 0x6a5f9c;

/** The level's triangles by lamplight, with whatever is above `cut` taken off. */
export class Scenery extends Group {
  /** Storeys below this are dimmed. */
  readonly focusHeight = { value: 0 };

  constructor({ positions, indices, colors }: Triangles, light: LightVolume, cut: Plane) {
    super();
    const geometry = new BufferGeometry()
      .setAttribute('position', new BufferAttribute(positions, 3))
      .setAttribute('color', new BufferAttribute(colors, 3, true))
      .setIndex(new BufferAttribute(indices, 1));
    const uniforms = { ...light.uniforms, focusHeight: this.focusHeight };
    const clippingPlanes = [cut];
    const outsides = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms,
      vertexColors: true,
      clipping: true,
      clippingPlanes,
    });
    // In one flat colour, the inside of a cut wall looks like its top. The offset puts it before the floor that it rests on.
    const insides = new MeshBasicMaterial({ color: CUT_COLOR, side: BackSide, clippingPlanes });
    Object.assign(insides, { polygonOffset: true, polygonOffsetFactor: -0.25, polygonOffsetUnits: -4 });
    this.add(new Mesh(geometry, outsides), new Mesh(geometry, insides));
  }
}
