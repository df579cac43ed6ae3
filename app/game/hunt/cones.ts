import {
  BufferGeometry,
  DoubleSide,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  MeshBasicMaterial,
} from 'three';
import type { HuntSettings } from '../../../src/framsbots/hunt/settings.js';
import { isHunting, type Watcher } from '../../../src/framsbots/hunt/view.js';
import { patchShader } from '../../stage/patch-shader.js';
import { type Surroundings, traceSightLine } from './sight-line.js';

/** A vertex is its place, and then its distance from the eye, the sight range, the meter and the alarm. */
const STRIDE = 7;
const CORNERS = [0, 1, 2, 0, 2, 3];
/** A cone is made of wedges. They widen when there would be more than this many in all. */
const WEDGES = { narrowest: Math.PI / 180, most: 1100 };
/** Above the ground, m. */
const LIFT = 0.1;

/** A calm cone is plain, and fills from the eye with the meter. One on the hunt is red and banded. */
const PAINT = /* glsl */ `
  float share = vBeam.x / vBeam.y;
  float filled = step(share, vBeam.z) * (1.0 - vBeam.w);
  float band = vBeam.w * smoothstep(0.22, 0.28, abs(fract(vBeam.x / 2.0) - 0.5));
  float rim = smoothstep(0.35, 0.25, vBeam.y - vBeam.x);
  diffuseColor.rgb = mix(mix(vec3(1, 0.82, 0.25), vec3(1, 0.5, 0.08), filled), vec3(1, 0.13, 0.2), vBeam.w);
  diffuseColor.a = mix(0.55, 0.3, share) + 0.18 * filled + 0.1 * band + 0.3 * rim;`;

/** The ground that enemies can see, in one draw call. */
export class Cones extends Mesh {
  private buffer!: InterleavedBuffer;
  private at = 0;

  /** Cones end at `bound` metres from the middle, along either axis. */
  constructor(private readonly bound: number) {
    const light = new MeshBasicMaterial({
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    patchShader(light, {
      vertex: { common: 'attribute vec4 beam; varying vec4 vBeam;', begin_vertex: 'vBeam = beam;' },
      fragment: { common: 'varying vec4 vBeam;', color_fragment: PAINT },
    });
    super(new BufferGeometry(), light);
    this.frustumCulled = false;
    this.renderOrder = -1;
    this.allocate(new Float32Array(1024 * CORNERS.length * STRIDE));
  }

  update(watchers: readonly Watcher[], { sightRange, fov }: HuntSettings, around: Surroundings): void {
    const opening = (fov * Math.PI) / 180;
    const wedge = Math.max(WEDGES.narrowest, (opening * watchers.length) / WEDGES.most);
    this.at = 0;
    for (const watcher of watchers) {
      const first = Math.atan2(watcher.look.z, watcher.look.x) - opening / 2;
      // Wedges keep to fixed bearings, so that shadows stand still while a gaze sweeps over them.
      for (let index = Math.floor(first / wedge); index * wedge < first + opening; index++) {
        const [from, to] = [Math.max(first, index * wedge), Math.min(first + opening, (index + 1) * wedge)];
        this.addWedge(watcher, from, to, sightRange, around);
      }
    }
    this.geometry.setDrawRange(0, this.at / STRIDE);
    this.buffer.clearUpdateRanges();
    this.buffer.addUpdateRange(0, this.at);
    this.buffer.needsUpdate = true;
  }

  private addWedge(
    { eye, awareness, conduct }: Watcher,
    from: number,
    to: number,
    range: number,
    around: Surroundings,
  ): void {
    const way = { x: Math.cos((from + to) / 2), z: Math.sin((from + to) / 2) };
    const toBound = (axis: 'x' | 'z'): number => (this.bound - Math.sign(way[axis]) * eye[axis]) / Math.abs(way[axis]);
    const reach = Math.min(range, toBound('x'), toBound('z'));
    traceSightLine(eye, way, reach, around, (near, far, nearHeight, farHeight) => {
      if (this.at === this.buffer.array.length) {
        const larger = new Float32Array(2 * this.at);
        larger.set(this.buffer.array);
        this.allocate(larger);
      }
      const { array } = this.buffer;
      for (const corner of CORNERS) {
        const away = corner < 2 ? near : far;
        const bearing = corner === 0 || corner === 3 ? from : to;
        array[this.at++] = eye.x + away * Math.cos(bearing);
        array[this.at++] = LIFT + (corner < 2 ? nearHeight : farHeight);
        array[this.at++] = eye.z + away * Math.sin(bearing);
        array[this.at++] = away;
        array[this.at++] = range;
        array[this.at++] = awareness;
        array[this.at++] = Number(isHunting(conduct));
      }
    });
  }

  private allocate(array: Float32Array): void {
    this.geometry.dispose();
    this.buffer = new InterleavedBuffer(array, STRIDE).setUsage(DynamicDrawUsage);
    this.geometry.setAttribute('position', new InterleavedBufferAttribute(this.buffer, 3, 0));
    this.geometry.setAttribute('beam', new InterleavedBufferAttribute(this.buffer, 4, 3));
  }
}
