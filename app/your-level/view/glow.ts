import type { Floor, Squad } from 'packhunt/tactics';
import {
  CustomBlending,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Mesh,
  OneFactor,
  OneMinusSrcAlphaFactor,
  type Plane,
  PlaneGeometry,
  ShaderMaterial,
} from 'three';
import { BeliefMap, type Patch } from './belief-map.js';

const MOST_SPOTS = 16_000;
/** A search works no more often than this, s. */
const REFRESH_SECONDS = 0.1;
/** Seconds in which a spot gets most of the way to its new brightness. */
const FADE_SECONDS = 0.3;
/** The chance in a square metre that glows at half strength. */
const HALF_GLOW = 0.006;
const FAINTEST = 0.04;

const vertexShader = `
  #include <clipping_planes_pars_vertex>
  uniform float radius;
  attribute vec4 spot;
  varying vec2 offset;
  varying float strength;
  void main() {
    offset = position.xy;
    strength = spot.w;
    vec4 mvPosition = modelViewMatrix * vec4(spot.xyz + vec3(radius * offset.x, 0.12, -radius * offset.y), 1.0);
    gl_Position = projectionMatrix * mvPosition;
    #include <clipping_planes_vertex>
  }`;

const fragmentShader = `
  #include <clipping_planes_pars_fragment>
  varying vec2 offset;
  varying float strength;
  void main() {
    #include <clipping_planes_fragment>
    float fall = max(0.0, 1.0 - dot(offset, offset));
    float alpha = 0.62 * strength * fall * fall;
    vec3 color = mix(vec3(1.0, 0.12, 0.62), vec3(1.0, 0.62, 0.86), strength * strength);
    // It adds more light than it covers, so that it glows.
    gl_FragColor = vec4(color * alpha, 0.8 * alpha);
  }`;

/** A squad's belief, as light on the floor. */
export class Glow extends Mesh<InstancedBufferGeometry, ShaderMaterial> {
  private readonly spots = new Map<Patch, { strength: number; wanted: number }>();
  private readonly attribute = new InstancedBufferAttribute(new Float32Array(4 * MOST_SPOTS), 4);
  private readonly map: BeliefMap;
  private sinceRefresh = Infinity;

  constructor(
    private readonly squad: Squad,
    private readonly floor: Floor,
    cut: Plane,
  ) {
    super(
      new InstancedBufferGeometry(),
      new ShaderMaterial({
        ...{ vertexShader, fragmentShader, uniforms: { radius: { value: 1.6 * floor.spacing } } },
        ...{ clipping: true, clippingPlanes: [cut], transparent: true, depthWrite: false },
        ...{ blending: CustomBlending, blendSrc: OneFactor, blendDst: OneMinusSrcAlphaFactor },
      }),
    );
    const square = new PlaneGeometry(2, 2);
    this.geometry.setIndex(square.index).setAttribute('position', square.attributes.position);
    this.geometry.setAttribute('spot', this.attribute);
    this.frustumCulled = false;
    this.map = new BeliefMap(floor);
  }

  update(seconds: number): void {
    const { spots, attribute } = this;
    this.sinceRefresh += seconds;
    if (this.sinceRefresh >= REFRESH_SECONDS) this.refresh();
    const blend = 1 - Math.exp(-seconds / FADE_SECONDS);
    let count = 0;
    for (const [patch, spot] of spots) {
      spot.strength += blend * (spot.wanted - spot.strength);
      const { x, y, z } = patch.position;
      if (Math.max(spot.wanted, spot.strength) < FAINTEST) spots.delete(patch);
      else if (count < MOST_SPOTS) attribute.setXYZW(count++, x, y, z, spot.strength);
    }
    this.geometry.instanceCount = count;
    attribute.needsUpdate = true;
  }

  private refresh(): void {
    const { spots } = this;
    this.sinceRefresh = 0;
    for (const spot of spots.values()) spot.wanted = 0;
    for (const [patch, chance] of this.map.blur(this.squad.chances())) {
      const density = chance / this.floor.spacing ** 2;
      spots.set(patch, { strength: spots.get(patch)?.strength ?? 0, wanted: density / (density + HALF_GLOW) });
    }
  }
}
