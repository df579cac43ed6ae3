import type { Mesh } from 'three';
import type { PackView } from '../../../src/framsbots/hunt/view.js';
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

/** A pack's belief, as a mist on the ground where it thinks that the player may be. */
export class Mist {
  readonly sheet: Mesh;
  private readonly map: GroundMap;
  private readonly density: Float32Array;
  private readonly thickness: Float32Array;

  constructor(size: number) {
    this.map = new GroundMap(size, 1, 160);
    this.density = new Float32Array(this.map.cells.length);
    this.thickness = new Float32Array(this.map.cells.length);
    this.sheet = this.map.sheet(PAINT, -1);
  }

  /** With `seconds` infinite, it is shown at once as it is. */
  update({ chances }: PackView, seconds: number): void {
    const { map, density, thickness } = this;
    const spread = Math.max(SPREAD, (1.5 * map.size) / map.columns);
    const volume = (Math.PI * spread ** 2) / 3;
    density.fill(0);
    for (const { position, chance } of chances) {
      map.forEachNear(position, spread, (cell, x, z) => {
        const nearness = Math.max(0, 1 - ((x - position.x) ** 2 + (z - position.z) ** 2) / spread ** 2);
        density[cell] += (chance * nearness ** 2) / volume;
      });
    }
    const [gathering, melting] = [RATES.gathering, RATES.melting].map((rate) => 1 - Math.exp(-rate * seconds));
    for (let cell = 0; cell < density.length; cell++) {
      const change = 1 - Math.exp(-Math.sqrt(density[cell] / THICK)) - thickness[cell];
      thickness[cell] += change * (change > 0 ? gathering : melting);
      map.cells[cell] = 255 * thickness[cell];
    }
    map.texture.needsUpdate = true;
  }
}
