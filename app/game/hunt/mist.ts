import type { Mesh } from 'three';
import type { PackView } from '../../../src/framsbots/internal.js';
import { GroundMap } from './ground-map.js';

/** Each place's chance is spread this far, m, which joins neighbouring places into one cloud. */
const SPREAD = 3;
/** The chance to a square metre at which the mist is about two thirds as thick as it gets. */
const THICK = 1 / 500;
/** How fast it gathers and melts, 1/s. */
const RATES = { gathering: 3, melting: 7 };

const PAINT = /* glsl */ `
  vec3 color = mix(vec3(0.55, 0.3, 1), vec3(0.9, 0.62, 1), smoothstep(0.55, 1.0, value));
  gl_FragColor = vec4(color, smoothstep(0.04, 0.22, value) * (0.3 + 0.5 * value));`;

type Chances = PackView['chances'];

/** By value, since each frame comes from the worker as a copy. */
const areSame = (some: Chances, others: Chances): boolean =>
  some.length === others.length &&
  some.every(({ position, chance }, i) => {
    const other = others[i];
    return chance === other.chance && position.x === other.position.x && position.z === other.position.z;
  });

/** A pack's belief, as a mist on the ground where it thinks that the player may be. */
export class Mist {
  readonly sheet: Mesh;
  readonly map: GroundMap;
  /** By cell, from 0 to 1: how thick it is, and how thick `chances` will make it. */
  private readonly thickness: Float32Array;
  private readonly goal: Float32Array;
  private chances: Chances = [];
  private isSettled = true;

  constructor(size: number) {
    this.map = new GroundMap(size, 1, 160);
    this.thickness = new Float32Array(this.map.cells.length);
    this.goal = new Float32Array(this.map.cells.length);
    this.sheet = this.map.sheet(PAINT, -1);
  }

  /** With `seconds` infinite, it is shown at once as it is. */
  update({ chances }: PackView, seconds: number): void {
    if (!areSame(chances, this.chances)) this.aimAt(chances);
    if (!this.isSettled) this.ease(seconds);
  }

  private aimAt(chances: Chances): void {
    const { map, goal } = this;
    const spread = Math.max(SPREAD, (1.5 * map.size) / map.columns);
    const volume = (Math.PI * spread ** 2) / 3;
    // It holds the chance to a square metre first, and then the thickness for that.
    goal.fill(0);
    for (const { position, chance } of chances) {
      map.forEachNear(position, spread, (cell, x, z) => {
        const nearness = Math.max(0, 1 - ((x - position.x) ** 2 + (z - position.z) ** 2) / spread ** 2);
        goal[cell] += (chance * nearness ** 2) / volume;
      });
    }
    for (let cell = 0; cell < goal.length; cell++) goal[cell] = 1 - Math.exp(-Math.sqrt(goal[cell] / THICK));
    this.chances = chances;
    this.isSettled = false;
  }

  private ease(seconds: number): void {
    const { map, goal, thickness } = this;
    const [gathering, melting] = [RATES.gathering, RATES.melting].map((rate) => 1 - Math.exp(-rate * seconds));
    let widestGap = 0;
    for (let cell = 0; cell < goal.length; cell++) {
      const gap = goal[cell] - thickness[cell];
      thickness[cell] += gap * (gap > 0 ? gathering : melting);
      map.cells[cell] = 255 * thickness[cell];
      widestGap = Math.max(widestGap, Math.abs(gap));
    }
    // The texture cannot show less than one step of a byte.
    this.isSettled = widestGap < 1 / 255;
    map.texture.needsUpdate = true;
  }
}
