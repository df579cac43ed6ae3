import type { Vector } from '@packhunt/core/math';
import {
  BackSide,
  BufferAttribute,
  type Color,
  DynamicDrawUsage,
  Group,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  MeshBasicMaterial,
  MeshDepthMaterial,
  MeshLambertMaterial,
  SphereGeometry,
} from 'three';
import { PALETTE } from '../stage/palette.js';
import { patchShader } from '../stage/patch-shader.js';

const ATTRIBUTES = ['start', 'end', 'startTint', 'endTint', 'detail'];
const STRIDE = 4 * ATTRIBUTES.length;

/** A unit sphere whose lower half goes to `start` and upper half to `end`, each with its radius in `w`. */
const SHAPE = /* glsl */ `
  attribute vec4 start, end, startTint, endTint, detail;
  attribute float along;
  vec3 outward() {
    vec3 span = end.xyz - start.xyz;
    vec3 y = dot(span, span) > 1e-8 ? normalize(span) : vec3(0, 1, 0);
    vec3 x = normalize(cross(y, abs(y.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
    return mat3(x, y, cross(x, y)) * position;
  }
  vec3 surface(float swell) {
    vec4 ball = mix(start, end, along);
    return ball.xyz + outward() * (ball.w + swell);
  }`;

const VARYINGS = 'varying vec4 vTint, vDetail; varying vec3 vOutward; varying float vAlong;';

/** A gleam and a bright rim, which make a shape read as round and a little wet. */
const GLOSS = /* glsl */ `
  float gleam = smoothstep(0.955, 0.975, dot(normal, normalize(vec3(-0.35, 0.55, 0.76))));
  totalEmissiveRadiance += diffuseColor.rgb * (0.14 + 0.3 * pow(1.0 - abs(normal.z), 2.0)) + 0.22 * gleam;`;

function capsuleGeometry(sides: number): InstancedBufferGeometry {
  const bands = 2 * Math.ceil(sides / 4) + 1;
  const sphere = new SphereGeometry(1, sides, bands);
  const position = sphere.getAttribute('position');
  const along = new Float32Array(position.count);
  for (let vertex = 0; vertex < position.count; vertex++) {
    const ring = Math.floor(vertex / (sides + 1));
    const isUpper = ring < bands / 2;
    // The two middle rings both lie on the equator, and the band between them becomes the shaft.
    const polar = (Math.PI * (isUpper ? ring : ring - 1)) / (bands - 1);
    const azimuth = (2 * Math.PI * (vertex % (sides + 1))) / sides;
    position.setXYZ(vertex, -Math.cos(azimuth) * Math.sin(polar), Math.cos(polar), Math.sin(azimuth) * Math.sin(polar));
    along[vertex] = Number(isUpper);
  }
  return new InstancedBufferGeometry()
    .setIndex(sphere.index)
    .setAttribute('position', position)
    .setAttribute('normal', position)
    .setAttribute('along', new BufferAttribute(along, 1));
}

/** Any number of tapering capsules with an ink outline, in two draw calls. Call `reset`, then `put` each. */
export class Blobs extends Group {
  private readonly geometry: InstancedBufferGeometry;
  private buffer!: InstancedInterleavedBuffer;
  private at = 0;

  /** `paint` is GLSL that sets `diffuseColor.rgb` from `vTint`, `vDetail`, `vOutward` and `vAlong`. */
  constructor(paint: string, sides: number) {
    super();
    this.geometry = capsuleGeometry(sides);
    this.allocate(new Float32Array(64 * STRIDE));
    const shaped = { common: SHAPE, begin_vertex: 'transformed = surface(0.0);' };
    const skin = patchShader(new MeshLambertMaterial(), {
      vertex: {
        ...shaped,
        common: SHAPE + VARYINGS,
        beginnormal_vertex: /* glsl */ `
          vOutward = objectNormal = outward();
          vTint = mix(startTint, endTint, along);
          vDetail = detail;
          vAlong = along;`,
      },
      fragment: { common: VARYINGS, color_fragment: paint, emissivemap_fragment: GLOSS },
    });
    const ink = patchShader(new MeshBasicMaterial({ color: PALETTE.ink, side: BackSide }), {
      vertex: {
        common: SHAPE,
        begin_vertex:
          'transformed = surface(min(0.014 + 0.0011 * distance(cameraPosition, start.xyz), 0.5 * start.w));',
      },
    });
    const body = new Mesh(this.geometry, skin);
    body.customDepthMaterial = patchShader(new MeshDepthMaterial(), { vertex: shaped });
    body.castShadow = true;
    skin.addEventListener('dispose', () => body.customDepthMaterial?.dispose());
    this.add(body, new Mesh(this.geometry, ink));
    for (const child of this.children) child.frustumCulled = false;
  }

  reset(): void {
    this.geometry.instanceCount = 0;
    this.buffer.needsUpdate = true;
  }

  put(start: Vector, startRadius: number, end: Vector, endRadius: number, startTint: Color, endTint: Color): this {
    this.at = STRIDE * this.geometry.instanceCount++;
    if (this.at === this.buffer.array.length) {
      const larger = new Float32Array(2 * this.at);
      larger.set(this.buffer.array);
      this.allocate(larger);
    }
    this.write(0, start.x, start.y, start.z, startRadius);
    this.write(1, end.x, end.y, end.z, endRadius);
    this.write(2, startTint.r, startTint.g, startTint.b, 0);
    this.write(3, endTint.r, endTint.g, endTint.b, 0);
    this.write(4, 0, 0, 0, 0);
    return this;
  }

  /** Gives the last one its `vDetail`, and the `w` of its `vTint`. */
  detail(x: number, y: number, z: number, w: number, tintW = 0): void {
    this.write(4, x, y, z, w);
    this.buffer.array[this.at + 11] = this.buffer.array[this.at + 15] = tintW;
  }

  private write(attribute: number, x: number, y: number, z: number, w: number): void {
    const { array } = this.buffer;
    const at = this.at + 4 * attribute;
    array[at] = x;
    array[at + 1] = y;
    array[at + 2] = z;
    array[at + 3] = w;
  }

  private allocate(array: Float32Array): void {
    // three remembers how many instances a geometry holds until it is disposed of.
    this.geometry.dispose();
    this.buffer = new InstancedInterleavedBuffer(array, STRIDE).setUsage(DynamicDrawUsage);
    ATTRIBUTES.forEach((name, index) => {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, 4 * index));
    });
  }
}
